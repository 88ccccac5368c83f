package dom

import (
	"slices"
	"strings"
	"unicode"

	"github.com/dop251/goja"

	"twinloop/engine/event"
)

// https://dom.spec.whatwg.org/#interface-domtokenlist
type tokenList struct {
	indexed
	element   *Node
	attribute string
}

func newTokenList(n *Node, attribute string) *tokenList {
	l := &tokenList{element: n, attribute: attribute}
	l.length = func() int { return len(l.tokens()) }
	l.at = func(i int) goja.Value { return n.doc.realm.VM.ToValue(l.tokens()[i]) }
	return l
}

func (l *tokenList) tokens() []string { return l.element.tokens(l.attribute) }

// https://dom.spec.whatwg.org/#concept-dtl-update
func (l *tokenList) update(tokens []string) {
	if len(tokens) > 0 || l.element.has(l.attribute) {
		l.element.setAttr(l.attribute, strings.Join(distinct(tokens), " "))
	}
}

func (l *tokenList) set(on bool, tokens ...string) {
	if on {
		l.update(append(l.tokens(), tokens...))
	} else {
		l.update(slices.DeleteFunc(l.tokens(), func(token string) bool { return slices.Contains(tokens, token) }))
	}
}

func (d *Document) toTokens(values ...goja.Value) []string {
	tokens := d.texts(values)
	for _, token := range tokens {
		if token == "" {
			d.throw("SyntaxError", "The token provided must not be empty.")
		} else if strings.ContainsAny(token, whitespace) {
			d.throw("InvalidCharacterError", "The token provided ('"+token+"') contains HTML space characters, which are not valid in tokens.")
		}
	}
	return tokens
}

func defineTokenList(d *Document, m event.Members[*tokenList]) {
	defineList(d, m, iterableMethods...)
	m.Attribute("value", func(l *tokenList) any { return l.element.attr(l.attribute) }, func(l *tokenList, v goja.Value) {
		l.element.setAttr(l.attribute, d.text(v))
	})
	m.Method("toString", 0, func(l *tokenList, _ goja.FunctionCall) any { return l.element.attr(l.attribute) })
	m.Method("contains", 1, func(l *tokenList, call goja.FunctionCall) any {
		return slices.Contains(l.tokens(), d.text(call.Argument(0)))
	})
	action(m, "add", 0, func(l *tokenList, call goja.FunctionCall) { l.set(true, d.toTokens(call.Arguments...)...) })
	action(m, "remove", 0, func(l *tokenList, call goja.FunctionCall) { l.set(false, d.toTokens(call.Arguments...)...) })
	m.Method("toggle", 1, func(l *tokenList, call goja.FunctionCall) any {
		token := d.toTokens(call.Argument(0))[0]
		was := slices.Contains(l.tokens(), token)
		on := toggled(was, call.Argument(1))
		if on != was {
			l.set(on, token)
		}
		return on
	})
	m.Method("replace", 2, func(l *tokenList, call goja.FunctionCall) any {
		pair, tokens := d.toTokens(call.Arguments[:2]...), l.tokens()
		i := slices.Index(tokens, pair[0])
		if i >= 0 {
			tokens[i] = pair[1]
			l.update(tokens)
		}
		return i >= 0
	})
}

// https://html.spec.whatwg.org/multipage/dom.html#domstringmap
type dataset struct{ element *Node }

func (s dataset) Get(key string) goja.Value {
	if !s.Has(key) {
		return nil
	}
	return s.element.doc.realm.VM.ToValue(s.element.attr("data-" + dashed(key)))
}

func (s dataset) Has(key string) bool {
	return camelCase(key) == key && s.element.has("data-"+dashed(key))
}

func (s dataset) Set(key string, v goja.Value) bool {
	d := s.element.doc
	if camelCase(key) != key {
		d.throw("SyntaxError", "'"+key+"' is not a valid property name.")
	}
	s.element.setAttr(d.checkAttributeName("data-"+dashed(key)), d.text(v))
	return true
}

func (s dataset) Delete(key string) bool {
	s.element.removeAttr("data-" + dashed(key))
	return true
}

func (s dataset) Keys() []string {
	var keys []string
	for _, a := range s.element.raw.Attr {
		if name, ok := strings.CutPrefix(a.Key, "data-"); ok {
			keys = append(keys, camelCase(name))
		}
	}
	return keys
}

// dashed turns fooBar into foo-bar.
func dashed(name string) string {
	var out strings.Builder
	for _, r := range name {
		if r >= 'A' && r <= 'Z' {
			out.WriteByte('-')
			r = unicode.ToLower(r)
		}
		out.WriteRune(r)
	}
	return out.String()
}

// camelCase turns foo-bar into fooBar.
func camelCase(name string) string {
	words := strings.Split(name, "-")
	for i, word := range words[1:] {
		if word != "" && word[0] >= 'a' && word[0] <= 'z' {
			words[i+1] = strings.ToUpper(word[:1]) + word[1:]
		} else {
			words[i+1] = "-" + word
		}
	}
	return strings.Join(words, "")
}

package dom

import (
	"errors"
	"slices"
	"strings"

	"github.com/andybalholm/cascadia"
	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
	"golang.org/x/net/html"
)

// A selector is a compiled selector list.
//
// cascadia sees only tags and attributes. A pseudo-class that depends on more, such
// as :checked, is rewritten to an attribute that elements carry during a match.
type selector struct {
	group  cascadia.SelectorGroup
	states []string
}

const statePrefix = "twinloop-"

// inState reports whether a stateful pseudo-class holds for the element.
func (n *Node) inState(state string, scope *Node) bool {
	d := n.doc
	switch state {
	case "scope":
		return n == scope
	case "checked":
		return n.isCheckable() && n.isChecked() || n.is("option") && n.isSelected()
	case "defined":
		return n.custom.definition != nil || !isCustomName(n.raw.Data)
	case "invalid", "valid":
		controls := filter(n.subtree(), (*Node).willValidate)
		valid := !slices.ContainsFunc(controls, func(e *Node) bool { return !e.isValid() })
		return (n.willValidate() || n.is("form", "fieldset")) && valid == (state == "valid")
	case "focus":
		return n == d.focused
	case "focus-within":
		return n.contains(d.focused)
	}
	return n.contains(d.hovered)
}

var (
	statefulClasses = []string{"scope", "checked", "defined", "valid", "invalid", "focus", "focus-within", "hover"}

	// cascadiaOnly are the pseudo-classes of jQuery that cascadia accepts, or that
	// people try, and that browsers reject.
	cascadiaOnly = strings.Fields("contains containsown matches matchesown haschild input eq first last visible hidden selected")

	errInvalidSelector     = errors.New("not a valid selector")
	errUnsupportedSelector = errors.New("a selector that is not modelled")
)

func compileSelector(text string) (*selector, error) {
	s := &selector{}
	rewritten, err := s.rewrite(text)
	if err != nil {
		return nil, err
	}
	if s.group, err = cascadia.ParseGroupWithPseudoElements(rewritten); err == nil {
		s.group = slices.DeleteFunc(s.group, func(one cascadia.Sel) bool { return one.PseudoElement() != "" })
		return s, nil
	}
	if strings.ContainsAny(text, ":&|") {
		return nil, errUnsupportedSelector
	}
	return nil, errInvalidSelector
}

// rewrite puts a selector in cascadia's terms; :is(x) becomes :not(:not(x)).
func (s *selector) rewrite(text string) (string, error) {
	var out string
	var closers []string
	for lexer := css.NewLexer(parse.NewInputString(text)); ; {
		kind, data := lexer.Next()
		token := string(data)
		name := strings.ToLower(strings.TrimSuffix(token, "("))
		pseudo := strings.HasSuffix(out, ":") && !strings.HasSuffix(out, `\:`)
		switch {
		case kind == css.ErrorToken:
			return out, nil
		case pseudo && slices.Contains(cascadiaOnly, name), kind == css.HashToken && token[1] >= '0' && token[1] <= '9':
			return "", errInvalidSelector
		case pseudo && slices.Contains(statefulClasses, name):
			s.states = append(s.states, name)
			out, token = strings.TrimSuffix(out, ":"), "["+statePrefix+name+"]"
		case pseudo && (name == "is" || name == "where"):
			token, closers = "not(:not(", append(closers, "))")
		case kind == css.FunctionToken:
			closers = append(closers, ")")
		case kind == css.RightParenthesisToken && len(closers) > 0:
			token, closers = closers[len(closers)-1], closers[:len(closers)-1]
		}
		out += token
	}
}

// selector compiles a script's selector, or throws.
func (d *Document) selector(text string) *selector {
	if s := d.selectors[text]; s != nil {
		return s
	}
	s, err := compileSelector(text)
	if errors.Is(err, errUnsupportedSelector) {
		d.notModelled("The selector " + text)
	} else if err != nil {
		d.throw("SyntaxError", "'"+text+"' is not a valid selector.")
	}
	if d.selectors == nil {
		d.selectors = map[string]*selector{}
	}
	d.selectors[text] = s
	return s
}

// within calls use, during which match works on the tree that holds scope.
func (s *selector) within(scope *Node, use func(match func(*Node) bool)) {
	var marked []*html.Node
	for _, state := range s.states {
		for _, n := range filter(scope.treeRoot().subtree(), func(n *Node) bool { return n.isElement() && n.inState(state, scope) }) {
			n.raw.Attr = append(n.raw.Attr, html.Attribute{Key: statePrefix + state})
			marked = append(marked, n.raw)
		}
	}
	use(func(n *Node) bool { return n.isElement() && s.group.Match(n.raw) })
	for _, raw := range marked {
		raw.Attr = raw.Attr[:len(raw.Attr)-1]
	}
}

// selecting returns what pick finds, given the test for a script's selector.
func selecting[T any](scope *Node, text string, pick func(match func(*Node) bool) T) (found T) {
	scope.doc.selector(text).within(scope, func(match func(*Node) bool) { found = pick(match) })
	return found
}

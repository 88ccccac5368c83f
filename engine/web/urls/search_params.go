package urls

import (
	"net/url"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
)

// https://url.spec.whatwg.org/#interface-urlsearchparams
type searchParams struct {
	Pairs
	owner *url.URL // may be nil
}

// IsSearchParams reports whether v is a URLSearchParams.
func IsSearchParams(r *realm.Realm, v goja.Value) bool {
	_, ok := realm.Slot[*searchParams](r, v)
	return ok
}

// https://url.spec.whatwg.org/#concept-urlencoded-parser
func parseQuery(query string) (pairs Pairs) {
	for part := range strings.SplitSeq(strings.ReplaceAll(query, "+", " "), "&") {
		if name, value, _ := strings.Cut(part, "="); part != "" {
			pairs.Append(percentDecode(name), percentDecode(value))
		}
	}
	return pairs
}

// percentDecode keeps a "%" that starts no escape, where net/url would fail.
func percentDecode(text string) string {
	parts := strings.Split(text, "%")
	for i, part := range parts[1:] {
		parts[i+1] = "%" + part
		if decoded, err := url.PathUnescape(parts[i+1]); err == nil {
			parts[i+1] = decoded
		}
	}
	return strings.Join(parts, "")
}

// The standard and net/url disagree on these two characters.
var formEscapes = strings.NewReplacer("~", "%7E", "%2A", "*")

func (p *searchParams) String() string {
	parts := make([]string, len(p.Pairs))
	for i, pair := range p.Pairs {
		parts[i] = url.QueryEscape(pair[0]) + "=" + url.QueryEscape(pair[1])
	}
	return formEscapes.Replace(strings.Join(parts, "&"))
}

func defineSearchParams(r *realm.Realm) *realm.Class {
	class := r.NewClass("URLSearchParams", 0, nil, func(call goja.ConstructorCall) any {
		switch init := call.Argument(0); init.(type) {
		case *goja.Object:
			return &searchParams{Pairs: ReadPairs(r, init)}
		default:
			if goja.IsUndefined(init) {
				return &searchParams{}
			}
			return &searchParams{Pairs: parseQuery(strings.TrimPrefix(r.ToString(init), "?"))}
		}
	})
	m := event.Members[*searchParams]{Realm: r, Class: class}
	defineQueries(m)
	edit := func(name string, length int, change func(*searchParams, goja.FunctionCall)) {
		m.Method(name, length, func(p *searchParams, call goja.FunctionCall) any {
			if change(p, call); p.owner != nil {
				p.owner.RawQuery, p.owner.ForceQuery = p.String(), false
			}
			return nil
		})
	}
	edit("append", 2, func(p *searchParams, call goja.FunctionCall) {
		p.Append(r.ToString(call.Argument(0)), r.ToString(call.Argument(1)))
	})
	edit("set", 2, func(p *searchParams, call goja.FunctionCall) {
		p.Set(r.ToString(call.Argument(0)), r.ToString(call.Argument(1)))
	})
	edit("delete", 1, func(p *searchParams, call goja.FunctionCall) { p.Pairs = slices.DeleteFunc(p.Pairs, matching(r, call)) })
	edit("sort", 0, func(p *searchParams, _ goja.FunctionCall) { slices.SortStableFunc(p.Pairs, ByName) })
	return class
}

// matching tests a pair against the arguments (name, optional value).
func matching(r *realm.Realm, call goja.FunctionCall) func(Pair) bool {
	name, value := r.ToString(call.Argument(0)), call.Argument(1)
	return func(pair Pair) bool { return pair[0] == name && (goja.IsUndefined(value) || pair[1] == value.String()) }
}

func defineQueries(m event.Members[*searchParams]) {
	r := m.Realm
	m.Getter("size", func(p *searchParams) any { return len(p.Pairs) })
	m.Method("toString", 0, func(p *searchParams, _ goja.FunctionCall) any { return p.String() })
	m.Method("has", 1, func(p *searchParams, call goja.FunctionCall) any {
		return slices.ContainsFunc(p.Pairs, matching(r, call))
	})
	m.Method("get", 1, func(p *searchParams, call goja.FunctionCall) any {
		if values := p.All(r.ToString(call.Argument(0))); len(values) > 0 {
			return values[0]
		}
		return goja.Null()
	})
	m.Method("getAll", 1, func(p *searchParams, call goja.FunctionCall) any {
		var values []any
		for _, value := range p.All(r.ToString(call.Argument(0))) {
			values = append(values, value)
		}
		return r.VM.NewArray(values...)
	})
	DefineIteration(m, func(p *searchParams) []Pair { return p.Pairs })
}

package urls

import (
	"net/url"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/order"
	"twinloop/engine/realm"
	"twinloop/engine/web/scope"
)

// https://url.spec.whatwg.org/#interface-urlsearchparams
type searchParams struct {
	Pairs
	owner  *url.URL // may be nil
	isForm bool     // it is a FormData, which can hold only text here
}

// IsSearchParams reports whether v is a URLSearchParams.
func IsSearchParams(r *realm.Realm, v goja.Value) bool {
	p, ok := realm.Slot[*searchParams](r, v)
	return ok && !p.isForm
}

// IsFormData reports whether v is a FormData.
func IsFormData(r *realm.Realm, v goja.Value) bool {
	p, ok := realm.Slot[*searchParams](r, v)
	return ok && p.isForm
}

// InstallFormData defines FormData, given the way to read a form.
//
// https://xhr.spec.whatwg.org/#interface-formdata
func InstallFormData(s *scope.Scope, read func(form, submitter goja.Value) [][2]string) {
	s.Class("FormData", func() *realm.Class {
		m := event.Members[*searchParams]{Realm: s.Realm, Class: s.Realm.NewClass("FormData", 0, nil, func(call goja.ConstructorCall) any {
			data := &searchParams{isForm: true}
			if form := call.Argument(0); !goja.IsUndefined(form) {
				for _, entry := range read(form, call.Argument(1)) {
					data.Append(entry[0], entry[1])
				}
			}
			return data
		})}
		definePairs(m)
		return m.Class
	})
}

// https://url.spec.whatwg.org/#concept-urlencoded-parser
func parseQuery(query string) (pairs Pairs) {
	for part := range strings.SplitSeq(strings.ReplaceAll(query, "+", " "), "&") {
		if name, value, _ := strings.Cut(part, "="); part != "" {
			pairs.Append(PercentDecode(name), PercentDecode(value))
		}
	}
	return pairs
}

// PercentDecode keeps a "%" that starts no escape, where net/url would fail.
func PercentDecode(text string) string {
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
	definePairs(m)
	m.Getter("size", func(p *searchParams) any { return len(p.Pairs) })
	m.Method("toString", 0, func(p *searchParams, _ goja.FunctionCall) any { return p.String() })
	edit(m, "sort", 0, func(p *searchParams, _ goja.FunctionCall) { order.Sort(p.Pairs, ByName) })
	return class
}

func edit(m event.Members[*searchParams], name string, length int, change func(*searchParams, goja.FunctionCall)) {
	m.Method(name, length, func(p *searchParams, call goja.FunctionCall) any {
		if _, isObject := call.Argument(1).(*goja.Object); p.isForm && isObject {
			m.Realm.Agent.NotModelled("A blob or another object in a FormData")
		}
		if change(p, call); p.owner != nil {
			p.owner.RawQuery, p.owner.ForceQuery = p.String(), false
		}
		return nil
	})
}

// matching tests a pair against the arguments (name, optional value).
func matching(r *realm.Realm, call goja.FunctionCall) func(Pair) bool {
	name, value := r.ToString(call.Argument(0)), call.Argument(1)
	return func(pair Pair) bool { return pair[0] == name && (goja.IsUndefined(value) || pair[1] == value.String()) }
}

// definePairs defines what URLSearchParams and FormData share.
func definePairs(m event.Members[*searchParams]) {
	r := m.Realm
	edit(m, "append", 2, func(p *searchParams, call goja.FunctionCall) {
		p.Append(r.ToString(call.Argument(0)), r.ToString(call.Argument(1)))
	})
	edit(m, "set", 2, func(p *searchParams, call goja.FunctionCall) {
		p.Set(r.ToString(call.Argument(0)), r.ToString(call.Argument(1)))
	})
	edit(m, "delete", 1, func(p *searchParams, call goja.FunctionCall) { p.Pairs = slices.DeleteFunc(p.Pairs, matching(r, call)) })
	m.Method("has", 1, func(p *searchParams, call goja.FunctionCall) any {
		return slices.ContainsFunc(p.Pairs, matching(r, call))
	})
	m.Method("get", 1, func(p *searchParams, call goja.FunctionCall) any { return p.First(r.ToString(call.Argument(0))) })
	m.Method("getAll", 1, func(p *searchParams, call goja.FunctionCall) any {
		var values []any
		for _, value := range p.All(r.ToString(call.Argument(0))) {
			values = append(values, value)
		}
		return r.VM.NewArray(values...)
	})
	DefineIteration(m, func(p *searchParams) []Pair { return p.Pairs })
}

package network

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/order"
	"twinloop/engine/realm"
	"twinloop/engine/web/urls"
)

// headers is the state behind a Headers object. Its names are in lower case.
//
// https://fetch.spec.whatwg.org/#headers-class
type headers struct{ *urls.Pairs }

func (h headers) get(name string) any {
	if values := h.All(strings.ToLower(name)); len(values) > 0 {
		return strings.Join(values, ", ")
	}
	return goja.Null()
}

// https://fetch.spec.whatwg.org/#concept-header-list-sort-and-combine
func (h headers) sorted() []urls.Pair {
	var pairs []urls.Pair
	for _, pair := range *h.Pairs {
		pairs = append(pairs, urls.Pair{pair[0], h.get(pair[0]).(string)})
	}
	order.Sort(pairs, urls.ByName)
	return slices.Compact(pairs)
}

func (n *Network) toHeaders(init goja.Value) *urls.Pairs {
	list := &urls.Pairs{}
	if init != nil && !goja.IsUndefined(init) {
		for _, pair := range urls.ReadPairs(n.Realm, init) {
			list.Append(strings.ToLower(pair[0]), strings.TrimSpace(pair[1]))
		}
	}
	return list
}

func (n *Network) defineHeaders() *realm.Class {
	r := n.Realm
	class := r.NewClass("Headers", 0, nil, func(call goja.ConstructorCall) any { return headers{n.toHeaders(call.Argument(0))} })
	m := event.Members[headers]{Realm: r, Class: class}
	method := func(name string, length int, body func(h headers, name, value string) any) {
		m.Method(name, length, func(h headers, call goja.FunctionCall) any {
			return body(h, strings.ToLower(r.ToString(call.Argument(0))), strings.TrimSpace(r.ToString(call.Argument(1))))
		})
	}
	method("get", 1, func(h headers, name, _ string) any { return h.get(name) })
	method("has", 1, func(h headers, name, _ string) any { return len(h.All(name)) > 0 })
	method("append", 2, func(h headers, name, value string) any { h.Append(name, value); return nil })
	method("set", 2, func(h headers, name, value string) any { h.Set(name, value); return nil })
	method("delete", 1, func(h headers, name, _ string) any { h.Delete(name); return nil })
	urls.DefineIteration(m, headers.sorted)
	return class
}

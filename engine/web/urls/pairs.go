package urls

import (
	"cmp"
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
)

// A Pair is a name and a value.
type Pair [2]string

// ByName orders pairs.
func ByName(a, b Pair) int { return cmp.Compare(a[0], b[0]) }

// Pairs is a list in which a name may repeat: a query, or a list of headers.
type Pairs []Pair

// Clone copies the list, which may be nil.
func (p *Pairs) Clone() *Pairs {
	if p == nil {
		return &Pairs{}
	}
	return new(slices.Clone(*p))
}

// All returns the values of a name.
func (p *Pairs) All(name string) (values []string) {
	for _, pair := range *p {
		if pair[0] == name {
			values = append(values, pair[1])
		}
	}
	return values
}

// First returns the first value of a name, or null.
func (p *Pairs) First(name string) any {
	if values := p.All(name); values != nil {
		return values[0]
	}
	return goja.Null()
}

// Append adds a pair at the end.
func (p *Pairs) Append(name, value string) { *p = append(*p, Pair{name, value}) }

// Delete removes every pair of a name.
func (p *Pairs) Delete(name string) {
	*p = slices.DeleteFunc(*p, func(pair Pair) bool { return pair[0] == name })
}

// Set leaves one pair of a name, in the place of the first.
func (p *Pairs) Set(name, value string) {
	first := slices.IndexFunc(*p, func(pair Pair) bool { return pair[0] == name })
	if first < 0 {
		first = len(*p)
	}
	p.Delete(name)
	*p = slices.Insert(*p, first, Pair{name, value})
}

// ReadPairs converts an iterable of pairs, or an object's own properties.
func ReadPairs(r *realm.Realm, init goja.Value) (pairs Pairs) {
	object, ok := init.(*goja.Object)
	if !ok {
		panic(r.TypeError("The provided value is neither a sequence nor a record."))
	}
	if realm.IsNullish(object.GetSymbol(goja.SymIterator)) {
		for _, name := range object.Keys() {
			pairs.Append(name, r.ToString(r.Get(object, name)))
		}
		return pairs
	}
	for _, item := range event.Sequence(r, object) {
		pair := event.Sequence(r, item)
		if len(pair) != 2 {
			panic(r.TypeError("Each pair must have exactly two items."))
		}
		pairs.Append(r.ToString(pair[0]), r.ToString(pair[1]))
	}
	return pairs
}

// DefineIteration makes a class iterable over the pairs that it has when asked.
//
// https://webidl.spec.whatwg.org/#js-iterable
func DefineIteration[T any](m event.Members[T], pairs func(T) []Pair) {
	r := m.Realm
	iterator := func(name string, item func(Pair) any) {
		m.Method(name, 0, func(this T, _ goja.FunctionCall) any {
			var items []any
			for _, pair := range pairs(this) {
				items = append(items, item(pair))
			}
			array := r.VM.NewArray(items...)
			return r.Call(array.GetSymbol(goja.SymIterator), array)
		})
	}
	iterator("keys", func(pair Pair) any { return pair[0] })
	iterator("values", func(pair Pair) any { return pair[1] })
	iterator("entries", func(pair Pair) any { return r.VM.NewArray(pair[0], pair[1]) })
	realm.Check(m.Class.Prototype.SetSymbol(goja.SymIterator, m.Class.Prototype.Get("entries")))
	m.Method("forEach", 1, func(this T, call goja.FunctionCall) any {
		for _, pair := range slices.Clone(pairs(this)) {
			r.Call(call.Argument(0), call.Argument(1), r.VM.ToValue(pair[1]), r.VM.ToValue(pair[0]), call.This)
		}
		return nil
	})
}

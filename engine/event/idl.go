package event

import (
	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

// Members defines the members of a prototype whose instances have a T behind them.
// It converts results with Value.
type Members[T any] struct {
	Realm *realm.Realm
	Class *realm.Class
}

// Getter defines a read-only attribute.
func (m Members[T]) Getter(name string, get func(T) any) { m.Attribute(name, get, nil) }

// Attribute defines an attribute, which is read-only if set is nil.
func (m Members[T]) Attribute(name string, get func(T) any, set func(T, goja.Value)) {
	r := m.Realm
	var setter realm.Native
	if set != nil {
		setter = func(call goja.FunctionCall) goja.Value {
			set(m.receiver(call), call.Argument(0))
			return goja.Undefined()
		}
	}
	r.Accessor(m.Class.Prototype, name, func(call goja.FunctionCall) goja.Value {
		return Value(r, get(m.receiver(call)))
	}, setter)
}

// Method defines an operation that needs at least length arguments. A nil result is
// undefined.
func (m Members[T]) Method(name string, length int, body func(T, goja.FunctionCall) any) {
	r := m.Realm
	r.Method(m.Class.Prototype, name, length, func(call goja.FunctionCall) goja.Value {
		this := m.receiver(call)
		if len(call.Arguments) < length {
			panic(r.TypeError("Failed to execute '%s' on '%s': %d argument(s) required, but only %d present.", name, m.Class.Name, length, len(call.Arguments)))
		}
		if result := body(this, call); result != nil {
			return Value(r, result)
		}
		return goja.Undefined()
	})
}

// Constants defines each name with its position, counted from first. An empty name
// skips a number.
func (m Members[T]) Constants(first int, names ...string) {
	for i, name := range names {
		if name != "" {
			realm.DefineReadOnly(m.Class.Constructor, name, m.Realm.VM.ToValue(first+i))
			realm.DefineReadOnly(m.Class.Prototype, name, m.Realm.VM.ToValue(first+i))
		}
	}
}

// receiver takes a call without one to be on the global object, as Web IDL does.
func (m Members[T]) receiver(call goja.FunctionCall) T {
	if realm.IsNullish(call.This) {
		call.This = m.Realm.Global
	}
	return realm.This[T](m.Realm, call)
}

// A Wrapped is a Go value that scripts see as an object. A nil pointer gives null.
type Wrapped interface{ Value() goja.Value }

// Value converts a Go primitive, a goja.Value or a Wrapped for a script. Nil is null.
func Value(r *realm.Realm, v any) goja.Value {
	if wrapped, ok := v.(Wrapped); ok {
		return wrapped.Value()
	}
	return r.VM.ToValue(v)
}

// Member reads a member of a dictionary argument. It returns nil if the member is
// missing or undefined.
//
// https://webidl.spec.whatwg.org/#js-dictionary
func Member(r *realm.Realm, dictionary goja.Value, name string) goja.Value {
	if realm.IsNullish(dictionary) {
		return nil
	}
	object, ok := dictionary.(*goja.Object)
	if !ok {
		panic(r.TypeError("The provided value is not a dictionary."))
	}
	if v := object.Get(name); v != nil && !goja.IsUndefined(v) {
		return v
	}
	return nil
}

// Flag reads a boolean member of a dictionary argument.
func Flag(r *realm.Realm, dictionary goja.Value, name string) bool {
	v := Member(r, dictionary, name)
	return v != nil && v.ToBoolean()
}

// Sequence returns the items of an iterable argument.
func Sequence(r *realm.Realm, iterable goja.Value) []goja.Value {
	if _, ok := iterable.(*goja.Object); !ok {
		panic(r.TypeError("The provided value cannot be converted to a sequence."))
	}
	var items []goja.Value
	r.VM.ForOf(iterable, func(item goja.Value) bool {
		items = append(items, item)
		return true
	})
	return items
}

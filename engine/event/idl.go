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

	// Around, if set, runs the steps of each operation and setter.
	Around func(steps func())
}

// untyped does the work of Members, so that it is compiled once and not for each T.
type untyped Members[any]

// Getter defines a read-only attribute.
func (m Members[T]) Getter(name string, get func(T) any) { m.Attribute(name, get, nil) }

// Attribute defines an attribute, which is read-only if set is nil.
func (m Members[T]) Attribute(name string, get func(T) any, set func(T, goja.Value)) {
	untyped(m).attribute(name, set != nil,
		func(call goja.FunctionCall) any { return get(realm.This[T](m.Realm, call)) },
		func(call goja.FunctionCall) any {
			set(realm.This[T](m.Realm, call), call.Argument(0))
			return nil
		})
}

// Method defines an operation that needs at least length arguments. A nil result is
// undefined.
func (m Members[T]) Method(name string, length int, body func(T, goja.FunctionCall) any) {
	m.Realm.Method(m.Class.Prototype, name, length, untyped(m).operation(name, length, func(call goja.FunctionCall) any {
		return body(realm.This[T](m.Realm, call), call)
	}))
}

func (m untyped) attribute(name string, writable bool, get, set func(goja.FunctionCall) any) {
	var setter realm.Native
	if writable {
		setter = m.operation(name, 0, set)
	}
	m.Realm.Accessor(m.Class.Prototype, name, func(call goja.FunctionCall) goja.Value { return Value(m.Realm, get(m.withReceiver(call))) }, setter)
}

func (m untyped) operation(name string, length int, body func(goja.FunctionCall) any) realm.Native {
	return func(call goja.FunctionCall) goja.Value {
		if len(call.Arguments) < length {
			panic(m.Realm.TypeError("Failed to execute '%s' on '%s': %d argument(s) required, but only %d present.", name, m.Class.Name, length, len(call.Arguments)))
		}
		var result any
		if m.Around == nil {
			result = body(m.withReceiver(call))
		} else {
			result = m.wrapped(body, m.withReceiver(call))
		}
		if result == nil {
			return goja.Undefined()
		}
		return Value(m.Realm, result)
	}
}

func (m untyped) wrapped(body func(goja.FunctionCall) any, call goja.FunctionCall) (result any) {
	m.Around(func() { result = body(call) })
	return result
}

// withReceiver takes a call without one to be on the global object, as Web IDL does.
func (m untyped) withReceiver(call goja.FunctionCall) goja.FunctionCall {
	if realm.IsNullish(call.This) {
		call.This = m.Realm.Global
	}
	return call
}

// Constants defines each name on a class, with its position counted from first. An empty
// name skips a number.
func Constants(r *realm.Realm, class *realm.Class, first int, names ...string) {
	for i, name := range names {
		if name != "" {
			realm.DefineReadOnly(class.Constructor, name, r.VM.ToValue(first+i))
			realm.DefineReadOnly(class.Prototype, name, r.VM.ToValue(first+i))
		}
	}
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

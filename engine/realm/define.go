package realm

import "github.com/dop251/goja"

// Function makes a built-in function, which is no constructor.
func (r *Realm) Function(name string, length int, body Native) *goja.Object {
	return r.named(r.VM.ToValue(body), name, length)
}

// named replaces the name that goja takes from the Go function.
func (r *Realm) named(function goja.Value, name string, length int) *goja.Object {
	object := function.(*goja.Object)
	if length != 0 {
		DefineReadOnly(object, "length", r.VM.ToValue(length))
	}
	DefineReadOnly(object, "name", r.VM.ToValue(name))
	return object
}

// Define adds a property as built-ins have them: writable and not enumerable.
func Define(object *goja.Object, name string, value goja.Value) {
	Check(object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// DefineReadOnly adds a property that is neither writable nor enumerable.
func DefineReadOnly(object *goja.Object, name string, value goja.Value) {
	Check(object.DefineDataProperty(name, value, goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// CreateDataProperty adds a property as an object literal does, running no setter.
func CreateDataProperty(object *goja.Object, name string, value goja.Value) {
	Check(object.DefineDataProperty(name, value, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_TRUE))
}

// Method defines a built-in method.
func (r *Realm) Method(object *goja.Object, name string, length int, body Native) {
	Define(object, name, r.Function(name, length, body))
}

// SymbolMethod defines a built-in method whose key is a well-known symbol.
func (r *Realm) SymbolMethod(object *goja.Object, key *goja.Symbol, length int, body Native) {
	function := r.Function("["+key.String()+"]", length, body)
	Check(object.DefineDataPropertySymbol(key, function, goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// Accessor defines a getter and, unless set is nil, a setter.
func (r *Realm) Accessor(object *goja.Object, name string, get, set Native) {
	var setter goja.Value
	if set != nil {
		setter = r.Function("set "+name, 1, set)
	}
	Check(object.DefineAccessorProperty(name, r.Function("get "+name, 0, get), setter, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// Tag sets the Symbol.toStringTag of object.
func (r *Realm) Tag(object *goja.Object, tag string) {
	Check(object.DefineDataPropertySymbol(goja.SymToStringTag, r.VM.ToValue(tag), goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// NotModelled makes object[name] stop the run when it is read or written. The
// message calls it owner.name.
func (r *Realm) NotModelled(object *goja.Object, owner, name string) {
	stop := r.VM.ToValue(func(goja.FunctionCall) goja.Value {
		r.Agent.NotModelled(owner + "." + name)
		return nil
	})
	Check(object.DefineAccessorProperty(name, stop, stop, goja.FLAG_TRUE, goja.FLAG_FALSE))
}

// A Class is a built-in constructor and its prototype.
type Class struct {
	Name        string
	Constructor *goja.Object
	Prototype   *goja.Object
}

// NewClass makes a class that scripts can extend. The parent may be nil. For each
// new object, construct returns the Go value behind it, which Slot gives back. If
// construct is nil, only the host can make instances, with Wrap.
func (r *Realm) NewClass(name string, length int, parent *Class, construct func(goja.ConstructorCall) any) *Class {
	constructor := r.Constructor(name, length, func(call goja.ConstructorCall) *goja.Object {
		if construct == nil {
			panic(r.TypeError("Illegal constructor"))
		}
		if call.NewTarget == nil {
			panic(r.TypeError("%s constructor cannot be invoked without 'new'", name))
		}
		r.slots[call.This] = construct(call)
		return nil
	})
	class := &Class{name, constructor, constructor.Get("prototype").(*goja.Object)}
	r.Tag(class.Prototype, name)
	if parent != nil {
		Check(constructor.SetPrototype(parent.Constructor))
		Check(class.Prototype.SetPrototype(parent.Prototype))
	}
	return class
}

// Wrap makes an object with the given prototype and a Go value behind it.
func (r *Realm) Wrap(prototype *goja.Object, slot any) *goja.Object {
	object := r.VM.CreateObject(prototype)
	r.slots[object] = slot
	return object
}

// SetSlot puts a Go value behind an existing object.
func (r *Realm) SetSlot(object *goja.Object, slot any) { r.slots[object] = slot }

// Slot returns the Go value behind v, if it has one of type T. This is what the
// standards call an internal slot: scripts cannot see or forge it.
func Slot[T any](r *Realm, v goja.Value) (T, bool) {
	object, _ := v.(*goja.Object)
	slot, ok := r.slots[object].(T)
	return slot, ok
}

// This returns the Go value behind the receiver of a method, or throws.
func This[T any](r *Realm, call goja.FunctionCall) T {
	slot, ok := Slot[T](r, call.This)
	if !ok {
		panic(r.TypeError("Illegal invocation"))
	}
	return slot
}

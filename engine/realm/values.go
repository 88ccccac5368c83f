package realm

import (
	"fmt"
	"reflect"

	"github.com/dop251/goja"
)

// A Native is the body of a built-in function. A nil result is undefined.
type Native = func(goja.FunctionCall) goja.Value

// The types to which goja would export an object tell its kind without touching it.
var (
	NativeType = reflect.TypeFor[Native]()
	ListType   = reflect.TypeFor[[]any]() // an array or a Set
	MapType    = reflect.TypeFor[[][2]any]()
	BufferType = reflect.TypeFor[goja.ArrayBuffer]()
)

// intrinsics are the built-ins as they were before the snippet could replace them.
type intrinsics map[string]goja.Value

func newIntrinsics(r *Realm) intrinsics {
	all := intrinsics{}
	for _, name := range []string{"Object", "Function", "Error", "TypeError", "RangeError", "SyntaxError", "AggregateError", "Reflect", "Proxy", "eval"} {
		all[name] = r.Global.Get(name)
	}
	for _, name := range []string{"getOwnPropertyDescriptor", "ownKeys"} {
		all["Reflect."+name] = all["Reflect"].(*goja.Object).Get(name)
	}
	return all
}

// Intrinsic returns a built-in as it was when the realm was made. It knows Object,
// Function, the main error constructors, Reflect.ownKeys and
// Reflect.getOwnPropertyDescriptor.
func (r *Realm) Intrinsic(name string) *goja.Object { return r.intrinsics[name].(*goja.Object) }

// Callable returns the body of v, or nil if v is no function. Calling the body is
// the cheapest way into goja.
func Callable(v goja.Value) Native {
	object, ok := v.(*goja.Object)
	if !ok {
		return nil
	}
	if object.ExportType() == NativeType {
		if body, ok := object.Export().(Native); ok {
			return body
		}
	}
	function, ok := goja.AssertFunction(object) // a proxy or a class
	if !ok {
		return nil
	}
	return func(call goja.FunctionCall) goja.Value {
		result, err := function(call.This, call.Arguments...)
		Check(err)
		return result
	}
}

// IsCallable reports whether v is a function.
func IsCallable(v goja.Value) bool {
	object, ok := v.(*goja.Object)
	return ok && object.ExportType() == NativeType || Callable(v) != nil
}

// IsProxy reports whether touching object may run a trap.
func IsProxy(object *goja.Object) bool { return object.ExportType() == reflect.TypeFor[goja.Proxy]() }

// Call calls function, or throws a TypeError if it is none.
func (r *Realm) Call(function, this goja.Value, args ...goja.Value) goja.Value {
	// A chain of callbacks tends to call one function again and again.
	if object, _ := function.(*goja.Object); object != r.lastCalled {
		r.lastCalled, r.lastBody = object, Callable(function)
	}
	body := r.lastBody
	if body == nil {
		panic(r.TypeError("%s is not a function", r.Preview(OrUndefined(function))))
	}
	return OrUndefined(body(goja.FunctionCall{This: OrUndefined(this), Arguments: args}))
}

// Construct is the new operator.
func (r *Realm) Construct(constructor goja.Value, args ...goja.Value) *goja.Object {
	construct, ok := goja.AssertConstructor(constructor)
	if !ok {
		panic(r.TypeError("%s is not a constructor", r.Preview(OrUndefined(constructor))))
	}
	object, err := construct(nil, args...)
	Check(err)
	return object
}

// Check throws an error that goja returned.
func Check(err error) {
	if err != nil {
		panic(err)
	}
}

// OrUndefined turns the nil that goja gives for a missing property into undefined.
func OrUndefined(v goja.Value) goja.Value {
	if v == nil {
		return goja.Undefined()
	}
	return v
}

// IsNullish reports whether v is missing, undefined or null.
func IsNullish(v goja.Value) bool { return v == nil || goja.IsUndefined(v) || goja.IsNull(v) }

// Get reads a property of any value, as v[name] does.
func (r *Realm) Get(v goja.Value, name string) goja.Value {
	return OrUndefined(v.ToObject(r.VM).Get(name))
}

// ToString converts as a template literal does: a symbol throws.
func (r *Realm) ToString(v goja.Value) string {
	if _, ok := v.(*goja.Symbol); ok {
		panic(r.TypeError("Cannot convert a Symbol value to a string"))
	}
	return v.String()
}

// Array makes an array of values.
func (r *Realm) Array(values []goja.Value) *goja.Object {
	items := make([]any, len(values))
	for i, v := range values {
		items[i] = v
	}
	return r.VM.NewArray(items...)
}

// NewError makes an error with an intrinsic constructor. Throw it with panic.
func (r *Realm) NewError(constructor, format string, args ...any) *goja.Object {
	message := fmt.Sprintf(format, args...)
	r.Agent.Run.NoteError(constructor, message)
	return r.Construct(r.Intrinsic(constructor), r.VM.ToValue(message))
}

// TypeError makes a TypeError. Throw it with panic.
func (r *Realm) TypeError(format string, args ...any) *goja.Object {
	return r.NewError("TypeError", format, args...)
}

// A Property is an own property, as its descriptor gives it.
type Property struct {
	Value      goja.Value // nil for an accessor
	Get, Set   goja.Value // nil for a data property
	Enumerable bool
}

// OwnProperty reads the descriptor of object[key], and runs no getter. On a proxy
// it runs a trap.
func (r *Realm) OwnProperty(object *goja.Object, key goja.Value) (Property, bool) {
	descriptor, ok := r.Call(r.Intrinsic("Reflect.getOwnPropertyDescriptor"), nil, object, key).(*goja.Object)
	if !ok {
		return Property{}, false
	}
	Check(descriptor.SetPrototype(nil))
	return Property{descriptor.Get("value"), descriptor.Get("get"), descriptor.Get("set"), descriptor.Get("enumerable").ToBoolean()}, true
}

// OwnKeys lists the strings and symbols that key object's own properties.
func (r *Realm) OwnKeys(object *goja.Object) []goja.Value {
	return List(r.Call(r.Intrinsic("Reflect.ownKeys"), nil, object).(*goja.Object))
}

// List returns the elements of an array-like object.
func List(object *goja.Object) []goja.Value {
	values := make([]goja.Value, OrUndefined(object.Get("length")).ToInteger())
	for i := range values {
		values[i] = OrUndefined(object.GetIdx(int64(i)))
	}
	return values
}

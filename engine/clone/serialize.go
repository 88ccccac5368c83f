package clone

import (
	"reflect"
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
)

// maxDepth keeps the recursion within the stack that WebAssembly gets.
const maxDepth = 1000

var (
	plainType = reflect.TypeFor[map[string]any]()

	errorNames = []string{"EvalError", "RangeError", "ReferenceError", "SyntaxError", "TypeError", "URIError"}

	// exoticTags mark the built-ins with internal slots that goja's API shows as plain.
	exoticTags = []string{"WeakMap", "WeakSet", "WeakRef", "Promise", "Generator", "AsyncGenerator", "Symbol",
		"Array Iterator", "Map Iterator", "Set Iterator", "String Iterator"}
)

type writer struct {
	*Cloner
	memory map[*goja.Object]*item
	depth  int
}

func arrayBuffer(object *goja.Object) (goja.ArrayBuffer, bool) {
	if object.ExportType() != realm.BufferType {
		return goja.ArrayBuffer{}, false
	}
	return object.Export().(goja.ArrayBuffer), true
}

// https://html.spec.whatwg.org/multipage/structured-data.html#structuredserializeinternal
func (w *writer) write(v goja.Value) *item {
	if symbol, ok := v.(*goja.Symbol); ok {
		panic(w.refuse("Symbol(" + symbol.String() + ")"))
	}
	object, ok := v.(*goja.Object)
	if !ok {
		return &item{primitive: realm.OrUndefined(v)}
	}
	if it := w.memory[object]; it != nil {
		return it
	}
	if w.depth++; w.depth > maxDepth {
		w.realm.Agent.NotModelled("Cloning a value nested this deeply")
	}
	it := &item{}
	w.memory[object] = it
	if slot, ok := realm.Slot[any](w.realm, object); ok {
		w.writePlatformObject(it, object, slot)
	} else {
		w.writeObject(it, object)
	}
	w.depth--
	return it
}

func (w *writer) writePlatformObject(it *item, object *goja.Object, slot any) {
	if x, ok := slot.(*event.Exception); ok {
		it.create = func(rd *reader) *goja.Object { return rd.events.Exception(x.Name, x.Message) }
		return
	}
	if w.host.Serialize != nil {
		if data := w.host.Serialize(object); data != nil {
			it.create = hostObject(data)
			return
		}
	}
	panic(w.refuse(tagOf(object) + " object"))
}

func tagOf(object *goja.Object) string {
	if tag := object.GetSymbol(goja.SymToStringTag); tag != nil && goja.IsString(tag) {
		return tag.String()
	}
	return "Object"
}

func (w *writer) writeObject(it *item, object *goja.Object) {
	r := w.realm
	switch class, exported := object.ClassName(), object.ExportType(); {
	case realm.IsCallable(object):
		panic(w.refuse(object.String()))
	case realm.IsProxy(object):
		panic(w.refuse("#<Object>"))
	case class == "Array":
		it.create = w.construction("Array", object.Get("length"))
		w.writeProperties(it, object)
	case class == "Date":
		it.create = w.construction("Date", r.Call(w.method("Date", "getTime"), object))
	case class == "RegExp":
		it.create = w.construction("RegExp", object.Get("source"), object.Get("flags"))
	case class == "Error":
		w.writeError(it, object)
	case class == "Boolean" || class == "Number" || class == "String":
		it.create = w.construction(class, r.Call(w.method(class, "valueOf"), object))
	case exported == realm.MapType:
		w.writeCollection(it, object, "Map", "set")
	case exported == realm.ListType && tagOf(object) == "Set":
		w.writeCollection(it, object, "Set", "add")
	case exported == realm.BufferType:
		buffer, _ := arrayBuffer(object)
		if buffer.Detached() {
			panic(w.refuse("A detached ArrayBuffer"))
		}
		it.create = bufferOf(buffer.Bytes())
	case r.Call(w.builtin("ArrayBuffer").Get("isView"), nil, object).ToBoolean():
		w.writeView(it, object)
	case tagOf(object) == "BigInt":
		it.create = w.construction("Object", r.Call(w.method("BigInt", "valueOf"), object))
	case exported != plainType || slices.Contains(exoticTags, tagOf(object)):
		panic(w.refuse("#<" + tagOf(object) + ">"))
	default:
		it.create = func(rd *reader) *goja.Object { return rd.realm.VM.NewObject() }
		w.writeProperties(it, object)
	}
}

// construction returns the way to make an object by calling a built-in constructor.
func (w *writer) construction(class string, args ...goja.Value) func(*reader) *goja.Object {
	items := w.writeAll(args)
	return func(rd *reader) *goja.Object {
		values := make([]goja.Value, len(items))
		for i, it := range items {
			values[i] = rd.read(it)
		}
		return rd.realm.Construct(rd.builtin(class), values...)
	}
}

func (w *writer) writeAll(values []goja.Value) []*item {
	items := make([]*item, len(values))
	for i, v := range values {
		items[i] = w.write(v)
	}
	return items
}

func (w *writer) writeProperties(it *item, object *goja.Object) {
	for _, name := range object.Keys() {
		if v := object.Get(name); v != nil { // a getter may have deleted it
			it.properties = append(it.properties, property{name: name, value: w.write(v)})
		}
	}
}

func (w *writer) writeError(it *item, object *goja.Object) {
	r := w.realm
	class := r.Get(object, "name").String()
	if !slices.Contains(errorNames, class) {
		class = "Error"
	}
	it.create = w.construction(class)
	for _, name := range []string{"stack", "message", "cause"} {
		if p, ok := r.OwnProperty(object, r.VM.ToValue(name)); ok && p.Value != nil {
			it.properties = append(it.properties, property{name, w.write(p.Value), true})
		}
	}
}

func (w *writer) writeCollection(it *item, object *goja.Object, class, adder string) {
	var entries []goja.Value
	w.realm.Call(w.method(class, "forEach"), object, w.realm.VM.ToValue(func(call goja.FunctionCall) goja.Value {
		if class == "Map" {
			entries = append(entries, call.Argument(1))
		}
		entries = append(entries, call.Argument(0))
		return goja.Undefined()
	}))
	it.create, it.adder, it.entries = w.construction(class), adder, w.writeAll(entries)
}

func (w *writer) writeView(it *item, view *goja.Object) {
	class, length := tagOf(view), "length"
	if class == "DataView" {
		length = "byteLength"
	}
	it.create = w.construction(class, view.Get("buffer"), view.Get("byteOffset"), view.Get(length))
}

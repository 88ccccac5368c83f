package node

import (
	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
)

// function makes a built-in whose body may return nil for undefined.
func (p *process) function(name string, length int, body realm.Native) *goja.Object {
	return p.Function(name, length, func(call goja.FunctionCall) goja.Value { return realm.OrUndefined(body(call)) })
}

// export adds a function as Node's modules have them: enumerable.
func (p *process) export(object *goja.Object, name string, length int, body realm.Native) *goja.Object {
	function := p.function(name, length, body)
	realm.CreateDataProperty(object, name, function)
	return function
}

// put adds a property whose value is a goja.Value or a Go primitive.
func (p *process) put(object *goja.Object, name string, value any) {
	realm.CreateDataProperty(object, name, p.VM.ToValue(value))
}

// record makes a plain object from names and values in turn.
func (p *process) record(pairs ...any) *goja.Object {
	object := p.VM.NewObject()
	for i := 0; i < len(pairs); i += 2 {
		p.put(object, pairs[i].(string), pairs[i+1])
	}
	return object
}

// exportLazily makes a property that holds another module.
func (p *process) exportLazily(object *goja.Object, name, module string) {
	get := p.Function("get", 0, func(goja.FunctionCall) goja.Value { return p.module(module) })
	realm.Check(object.DefineAccessorProperty(name, get, nil, goja.FLAG_TRUE, goja.FLAG_TRUE))
}

// members defines a class that only the host makes instances of.
type members[T any] struct {
	event.Members[T]
	process *process
}

func newMembers[T any](p *process, name string) members[T] {
	class := p.NewClass(name, 0, nil, nil)
	realm.Check(class.Prototype.DeleteSymbol(goja.SymToStringTag))
	return members[T]{event.Members[T]{Realm: p.Realm, Class: class}, p}
}

// chained defines a method that returns its receiver.
func (m members[T]) chained(name string, body func(T)) {
	m.Method(name, 0, func(this T, call goja.FunctionCall) any {
		body(this)
		return call.This
	})
}

// finish marks the members that the model lacks, and returns the prototype.
func (m members[T]) finish() *goja.Object {
	return m.process.complete(m.Class.Prototype, m.Class.Name+".prototype")
}

// invoke calls a method.
func (p *process) invoke(this goja.Value, name string, args ...goja.Value) goja.Value {
	return p.Call(p.Get(this, name), this, args...)
}

// option reads a member of an options argument, which may be anything.
func (p *process) option(options goja.Value, name string) goja.Value {
	if object, ok := options.(*goja.Object); ok {
		return realm.OrUndefined(object.Get(name))
	}
	return goja.Undefined()
}

// The keys of Node's symbols in the global registry.
const (
	promisifyCustom = "nodejs.util.promisify.custom"
	inspectCustom   = "nodejs.util.inspect.custom"
	rejectionHook   = "nodejs.rejection"
)

func (p *process) symbolFor(key string) *goja.Symbol {
	if p.symbols[key] == nil {
		p.symbols[key] = p.Call(p.made["Symbol.for"], nil, p.VM.ToValue(key)).(*goja.Symbol)
	}
	return p.symbols[key]
}

// privateSymbol returns a symbol that is in no registry.
func (p *process) privateSymbol(description string) *goja.Symbol {
	if p.symbols[description] == nil {
		p.symbols[description] = goja.NewSymbol(description)
	}
	return p.symbols[description]
}

// asyncIterator makes an iterator whose next, return and throw all go to request.
func (p *process) asyncIterator(request func(method string, value goja.Value) *promise.Promise) *goja.Object {
	iterator := p.VM.NewObject()
	for _, method := range []string{"next", "return", "throw"} {
		p.Method(iterator, method, 1, func(call goja.FunctionCall) goja.Value { return request(method, call.Argument(0)).Object() })
	}
	key := p.made["Symbol"].Get("asyncIterator").(*goja.Symbol)
	p.SymbolMethod(iterator, key, 0, func(call goja.FunctionCall) goja.Value { return call.This })
	return iterator
}

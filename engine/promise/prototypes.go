package promise

import (
	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

type generatorIntrinsics struct {
	resume [3]realm.Native // a sync generator's methods, by completion

	syncFunction, sync   *goja.Object // %GeneratorFunction.prototype% and %GeneratorPrototype%
	asyncFunction, async *goja.Object // their async twins, made on first use
}

func (ps *Promises) installAsyncGenerators() {
	g := &ps.generators
	g.syncFunction = ps.Intrinsic("GeneratorFunction.prototype")
	g.sync = g.syncFunction.Get("prototype").(*goja.Object)
	for kind := range g.resume {
		g.resume[kind] = realm.Callable(g.sync.Get(completion(kind).method()))
	}
	named := func(call goja.FunctionCall) goja.Value {
		if len(call.Arguments) > 1 {
			realm.DefineReadOnly(call.Argument(0).(*goja.Object), "name", call.Argument(1))
		}
		return call.Argument(0)
	}
	ps.Hook(rewrite.HookShell, func(call goja.FunctionCall) goja.Value {
		realm.Check(call.Argument(0).(*goja.Object).SetPrototype(ps.Intrinsic("AsyncFunction.prototype")))
		return named(call)
	})
	ps.Hook(rewrite.HookMark, func(call goja.FunctionCall) goja.Value {
		ps.mark(call.Argument(0))
		return named(call)
	})
	ps.Hook(rewrite.HookMarkAll, func(call goja.FunctionCall) goja.Value {
		object := call.Argument(0).(*goja.Object)
		for _, key := range ps.OwnKeys(object) {
			property, _ := ps.OwnProperty(object, key)
			ps.mark(property.Value)
		}
		return object
	})
}

// mark gives value the prototypes of its kind, if it was written as an async function
// or generator and has not got them yet.
func (ps *Promises) mark(value goja.Value) {
	g := &ps.generators
	function, ok := value.(*goja.Object)
	if !ok || function.ClassName() != "Function" || realm.IsProxy(function) || !ps.WasAsync(function) {
		return
	}
	if function.Prototype() == g.syncFunction.Prototype() {
		realm.Check(function.SetPrototype(ps.Intrinsic("AsyncFunction.prototype")))
	}
	if function.Prototype() != g.syncFunction {
		return
	}
	if g.async == nil {
		ps.createAsyncGeneratorPrototypes()
	}
	realm.Check(function.SetPrototype(g.asyncFunction))
	realm.Check(function.Get("prototype").(*goja.Object).SetPrototype(g.async))
}

// https://tc39.es/ecma262/#sec-asyncgeneratorfunction-objects
func (ps *Promises) createAsyncGeneratorPrototypes() {
	g := &ps.generators
	asyncIterator := ps.VM.NewObject()
	ps.SymbolMethod(asyncIterator, goja.SymAsyncIterator, 0, func(call goja.FunctionCall) goja.Value { return call.This })
	g.async, g.asyncFunction = ps.VM.CreateObject(asyncIterator), ps.VM.CreateObject(g.syncFunction.Prototype())
	realm.DefineReadOnly(g.asyncFunction, "prototype", g.async)
	realm.DefineReadOnly(g.async, "constructor", g.asyncFunction)
	ps.FunctionConstructor("AsyncGeneratorFunction", "async function*", g.asyncFunction)
	ps.Tag(g.asyncFunction, "AsyncGeneratorFunction")
	ps.Tag(g.async, "AsyncGenerator")
	for _, kind := range []completion{normal, returning, throwing} {
		ps.Method(g.async, kind.method(), 1, func(call goja.FunctionCall) goja.Value {
			answer := ps.create(trace.RequestPromise)
			if generator := ps.generatorOf(call.This); generator != nil {
				generator.enqueue(request{kind, call.Argument(0), answer})
			} else {
				answer.Reject(ps.TypeError("%s method called on incompatible receiver %s", kind.method(), ps.Preview(call.This)))
			}
			return answer.Object()
		})
	}
}

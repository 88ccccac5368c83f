package promise

import (
	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// https://tc39.es/ecma262/#sec-promise-constructor
func (ps *Promises) installConstructor() {
	ps.constructor = ps.UnaryConstructor("Promise", func(call goja.ConstructorCall) *goja.Object {
		if call.NewTarget == nil {
			panic(ps.TypeError("Promise constructor cannot be invoked without 'new'"))
		}
		executor := call.Argument(0)
		if !realm.IsCallable(executor) {
			panic(ps.TypeError("Promise resolver %s is not a function", ps.Preview(executor)))
		}
		resolvers := &resolvers{promise: ps.New()}
		resolvers.promise.adopt(call.This)
		resolve, reject := resolvers.functions()
		if thrown := ps.Try(func() { ps.Call(executor, nil, resolve, reject) }); thrown != nil {
			resolvers.reject(thrown)
		}
		return call.This
	})
	ps.prototype = ps.constructor.Get("prototype").(*goja.Object)
	realm.Define(ps.Global, "Promise", ps.constructor)
	species := ps.Function("get [Symbol.species]", 0, func(call goja.FunctionCall) goja.Value { return call.This })
	realm.Check(ps.constructor.DefineAccessorPropertySymbol(goja.SymSpecies, species, nil, goja.FLAG_TRUE, goja.FLAG_FALSE))

	ps.Method(ps.constructor, "resolve", 1, func(call goja.FunctionCall) goja.Value {
		return ps.promiseResolve(ps.receiver(call, "PromiseResolve"), call.Argument(0))
	})
	ps.Method(ps.constructor, "reject", 1, func(call goja.FunctionCall) goja.Value {
		c := ps.newCapability(call.This, trace.NewPromise)
		c.settle(ps, nil, &realm.Thrown{Value: call.Argument(0)})
		return c.promise()
	})
	if ps.rules.Edition == 0 {
		ps.Method(ps.constructor, "withResolvers", 0, ps.withResolvers)
		ps.Method(ps.constructor, "try", 1, ps.try)
	}
}

func (ps *Promises) receiver(call goja.FunctionCall, method string) *goja.Object {
	object, ok := call.This.(*goja.Object)
	if !ok {
		panic(ps.TypeError("%s called on non-object", method))
	}
	return object
}

// https://tc39.es/ecma262/#sec-promise.withResolvers
func (ps *Promises) withResolvers(call goja.FunctionCall) goja.Value {
	c, result := ps.newCapability(call.This, trace.NewPromise).exposed().foreign, ps.VM.NewObject()
	realm.CreateDataProperty(result, "promise", c.promise)
	realm.CreateDataProperty(result, "resolve", c.resolve)
	realm.CreateDataProperty(result, "reject", c.reject)
	return result
}

// https://tc39.es/ecma262/#sec-promise.try
func (ps *Promises) try(call goja.FunctionCall) goja.Value {
	constructor := ps.receiver(call, "Promise.try")
	var c capability
	if !ps.rules.TryReusesPromise {
		c = ps.newCapability(constructor, trace.NewPromise)
	}
	var result goja.Value
	thrown := ps.Try(func() { result = ps.Call(call.Argument(0), nil, call.Arguments[min(1, len(call.Arguments)):]...) })
	if ps.rules.TryReusesPromise {
		if thrown == nil {
			return ps.promiseResolve(constructor, result)
		}
		c = ps.newCapability(constructor, trace.NewPromise)
	}
	c.settle(ps, result, thrown)
	return c.promise()
}

// https://tc39.es/ecma262/#sec-properties-of-the-promise-prototype-object
func (ps *Promises) installPrototype() {
	ps.Method(ps.prototype, "then", 2, ps.then)
	ps.Method(ps.prototype, "catch", 1, func(call goja.FunctionCall) goja.Value {
		return ps.invokeThen(call.This, goja.Undefined(), call.Argument(0))
	})
	ps.Method(ps.prototype, "finally", 1, ps.finally)
	ps.Tag(ps.prototype, "Promise")
}

func (ps *Promises) then(call goja.FunctionCall) goja.Value {
	p := ps.Of(call.This)
	if p == nil {
		panic(ps.TypeError("Method Promise.prototype.then called on incompatible receiver %s", ps.Preview(call.This)))
	}
	r := &reaction{onFulfilled: realm.Callable(call.Argument(0)), onRejected: realm.Callable(call.Argument(1))}
	r.derived = ps.newCapability(ps.speciesConstructor(p.object), trace.ThenPromise)
	label := "then"
	if r.onFulfilled == nil && r.onRejected != nil {
		label = "catch"
	}
	p.performThen(r, label)
	return r.derived.promise()
}

// invokeThen calls whatever the then property of thenable is now.
func (ps *Promises) invokeThen(thenable goja.Value, handlers ...goja.Value) goja.Value {
	return ps.Call(ps.Get(thenable, "then"), thenable, handlers...)
}

// https://tc39.es/ecma262/#sec-promise.prototype.finally
func (ps *Promises) finally(call goja.FunctionCall) goja.Value {
	promise := ps.receiver(call, "Promise.prototype.finally")
	constructor, onFinally := ps.speciesConstructor(promise), call.Argument(0)
	if !realm.IsCallable(onFinally) {
		return ps.invokeThen(promise, onFinally, onFinally)
	}
	handler := func(rethrows bool) goja.Value {
		return ps.Function("", 1, func(call goja.FunctionCall) goja.Value {
			outcome := call.Argument(0)
			done := ps.promiseResolve(constructor, ps.Call(onFinally, nil))
			return ps.invokeThen(done, ps.Function("", 0, func(goja.FunctionCall) goja.Value {
				if rethrows {
					panic(outcome)
				}
				return outcome
			}))
		})
	}
	return ps.invokeThen(promise, handler(false), handler(true))
}

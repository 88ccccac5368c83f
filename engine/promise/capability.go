package promise

import (
	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// A capability is a promise with the means to settle it. One of the realm's own
// Promise needs no resolving functions, and gets none until a script asks.
//
// https://tc39.es/ecma262/#sec-promisecapability-records
type capability struct {
	own     *Promise
	foreign *foreignCapability
}

type foreignCapability struct{ promise, resolve, reject goja.Value }

// https://tc39.es/ecma262/#sec-newpromisecapability
func (ps *Promises) newCapability(constructor goja.Value, why trace.Reason) capability {
	if constructor == goja.Value(ps.constructor) {
		return capability{own: ps.create(why)}
	}
	c := &foreignCapability{resolve: goja.Undefined(), reject: goja.Undefined()}
	c.promise = ps.Construct(constructor, ps.Function("", 2, func(call goja.FunctionCall) goja.Value {
		if !goja.IsUndefined(c.resolve) || !goja.IsUndefined(c.reject) {
			panic(ps.TypeError("Promise executor has already been invoked with non-undefined arguments"))
		}
		c.resolve, c.reject = call.Argument(0), call.Argument(1)
		return goja.Undefined()
	}))
	if !realm.IsCallable(c.resolve) || !realm.IsCallable(c.reject) {
		panic(ps.TypeError("Promise resolve or reject function is not callable"))
	}
	return capability{foreign: c}
}

func (c capability) promise() goja.Value {
	if c.own != nil {
		return c.own.Object()
	}
	return c.foreign.promise
}

// exposed returns the same capability, with functions that a script may be given.
func (c capability) exposed() capability {
	if c.own == nil {
		return c
	}
	resolve, reject := (&resolvers{promise: c.own}).functions()
	return capability{foreign: &foreignCapability{c.own.Object(), resolve, reject}}
}

// settle rejects with thrown or, if that is nil, resolves with value.
func (c capability) settle(ps *Promises, value goja.Value, thrown *realm.Thrown) {
	switch {
	case c.own != nil && thrown != nil:
		c.own.rejectWith(thrown)
	case c.own != nil:
		c.own.Resolve(value)
	case thrown != nil:
		ps.Call(c.foreign.reject, nil, thrown.Value)
	default:
		ps.Call(c.foreign.resolve, nil, value)
	}
}

// Resolved returns value if it is a plain promise, or else a promise resolved with it.
func (ps *Promises) Resolved(value goja.Value) *Promise {
	return ps.Of(ps.promiseResolve(ps.constructor, value))
}

// https://tc39.es/ecma262/#sec-promise-resolve
func (ps *Promises) promiseResolve(constructor, value goja.Value) goja.Value {
	if p := ps.Of(value); p != nil && realm.OrUndefined(p.object.Get("constructor")).SameAs(constructor) {
		return value
	}
	c := ps.newCapability(constructor, trace.NewPromise)
	c.settle(ps, value, nil)
	return c.promise()
}

// https://tc39.es/ecma262/#sec-speciesconstructor
func (ps *Promises) speciesConstructor(object *goja.Object) goja.Value {
	constructor := realm.OrUndefined(object.Get("constructor"))
	if goja.IsUndefined(constructor) {
		return ps.constructor
	}
	owner, ok := constructor.(*goja.Object)
	if !ok {
		panic(ps.TypeError("The .constructor property is not an object"))
	}
	species := owner.GetSymbol(goja.SymSpecies)
	if realm.IsNullish(species) || species == goja.Value(ps.constructor) {
		return ps.constructor
	}
	if _, ok := goja.AssertConstructor(species); !ok {
		panic(ps.TypeError("object.constructor[Symbol.species] is not a constructor"))
	}
	return species
}

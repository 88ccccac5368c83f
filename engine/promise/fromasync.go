package promise

import (
	"strconv"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// A collection is one call of Array.fromAsync.
//
// https://tc39.es/ecma262/#sec-array.fromasync
type collection struct {
	*Promises
	result       *Promise
	array        *goja.Object
	count        int64
	mapper, this goja.Value
	iterator     *iterator // nil for an array-like object
	arrayLike    *goja.Object
	length       int64
}

func (ps *Promises) installFromAsync() {
	if ps.rules.Edition != 0 {
		return
	}
	array := ps.Global.Get("Array").(*goja.Object)
	ps.Method(array, "fromAsync", 1, func(call goja.FunctionCall) goja.Value {
		c := &collection{Promises: ps, result: ps.create(trace.AsyncPromise), mapper: call.Argument(1), this: call.Argument(2)}
		constructor := call.This
		if _, ok := goja.AssertConstructor(constructor); !ok {
			constructor = array
		}
		c.attempt(func() { c.start(constructor, call.Argument(0)) })
		return c.result.Object()
	})
}

func (c *collection) attempt(steps func()) {
	if thrown := c.Try(steps); thrown != nil {
		c.result.rejectWith(thrown)
	}
}

func (c *collection) start(constructor, items goja.Value) {
	if !goja.IsUndefined(c.mapper) && !realm.IsCallable(c.mapper) {
		panic(c.TypeError("%s is not a function", c.Preview(c.mapper)))
	}
	method, fromSync := c.symbolMethod(items, goja.SymAsyncIterator), false
	if method == nil {
		method, fromSync = c.symbolMethod(items, goja.SymIterator), true
	}
	if method != nil {
		c.array = c.Construct(constructor)
		c.iterator = c.iteratorFrom(items, method)
		c.iterator.fromSync = fromSync
	} else {
		c.arrayLike = items.ToObject(c.VM)
		c.length = min(max(c.Get(c.arrayLike, "length").ToInteger(), 0), 1<<53-1)
		c.array = c.Construct(constructor, c.VM.ToValue(c.length))
	}
	c.next()
}

// after goes on with the awaited value, or ends the collection with its rejection.
func (c *collection) after(value goja.Value, fail func(goja.Value), then func(goja.Value)) {
	c.Await(value, func(value goja.Value, rejected bool) {
		if rejected {
			fail(value)
		} else {
			c.attempt(func() { then(value) })
		}
	})
}

func (c *collection) next() {
	switch {
	case c.iterator != nil:
		c.after(c.iterator.send(normal), c.result.Reject, func(result goja.Value) {
			if value, ok := c.stepValue(result); ok {
				c.add(value)
			} else {
				c.finish()
			}
		})
	case c.count < c.length:
		c.after(realm.OrUndefined(c.arrayLike.GetIdx(c.count)), c.result.Reject, c.add)
	default:
		c.finish()
	}
}

func (c *collection) add(value goja.Value) {
	if goja.IsUndefined(c.mapper) {
		c.store(value)
	} else if thrown := c.Try(func() { value = c.Call(c.mapper, c.this, value, c.VM.ToValue(c.count)) }); thrown != nil {
		c.abort(thrown.Value)
	} else {
		c.after(value, c.abort, c.store)
	}
}

func (c *collection) store(value goja.Value) {
	if thrown := c.Try(func() { realm.CreateDataProperty(c.array, strconv.FormatInt(c.count, 10), value) }); thrown != nil {
		c.abort(thrown.Value)
		return
	}
	c.count++
	c.next()
}

// abort closes the iterator, if there is one, before it rejects.
func (c *collection) abort(reason goja.Value) {
	if c.iterator == nil {
		c.result.Reject(reason)
		return
	}
	await := func(value goja.Value, then continuation) { c.Await(value, then) }
	c.iterator.closeAsync(await, func(goja.Value) { c.result.Reject(reason) })
}

func (c *collection) finish() {
	realm.Check(c.array.Set("length", c.count))
	c.result.Resolve(c.array)
}

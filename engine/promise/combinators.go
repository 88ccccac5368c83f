package promise

import (
	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// A combination is one call of Promise.all, allSettled, any or race.
//
// https://tc39.es/ecma262/#sec-performpromiseall
type combination struct {
	*Promises
	*foreignCapability
	results   []goja.Value
	remaining int
	complete  func(results *goja.Object) goja.Value
}

// A combinator says what is particular to one of them.
type combinator struct {
	name    string
	edition int

	// handlers returns the arguments for then on the next input.
	handlers func(c *combination) (onFulfilled, onRejected goja.Value)

	// complete is called when every input has a result.
	complete func(c *combination, results *goja.Object) goja.Value
}

func resolveWithAll(c *combination, results *goja.Object) goja.Value {
	return c.Call(c.resolve, nil, results)
}

var combinators = []combinator{{
	name:     "all",
	handlers: func(c *combination) (_, _ goja.Value) { return c.element(c.newSlot(), nil), c.reject },
	complete: resolveWithAll,
}, {
	name:    "allSettled",
	edition: 2020,
	handlers: func(c *combination) (_, _ goja.Value) {
		slot := c.newSlot()
		return c.element(slot, c.outcome("fulfilled", "value")), c.element(slot, c.outcome("rejected", "reason"))
	},
	complete: resolveWithAll,
}, {
	name:     "any",
	edition:  2021,
	handlers: func(c *combination) (_, _ goja.Value) { return c.resolve, c.element(c.newSlot(), nil) },
	complete: func(c *combination, errors *goja.Object) goja.Value {
		// The errors do not go to the constructor, which would iterate them where a script could see.
		err := c.Construct(c.Intrinsic("AggregateError"), c.emptyIterable(), c.VM.ToValue("All promises were rejected"))
		realm.Define(err, "errors", errors)
		return c.Call(c.reject, nil, err)
	},
}, {
	name:     "race",
	handlers: func(c *combination) (_, _ goja.Value) { return c.resolve, c.reject },
	complete: func(*combination, *goja.Object) goja.Value { return goja.Undefined() },
}}

func (ps *Promises) installCombinators() {
	for _, kind := range combinators {
		if ps.rules.Edition == 0 || ps.rules.Edition >= kind.edition {
			ps.Method(ps.constructor, kind.name, 1, func(call goja.FunctionCall) goja.Value { return ps.combine(kind, call) })
		}
	}
}

func (ps *Promises) combine(kind combinator, call goja.FunctionCall) goja.Value {
	result := ps.newCapability(call.This, trace.CombinedPromise).exposed()
	c := &combination{Promises: ps, foreignCapability: result.foreign, remaining: 1}
	c.complete = func(results *goja.Object) goja.Value { return kind.complete(c, results) }
	thrown := ps.Try(func() {
		resolve := ps.Get(call.This, "resolve")
		if !realm.IsCallable(resolve) {
			panic(ps.TypeError("Promise resolve or reject function is not callable"))
		}
		inputs := ps.getIterator(call.Argument(0))
		for input, ok := inputs.step(); ok; input, ok = inputs.step() {
			if thrown := ps.Try(func() {
				next := ps.Call(resolve, call.This, input)
				onFulfilled, onRejected := kind.handlers(c)
				ps.invokeThen(next, onFulfilled, onRejected)
			}); thrown != nil {
				ps.Try(inputs.close)
				panic(thrown.Value)
			}
		}
		c.countDown()
	})
	if thrown != nil {
		result.settle(ps, nil, thrown)
	}
	return c.promise
}

// newSlot makes room for the result of one more input.
func (c *combination) newSlot() int {
	c.results = append(c.results, nil)
	c.remaining++
	return len(c.results) - 1
}

// element makes the function that fills a slot, once. If wrap is not nil, it turns
// the input's outcome into the result.
func (c *combination) element(slot int, wrap func(goja.Value) goja.Value) goja.Value {
	return c.Function("", 1, func(call goja.FunctionCall) goja.Value {
		if c.results[slot] != nil {
			return goja.Undefined()
		}
		if c.results[slot] = call.Argument(0); wrap != nil {
			c.results[slot] = wrap(call.Argument(0))
		}
		return c.countDown()
	})
}

func (c *combination) countDown() goja.Value {
	if c.remaining--; c.remaining > 0 {
		return goja.Undefined()
	}
	return c.complete(c.Array(c.results))
}

func (c *combination) outcome(status, key string) func(goja.Value) goja.Value {
	return func(value goja.Value) goja.Value {
		result := c.VM.NewObject()
		realm.CreateDataProperty(result, "status", c.VM.ToValue(status))
		realm.CreateDataProperty(result, key, value)
		return result
	}
}

func (ps *Promises) emptyIterable() goja.Value {
	iterable := ps.VM.CreateObject(nil)
	ps.SymbolMethod(iterable, goja.SymIterator, 0, func(call goja.FunctionCall) goja.Value { return call.This })
	ps.Method(iterable, "next", 0, func(goja.FunctionCall) goja.Value { return ps.IteratorResult(goja.Undefined(), true) })
	return iterable
}

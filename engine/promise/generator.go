package promise

import (
	"github.com/dop251/goja"

	"twinloop/engine/loop"
	"twinloop/engine/realm"
	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// generatorOf returns the state of an async generator object, or nil if value is none.
func (ps *Promises) generatorOf(value goja.Value) *generator {
	if g, ok := realm.Slot[*generator](ps.Realm, value); ok {
		return g
	}
	object, ok := value.(*goja.Object)
	if !ok {
		return nil
	}
	for prototype := object.Prototype(); prototype != nil; prototype = prototype.Prototype() {
		if prototype == ps.generators.sync {
			return nil
		}
	}
	// A lowered body pauses before it does anything, so a first step is a safe test.
	ps.Try(func() { ps.generators.resume[normal](goja.FunctionCall{This: object}) })
	first, ok := ps.TakePause()
	if !ok {
		return nil
	}
	g := &generator{}
	g.coroutine = coroutine{Promises: ps, body: object, owner: g, site: first.Site}
	ps.SetSlot(object, g)
	return g
}

// A generator is the internal slots of an async generator.
//
// https://tc39.es/ecma262/#sec-asyncgenerator-objects
type generator struct {
	coroutine
	state    generatorState
	requests loop.FIFO[request]
	onResume func(completion, goja.Value) // the rest of the yield that it is paused at
}

type generatorState uint8

const (
	suspendedStart generatorState = iota
	suspendedYield
	executing // or draining its queue
	completed
)

type request struct {
	kind   completion
	value  goja.Value
	answer *Promise
}

func (g *generator) enqueue(r request) {
	g.requests.Push(r)
	switch state := g.state; {
	case state == executing:
	case state == suspendedYield:
		g.state = executing
		g.resumeFromYield()
	case state == suspendedStart && r.kind == normal:
		g.state = executing
		if g.attempt(func() { g.frame, g.onStack = g.Enter(g.site, trace.Called), true }) {
			g.resume(normal, r.value)
		}
	default:
		g.drainQueue()
	}
}

// https://tc39.es/ecma262/#sec-asyncgeneratorcompletestep
func (g *generator) completeStep(value goja.Value, thrown *realm.Thrown, done bool) {
	if answer := g.requests.Pop().answer; thrown != nil {
		answer.rejectWith(thrown)
	} else {
		answer.Resolve(g.IteratorResult(value, done))
	}
}

// https://tc39.es/ecma262/#sec-asyncgeneratordrainqueue
func (g *generator) drainQueue() {
	g.state = executing
	for g.requests.Len() > 0 {
		switch next := g.requests.Items()[0]; next.kind {
		case normal:
			g.completeStep(goja.Undefined(), nil, true)
		case throwing:
			g.completeStep(nil, &realm.Thrown{Value: next.value}, true)
		case returning:
			// https://tc39.es/ecma262/#sec-asyncgeneratorawaitreturn
			g.Await(next.value, func(value goja.Value, rejected bool) {
				if rejected {
					g.finish(nil, &realm.Thrown{Value: value})
				} else {
					g.finish(value, nil)
				}
			})
			return
		}
	}
	g.state = completed
}

func (g *generator) finish(result goja.Value, thrown *realm.Thrown) {
	g.completeStep(result, thrown, true)
	g.leave()
	g.drainQueue()
}

func (g *generator) pause(pause realm.Pause) {
	switch pause.Op {
	case rewrite.OpFallOff:
		if g.rules.Edition == 0 {
			g.resume(normal, goja.Undefined())
		} else {
			g.wait(goja.Undefined(), g.afterAwait()) // as if it ended in `return undefined`
		}
	case rewrite.OpYield:
		g.waitThen(pause.Operand, func(value goja.Value) { g.yield(value, g.resume) })
	case rewrite.OpDelegate:
		var inner *iterator
		if g.attempt(func() { inner = g.getAsyncIterator(pause.Operand) }) {
			g.delegate(inner, normal, goja.Undefined())
		}
	}
}

// https://tc39.es/ecma262/#sec-asyncgeneratoryield
func (g *generator) yield(value goja.Value, then func(completion, goja.Value)) {
	g.onResume = then
	g.completeStep(value, nil, false)
	if g.requests.Len() > 0 {
		g.resumeFromYield()
	} else {
		g.state = suspendedYield
	}
}

// https://tc39.es/ecma262/#sec-asyncgeneratorunwrapyieldresumption
func (g *generator) resumeFromYield() {
	next, then := g.requests.Items()[0], g.onResume
	if next.kind != returning {
		then(next.kind, next.value)
		return
	}
	g.wait(next.value, func(value goja.Value, rejected bool) {
		if rejected {
			then(throwing, value)
		} else {
			then(returning, value)
		}
	})
}

// delegate is one turn of yield*, which passes a completion on to inner.
//
// https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
func (g *generator) delegate(inner *iterator, kind completion, received goja.Value) {
	var pending goja.Value
	switch {
	case !g.attempt(func() { pending = inner.send(kind, received) }):
	case pending != nil:
		g.waitThen(pending, func(result goja.Value) { g.afterDelegation(inner, kind, result) })
	case kind == returning && g.rules.Edition != 0:
		g.resume(returning, received)
	case kind == returning:
		g.waitThen(received, func(value goja.Value) { g.resume(returning, value) })
	default:
		inner.closeAsync(g.wait, func(err goja.Value) {
			if err == nil {
				err = g.TypeError("The iterator does not provide a 'throw' method")
			}
			g.resume(throwing, err)
		})
	}
}

func (g *generator) afterDelegation(inner *iterator, kind completion, result goja.Value) {
	var done bool
	var value goja.Value
	again := func(kind completion, received goja.Value) { g.delegate(inner, kind, received) }
	switch {
	case !g.attempt(func() { done, value = g.isDone(result), g.Get(result, "value") }):
	case done && kind == returning:
		g.resume(returning, value)
	case done:
		g.resume(normal, value)
	case g.rules.Edition != 0:
		g.waitThen(value, func(value goja.Value) { g.yield(value, again) })
	default:
		g.yield(value, again)
	}
}

package promise

import (
	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/rewrite"
)

// A completion is how an algorithm, or a paused body, is to go on.
//
// https://tc39.es/ecma262/#sec-completion-record-specification-type
type completion uint8

const (
	normal completion = iota
	throwing
	returning
)

// method names the method of an iterator that takes such a completion.
func (c completion) method() string { return [...]string{"next", "throw", "return"}[c] }

func afterAwait(rejected bool) completion {
	if rejected {
		return throwing
	}
	return normal
}

// A coroutine drives the generator that the body of an async function or of an
// async generator has been lowered to, and does for it what await and for await do.
type coroutine struct {
	*Promises
	body  goja.Value
	owner owner

	frame   int32 // 0 until the body has begun
	site    int32 // where it pauses
	onStack bool
	resumed bool // after a pause, and so by a job of its own if it is a function

	// What to resume the body with, when it can go on without waiting.
	hasNext, running bool
	nextKind         completion
	nextValue        [1]goja.Value // the arguments of the call

	awaiting *reaction
	goOn     continuation // made once, as most pauses are plain awaits
}

// An owner is the async function or generator whose body a coroutine runs.
type owner interface {
	// pause handles the pauses that only a generator makes.
	pause(realm.Pause)

	// finish is called when the body has returned result, or has thrown.
	finish(result goja.Value, thrown *realm.Thrown)
}

// afterAwait returns the continuation of a plain await.
func (c *coroutine) afterAwait() continuation {
	if c.goOn == nil {
		c.goOn = func(value goja.Value, rejected bool) { c.resume(afterAwait(rejected), value) }
	}
	return c.goOn
}

// resume runs the body until it has to wait, or ends. A call from within one of the
// body's own pauses only says how to go on, so that a long loop needs no deep stack.
func (c *coroutine) resume(kind completion, value goja.Value) {
	c.nextKind, c.nextValue[0], c.hasNext = kind, value, true
	if c.running {
		return
	}
	c.running = true
	for c.hasNext {
		c.hasNext = false
		c.step()
	}
	c.running = false
}

func (c *coroutine) enter() {
	if c.frame != 0 && !c.onStack {
		c.Agent.Resume(c.frame, c.site)
		c.onStack, c.resumed = true, true
	}
}

func (c *coroutine) step() {
	c.enter()
	var result goja.Value
	outer := c.current
	c.current = c
	thrown := c.Try(func() {
		result = c.generators.resume[c.nextKind](goja.FunctionCall{This: c.body, Arguments: c.nextValue[:]})
	})
	c.current = outer
	pause, paused := c.TakePause()
	if !paused {
		if thrown == nil {
			result = c.Get(result, "value")
		}
		c.owner.finish(result, thrown)
		return
	}
	c.handle(pause)
}

func (c *coroutine) handle(pause realm.Pause) {
	if pause.Op == rewrite.OpWaiting {
		return
	}
	c.site = pause.Site
	c.Agent.At(c.site)
	switch pause.Op {
	case rewrite.OpAwait:
		c.wait(pause.Operand, c.afterAwait())
	case rewrite.OpNext:
		c.nextOf(pause.Operand)
	case rewrite.OpClose, rewrite.OpCloseQuiet:
		c.leaveLoop(pause.Operand, pause.Op == rewrite.OpCloseQuiet)
	default:
		c.owner.pause(pause)
	}
}

// wait is Await. The frame leaves the stack.
func (c *coroutine) wait(value goja.Value, then continuation) {
	var thrown *realm.Thrown
	if c.awaiting, thrown = c.await(value, then); thrown != nil {
		then(thrown.Value, true)
	} else {
		c.suspend(c.awaiting.source.ID)
	}
}

func (c *coroutine) suspend(awaited int32) {
	if c.onStack {
		c.onStack = false
		c.Agent.Suspend(c.site, awaited)
	}
}

func (c *coroutine) leave() {
	if c.onStack {
		c.onStack = false
		c.Agent.Return()
	}
}

// attempt runs steps of an algorithm, and has the body throw what they throw.
func (c *coroutine) attempt(steps func()) bool {
	thrown := c.Try(steps)
	if thrown != nil {
		c.resume(throwing, thrown.Value)
	}
	return thrown == nil
}

// waitThen awaits value for an algorithm that a rejection ends.
func (c *coroutine) waitThen(value goja.Value, then func(goja.Value)) {
	c.wait(value, func(value goja.Value, rejected bool) {
		if rejected {
			c.resume(throwing, value)
		} else {
			then(value)
		}
	})
}

// forAwait makes the iterator of a for-await loop.
func (ps *Promises) forAwait(call goja.FunctionCall) goja.Value {
	return realm.NewToken(ps.getAsyncIterator(call.Argument(0)))
}

// nextOf resumes a for-await loop with its next value or, at the end, its token.
func (c *coroutine) nextOf(token goja.Value) {
	it := token.(*realm.Token[*iterator]).Content
	it.open = false
	var pending goja.Value
	if !c.attempt(func() { pending = it.send(normal) }) {
		return
	}
	c.waitThen(pending, func(result goja.Value) {
		var value goja.Value
		if !c.attempt(func() { value, it.open = c.stepValue(result) }) {
			return
		}
		if !it.open {
			value = token
		}
		c.resume(normal, value)
	})
}

func (c *coroutine) leaveLoop(token goja.Value, quietly bool) {
	it := token.(*realm.Token[*iterator]).Content
	proceed := func(err goja.Value) {
		if err == nil || quietly {
			c.resume(normal, goja.Undefined())
		} else {
			c.resume(throwing, err)
		}
	}
	if !it.open {
		proceed(nil)
		return
	}
	it.open = false
	it.closeAsync(c.wait, proceed)
}

// closeAsync is AsyncIteratorClose. It gives then the error of closing, or nil.
//
// https://tc39.es/ecma262/#sec-asynciteratorclose
func (it *iterator) closeAsync(await func(goja.Value, continuation), then func(err goja.Value)) {
	var pending goja.Value
	if thrown := it.Try(func() { pending = it.send(returning) }); thrown != nil {
		then(thrown.Value)
		return
	}
	if pending == nil {
		then(nil)
		return
	}
	await(pending, func(result goja.Value, rejected bool) {
		if rejected {
			then(result)
		} else if thrown := it.Try(func() { it.resultObject(result) }); thrown != nil {
			then(thrown.Value)
		} else {
			then(nil)
		}
	})
}

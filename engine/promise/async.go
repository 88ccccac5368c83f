package promise

import (
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// installAsync prepares for code that has async functions or generators.
func (ps *Promises) installAsync() {
	ps.installAsyncGenerators()
	ps.Hook(rewrite.HookAsync, func(call goja.FunctionCall) goja.Value { return ps.startAsync(call, true) })
	ps.Hook(rewrite.HookAsyncAtOnce, func(call goja.FunctionCall) goja.Value { return ps.startAsync(call, false) })
	ps.Hook(rewrite.HookAdopt, func(call goja.FunctionCall) goja.Value { return &adoption{goja.Undefined(), ps.Of(call.Argument(0))} })
	ps.AwaitInPlace = ps.awaitInPlace
	ps.Hook(rewrite.HookForAwait, ps.forAwait)
}

// An asyncCall is one call of an async function.
type asyncCall struct {
	coroutine
	promise *Promise
}

// https://tc39.es/ecma262/#sec-async-functions-abstract-operations-async-function-start
func (ps *Promises) startAsync(call goja.FunctionCall, awaits bool) goja.Value {
	site, function, this := int32(call.Argument(0).ToInteger()), call.Argument(1), call.Argument(2)
	args := call.Arguments[4:]
	if more, ok := call.Argument(3).(*goja.Object); ok {
		args = slices.Concat(args, realm.List(more))
	}
	f := &asyncCall{}
	f.coroutine = coroutine{Promises: ps, owner: f}
	// A full stack rejects the promise as well.
	thrown := ps.Try(func() {
		f.frame, f.onStack = ps.Enter(site, trace.Called), true
		f.promise = ps.create(trace.AsyncPromise)
		f.body = ps.Call(function, this, args...) // a generator only binds the parameters
	})
	if f.promise == nil {
		f.promise = ps.create(trace.AsyncPromise)
	}
	if thrown != nil || !awaits {
		f.finish(f.body, thrown)
	} else {
		f.resume(normal, goja.Undefined())
	}
	return f.promise.Object()
}

// awaitInPlace lets an async function run on into the job that continues it, if that
// job comes next. The steps are the same as if it had yielded.
func (ps *Promises) awaitInPlace(pause realm.Pause) (goja.Value, realm.Pause) {
	c, agent := ps.current, ps.Agent
	if _, isFunction := c.owner.(*asyncCall); !isFunction || !c.resumed || agent.HasMicrotasks() {
		return nil, pause
	}
	c.handle(pause)
	next, ok := agent.OnlyMicrotask().(*reaction)
	if !ok || next != c.awaiting || next.source.State != Fulfilled {
		pause.Op = rewrite.OpWaiting
		return nil, pause
	}
	agent.MoveToNextMicrotask()
	agent.Context = next.context
	c.enter()
	return next.source.Result, pause
}

func (f *asyncCall) pause(realm.Pause) { panic("promise: an async function yields") }

func (f *asyncCall) finish(result goja.Value, thrown *realm.Thrown) {
	capability{own: f.promise}.settle(f.Promises, result, thrown)
	f.leave()
}

// An adoption is what a shell returns if goja runs it as an async function. The caller gets
// the promise that goja made for the shell, so that object has to become the model's.
// goja shows it nowhere but in the standard's first step of resolving it, which asks
// whether the resolution is the promise itself.
type adoption struct {
	goja.Value
	promise *Promise
}

func (a *adoption) SameAs(shellPromise goja.Value) bool {
	object := shellPromise.(*goja.Object)
	realm.Check(object.SetPrototype(a.promise.promises.prototype))
	a.promise.adopt(object)
	return false
}

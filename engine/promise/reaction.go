package promise

import (
	"github.com/dop251/goja"

	"twinloop/engine/loop"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// A reaction is the standard's pair of PromiseReaction records, and the job that
// one of them becomes.
//
// https://tc39.es/ecma262/#sec-promisereaction-records
type reaction struct {
	job     loop.Job
	source  *Promise
	next    *reaction
	context any

	argument [1]goja.Value // of the handler, which saves an allocation

	onFulfilled, onRejected realm.Native // nil passes the outcome on
	derived                 capability   // gets the handler's result
	resume                  continuation // for await, in place of the three above
}

// A continuation is the rest of an algorithm that awaits. It must not throw.
type continuation func(value goja.Value, rejected bool)

// https://tc39.es/ecma262/#sec-performpromisethen
func (p *Promise) performThen(r *reaction, label string) {
	ps, agent := p.promises, p.promises.Agent
	r.job, r.source, r.context = agent.NewJob(trace.Microtasks, label), p, agent.Context
	if p.State == Pending {
		agent.Record(trace.Step{Kind: trace.React, Reason: trace.StillPending, ID: p.ID, Ref: r.job.ID, Text: agent.Run.Trace.AddLabel(label)})
		if p.latest == nil {
			p.reactions = r
		} else {
			p.latest.next = r
		}
		p.latest = r
	} else {
		if p.State == Rejected && !p.Handled {
			ps.host.TrackRejection(p, true)
		}
		if agent.FragileContext && !r.skippable() {
			r.context = nil
		}
		r.enqueue()
	}
	p.Handled = true
}

// skippable reports whether r is an await that SpiderMonkey does without a job, as
// nothing else could run first. It shows only in that a fragile context survives.
func (r *reaction) skippable() bool {
	ps := r.source.promises
	return r.resume != nil && r.source.State == Fulfilled && ps.resuming && ps.Agent.Depth() == 1 && !ps.Agent.HasMicrotasks()
}

func (r *reaction) handler() realm.Native {
	if r.source.State == Rejected {
		return r.onRejected
	}
	return r.onFulfilled
}

func (r *reaction) enqueue() {
	why := trace.Reaction
	if r.resume != nil {
		why = trace.AwaitReaction
	} else if r.handler() == nil {
		why = trace.PassThrough
	}
	r.source.promises.Agent.EnqueueMicrotask(r, why)
}

func (r *reaction) Job() *loop.Job { return &r.job }

// https://tc39.es/ecma262/#sec-newpromisereactionjob
func (r *reaction) Run() {
	p, ps := r.source, r.source.promises
	ps.Agent.Context = r.context
	defer ps.Agent.DropFragileContext()
	if r.resume != nil {
		ps.resuming = true
		r.resume(p.Result, p.State == Rejected)
		ps.resuming = false
		return
	}
	result, thrown := p.Result, (*realm.Thrown)(nil)
	if handler := r.handler(); handler != nil {
		r.argument[0] = result
		thrown = ps.Try(func() {
			result = realm.OrUndefined(handler(goja.FunctionCall{This: goja.Undefined(), Arguments: r.argument[:]}))
		})
	} else if p.State == Rejected {
		thrown = &realm.Thrown{Value: p.Result, Position: p.rejectedAt}
	}
	if r.derived.own != nil {
		r.derived.settle(ps, result, thrown)
	} else if failure := ps.Try(func() { r.derived.settle(ps, result, thrown) }); failure != nil {
		// The resolving functions of a subclass threw, and no script is there to catch it.
		ps.Agent.Report(trace.Uncaught, trace.Problem{Message: "Uncaught " + ps.Preview(failure.Value), Position: failure.Position})
	}
}

// Then is then for handlers written in Go, which may be nil and may throw.
func (p *Promise) Then(onFulfilled, onRejected func(goja.Value) goja.Value) *Promise {
	native := func(handler func(goja.Value) goja.Value) realm.Native {
		if handler == nil {
			return nil
		}
		return func(call goja.FunctionCall) goja.Value { return handler(call.Argument(0)) }
	}
	derived := p.promises.create(trace.ThenPromise)
	p.performThen(&reaction{onFulfilled: native(onFulfilled), onRejected: native(onRejected), derived: capability{own: derived}}, "then")
	return derived
}

// Await calls then, in a later microtask, with the outcome of awaiting value.
//
// https://tc39.es/ecma262/#await
func (ps *Promises) Await(value goja.Value, then func(value goja.Value, rejected bool)) {
	if _, thrown := ps.await(value, then); thrown != nil {
		then(thrown.Value, true)
	}
}

// await returns the reaction that will resume, or what finding its promise threw.
func (ps *Promises) await(value goja.Value, resume continuation) (*reaction, *realm.Thrown) {
	p, thrown := ps.awaited(value)
	if thrown != nil {
		return nil, thrown
	}
	r := &reaction{resume: resume}
	p.performThen(r, "await")
	return r, nil
}

func (ps *Promises) awaited(value goja.Value) (p *Promise, thrown *realm.Thrown) {
	if p = ps.Of(value); p != nil && !ps.rules.OldAwait {
		reusable := false
		if thrown = ps.Try(func() { reusable = p.object.Get("constructor") == goja.Value(ps.constructor) }); reusable || thrown != nil {
			return p, thrown
		}
	}
	why := trace.AwaitPromise
	if p != nil && ps.rules.OldAwait {
		why = trace.OldAwaitPromise
	}
	p = ps.create(why)
	p.Resolve(value)
	return p, nil
}

// Package promise is Promise, async functions, async generators and for await,
// written from ECMA-262 on the model's own microtask queue. goja has promises, but
// its queue is private and drains by itself, and it hides the jobs that run no
// handler: exactly the ticks that people miscount.
package promise

import (
	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// Rules are where engines differ.
type Rules struct {
	// OldAwait wraps each operand of await in a new promise, as before V8 7.3, so
	// that awaiting a promise takes three ticks.
	OldAwait bool

	// TryReusesPromise has Promise.try return its callback's promise as it is.
	TryReusesPromise bool

	// Edition is 2018 for an engine of that time, which lacks the later methods and
	// has V8 6.8's async generators. It is 0 for today's.
	Edition int
}

// Host is what promises ask of the host.
type Host struct {
	// TrackRejection is told when a promise without a handler is rejected, and again,
	// with handled set, if it gets one later.
	//
	// https://tc39.es/ecma262/#sec-host-promise-rejection-tracker
	TrackRejection func(p *Promise, handled bool)
}

// Promises are the promise machinery of one realm.
type Promises struct {
	*realm.Realm
	rules       Rules
	host        Host
	constructor *goja.Object
	prototype   *goja.Object
	generators  generatorIntrinsics
	current     *coroutine // whose body is running
	resuming    bool       // the running job continues an await
}

// A State is the state of a promise.
type State uint8

// A promise leaves Pending at most once.
const (
	Pending State = iota
	Fulfilled
	Rejected
)

// A Promise is the internal slots of a promise.
type Promise struct {
	ID      int32
	State   State
	Handled bool
	Result  goja.Value

	resolved   bool // its own resolving functions are used up
	promises   *Promises
	object     *goja.Object // made when a script can first see it
	reactions  *reaction    // in the order of their arrival
	latest     *reaction
	rejectedAt trace.Position
}

// Install gives the realm its promises.
func Install(r *realm.Realm, rules Rules, host Host) *Promises {
	ps := &Promises{Realm: r, rules: rules, host: host}
	ps.installConstructor()
	ps.installPrototype()
	ps.installCombinators()
	ps.installFromAsync()
	r.OnSuspends = ps.installAsync
	return ps
}

// New makes a pending promise.
func (ps *Promises) New() *Promise { return ps.create(trace.NewPromise) }

func (ps *Promises) create(why trace.Reason) *Promise {
	p := &Promise{ID: ps.Agent.Run.NewID(), promises: ps}
	ps.Agent.Record(trace.Step{Kind: trace.Promise, Reason: why, ID: p.ID})
	return p
}

// Of returns the promise that v is, or nil.
func (ps *Promises) Of(v goja.Value) *Promise {
	p, _ := realm.Slot[*Promise](ps.Realm, v)
	return p
}

// Object returns the promise as scripts see it.
func (p *Promise) Object() *goja.Object {
	if p.object == nil {
		p.object = p.promises.Wrap(p.promises.prototype, p)
	}
	return p.object
}

func (p *Promise) adopt(object *goja.Object) {
	p.object = object
	p.promises.SetSlot(object, p)
}

// Resolve is the promise's resolve function. Only the first call of it or of Reject counts.
func (p *Promise) Resolve(resolution goja.Value) {
	if !p.resolved {
		p.resolved = true
		p.resolve(resolution)
	}
}

// Reject is the promise's reject function.
func (p *Promise) Reject(reason goja.Value) { p.rejectWith(&realm.Thrown{Value: reason}) }

func (p *Promise) rejectWith(thrown *realm.Thrown) {
	if !p.resolved {
		p.resolved = true
		p.reject(thrown)
	}
}

// Thrown returns the reason of a rejected promise, and where it comes from.
func (p *Promise) Thrown() *realm.Thrown {
	if origin, ok := p.promises.Origin(p.Result); ok {
		return &realm.Thrown{Value: p.Result, Position: origin}
	}
	return &realm.Thrown{Value: p.Result, Position: p.rejectedAt}
}

// https://tc39.es/ecma262/#sec-promise-resolve-functions
func (p *Promise) resolve(resolution goja.Value) {
	ps := p.promises
	object, isObject := resolution.(*goja.Object)
	if !isObject {
		p.settle(Fulfilled, resolution)
		return
	}
	if object == p.object {
		p.reject(&realm.Thrown{Value: ps.TypeError("Chaining cycle detected for promise #<Promise>")})
		return
	}
	var then goja.Value
	if thrown := ps.Try(func() { then = object.Get("then") }); thrown != nil {
		p.reject(thrown)
		return
	}
	if !realm.IsCallable(then) {
		p.settle(Fulfilled, resolution)
		return
	}
	step := trace.Step{Kind: trace.Adopt, Reason: trace.FollowsAnother, ID: p.ID}
	if followed := ps.Of(object); followed != nil {
		step.Ref = followed.ID
	}
	ps.Agent.Record(step)
	// https://tc39.es/ecma262/#sec-newpromiseresolvethenablejob
	ps.Agent.QueueMicrotask("thenable job", trace.ThenableJob, func() {
		ps.Agent.DropFragileContext()
		resolvers := &resolvers{promise: p}
		resolve, reject := resolvers.functions()
		if thrown := ps.Try(func() { ps.Call(then, object, resolve, reject) }); thrown != nil {
			resolvers.reject(thrown)
		}
	})
}

// https://tc39.es/ecma262/#sec-rejectpromise
func (p *Promise) reject(thrown *realm.Thrown) {
	if p.rejectedAt = thrown.Position; thrown.Line == 0 {
		p.rejectedAt = p.promises.Agent.Position()
	}
	p.settle(Rejected, thrown.Value)
}

func (p *Promise) settle(state State, result goja.Value) {
	ps, agent := p.promises, p.promises.Agent
	p.State, p.Result = state, result
	step := trace.Step{Kind: trace.Fulfill, Reason: trace.Settled, ID: p.ID}
	if state == Rejected {
		step.Kind = trace.Reject
	}
	if agent.Run.Previewing() {
		step.Text = agent.Run.Trace.AddText(ps.Preview(result))
	}
	settled := agent.Record(step)
	if state == Rejected && !p.Handled {
		ps.host.TrackRejection(p, false)
	}
	// https://tc39.es/ecma262/#sec-triggerpromisereactions
	for r := p.reactions; r != nil; r, r.next = r.next, nil {
		r.job.Cause = settled
		r.enqueue()
	}
	p.reactions, p.latest = nil, nil
}

// resolvers are a pair of resolving functions, which share one use.
//
// https://tc39.es/ecma262/#sec-createresolvingfunctions
type resolvers struct {
	promise *Promise
	used    bool
}

func (r *resolvers) reject(thrown *realm.Thrown) {
	if !r.used {
		r.used = true
		r.promise.reject(thrown)
	}
}

func (r *resolvers) functions() (resolve, reject *goja.Object) {
	ps := r.promise.promises
	resolve = ps.Function("", 1, func(call goja.FunctionCall) goja.Value {
		if !r.used {
			r.used = true
			r.promise.resolve(call.Argument(0))
		}
		return goja.Undefined()
	})
	reject = ps.Function("", 1, func(call goja.FunctionCall) goja.Value {
		r.reject(&realm.Thrown{Value: call.Argument(0)})
		return goja.Undefined()
	})
	return resolve, reject
}

package realm

import (
	"math"
	"math/big"
	"runtime"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/loop"
	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// probes is the object that lowered code reports to. It is a goja.DynamicObject.
type probes struct {
	*Realm
	hooks *goja.Object

	pause      Pause
	awaited    goja.Value
	hasPause   bool
	paused     map[int32]int32 // the site of each generator frame that has yielded
	demanded   demanded
	searcher   goja.Value
	stackReset int // the depth at which the wasm stack was last emptied
	reserved   int // the depth up to which goja has room for try blocks
}

// A Pause says why an async function or generator has yielded.
type Pause struct {
	rewrite.Probe
	Operand goja.Value
}

// A Token carries a Go value through lowered code, which only passes it on.
type Token[T any] struct {
	goja.Value
	Content T
}

// NewToken wraps content.
func NewToken[T any](content T) *Token[T] { return &Token[T]{goja.Null(), content} }

// StrictEquals makes a token equal to itself alone.
func (t *Token[T]) StrictEquals(other goja.Value) bool { return other == goja.Value(t) }

// declareRuntime makes the global that lowered code uses. As a lexical binding, it
// is no property of the global object.
var declareRuntime = goja.MustCompile("", "let "+rewrite.Runtime, true)

func (r *Realm) installProbes() {
	p := &r.probes
	p.Realm, p.hooks, p.paused = r, r.VM.CreateObject(nil), map[int32]int32{}
	object := r.VM.NewDynamicObject(p)
	Check(object.SetPrototype(p.hooks))
	r.evaluate(declareRuntime)
	Check(r.VM.Set(rewrite.Runtime, object))
	// Enter throws long before this, but not every recursion passes through it.
	r.VM.SetMaxCallStackSize(r.Agent.Run.Limits.CallDepth * 10)
	r.Agent.Run.Diagnose = func(fault any) trace.Stopped {
		if _, overflow := fault.(*goja.StackOverflowError); overflow {
			return trace.Stopped{Reason: trace.Budget, Message: "The call stack budget is used up: the recursion may never end."}
		}
		return loop.Fault(fault)
	}

	r.Hook(rewrite.HookResume, p.resume)
	r.Hook(rewrite.HookNewTarget, newTarget)
	r.Hook(rewrite.HookSkip, p.skip)
	r.Hook(rewrite.HookProxy, func(call goja.FunctionCall) goja.Value {
		return r.Construct(r.Intrinsic("Proxy"), r.VM.NewObject(), call.Argument(0))
	})
}

// Hook defines one of the functions that lowered code calls.
func (r *Realm) Hook(name string, body Native) { Define(r.probes.hooks, name, r.VM.ToValue(body)) }

// TakePause says why the generator that was just resumed has yielded, or returns
// false if it has returned instead.
func (r *Realm) TakePause() (Pause, bool) {
	p := &r.probes
	paused := p.hasPause
	p.hasPause = false
	return p.pause, paused
}

// Enter pushes a frame, or throws because the stack is full.
func (r *Realm) Enter(site int32, why trace.Reason) int32 {
	r.checkDepth()
	return r.Agent.Call(site, why)
}

func (r *Realm) checkDepth() {
	depth, p := r.Agent.Depth(), &r.probes
	if depth >= r.Agent.Run.Limits.CallDepth {
		r.Agent.Run.Overflows = true
		panic(r.NewError("RangeError", "Maximum call stack size exceeded"))
	}
	// A call through a built-in or a generator nests Go calls, and a browser's stack
	// holds few. Go on wasm unwinds that stack when it switches goroutines, and goes
	// on from its own.
	const framesBetweenResets = 32
	if p.stackReset = min(p.stackReset, depth); runtime.GOARCH == "wasm" && depth >= p.stackReset+framesBetweenResets {
		p.stackReset = depth
		runtime.Gosched()
	}
	if depth >= p.reserved {
		p.reserved = depth + framesBetweenResets
		r.reserveTryFrames(6 * framesBetweenResets)
	}
}

// reserveTryFrames grows goja's stack of try blocks ahead of need. If it moves while
// goja closes an iterator for an exception, goja loses that exception.
func (r *Realm) reserveTryFrames(n int) {
	if n > 0 {
		_ = r.VM.Try(func() { r.reserveTryFrames(n - 1) })
	}
}

func (*probes) Has(string) bool    { return true }
func (*probes) Delete(string) bool { return false }
func (*probes) Keys() []string     { return nil }

// Get runs a probe that takes no value.
func (p *probes) Get(name string) goja.Value {
	probe := p.tables.Probe(name)
	if probe == nil {
		return nil
	}
	switch probe.Op {
	case rewrite.OpStatement:
		p.Agent.Statement(probe.Site)
	case rewrite.OpEnter:
		p.Enter(probe.Site, trace.Called)
	case rewrite.OpEnterGenerator:
		return p.VM.ToValue(p.Enter(probe.Site, trace.Called))
	case rewrite.OpLeave:
		p.Agent.Return()
	case rewrite.OpGoesOn:
		pause, _ := p.TakePause() // waiting may run other async code
		if p.awaited, pause = p.AwaitInPlace(pause); p.awaited != nil {
			return p.hooks // any object is true
		}
		p.pause, p.hasPause = pause, true
	case rewrite.OpAwaited:
		return p.awaited
	case rewrite.OpBeginSpin:
		return NewToken(p.Agent.BeginSpin(probe.Site))
	case rewrite.OpExposeEval:
		p.swapEval(p.eval, p.Intrinsic("eval"))
	case rewrite.OpHideEval:
		p.swapEval(p.Intrinsic("eval"), p.eval)
	}
	p.reach(probe.Then)
	return undefined
}

var undefined = goja.Undefined()

func (p *probes) reach(statement int32) {
	if statement != 0 {
		p.Agent.Statement(statement)
	}
}

// Set runs a probe that takes a value.
func (p *probes) Set(name string, value goja.Value) bool {
	probe := p.tables.Probe(name)
	if probe == nil {
		return false
	}
	switch probe.Op {
	case rewrite.OpWrite, rewrite.OpIncrement, rewrite.OpDecrement:
		if probe.Op == rewrite.OpIncrement {
			p.Agent.Increments++
		}
		if p.Agent.Run.Previewing() {
			p.write(probe, value)
		}
	case rewrite.OpDemand:
		// In a.b = c.d.e, goja throws for a only after it has evaluated the right side.
		if doomed := p.demanded.Demand != nil && IsNullish(p.demanded.value); !doomed || IsNullish(value) {
			p.demanded = demanded{&p.tables.Demands[probe.Site], value}
		}
	case rewrite.OpSearcher:
		p.searcher = value
	case rewrite.OpSearched:
		p.reportMatch(p.searcher, value)()
	case rewrite.OpStack:
		p.restyleStack(value)
	case rewrite.OpCaught:
		p.reword(value)
	case rewrite.OpPause:
		p.paused[p.Agent.Top()] = probe.Site
		p.Agent.Suspend(probe.Site, 0)
	case rewrite.OpTurn, rewrite.OpEndSpin:
		p.Agent.Turn(value.(*Token[*loop.Spin]).Content, probe.Op == rewrite.OpEndSpin)
	default:
		p.pause, p.hasPause = Pause{*probe, value}, true
	}
	p.reach(probe.Then)
	return true
}

func (p *probes) write(probe *rewrite.Probe, value goja.Value) {
	if probe.Op != rewrite.OpWrite {
		step := int64(1)
		if probe.Op == rewrite.OpDecrement {
			step = -1
		}
		if goja.IsBigInt(value) {
			value = p.VM.ToValue(new(big.Int).Add(value.Export().(*big.Int), big.NewInt(step)))
		} else {
			value = p.VM.ToValue(value.ToFloat() + float64(step))
		}
	}
	p.Agent.Record(trace.Step{Kind: trace.Write, Reason: trace.Assigned, Site: probe.Site, Text: p.tables.Trace.AddText(p.Preview(value))})
}

func (p *probes) resume(call goja.FunctionCall) goja.Value {
	frame := int32(call.Argument(0).ToInteger())
	if site, ok := p.paused[frame]; ok {
		delete(p.paused, frame)
		p.Agent.Resume(frame, site)
	}
	return call.Argument(1)
}

// emptyTurn is what a turn of an empty loop is charged: about what it takes in a
// browser, once compiled.
const emptyTurn = time.Nanosecond

// fastestMachine is by how many times a real one may beat that.
const fastestMachine = 8

// skip moves the counter of an empty loop on to just before its limit. The loop
// makes the last turns itself, so it ends exactly as it would have.
func (p *probes) skip(call goja.FunctionCall) goja.Value {
	const lastTurns, safeInteger = 2, 1 << 53
	site, counter, limit := int32(call.Argument(0).ToInteger()), call.Argument(1), call.Argument(2)
	if goja.IsNumber(counter) && goja.IsNumber(limit) {
		from, to, step := counter.ToFloat(), limit.ToFloat(), call.Argument(3).ToFloat()
		turns := math.Floor((to-from)/step) - lastTurns
		if from == math.Trunc(from) && math.Abs(from) < safeInteger && math.Abs(to) < safeInteger && turns >= -2*lastTurns {
			if turns <= 0 {
				return counter
			}
			took := time.Duration(turns) * emptyTurn
			// Lateness covers a slower machine, but a faster one has to be a choice.
			if took >= time.Millisecond && p.Agent.Choose(loop.Option{}, loop.Option{}) == 1 {
				took /= fastestMachine
			}
			p.Agent.Block(site, took, trace.CountedLoop)
			return p.VM.ToValue(from + turns*step)
		}
	}
	p.Agent.Statement(site)
	return counter
}

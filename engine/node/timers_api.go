package node

import (
	"math"
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/loop"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

var timerFunctions = []string{"setTimeout", "clearTimeout", "setImmediate", "clearImmediate", "setInterval", "clearInterval"}

// https://nodejs.org/api/timers.html
func (p *process) timersModule() *goja.Object {
	m := p.VM.NewObject()
	p.promisable(p.export(m, "setTimeout", 2, p.timeoutSetter("setTimeout", false)), "setTimeout", p.sleepFor)
	p.export(m, "clearTimeout", 1, p.clearTimeoutCall)
	p.promisable(p.export(m, "setImmediate", 1, p.setImmediateCall), "setImmediate", p.nextTurn)
	p.export(m, "clearImmediate", 1, func(call goja.FunctionCall) goja.Value {
		if i, ok := realm.Slot[*immediate](p.Realm, call.Argument(0)); ok {
			p.clearImmediate(i)
		}
		return nil
	})
	p.export(m, "setInterval", 2, p.timeoutSetter("setInterval", true))
	p.export(m, "clearInterval", 1, p.clearTimeoutCall)
	if !p.legacy {
		p.exportLazily(m, "promises", "timers/promises")
	}
	return m
}

// promisable gives a timer function the form that util.promisify returns for it.
func (p *process) promisable(function *goja.Object, name string, body realm.Native) {
	get := p.Function("get", 0, func(goja.FunctionCall) goja.Value {
		if p.legacy {
			return p.Function(name, 0, body)
		}
		return p.module("timers/promises").Get(name)
	})
	realm.Check(function.DefineAccessorPropertySymbol(p.symbolFor(promisifyCustom), get, nil, goja.FLAG_FALSE, goja.FLAG_TRUE))
}

// timerDelay turns any value into a delay. What is out of range becomes 1.
func (p *process) timerDelay(v goja.Value) float64 {
	if goja.IsUndefined(v) {
		return 1
	}
	number := v.ToNumber()
	delay := number.ToFloat()
	warn := func(name, problem string) {
		if name == "TimeoutOverflowWarning" || !p.legacy && !p.timers.warned[name] {
			p.timers.warned[name] = true
			p.warn(name, number.String()+" "+problem+".\nTimeout duration was set to 1.")
		}
	}
	switch {
	case delay > math.MaxInt32:
		warn("TimeoutOverflowWarning", "does not fit into a 32-bit signed integer")
	case delay < 0:
		warn("TimeoutNegativeWarning", "is a negative number")
	case math.IsNaN(delay):
		warn("TimeoutNaNWarning", "is not a number")
	case p.legacy:
		return max(delay, 1)
	default:
		return max(math.Trunc(delay), 1)
	}
	return 1
}

// rest copies the arguments from an index on, since goja reuses their slice.
func rest(call goja.FunctionCall, from int) []goja.Value {
	return slices.Clone(call.Arguments[min(from, len(call.Arguments)):])
}

func (p *process) timeoutSetter(name string, repeats bool) realm.Native {
	return func(call goja.FunctionCall) goja.Value {
		callback, args := p.callback(call.Argument(0), "callback"), rest(call, 2)
		object := p.VM.CreateObject(p.once("Timeout", p.timeoutPrototype))
		t := p.setTimer(name, p.timerDelay(call.Argument(1)), repeats, func() { p.Call(callback, object, args...) })
		t.callback, t.args = callback, args
		p.SetSlot(object, t)
		return object
	}
}

func (p *process) clearTimeoutCall(call goja.FunctionCall) goja.Value {
	handle := call.Argument(0)
	t, _ := realm.Slot[*timer](p.Realm, handle)
	if goja.IsNumber(handle) || goja.IsString(handle) {
		t = p.timers.byID[handle.String()]
	}
	if t != nil {
		p.clearTimer(t)
	}
	return nil
}

func (p *process) setImmediateCall(call goja.FunctionCall) goja.Value {
	callback, args := p.callback(call.Argument(0), "callback"), rest(call, 1)
	object := p.VM.CreateObject(p.once("Immediate", p.immediatePrototype))
	i := p.setImmediate("setImmediate", func() { p.Call(callback, object, args...) })
	i.callback, i.args = callback, args
	p.SetSlot(object, i)
	return object
}

func (p *process) timeoutPrototype() *goja.Object {
	m := newMembers[*timer](p, "Timeout")
	m.chained("refresh", p.refreshTimer)
	m.chained("close", p.clearTimer)
	m.chained("ref", func(t *timer) { p.setTimerState(t, t.active, true) })
	m.Getter("_destroyed", func(t *timer) any { return !t.active && !p.legacy })
	m.Getter("_idleTimeout", func(t *timer) any { return t.idleTimeout() })
	if p.legacy {
		m.chained("unref", p.unrefLegacyTimer)
		return m.finish()
	}
	m.chained("unref", func(t *timer) { p.setTimerState(t, t.active, false) })
	m.Method("hasRef", 0, func(t *timer, _ goja.FunctionCall) any { return t.ref })
	p.SymbolMethod(m.Class.Prototype, goja.SymToPrimitive, 0, func(call goja.FunctionCall) goja.Value {
		t := realm.This[*timer](p.Realm, call)
		id := p.VM.ToValue(t.ID + loop.OnMachine[int32](p.Agent.Run, 0, 1))
		p.timers.byID[id.String()] = t
		return id
	})
	return m.finish()
}

func (t *timer) idleTimeout() float64 {
	if t.cleared {
		return -1
	}
	return t.delay
}

func (p *process) immediatePrototype() *goja.Object {
	m := newMembers[*immediate](p, "Immediate")
	m.chained("ref", func(i *immediate) { p.refImmediate(i, true) })
	m.chained("unref", func(i *immediate) { p.refImmediate(i, false) })
	m.Getter("_destroyed", func(i *immediate) any { return i.done })
	if !p.legacy {
		m.Method("hasRef", 0, func(i *immediate, _ goja.FunctionCall) any { return i.ref })
	}
	return m.finish()
}

func (p *process) queueMicrotaskCall(call goja.FunctionCall) goja.Value {
	callback := p.callback(call.Argument(0), "callback")
	p.Agent.QueueMicrotask("queueMicrotask", trace.QueueMicrotask, func() {
		if thrown := p.Try(func() { p.Call(callback, nil) }); thrown != nil {
			p.uncaught(thrown, fromThrow)
		}
	})
	return nil
}

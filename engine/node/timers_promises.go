package node

import (
	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
)

// https://nodejs.org/api/timers.html#timers-promises-api
func (p *process) timersPromisesModule() *goja.Object {
	m := p.VM.NewObject()
	p.export(m, "setTimeout", 2, p.sleepFor)
	p.export(m, "setImmediate", 1, p.nextTurn)
	p.export(m, "setInterval", 2, p.newTicker)
	scheduler := p.VM.NewObject()
	p.Method(scheduler, "yield", 0, func(goja.FunctionCall) goja.Value { return p.nextTurn(goja.FunctionCall{}) })
	p.Method(scheduler, "wait", 2, func(call goja.FunctionCall) goja.Value {
		return p.sleepFor(goja.FunctionCall{Arguments: []goja.Value{call.Argument(0), goja.Undefined(), call.Argument(1)}})
	})
	realm.CreateDataProperty(m, "scheduler", scheduler)
	return m
}

// timerOptions reads the options of a promise timer, and throws if it is aborted.
func (p *process) timerOptions(delay, options goja.Value) (signal *event.Signal, ref bool) {
	if p.legacy {
		return nil, true
	}
	if !goja.IsUndefined(delay) && !goja.IsNumber(delay) {
		panic(p.wrongType("delay", "of type number", delay))
	}
	return p.liveSignal(options), !p.option(options, "ref").StrictEquals(p.VM.ToValue(false))
}

func (p *process) sleepFor(call goja.FunctionCall) goja.Value {
	return p.promises.Attempt(func() *promise.Promise {
		signal, ref := p.timerOptions(call.Argument(0), call.Argument(2))
		result, value := p.promises.New(), call.Argument(1)
		t := p.setTimer("setTimeout", p.timerDelay(call.Argument(0)), false, func() { result.Resolve(value) })
		p.setTimerState(t, true, ref)
		return p.abortable(result, signal, func() { p.clearTimer(t) })
	}).Object()
}

func (p *process) nextTurn(call goja.FunctionCall) goja.Value {
	return p.promises.Attempt(func() *promise.Promise {
		signal, ref := p.timerOptions(goja.Undefined(), call.Argument(1))
		result, value := p.promises.New(), call.Argument(0)
		i := p.setImmediate("setImmediate", func() { result.Resolve(value) })
		p.refImmediate(i, ref)
		return p.abortable(result, signal, func() { p.clearImmediate(i) })
	}).Object()
}

// abortable lets signal reject result. Node then wraps it in a finally between two
// more promises, and their five microtasks show.
func (p *process) abortable(result *promise.Promise, signal *event.Signal, cancel func()) *promise.Promise {
	if signal == nil {
		return result
	}
	forget := p.onAbort(signal, func() {
		cancel()
		result.Reject(p.abortError(signal))
	})
	finally := func(rethrow bool) func(goja.Value) goja.Value {
		return func(outcome goja.Value) goja.Value {
			forget()
			return p.promises.Resolved(goja.Undefined()).Then(func(goja.Value) goja.Value {
				if rethrow {
					panic(outcome)
				}
				return outcome
			}, nil).Object()
		}
	}
	return result.Then(nil, nil).Then(finally(false), finally(true)).Then(nil, nil)
}

// A ticker is the async generator that the promise form of setInterval returns.
// Each method stands for a place at which that generator goes on.
type ticker struct {
	*process
	delay, value, options goja.Value

	requests []tickerRequest
	running  bool
	done     bool

	timer   *timer
	signal  *event.Signal
	forget  func()
	owed    int              // periods that have ended and are not yet yielded
	waiting *promise.Promise // for the next period
}

type tickerRequest struct {
	method string
	value  goja.Value
	result *promise.Promise
}

func (p *process) newTicker(call goja.FunctionCall) goja.Value {
	t := &ticker{process: p, delay: call.Argument(0), value: call.Argument(1), options: call.Argument(2)}
	return p.asyncIterator(func(method string, value goja.Value) *promise.Promise {
		result := p.promises.New()
		if t.requests = append(t.requests, tickerRequest{method, value, result}); !t.running {
			t.resume()
		}
		return result
	})
}

func (t *ticker) resume() {
	if t.running = len(t.requests) > 0; !t.running {
		return
	}
	switch request := t.requests[0]; {
	case request.method == "return":
		t.promises.Await(request.value, t.finish)
	case request.method == "throw":
		t.finish(request.value, true)
	case t.done:
		t.finish(goja.Undefined(), false)
	case t.timer != nil:
		t.owed--
		t.proceed()
	default:
		if thrown := t.Try(t.begin); thrown != nil {
			t.finish(thrown.Value, true)
		} else {
			t.proceed()
		}
	}
}

func (t *ticker) begin() {
	signal, ref := t.timerOptions(t.delay, t.options)
	t.signal, t.timer = signal, t.setTimer("setInterval", t.timerDelay(t.delay), true, func() {
		t.owed++
		t.wake(goja.Undefined)
	})
	t.setTimerState(t.timer, true, ref)
	t.forget = t.onAbort(signal, func() {
		t.clearTimer(t.timer)
		t.wake(func() goja.Value { return t.promises.Rejected(t.abortError(signal)).Object() })
	})
}

func (t *ticker) wake(with func() goja.Value) {
	if waiting := t.waiting; waiting != nil {
		t.waiting = nil
		waiting.Resolve(with())
	}
}

func (t *ticker) proceed() {
	await := func(v goja.Value, then func(goja.Value)) {
		t.promises.Await(v, func(v goja.Value, rejected bool) {
			if rejected {
				t.finish(v, true)
			} else {
				then(v)
			}
		})
	}
	switch {
	case t.owed > 0:
		await(t.value, func(v goja.Value) { t.answer(t.promises.IteratorResult(v, false), false) })
	case t.signal != nil && t.signal.Aborted():
		t.finish(t.abortError(t.signal), true)
	default:
		t.waiting = t.promises.New()
		await(t.waiting.Object(), func(goja.Value) { t.proceed() })
	}
}

func (t *ticker) finish(v goja.Value, rejected bool) {
	if t.done = true; t.timer != nil {
		t.clearTimer(t.timer)
		t.forget()
	}
	if !rejected {
		v = t.promises.IteratorResult(v, true)
	}
	t.answer(v, rejected)
}

func (t *ticker) answer(v goja.Value, rejected bool) {
	result := t.requests[0].result
	if t.requests = t.requests[1:]; rejected {
		result.Reject(v)
	} else {
		result.Resolve(v)
	}
	t.resume()
}

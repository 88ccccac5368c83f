package node

import (
	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/loop"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
)

// https://nodejs.org/api/events.html
func (p *process) eventsModule() *goja.Object {
	p.emitterPrototype()
	m := p.made["EventEmitter"]
	p.put(m, "EventEmitter", m)
	p.export(m, "once", 2, p.awaitEvent)
	p.export(m, "listenerCount", 2, func(call goja.FunctionCall) goja.Value {
		return p.invoke(call.Argument(0), "listenerCount", call.Argument(1))
	})
	if !p.legacy {
		p.export(m, "on", 2, p.iterateEvents)
		p.export(m, "getEventListeners", 2, p.getEventListeners)
		p.put(m, "errorMonitor", p.privateSymbol(errorMonitor))
		p.put(m, "captureRejections", false)
		p.put(m, "captureRejectionSymbol", p.symbolFor(rejectionHook))
	}
	return m
}

func (p *process) getEventListeners(call goja.FunctionCall) goja.Value {
	target, ok := realm.Slot[event.Targeter](p.Realm, call.Argument(0))
	if !ok {
		return p.invoke(call.Argument(0), "listeners", call.Argument(1))
	}
	var callbacks []goja.Value
	for _, l := range target.EventTarget().Listeners(call.Argument(1).String()) {
		callbacks = append(callbacks, realm.OrUndefined(l.Callback))
	}
	return p.Array(callbacks)
}

// A subscription is a set of listeners that are removed together.
type subscription struct {
	*process
	source   goja.Value // an emitter or an EventTarget
	removals []func()
}

func (s *subscription) isEmitter() bool { return realm.IsCallable(s.option(s.source, "on")) }

// listen adds a listener with the method add, which is "on" or "once".
func (s *subscription) listen(add string, name goja.Value, handle func(goja.FunctionCall)) {
	remove := "removeListener"
	if !s.isEmitter() {
		if add, remove = "addEventListener", "removeEventListener"; !realm.IsCallable(s.option(s.source, add)) {
			panic(s.wrongType("emitter", "an instance of EventEmitter", s.source))
		}
	}
	listener := s.function("", 0, func(call goja.FunctionCall) goja.Value {
		handle(call)
		return nil
	})
	s.invoke(s.source, add, name, listener)
	s.removals = append(s.removals, func() { s.invoke(s.source, remove, name, listener) })
}

// watch listens for the event that a call of once or on names, and for failure.
func (s *subscription) watch(add string, call goja.FunctionCall, heard, failed func(goja.Value)) {
	name, signal := call.Argument(1), s.liveSignal(call.Argument(2))
	s.listen(add, name, func(call goja.FunctionCall) { heard(s.Array(call.Arguments)) })
	if errorName := s.VM.ToValue("error"); s.isEmitter() && !name.StrictEquals(errorName) {
		s.listen(add, errorName, func(call goja.FunctionCall) { failed(call.Argument(0)) })
	}
	s.removals = append(s.removals, s.onAbort(signal, func() { failed(s.abortError(signal)) }))
}

func (s *subscription) end() {
	removals := s.removals
	s.removals = nil
	for _, remove := range removals {
		remove()
	}
}

// awaitEvent is events.once. In Node 24 it is an async function that returns a
// promise, which costs microtasks.
func (p *process) awaitEvent(call goja.FunctionCall) goja.Value {
	return p.promises.Attempt(func() *promise.Promise {
		s, heard := &subscription{process: p, source: call.Argument(0)}, p.promises.New()
		s.watch("once", call, func(args goja.Value) { s.end(); heard.Resolve(args) }, func(err goja.Value) { s.end(); heard.Reject(err) })
		if p.legacy {
			return heard
		}
		result := p.promises.New()
		result.Resolve(heard.Object())
		return result
	}).Object()
}

// An eventStream is the iterator that events.on returns.
type eventStream struct {
	subscription
	unread   loop.FIFO[goja.Value]
	readers  loop.FIFO[*promise.Promise]
	err      goja.Value
	finished bool
}

func (p *process) iterateEvents(call goja.FunctionCall) goja.Value {
	s := &eventStream{subscription: subscription{process: p, source: call.Argument(0)}}
	s.watch("on", call, s.push, s.fail)
	if names, ok := p.option(call.Argument(2), "close").(*goja.Object); ok {
		for _, name := range realm.List(names) {
			s.listen("on", name, func(goja.FunctionCall) { s.close() })
		}
	}
	return p.asyncIterator(s.request)
}

func (s *eventStream) request(method string, value goja.Value) *promise.Promise {
	result := s.promises.New()
	switch {
	case method == "throw":
		s.fail(value)
		result.Resolve(goja.Undefined())
	case method == "next" && s.unread.Len() > 0:
		result.Resolve(s.promises.IteratorResult(s.unread.Pop(), false))
	case method == "next" && s.err != nil:
		result.Reject(s.err)
		s.err = nil
	default:
		if s.readers.Push(result); method == "return" || s.finished {
			s.close()
		}
	}
	return result
}

func (s *eventStream) push(args goja.Value) {
	if s.readers.Len() == 0 {
		s.unread.Push(args)
	} else {
		s.readers.Pop().Resolve(s.promises.IteratorResult(args, false))
	}
}

func (s *eventStream) fail(err goja.Value) {
	if s.readers.Len() == 0 {
		s.err = err
	} else {
		s.readers.Pop().Reject(err)
	}
	s.close()
}

func (s *eventStream) close() {
	s.end()
	for s.finished = true; s.readers.Len() > 0; {
		s.readers.Pop().Resolve(s.promises.IteratorResult(goja.Undefined(), true))
	}
}

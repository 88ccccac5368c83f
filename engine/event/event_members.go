package event

import (
	"github.com/dop251/goja"

	"twinloop/engine/loop"
	"twinloop/engine/realm"
)

func (es *Events) defineEvent(m Members[*Event]) {
	r := es.Realm
	es.isTrusted = r.Function("get isTrusted", 0, func(call goja.FunctionCall) goja.Value {
		return r.VM.ToValue(realm.This[*Event](r, call).Trusted)
	})
	Constants(m.Realm, m.Class, 0, "NONE", "CAPTURING_PHASE", "AT_TARGET", "BUBBLING_PHASE")
	m.Getter("type", func(e *Event) any { return e.Type })
	m.Getter("target", func(e *Event) any { return e.Target })
	m.Getter("srcElement", func(e *Event) any { return e.Target })
	m.Getter("currentTarget", func(e *Event) any { return e.currentTarget })
	m.Getter("eventPhase", func(e *Event) any { return int(e.phase) })
	m.Getter("bubbles", func(e *Event) any { return e.Bubbles })
	m.Getter("cancelable", func(e *Event) any { return e.Cancelable })
	m.Getter("composed", func(e *Event) any { return e.Composed })
	m.Getter("defaultPrevented", func(e *Event) any { return e.Canceled })
	m.Getter("timeStamp", func(e *Event) any {
		a := es.Realm.Agent
		return a.Reading(loop.EventClock, loop.Milliseconds(a.Stamp(e.time)-es.Host.TimeOrigin))
	})
	m.Attribute("cancelBubble", func(e *Event) any { return e.stopped }, func(e *Event, v goja.Value) {
		e.stopped = e.stopped || v.ToBoolean()
	})
	m.Attribute("returnValue", func(e *Event) any { return !e.Canceled }, func(e *Event, v goja.Value) {
		if !v.ToBoolean() {
			e.PreventDefault()
		}
	})
	m.Method("composedPath", 0, func(e *Event, _ goja.FunctionCall) any {
		path := make([]goja.Value, len(e.path))
		for i, target := range e.path {
			path[i] = target.Value()
		}
		return r.Array(path)
	})
	m.Method("stopPropagation", 0, func(e *Event, _ goja.FunctionCall) any {
		e.stopped = true
		return nil
	})
	m.Method("stopImmediatePropagation", 0, func(e *Event, _ goja.FunctionCall) any {
		e.stopped, e.stoppedImmediately = true, true
		return nil
	})
	m.Method("preventDefault", 0, func(e *Event, _ goja.FunctionCall) any {
		e.PreventDefault()
		return nil
	})
	m.Method("initEvent", 1, func(e *Event, call goja.FunctionCall) any { return e.Initialize(call) })
}

func defineCustom(_ *Events, m Members[*Event]) {
	m.Method("initCustomEvent", 1, func(e *Event, call goja.FunctionCall) any { return e.Initialize(call, "detail") })
}

// Initialize is the body of the old init methods. Their arguments after the first
// three are the named fields.
//
// https://dom.spec.whatwg.org/#concept-event-initialize
func (e *Event) Initialize(call goja.FunctionCall, fields ...string) any {
	if e.dispatching {
		return nil
	}
	e.Type = e.events.Realm.ToString(call.Argument(0))
	e.Init = Init{Bubbles: call.Argument(1).ToBoolean(), Cancelable: call.Argument(2).ToBoolean(), Fields: Fields{}}
	e.Trusted, e.Canceled, e.stopped, e.stoppedImmediately, e.Target = false, false, false, false, nil
	for i, name := range fields {
		if v := call.Argument(3 + i); !goja.IsUndefined(v) {
			e.Fields[name] = v
		}
	}
	return nil
}

package event

import (
	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

// A handler is the value of a property such as onclick, with the listener that
// holds its place among the others.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#event-handlers
type handler struct {
	value    goja.Value
	compile  func() goja.Value // set until an attribute's code is first needed
	listener *Listener
}

// DefineHandlers defines the property on<type> on object, for each type. The object
// is a prototype whose instances are targets, or the global object.
func (es *Events) DefineHandlers(object *goja.Object, kinds ...string) {
	m := Members[Targeter]{Realm: es.Realm, Class: &realm.Class{Prototype: object}}
	for _, kind := range kinds {
		m.Attribute("on"+kind,
			func(t Targeter) any { return es.Handler(t.EventTarget(), kind) },
			func(t Targeter, v goja.Value) { es.SetHandler(t.EventTarget(), kind, v) })
	}
}

// Handler returns the target's handler for a type, or null.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#getting-the-current-value-of-the-event-handler
func (es *Events) Handler(t *Target, kind string) goja.Value {
	h := t.handlers[kind]
	if h == nil {
		return goja.Null()
	}
	if compile := h.compile; compile != nil {
		h.compile, h.value = nil, goja.Null()
		if function := compile(); function != nil {
			h.value = function
		}
	}
	return h.value
}

// SetHandler replaces the target's handler for a type, which keeps its place among
// the listeners. Anything but an object removes it.
func (es *Events) SetHandler(t *Target, kind string, v goja.Value) {
	if _, ok := v.(*goja.Object); ok {
		h := es.activate(t, kind)
		h.value, h.compile = v, nil
	} else if h := t.handlers[kind]; h != nil {
		delete(t.handlers, kind)
		es.Remove(t, h.listener)
	}
}

// SetHandlerSource is SetHandler for a content attribute. When the handler is first
// needed, compile returns the function, or reports an error and returns nil.
func (es *Events) SetHandlerSource(t *Target, kind string, compile func() goja.Value) {
	es.activate(t, kind).compile = compile
}

// https://html.spec.whatwg.org/multipage/webappapis.html#activate-an-event-handler
func (es *Events) activate(t *Target, kind string) *handler {
	if h := t.handlers[kind]; h != nil {
		return h
	}
	if t.handlers == nil {
		t.handlers = map[string]*handler{}
	}
	h := &handler{listener: &Listener{Type: kind, Run: func(e *Event) { es.process(t, e) }}}
	t.handlers[kind] = h
	es.Add(t, h.listener)
	return h
}

// https://html.spec.whatwg.org/multipage/webappapis.html#the-event-handler-processing-algorithm
func (es *Events) process(t *Target, e *Event) {
	callback := es.Handler(t, e.Type)
	if !realm.IsCallable(callback) {
		return
	}
	args := []goja.Value{e.Value()}
	onerror := t == es.Global && e.Type == "error" && e.Interface.Name == "ErrorEvent"
	if onerror {
		args = []goja.Value{e.Field("message"), e.Field("filename"), e.Field("lineno"), e.Field("colno"), e.Field("error")}
	}
	apply := func(result goja.Value) {
		if result != nil && result.StrictEquals(es.Realm.VM.ToValue(onerror)) { // true cancels an error, false anything else
			e.PreventDefault()
		}
	}
	apply(es.Host.Invoke(func() goja.Value {
		result := es.Realm.Call(callback, t.Value(), args...)
		if es.Host.EarlyReturnValue {
			apply(result)
		}
		return result
	}))
}

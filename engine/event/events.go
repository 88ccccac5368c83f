// Package event holds the parts of the DOM standard that pages, workers and Node
// share: events and their dispatch, event handlers, AbortController and
// DOMException.
//
// https://dom.spec.whatwg.org/#events
package event

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

// Rules are the ways in which hosts differ.
type Rules struct {
	// EarlyReturnValue makes a handler's "return false" cancel the event before the
	// handler's microtasks run, not after them.
	EarlyReturnValue bool

	// OneListenerPass calls the listeners of a target that is no node in the order of
	// their adding, with no regard for capture.
	OneListenerPass bool

	// TargetListenersInOrder does the same at a target that is a node.
	TargetListenersInOrder bool

	// NoListenerSignal ignores the signal option of addEventListener.
	NoListenerSignal bool

	// LiveListeners lets a listener that is added during a dispatch run in it, unless
	// the last listener added it.
	LiveListeners bool

	AbortMessage   string // of the default reason of abort()
	TimeoutMessage string // of the reason of AbortSignal.timeout
}

// The rules of each engine.
var (
	Chromium = Rules{OneListenerPass: true, AbortMessage: "signal is aborted without reason", TimeoutMessage: "signal timed out"}
	Firefox  = Rules{EarlyReturnValue: true, AbortMessage: "The operation was aborted. ", TimeoutMessage: "The operation timed out."}
	Node     = Rules{OneListenerPass: true, LiveListeners: true, AbortMessage: "This operation was aborted", TimeoutMessage: "The operation was aborted due to timeout"}
)

// A Host is what events need from the loop around them.
type Host struct {
	Rules

	// Invoke runs call, which calls back into the snippet and may throw. It reports
	// an exception and then returns nil; otherwise it returns what call did. A
	// browser ends with a microtask checkpoint if the stack is empty.
	Invoke func(call func() goja.Value) goja.Value

	// Timeout is the timer behind AbortSignal.timeout. It calls abort in a task.
	Timeout func(delay time.Duration, abort func())

	// Defined, if set, is told of each class once its members are in place, so that
	// the host can mark those that the model lacks.
	Defined func(*realm.Class)

	// Listening, if set, is told when a target gains or loses a listener.
	Listening func(target *Target, kind string, added bool)

	// TimeOrigin is the agent's time at which timeStamp is 0.
	TimeOrigin time.Duration
}

// Events is the event machinery of one realm.
type Events struct {
	Realm *realm.Realm
	Host  Host

	// Global, if the host sets it, is the target behind the global object. It is the
	// receiver of a bare addEventListener call.
	Global *Target

	// Current is the event whose listener is running: window.event.
	Current *Event

	classes   map[string]*realm.Class
	isTrusted goja.Value // the getter that all events share
}

// Install defines the globals EventTarget, Event, CustomEvent, AbortController,
// AbortSignal and DOMException, all lazily.
func Install(r *realm.Realm, host Host) *Events {
	es := &Events{Realm: r, Host: host, classes: map[string]*realm.Class{}}
	es.Expose(Plain, Custom)
	r.Lazy("EventTarget", func() goja.Value { return es.TargetClass().Constructor })
	r.Lazy("AbortController", func() goja.Value { return es.ControllerClass().Constructor })
	r.Lazy("AbortSignal", func() goja.Value { return es.SignalClass().Constructor })
	r.Lazy("DOMException", func() goja.Value { return es.exceptionClass().Constructor })
	return es
}

// Class returns the class of that name, calling create the first time.
func (es *Events) Class(name string, create func() *realm.Class) *realm.Class {
	class := es.classes[name]
	if class == nil {
		class = create()
		es.classes[name] = class
		if es.Host.Defined != nil {
			es.Host.Defined(class)
		}
	}
	return class
}

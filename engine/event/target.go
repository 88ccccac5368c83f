package event

import (
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

// A Target is the state behind an EventTarget. A host embeds one in the struct that
// it puts in an object's slot, and sets Object.
//
// https://dom.spec.whatwg.org/#interface-eventtarget
type Target struct {
	Object *goja.Object
	Name   string // what the trace calls it, such as "window" or "xhr"

	// Tree is set for a node, in place of Object and Name.
	Tree Tree

	listeners []*Listener
	known     map[identity]*Listener // those that have a Callback
	additions int
	handlers  map[string]*handler
}

// An identity is what makes two listeners the same.
type identity struct {
	kind     string
	callback goja.Value
	capture  bool
}

func (l *Listener) identity() identity { return identity{l.Type, l.Callback, l.Capture} }

// A Tree gives a target its place in a document.
type Tree interface {
	Wrapped
	Describe() string

	// EventParent returns the next target on the path of the event, or nil.
	EventParent(*Event) *Target

	// Retarget returns this target, or the shadow host that hides it from a listener's.
	Retarget(viewer *Target) *Target

	// Activation returns what the target does by default about the event, or nil.
	Activation(*Event) *Activation

	// Listening is told that the target has gained a listener.
	Listening(kind string)
}

// An Activation is a default action, such as toggling a checkbox. Each part may be nil.
type Activation struct {
	Before   func() // runs before any listener
	Run      func() // runs after them, unless the event was cancelled
	Canceled func() // runs after them, if it was
}

// A Targeter is a struct that embeds a Target.
type Targeter interface{ EventTarget() *Target }

// EventTarget implements Targeter.
func (t *Target) EventTarget() *Target { return t }

// Value returns the target's object, or null for a nil target.
func (t *Target) Value() goja.Value {
	switch {
	case t == nil:
		return goja.Null()
	case t.Tree != nil:
		return t.Tree.Value()
	}
	return t.Object
}

func (t *Target) describe() string {
	switch {
	case t.Tree != nil:
		return t.Tree.Describe()
	case t.Name != "":
		return t.Name
	}
	return "EventTarget"
}

// A Listener is an event listener.
type Listener struct {
	Type     string
	Callback goja.Value // a function, or an object with handleEvent

	// Run, if set, is called in place of Callback, and not through Host.Invoke.
	Run func(*Event)

	Capture, Once, Passive bool

	removed bool
}

// Listeners returns the target's listeners for a type, oldest first.
func (t *Target) Listeners(kind string) []*Listener {
	var found []*Listener
	for _, l := range t.listeners {
		if l.Type == kind {
			found = append(found, l)
		}
	}
	return found
}

// HasListener reports whether the target has a listener or handler for a type.
func (t *Target) HasListener(kind string) bool {
	return slices.ContainsFunc(t.listeners, func(l *Listener) bool { return l.Type == kind })
}

// HasListeners reports whether the target has a listener of any type.
func (t *Target) HasListeners() bool { return len(t.listeners) > 0 }

// Find returns the listener that removeEventListener would remove, or nil.
func (t *Target) Find(kind string, callback goja.Value, capture bool) *Listener {
	return t.known[identity{kind, callback, capture}]
}

// Add adds a listener, unless the target has the same one already.
//
// https://dom.spec.whatwg.org/#add-an-event-listener
func (es *Events) Add(t *Target, l *Listener) {
	if t.known[l.identity()] != nil {
		return
	}
	if t.known == nil {
		t.known = map[identity]*Listener{}
	}
	if l.Callback != nil {
		t.known[l.identity()] = l
	}
	t.listeners = append(t.listeners, l)
	t.additions++
	if t.Tree != nil {
		t.Tree.Listening(l.Type)
	}
	if es.Host.Listening != nil {
		es.Host.Listening(t, l.Type, true)
	}
}

// Remove removes a listener, which may be nil.
func (es *Events) Remove(t *Target, l *Listener) {
	i := slices.Index(t.listeners, l)
	if i < 0 {
		return
	}
	l.removed = true
	delete(t.known, l.identity())
	t.listeners = slices.Delete(t.listeners, i, i+1)
	if es.Host.Listening != nil {
		es.Host.Listening(t, l.Type, false)
	}
}

// TargetClass returns EventTarget, for hosts to extend.
func (es *Events) TargetClass() *realm.Class {
	return es.Class("EventTarget", func() *realm.Class {
		r := es.Realm
		class := r.NewClass("EventTarget", 0, nil, func(call goja.ConstructorCall) any { return &Target{Object: call.This} })
		m := Members[Targeter]{Realm: r, Class: class}
		m.Method("addEventListener", 2, es.addEventListener)
		m.Method("removeEventListener", 2, func(this Targeter, call goja.FunctionCall) any {
			t := this.EventTarget()
			es.Remove(t, t.Find(r.ToString(call.Argument(0)), call.Argument(1), es.capture(call.Argument(2))))
			return nil
		})
		m.Method("dispatchEvent", 1, es.dispatchEvent)
		return class
	})
}

// SetGlobal makes t the target behind the global object. The slot is t, or the
// struct that embeds it.
func (es *Events) SetGlobal(slot Targeter) {
	es.Global = slot.EventTarget()
	es.Global.Object = es.Realm.Global
	es.Realm.SetSlot(es.Realm.Global, slot)
}

func (es *Events) capture(options goja.Value) bool {
	if _, ok := options.(*goja.Object); ok {
		return Flag(es.Realm, options, "capture")
	}
	return options.ToBoolean()
}

func (es *Events) addEventListener(this Targeter, call goja.FunctionCall) any {
	r, t, options := es.Realm, this.EventTarget(), call.Argument(2)
	l := &Listener{Type: r.ToString(call.Argument(0)), Callback: call.Argument(1)}
	if _, ok := l.Callback.(*goja.Object); !ok && !realm.IsNullish(l.Callback) {
		panic(r.TypeError("Failed to execute 'addEventListener' on 'EventTarget': parameter 2 is not of type 'Object'."))
	}
	l.Capture = es.capture(options)
	var signal *Signal
	if _, ok := options.(*goja.Object); ok {
		l.Once, l.Passive = Flag(r, options, "once"), Flag(r, options, "passive")
		if v := Member(r, options, "signal"); v != nil && !es.Host.NoListenerSignal {
			signal = es.ToSignal(v)
		}
	}
	if realm.IsNullish(l.Callback) || signal != nil && signal.Aborted() {
		return nil
	}
	es.Add(t, l)
	if signal != nil {
		signal.OnAbort(func() { es.Remove(t, l) })
	}
	return nil
}

func (es *Events) dispatchEvent(this Targeter, call goja.FunctionCall) any {
	e, ok := realm.Slot[*Event](es.Realm, call.Argument(0))
	if !ok {
		panic(es.Realm.TypeError("Failed to execute 'dispatchEvent' on 'EventTarget': parameter 1 is not of type 'Event'."))
	}
	if e.dispatching {
		panic(es.Exception("InvalidStateError", "Failed to execute 'dispatchEvent' on 'EventTarget': The event is already being dispatched."))
	}
	e.Trusted, e.TargetOverride = false, nil
	return es.Dispatch(this.EventTarget(), e)
}

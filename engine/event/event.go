package event

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

// An Interface describes a class of events. It holds no state of a run, so a host
// declares it once, in a package variable.
type Interface struct {
	Name   string
	Parent *Interface // nil means Event
	Fields []Field

	// Define, if set, adds the members that are more than a field.
	Define func(*Events, Members[*Event])
}

// A Field is a read-only attribute that the constructor's dictionary can set.
type Field struct {
	Name string

	// Default is a Go primitive, a goja.Value, or nil for null. If it is a bool, a
	// string or a number, the constructor converts to that type.
	Default any
}

// The interfaces that every host has.
var (
	Plain   = &Interface{Name: "Event"}
	Custom  = &Interface{Name: "CustomEvent", Fields: []Field{{"detail", nil}}, Define: defineCustom}
	Message = &Interface{Name: "MessageEvent", Fields: []Field{{"data", nil}, {"origin", ""}, {"lastEventId", ""}, {"source", nil}, {"ports", nil}}}
)

// Fields are the values of an event's fields, of any type that Value converts.
type Fields = map[string]any

// An Init is what a host says about an event that it makes.
type Init struct {
	Bubbles, Cancelable, Composed bool
	Fields                        Fields
}

// A Phase is how far the dispatch of an event has come.
type Phase int

// The values of eventPhase.
const (
	None Phase = iota
	Capturing
	AtTarget
	Bubbling
)

// An Event is the state behind an Event object.
//
// https://dom.spec.whatwg.org/#interface-event
type Event struct {
	Interface *Interface
	Type      string
	Init
	Trusted  bool
	Canceled bool
	Target   *Target

	// TargetOverride, if set, is the target that listeners see. The window's load
	// event names the document so.
	TargetOverride *Target

	events             *Events
	object             *goja.Object
	time               time.Duration
	currentTarget      *Target
	path, seen         []*Target // seen is the target as each on the path sees it
	phase              Phase
	dispatching        bool
	stopped            bool
	stoppedImmediately bool
	inPassiveListener  bool
}

// New makes a trusted event. Its object is made when a script first sees it.
func (es *Events) New(iface *Interface, kind string, init Init) *Event {
	return &Event{Interface: iface, Type: kind, Init: init, Trusted: true, events: es, time: es.Realm.Agent.Now}
}

// Value returns the event's object, or null for a nil event.
func (e *Event) Value() goja.Value {
	if e == nil {
		return goja.Null()
	}
	if e.object == nil {
		e.attach(e.events.Realm.Wrap(e.events.EventClass(e.Interface).Prototype, e))
	}
	return e.object
}

func (e *Event) attach(object *goja.Object) {
	e.object = object
	realm.Check(object.DefineAccessorProperty("isTrusted", e.events.isTrusted, nil, goja.FLAG_FALSE, goja.FLAG_TRUE))
}

// Is reports whether the event implements iface.
func (e *Event) Is(iface *Interface) bool {
	for i := e.Interface; i != nil; i = i.Parent {
		if i == iface {
			return true
		}
	}
	return iface == Plain
}

// Field returns the value of a field of the event's interface, or undefined.
func (e *Event) Field(name string) goja.Value {
	if v, ok := e.Fields[name]; ok {
		return Value(e.events.Realm, v)
	}
	for i := e.Interface; i != nil; i = i.Parent {
		for _, field := range i.Fields {
			if field.Name == name {
				return Value(e.events.Realm, field.Default)
			}
		}
	}
	return goja.Undefined()
}

// PreventDefault cancels the event, if it can be cancelled now.
func (e *Event) PreventDefault() {
	if e.Cancelable && !e.inPassiveListener {
		e.Canceled = true
	}
}

// Expose defines a lazy global for each interface.
func (es *Events) Expose(interfaces ...*Interface) {
	for _, iface := range interfaces {
		es.Realm.Lazy(iface.Name, func() goja.Value { return es.EventClass(iface).Constructor })
	}
}

// EventClass returns the class of an interface.
func (es *Events) EventClass(iface *Interface) *realm.Class {
	return es.Class(iface.Name, func() *realm.Class {
		var parent *realm.Class
		if iface.Parent != nil {
			parent = es.EventClass(iface.Parent)
		} else if iface != Plain {
			parent = es.EventClass(Plain)
		}
		class := es.Realm.NewClass(iface.Name, 1, parent, func(call goja.ConstructorCall) any { return es.construct(iface, call) })
		m := Members[*Event]{Realm: es.Realm, Class: class}
		if iface == Plain {
			es.defineEvent(m)
		}
		for _, field := range iface.Fields {
			m.Getter(field.Name, func(e *Event) any { return e.Field(field.Name) })
		}
		if iface.Define != nil {
			iface.Define(es, m)
		}
		return class
	})
}

// https://dom.spec.whatwg.org/#concept-event-constructor
func (es *Events) construct(iface *Interface, call goja.ConstructorCall) *Event {
	r := es.Realm
	if len(call.Arguments) == 0 {
		panic(r.TypeError("Failed to construct '%s': 1 argument required, but only 0 present.", iface.Name))
	}
	kind, init := r.ToString(call.Argument(0)), call.Argument(1)
	e := es.New(iface, kind, Init{Flag(r, init, "bubbles"), Flag(r, init, "cancelable"), Flag(r, init, "composed"), Fields{}})
	e.Trusted = false
	for i := iface; i != nil; i = i.Parent {
		for _, field := range i.Fields {
			if v := Member(r, init, field.Name); v != nil {
				e.Fields[field.Name] = field.convert(r, v)
			}
		}
	}
	e.attach(call.This)
	return e
}

func (f Field) convert(r *realm.Realm, v goja.Value) any {
	switch f.Default.(type) {
	case bool:
		return v.ToBoolean()
	case string:
		return r.ToString(v)
	case int:
		return v.ToInteger()
	case float64:
		return v.ToFloat()
	}
	return v
}

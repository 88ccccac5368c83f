package dom

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
)

// fieldsOf lists fields that share a default.
func fieldsOf(fallback any, names string) []event.Field {
	var fields []event.Field
	for name := range strings.FieldsSeq(names) {
		fields = append(fields, event.Field{Name: name, Default: fallback})
	}
	return fields
}

func extend(name string, parent *event.Interface, fields ...[]event.Field) *event.Interface {
	return &event.Interface{Name: name, Parent: parent, Fields: slices.Concat(fields...)}
}

// https://w3c.github.io/uievents/
var (
	coordinates = []string{"screenX", "screenY", "clientX", "clientY"}
	modifiers   = fieldsOf(false, "ctrlKey shiftKey altKey metaKey")

	uiEvent    = extend("UIEvent", nil, fieldsOf(nil, "view"), fieldsOf(0, "detail"))
	focusEvent = extend("FocusEvent", uiEvent, fieldsOf(nil, "relatedTarget"))
	mouseEvent = &event.Interface{Name: "MouseEvent", Parent: uiEvent, Define: defineMouseEvent,
		Fields: slices.Concat(fieldsOf(0, "screenX screenY clientX clientY button buttons"), modifiers, fieldsOf(nil, "relatedTarget"))}
	pointerEvent  = extend("PointerEvent", mouseEvent, fieldsOf(0, "pointerId"), fieldsOf("", "pointerType"), fieldsOf(false, "isPrimary"))
	keyboardEvent = &event.Interface{Name: "KeyboardEvent", Parent: uiEvent, Define: defineModifiers,
		Fields: slices.Concat(fieldsOf("", "key code"), fieldsOf(0, "location keyCode charCode"), fieldsOf(false, "repeat isComposing"), modifiers)}
	transitionEvent = extend("TransitionEvent", nil, fieldsOf("", "propertyName pseudoElement"), fieldsOf(0.0, "elapsedTime"))
	submitEvent     = extend("SubmitEvent", nil, fieldsOf(nil, "submitter"))
	toggleEvent     = extend("ToggleEvent", nil, fieldsOf("", "oldState newState"))

	eventInterfaces = []*event.Interface{
		uiEvent, focusEvent, mouseEvent, pointerEvent, keyboardEvent, submitEvent, toggleEvent, transitionEvent,
		extend("InputEvent", uiEvent, fieldsOf(nil, "data"), fieldsOf("", "inputType"), fieldsOf(false, "isComposing")),
		extend("CompositionEvent", uiEvent, fieldsOf("", "data")),
		extend("WheelEvent", mouseEvent, fieldsOf(0.0, "deltaX deltaY deltaZ"), fieldsOf(0, "deltaMode")),
	}
)

func defineModifiers(_ *event.Events, m event.Members[*event.Event]) {
	m.Method("getModifierState", 1, func(e *event.Event, call goja.FunctionCall) any {
		key := strings.Replace(strings.ToLower(call.Argument(0).String()), "control", "ctrl", 1)
		return e.Field(key + "Key").ToBoolean()
	})
}

func defineMouseEvent(es *event.Events, m event.Members[*event.Event]) {
	defineModifiers(es, m)
	// A script's event has the same coordinates in the page as in the viewport.
	for _, alias := range [][2]string{{"x", "clientX"}, {"y", "clientY"}, {"pageX", "clientX"}, {"pageY", "clientY"}} {
		m.Getter(alias[0], func(e *event.Event) any { return e.Field(alias[1]) })
	}
	m.Method("initMouseEvent", 1, func(e *event.Event, call goja.FunctionCall) any {
		return e.Initialize(call, strings.Fields("view detail screenX screenY clientX clientY ctrlKey altKey shiftKey metaKey button relatedTarget")...)
	})
}

// https://dom.spec.whatwg.org/#dom-document-createevent
func (d *Document) createEvent(name string) *event.Event {
	wanted := strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(name), "html"), "s")
	for _, iface := range []*event.Interface{event.Plain, event.Custom, uiEvent, mouseEvent, focusEvent, keyboardEvent} {
		if strings.EqualFold(iface.Name, wanted) {
			e := d.events.New(iface, "", event.Init{})
			e.Trusted = false
			return e
		}
	}
	d.notModelled("document.createEvent('" + name + "')")
	return nil
}

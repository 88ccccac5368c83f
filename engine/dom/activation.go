package dom

import (
	"slices"
	"strings"

	"twinloop/engine/event"
)

// fire dispatches a trusted event at the node, and reports whether it may go ahead.
func (n *Node) fire(iface *event.Interface, kind string, init event.Init) bool {
	return n.doc.events.Dispatch(&n.Target, n.doc.events.New(iface, kind, init))
}

// https://html.spec.whatwg.org/multipage/interaction.html#dom-click
func (n *Node) syntheticClick(trusted bool) {
	if n.isDisabled() || n.clicking {
		return
	}
	es := n.doc.events
	e := es.New(pointerEvent, "click", event.Init{Bubbles: true, Cancelable: true, Composed: true,
		Fields: event.Fields{"view": n.doc.realm.Global, "pointerId": -1}})
	e.Trusted, n.clicking = trusted, true
	es.Dispatch(&n.Target, e)
	n.clicking = false
}

// Activation implements event.Tree.
//
// https://dom.spec.whatwg.org/#eventtarget-activation-behavior
func (n *Node) Activation(e *event.Event) *event.Activation {
	if e.Type != "click" || !e.Is(mouseEvent) {
		return nil
	}
	var run func()
	switch {
	case n.isCheckable():
		return n.checkableActivation()
	case n.is("button") || n.isInput("submit", "image", "reset", "button"):
		run = n.activateButton
	case n.is("label"):
		run = func() { n.activateLabel(e) }
	case n.is("a") && n.has("href"):
		run = n.followLink
	case n.isSummary():
		run = func() {
			if n.isSummary() {
				n.parent().setFlag("open", !n.parent().has("open"))
			}
		}
	case n.isInput("file", "color"):
		run = func() { n.doc.notModelled("The picker of " + n.Describe()) }
	default:
		return nil
	}
	return &event.Activation{Run: run}
}

// https://html.spec.whatwg.org/multipage/input.html#the-input-element:legacy-pre-activation-behavior
func (n *Node) checkableActivation() *event.Activation {
	was, indeterminate, radio := n.isChecked(), n.indeterminate, n.isInput("radio")
	var previous *Node
	return &event.Activation{
		Before: func() {
			if radio {
				previous = search(slices.Values(n.radioGroup()), (*Node).isChecked)
			}
			n.setChecked(radio || !was)
			n.indeterminate = false
		},
		Run: func() {
			if n.connected() && (!radio || !was) {
				n.fire(event.Plain, "input", event.Init{Bubbles: true, Composed: true})
				n.fire(event.Plain, "change", event.Init{Bubbles: true})
			}
		},
		Canceled: func() {
			n.setChecked(was)
			n.indeterminate = indeterminate
			if previous != nil {
				previous.setChecked(true)
			}
		},
	}
}

func (n *Node) activateButton() {
	form := n.formOwner()
	switch kind := n.controlType(); {
	case n.isDisabled():
	case n.has("popovertarget") || n.has("commandfor"):
		n.doc.notModelled("A button that controls a popover or dialog")
	case form != nil && kind == "reset":
		form.reset()
	case form != nil && kind != "button":
		form.requestSubmit(n)
	}
}

// activateLabel passes a click on to the label's control, unless it came from there
// or from other interactive content.
func (n *Node) activateLabel(e *event.Event) {
	control, target := n.labeledControl(), e.Target.Tree.(*Node)
	interactive := target.closest("label", "a", "button", "input", "select", "textarea", "details")
	if control == nil || control.isDisabled() || interactive != n || control.contains(target) {
		return
	}
	control.focus()
	control.syntheticClick(e.Trusted)
}

// followLink allows the links that leave the page as it is.
func (n *Node) followLink() {
	href := strings.Trim(n.attr("href"), whitespace)
	idle := slices.Contains([]string{"javascript:", "javascript:void(0)", "javascript:void 0"}, strings.TrimRight(href, ";"))
	if strings.HasPrefix(href, "#") && n.attr("target") == "" {
		n.doc.host.GoToFragment(href)
	} else if !idle {
		n.doc.notModelled("Following the link to " + href)
	}
}

// isSummary reports whether n is the summary that opens its parent.
func (n *Node) isSummary() bool {
	return n.is("summary") && n.parent().is("details") && n.parent().childNamed("summary") == n
}

// A pendingToggle is a toggle event whose task is queued.
type pendingToggle struct {
	oldState string
	cancel   func()
}

func openState(open bool) string {
	if open {
		return "open"
	}
	return "closed"
}

// queueToggle follows a change of the open attribute. Changes before the task runs
// share one event.
//
// https://html.spec.whatwg.org/multipage/interactive-elements.html#queue-a-details-toggle-event-task
func (n *Node) queueToggle() {
	oldState, newState := openState(!n.has("open")), openState(n.has("open"))
	if n.toggle != nil {
		oldState = n.toggle.oldState
		n.toggle.cancel()
	}
	n.toggle = &pendingToggle{oldState, n.doc.host.QueueTask("toggle", func() {
		n.toggle = nil
		n.fire(toggleEvent, "toggle", event.Init{Fields: event.Fields{"oldState": oldState, "newState": newState}})
	})}
}

func (n *Node) closeOtherDetails() {
	if name := n.attr("name"); name != "" && n.has("open") {
		for _, other := range n.treeRoot().findAll(func(e *Node) bool { return e != n && e.is("details") && e.attr("name") == name }) {
			other.removeAttr("open")
		}
	}
}

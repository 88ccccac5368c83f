package dom

import (
	"github.com/dop251/goja"

	"twinloop/engine/event"
)

// A dialog keeps its returnValue in control.value.
//
// https://html.spec.whatwg.org/multipage/interactive-elements.html#the-dialog-element
func defineDialog(d *Document, m nodeMembers) {
	textProperty(m, "returnValue", func(n *Node) string { return n.value }, func(n *Node, value string) { n.value = value })
	command(m, "show", func(n *Node) { n.showDialog(false) })
	command(m, "showModal", func(n *Node) { n.showDialog(true) })
	m.Method("close", 0, func(n *Node, call goja.FunctionCall) any {
		if result := call.Argument(0); goja.IsUndefined(result) {
			n.closeDialog(n.value)
		} else {
			n.closeDialog(d.text(result))
		}
		return nil
	})
}

// toggleDialog opens or closes a dialog, unless a listener cancels its opening.
func (n *Node) toggleDialog(open bool) bool {
	fields := event.Fields{"oldState": openState(!open), "newState": openState(open)}
	if n.has("open") == open || !n.fire(toggleEvent, "beforetoggle", event.Init{Cancelable: open, Fields: fields}) || n.has("open") == open {
		return false
	}
	n.setFlag("open", open)
	n.queueToggle()
	return true
}

func (n *Node) showDialog(modal bool) {
	d := n.doc
	if n.has("open") && modal != (d.modal == n) || modal && !n.connected() {
		d.throw("InvalidStateError", "The dialog is open already, or is not in a document.")
	}
	if modal && d.modal != nil && d.modal != n {
		d.notModelled("A second modal dialog")
	}
	if !n.toggleDialog(true) {
		return
	}
	if n.focusedBefore = d.focused; modal {
		d.modal = n
	}
	for _, wanted := range []func(*Node) bool{(*Node).asksForFocus, (*Node).focusable} {
		if control := n.find(wanted); control != nil {
			control.focus()
			return
		}
	}
	n.focus()
}

func (n *Node) closeDialog(result string) {
	d := n.doc
	if !n.toggleDialog(false) {
		return
	}
	wasModal := d.modal == n
	if n.value = result; wasModal {
		d.modal = nil
	}
	if n.focusedBefore != nil && (wasModal || n.contains(d.focused)) {
		n.focusedBefore.focus()
	}
	fire := func() { d.events.Fire(&n.Target, "close") }
	if d.host.DialogClosesInFrame {
		d.inNextFrame(fire)
	} else {
		d.host.QueueTask("close", fire)
	}
}

package dom

import (
	"slices"

	"twinloop/engine/event"
)

// https://html.spec.whatwg.org/multipage/interaction.html#focusable-area
func (n *Node) focusable() bool {
	candidate := n.isControl() || n.is("a") && n.has("href") || n.isSummary() || n.is("dialog") || n.has("tabindex") ||
		n.has("contenteditable") && n.attr("contenteditable") != "false"
	return candidate && !n.isDisabled() && n.takesInput()
}

func (n *Node) asksForFocus() bool { return n.has("autofocus") && n.focusable() }

func (n *Node) takesInput() bool {
	if modal := n.doc.modal; modal != nil && modal.connected() && !modal.contains(n.seenFrom(modal)) {
		return false
	}
	return n.rendered() && search(n.lineage(), func(a *Node) bool { return a.has("inert") }) == nil && n.inherited("visibility") != "hidden"
}

func (d *Document) activeElement() *Node {
	if d.focused != nil {
		return d.focused
	}
	return d.section("body")
}

func (n *Node) focus() {
	if n.is("label") && !n.focusable() {
		n = n.labeledControl()
	}
	if n != nil && n.focusable() {
		n.doc.moveFocus(n)
	}
}

func (n *Node) blur() {
	if n.doc.focused == n {
		n.doc.moveFocus(nil)
	}
}

// moveFocus gives the focus to an element, or to none. A listener that moves the
// focus itself has the last word.
//
// https://html.spec.whatwg.org/multipage/interaction.html#focus-update-steps
func (d *Document) moveFocus(to *Node) {
	from := d.focused
	if from == to {
		return
	}
	if from != nil && to != nil && (from.treeRoot().host != nil || to.treeRoot().host != nil) {
		d.notModelled("Moving the focus between two elements, across or in a shadow tree,")
	}
	fire := func(n *Node, kind string, bubbles bool, related *Node) {
		n.fire(focusEvent, kind, event.Init{Bubbles: bubbles, Composed: true, Fields: event.Fields{"view": d.realm.Global, "relatedTarget": related}})
	}
	if from != nil {
		d.setFocused(nil)
		fire(from, "blur", false, to)
		if d.focused != nil {
			to = nil
		}
		fire(from, "focusout", true, to)
	}
	if to == nil || d.focused != nil || !to.focusable() {
		return
	}
	d.setFocused(to)
	fire(to, "focus", false, from)
	if d.focused == to {
		fire(to, "focusin", true, from)
	}
}

func (d *Document) setFocused(n *Node) {
	d.focused = n
	d.version++
}

// releaseFocus takes the focus from nodes that are about to be removed.
func (d *Document) releaseFocus(removed []*Node) {
	holdsFocus := func() bool {
		return d.focused != nil && slices.ContainsFunc(removed, func(n *Node) bool { return n.contains(d.focused.seenFrom(n)) })
	}
	if d.host.EagerBlur && holdsFocus() {
		d.moveFocus(nil)
	}
	if holdsFocus() {
		d.setFocused(nil)
	}
}

// Autofocus is the first step of a rendering: it focuses the first element that asks
// for it, once in the life of the page.
//
// https://html.spec.whatwg.org/multipage/interaction.html#flush-autofocus-candidates
func (d *Document) Autofocus() {
	if n := d.autofocusCandidate(); n != nil {
		d.autofocused = true
		if d.focused == nil {
			d.moveFocus(n)
		}
	}
}

func (d *Document) autofocusCandidate() *Node {
	if d.autofocused || !d.wantsAutofocus {
		return nil
	}
	return d.root.find((*Node).asksForFocus)
}

func (d *Document) focusIsStale() bool { return d.focused != nil && !d.focused.focusable() }

// FixUpFocus is the step of a rendering, after resize observers, that takes the focus
// from an element which has been hidden or disabled.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering
func (d *Document) FixUpFocus() {
	if d.focusIsStale() {
		d.moveFocus(nil)
	}
}

package dom

import (
	"fmt"
	"slices"
	"strings"

	"twinloop/engine/event"
)

// An Input is a part of a real click that reaches the page as a task of its own.
type Input struct {
	Label string
	Run   func()
}

// A click is a mouse that moves to the middle of an element and is pressed there.
//
// https://w3c.github.io/uievents/#events-mouseevent-event-order
type click struct {
	doc     *Document
	aim     []*Node // the element under the mouse at first, and its ancestors
	pressed *Node
	noMouse bool // a cancelled pointerdown holds back mousedown and mouseup
}

// Click returns the tasks of a real click on the first element that matches.
func (d *Document) Click(selectorText string) ([]Input, error) {
	s, err := compileSelector(selectorText)
	if err != nil {
		return nil, fmt.Errorf("%q is %w", selectorText, err)
	}
	var target *Node
	s.within(d.root, func(match func(*Node) bool) { target = d.root.find(match) })
	if target == nil {
		return nil, fmt.Errorf("no element matches %q", selectorText)
	}
	if !target.rendered() {
		return nil, fmt.Errorf("the element that matches %q is hidden", selectorText)
	}
	if target.shadow != nil {
		d.notModelled("A real click on a shadow tree")
	}
	c := &click{doc: d, aim: slices.Collect(target.innermostAtCentre().lineage())}
	return []Input{{"mousemove", c.move}, {"mousedown", c.press}, {"mouseup, click", c.release}}, nil
}

// target returns the element under the mouse. If listeners have removed or hidden it,
// that is its nearest ancestor that is still shown.
func (c *click) target() *Node {
	if n := search(slices.Values(c.aim), func(n *Node) bool { return n.isElement() && n.takesPointer() }); n != nil {
		return n
	}
	return c.doc.root
}

func (n *Node) takesPointer() bool {
	return n.takesInput() && n.inherited("pointer-events") != "none"
}

func (c *click) move() {
	c.hover()
	c.send(c.target(), "pointermove", nil)
	c.send(c.target(), "mousemove", nil)
}

// hover sends the boundary events, if the mouse is over another element than before.
func (c *click) hover() {
	d := c.doc
	from, to := d.hovered, c.target()
	if from == to {
		return
	}
	d.hovered = to
	d.version++
	left := filter(from.lineage(), func(n *Node) bool { return !n.contains(to) && n.connected() })
	entered := filter(to.lineage(), func(n *Node) bool { return !n.contains(from) })
	for _, family := range []string{"pointer", "mouse"} {
		if from != nil && from.connected() {
			c.send(from, family+"out", to)
		}
		for _, n := range left {
			c.send(n, family+"leave", to)
		}
		c.send(to, family+"over", from)
		for _, n := range slices.Backward(entered) {
			c.send(n, family+"enter", from)
		}
	}
}

func (c *click) press() {
	c.hover()
	if c.pressed = c.target(); c.pressed.isInput("range") || c.pressed.is("select", "option") {
		c.doc.notModelled("A real click on " + c.pressed.Describe())
	}
	c.noMouse = !c.send(c.pressed, "pointerdown", nil)
	if !c.noMouse && c.sendButton(c.target(), "mousedown") {
		c.doc.moveFocus(search(c.target().lineage(), (*Node).focusable))
	}
}

func (c *click) release() {
	c.hover()
	released := c.target()
	c.send(released, "pointerup", nil)
	if !c.noMouse {
		c.sendButton(c.target(), "mouseup")
	}
	if c.pressed.connected() && released.connected() {
		c.sendButton(search(c.pressed.lineage(), func(n *Node) bool { return n.contains(released) }), "click")
	}
}

// sendButton sends one of the events that a disabled control swallows.
func (c *click) sendButton(n *Node, kind string) bool {
	return search(n.lineage(), (*Node).isDisabled) != nil || c.send(n, kind, nil)
}

func (c *click) send(n *Node, kind string, related *Node) bool {
	d := c.doc
	fields := event.Fields{"view": d.realm.Global, "relatedTarget": related}
	for _, name := range coordinates {
		fields[name] = unknown{d, "The " + name + " of a real click"}
	}
	iface, pointer := mouseEvent, strings.HasPrefix(kind, "pointer")
	if pointer || kind == "click" {
		iface = pointerEvent
		fields["pointerType"], fields["isPrimary"], fields["pointerId"] = "mouse", pointer, unknown{d, "The pointerId of a real click"}
	}
	switch kind {
	case "mousedown", "mouseup", "click":
		fields["detail"] = 1
	case "pointermove", "pointerover", "pointerout", "pointerenter", "pointerleave":
		fields["button"] = -1
	}
	if strings.HasSuffix(kind, "down") {
		fields["buttons"] = 1
	}
	travels := !strings.HasSuffix(kind, "enter") && !strings.HasSuffix(kind, "leave")
	return n.fire(iface, kind, event.Init{Bubbles: travels, Cancelable: travels, Composed: travels, Fields: fields})
}

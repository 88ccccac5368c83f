package dom

import (
	"math"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// A rect is a rectangle in the page, or in the viewport.
type rect struct{ start, size [2]length }

func (r rect) end(axis int) length { return r.start[axis].plus(r.size[axis]) }

// container returns the box that an out-of-flow box is placed in, or nil for the viewport.
func (b *box) container() *box {
	for a := b.parent; a != nil && b.node.style()["position"] != "fixed"; a = a.parent {
		if a.node != nil && a.node.isPositioned() {
			return a
		}
	}
	return nil
}

func (n *Node) isPositioned() bool {
	position := n.style()["position"]
	return position != "" && position != "static"
}

// position returns where the border box starts, before any transform.
func (b *box) position(axis int) length {
	if b.parent == nil {
		return length{}
	}
	inFlow := b.parent.position(axis).plus(b.offset[axis])
	if b.node == nil || !b.node.isPositioned() || b.node.style()["position"] == "sticky" {
		return inFlow
	}
	n, within := b.node, rect{size: viewport}
	if !n.outOfFlow() {
		within.size = b.parent.size
	} else if container := b.container(); container != nil {
		within = container.paddingRect()
	}
	start, hasStart := n.lengthOf(n.style()[sides[startSides[axis]]], within.size[axis])
	end, hasEnd := n.lengthOf(n.style()[sides[endSides[axis]]], within.size[axis])
	switch {
	case hasStart && n.outOfFlow():
		return within.start[axis].plus(start, b.margin[startSides[axis]])
	case hasEnd && n.outOfFlow():
		return within.end(axis).minus(end.plus(b.margin[endSides[axis]], b.outer(axis)))
	case hasStart:
		return inFlow.plus(start)
	}
	return inFlow.minus(end)
}

func (b *box) paddingRect() rect {
	var r rect
	for axis := range r.start {
		r.start[axis] = b.position(axis).plus(b.border[startSides[axis]])
		r.size[axis] = b.contentSize(axis).plus(across(b.padding, axis))
	}
	return r
}

func (b *box) inViewport(r rect) rect {
	r.start[vertical] = r.start[vertical].minus(b.scrolledBy())
	return r
}

// contentSize is the size of the content box, less a scroll bar if there may be one.
func (b *box) contentSize(axis int) length {
	if overflow := b.node.style()["overflow"]; overflow == "scroll" || overflow == "auto" && b.node.firstChild() != nil {
		return b.size[axis].minus(variable("scroll bar", 0, 20))
	}
	return b.size[axis]
}

// clientRect returns the border box as it is shown. Of transforms it follows those
// that only move a box.
func (b *box) clientRect() rect {
	var r rect
	for axis := range r.start {
		r.start[axis], r.size[axis] = b.position(axis), b.outer(axis)
	}
	r = b.inViewport(r)
	for a := b; a != nil; a = a.parent {
		if a.node == nil || !a.node.isElement() {
			continue
		}
		shift, ok := a.translation()
		for axis := range r.start {
			r.start[axis] = r.start[axis].plus(shift[axis])
			if !ok {
				r.start[axis], r.size[axis] = variable("transformed place", -far, far), variable("transformed size", 0, far)
			}
		}
	}
	return r
}

func (b *box) translation() (shift [2]length, ok bool) {
	n := b.node
	s := n.style()
	if s["rotate"]+s["scale"]+s["translate"] != "" || n.animates("transform") {
		return shift, false
	}
	for _, function := range words(strings.TrimPrefix(s["transform"], "none")) {
		name, arguments, _ := strings.Cut(strings.TrimSuffix(function, ")"), "(")
		values := strings.Split(arguments+", ", ", ")
		switch strings.ToLower(name) {
		case "translate", "translatex", "translate3d":
		case "translatey":
			values = []string{"", values[0]}
		default:
			return shift, false
		}
		for axis := range shift {
			by, _ := n.lengthOf(values[axis], b.outer(axis))
			shift[axis] = shift[axis].plus(by)
		}
	}
	return shift, true
}

// innermostAtCentre returns the element that a click on the middle of n hits: a
// descendant if one is certainly there, or else n.
func (n *Node) innermostAtCentre() *Node {
	l := n.doc.currentLayout()
	if l.obstacle != "" {
		return n
	}
	outer, hit := l.boxes[n].clientRect(), n
	for _, e := range n.findAll((*Node).takesPointer) {
		r, inside := l.boxes[e].clientRect(), true
		for axis := range r.start {
			centre := outer.start[axis].plus(outer.size[axis].times(0.5))
			inside = inside && centre.atLeast(r.start[axis]) && r.end(axis).minus(centre).low() > 0
		}
		if inside || e.fillsButton(hit) {
			hit = e
		}
	}
	return hit
}

// fillsButton reports whether n holds all the text of a button, or of an inline
// element, which is then centred on it.
func (n *Node) fillsButton(parent *Node) bool {
	return n.parent() == parent && (parent.is("button") || parent.display() == "inline") &&
		collapse(n.textContent()) != "" && collapse(n.textContent()) == collapse(parent.textContent())
}

// trustedLayout returns the layout, or stops the run if the model cannot follow it.
func (d *Document) trustedLayout() *layout {
	l := d.currentLayout()
	if l.obstacle != "" {
		d.notModelled("Layout with " + l.obstacle)
	}
	return l
}

// forceLayout is layout for a script that reads a size.
func (d *Document) forceLayout() *layout {
	d.noteForcedLayout()
	return d.trustedLayout()
}

func (d *Document) noteForcedLayout() {
	d.flushStyles()
	if d.forcedAt != d.version && len(d.changes.entries) > 0 {
		d.realm.Agent.Note(trace.ForcedLayout, "")
	}
	d.forcedAt = d.version
}

// measured is a length for a script, which stops the run if it reads an unknown one.
func (d *Document) measured(a length, what string) any {
	if !a.known() {
		return unknown{d, what + ", which depends on fonts or on the viewport,"}
	}
	return a.px
}

// metric defines a property such as offsetWidth. It is 0 for an element with no box.
func metric(d *Document, m nodeMembers, name string, measure func(*box) length) {
	m.Getter(name, func(n *Node) any {
		if d.noteForcedLayout(); !n.rendered() || d.valueIsDiscarded() {
			return 0
		}
		a := measure(d.trustedLayout().boxes[n])
		a.px = math.Floor(a.px + 0.5)
		return d.measured(a, "The "+name+" of "+n.Describe())
	})
}

// https://drafts.csswg.org/cssom-view/#extension-to-the-element-interface
func defineClientGeometry(d *Document, m nodeMembers) {
	for axis, names := range [2][2]string{{"Width", "Left"}, {"Height", "Top"}} {
		metric(d, m, "client"+names[0], func(b *box) length {
			switch {
			case b.node == d.documentElement():
				return viewport[axis]
			case b.inline:
				return length{}
			}
			return b.paddingRect().size[axis]
		})
		metric(d, m, "client"+names[1], func(b *box) length { return b.border[startSides[axis]] })
	}
	m.Method("getBoundingClientRect", 0, func(n *Node, _ goja.FunctionCall) any {
		if d.noteForcedLayout(); !n.rendered() || d.valueIsDiscarded() {
			return d.newRect(rect{}, n)
		}
		return d.newRect(d.trustedLayout().boxes[n].clientRect(), n)
	})
}

// https://drafts.csswg.org/cssom-view/#extensions-to-the-htmlelement-interface
func defineOffsetGeometry(d *Document, m nodeMembers) {
	for axis, names := range [2][2]string{{"Width", "Left"}, {"Height", "Top"}} {
		metric(d, m, "offset"+names[0], func(b *box) length { return b.outer(axis) })
		metric(d, m, "offset"+names[1], func(b *box) length {
			if b.node.is("body") {
				return length{}
			}
			if container := b.container(); container != nil {
				return b.position(axis).minus(container.paddingRect().start[axis])
			}
			return b.position(axis)
		})
	}
}

var rectFields = []string{"x", "y", "width", "height", "top", "right", "bottom", "left"}

func (d *Document) newRect(r rect, of *Node) *goja.Object {
	fields := record{}
	for i, a := range []length{r.start[horizontal], r.start[vertical], r.size[horizontal], r.size[vertical],
		r.start[vertical], r.end(horizontal), r.end(vertical), r.start[horizontal]} {
		fields[rectFields[i]] = d.measured(a, "The "+rectFields[i]+" of "+of.Describe())
	}
	return d.wrap("DOMRectReadOnly", fields)
}

func defineRect(d *Document, m event.Members[record]) {
	fields(rectFields...)(d, m.Class)
	m.Method("toJSON", 0, func(r record, _ goja.FunctionCall) any {
		object := d.realm.VM.NewObject()
		for _, name := range rectFields {
			realm.CreateDataProperty(object, name, event.Value(d.realm, r[name]))
		}
		return object
	})
}

package dom

import (
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/event"
)

// A scroller is the document, or an element, that a script has scrolled down. Any other
// scrolling sets Document.scrolled, and is allowed for as long as nothing looks at the result.
//
// https://drafts.csswg.org/cssom-view/#scrolling
type scroller struct {
	node          *Node
	offset, limit length
	eventQueued   bool
}

// scrollerOf returns the record of a node, or nil.
func (d *Document) scrollerOf(n *Node) *scroller {
	for _, s := range d.scrollers {
		if s.node == n {
			return s
		}
	}
	return nil
}

func (d *Document) offsetOf(n *Node) length {
	if s := d.scrollerOf(n); s != nil {
		return s.offset
	}
	return length{}
}

// scrollLimit returns how far a node can be scrolled.
func (l *layout) scrollLimit(n *Node) length {
	view, end := rect{size: viewport}, length{}
	if b := l.boxes[n]; n != n.doc.root && (b == nil || !b.clips() || n.style()["overflow"] == "clip") {
		return length{}
	} else if n != n.doc.root {
		view, end = b.paddingRect(), b.padding[bottom]
	}
	var limit length
	for _, e := range n.findAll(func(e *Node) bool { return l.boxes[e] != nil }) {
		b := l.boxes[e]
		if search(e.parent().lineage(), func(a *Node) bool { return a == n || l.boxes[a] != nil && l.boxes[a].clips() }) != n {
			continue
		}
		reach := b.position(vertical).plus(b.outer(vertical))
		if e.parent() == n {
			reach = reach.plus(b.margin[bottom], end)
		}
		if e.isPositioned() || e.style()["transform"] != "" {
			reach = variable(nameOf("reach", reach), 0, far)
		}
		limit = larger(limit, reach.minus(view.end(vertical)))
	}
	return limit
}

// keepsScrolling reports whether the offsets still hold. A browser moves them when the
// content changes.
func (l *layout) keepsScrolling(d *Document) bool {
	return !slices.ContainsFunc(d.scrollers, func(s *scroller) bool {
		sign, certain := l.scrollLimit(s.node).compare(s.limit)
		return sign != 0 || !certain
	})
}

// scrolledBy returns how far the box has been moved up.
func (b *box) scrolledBy() (by length) {
	if b.parent == nil {
		return by
	}
	for a := b; a.parent != nil; a = a.parent {
		if n := a.node; n != nil && n.isElement() && n.doc.scrollers != nil && (n.outOfFlow() || n.style()["position"] == "sticky") {
			return variable("scrolled place", -far, far)
		}
		if n := a.parent.node; n != nil {
			by = by.plus(n.doc.offsetOf(n))
		}
	}
	return by
}

// scroll moves a node to the offset that target gives, or to an unknown one if that is nil.
func (n *Node) scroll(target func(*layout) length) {
	d := n.doc
	if n == d.documentElement() {
		n = d.root
	}
	d.noteForcedLayout()
	d.host.WantFrame()
	l := d.currentLayout()
	d.version++
	if target != nil && l.obstacle == "" && !n.is("body") && n.scrollsAtOnce() {
		limit := l.scrollLimit(n)
		offset := smaller(larger(target(l), length{}), limit)
		if sign, certain := offset.compare(d.offsetOf(n)); certain {
			if sign != 0 {
				n.scrolledTo(offset, limit)
			}
			return
		}
	}
	d.scrolled = true
	d.checkScrolling()
}

func (n *Node) scrollsAtOnce() bool {
	if n == n.doc.root {
		n = n.doc.documentElement()
	}
	return n != nil && n.style()["scroll-behavior"]+n.style()["scroll-snap-type"]+n.style()["scroll-padding-top"] == ""
}

// https://drafts.csswg.org/cssom-view/#scrolling-events
func (n *Node) scrolledTo(offset, limit length) {
	d := n.doc
	s := d.scrollerOf(n)
	if s == nil {
		s = &scroller{node: n}
		d.scrollers = append(d.scrollers, s)
	}
	if s.offset, s.limit = offset, limit; !s.eventQueued {
		s.eventQueued = true
		d.inNextFrame(func() {
			s.eventQueued = false
			n.fire(event.Plain, "scroll", event.Init{Bubbles: n == d.root})
		})
	}
}

func (d *Document) checkScrolling() {
	heard := func(kind string) bool {
		return d.events.Global.HasListener(kind) || d.root.HasListener(kind) || d.root.find(func(n *Node) bool { return n.HasListener(kind) }) != nil
	}
	if !d.scrolled && d.scrollers == nil {
		return
	}
	if heard("scrollend") || heard("scroll") && d.currentLayout().obstacle != "" {
		d.notModelled("Scrolling with a listener")
	}
}

// scrollAsTold is scroll, scrollTo and scrollBy.
func (n *Node) scrollAsTold(method string, call goja.FunctionCall) {
	d, x, y := n.doc, call.Argument(0), call.Argument(1)
	plain := true
	if len(call.Arguments) < 2 {
		plain = d.nullableText(event.Member(d.realm, x, "behavior")) != "smooth"
		x, y = event.Member(d.realm, x, "left"), event.Member(d.realm, x, "top")
	}
	if !plain || y == nil || x != nil && x.ToInteger() != 0 {
		n.scroll(nil)
		return
	}
	to := pixels(float64(y.ToInteger()))
	if method == "scrollBy" {
		to = to.plus(n.scrollTop())
	}
	n.scroll(func(*layout) length { return to })
}

func (n *Node) scrollTop() length {
	if n == n.doc.documentElement() {
		n = n.doc.root
	}
	return n.doc.offsetOf(n)
}

func (n *Node) readScrolling(name string, offset length) any {
	d := n.doc
	if d.noteForcedLayout(); d.valueIsDiscarded() {
		return 0
	}
	if d.scrolled || !offset.known() || d.scrollers != nil && d.currentLayout().obstacle != "" {
		d.notModelled("The " + name + " of " + n.Describe() + " after scrolling")
	}
	return offset.px
}

var scrollMethods = []string{"scroll", "scrollTo", "scrollBy"}

func defineScrolling(d *Document, m nodeMembers) {
	for _, name := range scrollMethods {
		action(m, name, 0, func(n *Node, call goja.FunctionCall) { n.scrollAsTold(name, call) })
	}
	action(m, "scrollIntoView", 0, func(n *Node, call goja.FunctionCall) {
		nested := search(n.lineage(), func(a *Node) bool { return a.isElement() && (a.style()["overflow"] != "" || a.isPositioned()) })
		if len(call.Arguments) > 0 || nested != nil || !n.rendered() {
			n.scroll(nil)
		} else {
			d.root.scroll(func(l *layout) length { return l.boxes[n].position(vertical) })
		}
	})
	m.Attribute("scrollTop", func(n *Node) any { return n.readScrolling("scrollTop", n.scrollTop()) }, func(n *Node, v goja.Value) {
		if to := pixels(float64(v.ToInteger())); d.valueIsDiscarded() { // as in log.scrollTop = log.scrollHeight
			n.scroll(nil)
		} else {
			n.scroll(func(*layout) length { return to })
		}
	})
	m.Attribute("scrollLeft", func(n *Node) any { return n.readScrolling("scrollLeft", length{}) }, func(n *Node, _ goja.Value) { n.scroll(nil) })
	for _, name := range []string{"scrollHeight", "scrollWidth"} {
		metric(d, m, name, func(*box) length { return variable(name, 0, far) })
	}
}

// ScrollY is window.scrollY.
func (d *Document) ScrollY() any { return d.root.readScrolling("scrollY", d.root.scrollTop()) }

func (d *Document) installWindowScrolling() {
	r := d.realm
	for _, name := range scrollMethods {
		r.Lazy(name, func() goja.Value {
			return r.Function(name, 0, func(call goja.FunctionCall) goja.Value {
				d.root.scrollAsTold(name, call)
				return goja.Undefined()
			})
		})
	}
}

package dom

import (
	"github.com/dop251/goja"

	"twinloop/engine/event"
)

// defineScrolling lets a script scroll, as a log panel does after each line, for as
// long as nothing looks at the result.
func defineScrolling(d *Document, m nodeMembers) {
	for _, name := range []string{"scroll", "scrollTo", "scrollBy", "scrollIntoView"} {
		command(m, name, func(*Node) { d.scroll() })
	}
	for _, name := range []string{"scrollTop", "scrollLeft"} {
		m.Attribute(name, func(n *Node) any {
			if d.noteForcedLayout(); d.scrolled && !d.valueIsDiscarded() {
				d.notModelled("The " + name + " of " + n.Describe() + " after scrolling")
			}
			return 0
		}, func(*Node, goja.Value) { d.scroll() })
	}
	for _, name := range []string{"scrollHeight", "scrollWidth"} {
		metric(d, m, name, func(*box) length { return variable(name, 0, far) })
	}
}

func (d *Document) installWindowScrolling() {
	r := d.realm
	for _, name := range []string{"scroll", "scrollTo", "scrollBy"} {
		r.Lazy(name, func() goja.Value {
			return r.Function(name, 0, func(goja.FunctionCall) goja.Value {
				d.scroll()
				return goja.Undefined()
			})
		})
	}
}

func (d *Document) scroll() {
	d.scrolled = true
	d.version++
	d.host.WantFrame()
	d.checkScrolling()
}

func (d *Document) checkScrolling() {
	listens := func(t *event.Target) bool { return t.HasListener("scroll") || t.HasListener("scrollend") }
	if d.scrolled && (listens(d.events.Global) || search(d.root.subtree(), func(n *Node) bool { return listens(&n.Target) }) != nil) {
		d.notModelled("Scrolling with a listener")
	}
}

package dom

import (
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/event"
)

// A shadow root is a fragment with a host. Its tree takes part in events, focus and
// custom elements, but not in layout.
//
// https://dom.spec.whatwg.org/#shadow-trees

// https://dom.spec.whatwg.org/#dom-element-attachshadow
func (n *Node) attachShadow(call goja.FunctionCall) any {
	d, init := n.doc, call.Argument(0)
	if d.nullableText(event.Member(d.realm, init, "mode")) != "open" || event.Flag(d.realm, init, "delegatesFocus") {
		d.notModelled("A shadow root that is closed or delegates the focus")
	}
	if n.shadow != nil || !isCustomName(n.raw.Data) && !n.is("article", "aside", "blockquote", "body", "div", "footer",
		"h1", "h2", "h3", "h4", "h5", "h6", "header", "main", "nav", "p", "section", "span") {
		d.throw("NotSupportedError", "This element cannot be given a shadow root.")
	}
	if d.followsTransitions {
		d.notModelled("A shadow tree together with the events of CSS transitions")
	}
	n.shadow = d.newFragment()
	n.shadow.host, d.hasShadows = n, true
	d.version++
	return n.shadow
}

func defineShadowRoot(d *Document, m nodeMembers) {
	getter(m, "host", func(n *Node) *Node { return n.host })
	m.Getter("mode", func(*Node) any { return "open" })
	m.Getter("activeElement", func(n *Node) any {
		active := d.focused.seenFrom(n)
		return onlyIf(n.contains(active), active)
	})
	defineInnerHTML(m)
}

// withShadows returns the node and its descendants, in shadow-including tree order.
func (n *Node) withShadows() (nodes []*Node) {
	for e := range n.subtree() {
		if nodes = append(nodes, e); e.shadow != nil {
			nodes = append(nodes, e.shadow.withShadows()...)
		}
	}
	return nodes
}

// outer returns the node's parent, or a shadow root's host.
func (n *Node) outer() *Node {
	if n.host != nil {
		return n.host
	}
	return n.parent()
}

// seenFrom returns the node, which may be nil, or the host that hides it from a viewer.
//
// https://dom.spec.whatwg.org/#retarget
func (n *Node) seenFrom(viewer *Node) *Node {
	for n != nil && n.doc.hasShadows {
		root := n.treeRoot()
		if root.host == nil || slices.Contains(slices.Collect(chain(viewer, (*Node).outer)), root) {
			break
		}
		n = root.host
	}
	return n
}

// Retarget implements event.Tree.
func (n *Node) Retarget(viewer *event.Target) *event.Target {
	node, _ := viewer.Tree.(*Node)
	return &n.seenFrom(node).Target
}

// EventParent implements event.Tree.
//
// https://dom.spec.whatwg.org/#get-the-parent
func (n *Node) EventParent(e *event.Event) *event.Target {
	parent := n.outer()
	switch {
	case n == n.doc.root && e.Type != "load":
		return n.doc.events.Global
	case parent == nil, n.host != nil && !e.Composed && e.Target.Tree.(*Node).treeRoot() == n:
		return nil
	case n.host == nil && parent.shadow != nil:
		if slot := parent.shadow.find(func(s *Node) bool { return s.is("slot") && s.attr("name") == n.attr("slot") }); slot != nil {
			return &slot.Target
		}
	}
	return &parent.Target
}

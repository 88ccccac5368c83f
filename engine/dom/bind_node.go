package dom

import (
	"slices"

	"github.com/dop251/goja"
	"golang.org/x/net/html"

	"twinloop/engine/event"
	"twinloop/engine/realm"
)

// https://dom.spec.whatwg.org/#interface-node
func defineNode(d *Document, m nodeMembers) {
	event.Constants(m.Realm, m.Class, 1, "ELEMENT_NODE", "ATTRIBUTE_NODE", "TEXT_NODE", "CDATA_SECTION_NODE", "ENTITY_REFERENCE_NODE", "ENTITY_NODE",
		"PROCESSING_INSTRUCTION_NODE", "COMMENT_NODE", "DOCUMENT_NODE", "DOCUMENT_TYPE_NODE", "DOCUMENT_FRAGMENT_NODE", "NOTATION_NODE")
	getter(m, "nodeType", func(n *Node) int { return nodeTypes[n.raw.Type].number })
	getter(m, "nodeName", (*Node).name)
	getter(m, "isConnected", (*Node).connected)
	getter(m, "parentNode", (*Node).parent)
	getter(m, "parentElement", (*Node).parentElement)
	getter(m, "firstChild", (*Node).firstChild)
	getter(m, "lastChild", (*Node).lastChild)
	getter(m, "nextSibling", (*Node).next)
	getter(m, "previousSibling", (*Node).previous)
	liveList(m, "childNodes", "NodeList", (*Node).children)
	m.Getter("ownerDocument", func(n *Node) any { return onlyIf(n != d.root, d.root) })
	m.Attribute("nodeValue", func(n *Node) any { return onlyIf(n.hasData(), n.raw.Data) }, func(n *Node, v goja.Value) {
		if n.hasData() {
			n.setData(d.nullableText(v))
		}
	})
	m.Attribute("textContent",
		func(n *Node) any { return onlyIf(n != d.root && n.raw.Type != html.DoctypeNode, n.textContent()) },
		func(n *Node, v goja.Value) { n.setText(d.nullableText(v)) })

	command(m, "normalize", (*Node).normalize)
	m.Method("getRootNode", 0, func(n *Node, call goja.FunctionCall) any {
		if event.Flag(d.realm, call.Argument(0), "composed") {
			n = n.seenFrom(nil)
		}
		return n.treeRoot()
	})
	m.Method("hasChildNodes", 0, func(n *Node, _ goja.FunctionCall) any { return n.firstChild() != nil })
	m.Method("cloneNode", 0, func(n *Node, call goja.FunctionCall) any {
		copied := n.clone(call.Argument(0).ToBoolean(), 0)
		copied.inert = n.treeRoot().inert
		return copied.upgradeAll()
	})
	m.Method("contains", 1, func(n *Node, call goja.FunctionCall) any { return n.contains(d.toNodeOrNil(call.Argument(0))) })
	m.Method("isSameNode", 1, func(n *Node, call goja.FunctionCall) any { return n == d.toNodeOrNil(call.Argument(0)) })
	m.Method("appendChild", 1, func(n *Node, call goja.FunctionCall) any { return n.insertBefore(d.toNode(call.Argument(0)), nil) })
	m.Method("insertBefore", 2, func(n *Node, call goja.FunctionCall) any {
		return n.insertBefore(d.toNode(call.Argument(0)), d.toNodeOrNil(call.Argument(1)))
	})
	m.Method("replaceChild", 2, func(n *Node, call goja.FunctionCall) any {
		n.replaceChild(d.toNode(call.Argument(0)), d.toNode(call.Argument(1)))
		return call.Argument(1)
	})
	m.Method("removeChild", 1, func(n *Node, call goja.FunctionCall) any {
		child := d.toNode(call.Argument(0))
		if child.parent() != n {
			d.throw("NotFoundError", "Failed to execute 'removeChild' on 'Node': The node to be removed is not a child of this node.")
		}
		child.remove()
		return child
	})
}

// onlyIf returns v, or nil for null.
func onlyIf(condition bool, v any) any {
	if !condition {
		return nil
	}
	return v
}

func (d *Document) nullableText(v goja.Value) string {
	if realm.IsNullish(v) {
		return ""
	}
	return d.text(v)
}

func (d *Document) texts(values []goja.Value) []string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = d.text(v)
	}
	return texts
}

func (n *Node) parentElement() *Node {
	if parent := n.parent(); parent != nil && parent.isElement() {
		return parent
	}
	return nil
}

// gather returns the only node, or a fragment that holds them all.
//
// https://dom.spec.whatwg.org/#converting-nodes-into-a-node
func (d *Document) gather(nodes []*Node) *Node {
	if len(nodes) == 1 {
		return nodes[0]
	}
	fragment := d.newFragment()
	for _, n := range nodes {
		fragment.insertBefore(n, nil)
	}
	return fragment
}

// withNodes defines an operation that takes any number of nodes and strings.
func withNodes(d *Document, m nodeMembers, name string, body func(n *Node, nodes []*Node)) {
	action(m, name, 0, func(n *Node, call goja.FunctionCall) {
		nodes := make([]*Node, len(call.Arguments))
		for i, v := range call.Arguments {
			if nodes[i], _ = realm.Slot[*Node](d.realm, v); nodes[i] == nil {
				nodes[i] = d.newText(d.text(v))
			}
		}
		body(n, nodes)
	})
}

// https://dom.spec.whatwg.org/#interface-parentnode
func defineParentNode(d *Document, m nodeMembers) {
	liveList(m, "children", "HTMLCollection", (*Node).elements)
	getter(m, "childElementCount", func(n *Node) int { return len(n.elements()) })
	getter(m, "firstElementChild", func(n *Node) *Node { return search(chain(n.firstChild(), (*Node).next), (*Node).isElement) })
	getter(m, "lastElementChild", func(n *Node) *Node { return search(chain(n.lastChild(), (*Node).previous), (*Node).isElement) })
	withNodes(d, m, "append", func(n *Node, nodes []*Node) { n.insertBefore(d.gather(nodes), nil) })
	withNodes(d, m, "prepend", func(n *Node, nodes []*Node) {
		node := d.gather(nodes)
		n.insertBefore(node, n.firstChild())
	})
	withNodes(d, m, "replaceChildren", func(n *Node, nodes []*Node) {
		node := d.gather(nodes)
		n.checkInsertion(node, nil, nil)
		n.replaceAll(node)
	})
	m.Method("querySelector", 1, func(n *Node, call goja.FunctionCall) any { return selecting(n, d.text(call.Argument(0)), n.find) })
	m.Method("querySelectorAll", 1, func(n *Node, call goja.FunctionCall) any {
		return d.staticList(selecting(n, d.text(call.Argument(0)), n.findAll))
	})
}

// https://dom.spec.whatwg.org/#interface-childnode
func defineChildNode(d *Document, m nodeMembers) {
	// sibling finds the nearest one that the call does not move.
	sibling := func(n *Node, step func(*Node) *Node, moved []*Node) *Node {
		return search(chain(step(n), step), func(s *Node) bool { return !slices.Contains(moved, s) })
	}
	inParent := func(name string, body func(n, parent *Node, nodes []*Node)) {
		withNodes(d, m, name, func(n *Node, nodes []*Node) {
			if parent := n.parent(); parent != nil {
				body(n, parent, nodes)
			}
		})
	}
	inParent("before", func(n, parent *Node, nodes []*Node) {
		previous, node := sibling(n, (*Node).previous, nodes), d.gather(nodes)
		if previous == nil {
			parent.insertBefore(node, parent.firstChild())
		} else {
			parent.insertBefore(node, previous.next())
		}
	})
	inParent("after", func(n, parent *Node, nodes []*Node) {
		next := sibling(n, (*Node).next, nodes)
		parent.insertBefore(d.gather(nodes), next)
	})
	inParent("replaceWith", func(n, parent *Node, nodes []*Node) {
		if next, node := sibling(n, (*Node).next, nodes), d.gather(nodes); n.parent() == parent {
			parent.replaceChild(node, n)
		} else {
			parent.insertBefore(node, next)
		}
	})
	command(m, "remove", (*Node).remove)
	getter(m, "nextElementSibling", func(n *Node) *Node { return search(chain(n.next(), (*Node).next), (*Node).isElement) })
	getter(m, "previousElementSibling", func(n *Node) *Node { return search(chain(n.previous(), (*Node).previous), (*Node).isElement) })
}

func defineDoctype(_ *Document, m nodeMembers) { getter(m, "name", (*Node).name) }

func defineFragment(d *Document, m nodeMembers) {
	defineParentNode(d, m)
	m.Method("getElementById", 1, func(n *Node, call goja.FunctionCall) any { return n.byID(d.text(call.Argument(0))) })
}

// units returns the node's data as scripts index it, in UTF-16 code units.
func (n *Node) units() goja.String { return n.doc.realm.VM.ToValue(n.raw.Data).(goja.String) }

// cut returns the data before, in and after a range of code units.
func (n *Node) cut(offset, count int64) (before, inside, after string) {
	s, start := n.units(), int(uint32(offset))
	if start > s.Length() {
		n.doc.throw("IndexSizeError", "The offset is greater than the node's length.")
	}
	end := min(start+int(uint32(count)), s.Length())
	return s.Substring(0, start).String(), s.Substring(start, end).String(), s.Substring(end, s.Length()).String()
}

// https://dom.spec.whatwg.org/#interface-characterdata
func defineCharacterData(d *Document, m nodeMembers) {
	defineChildNode(d, m)
	textProperty(m, "data", (*Node).textContent, (*Node).setData)
	getter(m, "length", func(n *Node) int { return n.units().Length() })
	replace := func(n *Node, offset goja.Value, count int64, data string) {
		before, _, after := n.cut(offset.ToInteger(), count)
		n.setData(before + data + after)
	}
	action(m, "appendData", 1, func(n *Node, call goja.FunctionCall) { n.setData(n.raw.Data + d.text(call.Argument(0))) })
	action(m, "insertData", 2, func(n *Node, call goja.FunctionCall) { replace(n, call.Argument(0), 0, d.text(call.Argument(1))) })
	action(m, "deleteData", 2, func(n *Node, call goja.FunctionCall) { replace(n, call.Argument(0), call.Argument(1).ToInteger(), "") })
	action(m, "replaceData", 3, func(n *Node, call goja.FunctionCall) {
		replace(n, call.Argument(0), call.Argument(1).ToInteger(), d.text(call.Argument(2)))
	})
	m.Method("substringData", 2, func(n *Node, call goja.FunctionCall) any {
		_, inside, _ := n.cut(call.Argument(0).ToInteger(), call.Argument(1).ToInteger())
		return inside
	})
}

func defineText(d *Document, m nodeMembers) {
	m.Method("splitText", 1, func(n *Node, call goja.FunctionCall) any {
		before, _, after := n.cut(call.Argument(0).ToInteger(), 0)
		rest := d.newText(after)
		n.setData(before) // first, as in browsers; the standard has it last
		if parent := n.parent(); parent != nil {
			parent.insertBefore(rest, n.next())
		}
		return rest
	})
}

func (d *Document) constructNode(kind html.NodeType, call goja.ConstructorCall) any {
	n := d.newNode(kind, "")
	if data := call.Argument(0); n.hasData() && !goja.IsUndefined(data) {
		n.raw.Data = d.text(data)
	}
	n.object = call.This
	return n
}

func constructText(d *Document, call goja.ConstructorCall) any {
	return d.constructNode(html.TextNode, call)
}

func constructComment(d *Document, call goja.ConstructorCall) any {
	return d.constructNode(html.CommentNode, call)
}

func constructFragment(d *Document, call goja.ConstructorCall) any {
	return d.constructNode(fragmentNode, call)
}

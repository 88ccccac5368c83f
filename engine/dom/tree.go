package dom

import (
	"slices"

	"golang.org/x/net/html"
)

// https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity
func (n *Node) checkInsertion(node, child, replaced *Node) {
	d := n.doc
	switch {
	case n.hasData() || n.raw.Type == html.DoctypeNode:
		d.throw("HierarchyRequestError", "This node type does not support this method.")
	case search(chain(n, (*Node).outer), func(a *Node) bool { return a == node }) != nil:
		d.throw("HierarchyRequestError", "The new child element contains the parent.")
	case child != nil && child.parent() != n:
		d.throw("NotFoundError", "The reference node is not a child of this node.")
	case node == d.root || node.isText() && n == d.root:
		d.throw("HierarchyRequestError", "A node of this type may not be inserted here.")
	case n == d.root && node.isElement() && d.documentElement() != nil && d.documentElement() != replaced:
		d.throw("HierarchyRequestError", "Only one element on document allowed.")
	}
}

// insertBefore inserts node, or a fragment's children, before child or at the end.
//
// https://dom.spec.whatwg.org/#concept-node-pre-insert
func (n *Node) insertBefore(node, child *Node) *Node {
	n.checkInsertion(node, child, nil)
	if child == node {
		child = node.next()
	}
	n.splice(node.takeOut(), nil, child)
	return node
}

// https://dom.spec.whatwg.org/#concept-node-replace
func (n *Node) replaceChild(node, child *Node) {
	n.checkInsertion(node, child, child)
	if child == node {
		n.insertBefore(node, child)
		return
	}
	added := node.takeOut()
	n.splice(added, []*Node{child}, child.next())
}

// replaceAll makes node, which may be nil, the only child.
//
// https://dom.spec.whatwg.org/#concept-node-replace-all
func (n *Node) replaceAll(node *Node) {
	var added []*Node
	if node != nil && node.parent() == n {
		added = []*Node{node} // it leaves with the others, in one record
	} else if node != nil {
		added = node.takeOut()
	}
	n.splice(added, n.children(), nil)
}

// https://dom.spec.whatwg.org/#concept-node-remove
func (n *Node) remove() {
	if parent := n.parent(); parent != nil {
		parent.splice(nil, []*Node{n}, n.next())
	}
}

// takeOut frees the nodes that inserting n would insert, and returns them.
func (n *Node) takeOut() []*Node {
	if !n.isFragment() {
		n.remove()
		return []*Node{n}
	}
	children := n.children()
	n.splice(nil, children, nil)
	return children
}

// splice is the one way in which children change. It removes the run of children
// that ends just before next, and puts free nodes in their place.
//
// https://dom.spec.whatwg.org/#concept-node-insert
func (n *Node) splice(added, removed []*Node, next *Node) {
	if len(added)+len(removed) == 0 {
		return
	}
	d := n.doc
	d.releaseFocus(removed)
	n.checkSplice(added, removed, next)
	d.willChange(n, "")
	for _, child := range removed {
		if d.custom.definitions != nil && child.connected() {
			for _, e := range child.withShadows() {
				e.react(e.custom.definition, "disconnectedCallback")
			}
		}
		n.raw.RemoveChild(child.raw)
		d.keepObserving(child, n)
	}
	previous, before := n.lastChild(), (*html.Node)(nil)
	if next != nil {
		previous, before = next.previous(), next.raw
	}
	for _, child := range added {
		n.raw.InsertBefore(child.raw, before)
	}
	d.queueRecord(&mutationRecord{kind: childList, target: n, added: added, removed: removed, previous: previous, next: next})
	if n.connected() {
		n.afterInsertion(added)
	}
}

// checkSplice guards against a blur listener that has just moved the same nodes.
func (n *Node) checkSplice(added, removed []*Node, next *Node) {
	if next != nil && next.parent() != n ||
		slices.ContainsFunc(removed, func(child *Node) bool { return child.parent() != n }) ||
		slices.ContainsFunc(added, func(child *Node) bool {
			return child.parent() != nil && !slices.Contains(removed, child) || child.contains(n)
		}) {
		n.doc.throw("NotFoundError", "The node to be removed is no longer a child of this node. Perhaps it was moved in a 'blur' event handler?")
	}
}

// https://dom.spec.whatwg.org/#concept-node-post-connection-ext
func (n *Node) afterInsertion(added []*Node) {
	var inserted []*Node
	for _, child := range added {
		inserted = append(inserted, child.withShadows()...)
	}
	for _, node := range inserted {
		node.react(node.custom.definition, "connectedCallback")
		node.tryUpgrade()
	}
	n.prepareInsertedScript()
	for _, node := range inserted {
		node.insertedAt, node.restyled = n.doc.flushes, false
		if node.isElement() && node.connected() {
			n.doc.checkDepth(node.depth())
			node.checkLoading()
			node.uncheckGroup()
			node.prepareInsertedScript()
		}
	}
}

// https://dom.spec.whatwg.org/#concept-cd-replace
func (n *Node) setData(data string) {
	if parent := n.parent(); parent != nil {
		n.doc.willChange(parent, "")
	}
	old := n.raw.Data
	n.raw.Data = data
	n.doc.queueRecord(&mutationRecord{kind: characterData, target: n, oldValue: old})
	if parent := n.parent(); parent != nil {
		parent.prepareInsertedScript()
	}
}

// https://dom.spec.whatwg.org/#set-text-content
func (n *Node) setText(text string) {
	switch {
	case n.hasData():
		n.setData(text)
	case !n.isElement() && !n.isFragment():
	case text == "":
		n.replaceAll(nil)
	default:
		n.replaceAll(n.doc.newText(text))
	}
}

// https://dom.spec.whatwg.org/#dom-node-normalize
func (n *Node) normalize() {
	for _, text := range filter(n.subtree(), func(t *Node) bool { return t != n && t.isText() }) {
		if text.raw.Data == "" {
			text.remove()
		}
		for next := text.next(); next != nil && next.isText(); next = text.next() {
			if next.raw.Data != "" {
				text.setData(text.raw.Data + next.raw.Data)
			}
			next.remove()
		}
	}
}

// https://dom.spec.whatwg.org/#concept-node-clone
func (n *Node) clone(deep bool, depth int) *Node {
	d := n.doc
	if n == d.root || n.host != nil {
		d.notModelled("Cloning a document or a shadow root")
	}
	d.checkDepth(depth)
	copied := d.copyOf(n.raw)
	copied.control, copied.script.started, copied.styleWritten = n.control, n.script.started, n.styleWritten
	if deep {
		for _, child := range n.container().children() {
			copied.container().raw.AppendChild(child.clone(true, depth+1).raw)
		}
	}
	return copied
}

// copyOf makes a node like raw, without its children.
func (d *Document) copyOf(raw *html.Node) *Node {
	if raw.Type != html.ElementNode {
		return d.newNode(raw.Type, raw.Data)
	}
	return d.newElement(raw.Data).takeTag(raw)
}

// takeTag gives an element the namespace and the attributes of raw.
func (n *Node) takeTag(raw *html.Node) *Node {
	n.raw.Namespace = raw.Namespace
	for _, a := range raw.Attr {
		if a.Namespace != "" {
			a.Key = a.Namespace + ":" + a.Key
		}
		if a.Key != tagMarker && !n.has(a.Key) {
			n.setAttr(a.Key, a.Val)
		}
	}
	return n
}

// container returns the node that holds n's markup: n, or a template's content.
func (n *Node) container() *Node {
	if n.content != nil {
		return n.content
	}
	return n
}

func (d *Document) checkDepth(depth int) {
	if depth > maxDepth {
		d.notModelled("A tree this deep")
	}
}

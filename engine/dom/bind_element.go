package dom

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

var namespaces = map[string]string{
	"":     "http://www.w3.org/1999/xhtml",
	"svg":  "http://www.w3.org/2000/svg",
	"math": "http://www.w3.org/1998/Math/MathML",
}

// https://dom.spec.whatwg.org/#interface-element
func defineElement(d *Document, m nodeMembers) {
	defineParentNode(d, m)
	defineChildNode(d, m)
	defineElementQueries(d, m)
	defineAttributeAccess(d, m)
	defineMarkup(d, m)
	defineClientGeometry(d, m)
	defineScrolling(d, m)
	reflectText(m, "id className slot")
	getter(m, "tagName", (*Node).name)
	getter(m, "localName", func(n *Node) string { return n.raw.Data })
	getter(m, "namespaceURI", func(n *Node) string { return namespaces[n.raw.Namespace] })
	getter(m, "shadowRoot", func(n *Node) *Node { return n.shadow })
	m.Method("animate", 1, (*Node).animate)
	m.Method("attachShadow", 1, (*Node).attachShadow)
	for property := range strings.FieldsSeq("role ariaLabel ariaHidden ariaExpanded ariaSelected ariaPressed ariaChecked ariaDisabled ariaBusy ariaLive ariaCurrent") {
		name := strings.Replace(strings.ToLower(property), "aria", "aria-", 1)
		m.Attribute(property, func(n *Node) any { return n.attrOrNull(name) }, func(n *Node, v goja.Value) {
			if realm.IsNullish(v) {
				n.removeAttr(name)
			} else {
				n.setAttr(name, d.text(v))
			}
		})
	}
	m.Attribute("classList", func(n *Node) any {
		return n.part("classList", func() goja.Value { return d.wrapDynamic("DOMTokenList", newTokenList(n, "class")) })
	}, func(n *Node, v goja.Value) { n.setAttr("class", d.text(v)) })

	for _, name := range []string{"matches", "webkitMatchesSelector"} {
		m.Method(name, 1, func(n *Node, call goja.FunctionCall) any {
			return selecting(n, d.text(call.Argument(0)), func(match func(*Node) bool) bool { return match(n) })
		})
	}
	m.Method("closest", 1, func(n *Node, call goja.FunctionCall) any {
		return selecting(n, d.text(call.Argument(0)), func(match func(*Node) bool) *Node { return search(n.lineage(), match) })
	})
}

// defineElementQueries defines what elements share with the document.
func defineElementQueries(d *Document, m nodeMembers) {
	liveQuery(d, m, "getElementsByTagName", "HTMLCollection", func(e *Node, tag string) bool {
		return tag == "*" || e.raw.Data == e.foldCase(tag)
	})
	liveQuery(d, m, "getElementsByClassName", "HTMLCollection", func(e *Node, names string) bool {
		wanted, classes := strings.FieldsFunc(names, isSpace), e.tokens("class")
		return len(wanted) > 0 && !slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(classes, name) })
	})
}

func liveQuery(d *Document, m nodeMembers, name, iface string, wanted func(e *Node, argument string) bool) {
	m.Method(name, 1, func(n *Node, call goja.FunctionCall) any {
		argument := d.text(call.Argument(0))
		return n.part(name+" "+argument, func() goja.Value {
			return d.collection(iface, func() []*Node { return n.findAll(func(e *Node) bool { return wanted(e, argument) }) })
		})
	})
}

// foldCase puts a name in lower case, for an HTML element.
func (n *Node) foldCase(name string) string {
	if n.isHTML() {
		return strings.ToLower(name)
	}
	return name
}

// https://dom.spec.whatwg.org/#valid-attribute-local-name
func (d *Document) checkAttributeName(name string) string {
	if name == "" || strings.ContainsAny(name, whitespace+"\x00/=>") {
		d.throw("InvalidCharacterError", "'"+name+"' is not a valid attribute name.")
	}
	return name
}

func defineAttributeAccess(d *Document, m nodeMembers) {
	name := func(n *Node, call goja.FunctionCall) string { return n.foldCase(d.text(call.Argument(0))) }
	m.Method("getAttribute", 1, func(n *Node, call goja.FunctionCall) any {
		return d.realm.VM.ToValue(n.exactAttr(name(n, call)))
	})
	m.Method("hasAttribute", 1, func(n *Node, call goja.FunctionCall) any { return n.has(name(n, call)) })
	m.Method("hasAttributes", 0, func(n *Node, _ goja.FunctionCall) any { return len(n.raw.Attr) > 0 })
	action(m, "removeAttribute", 1, func(n *Node, call goja.FunctionCall) { n.removeAttr(name(n, call)) })
	action(m, "setAttribute", 2, func(n *Node, call goja.FunctionCall) {
		n.setAttr(d.checkAttributeName(name(n, call)), d.text(call.Argument(1)))
	})
	m.Method("toggleAttribute", 1, func(n *Node, call goja.FunctionCall) any {
		name := d.checkAttributeName(name(n, call))
		on := toggled(n.has(name), call.Argument(1))
		if on != n.has(name) {
			n.setFlag(name, on)
		}
		return on
	})
	m.Method("getAttributeNames", 0, func(n *Node, _ goja.FunctionCall) any {
		names := make([]any, len(n.raw.Attr))
		for i, a := range n.raw.Attr {
			names[i] = a.Key
		}
		return d.realm.VM.NewArray(names...)
	})
	getter(m, "attributes", func(n *Node) goja.Value {
		return n.part("attributes", func() goja.Value { return d.wrapDynamic("NamedNodeMap", newAttributeMap(n)) })
	})
}

// toggled returns the state after a toggle with an optional force argument.
func toggled(on bool, force goja.Value) bool {
	if goja.IsUndefined(force) {
		return !on
	}
	return force.ToBoolean()
}

func defineInnerHTML(m nodeMembers) {
	textProperty(m, "innerHTML", func(n *Node) string { return exactMarkup(n.container().children()...) }, func(n *Node, markup string) {
		if n.doc.host.RemovalsReactFirst {
			for _, old := range n.findAll(func(e *Node) bool { return e.custom.definition != nil }) {
				old.enqueue(func() {}) // takes its place in the queue
			}
		}
		n.container().replaceAll(n.doc.parseFragment(markup, n))
	})
}

// https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#dom-parsing-and-serialization
func defineMarkup(d *Document, m nodeMembers) {
	defineInnerHTML(m)
	textProperty(m, "outerHTML", func(n *Node) string { return exactMarkup(n) }, func(n *Node, markup string) {
		if parent := n.parent(); parent == d.root {
			d.throw("NoModificationAllowedError", "This element's parent is the document.")
		} else if parent != nil {
			parent.replaceChild(d.parseFragment(markup, parent), n)
		}
	})
	m.Method("insertAdjacentElement", 2, func(n *Node, call goja.FunctionCall) any {
		return n.insertAdjacent(call.Argument(0), func(*Node) *Node { return d.toElement(call.Argument(1)) })
	})
	action(m, "insertAdjacentText", 2, func(n *Node, call goja.FunctionCall) {
		n.insertAdjacent(call.Argument(0), func(*Node) *Node { return d.newText(d.text(call.Argument(1))) })
	})
	action(m, "insertAdjacentHTML", 2, func(n *Node, call goja.FunctionCall) {
		if n.insertAdjacent(call.Argument(0), func(parent *Node) *Node { return d.parseFragment(d.text(call.Argument(1)), parent) }) == nil {
			d.throw("NoModificationAllowedError", "The element has no parent.")
		}
	})
}

// insertAdjacent inserts the node that create makes for its parent-to-be. It returns
// nil if there is no such parent.
//
// https://dom.spec.whatwg.org/#insert-adjacent
func (n *Node) insertAdjacent(where goja.Value, create func(parent *Node) *Node) *Node {
	var parent, next *Node
	switch position := n.doc.text(where); strings.ToLower(position) {
	case "beforebegin":
		parent, next = n.parent(), n
	case "afterbegin":
		parent, next = n, n.firstChild()
	case "beforeend":
		parent = n
	case "afterend":
		parent, next = n.parent(), n.next()
	default:
		n.doc.throw("SyntaxError", "The value provided ('"+position+"') is not one of 'beforeBegin', 'afterBegin', 'beforeEnd', or 'afterEnd'.")
	}
	if parent == nil {
		return nil
	}
	return parent.insertBefore(create(parent), next)
}

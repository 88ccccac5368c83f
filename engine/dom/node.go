package dom

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"twinloop/engine/event"
	"twinloop/engine/trace"
)

const (
	// fragmentNode is a type that the parser never makes.
	fragmentNode = html.RawNode

	maxNodes = 500_000
	maxDepth = 512 // as in browsers' parsers; deeper recursion would not fit WebAssembly's stack
)

// A Node is the state behind a Node object.
type Node struct {
	event.Target

	doc       *Document
	raw       *html.Node
	object    *goja.Object
	parts     map[string]goja.Value // the objects that stay the same, such as classList
	observers []*registration
	content   *Node // of a template
	inert     bool  // the root of a template's content or of a copy, where no element is upgraded
	shadow    *Node // of a host
	host      *Node // of a shadow root

	control
	custom                          customState
	styleWritten                    bool          // the style attribute is in the model's wording, not the snippet's
	sourcedAt                       time.Duration // when an image got its src
	focusedBefore                   *Node         // when a dialog was opened
	script                          scriptState
	toggle                          *pendingToggle
	clicking, submitting, resetting bool // each guards against its own re-entry
	insertedAt                      int  // Document.flushes when it was connected
	restyled                        bool // an attribute changed after its style first took effect
}

func (d *Document) newNode(kind html.NodeType, data string) *Node {
	if len(d.nodes) >= maxNodes {
		d.realm.Agent.Run.Stop(trace.Stopped{Reason: trace.Budget, Message: fmt.Sprintf("The budget of %d DOM nodes is used up.", maxNodes)})
	}
	n := &Node{doc: d, raw: &html.Node{Type: kind, Data: data}}
	n.Tree = n
	d.nodes[n.raw] = n
	return n
}

func (d *Document) newElement(tag string) *Node {
	n := d.newNode(html.ElementNode, tag)
	n.raw.DataAtom = atom.Lookup([]byte(tag))
	if tag == "template" {
		n.content = d.newFragment()
		n.content.inert = true
	}
	d.signalSlotChange(n)
	return n
}

func (d *Document) newText(data string) *Node { return d.newNode(html.TextNode, data) }
func (d *Document) newFragment() *Node        { return d.newNode(fragmentNode, "") }

// Value returns the node's object, or null for a nil node.
func (n *Node) Value() goja.Value {
	if n == nil {
		return goja.Null()
	}
	if n.object == nil {
		n.object = n.doc.wrap(n.interfaceName(), n)
		if n.is("form", "select") {
			n.exposeControls()
		}
	}
	return n.object
}

// part returns the node's object of that name, making it the first time.
func (n *Node) part(name string, create func() goja.Value) goja.Value {
	if n.parts[name] == nil {
		if n.parts == nil {
			n.parts = map[string]goja.Value{}
		}
		n.parts[name] = create()
	}
	return n.parts[name]
}

// Describe names the node for the trace, as a selector would.
func (n *Node) Describe() string {
	switch {
	case !n.isElement():
		return strings.TrimPrefix(n.name(), "#")
	case n.attr("id") != "":
		return n.raw.Data + "#" + n.attr("id")
	}
	return strings.Join(append([]string{n.raw.Data}, n.tokens("class")...), ".")
}

func (n *Node) parent() *Node     { return n.doc.nodes[n.raw.Parent] }
func (n *Node) firstChild() *Node { return n.doc.nodes[n.raw.FirstChild] }
func (n *Node) lastChild() *Node  { return n.doc.nodes[n.raw.LastChild] }
func (n *Node) next() *Node       { return n.doc.nodes[n.raw.NextSibling] }
func (n *Node) previous() *Node   { return n.doc.nodes[n.raw.PrevSibling] }

func (n *Node) isElement() bool  { return n.raw.Type == html.ElementNode }
func (n *Node) isText() bool     { return n.raw.Type == html.TextNode }
func (n *Node) isFragment() bool { return n.raw.Type == fragmentNode }
func (n *Node) hasData() bool    { return n.isText() || n.raw.Type == html.CommentNode }
func (n *Node) isHTML() bool     { return n.isElement() && n.raw.Namespace == "" }

// is reports whether n is an HTML element with one of the tags.
func (n *Node) is(tags ...string) bool {
	return n != nil && n.isHTML() && slices.Contains(tags, n.raw.Data)
}

func tagged(tags ...string) func(*Node) bool {
	return func(n *Node) bool { return n.is(tags...) }
}

// name is nodeName.
func (n *Node) name() string {
	if n.isHTML() {
		return strings.ToUpper(n.raw.Data)
	}
	if name := nodeTypes[n.raw.Type].name; name != "" {
		return name
	}
	return n.raw.Data
}

var nodeTypes = map[html.NodeType]struct {
	number      int
	name, iface string
}{
	html.ElementNode:  {1, "", "Element"},
	html.TextNode:     {3, "#text", "Text"},
	html.CommentNode:  {8, "#comment", "Comment"},
	html.DocumentNode: {9, "#document", "HTMLDocument"},
	html.DoctypeNode:  {10, "", "DocumentType"},
	fragmentNode:      {11, "#document-fragment", "DocumentFragment"},
}

// chain yields n, which may be nil, and then each node that step leads to.
func chain(n *Node, step func(*Node) *Node) iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for at := n; at != nil && yield(at); {
			at = step(at)
		}
	}
}

// lineage yields the node and its ancestors.
func (n *Node) lineage() iter.Seq[*Node] { return chain(n, (*Node).parent) }

func (n *Node) children() []*Node { return slices.Collect(chain(n.firstChild(), (*Node).next)) }

func (n *Node) elements() []*Node {
	return filter(chain(n.firstChild(), (*Node).next), (*Node).isElement)
}

// subtree yields the node and its descendants, in tree order.
func (n *Node) subtree() iter.Seq[*Node] {
	return chain(n, func(at *Node) *Node {
		if child := at.firstChild(); child != nil {
			return child
		}
		for ; at != n; at = at.parent() {
			if next := at.next(); next != nil {
				return next
			}
		}
		return nil
	})
}

func search(nodes iter.Seq[*Node], wanted func(*Node) bool) *Node {
	for n := range nodes {
		if wanted(n) {
			return n
		}
	}
	return nil
}

func filter(nodes iter.Seq[*Node], wanted func(*Node) bool) []*Node {
	var found []*Node
	for n := range nodes {
		if wanted(n) {
			found = append(found, n)
		}
	}
	return found
}

func first(nodes []*Node) *Node { return nodeAt(nodes, 0) }

func nodeAt(nodes []*Node, index int) *Node {
	if index < 0 || index >= len(nodes) {
		return nil
	}
	return nodes[index]
}

// find returns the first wanted element below the node.
func (n *Node) find(wanted func(*Node) bool) *Node {
	return search(n.subtree(), func(e *Node) bool { return e != n && e.isElement() && wanted(e) })
}

// findAll returns the wanted elements below the node.
func (n *Node) findAll(wanted func(*Node) bool) []*Node {
	return filter(n.subtree(), func(e *Node) bool { return e != n && e.isElement() && wanted(e) })
}

func (n *Node) byID(id string) *Node {
	return n.find(func(e *Node) bool { return id != "" && e.attr("id") == id })
}

func (n *Node) childNamed(tag string) *Node {
	return search(chain(n.firstChild(), (*Node).next), tagged(tag))
}

// closest returns the node or its nearest ancestor with one of the tags.
func (n *Node) closest(tags ...string) *Node { return search(n.lineage(), tagged(tags...)) }

func (n *Node) contains(other *Node) bool {
	return search(other.lineage(), func(a *Node) bool { return a == n }) != nil
}

func (n *Node) treeRoot() *Node {
	raw := n.raw
	for raw.Parent != nil {
		raw = raw.Parent
	}
	return n.doc.nodes[raw]
}

func (n *Node) depth() (depth int) {
	for raw := n.raw; raw != nil; raw = raw.Parent {
		depth++
	}
	return depth
}

func (n *Node) connected() bool {
	root := n.treeRoot()
	return root == n.doc.root || root.host != nil && root.host.connected()
}

// textContent returns the node's data, or all the text below it.
func (n *Node) textContent() string {
	if n.hasData() {
		return n.raw.Data
	}
	var text strings.Builder
	for t := range n.subtree() {
		if t.isText() {
			text.WriteString(t.raw.Data)
		}
	}
	return text.String()
}

package dom

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
)

// indexed gives an object read-only properties by index, and perhaps by name.
//
// https://webidl.spec.whatwg.org/#idl-indexed-properties
type indexed struct {
	length func() int
	at     func(int) goja.Value
	named  func(string) goja.Value // may be nil, and may return nil
	extra  map[string]goja.Value   // what scripts have added
}

func (x *indexed) list() *indexed { return x }

func (x *indexed) item(i int) goja.Value {
	if i < 0 || i >= x.length() {
		return nil
	}
	return x.at(i)
}

func (x *indexed) Get(key string) goja.Value {
	if i, err := strconv.Atoi(key); err == nil {
		return x.item(i)
	}
	if v := x.extra[key]; v != nil || x.named == nil || key == "length" || key == "item" {
		return v
	}
	return x.named(key)
}

func (x *indexed) Has(key string) bool { return x.Get(key) != nil }

func (x *indexed) Set(key string, v goja.Value) bool {
	if _, err := strconv.Atoi(key); err == nil {
		return false
	}
	if x.extra == nil {
		x.extra = map[string]goja.Value{}
	}
	x.extra[key] = v
	return true
}

func (x *indexed) Delete(key string) bool {
	delete(x.extra, key)
	return !x.Has(key)
}

func (x *indexed) Keys() []string {
	keys := make([]string, x.length())
	for i := range keys {
		keys[i] = strconv.Itoa(i)
	}
	return keys
}

type lister interface{ list() *indexed }

// defineList defines length, item and iteration, which is that of arrays.
func defineList[T lister](d *Document, m event.Members[T], arrayMethods ...string) {
	getter(m, "length", func(x T) int { return x.list().length() })
	m.Method("item", 1, func(x T, call goja.FunctionCall) any { return orNull(x.list().item(int(call.Argument(0).ToInteger()))) })
	array := d.realm.VM.NewArray().Prototype()
	realm.Check(m.Class.Prototype.DefineDataPropertySymbol(goja.SymIterator, array.Get("values"), goja.FLAG_TRUE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	for _, name := range arrayMethods {
		realm.Define(m.Class.Prototype, name, array.Get(name))
	}
}

var iterableMethods = []string{"entries", "keys", "values", "forEach"}

func orNull(v goja.Value) goja.Value {
	if v == nil {
		return goja.Null()
	}
	return v
}

// A collection is a NodeList or an HTMLCollection.
type collection struct {
	indexed
	nodes func() []*Node
}

// collection makes a live list of what query finds.
func (d *Document) collection(iface string, query func() []*Node) *goja.Object {
	var nodes []*Node
	version := -1
	c := &collection{nodes: func() []*Node {
		if version != d.version {
			nodes, version = query(), d.version
		}
		return nodes
	}}
	c.length = func() int { return len(c.nodes()) }
	c.at = func(i int) goja.Value { return c.nodes()[i].Value() }
	if strings.HasSuffix(iface, "Collection") {
		c.named = func(name string) goja.Value { return d.namedAmong(c.nodes(), name) }
	}
	return d.wrapDynamic(iface, c)
}

func (d *Document) staticList(nodes []*Node) *goja.Object {
	return d.collection("NodeList", func() []*Node { return nodes })
}

// namedAmong returns the element with that id or name, or nil. Form controls that
// share a name come as a list.
func (d *Document) namedAmong(nodes []*Node, name string) goja.Value {
	found := filter(slices.Values(nodes), func(n *Node) bool { return n.attr("id") == name || n.attr("name") == name })
	switch {
	case name == "" || len(found) == 0:
		return nil
	case len(found) > 1 && found[0].formOwner() != nil:
		return d.collection("RadioNodeList", func() []*Node { return found })
	}
	return found[0].Value()
}

// liveList defines an attribute that holds the same live list each time.
func liveList(m nodeMembers, name, iface string, query func(*Node) []*Node) {
	getter(m, name, func(n *Node) goja.Value {
		return n.part(name, func() goja.Value { return n.doc.collection(iface, func() []*Node { return query(n) }) })
	})
}

func defineNodeList(d *Document, m event.Members[*collection]) { defineList(d, m, iterableMethods...) }

func defineHTMLCollection(d *Document, m event.Members[*collection]) {
	defineList(d, m)
	m.Method("namedItem", 1, func(c *collection, call goja.FunctionCall) any {
		return orNull(d.namedAmong(c.nodes(), d.text(call.Argument(0))))
	})
}

func defineRadioNodeList(d *Document, m event.Members[*collection]) {
	radio := func(c *collection, wanted func(*Node) bool) *Node {
		return search(slices.Values(c.nodes()), func(n *Node) bool { return n.isInput("radio") && wanted(n) })
	}
	m.Attribute("value", func(c *collection) any {
		if checked := radio(c, (*Node).isChecked); checked != nil {
			return checked.inputValue()
		}
		return ""
	}, func(c *collection, v goja.Value) {
		if match := radio(c, func(n *Node) bool { return n.inputValue() == d.text(v) }); match != nil {
			match.setChecked(true)
		}
	})
}

// An attribute is the state behind an Attr.
type attribute struct {
	element *Node
	name    string
}

func newAttributeMap(n *Node) *indexed {
	named := func(name string) goja.Value {
		if !n.has(name) {
			return nil
		}
		return n.part("attribute "+name, func() goja.Value { return n.doc.wrap("Attr", attribute{n, name}) })
	}
	return &indexed{
		length: func() int { return len(n.raw.Attr) },
		at:     func(i int) goja.Value { return named(n.raw.Attr[i].Key) },
		named:  named,
	}
}

func defineNamedNodeMap(d *Document, m event.Members[*indexed]) {
	defineList(d, m)
	m.Method("getNamedItem", 1, func(x *indexed, call goja.FunctionCall) any { return orNull(x.named(d.text(call.Argument(0)))) })
}

func defineAttr(d *Document, m event.Members[attribute]) {
	getter(m, "ownerElement", func(a attribute) *Node { return a.element })
	getter(m, "nodeType", func(attribute) int { return 2 })
	for _, name := range []string{"name", "localName", "nodeName"} {
		getter(m, name, func(a attribute) string { return a.name })
	}
	for _, name := range []string{"value", "nodeValue", "textContent"} {
		m.Attribute(name, func(a attribute) any { return a.element.exactAttr(a.name) }, func(a attribute, v goja.Value) { a.element.setAttr(a.name, d.text(v)) })
	}
}

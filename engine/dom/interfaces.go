package dom

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
)

type nodeMembers = event.Members[*Node]

// An idl describes an interface. Each member stands on the interface that has it in
// browsers, since the host marks those that a prototype lacks as not modelled.
type idl struct {
	parent    string
	construct func(*Document, goja.ConstructorCall) any
	define    func(*Document, *realm.Class)
}

func members[T any](define func(*Document, event.Members[T])) func(*Document, *realm.Class) {
	return func(d *Document, class *realm.Class) {
		define(d, event.Members[T]{Realm: d.realm, Class: class, Around: d.reacting})
	}
}

var (
	interfaces   map[string]idl
	tagInterface = map[string]string{}
)

// bareInterfaces add no member to their parent here. They exist so that the members
// that they have in browsers stop the run.
var bareInterfaces = map[string]string{
	"Document":           "HTMLDocument",
	"HTMLMediaElement":   "HTMLAudioElement HTMLVideoElement",
	"SVGElement":         "SVGGraphicsElement",
	"SVGGraphicsElement": "SVGSVGElement SVGGeometryElement",
	"SVGGeometryElement": "SVGCircleElement SVGLineElement SVGPathElement SVGRectElement",
}

var svgInterfaces = map[string]string{
	"svg": "SVGSVGElement", "circle": "SVGCircleElement", "line": "SVGLineElement", "path": "SVGPathElement", "rect": "SVGRectElement",
}

// init fills the tables, whose functions refer back to them.
func init() {
	interfaces = map[string]idl{
		"Node":             {"EventTarget", nil, members(defineNode)},
		"Document":         {"Node", notConstructed("Document"), members(defineDocument)},
		"DocumentType":     {"Node", nil, members(defineDoctype)},
		"DocumentFragment": {"Node", constructFragment, members(defineFragment)},
		"ShadowRoot":       {"DocumentFragment", nil, members(defineShadowRoot)},
		"CharacterData":    {"Node", nil, members(defineCharacterData)},
		"Text":             {"CharacterData", constructText, members(defineText)},
		"Comment":          {"CharacterData", constructComment, nil},
		"Element":          {"Node", nil, members(defineElement)},
		"SVGElement":       {"Element", nil, members(defineStyledElement)},
		"HTMLElement":      {"Element", nil, members(defineHTMLElement)},

		"NodeList":                   {"", nil, members(defineNodeList)},
		"HTMLCollection":             {"", nil, members(defineHTMLCollection)},
		"HTMLOptionsCollection":      {"HTMLCollection", nil, members(defineHTMLCollection)},
		"HTMLFormControlsCollection": {"HTMLCollection", nil, members(defineHTMLCollection)},
		"RadioNodeList":              {"NodeList", nil, members(defineRadioNodeList)},
		"DOMTokenList":               {"", nil, members(defineTokenList)},
		"DOMStringMap":               {"", nil, nil},
		"NamedNodeMap":               {"", nil, members(defineNamedNodeMap)},
		"Attr":                       {"", nil, members(defineAttr)},
		"CSSStyleDeclaration":        {"", nil, members(defineStyleDeclaration)},
		"DOMRectReadOnly":            {"", notConstructed("DOMRectReadOnly"), members(defineRect)},

		"Animation":             {"EventTarget", notConstructed("Animation"), members(defineAnimation)},
		"ValidityState":         {"", nil, members(defineValidity)},
		"CustomElementRegistry": {"", nil, members(defineRegistry)},

		"MutationObserver":          {"", (*Document).newMutationObserver, members(defineMutationObserver)},
		"MutationRecord":            {"", nil, members(defineMutationRecord)},
		"ResizeObserver":            {"", (*Document).newResizeObserver, members(defineResizeObserver)},
		"ResizeObserverEntry":       {"", nil, fields("target", "contentRect", "contentBoxSize", "borderBoxSize")},
		"ResizeObserverSize":        {"", nil, fields("inlineSize", "blockSize")},
		"IntersectionObserver":      {"", (*Document).newIntersectionObserver, members(defineIntersectionObserver)},
		"IntersectionObserverEntry": {"", nil, fields("time", "target", "isIntersecting", "intersectionRatio", "boundingClientRect", "intersectionRect", "rootBounds")},
	}
	for _, e := range htmlElements {
		name := "HTML" + e.name + "Element"
		interfaces[name] = idl{"HTMLElement", nil, members(e.defineAll)}
		for tag := range strings.FieldsSeq(e.tags) {
			tagInterface[tag] = name
		}
	}
	for parent, children := range bareInterfaces {
		for name := range strings.FieldsSeq(children) {
			interfaces[name] = idl{parent: parent}
		}
	}
}

func (d *Document) class(name string) *realm.Class {
	switch name {
	case "":
		return nil
	case "EventTarget":
		return d.events.TargetClass()
	}
	return d.events.Class(name, func() *realm.Class {
		iface := interfaces[name]
		var construct func(goja.ConstructorCall) any
		if iface.construct != nil {
			construct = func(call goja.ConstructorCall) any { return iface.construct(d, call) }
		}
		class := d.realm.NewClass(name, 0, d.class(iface.parent), construct)
		if name == "HTMLElement" {
			d.htmlConstructor(class)
		}
		if iface.define != nil {
			iface.define(d, class)
		}
		return class
	})
}

func (d *Document) wrap(iface string, slot any) *goja.Object {
	return d.realm.Wrap(d.class(iface).Prototype, slot)
}

// wrapDynamic is wrap for an object whose properties come and go.
func (d *Document) wrapDynamic(iface string, slot goja.DynamicObject) *goja.Object {
	object := d.realm.VM.NewDynamicObject(slot)
	realm.Check(object.SetPrototype(d.class(iface).Prototype))
	d.realm.SetSlot(object, slot)
	return object
}

// A record is the state behind an object that only holds read-only fields.
type record map[string]any

func fields(names ...string) func(*Document, *realm.Class) {
	return members(func(_ *Document, m event.Members[record]) {
		for _, name := range names {
			m.Getter(name, func(r record) any { return r[name] })
		}
	})
}

func notConstructed(name string) func(*Document, goja.ConstructorCall) any {
	return func(d *Document, _ goja.ConstructorCall) any {
		d.notModelled("new " + name)
		return nil
	}
}

// plainTags are the known elements that have no interface of their own.
var plainTags = strings.Fields(`abbr address article aside b bdi bdo center cite code dd dfn dt em figcaption figure
	footer header hgroup i kbd main mark nav noscript rp rt ruby s samp search section small strong sub summary sup u var wbr`)

func (n *Node) interfaceName() string {
	tag := n.raw.Data
	switch {
	case n.raw.Namespace == "svg":
		return cmp.Or(svgInterfaces[tag], "SVGGraphicsElement")
	case n.host != nil:
		return "ShadowRoot"
	case !n.isHTML():
		return nodeTypes[n.raw.Type].iface
	case tagInterface[tag] != "":
		return tagInterface[tag]
	case slices.Contains(plainTags, tag) || strings.Contains(tag, "-"):
		return "HTMLElement"
	}
	return "HTMLUnknownElement"
}

// action defines an operation that returns nothing.
func action[T any](m event.Members[T], name string, length int, body func(T, goja.FunctionCall)) {
	m.Method(name, length, func(this T, call goja.FunctionCall) any {
		body(this, call)
		return nil
	})
}

// command defines an operation that takes and returns nothing.
func command[T any](m event.Members[T], name string, body func(T)) {
	action(m, name, 0, func(this T, _ goja.FunctionCall) { body(this) })
}

// getter defines a read-only attribute from a function with a result of any type.
func getter[T, V any](m event.Members[T], name string, get func(T) V) {
	m.Getter(name, func(this T) any { return get(this) })
}

// textProperty defines an attribute that holds a string, and takes null as "".
func textProperty(m nodeMembers, name string, get func(*Node) string, set func(*Node, string)) {
	m.Attribute(name, func(n *Node) any { return get(n) }, func(n *Node, v goja.Value) { set(n, n.doc.textOrEmpty(v)) })
}

// flagProperty defines an attribute that holds a boolean.
func flagProperty(m nodeMembers, name string, get func(*Node) bool, set func(*Node, bool)) {
	m.Attribute(name, func(n *Node) any { return get(n) }, func(n *Node, v goja.Value) { set(n, v.ToBoolean()) })
}

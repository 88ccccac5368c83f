package dom

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/dop251/goja"
)

// An htmlElement describes the interface HTML<name>Element: its tags, the string and
// boolean attributes that it reflects, and its other members.
type htmlElement struct {
	name, tags   string
	texts, flags string
	define       func(*Document, nodeMembers)
}

var htmlElements = []htmlElement{
	{"Anchor", "a", "target rel download", "", urlProperty("href")},
	{"Body", "body", "", "", func(d *Document, m nodeMembers) { defineHandlers(d, m, bodyHandlers...) }},
	{"Button", "button", "name value", "disabled formNoValidate", defineButton},
	{"Details", "details", "name", "open", nil},
	{"Dialog", "dialog", "", "open", defineDialog},
	{"FieldSet", "fieldset", "name", "disabled", nil},
	{"Form", "form", "name target", "noValidate", defineForm},
	{"Image", "img", "alt", "", urlProperty("src")},
	{"Input", "input", "name placeholder defaultValue min max step pattern accept", "disabled required readOnly multiple defaultChecked", defineInput},
	{"Label", "label", "htmlFor", "", func(_ *Document, m nodeMembers) { getter(m, "control", (*Node).labeledControl) }},
	{"Link", "link", "rel type", "", urlProperty("href")},
	{"Meta", "meta", "name content", "", nil},
	{"Option", "option", "", "disabled defaultSelected", defineOption},
	{"Output", "output", "name", "", func(_ *Document, m nodeMembers) { textProperty(m, "value", (*Node).textContent, (*Node).setText) }},
	{"Progress", "progress", "", "", defineProgress},
	{"Script", "script", "type charset", "defer noModule", defineScript},
	{"Select", "select", "name", "disabled required multiple", defineSelect},
	{"Style", "style", "type", "", nil},
	{"Table", "table", "", "", defineRows},
	{"TableSection", "thead tbody tfoot", "", "", defineRows},
	{"TableRow", "tr", "", "", func(_ *Document, m nodeMembers) { liveList(m, "cells", "HTMLCollection", (*Node).elements) }},
	{"Template", "template", "", "", func(_ *Document, m nodeMembers) { getter(m, "content", (*Node).container) }},
	{"TextArea", "textarea", "name placeholder", "disabled required readOnly", defineTextArea},

	{name: "Area", tags: "area"}, {name: "Base", tags: "base"}, {name: "Data", tags: "data"},
	{name: "Embed", tags: "embed"}, {name: "Font", tags: "font"}, {name: "Map", tags: "map"},
	{name: "Marquee", tags: "marquee"}, {name: "Media"}, {name: "Object", tags: "object"},
	{name: "TableCol", tags: "col colgroup"}, {name: "Track", tags: "track"},
	{name: "Audio", tags: "audio"}, {name: "BR", tags: "br"}, {name: "Canvas", tags: "canvas"},
	{name: "DataList", tags: "datalist"}, {name: "Div", tags: "div"},
	{name: "DList", tags: "dl"}, {name: "Head", tags: "head"}, {name: "Heading", tags: "h1 h2 h3 h4 h5 h6"},
	{name: "HR", tags: "hr"}, {name: "Html", tags: "html"}, {name: "IFrame", tags: "iframe"},
	{name: "Legend", tags: "legend"}, {name: "LI", tags: "li"}, {name: "Menu", tags: "menu"},
	{name: "Meter", tags: "meter"}, {name: "Mod", tags: "ins del"}, {name: "OList", tags: "ol"},
	{name: "OptGroup", tags: "optgroup"}, {name: "Paragraph", tags: "p"}, {name: "Picture", tags: "picture"},
	{name: "Pre", tags: "pre"}, {name: "Quote", tags: "blockquote q"}, {name: "Slot", tags: "slot"},
	{name: "Source", tags: "source"}, {name: "Span", tags: "span"}, {name: "TableCaption", tags: "caption"},
	{name: "TableCell", tags: "td th"}, {name: "Time", tags: "time"},
	{name: "Title", tags: "title"}, {name: "UList", tags: "ul"}, {name: "Unknown"}, {name: "Video", tags: "video"},
}

func (e htmlElement) defineAll(d *Document, m nodeMembers) {
	reflectText(m, e.texts)
	reflectFlags(m, e.flags)
	if e.define != nil {
		e.define(d, m)
	}
}

// reflected returns the attribute that a property reflects.
func reflected(property string) string {
	if property == "className" {
		return "class"
	}
	return strings.ToLower(strings.TrimPrefix(strings.TrimPrefix(property, "default"), "html"))
}

// https://html.spec.whatwg.org/multipage/common-dom-interfaces.html#reflect
func reflectText(m nodeMembers, properties string) {
	for property := range strings.FieldsSeq(properties) {
		name := reflected(property)
		m.Attribute(property, func(n *Node) any { return n.attr(name) }, func(n *Node, v goja.Value) { n.setAttr(name, n.doc.text(v)) })
	}
}

func reflectFlags(m nodeMembers, properties string) {
	for property := range strings.FieldsSeq(properties) {
		name := reflected(property)
		flagProperty(m, property, func(n *Node) bool { return n.has(name) }, func(n *Node, on bool) { n.setFlag(name, on) })
	}
}

// reflectAs defines a property that sets an attribute, and reads as get says.
func reflectAs[V any](m nodeMembers, property string, get func(*Node) V) {
	m.Attribute(property, func(n *Node) any { return get(n) }, func(n *Node, v goja.Value) { n.setAttr(reflected(property), n.doc.text(v)) })
}

// urlProperty reflects a URL. A relative one would read as the page's own address.
func urlProperty(name string) func(*Document, nodeMembers) {
	return func(d *Document, m nodeMembers) {
		reflectAs(m, name, func(n *Node) string {
			url := n.attr(name)
			if _, rest, absolute := strings.Cut(url, "://"); n.has(name) && (!absolute || !strings.Contains(rest, "/")) {
				d.notModelled("Resolving the URL " + url)
			}
			return url
		})
	}
}

func (n *Node) number(name string, fallback float64) float64 {
	if value, err := strconv.ParseFloat(strings.Trim(n.attr(name), whitespace), 64); err == nil {
		return value
	}
	return fallback
}

// defineStyledElement defines what HTML and SVG elements share.
func defineStyledElement(d *Document, m nodeMembers) {
	defineHandlers(d, m, GlobalHandlers...)
	reflectFlags(m, "autofocus")
	command(m, "focus", (*Node).focus)
	command(m, "blur", (*Node).blur)
	reflectAs(m, "tabIndex", func(n *Node) float64 {
		if n.is("a", "button", "input", "select", "textarea", "summary", "iframe") {
			return n.number("tabindex", 0)
		}
		return n.number("tabindex", -1)
	})
	getter(m, "dataset", func(n *Node) goja.Value {
		return n.part("dataset", func() goja.Value { return d.wrapDynamic("DOMStringMap", dataset{n}) })
	})
	m.Attribute("style", func(n *Node) any {
		return n.part("style", func() goja.Value { return d.wrapDynamic("CSSStyleDeclaration", &styleObject{element: n}) })
	}, func(n *Node, v goja.Value) { n.setStyleText(d.textOrEmpty(v)) })
}

// https://html.spec.whatwg.org/multipage/dom.html#htmlelement
func defineHTMLElement(d *Document, m nodeMembers) {
	defineStyledElement(d, m)
	defineOffsetGeometry(d, m)
	reflectText(m, "title lang dir accessKey")
	reflectFlags(m, "hidden")
	reflectAs(m, "contentEditable", func(n *Node) string {
		if !n.has("contenteditable") {
			return "inherit"
		}
		return cmp.Or(n.attr("contenteditable"), "true")
	})
	textProperty(m, "innerText", (*Node).innerText, (*Node).setInnerText)
	command(m, "click", func(n *Node) { n.syntheticClick(false) })
}

func defineScript(d *Document, m nodeMembers) {
	urlProperty("src")(d, m)
	flagProperty(m, "async", func(n *Node) bool { return n.has("async") }, func(n *Node, on bool) {
		n.script.inOrder = !on
		n.setFlag("async", on)
	})
	textProperty(m, "text", (*Node).textContent, (*Node).setText)
	textProperty(m, "textContent", (*Node).textContent, (*Node).setText)
	textProperty(m, "innerText", (*Node).textContent, (*Node).setText)
}

func defineProgress(_ *Document, m nodeMembers) {
	reflectAs(m, "max", func(n *Node) float64 { return n.number("max", 1) })
	reflectAs(m, "value", func(n *Node) float64 { return max(0, min(n.number("value", 0), n.number("max", 1))) })
}

func defineRows(_ *Document, m nodeMembers) {
	liveList(m, "rows", "HTMLCollection", func(n *Node) []*Node {
		return n.findAll(func(e *Node) bool { return e.is("tr") && e.closest("table") == n.closest("table") })
	})
}

package dom

import (
	"strings"
	"unicode"

	"github.com/dop251/goja"
	"golang.org/x/net/html"
)

// https://dom.spec.whatwg.org/#interface-document
func defineDocument(d *Document, m nodeMembers) {
	defineFragment(d, m)
	defineElementQueries(d, m)
	defineFactories(d, m)
	defineHandlers(d, m, GlobalHandlers...)
	defineHandlers(d, m, "readystatechange", "visibilitychange")
	liveQuery(d, m, "getElementsByName", "NodeList", func(e *Node, name string) bool { return e.attrOrNull("name") == name })
	for _, list := range [][2]string{{"forms", "form"}, {"images", "img"}, {"scripts", "script"}} {
		liveList(m, list[0], "HTMLCollection", func(n *Node) []*Node { return n.findAll(tagged(list[1])) })
	}

	m.Getter("documentElement", func(*Node) any { return d.documentElement() })
	m.Getter("head", func(*Node) any { return d.section("head") })
	m.Attribute("body", func(*Node) any { return d.section("body") }, func(*Node, goja.Value) { d.notModelled("Setting document.body") })
	m.Getter("readyState", func(*Node) any { return d.ReadyState })
	m.Getter("currentScript", func(*Node) any { return d.currentScript })
	m.Getter("defaultView", func(*Node) any { return d.realm.Global })
	m.Attribute("location", func(*Node) any { return d.realm.Get(d.realm.Global, "location") }, func(*Node, goja.Value) { d.notModelled("Navigation") })
	m.Getter("activeElement", func(*Node) any { return d.activeElement().seenFrom(nil) })
	m.Method("hasFocus", 0, func(*Node, goja.FunctionCall) any { return true })
	for _, method := range [][2]string{{"write", ""}, {"writeln", "\n"}} {
		action(m, method[0], 0, func(_ *Node, call goja.FunctionCall) { d.write(strings.Join(d.texts(call.Arguments), "") + method[1]) })
	}
	m.Getter("hidden", func(*Node) any { return false })
	m.Getter("visibilityState", func(*Node) any { return "visible" })
	textProperty(m, "title", func(n *Node) string {
		if title := n.find(tagged("title")); title != nil {
			return collapse(title.textContent())
		}
		return ""
	}, func(n *Node, text string) {
		if title := n.find(tagged("title")); title != nil {
			title.setText(text)
		} else if head := d.section("head"); head != nil {
			head.insertBefore(d.newElement("title"), nil).setText(text)
		}
	})
}

func defineFactories(d *Document, m nodeMembers) {
	m.Method("createElement", 1, func(_ *Node, call goja.FunctionCall) any {
		return d.createElement(strings.ToLower(d.text(call.Argument(0)))).constructNew()
	})
	m.Method("createElementNS", 2, func(_ *Node, call goja.FunctionCall) any {
		uri, n := d.nullableText(call.Argument(0)), d.createElement(d.text(call.Argument(1)))
		if uri == namespaces["svg"] {
			n.raw.Namespace = "svg"
		} else if uri != namespaces[""] {
			d.notModelled("An element in the namespace " + uri)
		} else {
			n = n.constructNew()
		}
		return n
	})
	m.Method("createTextNode", 1, func(_ *Node, call goja.FunctionCall) any { return d.newText(d.text(call.Argument(0))) })
	m.Method("createComment", 1, func(_ *Node, call goja.FunctionCall) any {
		return d.newNode(html.CommentNode, d.text(call.Argument(0)))
	})
	m.Method("createDocumentFragment", 0, func(*Node, goja.FunctionCall) any { return d.newFragment() })
	m.Method("createEvent", 1, func(_ *Node, call goja.FunctionCall) any { return d.createEvent(d.text(call.Argument(0))) })
	m.Method("importNode", 1, func(_ *Node, call goja.FunctionCall) any {
		return d.toNode(call.Argument(0)).clone(call.Argument(1).ToBoolean(), 0).upgradeAll()
	})
	m.Method("adoptNode", 1, func(_ *Node, call goja.FunctionCall) any {
		d.toNode(call.Argument(0)).remove()
		return call.Argument(0)
	})
}

// https://dom.spec.whatwg.org/#valid-element-local-name
func (d *Document) createElement(tag string) *Node {
	if strings.IndexFunc(tag, func(r rune) bool { return unicode.IsLetter(r) || r == '_' || r == ':' }) != 0 || strings.ContainsAny(tag, whitespace+"\x00/>") {
		d.throw("InvalidCharacterError", "The tag name provided ('"+tag+"') is not a valid name.")
	}
	return d.newElement(tag)
}

func (d *Document) imageConstructor() goja.Value {
	return d.realm.Constructor("Image", 0, func(call goja.ConstructorCall) *goja.Object {
		image := d.newElement("img")
		for i, name := range []string{"width", "height"} {
			if size := call.Argument(i); !goja.IsUndefined(size) {
				image.setAttr(name, d.text(size))
			}
		}
		return image.Value().(*goja.Object)
	})
}

// https://html.spec.whatwg.org/multipage/form-elements.html#dom-option
func (d *Document) optionConstructor() goja.Value {
	return d.realm.Constructor("Option", 0, func(call goja.ConstructorCall) *goja.Object {
		option := d.newElement("option")
		option.setText(d.nullableText(call.Argument(0)))
		if value := call.Argument(1); !goja.IsUndefined(value) {
			option.setAttr("value", d.text(value))
		}
		option.setFlag("selected", call.Argument(2).ToBoolean())
		option.checked, option.dirtyChecked = call.Argument(3).ToBoolean(), true
		return option.Value().(*goja.Object)
	})
}

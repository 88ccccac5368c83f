package dom

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
)

// A styleObject is element.style, which is a view of the style attribute, or the
// result of getComputedStyle.
//
// https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface
type styleObject struct {
	indexed
	element  *Node
	computed bool
}

func (n *Node) inlineStyle() []declaration {
	if !n.has("style") {
		return nil
	}
	return parseDeclarations(n.attr("style"))
}

func styleText(list []declaration) string {
	texts := make([]string, len(list))
	for i, d := range list {
		if d.important {
			d.value += " !important"
		}
		texts[i] = d.name + ": " + d.value + ";"
	}
	return strings.Join(texts, " ")
}

func (n *Node) setStyleText(text string) { n.writeStyle(parseDeclarations(text)) }

func (n *Node) writeStyle(list []declaration) {
	n.setAttr("style", styleText(list))
	n.styleWritten = true
}

// covers reports whether setting one property sets the other, as a shorthand does.
func covers(shorthand, name string) bool {
	return shorthand == name || strings.HasPrefix(name, shorthand+"-") && !strings.HasPrefix(name, "--") &&
		name != "border-radius" && shorthand != "transform" && (shorthand != "flex" || name != "flex-direction" && name != "flex-wrap")
}

func (s *styleObject) property(name string) string {
	n := s.element
	if s.computed {
		return n.computedValue(name)
	}
	value, known := "", true
	for _, d := range n.inlineStyle() {
		known = known && !covers(d.name, name) && !covers(name, d.name)
		expand(d.name, d.value, func(longhand, v string) {
			if longhand == name {
				value, known = v, gradeOf(d.name, d.value) >= valid && gradeOf(name, v) == serialized
			}
		})
	}
	if !known {
		n.doc.notModelled("Reading " + name + " back from the style " + n.attr("style"))
	}
	return value
}

// setProperty changes the attribute only if the value is valid and new. An empty
// value removes the property.
//
// https://drafts.csswg.org/cssom/#dom-cssstyledeclaration-setproperty
func (s *styleObject) setProperty(name, value string, important bool) {
	n := s.writable()
	list := n.inlineStyle()
	before := styleText(list)
	parsed := parseDeclarations(name + ":" + value)
	if value != "" && (len(parsed) != 1 || parsed[0].important || strings.HasSuffix(value, ";")) {
		return
	}
	if value != "" && gradeOf(name, parsed[0].value) == unchecked && n.observesStyle() {
		n.doc.notModelled("Observing the style " + name + ": " + value + ", which may not be valid,")
	}
	i := slices.IndexFunc(list, func(d declaration) bool { return d.name == name })
	list = slices.DeleteFunc(list, func(d declaration) bool { return covers(name, d.name) })
	if value != "" {
		if i < 0 || i > len(list) {
			i = len(list)
		}
		list = slices.Insert(list, i, declaration{name, parsed[0].value, important})
	}
	if styleText(list) != before {
		n.writeStyle(list)
	}
}

func (n *Node) observesStyle() bool {
	return search(n.lineage(), func(a *Node) bool {
		return slices.ContainsFunc(a.observers, func(r *registration) bool { return r.options.wants(a == n, attributes, "style") })
	}) != nil
}

func (s *styleObject) text() string {
	if s.computed {
		return ""
	}
	return styleText(s.element.inlineStyle())
}

func (s *styleObject) writable() *Node {
	if s.computed {
		s.element.doc.throw("NoModificationAllowedError", "These styles are computed, and therefore read-only.")
	}
	return s.element
}

// propertyOf returns the CSS property that a key of a style object stands for, or "".
func propertyOf(key string) string {
	if name := strings.TrimPrefix(dashed(key), "css-"); isProperty(name) && !strings.HasPrefix(name, "--") && key != "cssText" {
		return name
	}
	return ""
}

func (s *styleObject) Get(key string) goja.Value {
	if name := propertyOf(key); name != "" {
		return s.element.doc.realm.VM.ToValue(s.property(name))
	}
	if key != "" && key[0] >= '0' && key[0] <= '9' {
		s.Keys()
	}
	return s.extra[key]
}

func (s *styleObject) Set(key string, v goja.Value) bool {
	name := propertyOf(key)
	if name == "" {
		return s.indexed.Set(key, v)
	}
	s.setProperty(name, s.element.doc.textOrEmpty(v), false)
	return true
}

func (s *styleObject) Has(key string) bool { return propertyOf(key) != "" || s.extra[key] != nil }

func (s *styleObject) Delete(key string) bool {
	delete(s.extra, key)
	return true
}

func (s *styleObject) Keys() []string {
	s.element.doc.notModelled("Listing the properties of a style")
	return nil
}

func defineStyleDeclaration(d *Document, m event.Members[*styleObject]) {
	name := func(call goja.FunctionCall) string {
		if name := d.text(call.Argument(0)); strings.HasPrefix(name, "--") {
			return name
		}
		return strings.ToLower(d.text(call.Argument(0)))
	}
	m.Attribute("cssText", func(s *styleObject) any {
		if !s.computed && !isExact(s.element.inlineStyle()) {
			d.notModelled("Reading back the style " + s.text())
		}
		return s.text()
	}, func(s *styleObject, v goja.Value) {
		s.writable().setStyleText(d.textOrEmpty(v))
	})
	m.Method("getPropertyValue", 1, func(s *styleObject, call goja.FunctionCall) any { return s.property(name(call)) })
	action(m, "setProperty", 2, func(s *styleObject, call goja.FunctionCall) {
		s.setProperty(name(call), d.textOrEmpty(call.Argument(1)), d.nullableText(call.Argument(2)) == "important")
	})
	m.Method("removeProperty", 1, func(s *styleObject, call goja.FunctionCall) any {
		var old string
		if !d.valueIsDiscarded() {
			old = s.property(name(call))
		}
		s.setProperty(name(call), "", false)
		return old
	})
}

func (d *Document) getComputedStyle(call goja.FunctionCall) goja.Value {
	if d.nullableText(call.Argument(1)) != "" {
		d.notModelled("The style of a pseudo-element")
	}
	return d.wrapDynamic("CSSStyleDeclaration", &styleObject{element: d.toElement(call.Argument(0)), computed: true})
}

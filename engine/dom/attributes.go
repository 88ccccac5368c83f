package dom

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

func (n *Node) attrIndex(name string) int {
	return slices.IndexFunc(n.raw.Attr, func(a html.Attribute) bool { return a.Key == name })
}

func (n *Node) has(name string) bool { return n.attrIndex(name) >= 0 }

// attr returns the value of an attribute, or "".
func (n *Node) attr(name string) string {
	value, _ := n.attrOrNull(name).(string)
	return value
}

// attrOrNull returns the value of an attribute, or nil.
func (n *Node) attrOrNull(name string) any {
	if i := n.attrIndex(name); i >= 0 {
		return n.raw.Attr[i].Val
	}
	return nil
}

// tokens returns the distinct words of an attribute.
func (n *Node) tokens(name string) []string {
	return distinct(strings.FieldsFunc(n.attr(name), isSpace))
}

func distinct(words []string) []string {
	var set []string
	for _, word := range words {
		if !slices.Contains(set, word) {
			set = append(set, word)
		}
	}
	return set
}

const whitespace = " \t\n\f\r"

func isSpace(r rune) bool { return strings.ContainsRune(whitespace, r) }

// collapse strips white space and reduces each run of it to one space.
func collapse(text string) string { return strings.Join(strings.FieldsFunc(text, isSpace), " ") }

func (n *Node) setAttr(name, value string) {
	n.changeAttr(name, func(i int) {
		if i < 0 {
			n.raw.Attr = append(n.raw.Attr, html.Attribute{Key: name, Val: value})
		} else {
			n.raw.Attr[i].Val = value
		}
	})
}

func (n *Node) removeAttr(name string) {
	if n.has(name) {
		n.changeAttr(name, func(i int) { n.raw.Attr = slices.Delete(n.raw.Attr, i, i+1) })
	}
}

// setFlag sets or removes a boolean attribute.
func (n *Node) setFlag(name string, on bool) {
	if on {
		n.setAttr(name, "")
	} else {
		n.removeAttr(name)
	}
}

// https://dom.spec.whatwg.org/#handle-attribute-changes
func (n *Node) changeAttr(name string, change func(index int)) {
	d := n.doc
	old := n.attrOrNull(name)
	recorded := old
	written := name == "style" && n.styleWritten
	if written {
		n.styleWritten = false
	}
	inexact := written && d.mutations.created > 0 && !isExact(n.inlineStyle())
	d.willChange(n, name)
	change(n.attrIndex(name))
	if inexact || written && d.host.LazyStyle && !n.has(name) {
		recorded = unknown{d, "Reading back the style " + old.(string)}
	}
	n.restyled = n.restyled || d.flushes > n.insertedAt
	d.queueRecord(&mutationRecord{kind: attributes, target: n, attribute: name, oldValue: recorded})
	n.reactToAttribute(n.custom.definition, name, old)

	switch {
	case strings.HasPrefix(name, "on"):
		n.updateHandler(name, nil)
	case name == "open" && n.is("details") && n.has(name) != (old != nil):
		n.queueToggle()
		n.closeOtherDetails()
	case name == "hidden" && n == d.focused && d.host.EagerBlur:
		d.FixUpFocus()
	case name == "autofocus":
		d.wantsAutofocus = true
	case name == "checked":
		n.uncheckGroup()
	case name == "src" && n.is("script"):
		n.prepareInsertedScript()
	case slices.Contains(resourceAttributes, name):
		n.sourcedAt = d.realm.Agent.Now
		n.checkLoading()
	}
}

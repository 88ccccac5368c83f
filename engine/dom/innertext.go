package dom

import (
	"strings"
	"unicode"
)

// innerText returns the text as it is shown.
//
// https://html.spec.whatwg.org/multipage/dom.html#get-the-text-steps
func (n *Node) innerText() string {
	if !n.rendered() {
		return n.textContent()
	}
	var w textWriter
	for _, child := range n.children() {
		w.collect(child, 0)
	}
	return w.out.String()
}

// A textWriter holds back spaces and line breaks until text follows them.
type textWriter struct {
	out     strings.Builder
	breaks  int
	space   bool
	midLine bool
}

func (w *textWriter) write(text string) {
	if w.breaks > 0 && w.out.Len() > 0 {
		w.out.WriteString(strings.Repeat("\n", w.breaks))
	} else if w.space && w.midLine {
		w.out.WriteByte(' ')
	}
	w.out.WriteString(text)
	w.breaks, w.space, w.midLine = 0, false, true
}

// separate writes a line break or tab, which swallows the spaces around it.
func (w *textWriter) separate(separator string) {
	w.space = false
	w.write(separator)
	w.midLine = false
}

// https://html.spec.whatwg.org/multipage/dom.html#rendered-text-collection-steps
func (w *textWriter) collect(n *Node, depth int) {
	n.doc.checkDepth(depth)
	if n.isText() {
		w.collectText(n.raw.Data, n.parent())
	}
	if !n.isElement() || n.display() == "none" {
		return
	}
	display, breaks := n.display(), 0
	switch {
	case n.is("br"):
		w.separate("\n")
	case n.is("input", "textarea", "img"):
		w.write("")
		return
	case n.is("p"):
		breaks = 2
	case display == "table-cell":
		if search(chain(n.previous(), (*Node).previous), (*Node).isElement) != nil {
			w.separate("\t")
		}
	case !isInlineLevel(display):
		breaks = 1
	}
	w.breaks = max(w.breaks, breaks)
	for _, child := range n.children() {
		w.collect(child, depth+1)
	}
	w.breaks = max(w.breaks, breaks)
}

func (w *textWriter) collectText(text string, parent *Node) {
	if parent.inherited("visibility") == "hidden" {
		return
	}
	switch transform := parent.inherited("text-transform"); transform {
	case "", "none":
	case "uppercase":
		text = strings.Map(unicode.ToUpper, text)
	case "lowercase":
		text = strings.Map(unicode.ToLower, text)
	default:
		parent.doc.notModelled("innerText under text-transform: " + transform)
	}
	if strings.HasPrefix(parent.inherited("white-space"), "pre") {
		w.write(text)
		return
	}
	for _, r := range text {
		if isSpace(r) {
			w.space = true
		} else {
			w.write(string(r))
		}
	}
}

// https://html.spec.whatwg.org/multipage/dom.html#rendered-text-fragment
func (n *Node) setInnerText(text string) {
	d := n.doc
	fragment := d.newFragment()
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		if i > 0 {
			fragment.raw.AppendChild(d.newElement("br").raw)
		}
		if line != "" {
			fragment.raw.AppendChild(d.newText(line).raw)
		}
	}
	n.replaceAll(fragment)
}

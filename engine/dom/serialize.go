package dom

import (
	"math"
	"strings"

	"golang.org/x/net/html"
)

// html.Render is of no use here: it writes <br/> and escapes quotes in text, where
// innerHTML does neither.
var (
	textEscaper      = strings.NewReplacer("&", "&amp;", "\u00a0", "&nbsp;", "<", "&lt;", ">", "&gt;")
	attributeEscaper = strings.NewReplacer("&", "&amp;", "\u00a0", "&nbsp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

	voidTags    = strings.Fields("area base br col embed hr img input link meta source track wbr")
	rawTextTags = strings.Fields("style script xmp iframe noembed noframes plaintext noscript")
)

func (n *Node) startTag() string {
	tag := "<" + n.raw.Data
	for _, a := range n.raw.Attr {
		tag += " " + a.Key + `="` + attributeEscaper.Replace(a.Val) + `"`
	}
	return tag + ">"
}

func (n *Node) innerHTML() string { return markupOf(n.container().children()...) }

// https://html.spec.whatwg.org/multipage/parsing.html#serialising-html-fragments
func markupOf(nodes ...*Node) string {
	var out strings.Builder
	for _, n := range nodes {
		n.serialize(&out, 0, math.MaxInt)
	}
	return out.String()
}

// serializeChildren starts on no further node once out has passed a length.
func (n *Node) serializeChildren(out *strings.Builder, depth, most int) {
	for child := n.container().firstChild(); child != nil && out.Len() <= most; child = child.next() {
		child.serialize(out, depth, most)
	}
}

func (n *Node) serialize(out *strings.Builder, depth, most int) {
	n.doc.checkDepth(depth)
	switch data := n.raw.Data; {
	case n.isText() && n.parent().is(rawTextTags...):
		out.WriteString(data)
	case n.isText():
		out.WriteString(textEscaper.Replace(data))
	case n.raw.Type == html.CommentNode:
		out.WriteString("<!--" + data + "-->")
	case n.is(voidTags...):
		out.WriteString(n.startTag())
	case n.isElement():
		out.WriteString(n.startTag())
		n.serializeChildren(out, depth+1, most)
		out.WriteString("</" + data + ">")
	}
}

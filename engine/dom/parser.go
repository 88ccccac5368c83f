package dom

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"twinloop/engine/realm"
)

// tagMarker is an attribute that ties a parsed element to its start tag.
const tagMarker = "twinloop-tag"

// A Parser builds the document a script at a time.
//
// x/net/html neither pauses nor keeps positions. So the markup is parsed whole, with
// a marker in each start tag, and its nodes are then copied into the
// document in tree order.
type Parser struct {
	doc     *Document
	source  realm.Source
	tags    []tag
	pending []insertion // a stack
	parent  *Node       // of the script that Next has last returned
	stray   bool        // the markup has more end tags than start tags, or ends inside a tag
}

// A tag is a start tag in the source: bytes start to end, and for a script its text
// up to textEnd.
type tag struct{ start, end, textEnd int }

// An insertion is a parsed node, with its later siblings, that waits for its parent.
type insertion struct {
	raw    *html.Node
	parent *Node
}

// Parse empties the document and prepares to fill it from source.
func (d *Document) Parse(source realm.Source) *Parser {
	d.ReadyState = "loading"
	d.root.replaceAll(nil)
	p := &Parser{doc: d, source: source}
	parsed, err := html.Parse(strings.NewReader(p.mark()))
	if err != nil {
		d.notModelled("Markup that the parser refuses (" + err.Error() + ")")
	}
	p.push(parsed.FirstChild, d.root)
	return p
}

// mark returns the markup with the markers in it.
func (p *Parser) mark() string {
	var marked strings.Builder
	tokenizer := html.NewTokenizer(strings.NewReader(p.source.Text))
	for offset, open := 0, 0; ; {
		kind := tokenizer.Next()
		raw := string(tokenizer.Raw())
		start, end := offset, offset+len(raw)
		offset = end
		switch last := len(p.tags) - 1; {
		case kind == html.ErrorToken:
			p.stray = open < 0 || raw != ""
			return marked.String()
		case kind == html.EndTagToken:
			open--
		case kind == html.StartTagToken || kind == html.SelfClosingTagToken:
			nameEnd := strings.IndexAny(raw, whitespace+"/>")
			raw = fmt.Sprintf(`%s %s="%d"%s`, raw[:nameEnd], tagMarker, last+1, raw[nameEnd:])
			p.tags = append(p.tags, tag{start, end, end})
			open++
		case kind == html.TextToken && last >= 0 && p.tags[last].end == start:
			p.tags[last].textEnd = end
		}
		marked.WriteString(raw)
	}
}

func (p *Parser) push(raw *html.Node, parent *Node) {
	if raw != nil {
		p.pending = append(p.pending, insertion{raw, parent})
	}
}

// Next inserts the markup up to the end of the next script that runs, and returns
// that script. At the end of the markup it returns nil. It also does if yields, which may
// be nil, says so after the first token that goes into the body.
//
// https://html.spec.whatwg.org/multipage/parsing.html#scriptEndTag
func (p *Parser) Next(yields func() bool) *Script {
	for inBody, implied := false, false; len(p.pending) > 0; {
		if inBody && yields != nil {
			if yields() {
				return nil
			}
			yields = nil
		}
		inBody = !implied && p.doc.section("body") != nil
		next := p.pending[len(p.pending)-1]
		p.pending = p.pending[:len(p.pending)-1]
		p.push(next.raw.NextSibling, next.parent)

		if last := next.parent.lastChild(); next.raw.Type == html.TextNode && last != nil && last.isText() {
			last.setData(last.raw.Data + next.raw.Data) // as after document.write
			continue
		}
		n, tag := p.create(next), p.tagOf(next.raw)
		implied = n.is("body") && tag.end == 0 // by the token of the next node
		p.locateHandlers(n, tag)
		n.script.parsing = true
		p.doc.reacting(func() { next.parent.splice([]*Node{n}, nil, nil) })
		if !n.isScript() {
			p.push(next.raw.FirstChild, n.container())
			continue
		}
		if text := next.raw.FirstChild; text != nil {
			n.setText(text.Data)
		}
		s := n.prepareScript()
		n.script.parsing = false
		if s != nil {
			s.Source, s.parser, p.parent = p.slice(tag.end, tag.textEnd), p, next.parent
			return s
		}
		p.doc.checkpoint() // as at the end tag of any script
	}
	return nil
}

// Done reports whether all the markup has been inserted.
func (p *Parser) Done() bool { return len(p.pending) == 0 }

// https://html.spec.whatwg.org/multipage/parsing.html#create-an-element-for-the-token
func (p *Parser) create(next insertion) *Node {
	d := p.doc
	if next.raw.Type != html.ElementNode || d.definitionNamed(next.raw.Data) == nil || next.parent.treeRoot().inert {
		return d.copyOf(next.raw)
	}
	d.checkpoint()
	n := d.newElement(next.raw.Data).constructNew()
	d.reacting(func() { n.takeTag(next.raw) })
	return n
}

// write parses markup at the place of the running script. The rest of the page has been
// parsed already, so the markup must leave no element open.
//
// https://html.spec.whatwg.org/multipage/dynamic-markup-insertion.html#document-write-steps
func (d *Document) write(markup string) {
	if d.writer == nil {
		d.notModelled("document.write outside a script that the parser runs")
	}
	parent := d.writer.parent
	p := &Parser{doc: d, source: d.realm.AddSource("document.write", markup)}
	const end = "<!--end-->"
	nodes, err := html.ParseFragment(strings.NewReader(p.mark()+end), parent.raw)
	last := len(nodes) - 1
	if err != nil || last < 0 || nodes[last].Data != "end" || p.stray || parent.is("head", "p", "table", "tbody", "tr") {
		d.notModelled("document.write of unbalanced markup, or in <" + parent.raw.Data + ">,")
	}
	for _, raw := range slices.Backward(nodes[:last]) {
		p.push(raw, parent)
	}
	for s := p.Next(nil); s != nil; s = p.Next(nil) {
		d.host.RunWritten(s)
	}
}

func (p *Parser) tagOf(raw *html.Node) tag {
	for _, a := range raw.Attr {
		if a.Key != tagMarker {
			continue
		}
		if i, err := strconv.Atoi(a.Val); err == nil && i >= 0 && i < len(p.tags) {
			return p.tags[i]
		}
	}
	return tag{}
}

func (p *Parser) slice(start, end int) realm.Source {
	return realm.Source{Index: p.source.Index, Offset: p.source.Offset + start, Text: p.source.Text[start:end]}
}

// locateHandlers points each handler attribute at its code in the snippet. Code with
// character references is not there as it runs, and stays a source of its own.
func (p *Parser) locateHandlers(n *Node, t tag) {
	text := p.source.Text[t.start:t.end]
	for _, a := range n.raw.Attr {
		name := strings.Index(text, a.Key)
		if !strings.HasPrefix(a.Key, "on") || name < 0 {
			continue
		}
		name += len(a.Key)
		if value := strings.Index(text[name:], a.Val); value >= 0 {
			start := t.start + name + value
			source := p.slice(start, start+len(a.Val))
			n.updateHandler(a.Key, &source)
		}
	}
}

// parseFragment parses markup as the content of context. Its scripts never run.
//
// https://html.spec.whatwg.org/multipage/parsing.html#parsing-html-fragments
func (d *Document) parseFragment(markup string, context *Node) *Node {
	if context == nil || !context.isElement() {
		context = d.newElement("body")
	}
	nodes, err := html.ParseFragment(strings.NewReader(markup), context.raw)
	if err != nil {
		d.notModelled("Markup that the parser refuses (" + err.Error() + ")")
	}
	fragment := d.newFragment()
	for _, raw := range nodes {
		fragment.raw.AppendChild(d.copyTree(raw).raw)
	}
	fragment.inert = context.container().treeRoot().inert
	return fragment.upgradeAll()
}

func (d *Document) copyTree(raw *html.Node) *Node {
	n := d.copyOf(raw)
	n.script.started = true
	for child := range raw.ChildNodes() {
		n.container().raw.AppendChild(d.copyTree(child).raw)
	}
	return n
}

// checkpoint runs the microtasks, if the stack is empty.
func (d *Document) checkpoint() { d.invoke(func() {}) }

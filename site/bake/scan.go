package bake

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"twinloop/engine"
)

const tagName = "twin-loop"

// A widget is a <twin-loop> element in a post.
type widget struct {
	line       int
	start, end int // of its start tag
	attributes map[string]string
	blocks     []string // its code, then any output that it claims
	problem    string
}

// widgets yields the widgets of a post in order, but none that is only quoted.
func widgets(text []byte, format Format) iter.Seq[widget] {
	return func(yield func(widget) bool) {
		rest := slices.Clone(text)
		for {
			markup := rest
			if format != HTML {
				markup = markupIn(rest, format)
			}
			w, found := firstWidget(markup)
			if !found {
				return
			}
			w.line = 1 + bytes.Count(text[:w.start], []byte("\n"))
			end := w.readContent(text, format)
			if !yield(w) {
				return
			}
			// Markdown may read the content otherwise, as when no blank line precedes a
			// fence. An empty tag takes its place, so that it can hide no later widget.
			blank(rest[w.start:end])
			copy(rest[w.start:], "<x")
			rest[end-1] = '>'
		}
	}
}

func blank(text []byte) {
	for i := range text {
		text[i] = ' '
	}
}

func firstWidget(markup []byte) (widget, bool) {
	tokens := html.NewTokenizer(bytes.NewReader(markup))
	for offset := 0; tokens.Next() != html.ErrorToken; {
		start := offset
		offset += len(tokens.Raw())
		token := tokens.Token()
		if token.Data != tagName || token.Type != html.StartTagToken && token.Type != html.SelfClosingTagToken {
			continue
		}
		w := widget{start: start, end: offset, attributes: map[string]string{}}
		for _, a := range slices.Backward(token.Attr) { // the first of a name counts
			w.attributes[a.Key] = a.Val
		}
		return w, true
	}
	return widget{}, false
}

// readContent reads the widget's blocks, and returns where the element ends.
func (w *widget) readContent(text []byte, format Format) int {
	quotes := 0
	if format != HTML {
		quotes = quoteDepth(text[bytes.LastIndexByte(text[:w.start], '\n')+1 : w.start])
	}
	markup, length, closed := "", 0, true
	// JSX and Vue, unlike HTML, let a tag close itself.
	if format == HTML || !bytes.HasSuffix(text[:w.end], []byte("/>")) {
		markup, length, closed = content(string(text[w.end:]), format, quotes)
	}
	if !closed {
		w.problem = "This <twin-loop> is not closed. If the text only mentions it, mark it as code."
		return w.end
	}
	w.blocks = blocksIn(markup)
	if code, given := w.attributes["code"]; given {
		w.blocks = append([]string{engine.Clean(code)}, w.blocks[min(1, len(w.blocks)):]...)
	}
	if len(w.blocks) == 0 && strings.TrimSpace(markup) != "" {
		w.problem = "The widget holds no code block. Put its code in a fence, or in <pre><code>."
	}
	return w.end + length
}

// attributeSyntax follows https://html.spec.whatwg.org/multipage/parsing.html#attribute-name-state
var attributeSyntax = regexp.MustCompile(`[ \t]*([^\s/>=]+)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]*))?`)

// traceRange returns the place of the trace attribute with the spaces before it or,
// if there is none, the empty place after the last attribute.
func (w widget) traceRange(text []byte) (from, to int) {
	base := w.start + len("<"+tagName)
	to = base
	for _, match := range attributeSyntax.FindAllSubmatchIndex(text[base:w.end], -1) {
		from, to = base+match[0], base+match[1]
		if strings.EqualFold(string(text[base+match[2]:base+match[3]]), attribute) {
			if text[from-1] == '\n' && match[0] < match[2] {
				from = base + match[2] - 1 // it starts a line, which keeps its indent
			}
			return from, to
		}
	}
	return to, to
}

package bake

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"twinloop/engine"
)

// templateBlock is a code block in the template language of Jekyll, Hexo or Hugo.
const templateBlock = `\{(?:%-?|\{<)\s*(?:highlight|codeblock)\b[^\n]*?(?:%|>\})\}((?s:.*?))\{(?:%-?\s*end|\{<\s*/\s*)(?:highlight|codeblock)\s*(?:-?%|>\})\}`

var (
	preamble       = regexp.MustCompile(`(?s)^\x{FEFF}?(?:---\r?\n[\w#"'].*?\n---|\+\+\+\r?\n.*?\n\+\+\+)?`)
	templateBlocks = regexp.MustCompile(templateBlock)
	containers     = regexp.MustCompile(`^\x{FEFF}?(?:[ \t>]|[-+*] |\d+[.)] )*`)
)

// markupIn returns a post's raw HTML where it stands, with spaces for all the rest.
func markupIn(post []byte, format Format) []byte {
	source := slices.Clone(post)
	for i := range preamble.Find(post) {
		source[i] = '\n'
	}
	for _, quoted := range templateBlocks.FindAll(source, -1) {
		for i, c := range quoted {
			if c == '<' {
				quoted[i] = '-'
			}
		}
	}
	markup := make([]byte, len(post))
	blank(markup)
	keep := func(segments ...text.Segment) {
		for _, s := range segments {
			copy(markup[s.Start:], source[s.Start:s.Stop])
		}
	}
	// The walker returns no error.
	_ = ast.Walk(markdownParser(format).Parse(text.NewReader(source)), func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		switch node := node.(type) {
		case *ast.RawHTML:
			keep(node.Segments.Sliced(0, node.Segments.Len())...)
		case *ast.HTMLBlock:
			keep(node.Lines().Sliced(0, node.Lines().Len())...)
			if node.HasClosure() {
				keep(node.ClosureLine)
			}
		}
		return ast.WalkContinue, nil
	})
	return markup
}

func markdownParser(format Format) parser.Parser {
	blocks := slices.DeleteFunc(parser.DefaultBlockParsers(), func(p util.PrioritizedValue) bool {
		return format == MDX && (p.Value == parser.NewCodeBlockParser() || p.Value == parser.NewHTMLBlockParser())
	})
	if format == MDX {
		for i, p := range blocks {
			blocks[i].Value = anyIndent{p.Value.(parser.BlockParser)}
		}
	}
	return parser.NewParser(parser.WithBlockParsers(blocks...), parser.WithInlineParsers(parser.DefaultInlineParsers()...))
}

// anyIndent lets a block start where CommonMark would see indented code.
type anyIndent struct{ parser.BlockParser }

func (anyIndent) CanAcceptIndentedLine() bool { return true }

// quoteDepth counts the block quotes that the start of a line opens.
func quoteDepth(line []byte) int {
	return strings.Count(string(containers.Find(line)), ">")
}

// These find the next thing that matters in a widget. In Markdown, the groups are a
// tag of a widget, the marks that open a fence, and the code of a template block.
const inHTML = `(?i)(</?twin-loop(?:\s[^>]*)?>)|<pre[\s>](?s:.*?)</pre\s*>|<!--(?s:.*?)-->`

var (
	nextInHTML     = regexp.MustCompile(inHTML)
	nextInMarkdown = regexp.MustCompile(inHTML + "|(?m:^)[ \t>]*(```+|~~~+)[^`\n]*\n|" + templateBlock)
)

// content returns what stands before a widget's end tag as HTML, and the length of that
// with the tag. Raw HTML is taken as it is written, whatever Markdown would make of it.
func content(rest string, format Format, quotes int) (markup string, length int, closed bool) {
	next := nextInMarkdown
	if format == HTML {
		next = nextInHTML
	}
	marks := regexp.MustCompile(fmt.Sprintf(`\n(?:[ \t]*> ?){0,%d}`, min(quotes, 100)))
	unquote := func(text string) string { return marks.ReplaceAllString(engine.Clean(text), "\n") }
	pre := func(code string) string { return "<pre>" + html.EscapeString(unquote(code)) + "</pre>" }
	for {
		text := rest[length:]
		m := next.FindStringSubmatchIndex(text)
		if m == nil {
			return "", 0, false
		}
		markup += unquote(text[:m[0]])
		length += m[1]
		switch {
		case m[2] >= 0:
			return markup, length, text[m[0]+1] == '/'
		case format != HTML && m[4] >= 0:
			code := text[m[1]-1:]
			end := closingFence(code, text[m[0]:m[4]], text[m[4]:m[5]], quotes)
			if end == nil {
				return "", 0, false
			}
			markup += pre(code[:end[0]])
			length += end[1] - 1
		case format != HTML && m[6] >= 0:
			markup += pre(text[m[6]:m[7]])
		default:
			markup += unquote(text[m[0]:m[1]])
		}
	}
}

// closingFence finds the line that closes a fence: https://spec.commonmark.org/0.31.2/#fenced-code-blocks
func closingFence(code, indent, marks string, quotes int) []int {
	lines := regexp.MustCompile(`(?m)^([ \t>]*)`+marks+marks[:1]+`*[ \t\r]*$`).FindAllStringSubmatchIndex(code, -1)
	for _, line := range lines {
		if before := code[line[2]:line[3]]; strings.Count(before, ">") == quotes && len(before) < len(indent)+4 {
			return []int{line[0] - 1, line[1]}
		}
	}
	return nil
}

package rewrite

import (
	"sort"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// A lexeme is a token of the source. goja's parser shows none, and its tree
// drops parentheses, so they are scanned separately.
type lexeme struct {
	kind       js.TokenType
	start, end int
	partner    int  // index of the matching bracket, or -1
	depth      int  // of the brackets around it
	onNewLine  bool // a line break comes before it
}

type lexemes []lexeme

// scan splits text into tokens. It passes over errors, which the parser reports.
func scan(text string) lexemes {
	input := parse.NewInputString(text)
	if strings.HasPrefix(text, "#!") {
		line, _, _ := strings.Cut(text, "\n")
		input.Move(len(line))
		input.Skip()
	}
	lexer := js.NewLexer(input)
	all := make(lexemes, 0, len(text)/4)
	var open []int
	onNewLine := false
	for input.Offset() < len(text) {
		start := input.Offset()
		kind, _ := lexer.Next()
		if (kind == js.DivToken || kind == js.DivEqToken) && all.allowRegExp() {
			kind, _ = lexer.RegExp()
		}
		if input.Offset() <= start {
			break
		}
		next := lexeme{kind: kind, start: start, end: input.Offset(), partner: -1, onNewLine: onNewLine}
		switch kind {
		case js.LineTerminatorToken, js.CommentLineTerminatorToken:
			onNewLine = true
			continue
		case js.WhitespaceToken, js.CommentToken:
			continue
		case js.CloseParenToken, js.CloseBraceToken, js.CloseBracketToken, js.TemplateEndToken:
			if n := len(open); n > 0 {
				next.partner, all[open[n-1]].partner = open[n-1], len(all)
				open = open[:n-1]
			}
		}
		next.depth = len(open)
		switch kind {
		case js.OpenParenToken, js.OpenBraceToken, js.OpenBracketToken, js.TemplateStartToken:
			open = append(open, len(all))
		}
		all = append(all, next)
		onNewLine = false
	}
	return all
}

// kind returns the kind of token i, or ErrorToken beyond either end.
func (all lexemes) kind(i int) js.TokenType {
	if i < 0 || i >= len(all) {
		return js.ErrorToken
	}
	return all[i].kind
}

// isProperty reports whether token i is the name after a dot, and so no keyword.
func (all lexemes) isProperty(i int) bool {
	return all.kind(i-1) == js.DotToken || all.kind(i-1) == js.OptChainToken
}

// allowRegExp reports whether a slash after these tokens begins a regular
// expression. After a closing brace it assumes so: nobody divides a block.
func (all lexemes) allowRegExp() bool {
	last := len(all) - 1
	switch kind := all.kind(last); kind {
	case js.CloseParenToken:
		keyword := all[last].partner - 1
		head := all.kind(keyword)
		return (head == js.IfToken || head == js.WhileToken || head == js.ForToken || head == js.WithToken) && !all.isProperty(keyword)
	case js.CloseBracketToken, js.IncrToken, js.DecrToken, js.StringToken, js.RegExpToken, js.TemplateToken, js.TemplateEndToken,
		js.PrivateIdentifierToken, js.ThisToken, js.NullToken, js.TrueToken, js.FalseToken:
		return false
	default:
		return !js.IsNumeric(kind) && !js.IsIdentifier(kind) && !all.isProperty(last)
	}
}

// at returns the index of the last token that starts at or before offset.
func (all lexemes) at(offset int) int {
	return max(0, sort.Search(len(all), func(i int) bool { return all[i].start > offset })-1)
}

// cover returns the first and last token of the code from start to end, widened
// until its parentheses balance.
func (all lexemes) cover(start, end int) (first, last int) {
	first, last = all.at(start), all.at(end-1)
	for i := first; i <= last; i++ {
		switch partner := all[i].partner; {
		case partner > i:
			i, last = partner, max(last, partner)
		case partner >= 0:
			first = min(first, partner)
		}
	}
	if next := all.kind(last + 1); (next == js.IncrToken || next == js.DecrToken) && !all[last+1].onNewLine && all.kind(last) != js.CloseBraceToken {
		last++ // goja assumes that nothing stands between an operand and its ++
	}
	return first, last
}

// beforeParentheses moves back over the parentheses that open before token i.
func (all lexemes) beforeParentheses(i int) int {
	for all.kind(i-1) == js.OpenParenToken {
		i--
	}
	return i
}

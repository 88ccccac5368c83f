package rewrite

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja/file"
	"github.com/tdewolff/parse/v2/js"
)

// Refuse turns an error of goja's parser or compiler into one that points into
// the source and, for the mistakes that pasting brings, names the cause.
func (t *Tree) Refuse(message string, gojaOffset int) *Error {
	offset := t.offset(file.Idx(gojaOffset + 1))
	if offset == len(t.text) {
		return t.unexpected(len(t.tokens))
	}
	if err := t.foreignText(offset); err != nil {
		return err
	}
	i := t.tokens.at(offset)
	if strings.HasPrefix(message, "Unexpected token") || message == "Unexpected identifier" || t.tokens.kind(i-1) == js.AwaitToken {
		message = t.unexpected(i).Message
	}
	if cause := t.likelyCause(i); cause != "" {
		message = strings.TrimSuffix(message, ".") + ". " + cause
	}
	return &Error{Message: message, Offset: offset}
}

func (t *Tree) unexpected(i int) *Error {
	switch kind := t.tokens.kind(i); {
	case i >= len(t.tokens):
		return &Error{Message: "Unexpected end of input", Offset: len(strings.TrimRight(t.text, " \t\n"))}
	case kind == js.ErrorToken:
		return &Error{Message: "Invalid or unexpected token", Offset: t.tokens[i].start}
	case js.IsIdentifier(kind):
		return &Error{Message: "Unexpected identifier '" + t.word(i) + "'", Offset: t.tokens[i].start}
	}
	return &Error{Message: "Unexpected token '" + t.word(i) + "'", Offset: t.tokens[i].start}
}

// strayBracket blames the first bracket that closes nothing.
func (t *Tree) strayBracket() *Error {
	for i, token := range t.tokens {
		if token.partner < 0 && (token.kind == js.CloseBraceToken || token.kind == js.CloseParenToken) {
			return t.unexpected(i)
		}
	}
	return t.unexpected(len(t.tokens))
}

const curlyQuotes = "‘’“”"

// foreignText finds, at or before offset, what a word processor or a Chinese
// keyboard put in place of ASCII.
func (t *Tree) foreignText(offset int) *Error {
	for _, token := range t.tokens[:min(t.tokens.at(offset)+1, len(t.tokens))] {
		if token.kind != js.ErrorToken {
			continue
		}
		line, _, _ := strings.Cut(t.text[token.start:], "\n")
		at := 0
		if line != "" && (line[0] == '\'' || line[0] == '"') { // a string that a curly quote may have been meant to end
			at = max(strings.LastIndexAny(line, curlyQuotes), 0)
		}
		switch c, _ := utf8.DecodeRuneInString(line[at:]); {
		case strings.ContainsRune(curlyQuotes, c):
			return &Error{Message: fmt.Sprintf("Invalid token %c: a curly quote. JavaScript needs a straight ' or \".", c), Offset: token.start + at}
		case c == '\x1b':
			return &Error{Message: "Invalid token: a terminal's colour code. Copy the code as plain text.", Offset: token.start}
		case '！' <= c && c <= '～':
			return &Error{Message: fmt.Sprintf("Invalid token %c: full-width punctuation. JavaScript needs the half-width %c.", c, c-'！'+'!'), Offset: token.start}
		case strings.ContainsRune("。、【】「」《》…–—", c):
			return &Error{Message: fmt.Sprintf("Invalid token %c: full-width punctuation. JavaScript needs the ASCII form.", c), Offset: token.start}
		case c >= utf8.RuneSelf && line != "" || c < ' ':
			return &Error{Message: fmt.Sprintf("Invalid token: the character %U cannot stand outside a string or comment.", c), Offset: token.start}
		}
	}
	return nil
}

const typeScript = "This looks like TypeScript: remove the types, as only JavaScript runs here."

// likelyCause guesses, from the tokens around i, at a language that is not the
// one being parsed.
func (t *Tree) likelyCause(i int) string {
	kind, before := t.tokens.kind(i), t.tokens.kind(i-1)
	switch previous := t.word(i - 1); {
	case before == js.AwaitToken || kind == js.AwaitToken:
		return "await is only valid in async functions and at the top level of a module. " + moduleAdvice
	case t.nearEntity(i):
		return "This looks like escaped HTML: write >, < and & in place of &gt;, &lt; and &amp;."
	case js.IsNumeric(before) && (i == 1 || t.tokens[i-1].onNewLine), kind == js.GtToken && (i == 0 || t.tokens[i].onNewLine):
		return "This looks like a line number or a prompt that was copied with the code."
	case kind == js.LtToken && i == 0:
		return "This looks like markup: give the snippet the kind or file ending html."
	case kind == js.LtToken && js.IsIdentifier(before):
		return typeScript
	case kind == js.LtToken:
		return "This looks like JSX, which browsers do not run."
	case kind == js.ColonToken && (js.IsIdentifier(before) || before == js.CloseParenToken),
		kind == js.AsToken, kind == js.EnumToken, kind == js.ImplementsToken,
		kind == js.GtToken && before == js.VoidToken, t.word(i) == "satisfies",
		kind == js.QuestionToken && t.tokens.kind(i+1) == js.ColonToken, kind == js.ColonToken && before == js.QuestionToken,
		kind == js.NotToken && (js.IsIdentifier(before) || before == js.CloseParenToken || before == js.CloseBracketToken),
		js.IsIdentifierName(kind) && slices.Contains(strings.Fields("interface type private protected public readonly declare abstract namespace"), previous):
		return typeScript
	case kind == js.RegExpToken && strings.ContainsAny(t.word(i)[strings.LastIndex(t.word(i), "/"):], "dv"):
		return "The model does not know the flags d and v, though today's browsers do."
	case previous == "using" && js.IsIdentifier(kind):
		return "The model does not know using declarations."
	}
	return ""
}

// nearEntity reports whether &gt;, &lt; or &amp; stands within a few tokens of token i.
func (t *Tree) nearEntity(i int) bool {
	for j := i - 3; j <= i+1; j++ {
		if entity := t.word(j) + t.word(j+1) + t.word(j+2); entity == "&gt;" || entity == "&lt;" || entity == "&amp;" {
			return true
		}
	}
	return false
}

// Foreign finds what is surely no JavaScript, though it may parse and then fail for no clear
// reason: a Markdown fence, as tagged templates, or Promise<T>, as comparisons.
func Foreign(text string) *Error {
	if !strings.Contains(text, "```") && !strings.Contains(text, "~~~") && !strings.Contains(text, "Promise<") {
		return nil
	}
	t := &Tree{text: text, tokens: scan(text)}
	for i, token := range t.tokens {
		rest := text[token.start:]
		if (i == 0 || token.onNewLine) && (strings.HasPrefix(rest, "```") || tildeFence(rest)) {
			return &Error{Message: "This is a Markdown code fence. Remove the lines with " + rest[:3] + " and keep the code between them.", Offset: token.start}
		}
		if t.tokens.kind(i-1) == js.NewToken && strings.HasPrefix(rest, "Promise<") {
			return &Error{Message: "Unexpected token '<'. " + typeScript, Offset: token.end}
		}
	}
	return nil
}

// tildeFence reports whether a line has three tildes, and at most the name of a language.
func tildeFence(text string) bool {
	line, _, _ := strings.Cut(text, "\n")
	language, ok := strings.CutPrefix(strings.TrimSpace(line), "~~~")
	return ok && slices.Contains([]string{"", "js", "mjs", "javascript", "ts", "html"}, strings.TrimSpace(language))
}

package rewrite

import (
	"fmt"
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

// foreignText finds, at or before offset, what a word processor or a Chinese
// keyboard put in place of ASCII.
func (t *Tree) foreignText(offset int) *Error {
	for _, token := range t.tokens[:min(t.tokens.at(offset)+1, len(t.tokens))] {
		if token.kind != js.ErrorToken {
			continue
		}
		switch c, _ := utf8.DecodeRuneInString(t.text[token.start:]); {
		case strings.ContainsRune("‘’“”", c):
			return &Error{Message: fmt.Sprintf("Invalid token %c: a curly quote. JavaScript needs a straight ' or \".", c), Offset: token.start}
		case '！' <= c && c <= '～':
			return &Error{Message: fmt.Sprintf("Invalid token %c: full-width punctuation. JavaScript needs the half-width %c.", c, c-'！'+'!'), Offset: token.start}
		case strings.ContainsRune("。、【】「」《》…–—", c):
			return &Error{Message: fmt.Sprintf("Invalid token %c: full-width punctuation. JavaScript needs the ASCII form.", c), Offset: token.start}
		case c >= utf8.RuneSelf:
			return &Error{Message: fmt.Sprintf("Invalid token: the character %U cannot stand outside a string or comment.", c), Offset: token.start}
		}
	}
	return nil
}

// likelyCause guesses, from the tokens around i, at a language that is not the
// one being parsed.
func (t *Tree) likelyCause(i int) string {
	const typeScript = "This looks like TypeScript: remove the types, as only JavaScript runs here."
	kind, before := t.tokens.kind(i), t.tokens.kind(i-1)
	switch previous := t.word(i - 1); {
	case before == js.AwaitToken || kind == js.AwaitToken:
		return "await is only valid in async functions and at the top level of a module. " + moduleAdvice
	case kind == js.LtToken && i == 0:
		return "This looks like markup: give the snippet the kind or file ending html."
	case kind == js.LtToken && js.IsIdentifier(before):
		return typeScript
	case kind == js.LtToken:
		return "This looks like JSX, which browsers do not run."
	case kind == js.ColonToken && (js.IsIdentifier(before) || before == js.CloseParenToken),
		kind == js.AsToken, kind == js.EnumToken, kind == js.ImplementsToken,
		js.IsIdentifier(kind) && (previous == "interface" || previous == "type" || previous == "private" || previous == "public" || previous == "readonly"):
		return typeScript
	case kind == js.RegExpToken && strings.ContainsAny(t.word(i)[strings.LastIndex(t.word(i), "/"):], "dv"):
		return "The model does not know the flags d and v, though today's browsers do."
	case previous == "using" && js.IsIdentifier(kind):
		return "The model does not know using declarations."
	}
	return ""
}

// Fence returns the offset of a Markdown code fence that opens text, or -1. Such
// a text may well parse, as tagged templates, and then fail for no clear reason.
func Fence(text string) int {
	if rest := strings.TrimLeft(text, " \t\n"); strings.HasPrefix(rest, "```") {
		return len(text) - len(rest)
	}
	return -1
}

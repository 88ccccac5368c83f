package rewrite

import (
	"github.com/tdewolff/parse/v2/js"

	"twinloop/engine/trace"
)

// An Import is one module that a module asks for.
type Import struct {
	Specifier string
	Names     []string // the exports that it binds; "*" is the namespace
	trace.Position

	locals []string // what each of Names is called here
	offset int
}

// These stand in for the keyword in import() and import.meta, at the same length.
const (
	importCall = "$tlimp"
	importMeta = "$tlmet"
)

// patchModuleSyntax hides the import or export at token i from goja, which parses
// neither, and returns the last token that it dealt with. Nothing imports the
// snippet, so its exports are plain declarations.
//
// https://tc39.es/ecma262/#sec-modules
func (t *Tree) patchModuleSyntax(text []byte, i int) (int, *Error) {
	token, next := t.tokens[i], t.tokens.kind(i+1)
	isImport, inModule := token.kind == js.ImportToken, t.goal.kind == moduleGoal
	switch {
	case isImport && next == js.OpenParenToken:
		after := t.tokens[i+1].partner + 1
		if isMethod := t.tokens.kind(after) == js.OpenBraceToken && !t.tokens[after].onNewLine; !isMethod {
			copy(text[token.start:], importCall)
		}
		return i, nil
	case isImport && next == js.DotToken && inModule:
		copy(text[token.start:], importMeta)
		return i, nil
	case token.depth > 0:
		return i, nil // a property name, or an error for the parser to report
	case !inModule && isImport:
		return i, &Error{Message: "Cannot use import statement outside a module. " + moduleAdvice + " Even then it cannot import a package or another file.", Offset: token.start}
	case !inModule:
		return i, &Error{Message: "Unexpected token 'export'. " + moduleAdvice, Offset: token.start}
	}

	last, with := i, ";"
	switch {
	case isImport || next == js.MulToken || next == js.OpenBraceToken:
		var err *Error
		if last, err = t.readClause(i, isImport); err != nil {
			return i, err
		}
	case next == js.DefaultToken:
		last, with = t.defaultExport(i + 1)
	}
	overwrite(text[token.start:t.tokens[last].end], with)
	return last, nil
}

const moduleAdvice = "To run the snippet as a module, give it the kind or file ending mjs."

// defaultExport returns the last token to replace after the default at token i, and
// with what, so that the export becomes a declaration with a name.
func (t *Tree) defaultExport(i int) (last int, with string) {
	last, with = i+1, ";"
	if t.tokens.kind(last) == js.AsyncToken {
		last, with = last+1, ";async "
	}
	if kind := t.tokens.kind(last); kind != js.FunctionToken && kind != js.ClassToken {
		return i, ";var $tldef ="
	}
	with += t.word(last)
	if t.tokens.kind(last+1) == js.MulToken {
		last, with = last+1, with+"*"
	}
	if js.IsIdentifier(t.tokens.kind(last + 1)) {
		return i, ";"
	}
	return last, with + " $tldef"
}

// readClause reads the declaration whose keyword is token i, up to its specifier
// if it has one, and returns its last token.
func (t *Tree) readClause(i int, isImport bool) (int, *Error) {
	request := Import{offset: t.tokens[i].start}
	bind := func(name string, local int) {
		if isImport {
			request.Names, request.locals = append(request.Names, name), append(request.locals, t.word(local))
		}
	}
	accept := func(kind js.TokenType) bool {
		if t.tokens.kind(i+1) != kind {
			return false
		}
		i++
		return true
	}
	if js.IsIdentifier(t.tokens.kind(i + 1)) {
		i++
		bind("default", i)
		accept(js.CommaToken)
	}
	switch {
	case accept(js.MulToken):
		if accept(js.AsToken) {
			i++
			bind("*", i)
		}
	case accept(js.OpenBraceToken):
		for js.IsIdentifierName(t.tokens.kind(i+1)) || t.tokens.kind(i+1) == js.StringToken {
			i++
			name := t.unquoted(i)
			if accept(js.AsToken) {
				i++
			}
			bind(name, i)
			accept(js.CommaToken)
		}
		if !accept(js.CloseBraceToken) {
			return i, t.unexpected(i + 1)
		}
		if !isImport && t.tokens.kind(i+1) != js.FromToken {
			return i, nil
		}
	}
	if bare := t.tokens.kind(i) == js.ImportToken; !bare && !accept(js.FromToken) || !accept(js.StringToken) {
		return i, t.unexpected(i + 1)
	}
	request.Specifier = t.unquoted(i)
	t.Imports = append(t.Imports, request)
	if accept(js.WithToken) && accept(js.OpenBraceToken) {
		i = max(i, t.tokens[i].partner)
	}
	return i, nil
}

func (t *Tree) unquoted(i int) string {
	word := t.word(i)
	if t.tokens.kind(i) == js.StringToken {
		return word[1 : len(word)-1]
	}
	return word
}

// Package rewrite prepares a source for each lane, from one parse.
//
// For the model, Lower edits goja's syntax tree: async functions become
// generators that the model's own promises drive, and probes report each call,
// statement and write. Positions and the text of functions stay as they were.
//
// For the browser, Guard inserts calls into the text, and changes nothing else.
package rewrite

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/parser"
	"github.com/tdewolff/parse/v2/js"
)

// A Goal says what a source is to be parsed as.
type Goal struct {
	kind           goalKind
	prefix, suffix string // make of the source something that goja can parse
	name           string
	body           int
}

type goalKind int

const (
	scriptGoal goalKind = iota
	evalGoal
	moduleGoal
	bodyGoal
	functionGoal
)

// The goals that need no further detail. All but Script and Eval evaluate to a
// function.
var (
	Script = Goal{kind: scriptGoal, name: "(script)"}
	Eval   = Goal{kind: evalGoal}
	Module = Goal{kind: moduleGoal, prefix: `(async function(){"use strict";`, suffix: "\n})", name: "(module)"}
)

// Function is the goal for one function expression that was put together from
// parts. Its body must open at the given offset, or a part has spilt into another.
func Function(body int) Goal {
	return Goal{kind: functionGoal, prefix: "(", suffix: "\n)", body: body}
}

// Body is the goal for the body of a function.
func Body(name string, params []string) Goal {
	return Goal{kind: bodyGoal, prefix: "(function(" + strings.Join(params, ",") + "){", suffix: "\n})", name: name}
}

// An Error says why a source was refused.
type Error struct {
	Message string
	Offset  int  // in bytes, in the source's text
	TooDeep bool // the source may be valid, but is past the nesting limit
}

func (e *Error) Error() string { return e.Message }

// A Tree is a parsed source.
type Tree struct {
	Program *ast.Program
	Imports []Import // of a module

	text    string
	goal    Goal
	tokens  lexemes
	lines   *Lines // of the text that goja saw
	callees map[int]Phrase
}

// Parse reads text, whose brackets may be nested up to the given depth. The name
// is the one that goja's stack frames will give.
func Parse(name, text string, goal Goal, nesting int) (*Tree, *Error) {
	t := &Tree{text: text, goal: goal, tokens: scan(text), callees: map[int]Phrase{}}
	for _, token := range t.tokens {
		if token.depth > nesting {
			return nil, tooDeep(token.start, nesting)
		}
	}
	patched, err := t.patch()
	if err != nil {
		return nil, err
	}
	program, parseErr := parser.ParseFile(nil, name, goal.prefix+patched+goal.suffix, 0, parser.WithDisableSourceMaps)
	if list := (parser.ErrorList)(nil); errors.As(parseErr, &list) {
		return nil, t.Refuse(list[0].Message, list[0].Offset)
	}
	program.File = file.NewFile(name, goal.prefix+text+goal.suffix, 1)
	t.Program = program
	if goal.prefix != "" && (t.function() == nil || t.offset(t.function().Body.LeftBrace) != goal.body) {
		return nil, t.strayBracket()
	}
	// A chain of calls or of else-ifs nests in the tree, though not to the eye.
	const chainFactor = 12
	if deepest := t.mend(program, nesting*chainFactor); deepest != nil {
		return nil, tooDeep(t.offset(deepest.Idx0()), nesting)
	}
	return t, nil
}

func tooDeep(offset, nesting int) *Error {
	return &Error{fmt.Sprintf("The code is nested more deeply than the limit of %d levels.", nesting), offset, true}
}

// function returns the function that the goal wraps the source in, or nil if the
// source broke out of it.
func (t *Tree) function() *ast.FunctionLiteral {
	statement, ok := t.Program.Body[0].(*ast.ExpressionStatement)
	if !ok || len(t.Program.Body) > 1 {
		return nil
	}
	function, _ := statement.Expression.(*ast.FunctionLiteral)
	return function
}

// offset converts one of goja's indexes to an offset in the source's text.
func (t *Tree) offset(index file.Idx) int {
	return min(max(int(index)-1-len(t.goal.prefix), 0), len(t.text))
}

// Offset converts the position of one of goja's stack frames likewise.
func (t *Tree) Offset(position file.Position) int {
	if t.lines == nil {
		t.lines = NewLines(t.Program.File.Source())
	}
	return t.offset(file.Idx(t.lines.Offset(position.Line, position.Column) + 1))
}

// Blame moves an offset from the parenthesis of a call to the name that is called,
// where browsers point.
func (t *Tree) Blame(offset int) int {
	if i := t.tokens.at(offset); t.tokens.kind(i) == js.OpenParenToken && js.IsIdentifierName(t.tokens.kind(i-1)) && t.Callee(offset) != "" {
		return t.tokens[i-1].start
	}
	return offset
}

// Word returns the token at offset.
func (t *Tree) Word(offset int) string { return t.word(t.tokens.at(offset)) }

func (t *Tree) word(i int) string {
	if i < 0 || i >= len(t.tokens) {
		return ""
	}
	return t.text[t.tokens[i].start:t.tokens[i].end]
}

// cover returns the first and last token of a node that has not been lowered.
func (t *Tree) cover(node ast.Node) (first, last int) {
	return t.tokens.cover(t.offset(node.Idx0()), t.offset(node.Idx1()))
}

// patch replaces what goja cannot parse, or parses wrongly, by text of the same
// length, so that every offset holds.
func (t *Tree) patch() (string, *Error) {
	text := []byte(t.text)
	if strings.HasPrefix(t.text, "#!") && t.goal.kind != functionGoal {
		copy(text, "//")
	}
	for i := 0; i < len(t.tokens); i++ {
		switch token, next := t.tokens[i], t.tokens.kind(i+1); {
		case t.tokens.isProperty(i):
		case token.kind == js.AsyncToken && (next == js.FunctionToken || js.IsIdentifier(next)) && t.tokens[i+1].onNewLine:
			overwrite(text[token.end:t.tokens[i+1].start], ";") // a line break ends a lone async
		case token.kind == js.ImportToken || token.kind == js.ExportToken:
			last, err := t.patchModuleSyntax(text, i)
			if err != nil {
				return "", err
			}
			i = last
		}
	}
	return string(text), nil
}

func overwrite(text []byte, with string) {
	for i := copy(text, with); i < len(text); i++ {
		text[i] = ' '
	}
}

// mend corrects the ranges and texts that the parser or a patch left wrong. It
// returns a node that is more than depth levels down, if there is one.
func (t *Tree) mend(node ast.Node, depth int) (deepest ast.Node) {
	if depth == 0 {
		return node
	}
	eachChild(node, func(child ast.Node) ast.Node {
		if deepest == nil {
			deepest = t.mend(child, depth-1)
		}
		return child
	})
	original := func() string { return t.text[t.offset(node.Idx0()):t.offset(node.Idx1())] }
	switch n := node.(type) {
	case *ast.FunctionLiteral:
		n.Source = original()
	case *ast.ArrowFunctionLiteral:
		n.Source = original()
	case *ast.ClassLiteral:
		n.Source = original()
	case *ast.RegExpLiteral:
		n.Literal = "/" + n.Pattern + "/" + n.Flags
	case *ast.TemplateLiteral:
		if n.Tag != nil {
			n.OpenQuote = n.Tag.Idx0()
		}
	case *ast.NewExpression:
		if n.ArgumentList == nil && n.LeftParenthesis != 0 {
			n.ArgumentList = []ast.Expression{}
		}
	}
	return deepest
}

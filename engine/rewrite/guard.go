package rewrite

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/tdewolff/parse/v2/js"
)

type insertion struct {
	offset int
	code   string
}

type guarder struct {
	*Tree
	lines      *Lines
	insertions []insertion
}

// Guard returns the source of a tree that has not been lowered, for the native lane.
// It calls the methods enter, loop, caught, resumed and source of the Runtime
// global. The calls queue nothing and add no line, and each stands between the
// comments /*<tl*/ and /*tl>*/, so that toString can take it out again.
func (t *Tree) Guard() string {
	g := &guarder{Tree: t, lines: NewLines(t.text)}
	var root ast.Node = t.Program
	if t.goal.kind == moduleGoal || t.goal.kind == bodyGoal {
		root = t.function().Body
	}
	walk(root, g.visit)
	slices.SortStableFunc(g.insertions, func(a, b insertion) int { return cmp.Compare(a.offset, b.offset) })
	var out strings.Builder
	done := 0
	for _, next := range g.insertions {
		out.WriteString(t.text[done:next.offset])
		if strings.HasSuffix(t.text[done:next.offset], "/") {
			out.WriteByte(' ') // or the slashes would begin a line comment
		}
		out.WriteString("/*<tl*/" + next.code + "/*tl>*/")
		done = next.offset
	}
	out.WriteString(t.text[done:])
	return out.String()
}

func (g *guarder) insert(offset int, code string) {
	g.insertions = append(g.insertions, insertion{offset, code})
}

func (g *guarder) after(bracket file.Idx, code string) { g.insert(g.offset(bracket)+1, code) }

func (g *guarder) visit(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.FunctionLiteral:
		g.enter(n.Body)
	case *ast.ArrowFunctionLiteral:
		if concise, ok := n.Body.(*ast.ExpressionBody); ok {
			g.insert(g.tokens[g.conciseStart(concise)].start, "("+Runtime+".enter(),")
			g.insert(g.offset(n.End), ")")
		} else {
			g.enter(n.Body.(*ast.BlockStatement))
		}
	case *ast.WhileStatement:
		g.turn(n.Body)
	case *ast.DoWhileStatement:
		g.turn(n.Body)
	case *ast.ForStatement:
		g.turn(n.Body)
	case *ast.ForInStatement:
		g.turn(n.Body)
	case *ast.ForOfStatement:
		g.turn(n.Body)
	case *ast.CatchStatement:
		g.after(n.Body.LeftBrace, Runtime+".caught();")
	case *ast.AwaitExpression:
		start := g.offset(n.Await)
		_, last := g.cover(n)
		g.insert(start, Runtime+".resumed("+strconv.Itoa(g.lines.Units(start))+",")
		g.insert(g.tokens[last].end, ")")
	case *ast.CallExpression:
		if callee, ok := n.Callee.(*ast.Identifier); ok && callee.Name == "eval" && len(n.ArgumentList) > 0 {
			g.after(n.LeftParenthesis, Runtime+".source(")
			g.insert(g.offset(n.RightParenthesis), ")")
		}
	}
	return true
}

func (g *guarder) enter(body *ast.BlockStatement) {
	last := g.tokens.at(g.offset(body.LeftBrace))
	if count, _ := directives(body.List); count > 0 {
		_, last = g.cover(body.List[count-1])
		for g.tokens.kind(last+1) == js.CloseParenToken {
			last++
		}
	}
	g.insert(g.tokens[last].end, ";"+Runtime+".enter();")
}

// turn needs no braces around a body that has none: an if with both its branches
// is one statement, and takes no else that was meant for another.
func (g *guarder) turn(body ast.Statement) {
	if block, ok := body.(*ast.BlockStatement); ok {
		g.after(block.LeftBrace, Runtime+".loop();")
		return
	}
	first := g.tokens.beforeParentheses(g.tokens.at(g.offset(body.Idx0())))
	g.insert(g.tokens[first].start, "if(void "+Runtime+".loop());else ")
}

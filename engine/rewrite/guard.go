package rewrite

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/tdewolff/parse/v2/js"

	"twinloop/engine/order"
)

type insertion struct {
	offset int
	code   string
}

type guarder struct {
	*Tree
	survey     *survey
	insertions []insertion
}

// Guard returns the source of a tree that has not been lowered, for the native lane.
// It calls methods of the Runtime global, which site/src/native/runtime/guards.ts
// defines. The calls queue nothing and add no line, and each stands between the
// comments /*<tl*/ and /*tl>*/, so that toString can take it out again.
func (t *Tree) Guard() string {
	g := &guarder{Tree: t}
	var root ast.Node = t.Program
	if t.goal.kind == moduleGoal || t.goal.kind == bodyGoal {
		root = t.function().Body
	}
	g.survey = newSurvey(root)
	walk(root, g.visit)
	order.Sort(g.insertions, func(a, b insertion) int { return cmp.Compare(a.offset, b.offset) })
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
		g.enter(n, n.Body)
	case *ast.ArrowFunctionLiteral:
		concise, ok := n.Body.(*ast.ExpressionBody)
		switch {
		case !ok:
			g.enter(n, n.Body.(*ast.BlockStatement))
		case g.survey.endlessChain(n):
			g.insert(g.tokens[g.conciseStart(concise)].start, Runtime+".chain()?void 0:")
		default:
			g.insert(g.tokens[g.conciseStart(concise)].start, "("+Runtime+".enter(),")
			g.insert(g.offset(n.End), ")")
		}
	case *ast.WhileStatement:
		g.wait(n, n.Test, n.Body)
		g.turn(n.Body, g.survey.kindOfLoop(n.Test, nil, n.Body))
	case *ast.DoWhileStatement:
		g.wait(n, n.Test, n.Body)
		g.turn(n.Body, g.survey.kindOfLoop(n.Test, nil, n.Body))
	case *ast.ForStatement:
		if g.wait(n, n.Test, n.Body); !endsSoon(n) {
			g.turn(n.Body, g.survey.kindOfLoop(n.Test, n.Update, n.Body))
		}
	case *ast.ForInStatement:
		g.turn(n.Body, anyLoop)
	case *ast.ForOfStatement:
		g.turn(n.Body, anyLoop)
	case *ast.CatchStatement:
		g.after(n.Body.LeftBrace, Runtime+".caught();")
	case *ast.CallExpression:
		if callee, ok := n.Callee.(*ast.Identifier); ok && callee.Name == "eval" && len(n.ArgumentList) > 0 {
			first, _ := g.cover(n)
			g.insert(g.tokens[first].start, Runtime+".direct()(")
			g.after(n.LeftParenthesis, Runtime+".source(")
			g.insert(g.offset(n.RightParenthesis), "))")
		}
	}
	return true
}

func (g *guarder) enter(function ast.Node, body *ast.BlockStatement) {
	last := g.tokens.at(g.offset(body.LeftBrace))
	if count, _ := directives(body.List); count > 0 {
		_, last = g.cover(body.List[count-1])
		for g.tokens.kind(last+1) == js.CloseParenToken {
			last++
		}
	}
	if g.survey.endlessChain(function) {
		// A chain may have queued a great many calls, and to report a throw from each takes seconds.
		g.insert(g.tokens[last].end, ";if("+Runtime+".chain())return;")
	} else {
		g.insert(g.tokens[last].end, ";"+Runtime+".enter();")
	}
}

// turn needs no braces around a body that has none: an if with both its branches
// is one statement, and takes no else that was meant for another.
func (g *guarder) turn(body ast.Statement, kind string) {
	guard := Runtime + "." + kind + "()"
	if block, ok := body.(*ast.BlockStatement); ok {
		g.after(block.LeftBrace, guard+";")
		return
	}
	first := g.tokens.beforeParentheses(g.tokens.at(g.offset(body.Idx0())))
	g.insert(g.tokens[first].start, "if(void "+guard+");else ")
}

// wait reports the test of a busy-wait, so that the frame keeps only the readings of the
// clock that begin and end it.
func (g *guarder) wait(loop ast.Statement, test ast.Expression, body ast.Statement) {
	comparison, ok := test.(*ast.BinaryExpression)
	harmless := func(callee ast.Expression) bool {
		_, byName := callee.(*ast.Identifier)
		return isPlain(callee) || byName && callee.Idx0() >= test.Idx0() && callee.Idx1() <= test.Idx1()
	}
	if ok && comparison.Comparison && mayWait(loop, test, body) && onlyWaits(loop, harmless) {
		first, last := g.cover(test)
		g.insert(g.tokens[first].start, Runtime+".waits(")
		g.insert(g.tokens[last].end, ")")
	}
}

// endsSoon recognises an empty loop that counts up from one literal to another, within
// seconds. People use those to block for a while, and a guard would make it much longer.
func endsSoon(loop *ast.ForStatement) bool {
	const mostTurns = 1e10
	c, ok := emptyCount(loop.Test, loop.Update, loop.Body)
	test, isComparison := loop.Test.(*ast.BinaryExpression)
	if !ok || !isComparison || c.step < 0 || test.Operator != token.LESS && test.Operator != token.LESS_OR_EQUAL {
		return false
	}
	limit, isLiteral := c.limit.(*ast.NumberLiteral)
	if !isLiteral {
		return false
	}
	turns, err := strconv.ParseFloat(fmt.Sprint(limit.Value), 64)
	return err == nil && turns <= mostTurns && contains(loop.Initializer, func(node ast.Node) bool {
		binding, ok := node.(*ast.Binding)
		if !ok {
			return false
		}
		name, _ := binding.Target.(*ast.Identifier)
		_, fromLiteral := binding.Initializer.(*ast.NumberLiteral)
		return name != nil && name.Name == c.counter.Name && fromLiteral
	})
}

package rewrite

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// onlyComputes reports whether a callee has no effect: it is a built-in that reads the
// clock or computes, or a function that returns what such built-ins give.
func (f *flow) onlyComputes(callee ast.Expression) bool {
	name, byName := callee.(*ast.Identifier)
	if !byName || isPlain(callee) {
		return isPlain(callee)
	}
	h := f.lookUp(name.Name.String())
	return !h.unknown && len(h.functions) > 0 && !slices.ContainsFunc(h.functions, func(function ast.Node) bool {
		_, body, _ := partsOf(function)
		return contains(body, func(node ast.Node) bool {
			_, returns := node.(*ast.ReturnStatement)
			_, assigns := node.(*ast.AssignExpression)
			unary, isUnary := node.(*ast.UnaryExpression)
			return assigns || isUnary && isUpdate(unary) || !returns && !passesTime(node, isPlain)
		})
	})
}

// loop visits a loop with a test. If all that a reading decides is how long it runs,
// and it does nothing meanwhile but count, then only what it counts is timed.
func (f *flow) loop(loop ast.Node) {
	before := f.use
	waits := onlyWaits(loop, f.onlyComputes)
	if waits {
		f.use, f.stale = ClockPrinted, false
	} else {
		clear(f.fresh)
	}
	eachChild(loop, func(child ast.Node) ast.Node {
		if s, ok := loop.(*ast.ForStatement); ok && child == ast.Node(s.Update) {
			f.visit(child)
		} else {
			f.sink(ClockDecides, child)
		}
		return child
	})
	if !waits || f.use != ClockDecides {
		f.reach(before)
		return
	}
	if f.use = before; f.stale {
		f.reach(ClockWaitedFor)
	}
	contains(loop, func(node ast.Node) bool {
		if unary, ok := node.(*ast.UnaryExpression); ok && isUpdate(unary) {
			f.bind(unary.Operand, nil, true)
		} else if assignment, ok := node.(*ast.AssignExpression); ok {
			f.bind(assignment.Left, nil, true)
		} else if binding, ok := node.(*ast.Binding); ok {
			f.bind(binding.Target, nil, true)
		}
		return false
	})
}

// isPlain reports whether a callee is, by its name, a built-in that reads the clock or computes.
func isPlain(callee ast.Expression) bool {
	receiver, name := methodOf(callee)
	return isNamed(receiver, "Math") || isNamed(callee, "Date", "Number", "BigInt") ||
		receiver != nil && slices.Contains([]string{"now", "getTime", "valueOf", "hrtime", "bigint", "uptime", "timeRemaining"}, name)
}

// onlyWaits reports whether a loop has one way out, and leaves nothing behind but numbers
// in variables, given the callees that have no effect.
func onlyWaits(loop ast.Node, harmless func(ast.Expression) bool) bool {
	comparisons := 0
	return !contains(loop, func(node ast.Node) bool {
		if binary, ok := node.(*ast.BinaryExpression); ok && binary.Comparison {
			comparisons++
		}
		return node != loop && !passesTime(node, harmless)
	}) && comparisons == 1
}

// passesTime reports whether a node may stand in a loop that only waits.
func passesTime(node ast.Node, harmless func(ast.Expression) bool) bool {
	switch n := node.(type) {
	case *ast.CallExpression:
		return harmless(n.Callee)
	case *ast.NewExpression:
		return harmless(n.Callee)
	case *ast.BinaryExpression:
		return slices.Contains([]token.Token{
			token.PLUS, token.MINUS, token.MULTIPLY, token.SLASH,
			token.LESS, token.LESS_OR_EQUAL, token.GREATER, token.GREATER_OR_EQUAL,
		}, n.Operator)
	case *ast.UnaryExpression:
		_, variable := n.Operand.(*ast.Identifier)
		return isUpdate(n) && variable || n.Operator == token.PLUS || n.Operator == token.MINUS
	case *ast.AssignExpression:
		_, variable := n.Left.(*ast.Identifier)
		return variable && !isLogical(n.Operator) && (n.Operator != token.ASSIGN || contains(n.Right, isCall))
	case *ast.IfStatement:
		if block, ok := n.Consequent.(*ast.BlockStatement); ok && len(block.List) != 1 {
			return false
		}
		return n.Alternate == nil && contains(n.Consequent, func(node ast.Node) bool {
			_, leaves := node.(*ast.BranchStatement)
			return leaves
		})
	case *ast.BranchStatement:
		return n.Label == nil
	case *ast.Identifier, *ast.DotExpression, *ast.NumberLiteral, *ast.BooleanLiteral, *ast.Binding, *ast.ExpressionBody,
		*ast.BlockStatement, *ast.EmptyStatement, *ast.ExpressionStatement, *ast.LexicalDeclaration, *ast.VariableStatement,
		*ast.ForLoopInitializerExpression, *ast.ForLoopInitializerLexicalDecl, *ast.ForLoopInitializerVarDeclList:
		return true
	}
	return false
}

func isCall(node ast.Node) bool {
	switch node.(type) {
	case *ast.CallExpression, *ast.NewExpression:
		return true
	}
	return false
}

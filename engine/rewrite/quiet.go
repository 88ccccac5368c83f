package rewrite

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// quietMethods change nothing, or nothing that the trace would not show.
var quietMethods = []unistring.String{
	"log", "info", "warn", "error", "debug", "then", "catch", "finally", "resolve",
	"stringify", "join", "toString", "toFixed", "toUpperCase", "getElementById", "querySelector",
}

// isQuiet reports whether code that has not been lowered, by the look of it, changes
// no variable or object that outlives its function. The functions that it calls by
// name answer for themselves.
func isQuiet(node ast.Node) bool {
	return !contains(node, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.AssignExpression, *ast.NewExpression, *ast.YieldExpression, *ast.ClassLiteral,
			*ast.SpreadElement, *ast.ArrayPattern, *ast.ForOfStatement, *ast.ForInStatement: // these may advance an iterator
			return true
		case *ast.TemplateLiteral:
			return n.Tag != nil
		case *ast.UnaryExpression:
			return isUpdate(n) || n.Operator == token.DELETE
		case *ast.CallExpression:
			if method, ok := n.Callee.(*ast.DotExpression); ok {
				return !slices.Contains(quietMethods, method.Identifier.Name)
			}
			_, byName := n.Callee.(*ast.Identifier)
			return !byName
		}
		return false
	})
}

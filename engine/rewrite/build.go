package rewrite

import (
	"strconv"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// A builder makes the nodes that lowering adds. They all have one position, that
// of the code which they serve, so that an error in them is reported there.
type builder file.Idx

func at(node ast.Node) builder { return builder(node.Idx0()) }

func (b builder) name(name unistring.String) *ast.Identifier {
	return &ast.Identifier{Name: name, Idx: file.Idx(b)}
}

func (b builder) number(n int64) *ast.NumberLiteral {
	return &ast.NumberLiteral{Idx: file.Idx(b), Value: n}
}

func (b builder) text(s unistring.String) *ast.StringLiteral {
	return &ast.StringLiteral{Idx: file.Idx(b), Value: s, Literal: strconv.Quote(s.String())}
}

func (b builder) undefined() ast.Expression {
	return &ast.UnaryExpression{Operator: token.VOID, Idx: file.Idx(b), Operand: b.number(0)}
}

func (b builder) this() ast.Expression { return &ast.ThisExpression{Idx: file.Idx(b)} }

func (b builder) dot(object ast.Expression, name unistring.String) ast.Expression {
	return &ast.DotExpression{Left: object, Identifier: *b.name(name)}
}

func (b builder) index(object, key ast.Expression) ast.Expression {
	return &ast.BracketExpression{Left: object, Member: key, LeftBracket: file.Idx(b), RightBracket: file.Idx(b)}
}

func (b builder) call(callee ast.Expression, args ...ast.Expression) *ast.CallExpression {
	return &ast.CallExpression{Callee: callee, ArgumentList: args, LeftParenthesis: file.Idx(b), RightParenthesis: file.Idx(b)}
}

func (b builder) hook(name unistring.String, args ...ast.Expression) ast.Expression {
	return b.call(b.dot(b.name(Runtime), name), args...)
}

func (b builder) yield(operand ast.Expression) ast.Expression {
	return &ast.YieldExpression{Yield: file.Idx(b), Argument: operand}
}

func (b builder) params(names ...unistring.String) *ast.ParameterList {
	list := &ast.ParameterList{Opening: file.Idx(b), Closing: file.Idx(b)}
	for _, name := range names {
		list.List = append(list.List, &ast.Binding{Target: b.name(name)})
	}
	return list
}

func (b builder) arrow(params *ast.ParameterList, result ast.Expression) ast.Expression {
	return &ast.ArrowFunctionLiteral{Start: file.Idx(b), End: file.Idx(b), ParameterList: params, Body: b.block(b.returning(result))}
}

func (b builder) object(properties ...ast.Property) ast.Expression {
	return &ast.ObjectLiteral{LeftBrace: file.Idx(b), RightBrace: file.Idx(b), Value: properties}
}

func (b builder) property(key unistring.String, value ast.Expression) *ast.PropertyKeyed {
	return &ast.PropertyKeyed{Key: b.text(key), Kind: ast.PropertyKindValue, Value: value}
}

// method makes a function as a method of an object that has the given other properties.
func (b builder) method(name unistring.String, function *ast.FunctionLiteral, others ...ast.Property) ast.Expression {
	method := &ast.PropertyKeyed{Key: b.text(name), Computed: true, Kind: ast.PropertyKindMethod, Value: function}
	return b.dot(b.object(append(others, method)...), name)
}

func (b builder) block(list ...ast.Statement) *ast.BlockStatement {
	return &ast.BlockStatement{LeftBrace: file.Idx(b), RightBrace: file.Idx(b), List: list}
}

func (b builder) returning(result ast.Expression) ast.Statement {
	return &ast.ReturnStatement{Return: file.Idx(b), Argument: result}
}

func (b builder) declare(kind token.Token, target ast.BindingTarget, value ast.Expression) ast.Statement {
	list := []*ast.Binding{{Target: target, Initializer: value}}
	if kind == token.VAR {
		return &ast.VariableStatement{Var: file.Idx(b), List: list}
	}
	return &ast.LexicalDeclaration{Idx: file.Idx(b), Token: kind, List: list}
}

func (b builder) constant(name unistring.String, value ast.Expression) ast.Statement {
	return b.declare(token.CONST, b.name(name), value)
}

// rethrow is a catch clause that gives the exception to f, and throws what f makes.
func (b builder) rethrow(f func(exception ast.Expression) ast.Expression) *ast.CatchStatement {
	const exception = Runtime + "Exception"
	throw := &ast.ThrowStatement{Throw: file.Idx(b), Argument: f(b.name(exception))}
	return &ast.CatchStatement{Catch: file.Idx(b), Parameter: b.name(exception), Body: b.block(throw)}
}

func (b builder) try(body []ast.Statement, catch *ast.CatchStatement, finally *ast.BlockStatement) ast.Statement {
	return &ast.TryStatement{Try: file.Idx(b), Body: b.block(body...), Catch: catch, Finally: finally}
}

func assign(target, value ast.Expression) ast.Expression {
	return &ast.AssignExpression{Operator: token.ASSIGN, Left: target, Right: value}
}

func sequence(list ...ast.Expression) ast.Expression { return &ast.SequenceExpression{Sequence: list} }

func do(expression ast.Expression) ast.Statement {
	return &ast.ExpressionStatement{Expression: expression}
}

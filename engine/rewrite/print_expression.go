package rewrite

import (
	"fmt"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// expression prints code that can stand as the operand of any operator.
func (p *printer) expression(expression ast.Expression) {
	switch e := expression.(type) {
	case *ast.Identifier:
		p.write(e.Name.String())
	case *ast.PrivateIdentifier:
		p.write("#", e.Name.String())
	case *ast.ThisExpression:
		p.write("this")
	case *ast.SuperExpression:
		p.write("super")
	case *ast.MetaProperty:
		p.write("new.target")
	case *ast.NullLiteral:
		p.write("null")
	case *ast.BooleanLiteral:
		p.write(e.Literal)
	case *ast.StringLiteral:
		p.write(e.Literal)
	case *ast.NumberLiteral:
		p.when(e.Literal == "", fmt.Sprint(e.Value))
		p.write(e.Literal, " ")
	case *ast.RegExpLiteral:
		p.write("(", e.Literal, ")")
	case *ast.TemplateLiteral:
		p.write(e.Tag, "`", e.Elements[0].Literal)
		for i, substitution := range e.Expressions {
			p.write("${", substitution, "}", e.Elements[i+1].Literal)
		}
		p.write("`")
	case *ast.ArrayLiteral:
		p.write("[")
		for _, element := range e.Value {
			p.write(element, ",")
		}
		p.write("]")
	case *ast.ObjectLiteral:
		p.write("({", e.Value, "})")
	case *ast.PropertyKeyed:
		p.member(e.Kind, e.Key, e.Computed, e.Value)
	case *ast.SpreadElement:
		p.write("...", e.Expression)
	case *ast.Binding, *ast.PropertyShort, *ast.ArrayPattern, *ast.ObjectPattern:
		p.target(e)
	case *ast.FunctionLiteral:
		p.write("(")
		p.function(e)
		p.write(")")
	case *ast.ArrowFunctionLiteral:
		p.write("(")
		p.when(e.Async, "async")
		p.write(e.ParameterList, "=>")
		p.block(e.Body.(*ast.BlockStatement), e.DeclarationList, e.Source)
		p.write(")")
	case *ast.ClassLiteral:
		p.write("(")
		p.class(e)
		p.write(")")
	default:
		p.operation(e)
	}
}

func (p *printer) operation(expression ast.Expression) {
	dot := func(object ast.Expression) string {
		if _, ok := object.(*ast.Optional); ok {
			return ""
		}
		return "."
	}
	switch e := expression.(type) {
	case *ast.AssignExpression:
		p.write("(")
		if e.ParenthesizedLeft {
			p.write("(", e.Left, ")")
		} else {
			p.target(e.Left)
		}
		p.when(e.Operator != token.ASSIGN, " ", e.Operator.String())
		p.write("=", e.Right, ")")
	case *ast.BinaryExpression:
		p.write("(", e.Left, e.Operator, e.Right, ")")
	case *ast.UnaryExpression:
		p.when(e.Postfix, "(", e.Operand, e.Operator, ")")
		p.when(!e.Postfix, "(", e.Operator, e.Operand, ")")
	case *ast.ConditionalExpression:
		p.write("(", e.Test, " ? ", e.Consequent, " : ", e.Alternate, ")")
	case *ast.SequenceExpression:
		p.write("(", e.Sequence, ")")
	case *ast.YieldExpression:
		p.write("(yield")
		p.when(e.Delegate, "*")
		p.write(" ", e.Argument, ")")
	case *ast.DotExpression:
		p.write(e.Left, dot(e.Left), &e.Identifier)
	case *ast.PrivateDotExpression:
		p.write(e.Left, dot(e.Left), &e.Identifier)
	case *ast.BracketExpression:
		p.write(e.Left, "[", e.Member, "]")
	case *ast.CallExpression:
		p.write(e.Callee, "(", e.ArgumentList, ")")
	case *ast.NewExpression:
		p.write("(new(", e.Callee, ")(", e.ArgumentList, "))")
	case *ast.Optional:
		p.write(e.Expression, "?.")
	case *ast.OptionalChain:
		p.write("(", e.Expression, ")")
	default:
		panic(fmt.Sprintf("rewrite: cannot print %T", e))
	}
}

// target prints what is bound or assigned to, where parentheses would be wrong.
func (p *printer) target(target ast.Expression) {
	withDefault := func(target, initializer ast.Expression) {
		p.target(target)
		p.when(initializer != nil, "=", initializer)
	}
	switch t := target.(type) {
	case *ast.Binding:
		withDefault(t.Target, t.Initializer)
	case *ast.AssignExpression:
		withDefault(t.Left, t.Right)
	case *ast.PropertyShort:
		withDefault(&t.Name, t.Initializer)
	case *ast.PropertyKeyed:
		p.key(t.Key, t.Computed)
		p.write(":")
		p.target(t.Value)
	case *ast.ArrayPattern:
		p.write("[")
		printTargets(p, t.Elements, t.Rest)
		p.write("]")
	case *ast.ObjectPattern:
		p.write("{")
		printTargets(p, t.Properties, t.Rest)
		p.write("}")
	default:
		p.write(t)
	}
}

func printTargets[T ast.Expression](p *printer, targets []T, rest ast.Expression) {
	for _, target := range targets {
		p.target(target)
		p.write(",")
	}
	p.when(rest != nil, "...", rest)
}

func (p *printer) key(key ast.Expression, computed bool) {
	p.when(computed, "[", key, "]")
	p.when(!computed, key)
}

// member prints a property of an object literal, or a method of a class.
func (p *printer) member(kind ast.PropertyKind, key ast.Expression, computed bool, value ast.Expression) {
	if kind == ast.PropertyKindValue {
		p.key(key, computed)
		p.write(":", value)
		return
	}
	f := value.(*ast.FunctionLiteral)
	p.when(kind != ast.PropertyKindMethod, string(kind), " ")
	p.when(f.Async, "async ")
	p.when(f.Generator, "*")
	p.key(key, computed)
	p.write(f.ParameterList)
	p.block(f.Body, f.DeclarationList, f.Source)
}

func (p *printer) function(f *ast.FunctionLiteral) {
	p.when(f.Async, "async ")
	p.write("function ")
	p.when(f.Generator, "*")
	p.when(f.Name != nil, f.Name)
	p.write(f.ParameterList)
	p.block(f.Body, f.DeclarationList, f.Source)
}

func (p *printer) class(class *ast.ClassLiteral) {
	p.write("class ")
	p.when(class.Name != nil, class.Name)
	p.when(class.SuperClass != nil, " extends(", class.SuperClass, ")")
	p.write("{")
	for _, element := range class.Body {
		switch e := element.(type) {
		case *ast.MethodDefinition:
			p.when(e.Static, "static ")
			p.member(e.Kind, e.Key, e.Computed, e.Body)
		case *ast.FieldDefinition:
			p.when(e.Static, "static ")
			p.key(e.Key, e.Computed)
			p.when(e.Initializer != nil, "=", e.Initializer)
			p.write(";")
		case *ast.ClassStaticBlock:
			p.write("static")
			p.block(e.Block, e.DeclarationList, e.Source)
		}
	}
	p.end(class.Source)
}

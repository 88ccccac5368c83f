package rewrite

import "github.com/dop251/goja/ast"

type editor = func(ast.Node) ast.Node

func edit[T ast.Node](child *T, f editor) {
	if ast.Node(*child) != nil {
		*child = f(*child).(T)
	}
}

func editAll[T ast.Node](children []T, f editor) {
	for i := range children {
		edit(&children[i], f)
	}
}

// eachChild replaces each child of node by what f returns for it. Names that are
// no reference to a variable, such as labels, do not count as children.
func eachChild(node ast.Node, f editor) {
	switch n := node.(type) {
	case ast.Expression:
		eachOperand(n, f)
	case ast.Statement:
		eachPart(n, f)
	case *ast.Program:
		editAll(n.Body, f)
	case *ast.ParameterList:
		editAll(n.List, f)
		edit(&n.Rest, f)
	case *ast.ExpressionBody:
		edit(&n.Expression, f)
	case *ast.FieldDefinition:
		edit(&n.Key, f)
		edit(&n.Initializer, f)
	case *ast.MethodDefinition:
		edit(&n.Key, f)
		edit(&n.Body, f)
	case *ast.ClassStaticBlock:
		edit(&n.Block, f)
	case *ast.ForLoopInitializerExpression:
		edit(&n.Expression, f)
	case *ast.ForLoopInitializerVarDeclList:
		editAll(n.List, f)
	case *ast.ForLoopInitializerLexicalDecl:
		editAll(n.LexicalDeclaration.List, f)
	case *ast.ForIntoVar:
		edit(&n.Binding, f)
	case *ast.ForDeclaration:
		edit(&n.Target, f)
	case *ast.ForIntoExpression:
		edit(&n.Expression, f)
	}
}

func eachOperand(expression ast.Expression, f editor) {
	switch n := expression.(type) {
	case *ast.ArrayLiteral:
		editAll(n.Value, f)
	case *ast.ArrayPattern:
		editAll(n.Elements, f)
		edit(&n.Rest, f)
	case *ast.ArrowFunctionLiteral:
		edit(&n.ParameterList, f)
		edit(&n.Body, f)
	case *ast.AssignExpression:
		edit(&n.Left, f)
		edit(&n.Right, f)
	case *ast.AwaitExpression:
		edit(&n.Argument, f)
	case *ast.BinaryExpression:
		edit(&n.Left, f)
		edit(&n.Right, f)
	case *ast.Binding:
		edit(&n.Target, f)
		edit(&n.Initializer, f)
	case *ast.BracketExpression:
		edit(&n.Left, f)
		edit(&n.Member, f)
	case *ast.CallExpression:
		edit(&n.Callee, f)
		editAll(n.ArgumentList, f)
	case *ast.ClassLiteral:
		edit(&n.SuperClass, f)
		editAll(n.Body, f)
	case *ast.ConditionalExpression:
		edit(&n.Test, f)
		edit(&n.Consequent, f)
		edit(&n.Alternate, f)
	case *ast.DotExpression:
		edit(&n.Left, f)
	case *ast.FunctionLiteral:
		edit(&n.ParameterList, f)
		edit(&n.Body, f)
	case *ast.NewExpression:
		edit(&n.Callee, f)
		editAll(n.ArgumentList, f)
	case *ast.ObjectLiteral:
		editAll(n.Value, f)
	case *ast.ObjectPattern:
		editAll(n.Properties, f)
		edit(&n.Rest, f)
	case *ast.Optional:
		edit(&n.Expression, f)
	case *ast.OptionalChain:
		edit(&n.Expression, f)
	case *ast.PrivateDotExpression:
		edit(&n.Left, f)
	case *ast.PropertyKeyed:
		edit(&n.Key, f)
		edit(&n.Value, f)
	case *ast.PropertyShort:
		edit(&n.Initializer, f)
	case *ast.SequenceExpression:
		editAll(n.Sequence, f)
	case *ast.SpreadElement:
		edit(&n.Expression, f)
	case *ast.TemplateLiteral:
		edit(&n.Tag, f)
		editAll(n.Expressions, f)
	case *ast.UnaryExpression:
		edit(&n.Operand, f)
	case *ast.YieldExpression:
		edit(&n.Argument, f)
	}
}

func eachPart(statement ast.Statement, f editor) {
	switch n := statement.(type) {
	case *ast.BlockStatement:
		editAll(n.List, f)
	case *ast.CaseStatement:
		edit(&n.Test, f)
		editAll(n.Consequent, f)
	case *ast.CatchStatement:
		edit(&n.Parameter, f)
		edit(&n.Body, f)
	case *ast.ClassDeclaration:
		edit(&n.Class, f)
	case *ast.DoWhileStatement:
		edit(&n.Body, f)
		edit(&n.Test, f)
	case *ast.ExpressionStatement:
		edit(&n.Expression, f)
	case *ast.ForInStatement:
		edit(&n.Into, f)
		edit(&n.Source, f)
		edit(&n.Body, f)
	case *ast.ForOfStatement:
		edit(&n.Into, f)
		edit(&n.Source, f)
		edit(&n.Body, f)
	case *ast.ForStatement:
		edit(&n.Initializer, f)
		edit(&n.Test, f)
		edit(&n.Update, f)
		edit(&n.Body, f)
	case *ast.FunctionDeclaration:
		edit(&n.Function, f)
	case *ast.IfStatement:
		edit(&n.Test, f)
		edit(&n.Consequent, f)
		edit(&n.Alternate, f)
	case *ast.LabelledStatement:
		edit(&n.Statement, f)
	case *ast.LexicalDeclaration:
		editAll(n.List, f)
	case *ast.ReturnStatement:
		edit(&n.Argument, f)
	case *ast.SwitchStatement:
		edit(&n.Discriminant, f)
		editAll(n.Body, f)
	case *ast.ThrowStatement:
		edit(&n.Argument, f)
	case *ast.TryStatement:
		edit(&n.Body, f)
		if n.Catch != nil {
			edit(&n.Catch, f)
		}
		if n.Finally != nil {
			edit(&n.Finally, f)
		}
	case *ast.VariableStatement:
		editAll(n.List, f)
	case *ast.WhileStatement:
		edit(&n.Test, f)
		edit(&n.Body, f)
	case *ast.WithStatement:
		edit(&n.Object, f)
		edit(&n.Body, f)
	}
}

// walk calls visit on node and, if that returns true, on all below it.
func walk(node ast.Node, visit func(ast.Node) bool) {
	var descend editor
	descend = func(child ast.Node) ast.Node {
		if visit(child) {
			eachChild(child, descend)
		}
		return child
	}
	if node != nil {
		descend(node)
	}
}

// contains reports whether node holds a match outside any nested function.
func contains(node ast.Node, match func(ast.Node) bool) (found bool) {
	walk(node, func(n ast.Node) bool {
		found = found || match(n)
		return !found && !isFunction(n)
	})
	return found
}

func isFunction(node ast.Node) bool {
	switch node.(type) {
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		return true
	}
	return false
}

// boundNames appends the variables that a binding or assignment target writes.
//
// https://tc39.es/ecma262/#sec-static-semantics-boundnames
func boundNames(names []*ast.Identifier, target ast.Node) []*ast.Identifier {
	switch n := target.(type) {
	case *ast.Identifier:
		return append(names, n)
	case *ast.PropertyShort:
		return append(names, &n.Name)
	case *ast.PropertyKeyed:
		return boundNames(names, n.Value)
	case *ast.AssignExpression:
		return boundNames(names, n.Left)
	case *ast.Binding:
		return boundNames(names, n.Target)
	case *ast.ArrayPattern, *ast.ObjectPattern, *ast.ParameterList, *ast.VariableStatement, *ast.LexicalDeclaration,
		ast.ForInto, *ast.ForLoopInitializerVarDeclList, *ast.ForLoopInitializerLexicalDecl:
		eachChild(n, func(child ast.Node) ast.Node {
			names = boundNames(names, child)
			return child
		})
	}
	return names
}

// directives returns the length of the prologue of a list of statements, and
// whether it says "use strict".
func directives(list []ast.Statement) (count int, strict bool) {
	for _, statement := range list {
		expression, ok := statement.(*ast.ExpressionStatement)
		if !ok {
			break
		}
		literal, ok := expression.Expression.(*ast.StringLiteral)
		if !ok {
			break
		}
		count++
		strict = strict || literal.Literal[1:len(literal.Literal)-1] == "use strict"
	}
	return count, strict
}

package rewrite

import (
	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// node is expression, for eachChild.
func (l *lowerer) node(node ast.Node) ast.Node { return l.expression(node.(ast.Expression)) }

func (l *lowerer) expression(expression ast.Expression) ast.Expression {
	return l.named(expression, "")
}

// named lowers an expression that, if it is an anonymous function, gets name.
//
// https://tc39.es/ecma262/#sec-runtime-semantics-namedevaluation
func (l *lowerer) named(expression ast.Expression, name unistring.String) ast.Expression {
	switch e := expression.(type) {
	case *ast.FunctionLiteral:
		return l.functionExpression(e, name)
	case *ast.ArrowFunctionLiteral:
		return l.arrowExpression(e, name)
	case *ast.ClassLiteral:
		l.class(e, name)
	case *ast.ObjectLiteral:
		return l.objectLiteral(e)
	case *ast.Identifier, *ast.ThisExpression, *ast.SuperExpression, *ast.MetaProperty:
		return l.lexicalReference(e)
	case *ast.AwaitExpression:
		site := l.site(e, "")
		return l.await(at(e), site, l.expression(e.Argument))
	case *ast.YieldExpression:
		return l.yield(e)
	case *ast.AssignExpression:
		return l.assignment(e)
	case *ast.UnaryExpression:
		return l.unary(e)
	case *ast.BinaryExpression:
		if eachChild(e, l.node); e.Operator == token.EXPONENT {
			return at(e).hook(HookPower, e.Left, e.Right)
		}
	case *ast.CallExpression:
		return l.call(e)
	case *ast.NewExpression:
		l.noteCallee(e, e.Callee)
		e.Callee = l.expression(e.Callee)
		l.elements(Arguments, e.ArgumentList)
	case *ast.ArrayLiteral:
		l.elements(Iteration, e.Value)
	case *ast.DotExpression:
		return l.dot(e)
	case *ast.BracketExpression:
		e.Left, e.Member = l.base(e.Left, keyName(e.Member, false).String()), l.expression(e.Member)
	case *ast.OptionalChain:
		outer := l.inChain
		l.inChain = true
		eachChild(e, l.node)
		l.inChain = outer
	default:
		eachChild(e, l.node)
	}
	return expression
}

func isAnonymous(expression ast.Expression) bool {
	switch e := expression.(type) {
	case *ast.FunctionLiteral:
		return e.Name == nil
	case *ast.ClassLiteral:
		return e.Name == nil
	case *ast.ArrowFunctionLiteral:
		return true
	}
	return false
}

func isUpdate(e *ast.UnaryExpression) bool {
	return e.Operator == token.INCREMENT || e.Operator == token.DECREMENT
}

// target lowers the defaults, keys and objects within what is bound or assigned to.
func (l *lowerer) target(node ast.Node) ast.Node {
	withDefault := func(target ast.Node, initializer *ast.Expression) {
		var name unistring.String
		d, isPattern := l.patternDemand(target, *initializer)
		if identifier, ok := l.target(target).(*ast.Identifier); ok {
			name = identifier.Name
		}
		if *initializer == nil {
			return
		}
		if *initializer = l.named(*initializer, name); isPattern {
			*initializer = l.demand(d, *initializer)
		}
	}
	switch n := node.(type) {
	case *ast.Identifier:
		if n.Name == "arguments" {
			l.function.owner().usesArguments = true
		}
	case *ast.Binding:
		withDefault(n.Target, &n.Initializer)
	case *ast.AssignExpression:
		withDefault(n.Left, &n.Right)
	case *ast.PropertyShort:
		withDefault(&n.Name, &n.Initializer)
	case *ast.PropertyKeyed:
		n.Key = l.expression(n.Key)
		l.target(n.Value)
	case *ast.ArrayPattern, *ast.ObjectPattern, *ast.ParameterList:
		eachChild(n, l.target)
	default:
		l.node(n)
	}
	return node
}

func (l *lowerer) assignment(e *ast.AssignExpression) ast.Expression {
	b, names := at(e), boundNames(nil, e)
	name, simple := e.Left.(*ast.Identifier)
	if e.Operator != token.ASSIGN && !isLogical(e.Operator) || e.ParenthesizedLeft {
		l.target(e.Left)
		e.Right = l.expression(e.Right)
	} else {
		l.target(e)
	}
	if simple && e.Operator == token.EXPONENT {
		e.Operator, e.Right = token.ASSIGN, b.hook(HookPower, name, e.Right)
	}
	if simple {
		return l.report(b, OpWrite, l.variableSite(name), e)
	}
	if probes := l.readBack(names); len(probes) > 0 {
		list := &ast.ArrayLiteral{LeftBracket: e.Idx0(), RightBracket: e.Idx0(), Value: append([]ast.Expression{e}, probes...)}
		return b.index(list, b.number(0))
	}
	return e
}

func (l *lowerer) unary(e *ast.UnaryExpression) ast.Expression {
	name, simple := e.Operand.(*ast.Identifier)
	if !simple || !isUpdate(e) {
		before := len(l.Demands)
		if e.Operand = l.expression(e.Operand); e.Operator == token.DELETE && len(l.Demands) > before {
			l.Demands[len(l.Demands)-1].Key = "" // V8 does not name it
		}
		return e
	}
	op := OpWrite
	if e.Postfix && e.Operator == token.INCREMENT {
		op = OpIncrement
	} else if e.Postfix {
		op = OpDecrement
	}
	return l.report(at(e), op, l.variableSite(name), e)
}

func (l *lowerer) dot(e *ast.DotExpression) ast.Expression {
	b, key := at(e), e.Identifier.Name
	if object, ok := e.Left.(*ast.Identifier); ok && object.Name == importMeta && key == "meta" {
		return b.hook(HookMeta)
	}
	e.Left = l.base(e.Left, key.String())
	if key == "stack" {
		switch object := e.Left.(type) {
		case *ast.Optional:
			if _, plain := object.Expression.(*ast.Identifier); plain {
				object.Expression = l.report(b, OpStack, 0, object.Expression)
			}
		case *ast.SuperExpression:
		default:
			if !l.inChain {
				e.Left = l.report(b, OpStack, 0, object)
			}
		}
	}
	return e
}

func (l *lowerer) call(e *ast.CallExpression) ast.Expression {
	b := at(e)
	l.noteCallee(e, e.Callee)
	l.elements(Arguments, e.ArgumentList)
	switch callee := e.Callee.(type) {
	case *ast.SuperExpression:
		e.Callee = l.superCallee(callee)
		return e
	case *ast.Identifier:
		if callee.Name == importCall {
			if len(e.ArgumentList) == 0 {
				l.fail(e, "import() requires a specifier")
			}
			return b.hook(HookImport, e.ArgumentList...)
		}
		if callee.Name == "eval" && len(e.ArgumentList) > 0 {
			return l.directEval(e)
		}
		if l.scope.resolve(callee.Name) == nil && !l.scope.inWith() {
			// goja would evaluate the arguments before it found that the name is missing.
			e.Callee = sequence(b.number(0), l.expression(callee))
			return e
		}
	}
	e.Callee = l.expression(e.Callee)
	l.noteSearch(e)
	return e
}

// noteSearch adds probes to a lowered call that may be of a regular expression's exec.
func (l *lowerer) noteSearch(e *ast.CallExpression) {
	method, ok := e.Callee.(*ast.DotExpression)
	if !ok || method.Identifier.Name != "exec" || len(e.ArgumentList) == 0 {
		return
	}
	_, onSuper := method.Left.(*ast.SuperExpression)
	_, spreads := e.ArgumentList[0].(*ast.SpreadElement)
	if b := at(e); !onSuper && !spreads && !contains(method.Left, isOptional) {
		method.Left, e.ArgumentList[0] = l.report(b, OpSearcher, 0, method.Left), l.report(b, OpSearched, 0, e.ArgumentList[0])
	}
}

func isOptional(node ast.Node) bool {
	_, optional := node.(*ast.Optional)
	return optional
}

// directEval has the source lowered on its way into goja's own eval, which alone
// can see the caller's variables. At all other times the global eval is the model's.
func (l *lowerer) directEval(e *ast.CallExpression) ast.Expression {
	b, strict := at(e), int64(0)
	if l.function.strict {
		strict = 1
	}
	l.function.owner().usesArguments = true
	args := append([]ast.Expression{b.number(strict), b.name("eval")}, e.ArgumentList...)
	e.ArgumentList = []ast.Expression{sequence(l.probe(b, OpHideEval, 0), b.hook(HookEval, args...))}
	return sequence(l.probe(b, OpExposeEval, 0), e)
}

func (l *lowerer) objectLiteral(e *ast.ObjectLiteral) ast.Expression {
	needsMarks := false
	for i, property := range e.Value {
		switch p := property.(type) {
		case *ast.PropertyKeyed:
			key, name := p.Key, keyName(p.Key, p.Computed)
			p.Key = l.expression(key)
			if f, ok := p.Value.(*ast.FunctionLiteral); ok && f.Name == nil {
				needsMarks = needsMarks || f.Async && (f.Generator || p.Kind == ast.PropertyKindMethod)
				context := l.newFunction(f, name)
				context.method, context.setter = p.Kind != ast.PropertyKindValue, p.Kind == ast.PropertyKindSet
				l.functionLiteral(f, context)
			} else {
				p.Value = l.keyed(p.Value, key, p.Computed)
			}
		case *ast.PropertyShort:
			if value := l.expression(&p.Name); value != ast.Expression(&p.Name) {
				e.Value[i] = at(p).property(p.Name.Name, value)
			}
		default:
			eachChild(p, l.node)
		}
	}
	if needsMarks {
		return at(e).hook(HookMarkAll, e)
	}
	return e
}

// keyName returns the name of a property, where the source shows it.
func keyName(key ast.Expression, computed bool) unistring.String {
	switch k := key.(type) {
	case *ast.StringLiteral:
		return k.Value
	case *ast.PrivateIdentifier:
		return unistring.NewFromString("#" + k.Name.String())
	case *ast.NumberLiteral:
		if !computed {
			return unistring.String(k.Literal)
		}
	}
	return ""
}

package rewrite

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
)

// loop lowers a loop, so that each turn takes at least a step of the budget.
// relabel must be called on the loop that break and continue are to mean.
func (l *lowerer) loop(loop ast.Statement, site int32, relabel func(ast.Statement) ast.Statement) ast.Statement {
	l.openScope()
	defer l.closeScope()
	switch s := loop.(type) {
	case *ast.WhileStatement:
		return l.conditionalLoop(s, site, &s.Test, new(ast.Expression), &s.Body, relabel)
	case *ast.DoWhileStatement:
		return l.conditionalLoop(s, site, &s.Test, new(ast.Expression), &s.Body, relabel)
	case *ast.ForStatement:
		switch init := s.Initializer.(type) {
		case *ast.ForLoopInitializerLexicalDecl:
			l.scope.bind(lexical, boundNames(nil, init)...)
			l.bindings(init.LexicalDeclaration.List, true)
		case *ast.ForLoopInitializerVarDeclList:
			l.bindings(init.List, false)
		case *ast.ForLoopInitializerExpression:
			init.Expression = l.expression(init.Expression)
		}
		return l.conditionalLoop(s, site, &s.Test, &s.Update, &s.Body, relabel)
	case *ast.ForInStatement:
		l.iteration(site, s.Into, &s.Source, &s.Body)
	case *ast.ForOfStatement:
		d := Demand{Use: Iteration, Subject: l.phrase(s.Source)}
		if s.Await {
			d.Use = AsyncIteration
		}
		l.iteration(site, s.Into, &s.Source, &s.Body)
		if s.Source = l.demand(d, s.Source); s.Await {
			return l.forAwait(s, site, relabel)
		}
	}
	return relabel(loop)
}

func (l *lowerer) iteration(site int32, into ast.ForInto, source *ast.Expression, body *ast.Statement) {
	names := boundNames(nil, into)
	if _, ok := into.(*ast.ForDeclaration); ok {
		l.scope.bind(lexical, names...)
	}
	eachChild(into, l.target)
	*source = l.expression(*source)
	*body = l.turn(site, *body, l.previews(names)...)
}

// turn lowers the body of a loop. If the body has no statement to take a step,
// the loop's head takes one.
func (l *lowerer) turn(site int32, body ast.Statement, first ...ast.Statement) ast.Statement {
	b, before := at(body), l.function.statements
	lowered := l.branch(body)
	if l.function.statements == before {
		first = append(first, l.effect(l.probe(b, OpStatement, site)))
	}
	if len(first) == 0 {
		return lowered
	}
	return b.block(append(first, lowered)...)
}

func (l *lowerer) conditionalLoop(loop ast.Statement, site int32, test, update *ast.Expression, body *ast.Statement, relabel func(ast.Statement) ast.Statement) ast.Statement {
	b := at(loop)
	if c, ok := emptyCount(*test, *update, *body); ok {
		skip := b.hook(HookSkip, b.number(int64(site)), b.name(c.counter.Name), c.limit, b.number(c.step))
		*body = b.block(l.effect(assign(b.name(c.counter.Name), skip)), *body)
		if _, scoped := loop.(*ast.ForStatement); scoped && l.scope.names[c.counter.Name] != undeclared {
			return relabel(loop)
		}
		return b.block(append([]ast.Statement{relabel(loop)}, l.previews([]*ast.Identifier{c.counter})...)...)
	}
	waits := mayWait(loop, *test, *body)
	edit(test, l.node)
	edit(update, l.node)
	if !waits {
		*body = l.turn(site, *body)
		return relabel(loop)
	}
	spin := l.newName("Spin")
	*body = b.block(l.effect(l.report(b, OpTurn, site, b.name(spin))), l.branch(*body))
	return b.block(b.constant(spin, l.probe(b, OpBeginSpin, site)), relabel(loop), l.effect(l.report(b, OpEndSpin, site, b.name(spin))))
}

// mayWait reports whether the end of a loop may depend on the clock: whether a test
// that leaves it makes a call, or reads a variable that the loop sets from a call.
// A loop that merely stamps its work with the time is no wait.
func mayWait(loop ast.Statement, test ast.Expression, body ast.Statement) bool {
	var fromCalls []*ast.Identifier
	dependsOnCall := func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.CallExpression, *ast.NewExpression:
			return true
		case *ast.Identifier:
			return slices.ContainsFunc(fromCalls, func(name *ast.Identifier) bool { return name.Name == n.Name })
		}
		return false
	}
	leaves := func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.BranchStatement:
			return n.Token == token.BREAK
		case *ast.ReturnStatement:
			return true
		}
		return false
	}
	contains(loop, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.AssignExpression:
			if contains(n.Right, dependsOnCall) {
				fromCalls = boundNames(fromCalls, n)
			}
		case *ast.Binding:
			if n.Idx0() > body.Idx0() && contains(n.Initializer, dependsOnCall) {
				fromCalls = boundNames(fromCalls, n)
			}
		}
		return false
	})
	return contains(test, dependsOnCall) || contains(body, func(node ast.Node) bool {
		s, ok := node.(*ast.IfStatement)
		return ok && contains(s.Test, dependsOnCall) && contains(s, leaves)
	})
}

// A count is a loop that does nothing but move a counter towards a limit.
type count struct {
	counter *ast.Identifier
	limit   ast.Expression
	step    int64
}

// emptyCount recognises a count, whether it steps in its test, update or body.
func emptyCount(test, update ast.Expression, body ast.Statement) (c count, ok bool) {
	var steps []ast.Expression
	if update != nil {
		steps = append(steps, update)
	}
	list := []ast.Statement{body}
	if block, ok := body.(*ast.BlockStatement); ok {
		list = block.List
	}
	for _, statement := range list {
		switch s := statement.(type) {
		case *ast.EmptyStatement:
		case *ast.ExpressionStatement:
			steps = append(steps, s.Expression)
		default:
			return c, false
		}
	}
	if test == nil {
		return c, false
	}
	tested, limit := test, ast.Expression(at(test).number(0))
	if comparison, ok := test.(*ast.BinaryExpression); ok && comparison.Comparison &&
		comparison.Operator != token.EQUAL && comparison.Operator != token.STRICT_EQUAL {
		tested, limit = comparison.Left, comparison.Right
	}
	read, isRead := tested.(*ast.Identifier)
	if !isRead {
		steps = append(steps, tested)
	}
	if len(steps) != 1 {
		return c, false
	}
	c.counter, c.step = stepOf(steps[0])
	c.limit = limit
	return c, c.counter != nil && c.step != 0 && (!isRead || read.Name == c.counter.Name) && isConstant(limit, c.counter)
}

// stepOf recognises i++, --i, i += 2 and the like.
func stepOf(expression ast.Expression) (counter *ast.Identifier, step int64) {
	sign := map[token.Token]int64{token.INCREMENT: 1, token.PLUS: 1, token.DECREMENT: -1, token.MINUS: -1}
	switch e := expression.(type) {
	case *ast.UnaryExpression:
		if isUpdate(e) {
			counter, _ = e.Operand.(*ast.Identifier)
			step = sign[e.Operator]
		}
	case *ast.AssignExpression:
		if amount, ok := e.Right.(*ast.NumberLiteral); ok {
			counter, _ = e.Left.(*ast.Identifier)
			step, _ = amount.Value.(int64)
			step *= sign[e.Operator]
		}
	}
	return counter, step
}

// isConstant reports whether an expression is arithmetic on numbers and on variables
// other than the counter.
func isConstant(expression ast.Expression, counter *ast.Identifier) bool {
	switch e := expression.(type) {
	case *ast.NumberLiteral:
		return true
	case *ast.Identifier:
		return e.Name != counter.Name && e.Name != "arguments"
	case *ast.BinaryExpression:
		return isConstant(e.Left, counter) && isConstant(e.Right, counter)
	case *ast.UnaryExpression:
		return e.Operator == token.MINUS && isConstant(e.Operand, counter)
	}
	return false
}

// forAwait turns a for-await loop, whose parts are lowered, into
//
//	try {
//		for (;;) { const value = yield NEXT(it); if (it === value) break; TARGET = value; BODY }
//	} catch (e) { yield CLOSEQUIET(it); throw e } finally { yield CLOSE(it) }
//
// The driver knows whether the iterator is still open.
//
// https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
func (l *lowerer) forAwait(s *ast.ForOfStatement, site int32, relabel func(ast.Statement) ast.Statement) ast.Statement {
	b, iterator, value := at(s), l.newName("Iterator"), l.newName("Value")
	ask := func(op Op) ast.Expression { return l.suspend(b, op, site, b.name(iterator)) }
	head := b.block(do(assign(b.name(iterator), b.hook(HookForAwait, s.Source))))
	var bind ast.Statement
	switch into := s.Into.(type) {
	case *ast.ForIntoExpression:
		bind = do(assign(into.Expression, b.name(value)))
	case *ast.ForIntoVar:
		bind = b.declare(token.VAR, into.Binding.Target, b.name(value))
	case *ast.ForDeclaration:
		bind = b.declare(declarationKind(into), into.Target, b.name(value))
		for _, name := range boundNames(nil, into) { // in their dead zone while the source is evaluated
			head.List = append(head.List, b.declare(token.LET, b.name(name.Name), nil))
		}
	}
	atEnd := &ast.IfStatement{
		If:         s.For,
		Test:       &ast.BinaryExpression{Operator: token.STRICT_EQUAL, Left: b.name(iterator), Right: b.name(value), Comparison: true},
		Consequent: &ast.BranchStatement{Idx: s.For, Token: token.BREAK},
	}
	loop := &ast.ForStatement{For: file.Idx(b), Body: b.block(b.constant(value, ask(OpNext)), atEnd, bind, s.Body)}
	closeQuietly := b.rethrow(func(exception ast.Expression) ast.Expression { return sequence(ask(OpCloseQuiet), exception) })
	return b.block(
		b.declare(token.LET, b.name(iterator), nil),
		head,
		b.try([]ast.Statement{relabel(loop)}, closeQuietly, b.block(do(ask(OpClose)))),
	)
}

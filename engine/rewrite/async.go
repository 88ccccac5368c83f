package rewrite

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/unistring"
)

// goja would run async code on a job queue of its own, so both kinds of async
// function become generators, which the model drives. Each pause is a yield, after
// a probe that says what the pause is for.
//
// An async generator function becomes a generator function in place, and is given
// the right prototypes as soon as it exists (the "marks"). An async method needs a
// mark too, because goja gives it the prototype of a plain function.
//
// Of an async function a shell remains (shell.go), with its name, length and text. Its
// parameters and body move into a generator, which the shell hands to the model:
//
//	async function f(a, b = 1) { BODY }
//	f(p0, p1 = void 0) { return ASYNC(site, function* (a, b = 1) { BODY }, this, void 0, p0, p1) }
//
// A body that never awaits goes into a plain function, which costs far less.

// suspend is a yield that tells the driver why.
func (l *lowerer) suspend(b builder, op Op, site int32, operand ast.Expression) ast.Expression {
	if l.function.pauses = true; operand == nil {
		operand = b.undefined()
	}
	return b.yield(l.report(b, op, site, operand))
}

// await yields only if something else has to run first, as a yield is most of what an
// await costs: (AWAIT = operand, GOESON) ? AWAITED : yield
func (l *lowerer) await(b builder, site int32, operand ast.Expression) ast.Expression {
	l.function.pauses = true
	return &ast.ConditionalExpression{
		Test:       sequence(l.report(b, OpAwait, site, operand), l.probe(b, OpGoesOn, site)),
		Consequent: l.probe(b, OpAwaited, site),
		Alternate:  b.yield(b.undefined()),
	}
}

// asyncFunction makes the generator of the lowered body and the parameters, and
// gives the function their stand-ins.
func (l *lowerer) asyncFunction(params **ast.ParameterList, block *ast.BlockStatement, prologue, body []ast.Statement) {
	f, b, inner := l.function, at(block), *params
	generator := &ast.FunctionLiteral{
		Function:        file.Idx(b),
		Generator:       f.pauses,
		ParameterList:   inner,
		Body:            b.block(slices.Concat(prologue, body)...),
		DeclarationList: *f.vars,
	}
	*f.vars = nil
	if names := boundNames(nil, inner); f.arrow || f.method {
		l.checkUnique(names) // which a generator would allow
	}

	outer, rest := b.params(), b.undefined()
	var args []ast.Expression
	for i, binding := range inner.List {
		standIn := &ast.Binding{Target: b.name(hiddenName("Argument", i))}
		if binding.Initializer != nil {
			standIn.Initializer = b.undefined() // for the function's length
		}
		outer.List, args = append(outer.List, standIn), append(args, b.name(hiddenName("Argument", i)))
	}
	if inner.Rest != nil {
		outer.Rest, rest = b.name(Runtime+"Rest"), b.name(Runtime+"Rest")
	}
	if f.usesArguments {
		rest, args = b.name("arguments"), nil
	}
	if f.usesSuper && !f.owner().method && !f.owner().constructor {
		f.plainShell = false // a method could use super where the function may not
	}
	start := func(hook unistring.String, operands ...ast.Expression) ast.Statement {
		promise := b.hook(hook, append([]ast.Expression{b.number(int64(f.site))}, operands...)...)
		if !f.plainShell {
			promise = b.hook(HookAdopt, promise)
		}
		return b.returning(promise)
	}
	this, shell := b.this(), slices.Concat(prologue, f.thunks)
	if mayLackThis := f.arrow && f.owner().derivedConstructor; mayLackThis && f.usesSuper {
		reject := start(HookAsyncAtOnce, b.arrow(b.params(), b.this()), b.undefined(), b.undefined())
		shell = append(shell, b.try([]ast.Statement{do(b.this())}, &ast.CatchStatement{Catch: file.Idx(b), Body: b.block(reject)}, nil))
	} else if mayLackThis {
		this = b.undefined() // the body asks a thunk
	}
	hook := unistring.String(HookAsync)
	if !f.pauses {
		hook = HookAsyncAtOnce
	}
	var made ast.Expression
	if f.usesSuper {
		made = withSuper(b, generator)
	} else {
		made = l.madeOnce(b, generator)
	}
	*params, block.List = outer, append(shell, start(hook, append([]ast.Expression{made, this, rest}, args...)...))
}

func (l *lowerer) checkUnique(names []*ast.Identifier) {
	for i, name := range names {
		if slices.ContainsFunc(names[:i], func(earlier *ast.Identifier) bool { return earlier.Name == name.Name }) {
			l.fail(name, "Duplicate parameter name not allowed in this context")
		}
	}
}

// withSuper makes the generator of a body that uses super a method of an object
// whose prototype forwards to the real super.
func withSuper(b builder, generator *ast.FunctionLiteral) ast.Expression {
	const target, key, value = Runtime + "Target", Runtime + "Key", Runtime + "Value"
	member := func() ast.Expression { return b.index(&ast.SuperExpression{Idx: file.Idx(b)}, b.name(key)) }
	forwarder := b.hook(HookProxy, b.object(
		b.property("get", b.arrow(b.params(target, key), member())),
		b.property("set", b.arrow(b.params(target, key, value), sequence(assign(member(), b.name(value)), b.number(1)))),
	))
	return b.method("body", generator, b.property("__proto__", forwarder))
}

// lexicalReference lowers this, super, new.target and identifiers. An async arrow
// borrows some of these from the function around it, but its generator would have
// its own, so there they go through thunks.
func (l *lowerer) lexicalReference(reference ast.Expression) ast.Expression {
	b, owner := at(reference), l.function.owner()
	switch e := reference.(type) {
	case *ast.SuperExpression:
		for f := l.function; f != owner.outer; f = f.outer {
			f.usesSuper = true
		}
	case *ast.Identifier:
		if e.Name != "arguments" {
			break
		}
		if s := l.scope.resolve(e.Name); s != nil && s.function.arrow && s.function.owner() == owner {
			break
		}
		owner.usesArguments = true
		return l.viaThunk(b, reference)
	case *ast.MetaProperty:
		// goja lets a plain call inherit the new.target of its caller.
		switch {
		case owner.method || owner.async || owner.generator:
			return b.undefined()
		case !owner.constructor:
			reference = b.hook(HookNewTarget, reference, b.this())
		}
		return l.viaThunk(b, reference)
	case *ast.ThisExpression:
		if owner.derivedConstructor {
			return l.viaThunk(b, reference)
		}
	}
	return reference
}

func (l *lowerer) viaThunk(b builder, reference ast.Expression) ast.Expression {
	if thunk := l.thunk(b, b.params(), reference); thunk != nil {
		return b.call(thunk)
	}
	return reference
}

func (l *lowerer) superCallee(super *ast.SuperExpression) ast.Expression {
	b := at(super)
	params := b.params()
	params.Rest = b.name(Runtime + "Rest")
	if thunk := l.thunk(b, params, b.call(super, &ast.SpreadElement{Expression: params.Rest})); thunk != nil {
		return thunk
	}
	return super
}

// thunk declares an arrow just outside the outermost async arrow between here and
// the owning function, and returns its name. It returns nil if there is none.
func (l *lowerer) thunk(b builder, params *ast.ParameterList, result ast.Expression) ast.Expression {
	var outermost *function
	for f := l.function; f.arrow; f = f.outer {
		if f.async {
			outermost = f
		}
	}
	if outermost == nil {
		return nil
	}
	name := l.newName("Thunk")
	outermost.thunks = append(outermost.thunks, b.constant(name, b.arrow(params, result)))
	return b.name(name)
}

func isAsyncGenerator(literal *ast.FunctionLiteral) bool { return literal.Async && literal.Generator }

// markDeclared marks the async generators that a list, not yet lowered, declares.
func (l *lowerer) markDeclared(list []ast.Statement) (marks []ast.Statement) {
	for _, statement := range list {
		if s, ok := statement.(*ast.FunctionDeclaration); ok && isAsyncGenerator(s.Function) {
			b := at(s)
			marks = append(marks, l.effect(b.hook(HookMark, b.name(s.Function.Name.Name))))
		}
	}
	return marks
}

// markMethods returns the elements that mark the async methods of a class
// before any of its own code runs. A private method can be reached only through an
// instance, so a private field marks it.
func (l *lowerer) markMethods(class *ast.ClassLiteral) (elements []ast.ClassElement) {
	b := at(class)
	var static []ast.Statement
	covered := map[bool]bool{} // one mark does for all static methods, and one for the others
	for _, element := range class.Body {
		method, ok := element.(*ast.MethodDefinition)
		if !ok || !method.Body.Async {
			continue
		}
		var mark ast.Expression
		private, isPrivate := method.Key.(*ast.PrivateIdentifier)
		switch {
		case isPrivate:
			mark = b.hook(HookMark, &ast.PrivateDotExpression{Left: b.this(), Identifier: *private})
		case method.Static:
			mark = b.hook(HookMarkAll, b.this())
		default:
			mark = b.hook(HookMarkAll, b.dot(b.this(), "prototype"))
		}
		if !isPrivate {
			if covered[method.Static] {
				continue
			}
			covered[method.Static] = true
		}
		if isPrivate && !method.Static {
			elements = append(elements, &ast.FieldDefinition{Idx: class.Class, Key: privateName(b, l.newName("Mark")), Initializer: mark})
		} else {
			static = append(static, do(mark))
		}
	}
	if static != nil {
		elements = append(elements, &ast.ClassStaticBlock{Static: class.Class, Block: b.block(static...)})
	}
	return elements
}

func privateName(b builder, name unistring.String) *ast.PrivateIdentifier {
	return &ast.PrivateIdentifier{Identifier: *b.name(name)}
}

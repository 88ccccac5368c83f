package rewrite

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/unistring"
)

// A function is what lowering knows of the function, script or class initializer
// that it is in.
type function struct {
	outer *function
	site  int32
	end   int
	vars  *[]*ast.VariableDeclaration

	arrow, async, generator bool
	strict                  bool
	method, constructor     bool
	setter                  bool
	derivedConstructor      bool
	keepsResult             bool // eval code, whose completion value matters
	plainShell              bool // if it is async, goja is not to know; see shell.go

	statements    int             // probed so far
	setters       []ast.Statement // see hoistFromBlock
	thunks        []ast.Statement // see lexicalReference
	usesArguments bool
	usesSuper     bool
	pauses        bool
}

// frameName holds, in a generator, the ID of its frame.
const frameName = Runtime + "Frame"

// owner returns the function whose this and arguments f sees.
func (f *function) owner() *function {
	for f.arrow {
		f = f.outer
	}
	return f
}

func (l *lowerer) newFunction(literal ast.Node, name unistring.String) *function {
	end := l.offset(literal.Idx1())
	return &function{site: l.rangeSite(l.offset(literal.Idx0()), end, name.String()), end: end}
}

// enter makes f the function being lowered, until the returned function is called.
func (l *lowerer) enter(f *function) (leave func()) {
	f.outer, f.strict = l.function, f.strict || l.function.strict
	inChain := l.inChain
	l.function, l.inChain = f, false
	l.openScope()
	return func() {
		l.closeScope()
		l.function, l.inChain = f.outer, inChain
	}
}

func (l *lowerer) functionExpression(literal *ast.FunctionLiteral, name unistring.String) ast.Expression {
	if literal.Name != nil {
		name = literal.Name.Name
	}
	b, f := at(literal), l.newFunction(literal, name)
	f.plainShell = !l.isPrinted()
	l.functionLiteral(literal, f)
	switch {
	case f.async && f.generator:
		return b.hook(HookMark, literal, b.text(name))
	case f.async && f.plainShell:
		return b.hook(HookShell, b.method(name, literal))
	}
	return literal
}

func (l *lowerer) functionLiteral(literal *ast.FunctionLiteral, f *function) {
	f.async, f.generator, f.vars = literal.Async, literal.Generator, &literal.DeclarationList
	if f.plainShell = f.plainShell || f.method; f.async {
		l.async[literal.Source] = true
	}
	l.functionBody(f, &literal.ParameterList, literal.Body)
	literal.Async = f.async && !f.generator && !f.plainShell
}

func (l *lowerer) arrowExpression(literal *ast.ArrowFunctionLiteral, name unistring.String) ast.Expression {
	b, f := at(literal), l.newFunction(literal, name)
	f.plainShell = !l.isPrinted()
	if l.arrowFunction(literal, f); f.async && f.plainShell {
		return b.hook(HookShell, literal, b.text(name))
	}
	return literal
}

func (l *lowerer) arrowFunction(literal *ast.ArrowFunctionLiteral, f *function) {
	f.arrow, f.async, f.vars = true, literal.Async, &literal.DeclarationList
	if concise, ok := literal.Body.(*ast.ExpressionBody); ok {
		b := builder(int(literal.Start) + l.tokens[l.conciseStart(concise)].start - l.offset(literal.Start))
		literal.Body = b.block(b.returning(concise.Expression))
	}
	l.functionBody(f, &literal.ParameterList, literal.Body.(*ast.BlockStatement))
	literal.Async = f.async && !f.plainShell
}

// conciseStart returns the first token after the arrow.
func (t *Tree) conciseStart(body *ast.ExpressionBody) int {
	return t.tokens.beforeParentheses(t.tokens.at(t.offset(body.Idx0())))
}

func (l *lowerer) functionBody(f *function, params **ast.ParameterList, block *ast.BlockStatement) {
	defer l.enter(f)()
	l.Suspends = l.Suspends || f.async || f.generator
	b := at(block)
	l.functions = append(l.functions, Extent{f.site, l.offset(block.LeftBrace), f.end})
	prologue, list := l.splitPrologue(block.List)
	names := boundNames(nil, *params)
	l.scope.bind(variable, varNames(*f.vars)...)
	l.scope.bind(parameter, names...)
	l.declare(list)
	l.Trace.Sites[f.site].Quiet = isQuiet(*params)
	l.parameters(*params)
	if f.site == l.Site {
		names = nil // the goal's own, which the source does not show
	}
	previews := l.previews(names)
	body := l.body(list)

	switch {
	case f.async && f.generator:
		begin, fallOff := l.suspend(b, OpBegin, f.site, nil), l.suspend(b, OpFallOff, f.site, nil)
		block.List = slices.Concat(prologue, []ast.Statement{do(begin)}, previews, body, []ast.Statement{do(fallOff)})
	case f.async:
		l.asyncFunction(params, block, prologue, l.fuse(nil, append(previews, body...)))
	default:
		enter := do(l.probe(b, OpEnter, f.site))
		if f.generator {
			enter = b.constant(frameName, l.probe(b, OpEnterGenerator, f.site))
		}
		leave := append(l.resumeIfPaused(b), do(l.probe(b, OpLeave, f.site)))
		guarded := b.try(l.fuse(enter, append(previews, l.hoistAsVariables(body)...)), nil, b.block(leave...))
		block.List = slices.Concat(prologue, []ast.Statement{enter, guarded})
	}
}

func (l *lowerer) yield(e *ast.YieldExpression) ast.Expression {
	b, site := at(e), l.site(e, "")
	edit(&e.Argument, l.node)
	switch {
	case l.function.async && e.Delegate:
		return l.suspend(b, OpDelegate, site, e.Argument)
	case l.function.async:
		return l.suspend(b, OpYield, site, e.Argument)
	case e.Argument == nil:
		e.Argument = b.undefined()
	}
	e.Argument = l.report(b, OpPause, site, e.Argument)
	return b.hook(HookResume, b.name(frameName), e)
}

// resumeIfPaused is for the start of catch and finally, which a generator can
// reach from a yield by way of its throw and return methods.
func (l *lowerer) resumeIfPaused(b builder) []ast.Statement {
	if !l.function.generator || l.function.async {
		return nil
	}
	return []ast.Statement{do(b.hook(HookResume, b.name(frameName)))}
}

func (l *lowerer) class(class *ast.ClassLiteral, name unistring.String) {
	if class.Name != nil {
		name = class.Name.Name
	}
	strict := l.function.strict
	l.function.strict = true
	defer func() { l.function.strict = strict }()
	edit(&class.SuperClass, l.node)
	marks := l.markMethods(class)
	for _, element := range class.Body {
		switch e := element.(type) {
		case *ast.MethodDefinition:
			key := keyName(e.Key, e.Computed)
			isConstructor := key == "constructor" && !e.Static && !e.Computed
			if isConstructor {
				key = name
			}
			f := l.newFunction(e.Body, key)
			f.method, f.constructor = !isConstructor, isConstructor
			f.setter = e.Kind == ast.PropertyKindSet
			f.derivedConstructor = isConstructor && class.SuperClass != nil
			e.Key = l.expression(e.Key)
			l.functionLiteral(e.Body, f)
		case *ast.FieldDefinition:
			key := e.Key
			e.Key = l.expression(key)
			if e.Initializer != nil {
				leave := l.enter(&function{})
				e.Initializer = l.keyed(e.Initializer, key, e.Computed)
				leave()
			}
		case *ast.ClassStaticBlock:
			leave := l.enter(&function{vars: &e.DeclarationList})
			l.declare(e.Block.List)
			e.Block.List = l.body(e.Block.List)
			leave()
		}
	}
	class.Body = append(marks, class.Body...)
}

package rewrite

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/tdewolff/parse/v2/js"
)

// splitPrologue parts the directives from a body, and notes "use strict".
func (l *lowerer) splitPrologue(list []ast.Statement) (prologue, rest []ast.Statement) {
	count, strict := directives(list)
	l.function.strict = l.function.strict || strict
	return list[:count], list[count:]
}

// body lowers the statements of a function or script.
func (l *lowerer) body(list []ast.Statement) []ast.Statement {
	lowered := l.wholeScope(list)
	return append(l.function.setters, lowered...)
}

// wholeScope is statements, for a list that is entered only at its start.
func (l *lowerer) wholeScope(list []ast.Statement) []ast.Statement {
	l.scope.opens = !l.isPrinted()
	lowered := l.statements(list)
	return slices.Concat(l.scope.opening, l.declaredShells(lowered), lowered)
}

// statements lowers a list whose declarations are bound in the present scope.
func (l *lowerer) statements(list []ast.Statement) []ast.Statement {
	lowered := l.markDeclared(list)
	for _, statement := range list {
		lowered = append(lowered, l.statement(statement)...)
	}
	return l.fuse(nil, lowered)
}

// block lowers a block, and puts first before its statements.
func (l *lowerer) block(block *ast.BlockStatement, first ...ast.Statement) *ast.BlockStatement {
	l.openScope()
	defer l.closeScope()
	l.declare(block.List)
	block.List = append(first, l.wholeScope(block.List)...)
	return block
}

// branch lowers the body of an if, a loop or a with into a block.
func (l *lowerer) branch(statement ast.Statement) *ast.BlockStatement {
	if block, ok := statement.(*ast.BlockStatement); ok {
		return l.block(block)
	}
	if _, ok := unlabelled(statement).(*ast.FunctionDeclaration); ok {
		l.fail(statement, "A function can only be declared at top level or inside a block")
	}
	return l.block(at(statement).block(statement))
}

// ifBranch is branch, but for the one place where sloppy code may declare a function.
//
// https://tc39.es/ecma262/#sec-functiondeclarations-in-ifstatement-statement-clauses
func (l *lowerer) ifBranch(statement ast.Statement) ast.Statement {
	if s, ok := statement.(*ast.FunctionDeclaration); ok && !l.function.strict && !s.Function.Async && !s.Function.Generator {
		statement = at(s).block(s)
	}
	return l.branch(statement)
}

// statementSite is the range of a simple statement, and the head of a compound one.
func (l *lowerer) statementSite(statement ast.Statement) int32 {
	first := l.tokens.at(l.offset(statement.Idx0()))
	last := first
	switch statement.(type) {
	case *ast.TryStatement, *ast.DoWhileStatement:
	case *ast.IfStatement, *ast.SwitchStatement, *ast.WithStatement, *ast.WhileStatement, *ast.ForStatement, *ast.ForInStatement, *ast.ForOfStatement:
		for l.tokens.kind(last) != js.OpenParenToken && last+1 < len(l.tokens) {
			last++
		}
		last = max(last, l.tokens[last].partner)
	default:
		return l.site(statement, "")
	}
	return l.rangeSite(l.tokens[first].start, l.tokens[last].end, "")
}

func (l *lowerer) statement(statement ast.Statement) []ast.Statement {
	inner := unlabelled(statement)
	// relabel puts the statement's labels on what replaces it.
	relabel := func(replacement ast.Statement) ast.Statement {
		place := &statement
		for *place != inner {
			place = &(*place).(*ast.LabelledStatement).Statement
		}
		*place = replacement
		return statement
	}
	switch s := inner.(type) {
	case *ast.EmptyStatement:
		return []ast.Statement{statement}
	case *ast.BlockStatement:
		return []ast.Statement{relabel(l.block(s))}
	case *ast.FunctionDeclaration:
		if inner != statement && (l.function.strict || s.Function.Async || s.Function.Generator) {
			l.fail(s, "A function cannot have a label here")
		}
		hoist := l.hoistFromBlock(s.Function)
		f := l.newFunction(s.Function, s.Function.Name.Name)
		f.plainShell = l.scope.opens
		l.functionLiteral(s.Function, f)
		return append([]ast.Statement{s}, hoist...)
	}

	site := l.statementSite(inner)
	l.Trace.Sites[site].Quiet = l.function.outer != nil && isQuiet(inner)
	l.function.statements++
	reached := l.effect(l.probe(at(inner), OpStatement, site))
	var after []ast.Statement
	switch s := inner.(type) {
	case *ast.WhileStatement, *ast.DoWhileStatement, *ast.ForStatement, *ast.ForInStatement, *ast.ForOfStatement:
		return []ast.Statement{reached, l.loop(s, site, relabel)}
	case *ast.VariableStatement:
		after = l.previews(l.bindings(s.List, false))
	case *ast.LexicalDeclaration:
		after = l.previews(l.bindings(s.List, true))
	case *ast.ClassDeclaration:
		l.class(s.Class, s.Class.Name.Name)
	case *ast.IfStatement:
		s.Test, s.Consequent = l.expression(s.Test), l.ifBranch(s.Consequent)
		if s.Alternate != nil {
			s.Alternate = l.ifBranch(s.Alternate)
		}
	case *ast.SwitchStatement:
		l.switchStatement(s)
	case *ast.TryStatement:
		l.tryStatement(s)
	case *ast.WithStatement:
		s.Object = l.expression(s.Object)
		l.openScope()
		l.scope.dynamic = true
		s.Body = l.branch(s.Body)
		l.closeScope()
	case *ast.ReturnStatement:
		eachChild(s, l.node)
		if s.Argument != nil && l.function.async && l.function.generator {
			s.Argument = l.suspend(at(s), OpAwait, site, s.Argument)
		}
	default:
		eachChild(s, l.node)
	}
	return append([]ast.Statement{reached, statement}, after...)
}

// bindings lowers the declarators of a declaration, and returns the variables that
// they write but do not report.
func (l *lowerer) bindings(list []*ast.Binding, isLexical bool) (unreported []*ast.Identifier) {
	for _, binding := range list {
		name, simple := binding.Target.(*ast.Identifier)
		// A probe between a function and its variable would leave it without a name.
		direct := simple && binding.Initializer != nil && !isAnonymous(binding.Initializer)
		if !direct && (isLexical || binding.Initializer != nil) {
			unreported = boundNames(unreported, binding)
		}
		l.target(binding)
		if direct {
			binding.Initializer = l.report(at(name), OpWrite, l.variableSite(name), binding.Initializer)
		}
	}
	return unreported
}

func (l *lowerer) switchStatement(s *ast.SwitchStatement) {
	s.Discriminant = l.expression(s.Discriminant)
	l.openScope()
	defer l.closeScope()
	var all []ast.Statement
	for _, clause := range s.Body {
		all = append(all, clause.Consequent...)
	}
	l.declare(all)
	// Any clause may be the first to run, and sees the functions of all of them.
	marks := make([][]ast.Statement, len(s.Body))
	for i := range marks {
		marks[i] = l.markDeclared(all)
	}
	for i, clause := range s.Body {
		edit(&clause.Test, l.node)
		clause.Consequent = append(marks[i], l.statements(clause.Consequent)...)
	}
}

func (l *lowerer) tryStatement(s *ast.TryStatement) {
	l.block(s.Body)
	if clause := s.Catch; clause != nil {
		l.openScope()
		b, names := at(clause), boundNames(nil, clause.Parameter)
		first := l.resumeIfPaused(b)
		caught := func(exception ast.Expression) ast.Expression { return l.report(b, OpCaught, 0, exception) }
		if name, simple := clause.Parameter.(*ast.Identifier); simple {
			l.scope.bind(variable, name)
			first = append(first, l.effect(caught(b.name(name.Name))))
		} else if clause.Parameter != nil {
			l.scope.bind(lexical, names...)
			l.target(clause.Parameter)
			s.Body = b.block(b.try(s.Body.List, b.rethrow(caught), nil))
		}
		l.block(clause.Body, slices.Concat(first, l.previews(names))...)
		l.closeScope()
	}
	if s.Finally != nil {
		l.block(s.Finally, l.resumeIfPaused(at(s.Finally))...)
	}
}

// declarationKind returns how a for-in or for-of head declares its variables.
func declarationKind(into ast.ForInto) token.Token {
	switch into := into.(type) {
	case *ast.ForIntoVar:
		return token.VAR
	case *ast.ForDeclaration:
		if into.IsConst {
			return token.CONST
		}
		return token.LET
	}
	return token.ILLEGAL
}

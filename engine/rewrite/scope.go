package rewrite

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// A scope is the names that a block, a loop head or a function declares.
type scope struct {
	outer    *scope
	function *function
	names    map[unistring.String]declaration
	dynamic  bool // a with statement: reading a name may run a getter

	// In the scope of a block or a body, lowering can add statements that run before all others.
	opens   bool
	opening []ast.Statement
}

type declaration uint8

const (
	undeclared declaration = iota
	variable               // var, a top-level function, or a simple catch parameter
	parameter
	lexical
)

func (l *lowerer) openScope() { l.scope = &scope{outer: l.scope, function: l.function} }

func (l *lowerer) closeScope() { l.scope = l.scope.outer }

func (s *scope) bind(kind declaration, names ...*ast.Identifier) {
	if s.names == nil && len(names) > 0 {
		s.names = map[unistring.String]declaration{}
	}
	for _, name := range names {
		s.names[name.Name] = max(kind, s.names[name.Name])
	}
}

// resolve returns the scope that declares name, or nil for a global.
func (s *scope) resolve(name unistring.String) *scope {
	for s != nil && s.names[name] == undeclared {
		s = s.outer
	}
	return s
}

// isTopLevel reports whether s is the outermost scope of its function or script.
func (s *scope) isTopLevel() bool { return s.outer == nil || s.outer.function != s.function }

func (s *scope) inWith() bool { return s != nil && (s.dynamic || s.outer.inWith()) }

// declare binds what a list of statements declares directly.
func (l *lowerer) declare(list []ast.Statement) {
	for _, statement := range list {
		var names []*ast.Identifier
		switch s := unlabelled(statement).(type) {
		case *ast.LexicalDeclaration:
			names = boundNames(nil, s)
		case *ast.ClassDeclaration:
			names = append(names, s.Class.Name)
		case *ast.FunctionDeclaration:
			if l.scope.isTopLevel() {
				l.scope.bind(variable, s.Function.Name)
				continue
			}
			names = append(names, s.Function.Name)
		}
		for _, name := range names {
			if l.scope.names[name.Name] == parameter {
				l.fail(name, "Identifier '"+name.Name.String()+"' has already been declared")
			}
		}
		l.scope.bind(lexical, names...)
	}
}

func unlabelled(statement ast.Statement) ast.Statement {
	if labelled, ok := statement.(*ast.LabelledStatement); ok {
		return unlabelled(labelled.Statement)
	}
	return statement
}

func varNames(declarations []*ast.VariableDeclaration) (names []*ast.Identifier) {
	for _, declaration := range declarations {
		for _, binding := range declaration.List {
			names = boundNames(names, binding)
		}
	}
	return names
}

func (f *function) declareVar(name *ast.Identifier) {
	*f.vars = append(*f.vars, &ast.VariableDeclaration{Var: name.Idx, List: []*ast.Binding{{Target: name}}})
}

// hoistFromBlock gives a function that a sloppy block declares its second life,
// as a variable of the enclosing function, which goja leaves out. It returns the
// statement that sets that variable, if there is to be one. The block's own
// binding shadows it, so that takes a setter made outside.
//
// https://tc39.es/ecma262/#sec-block-level-function-declarations-web-legacy-compatibility-semantics
func (l *lowerer) hoistFromBlock(declared *ast.FunctionLiteral) []ast.Statement {
	name := declared.Name.Name
	if l.function.strict || l.scope.isTopLevel() || declared.Async || declared.Generator || name == "arguments" {
		return nil
	}
	for s := l.scope.outer; s != nil && s.function == l.function; s = s.outer {
		if s.names[name] > variable {
			return nil
		}
	}
	b, setter := at(declared), l.newName("Hoist")
	l.function.declareVar(b.name(name))
	const value = Runtime + "Value"
	l.function.setters = append(l.function.setters, b.constant(setter, b.arrow(b.params(value), assign(b.name(name), b.name(value)))))
	return []ast.Statement{l.effect(b.call(b.name(setter), b.name(name)))}
}

// hoistAsVariables moves the function declarations of a lowered body to its start,
// as variables. In a block they would then still mean what they mean at the top of
// a function.
func (l *lowerer) hoistAsVariables(body []ast.Statement) []ast.Statement {
	var hoisted []ast.Statement
	body = slices.DeleteFunc(body, func(statement ast.Statement) bool {
		declared, ok := statement.(*ast.FunctionDeclaration)
		if ok {
			name := declared.Function.Name
			declared.Function.Name = nil // the declaration gives it the name, but no binding of its own
			l.function.declareVar(name)
			hoisted = append(hoisted, at(name).declare(token.VAR, name, declared.Function))
		}
		return ok
	})
	return append(hoisted, body...)
}

// variableSite adds the site of one mention of a variable.
func (l *lowerer) variableSite(name *ast.Identifier) int32 {
	start := l.offset(name.Idx)
	site := l.rangeSite(start, l.offset(name.Idx1()), name.Name.String())
	s := l.scope.resolve(name.Name)
	if s != nil {
		l.Trace.Sites[site].Scope = s.function.site
	}
	l.Trace.Sites[site].Sole = s == nil || s.isTopLevel()
	return site
}

// readBack makes probes that report the present values of variables.
func (l *lowerer) readBack(names []*ast.Identifier) (probes []ast.Expression) {
	for _, name := range names {
		if b := at(name); !l.scope.inWith() {
			probes = append(probes, l.report(b, OpWrite, l.variableSite(name), b.name(name.Name)))
		}
	}
	return probes
}

// previews is readBack as statements.
func (l *lowerer) previews(names []*ast.Identifier) (statements []ast.Statement) {
	for _, probe := range l.readBack(names) {
		statements = append(statements, l.effect(probe))
	}
	return statements
}

package rewrite

import (
	"slices"

	"github.com/dop251/goja/ast"
)

// A holder is what is known of all the values that a variable ever has.
type holder struct {
	timed     bool
	lexical   bool       // so it is no property of the global object
	functions []ast.Node // that it is given by name
	prints    bool       // it is given a method of the console
	resolves  bool       // it is a parameter of a promise's executor
	unknown   bool       // it is given something else
}

// holders are the variables of a scope.
type holders struct {
	outer *holders
	names map[string]*holder
}

func newHolders(outer *holders) *holders { return &holders{outer, map[string]*holder{}} }

func (s *holders) declare(as holder, names ...*ast.Identifier) {
	for _, name := range names {
		if name != nil && s.names[name.Name.String()] == nil {
			s.names[name.Name.String()] = new(as)
		}
	}
}

// lookUp takes a name that nothing declares for a global.
func (f *flow) lookUp(name string) *holder {
	for s := f.scope; s != nil; s = s.outer {
		if h := s.names[name]; h != nil {
			return h
		}
	}
	f.global.names[name] = &holder{}
	return f.global.names[name]
}

// partsOf takes either kind of function apart.
func partsOf(function ast.Node) (parameters *ast.ParameterList, body ast.Node, vars []*ast.VariableDeclaration) {
	if arrow, ok := function.(*ast.ArrowFunctionLiteral); ok {
		return arrow.ParameterList, arrow.Body, arrow.DeclarationList
	}
	literal := function.(*ast.FunctionLiteral)
	return literal.ParameterList, literal.Body, literal.DeclarationList
}

// enter opens the scope of a node that has one, until the returned function is called.
func (f *flow) enter(node ast.Node) (leave func()) {
	outer := f.scope
	if f.scopes[node] == nil {
		f.scopes[node] = f.scopeOf(node)
	}
	f.scope = f.scopes[node]
	return func() { f.scope = outer }
}

func (f *flow) scopeOf(node ast.Node) *holders {
	s, lexical := f.scope, holder{lexical: true}
	switch n := node.(type) {
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		s = newHolders(s)
		parameters, body, vars := partsOf(n)
		s.declare(holder{unknown: true}, boundNames(nil, parameters)...)
		s.declare(holder{}, varNames(vars)...)
		contains(body, func(node ast.Node) bool {
			if declaration, ok := node.(*ast.FunctionDeclaration); ok {
				s.declare(holder{}, declaration.Function.Name)
			}
			return false
		})
		if literal, ok := n.(*ast.FunctionLiteral); ok {
			s.names["arguments"] = &holder{unknown: true}
			s.declare(holder{functions: []ast.Node{n}}, literal.Name)
		}
		return s
	case *ast.CatchStatement:
		s = newHolders(s)
		s.declare(holder{unknown: true}, boundNames(nil, n.Parameter)...)
		return s
	case *ast.BlockStatement, *ast.ForStatement, *ast.ForInStatement, *ast.ForOfStatement, *ast.SwitchStatement:
		s = newHolders(s)
	case *ast.Program:
	default:
		return s
	}
	var find editor
	find = func(child ast.Node) ast.Node {
		switch child.(type) {
		case *ast.LexicalDeclaration, *ast.ForLoopInitializerLexicalDecl, *ast.ForDeclaration:
			s.declare(lexical, boundNames(nil, child)...)
		case *ast.CaseStatement:
			eachChild(child, find)
		}
		return child
	}
	eachChild(node, find)
	return s
}

// body visits a function whose scope has been entered.
func (f *flow) body(function ast.Node) bool {
	outer, fresh, stale := f.function, f.fresh, f.stale
	f.function, f.fresh = function, map[*holder]bool{}
	parameters, body, _ := partsOf(function)
	for _, parameter := range parameters.List {
		f.visit(parameter)
	}
	if parameters.Rest != nil {
		f.bind(parameters.Rest, nil, false)
	}
	if literal, ok := function.(*ast.FunctionLiteral); ok && literal.Name != nil {
		f.set(&f.lookUp(literal.Name.Name.String()).timed, f.returns[function])
	}
	f.visit(body)
	f.function, f.fresh, f.stale = outer, fresh, stale
	return f.returns[function]
}

// assign visits a value, which may be missing, and gives it to a target.
func (f *flow) assign(target ast.Node, value ast.Expression) (timed bool) {
	if _, simple := target.(*ast.Identifier); simple && value == nil {
		return false
	}
	stale := f.stale
	f.stale = false
	timed = f.visit(value)
	f.bind(target, value, timed)
	f.stale = f.stale || stale
	return timed
}

func (f *flow) bind(target ast.Node, value ast.Expression, timed bool) {
	switch n := target.(type) {
	case *ast.Identifier:
		h := f.lookUp(n.Name.String())
		f.set(&h.timed, timed)
		switch f.fresh[h] = !f.stale; {
		case isFunction(value) && !slices.Contains(h.functions, ast.Node(value)):
			h.functions, f.changed = append(h.functions, value), true
		case isFunction(value):
		case f.isPrinter(value):
			f.set(&h.prints, true)
		default:
			f.set(&h.unknown, true)
		}
	case *ast.PropertyShort:
		var member ast.Expression
		if value != nil {
			member = &ast.DotExpression{Left: value, Identifier: n.Name}
		}
		f.bind(&n.Name, member, f.visit(n.Initializer) || timed || f.takes(n.Name.Name.String()))
	case *ast.PropertyKeyed:
		key, named := n.Key.(*ast.StringLiteral)
		f.sink(ClockDecides, n.Key)
		f.bind(n.Value, nil, timed || named && f.takes(key.Value.String()))
	case *ast.AssignExpression:
		f.bind(n.Left, nil, f.visit(n.Right) || timed)
	case *ast.ArrayPattern, *ast.ObjectPattern:
		eachChild(n, func(child ast.Node) ast.Node {
			f.bind(child, value, timed)
			return child
		})
	default: // a property, perhaps of the console
		f.dynamic = f.dynamic || f.isPrinter(n) || f.computes(n)
		if f.visit(n); timed {
			f.reach(ClockEscapes)
		}
	}
}

// takes reports whether the property that a pattern takes is timed.
func (f *flow) takes(property string) bool {
	if property == frameRequest {
		f.reach(ClockEscapes)
	}
	return f.tellsTime(property)
}

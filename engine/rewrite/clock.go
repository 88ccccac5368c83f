package rewrite

import (
	"maps"
	"slices"
	"strings"

	"twinloop/engine/loop"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// A ClockUse says how far readings of the clock can get in a program. Each goes
// further than those before it.
type ClockUse uint8

// The uses of the clock.
const (
	ClockPrinted   ClockUse = iota // at most printed, or waited on from the moment of reading
	ClockWaitedFor                 // a busy-wait ends at a time that was set earlier, so it may take none
	ClockEscapes                   // a reading goes where it cannot be followed
	ClockDecides                   // a reading reaches a test
)

// clockNames are the globals and properties that give the time, or lead to it.
var clockNames = strings.Fields(`Date performance hrtime uptime timeStamp timeRemaining
	atime atimeMs mtime mtimeMs ctime ctimeMs birthtime birthtimeMs`)

var globalObjects = []string{"globalThis", "window", "self", "global"}

const (
	frameRequest  = "requestAnimationFrame"
	intersections = "IntersectionObserver" // its entries have a time
	performances  = "PerformanceObserver"
)

// NamesClock reports whether a text has the name of something that gives the time.
func NamesClock(text string) bool {
	return slices.ContainsFunc(clockNames, func(name string) bool { return strings.Contains(text, name) })
}

// UseOfClock follows readings of the clock through all the sources of a program,
// which must not have been lowered. It follows variables, calls by name and promises,
// whatever their order. Where in doubt, it reports the further use: so also if the syntax
// does not show that one of the readers, which runs have met, reads the clock.
func UseOfClock(trees []*Tree, readers map[loop.Reader]bool) ClockUse {
	use := follow(trees, readers, true)
	if use == ClockDecides { // all promises count as one, which is too rough to be sure of that
		return max(follow(trees, nil, false), ClockEscapes)
	}
	return use
}

func follow(trees []*Tree, readers map[loop.Reader]bool, promises bool) ClockUse {
	const mostPasses = 50
	f := &flow{promises: promises, scopes: map[ast.Node]*holders{}, returns: map[ast.Node]bool{}, fresh: map[*holder]bool{}}
	f.unexplained = maps.Clone(readers)
	f.global = newHolders(nil)
	f.scope = f.global
	f.entries = slices.ContainsFunc(trees, func(t *Tree) bool { return strings.Contains(t.text, intersections) })
	f.measures = slices.ContainsFunc(trees, func(t *Tree) bool { return strings.Contains(t.text, performances) })
	for range mostPasses {
		f.use, f.changed = ClockPrinted, false
		for _, f.tree = range trees {
			clear(f.fresh)
			f.visit(f.tree.Program)
		}
		if f.reads && f.dynamic {
			f.reach(ClockEscapes)
		}
		if !f.changed {
			if len(f.unexplained) > 0 {
				f.reach(ClockEscapes)
			}
			return f.use
		}
	}
	return max(f.use, ClockEscapes)
}

// A flow finds the values that are timed: those that depend on a reading of the clock,
// and the functions that return one.
type flow struct {
	promises bool // are followed
	entries  bool // of an IntersectionObserver may occur
	measures bool // and of a PerformanceObserver

	tree        *Tree
	unexplained map[loop.Reader]bool

	use     ClockUse
	changed bool // in this pass
	reads   bool // something is timed
	dynamic bool // names may mean other than they seem to

	scopes        map[ast.Node]*holders
	scope, global *holders
	function      ast.Node
	returns       map[ast.Node]bool // the functions whose result is timed
	settled       bool              // some promise's value is timed

	fresh map[*holder]bool // were read with nothing scheduled since
	stale bool             // a reading that is not fresh has been used
}

func (f *flow) reach(use ClockUse) { f.use = max(f.use, use) }

// set raises a flag if it should be, so that another pass follows.
func (f *flow) set(flag *bool, should bool) {
	if should && !*flag {
		*flag, f.changed = true, true
	}
}

// sink visits nodes whose value, if timed, amounts to the given use.
func (f *flow) sink(use ClockUse, nodes ...ast.Node) {
	for _, node := range nodes {
		if f.visit(node) {
			f.reach(use)
		}
	}
}

// children visits all below a node, and reports whether any of it is timed.
func (f *flow) children(node ast.Node) (timed bool) {
	eachChild(node, func(child ast.Node) ast.Node {
		timed = f.visit(child) || timed
		return child
	})
	return timed
}

// visit reports whether a node's value is timed.
func (f *flow) visit(node ast.Node) (timed bool) {
	if node == nil {
		return false
	}
	defer f.enter(node)()
	if expression, ok := node.(ast.Expression); ok {
		timed = f.expression(expression)
		if timed {
			f.reads = true
			f.explain(expression)
		}
		return timed
	}
	switch n := node.(type) {
	case *ast.ExpressionStatement:
		f.visit(n.Expression)
	case *ast.FunctionDeclaration:
		f.bind(n.Function.Name, n.Function, f.visit(n.Function))
	case *ast.ReturnStatement:
		f.result(n.Argument)
	case *ast.ExpressionBody:
		f.result(n.Expression)
	case *ast.WhileStatement, *ast.DoWhileStatement, *ast.ForStatement:
		f.loop(n)
	case *ast.ForOfStatement:
		clear(f.fresh)
		f.sink(ClockDecides, n.Source)
		for _, name := range boundNames(nil, n.Into) {
			f.bind(name, nil, n.Await && f.settled)
		}
		f.sink(ClockEscapes, n.Into, n.Body)
	case *ast.IfStatement, *ast.SwitchStatement, *ast.CaseStatement, *ast.ForInStatement:
		if f.children(n) {
			f.reach(ClockDecides)
		}
	case *ast.ForLoopInitializerExpression, *ast.ForDeclaration:
		f.children(n)
	default:
		if _, with := n.(*ast.WithStatement); with {
			f.dynamic = true
		}
		if f.children(n) {
			f.reach(ClockEscapes)
		}
	}
	return false
}

// explain notes that an expression may read the clock, at the place that goja gives for it.
func (f *flow) explain(expression ast.Expression) {
	place := expression.Idx0()
	switch n := expression.(type) {
	case *ast.CallExpression:
		place = n.LeftParenthesis
	case *ast.DotExpression:
		place = n.Identifier.Idx
	case *ast.BracketExpression:
		place = n.LeftBracket
	case *ast.NewExpression:
	default:
		return
	}
	delete(f.unexplained, loop.Reader{Source: f.tree.text, Offset: f.tree.offset(place)})
}

func (f *flow) result(value ast.Expression) {
	if f.visit(value) && !f.returns[f.function] {
		f.returns[f.function], f.changed = true, true
	}
}

func (f *flow) expression(expression ast.Expression) bool {
	switch n := expression.(type) {
	case *ast.Identifier:
		return f.read(n.Name.String())
	case *ast.StringLiteral: // it may be used as a key
		f.dynamic = f.dynamic || slices.Contains(clockNames, n.Value.String())
		return false
	case *ast.DotExpression:
		return f.member(n.Left, n.Identifier.Name.String())
	case *ast.BracketExpression:
		if key, ok := n.Member.(*ast.StringLiteral); ok {
			return f.member(n.Left, key.Value.String())
		}
		f.sink(ClockDecides, n.Member)
		if isNamed(n.Left, globalObjects...) { // it may be frameRequest
			f.reach(ClockEscapes)
			return true
		}
		return f.visit(n.Left)
	case *ast.FunctionLiteral, *ast.ArrowFunctionLiteral:
		return f.body(n)
	case *ast.Binding:
		f.assign(n.Target, n.Initializer)
		return false
	case *ast.AssignExpression:
		_, variable := n.Left.(*ast.Identifier)
		before := variable && n.Operator != token.ASSIGN && f.visit(n.Left)
		if before && isLogical(n.Operator) {
			f.reach(ClockDecides)
		}
		return f.assign(n.Left, n.Right) || before
	case *ast.BinaryExpression:
		switch {
		case isLogical(n.Operator):
			f.sink(ClockDecides, n.Left)
			return f.visit(n.Right)
		case n.Comparison && n.Operator != token.INSTANCEOF:
			f.sink(ClockDecides, n.Left, n.Right)
			return false
		}
		return f.children(n) && n.Operator != token.INSTANCEOF
	case *ast.UnaryExpression:
		if n.Operator == token.NOT {
			f.sink(ClockDecides, n.Operand)
			return false
		}
		if _, named := n.Operand.(*ast.Identifier); named && n.Operator == token.TYPEOF {
			return false
		}
		return f.visit(n.Operand) && n.Operator != token.TYPEOF && n.Operator != token.VOID
	case *ast.ConditionalExpression:
		f.sink(ClockDecides, n.Test)
		return f.children(&ast.SequenceExpression{Sequence: []ast.Expression{n.Consequent, n.Alternate}})
	case *ast.AwaitExpression:
		timed := f.visit(n.Argument)
		clear(f.fresh)
		return timed || f.settled
	case *ast.CallExpression:
		return f.call(n, n.Callee, n.ArgumentList)
	case *ast.NewExpression:
		return f.call(n, n.Callee, n.ArgumentList)
	case *ast.PropertyShort:
		return f.read(n.Name.Name.String())
	case *ast.TemplateLiteral:
		if n.Tag == nil {
			return f.children(n)
		}
	case *ast.SequenceExpression, *ast.Optional, *ast.OptionalChain, *ast.PropertyKeyed:
		return f.children(n)
	}
	if f.children(expression) {
		f.reach(ClockEscapes)
	}
	return false
}

func isLogical(operator token.Token) bool {
	return operator == token.LOGICAL_AND || operator == token.LOGICAL_OR || operator == token.COALESCE
}

func isNamed(node ast.Node, names ...string) bool {
	identifier, ok := node.(*ast.Identifier)
	return ok && slices.Contains(names, identifier.Name.String())
}

func (f *flow) read(name string) bool {
	h := f.lookUp(name)
	switch name {
	case frameRequest: // under another name, its calls go unseen
		f.reach(ClockEscapes)
	case "eval", "Function":
		f.dynamic = true
	}
	f.stale = f.stale || h.timed && !f.fresh[h] && len(h.functions) == 0
	return h.timed || slices.Contains(clockNames, name)
}

func (f *flow) member(object ast.Expression, name string) bool {
	switch global := f.global.names[name]; {
	case isNamed(object, "console"):
		return false
	case isNamed(object, "Date") && (name == "UTC" || name == "parse"):
		return false
	case name == frameRequest || name == "eval" || global != nil && !global.lexical:
		timed := f.visit(object) // it may be the global object
		outer := f.scope
		f.scope = f.global
		defer func() { f.scope = outer }()
		return f.read(name) || timed || f.tellsTime(name)
	}
	return f.visit(object) || f.tellsTime(name)
}

func (f *flow) tellsTime(property string) bool {
	return slices.Contains(clockNames, property) || f.entries && property == "time" ||
		f.measures && (property == "duration" || property == "startTime")
}

// settle notes that a promise may get a timed value.
func (f *flow) settle(timed bool) { f.set(&f.settled, timed && f.promises) }

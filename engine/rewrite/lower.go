package rewrite

import (
	"slices"
	"strconv"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"

	"twinloop/engine/trace"
)

// Tables are what lowered code refers to by number. A realm has one set for all
// its sources.
type Tables struct {
	Trace   *trace.Trace
	Texts   []string // of the functions in printed code; see Print
	Demands []Demand // an OpDemand probe has an index here for its Site

	probes []Probe
	hidden int // names made so far
	lines  map[int32]*Lines
	async  map[string]bool // the texts of async functions
}

// IsAsync reports whether a function with this text was async before it was lowered.
func (t *Tables) IsAsync(text string) bool { return t.async[text] }

// NewTables makes the tables of a realm whose sites go to the given trace.
func NewTables(t *trace.Trace) Tables {
	return Tables{Trace: t, lines: map[int32]*Lines{}, async: map[string]bool{}}
}

// Lines returns the index of one of the trace's sources.
func (t *Tables) Lines(source int32) *Lines {
	if t.lines[source] == nil {
		t.lines[source] = NewLines(t.Trace.Sources[source].Text)
	}
	return t.lines[source]
}

// Lowered is what the model needs to know of a tree once it is lowered.
type Lowered struct {
	Site     int32    // of the whole source
	Vars     []string // the global variables that a script declares
	Async    bool     // a module awaits at its top level
	Suspends bool     // the source has an async function or a generator

	functions []Extent // outer ones first
}

// An Extent is where the body of a function stands in its source's text.
type Extent struct {
	Site      int32
	Body, End int
}

// FunctionAt returns the innermost function whose body holds offset. At the top
// level, that is the source itself.
func (l *Lowered) FunctionAt(offset int) Extent {
	for _, f := range slices.Backward(l.functions) {
		if f.Body <= offset && offset < f.End {
			return f
		}
	}
	return Extent{Site: l.Site}
}

type lowerer struct {
	*Tree
	*Tables
	Lowered
	source   Source
	lines    *Lines
	function *function
	scope    *scope
	inChain  bool // in an optional chain, whose links must stay next to each other
}

// Lower rewrites the tree in place for the model. Strict says that the code is
// strict whatever it says itself, as in a direct eval from strict code.
func (t *Tree) Lower(source Source, tables *Tables, strict bool) (lowered Lowered, err *Error) {
	l := &lowerer{Tree: t, Tables: tables, source: source, lines: tables.Lines(source.Index)}
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *Error:
			err = failure
		default:
			panic(failure)
		}
	}()
	for i := range t.Imports {
		t.Imports[i].Position = l.lines.Position(source.Offset + t.Imports[i].offset)
	}
	l.Site = l.rangeSite(0, len(t.text), t.goal.name)
	l.function = &function{strict: strict, keepsResult: t.goal.kind == evalGoal}
	l.scope = &scope{function: l.function}
	switch t.goal.kind {
	case scriptGoal, evalGoal:
		l.script(t.Program)
	case functionGoal:
		t.function().Name = nil // it has one, but cannot call itself by it
		t.Program.Body[0] = do(l.named(t.function(), "anonymous"))
	case moduleGoal:
		l.module(t.function())
	case bodyGoal:
		l.functionLiteral(t.function(), &function{site: l.Site})
	}
	return l.Lowered, nil
}

func (l *lowerer) script(program *ast.Program) {
	prologue, body := l.splitPrologue(program.Body)
	l.function.vars = &program.DeclarationList
	l.declare(body)
	program.Body = slices.Concat(prologue, l.body(body))
	for _, name := range varNames(program.DeclarationList) {
		l.Vars = append(l.Vars, name.Name.String())
	}
}

// module makes the imports parameters of the function that wraps the source,
// which stays async only if it awaits.
func (l *lowerer) module(wrapper *ast.FunctionLiteral) {
	for _, request := range l.Imports {
		for _, local := range request.locals {
			wrapper.ParameterList.List = append(wrapper.ParameterList.List, &ast.Binding{Target: at(wrapper).name(unistring.NewFromString(local))})
		}
	}
	contains(wrapper.Body, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.ReturnStatement:
			l.fail(n, "Illegal return statement")
		case *ast.AwaitExpression:
			l.Async = true
		case *ast.ForOfStatement:
			l.Async = l.Async || n.Await
		}
		return false
	})
	wrapper.Async = l.Async
	l.functionLiteral(wrapper, &function{site: l.Site})
}

// Within makes the function that a lowered tree evaluates to see the properties of
// some objects as variables. The tree then evaluates to a function that takes
// those objects, outermost first, and returns it.
func (t *Tree) Within(objects int) {
	inner := t.function()
	b := at(inner)
	body := b.returning(inner)
	for i := objects - 1; i >= 0; i-- {
		body = &ast.WithStatement{With: file.Idx(b), Object: b.name(hiddenName("Scope", i)), Body: body}
	}
	outer := &ast.FunctionLiteral{Function: file.Idx(b), ParameterList: b.params(), Body: b.block(body)}
	for i := range objects {
		outer.ParameterList.List = append(outer.ParameterList.List, &ast.Binding{Target: b.name(hiddenName("Scope", i))})
	}
	t.Program.Body[0] = do(outer)
}

// fail reports an early error that goja would miss once the tree is changed.
func (l *lowerer) fail(node ast.Node, message string) {
	panic(&Error{Message: message, Offset: l.offset(node.Idx0())})
}

func hiddenName(purpose string, n int) unistring.String {
	return unistring.String(Runtime + purpose + strconv.Itoa(n))
}

// newName makes a name that no other code in the realm uses.
func (l *lowerer) newName(purpose string) unistring.String {
	l.hidden++
	return hiddenName(purpose, l.hidden)
}

func (l *lowerer) rangeSite(start, end int, name string) int32 {
	start, end = l.source.Offset+start, l.source.Offset+end
	return l.Trace.AddSite(trace.Site{
		Source:   l.source.Index,
		Start:    int32(l.lines.Units(start)),
		End:      int32(l.lines.Units(end)),
		Position: l.lines.Position(start),
		Name:     name,
	})
}

// site adds the range of a node, which must not have been lowered yet.
func (l *lowerer) site(node ast.Node, name string) int32 {
	first, last := l.cover(node)
	return l.rangeSite(l.tokens[first].start, l.tokens[last].end, name)
}

func (l *lowerer) probe(b builder, op Op, site int32) ast.Expression {
	l.probes = append(l.probes, Probe{Op: op, Site: site})
	return b.dot(b.name(Runtime), probeName(len(l.probes)-1))
}

// probeOf returns the probe that a statement consists of, or nil.
func (l *lowerer) probeOf(statement ast.Statement) *Probe {
	s, ok := statement.(*ast.ExpressionStatement)
	if !ok {
		return nil
	}
	expression := s.Expression
	if assignment, ok := expression.(*ast.AssignExpression); ok {
		expression = assignment.Left
	}
	if access, ok := expression.(*ast.DotExpression); ok {
		if object, ok := access.Left.(*ast.Identifier); ok && object.Name == Runtime {
			return l.Probe(string(access.Identifier.Name))
		}
	}
	return nil
}

// fuse drops each probe of a statement that the probe just before it can report too.
// The list is to follow the statement before, if that is not nil.
func (l *lowerer) fuse(before ast.Statement, list []ast.Statement) []ast.Statement {
	previous := l.probeOf(before)
	return slices.DeleteFunc(list, func(statement ast.Statement) bool {
		probe := l.probeOf(statement)
		if previous != nil && probe != nil && probe.Op == OpStatement && probe.Then == 0 && previous.Then == 0 {
			previous.Then = probe.Site
			return true
		}
		previous = probe
		return false
	})
}

// report is a probe that is given value, and evaluates to it.
func (l *lowerer) report(b builder, op Op, site int32, value ast.Expression) ast.Expression {
	return assign(l.probe(b, op, site), value)
}

// effect is a statement that evaluates expression and leaves no completion value.
func (l *lowerer) effect(expression ast.Expression) ast.Statement {
	if b := at(expression); l.function.keepsResult {
		return b.block(b.declare(token.LET, b.name(Runtime+"Unused"), expression))
	}
	return do(expression)
}

package rewrite

import (
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
)

// formatters are the methods, beside to… and get…, that turn a timed value into another.
var formatters = strings.Fields(`now valueOf padStart padEnd slice substring substr split join trim concat at
	bigint mark measure clearMarks clearMeasures`)

// builtIn reports whether a node is one of these globals, which the program has left alone.
func (f *flow) builtIn(node ast.Node, names ...string) bool {
	if !isNamed(node, names...) {
		return false
	}
	h := f.lookUp(node.(*ast.Identifier).Name.String())
	return !h.unknown && len(h.functions) == 0
}

// methodOf returns the receiver and the name of a callee, or only its name.
func methodOf(callee ast.Node) (receiver ast.Expression, name string) {
	switch n := callee.(type) {
	case *ast.DotExpression:
		return n.Left, n.Identifier.Name.String()
	case *ast.Identifier:
		return nil, n.Name.String()
	}
	return nil, ""
}

// isPrinter reports whether a value is a function that prints its arguments and no more.
func (f *flow) isPrinter(value ast.Node) bool {
	if call, ok := value.(*ast.CallExpression); ok {
		bound, name := methodOf(call.Callee)
		return name == "bind" && f.isPrinter(bound)
	}
	receiver, name := methodOf(value)
	if process, stream := methodOf(receiver); name == "write" {
		return isNamed(process, "process") && strings.HasPrefix(stream, "std")
	}
	return f.builtIn(receiver, "console") && name != "assert" || f.builtIn(value, "alert")
}

// computes reports whether a callee is a built-in that only computes from its arguments.
func (f *flow) computes(callee ast.Node) bool {
	receiver, name := methodOf(callee)
	return f.builtIn(receiver, "Math") || f.builtIn(receiver, "JSON") && name == "stringify" ||
		f.builtIn(callee, "Number", "String", "BigInt", "parseInt", "parseFloat", "Date")
}

// call follows the arguments of a call or a construction, and reports whether its result is timed.
func (f *flow) call(whole, callee ast.Expression, args []ast.Expression) bool {
	receiver, name := methodOf(callee)
	switch {
	case name == frameRequest && len(args) > 0:
		f.explain(whole)
		f.visit(receiver)
		f.visit(args[0])
		f.pass(args[0], 0)
		return false
	case f.builtIn(callee, "Promise") && len(args) > 0:
		f.executor(whole, args[0])
		return false
	case receiver != nil && (name == "then" || name == "catch" || name == "finally"),
		f.builtIn(receiver, "Promise") && name == "resolve":
		f.settle(f.children(&ast.SequenceExpression{Sequence: append([]ast.Expression{receiver}, args...)}))
		for _, reaction := range args {
			if f.settled && name != "resolve" && name != "finally" {
				f.pass(reaction, 0)
			}
		}
		return false
	case f.computes(callee):
		timed := f.children(&ast.SequenceExpression{Sequence: args})
		if timed && name == "BigInt" { // which throws on a fraction
			f.reach(ClockEscapes)
		}
		return timed || name == "Date" && len(args) == 0
	}
	timed := f.visit(callee)
	formats := timed && (slices.Contains(clockNames, name) || receiver != nil &&
		(slices.Contains(formatters, name) || strings.HasPrefix(name, "to") || strings.HasPrefix(name, "get")))
	if _, byName := callee.(*ast.Identifier); timed && !formats && !byName && !isFunction(callee) {
		f.reach(ClockEscapes)
	}
	prints := f.isPrinter(callee) || receiver == nil && name != "" && f.lookUp(name).prints && !f.lookUp(name).unknown
	spread := false // so that the places of the arguments are not known
	for i, arg := range args {
		ignored := i == 0 && isFunction(arg) && f.builtIn(callee, "setTimeout", "setInterval", "setImmediate", "queueMicrotask")
		if prints && f.shown(arg) || !prints && f.visit(arg) && !formats && !ignored {
			if f.pass(callee, i); spread && !prints {
				f.reach(ClockEscapes)
			}
		}
		if _, ok := arg.(*ast.SpreadElement); ok {
			spread = true
		}
	}
	if !prints && !formats && !f.onlyComputes(callee) {
		clear(f.fresh)
	}
	return timed
}

// shown visits an argument of the console, where objects may hold readings.
func (f *flow) shown(arg ast.Node) (timed bool) {
	switch arg.(type) {
	case *ast.ObjectLiteral, *ast.ArrayLiteral, *ast.PropertyKeyed, *ast.SpreadElement:
		eachChild(arg, func(child ast.Node) ast.Node {
			timed = f.shown(child) || timed
			return child
		})
		return timed
	}
	return f.visit(arg)
}

func (f *flow) executor(construction, executor ast.Expression) {
	if _, name := methodOf(executor); name == frameRequest {
		f.explain(construction)
		f.settle(true)
		return
	}
	if f.visit(executor); isFunction(executor) {
		if parameters, _, _ := partsOf(executor); len(parameters.List) > 0 {
			for _, name := range boundNames(nil, parameters.List[0]) {
				f.set(&f.scopes[executor].names[name.Name.String()].resolves, true)
			}
		}
	}
}

// pass gives a callee, which has been visited, a timed argument.
func (f *flow) pass(callee ast.Expression, index int) {
	functions := []ast.Node{callee}
	switch name, byName := callee.(*ast.Identifier); {
	case f.isPrinter(callee), isNamed(callee, "undefined"):
		return
	case byName:
		h := f.lookUp(name.Name.String())
		if f.settle(h.resolves); !h.resolves && (h.unknown || !h.prints && len(h.functions) == 0) {
			f.reach(ClockEscapes)
		}
		functions = h.functions
	case !isFunction(callee):
		f.reach(ClockEscapes)
		return
	}
	for _, function := range functions {
		parameters, _, _ := partsOf(function)
		var target ast.Node = parameters.Rest
		if index < len(parameters.List) {
			target = parameters.List[index]
		}
		own := f.scopes[function].names
		for _, name := range boundNames(nil, target) {
			f.set(&own[name.Name.String()].timed, true)
		}
		if all := own["arguments"]; all != nil {
			f.set(&all.timed, true)
		}
	}
}

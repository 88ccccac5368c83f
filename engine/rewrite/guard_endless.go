package rewrite

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// A survey tells code with no visible end from code that is only long, so that the native
// lane can end the first soon. It goes by names. A mistake changes how long a run may
// hold its thread, and never what it prints.
type survey struct {
	functions map[string][]ast.Node // by the name that calls them
	shared    map[string]bool       // variables that a call, or a microtask, may write
	observers map[ast.Node]bool     // the callbacks of mutation observers
	links     map[ast.Node][]link
}

func newSurvey(root ast.Node) *survey {
	s := &survey{map[string][]ast.Node{}, map[string]bool{}, map[ast.Node]bool{}, map[ast.Node][]link{}}
	inLaterTask := map[ast.Node]bool{}
	walk(root, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FunctionLiteral:
			if n.Name != nil {
				s.name(n.Name, n)
			}
		case *ast.Binding:
			s.name(n.Target, n.Initializer)
		case *ast.AssignExpression:
			s.name(n.Left, n.Right)
		case *ast.PropertyKeyed:
			s.name(n.Key, n.Value)
		case *ast.MethodDefinition:
			s.name(n.Key, n.Body)
		case *ast.FieldDefinition:
			s.name(n.Key, n.Initializer)
		case *ast.NewExpression:
			if isNamed(n.Callee, "MutationObserver") && len(n.ArgumentList) > 0 {
				s.observers[n.ArgumentList[0]] = true
			}
		case *ast.CallExpression:
			for _, argument := range n.ArgumentList {
				inLaterTask[argument] = callsOneOf(n, taskMakers...)
			}
		}
		if isFunction(node) && !inLaterTask[node] {
			eachChild(node, func(part ast.Node) ast.Node {
				contains(part, func(inner ast.Node) bool {
					noteAssigned(s.shared, inner)
					return false
				})
				return part
			})
		}
		return true
	})
	return s
}

var (
	taskMakers      = []string{"setTimeout", "setInterval", "requestAnimationFrame", "requestIdleCallback", "addEventListener"}
	microtaskMakers = []string{"then", "finally", "queueMicrotask"}
)

func callsOneOf(call *ast.CallExpression, names ...string) bool {
	_, method := methodOf(call.Callee)
	return isNamed(call.Callee, names...) || slices.Contains(names, method)
}

// nameOf spells a variable as it is, and a key or a member of this with a dot in front.
func nameOf(node ast.Node) string {
	switch n := node.(type) {
	case *ast.Identifier:
		return n.Name.String()
	case *ast.StringLiteral:
		return "." + n.Value.String()
	case *ast.DotExpression:
		if _, own := n.Left.(*ast.ThisExpression); own {
			return "." + n.Identifier.Name.String()
		}
	}
	return ""
}

func (s *survey) name(target, value ast.Node) {
	if name := nameOf(target); name != "" && isFunction(value) {
		s.functions[name] = append(s.functions[name], value)
	}
}

// anyProperty stands among the names of variables for all properties.
const anyProperty = "."

func noteAssigned(names map[string]bool, node ast.Node) {
	var target ast.Node
	switch n := node.(type) {
	case *ast.AssignExpression:
		target = n.Left
	case *ast.ForIntoExpression:
		target = n.Expression
	case *ast.UnaryExpression:
		if isUpdate(n) || n.Operator == token.DELETE {
			target = n.Operand
		}
	}
	if _, variable := target.(*ast.Identifier); target != nil && !variable {
		names[anyProperty] = true
	}
	for _, name := range boundNames(nil, target) {
		names[name.Name.String()] = true
	}
}

// A region is code that repeats.
type region struct {
	*survey
	written map[string]bool
	lets    bool // other code run, by a call or an await
}

func (s *survey) region(parts ...ast.Node) region {
	r := region{survey: s, written: map[string]bool{}}
	for _, part := range parts {
		walk(part, func(node ast.Node) bool {
			noteAssigned(r.written, node)
			switch n := node.(type) {
			case *ast.Binding, ast.ForInto, *ast.ParameterList:
				for _, name := range boundNames(nil, n) {
					r.written[name.Name.String()] = true
				}
			case *ast.CallExpression:
				receiver, _ := methodOf(n.Callee)
				r.lets = r.lets || !isPlain(n.Callee) && !isNamed(receiver, "console")
			case *ast.NewExpression, *ast.AwaitExpression:
				r.lets = true
			}
			return true
		})
	}
	return r
}

// steady reports whether a test gives the same answer each time round.
func (r region) steady(test ast.Expression) bool {
	return !contains(test, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.Identifier:
			return r.written[n.Name.String()] || r.lets && r.shared[n.Name.String()]
		case *ast.DotExpression, *ast.PrivateDotExpression, *ast.BracketExpression:
			return r.lets || r.written[anyProperty]
		case *ast.CallExpression, *ast.NewExpression, *ast.AwaitExpression, *ast.YieldExpression:
			return true
		}
		return false
	})
}

// mayLeave reports whether code has a way out that a later turn may take, though the first did not.
// Within a loop or a switch, a bare break leaves only that.
func (r region) mayLeave(code ast.Node, nested bool) (found bool) {
	walk(code, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.ReturnStatement, *ast.ThrowStatement, *ast.YieldExpression:
			found = true
		case *ast.BranchStatement:
			found = found || n.Label != nil || n.Token == token.BREAK && !nested
		case *ast.IfStatement:
			if !r.varies(n) {
				return false
			}
		case *ast.SwitchStatement, *ast.WhileStatement, *ast.DoWhileStatement, *ast.ForStatement, *ast.ForInStatement, *ast.ForOfStatement:
			if !nested {
				found = found || r.mayLeave(node, true)
				return false
			}
		}
		return !isFunction(node)
	})
	return found
}

// varies reports whether code holds a choice that may go another way next time round.
func (r region) varies(code ast.Node) bool {
	return contains(code, func(node ast.Node) bool {
		_, yields := node.(*ast.YieldExpression)
		return yields || r.chooses(node)
	})
}

// chooses reports whether a node runs its parts on a condition that may change.
func (r region) chooses(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.IfStatement:
		return !r.steady(n.Test)
	case *ast.ConditionalExpression:
		return !r.steady(n.Test)
	case *ast.BinaryExpression:
		return isLogical(n.Operator) && !r.steady(n.Left)
	case *ast.SwitchStatement, *ast.CatchStatement, *ast.OptionalChain,
		*ast.WhileStatement, *ast.DoWhileStatement, *ast.ForStatement, *ast.ForInStatement, *ast.ForOfStatement:
		return true
	}
	return false
}

// The guards of loops, by what can be seen of their ends.
const (
	anyLoop     = "loop"
	countedLoop = "count"
	endlessLoop = "spin" // nothing in sight can end it, once it has begun to repeat
)

func (s *survey) kindOfLoop(test, update ast.Expression, body ast.Statement) string {
	r, heading := s.region(test, update, body), s.region(test, body).heading(test, update)
	switch {
	case heading > 0:
		return countedLoop
	case isFalse(test) || heading == 0 && !r.steady(test) || r.mayLeave(body, false):
		return anyLoop
	}
	return endlessLoop
}

func isFalse(test ast.Expression) bool {
	boolean, _ := test.(*ast.BooleanLiteral)
	number, _ := test.(*ast.NumberLiteral)
	return boolean != nil && !boolean.Value || number != nil && number.Literal == "0"
}

// heading is positive for a counter that moves towards its limit, negative for one that
// never gets there, and 0 for any other loop.
func (r region) heading(test, update ast.Expression) int64 {
	comparison, ok := test.(*ast.BinaryExpression)
	counter, step := stepOf(update)
	if !ok || counter == nil || nameOf(comparison.Left) != nameOf(counter) || !r.steady(test) {
		return 0
	}
	switch comparison.Operator {
	case token.LESS, token.LESS_OR_EQUAL:
		if isNamed(comparison.Right, "Infinity") {
			return -1
		}
		return step
	case token.GREATER, token.GREATER_OR_EQUAL:
		return -step
	}
	return 0
}

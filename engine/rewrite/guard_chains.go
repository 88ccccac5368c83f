package rewrite

import "github.com/dop251/goja/ast"

// A link is a function that another is sure to call, at once or in a microtask.
type link struct {
	to       ast.Node
	deferred bool
}

// endlessChain reports whether a function is sure to run again in a microtask.
func (s *survey) endlessChain(function ast.Node) bool {
	if s.observers[function] {
		// It is called again and again in one task only if something goes on changing what it observes.
		return !s.region(function).varies(bodyOf(function))
	}
	seen := map[link]bool{}
	for ahead := []link{{function, false}}; len(ahead) > 0; ahead = ahead[1:] {
		for _, next := range s.linksOf(ahead[0].to) {
			if next.deferred = next.deferred || ahead[0].deferred; !seen[next] {
				seen[next], ahead = true, append(ahead, next)
			}
		}
	}
	return seen[link{function, true}]
}

func bodyOf(function ast.Node) ast.Node {
	if arrow, ok := function.(*ast.ArrowFunctionLiteral); ok {
		return arrow.Body
	}
	return function.(*ast.FunctionLiteral).Body
}

// linksOf lists what a function calls before it comes to a choice that may end it.
func (s *survey) linksOf(function ast.Node) []link {
	links, known := s.links[function]
	if literal, ok := function.(*ast.FunctionLiteral); known || ok && literal.Generator {
		return links
	}
	r, sure := s.region(function), true
	awaits := contains(bodyOf(function), func(node ast.Node) bool {
		_, ok := node.(*ast.AwaitExpression)
		return ok
	})
	add := func(callee ast.Node, deferred bool) {
		if named := s.functions[nameOf(callee)]; len(named) == 1 {
			callee = named[0]
		}
		if isFunction(callee) {
			links = append(links, link{callee, deferred})
		}
	}
	walk(bodyOf(function), func(node ast.Node) bool {
		if !sure || isFunction(node) {
			return false
		}
		if r.chooses(node) {
			sure = !r.mayLeave(node, true)
			return false
		}
		if call, ok := node.(*ast.CallExpression); ok {
			if add(call.Callee, awaits); callsOneOf(call, microtaskMakers...) && len(call.ArgumentList) > 0 {
				add(call.ArgumentList[0], true)
			}
		}
		return true
	})
	s.links[function] = links
	return links
}

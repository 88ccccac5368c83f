package rewrite

import (
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/dop251/goja/unistring"
)

// For each call of an async function goja makes a promise and two resolving functions,
// which cost more than all that the model does for it. So a shell is a plain arrow or
// method, which is no constructor either, and gets its prototype when it is made:
//
//	async x => BODY                   SHELL(p0 => ASYNC(...), name)
//	async function f(x) { BODY }      SHELL({ f(p0) { return ASYNC(...) } }.f)
//
// Where that cannot be done exactly, it stays async, and returns ADOPT(ASYNC(...)).

// isPrinted reports whether this is eval code. As text, a method cannot have a binding
// of its own name, and an arrow may be where this does not exist yet.
func (l *lowerer) isPrinted() bool { return l.goal.kind == evalGoal }

// keyed lowers the value of a property or a field. Unless the key is plain text, it is
// for goja to name a function there, so nothing may come between the two.
func (l *lowerer) keyed(value, key ast.Expression, computed bool) ast.Expression {
	name := keyName(key, computed)
	if _, isNumber := key.(*ast.NumberLiteral); isNumber || name == "" || name == "__proto__" {
		switch e := value.(type) {
		case *ast.ArrowFunctionLiteral:
			l.arrowFunction(e, l.newFunction(e, name))
			return e
		case *ast.FunctionLiteral:
			if e.Name == nil && !e.Generator {
				l.functionLiteral(e, l.newFunction(e, name))
				return e
			}
		}
	}
	return l.named(value, name)
}

// declaredShells returns assignments of the plain shells that a lowered list declares.
// It leaves empty functions in their place, for the bindings and the early errors.
func (l *lowerer) declaredShells(list []ast.Statement) (assignments []ast.Statement) {
	later := map[unistring.String]bool{} // the last declaration of a name counts
	for _, statement := range slices.Backward(list) {
		s, ok := unlabelled(statement).(*ast.FunctionDeclaration)
		if !ok {
			continue
		}
		b, shell, name := at(s), s.Function, s.Function.Name.Name
		if l.IsAsync(shell.Source) && !shell.Async && !shell.Generator {
			prologue, _ := directives(shell.Body.List)
			s.Function = &ast.FunctionLiteral{
				Function:      file.Idx(b),
				Async:         true,
				Name:          shell.Name,
				ParameterList: b.params(),
				Body:          b.block(shell.Body.List[:prologue]...),
			}
			shell.Name = nil
			made := b.hook(HookShell, b.method(name, shell))
			if !later[name] {
				made = assign(b.name(name), made)
			}
			assignments = append(assignments, do(made))
		}
		later[name] = true
	}
	return assignments
}

// madeOnce lets the calls of the shell that is being lowered share one function for its
// body. Directly in a block, each shell can have a variable for that.
func (l *lowerer) madeOnce(b builder, body *ast.FunctionLiteral) ast.Expression {
	around := l.scope.outer
	if !around.opens {
		return body
	}
	kept := l.newName("Body")
	around.opening = append(around.opening, b.declare(token.LET, b.name(kept), nil))
	unnamed := sequence(b.number(0), body)
	return &ast.BinaryExpression{Operator: token.COALESCE, Left: b.name(kept), Right: assign(b.name(kept), unnamed)}
}

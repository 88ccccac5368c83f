package realm

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/ast"
)

// goja does not tell a Go constructor whether it was called with new, so a built-in
// constructor is a JavaScript function that passes new.target on.
//
// An array of the arguments would cost more than the rest of the call, so the common
// case of a single one goes without.
var (
	anyArguments = shimMaker("(...args) { return body(new.target, this, args) }")
	oneArgument  = shimMaker("(only) { return body(new.target, this, void 0, only) }")
)

func shimMaker(shim string) *goja.Program {
	program, err := goja.Parse("", "body => function "+shim)
	Check(err)
	maker := program.Body[0].(*ast.ExpressionStatement).Expression.(*ast.ArrowFunctionLiteral)
	maker.Body.(*ast.ExpressionBody).Expression.(*ast.FunctionLiteral).Source = "function () { [native code] }"
	compiled, err := goja.CompileAST(program, true)
	Check(err)
	return compiled
}

// Constructor makes a built-in function that also works with new. Without new,
// the call has no NewTarget. A nil result stands for the call's This.
func (r *Realm) Constructor(name string, length int, body func(goja.ConstructorCall) *goja.Object) *goja.Object {
	return r.newConstructor(anyArguments, name, length, body)
}

// UnaryConstructor is Constructor for a body that is given exactly one argument.
func (r *Realm) UnaryConstructor(name string, body func(goja.ConstructorCall) *goja.Object) *goja.Object {
	return r.newConstructor(oneArgument, name, 1, body)
}

func (r *Realm) newConstructor(maker *goja.Program, name string, length int, body func(goja.ConstructorCall) *goja.Object) *goja.Object {
	prototype := r.VM.NewObject()
	constructor := r.constructorOf(maker, name, length, prototype, body)
	Define(prototype, "constructor", constructor)
	return constructor
}

func (r *Realm) constructorOf(maker *goja.Program, name string, length int, prototype *goja.Object, body func(goja.ConstructorCall) *goja.Object) *goja.Object {
	native := r.VM.ToValue(func(shim goja.FunctionCall) goja.Value {
		call := goja.ConstructorCall{Arguments: shim.Arguments[3:]}
		if all, ok := shim.Argument(2).(*goja.Object); ok {
			call.Arguments = List(all)
		}
		call.NewTarget, _ = newTarget(shim).(*goja.Object)
		if call.This, _ = shim.Argument(1).(*goja.Object); call.This == nil {
			call.This = r.VM.CreateObject(prototype)
		}
		if result := body(call); result != nil {
			return result
		}
		return call.This
	})
	constructor := r.named(r.Call(r.evaluate(maker), nil, native), name, length)
	Check(constructor.DefineDataProperty("prototype", prototype, goja.FLAG_FALSE, goja.FLAG_FALSE, goja.FLAG_FALSE))
	return constructor
}

// newTarget is given new.target and this, and drops a new.target that goja let a
// plain call inherit from its caller: this was not made for that one.
func newTarget(call goja.FunctionCall) goja.Value {
	target, isTarget := call.Argument(0).(*goja.Object)
	this, isObject := call.Argument(1).(*goja.Object)
	if !isTarget || !isObject {
		return goja.Undefined()
	}
	if prototype, ok := target.Get("prototype").(*goja.Object); ok && prototype != this.Prototype() {
		return goja.Undefined()
	}
	return target
}

package realm

import (
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/rewrite"
)

// dynamic is what it takes to send source made at run time through the rewriter.
// Otherwise its async code would land on goja's own job queue.
type dynamic struct {
	eval          *goja.Object // stands in for the real one
	meta          *goja.Object // import.meta
	hidesPrinting bool         // Function.prototype.toString is replaced
}

func (r *Realm) installDynamicCode() {
	r.eval = r.Function("eval", 1, func(call goja.FunctionCall) goja.Value {
		return r.Call(r.Intrinsic("eval"), nil, r.lowerEval(call.Argument(0), false))
	})
	Define(r.Global, "eval", r.eval)
	r.Hook(rewrite.HookEval, func(call goja.FunctionCall) goja.Value {
		if callee := call.Argument(1); callee != goja.Value(r.eval) {
			return call.Argument(2) // some other function that is called eval
		}
		return r.lowerEval(call.Argument(2), call.Argument(0).ToBoolean())
	})

	prototype := r.Intrinsic("Function").Get("prototype").(*goja.Object)
	r.intrinsics["toString"] = prototype.Get("toString")
	r.intrinsics["Function"] = r.FunctionConstructor("Function", "function", prototype)
	Define(prototype, "constructor", r.Intrinsic("Function"))
	Define(r.Global, "Function", r.Intrinsic("Function"))

	r.Hook(rewrite.HookImport, func(call goja.FunctionCall) goja.Value {
		if r.Import == nil {
			r.Agent.NotModelled("import()")
		}
		return r.Import(call.Argument(0))
	})
	r.Hook(rewrite.HookMeta, func(goja.FunctionCall) goja.Value {
		if r.ImportMeta == nil {
			r.Agent.NotModelled("import.meta")
		}
		if r.meta == nil {
			r.meta = r.VM.CreateObject(nil)
			r.ImportMeta(r.meta)
		}
		return r.meta
	})
}

func (r *Realm) swapEval(from, to *goja.Object) {
	if r.Global.Get("eval") == goja.Value(from) {
		Check(r.Global.Set("eval", to))
	}
}

// lowerEval returns what goja's eval is to be given in place of source.
func (r *Realm) lowerEval(source goja.Value, strict bool) goja.Value {
	if !goja.IsString(source) {
		return source
	}
	u, err := r.lower(r.AddSource("eval", source.String()), rewrite.Eval, strict)
	if err != nil {
		panic(r.SyntaxErrorValue(err))
	}
	if !r.hidesPrinting {
		r.hidesPrinting = true
		prototype := r.Intrinsic("Function").Get("prototype").(*goja.Object)
		if prototype.Get("toString") == r.intrinsics["toString"] {
			r.Method(prototype, "toString", 0, func(call goja.FunctionCall) goja.Value { return r.VM.ToValue(r.sourceText(call.This)) })
		}
	}
	return r.VM.ToValue(u.tree.Print(&r.tables))
}

// WasAsync reports whether a function's author wrote it as an async one.
func (r *Realm) WasAsync(function *goja.Object) bool { return r.tables.IsAsync(r.sourceText(function)) }

// sourceText returns the text of a function as its author wrote it.
func (r *Realm) sourceText(function goja.Value) string {
	return r.tables.Original(r.Call(r.intrinsics["toString"], function).String())
}

// FunctionConstructor makes the constructor of one kind of function, whose source
// begins with keyword, and makes it that of prototype.
//
// https://tc39.es/ecma262/#sec-createdynamicfunction
func (r *Realm) FunctionConstructor(name, keyword string, prototype *goja.Object) *goja.Object {
	var constructor *goja.Object
	constructor = r.constructorOf(anyArguments, name, 1, prototype, func(call goja.ConstructorCall) *goja.Object {
		texts := make([]string, max(1, len(call.Arguments)))
		for i, argument := range call.Arguments {
			texts[i] = r.ToString(argument)
		}
		head := keyword + " anonymous(" + strings.Join(texts[:len(texts)-1], ",") + "\n) {"
		source := r.AddSource(name, head+"\n"+texts[len(texts)-1]+"\n}")
		u, err := r.compile(source, rewrite.Function(len(head)-1), 0)
		if err != nil {
			panic(r.SyntaxErrorValue(err))
		}
		function := r.named(r.evaluate(u.program), "anonymous", 0)
		if call.NewTarget != nil && call.NewTarget != constructor {
			Check(function.SetPrototype(call.This.Prototype()))
		}
		return function
	})
	if name != "Function" {
		Check(constructor.SetPrototype(r.Intrinsic("Function")))
		DefineReadOnly(prototype, "constructor", constructor)
	}
	return constructor
}

var suspendingFunctions = goja.MustCompile("", "[function*(){}, async function(){}]", true)

// prepareSuspension takes over the constructors that only an async function or a
// generator leads to.
func (r *Realm) prepareSuspension() {
	if r.intrinsics["GeneratorFunction.prototype"] != nil {
		return
	}
	samples := List(r.evaluate(suspendingFunctions).(*goja.Object))
	generator, async := samples[0].(*goja.Object).Prototype(), samples[1].(*goja.Object).Prototype()
	r.intrinsics["GeneratorFunction.prototype"], r.intrinsics["AsyncFunction.prototype"] = generator, async
	r.FunctionConstructor("GeneratorFunction", "function*", generator)
	r.FunctionConstructor("AsyncFunction", "async function", async)
	if r.OnSuspends != nil {
		r.OnSuspends()
	}
}

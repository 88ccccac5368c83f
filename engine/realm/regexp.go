package realm

import "github.com/dop251/goja"

// reportMatches tells the run's OnMatch of each search by a regular expression. Every
// method that searches goes through exec, once that is not the original.
//
// https://tc39.es/ecma262/#sec-regexpexec
func (r *Realm) reportMatches() {
	report := r.Agent.Run.OnMatch
	if report == nil {
		return
	}
	prototype := r.Global.Get("RegExp").(*goja.Object).Get("prototype").(*goja.Object)
	exec := prototype.Get("exec")
	r.Method(prototype, "exec", 1, func(call goja.FunctionCall) goja.Value {
		text := call.Argument(0)
		if expression, ok := call.This.(*goja.Object); ok && expression.ClassName() == "RegExp" {
			text = text.ToString()
			defer report(expression.Get("source").String(), expression.Get("flags").String(), text.String())()
		}
		return r.Call(exec, call.This, text)
	})
}

package realm

import "github.com/dop251/goja"

// reportMatches tells the run's OnMatch of each search by a regular expression. A probe
// sees the calls of exec: replacing that would put goja's other methods on a path that
// takes quadratic time.
func (r *Realm) reportMatches() {
	if r.Agent.Run.OnMatch == nil {
		return
	}
	prototype := r.Global.Get("RegExp").(*goja.Object).Get("prototype").(*goja.Object)
	reporting := func(original goja.Value) Native {
		return func(call goja.FunctionCall) goja.Value {
			defer r.reportMatch(call.This, call.Argument(0))()
			return r.Call(original, call.This, call.Arguments...)
		}
	}
	r.Method(prototype, "test", 1, reporting(prototype.Get("test")))
	for _, key := range []*goja.Symbol{goja.SymMatch, goja.SymMatchAll, goja.SymReplace, goja.SymSearch, goja.SymSplit} {
		original := prototype.GetSymbol(key).(*goja.Object)
		r.SymbolMethod(prototype, key, int(original.Get("length").ToInteger()), reporting(original))
	}
}

// reportMatch returns what is to be called after the search.
func (r *Realm) reportMatch(searcher, text goja.Value) (over func()) {
	expression, ok := searcher.(*goja.Object)
	if r.Agent.Run.OnMatch == nil || !ok || expression.ClassName() != "RegExp" || !goja.IsString(text) {
		return func() {}
	}
	// With a lastIndex, it goes on in a text that has been reported.
	if last := expression.Get("lastIndex"); goja.IsNumber(last) && last.ToInteger() > 0 && expression == r.lastSearcher {
		return func() {}
	}
	r.lastSearcher = expression
	return r.Agent.Run.OnMatch(expression.Get("source").String(), expression.Get("flags").String(), text.String())
}

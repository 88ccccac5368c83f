package realm

import (
	"math"
	"math/bits"

	"github.com/dop251/goja"

	"twinloop/engine/precise"
	"twinloop/engine/rewrite"
)

var ofOneNumber = []struct {
	name    string
	compute func(float64) float64
}{
	{"acos", precise.Acos}, {"asin", precise.Asin}, {"atan", precise.Atan}, {"cos", precise.Cos}, {"sin", precise.Sin}, {"tan", precise.Tan},
	{"exp", precise.Exp}, {"log", precise.Log}, {"log10", precise.Log10}, {"log2", precise.Log2},
}

// exponentiate is goja's own operator, for operands that are no numbers.
var exponentiate = goja.MustCompile("", "(base, exponent) => base ** exponent", true)

// installMath replaces the common functions whose last digit the standard leaves open.
//
// https://tc39.es/ecma262/#implementation-approximated
func (r *Realm) installMath() {
	namespace := r.Global.Get("Math").(*goja.Object)
	for _, f := range ofOneNumber {
		r.Method(namespace, f.name, 1, func(call goja.FunctionCall) goja.Value {
			return r.approximated(f.compute(call.Argument(0).ToFloat()))
		})
	}
	ofTwo := func(compute func(a, b float64) float64) Native {
		return func(call goja.FunctionCall) goja.Value {
			return r.approximated(compute(call.Argument(0).ToFloat(), call.Argument(1).ToFloat()))
		}
	}
	power := ofTwo(precise.Pow)
	r.Method(namespace, "atan2", 2, ofTwo(precise.Atan2))
	r.Method(namespace, "pow", 2, power)
	r.Hook(rewrite.HookPower, func(call goja.FunctionCall) goja.Value {
		if goja.IsNumber(call.Argument(0)) && goja.IsNumber(call.Argument(1)) {
			return power(call)
		}
		return r.Call(r.evaluate(exponentiate), nil, call.Arguments...)
	})
	if !r.Agent.Run.Machine.Other {
		return
	}
	for _, name := range []string{"acosh", "asinh", "atanh", "cbrt", "cosh", "expm1", "hypot", "log1p", "sinh", "tanh"} {
		original := namespace.Get(name).(*goja.Object)
		r.Method(namespace, name, int(original.Get("length").ToInteger()), func(call goja.FunctionCall) goja.Value {
			return r.approximated(r.Call(original, nil, call.Arguments...).ToFloat())
		})
	}
}

// approximated returns a result that another machine may round the other way, unless it is
// so round that it must be exact.
func (r *Realm) approximated(x float64) goja.Value {
	pattern := math.Float64bits(x)
	exact := bits.TrailingZeros64(pattern) >= 20 || x == math.Trunc(x) && math.Abs(x) < 1<<53
	if r.Agent.Run.Machine.Other && !exact && !math.IsNaN(x) {
		x = math.Float64frombits(pattern ^ 1)
	}
	return r.VM.ToValue(x)
}

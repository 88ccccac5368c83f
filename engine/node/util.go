package node

import (
	"github.com/dop251/goja"

	"twinloop/engine/promise"
	"twinloop/engine/realm"
)

// https://nodejs.org/api/util.html
func (p *process) utilModule() *goja.Object {
	m := p.VM.NewObject()
	p.put(p.export(m, "promisify", 1, p.promisify), "custom", p.symbolFor(promisifyCustom))
	p.export(m, "callbackify", 1, p.callbackify)
	p.put(m, "inspect", p.inspectFunction())
	p.export(m, "format", 0, func(call goja.FunctionCall) goja.Value { return p.VM.ToValue(p.console.Format(call.Arguments)) })
	p.export(m, "inherits", 2, func(call goja.FunctionCall) goja.Value {
		class, parent := p.functionArgument(call.Argument(0), "ctor"), p.functionArgument(call.Argument(1), "superCtor")
		realm.Define(class, "super_", parent)
		realm.Check(p.Get(class, "prototype").ToObject(p.VM).SetPrototype(p.Get(parent, "prototype").ToObject(p.VM)))
		return nil
	})
	return m
}

// imitate gives a wrapper the name, length and own properties of the original.
func (p *process) imitate(original *goja.Object, suffix string, more int64, body realm.Native) *goja.Object {
	if p.legacy {
		suffix, more = "", 0
	}
	wrapper := p.function(p.Get(original, "name").String()+suffix, int(p.Get(original, "length").ToInteger()+more), body)
	for _, key := range original.Keys() {
		p.put(wrapper, key, original.Get(key))
	}
	return wrapper
}

func (p *process) promisify(call goja.FunctionCall) goja.Value {
	original, custom := p.functionArgument(call.Argument(0), "original"), p.symbolFor(promisifyCustom)
	var wrapper *goja.Object
	if own := realm.OrUndefined(original.GetSymbol(custom)); own.ToBoolean() {
		wrapper = p.functionArgument(own, "util.promisify.custom")
	} else {
		wrapper = p.imitate(original, "", 0, func(call goja.FunctionCall) goja.Value { return p.callPromisified(original, call).Object() })
	}
	realm.Check(wrapper.DefineDataPropertySymbol(custom, wrapper, goja.FLAG_FALSE, goja.FLAG_TRUE, goja.FLAG_FALSE))
	return wrapper
}

// callbackResults are the names under which promisify gathers a callback's results.
type callbackResults []string

func (p *process) callPromisified(original *goja.Object, call goja.FunctionCall) *promise.Promise {
	result := p.promises.New()
	callback := p.function("", 1, func(call goja.FunctionCall) goja.Value {
		if names, several := realm.Slot[callbackResults](p.Realm, original); call.Argument(0).ToBoolean() {
			result.Reject(call.Argument(0))
		} else if several {
			result.Resolve(p.record(names[0], call.Argument(1), names[1], call.Argument(2)))
		} else {
			result.Resolve(call.Argument(1))
		}
		return nil
	})
	if thrown := p.Try(func() { p.Call(original, call.This, append(rest(call, 0), callback)...) }); thrown != nil {
		result.Reject(thrown.Value)
	}
	return result
}

func (p *process) callbackify(call goja.FunctionCall) goja.Value {
	original := p.functionArgument(call.Argument(0), "original")
	return p.imitate(original, "Callbackified", 1, func(call goja.FunctionCall) goja.Value {
		last := max(len(call.Arguments)-1, 0)
		this, callback := call.This, p.functionArgument(call.Argument(last), "last argument")
		settle := func(args func(goja.Value) []goja.Value) goja.Value {
			return p.function("", 1, func(call goja.FunctionCall) goja.Value {
				outcome := call.Argument(0)
				p.nextTick("callbackify", func() { p.Call(callback, this, args(outcome)...) })
				return nil
			})
		}
		p.invoke(p.Call(original, this, call.Arguments[:last]...), "then",
			settle(func(v goja.Value) []goja.Value { return []goja.Value{goja.Null(), v} }),
			settle(func(reason goja.Value) []goja.Value { return []goja.Value{p.truthyError(reason)} }))
		return nil
	})
}

// truthyError wraps a reason that a callback would take for success.
func (p *process) truthyError(reason goja.Value) goja.Value {
	if reason.ToBoolean() {
		return reason
	}
	err := p.codedError("Error", "ERR_FALSY_VALUE_REJECTION", "Promise was rejected with falsy value")
	p.put(err, "reason", reason)
	return err
}

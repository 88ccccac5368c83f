package node

import (
	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

const errorMonitor = "events.errorMonitor"

// emit calls the listeners that there are now, at once and in order.
func (p *process) emit(this *goja.Object, call goja.FunctionCall) any {
	name, args := call.Argument(0), rest(call, 1)
	isError := goja.IsString(name) && name.String() == "error"
	if isError {
		p.emitIfHeard(this, p.privateSymbol(errorMonitor), args...)
	}
	all := p.listeners(this, name)
	if isError && len(all) == 0 {
		panic(p.unheardError(call.Argument(1)))
	}
	for _, listener := range all {
		result := p.Call(listener, this, args...)
		if !realm.IsNullish(result) && realm.OrUndefined(this.GetSymbol(p.privateSymbol("kCapture"))).ToBoolean() {
			p.onRejection(result, func(reason goja.Value) {
				p.nextTick("captureRejections", func() { p.emitRejection(this, reason, name, args) })
			})
		}
	}
	return len(all) > 0
}

func (p *process) unheardError(v goja.Value) goja.Value {
	if p.isError(v) {
		return v
	}
	err := p.codedError("Error", "ERR_UNHANDLED_ERROR", "Unhandled error. (%s)", p.inspect(v, nil, true))
	p.put(err, "context", v)
	return err
}

// https://nodejs.org/api/events.html#capture-rejections-of-promises
func (p *process) emitRejection(this *goja.Object, reason, name goja.Value, args []goja.Value) {
	if hook := this.GetSymbol(p.symbolFor(rejectionHook)); realm.IsCallable(hook) {
		p.Call(hook, this, append([]goja.Value{reason, name}, args...)...)
		return
	}
	capture := p.privateSymbol("kCapture")
	realm.Check(this.SetSymbol(capture, false)) // or an async error listener could loop
	thrown := p.Try(func() { p.invoke(this, "emit", p.VM.ToValue("error"), reason) })
	realm.Check(this.SetSymbol(capture, true))
	if thrown != nil {
		panic(thrown.Value)
	}
}

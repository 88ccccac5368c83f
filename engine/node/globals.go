package node

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/clone"
	"twinloop/engine/console"
	"twinloop/engine/event"
	"twinloop/engine/loop"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// https://nodejs.org/api/globals.html
func (p *process) installGlobals() {
	for _, name := range []string{"Symbol", "Uint8Array", "Date"} {
		p.made[name] = p.Global.Get(name).(*goja.Object)
	}
	p.made["Symbol.for"] = p.made["Symbol"].Get("for").(*goja.Object)
	p.promises = promise.Install(p.Realm, p.promiseRules, promise.Host{TrackRejection: p.rejections.track})
	p.installInspector()
	p.installConsole()
	p.put(p.Global, "global", p.Global)
	p.Lazy("URL", func() goja.Value { return p.urlClass() })
	p.Lazy("process", func() goja.Value { return p.module("process") })
	p.Lazy("Buffer", func() goja.Value { return p.bufferClass() })
	for _, name := range timerFunctions {
		p.Lazy(name, func() goja.Value { return p.module("timers").Get(name) })
	}
	if !p.legacy {
		p.Lazy("queueMicrotask", func() goja.Value { return p.function("queueMicrotask", 1, p.queueMicrotaskCall) })
		p.Lazy("performance", func() goja.Value { return p.once("performance", p.newPerformance) })
		p.Lazy("MessageChannel", func() goja.Value { return p.channelClass().Constructor })
		p.Lazy("MessagePort", func() goja.Value { return p.portClass().Constructor })
		p.installEvents()
		p.Import = p.importCall
		p.ImportMeta = p.importMeta
	}
	p.limitToSurface()
}

func (p *process) installConsole() {
	p.console = console.Install(p.Realm, p.inspector, p.style)
	p.console.Warn = func(message string) { p.warn("Warning", message) }
	p.console.Output = func(level trace.Reason, text string) {
		p.openStream()
		p.lastWrite = nil
		p.Agent.Print(level, text)
	}
	p.export(p.console.Object, "dir", 0, func(call goja.FunctionCall) goja.Value {
		p.console.Print(trace.LevelLog, p.inspect(call.Argument(0), call.Argument(1), false))
		return nil
	})
	p.complete(p.console.Object, "console")
}

// openStream charges for the first output.
func (p *process) openStream() {
	if !p.hasWritten {
		p.hasWritten = true
		p.clock.spend(p.firstWrite)
		if p.timers.Len() > 0 {
			p.Agent.Note(trace.FirstWrite, "")
		}
	}
}

func (p *process) installEvents() {
	p.events = event.Install(p.Realm, event.Host{
		Rules:     event.Node,
		Invoke:    p.invokeListener,
		Listening: p.portListens,
		Defined: func(class *realm.Class) {
			p.complete(class.Constructor, class.Name)
			p.complete(class.Prototype, class.Name+".prototype")
		},
		Timeout: func(delay time.Duration, abort func()) {
			t := p.setTimer("AbortSignal.timeout", p.timerDelay(p.VM.ToValue(delay.Milliseconds())), false, abort)
			p.setTimerState(t, true, false)
		},
	})
	p.events.Expose(event.Message)
	p.cloner = clone.Install(p.events, clone.Host{Transferable: p.refuseTransfer})
}

// invokeListener calls a listener of an EventTarget. What it throws, or rejects
// with, is thrown again from a tick.
func (p *process) invokeListener(call func() goja.Value) (result goja.Value) {
	rethrow := func(err goja.Value) { p.nextTick("listener error", func() { panic(err) }) }
	if thrown := p.Try(func() { result = call(); p.onRejection(result, rethrow) }); thrown != nil {
		rethrow(thrown.Value)
	}
	return result
}

// onRejection watches what a listener returned, if that is a thenable.
func (p *process) onRejection(result goja.Value, handle func(reason goja.Value)) {
	if then := p.option(result, "then"); realm.IsCallable(then) {
		p.Call(then, result, goja.Undefined(), p.function("", 1, func(call goja.FunctionCall) goja.Value {
			handle(call.Argument(0))
			return nil
		}))
	}
}

// https://nodejs.org/api/perf_hooks.html#performancenow
func (p *process) newPerformance() *goja.Object {
	m := newMembers[any](p, "Performance")
	p.Method(m.Class.Prototype, "now", 0, func(goja.FunctionCall) goja.Value {
		return p.VM.ToValue(loop.Milliseconds(p.Agent.ReadClock()))
	})
	realm.Define(m.Class.Prototype, "timeOrigin", p.VM.ToValue(p.EpochAfter(0)))
	return p.VM.CreateObject(m.finish())
}

package node

import (
	"math/big"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/loop"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// https://nodejs.org/api/process.html
func (p *process) processModule() *goja.Object {
	m := p.VM.CreateObject(p.VM.CreateObject(p.emitterPrototype()))
	p.initEmitter(m)
	p.Tag(m, "process")
	p.put(m, "title", "node")
	p.putOfMachine(m, "version", "v"+p.number)
	p.putOfMachine(m, "versions", p.guard(p.record("node", p.number), "process.versions"))
	p.putOfMachine(m, "platform", "linux")
	p.putOfMachine(m, "pid", 1)
	p.putOfMachine(m, "env", p.VM.NewObject())
	p.put(m, "argv", p.VM.NewArray(loop.OnMachine(p.Agent.Run, "/usr/bin/node", "/opt/bin/node"), p.filename))
	p.put(m, "stdout", p.newStream("stdout", 1, trace.LevelLog))
	p.put(m, "stderr", p.newStream("stderr", 2, trace.LevelError))
	p.export(m, "cwd", 0, func(goja.FunctionCall) goja.Value { return p.VM.ToValue(p.directory) })
	p.export(m, "uptime", 0, func(goja.FunctionCall) goja.Value { return p.VM.ToValue(p.Agent.ReadClock().Seconds()) })
	p.export(p.export(m, "hrtime", 1, p.hrtime), "bigint", 0, func(goja.FunctionCall) goja.Value {
		return p.VM.ToValue(big.NewInt(p.Agent.ReadClock().Nanoseconds()))
	})
	p.export(m, "nextTick", 1, func(call goja.FunctionCall) goja.Value {
		callback, args := p.callback(call.Argument(0), "callback"), rest(call, 1)
		p.nextTick("nextTick", func() { p.Call(callback, nil, args...) })
		return nil
	})
	p.export(m, "exit", 1, p.exitCall)
	p.export(m, "emitWarning", 4, p.emitWarningCall)
	p.Accessor(m, "exitCode",
		func(goja.FunctionCall) goja.Value { return realm.OrUndefined(p.life.exitCode) },
		func(call goja.FunctionCall) goja.Value {
			p.setExitCode(call.Argument(0))
			return goja.Undefined()
		})
	return m
}

// putOfMachine adds a property whose value differs from one real machine to the next.
func (p *process) putOfMachine(object *goja.Object, name string, usual any) {
	value := p.VM.ToValue(usual)
	get := p.function("get", 0, func(goja.FunctionCall) goja.Value {
		p.Agent.Run.Machine.Read = true
		return value
	})
	set := p.function("set", 1, func(call goja.FunctionCall) goja.Value {
		p.put(object, name, call.Argument(0))
		return nil
	})
	realm.Check(object.DefineAccessorProperty(name, get, set, goja.FLAG_TRUE, goja.FLAG_TRUE))
}

func (p *process) hrtime(call goja.FunctionCall) goja.Value {
	now := p.Agent.ReadClock()
	if since, ok := call.Argument(0).(*goja.Object); ok {
		now -= time.Duration(p.Get(since, "0").ToInteger())*time.Second + time.Duration(p.Get(since, "1").ToInteger())
	}
	return p.VM.NewArray(int64(now/time.Second), int64(now%time.Second))
}

// newStream makes stdout or stderr, as they are on a pipe: a write is done at
// once, and its callback is a tick.
func (p *process) newStream(name string, fd int, level trace.Reason) *goja.Object {
	stream := p.VM.CreateObject(p.emitterPrototype())
	p.put(stream, "fd", fd)
	p.export(stream, "write", 3, func(call goja.FunctionCall) goja.Value {
		chunk := call.Argument(0)
		bytes, isBytes := bytesOf(chunk)
		if !isBytes && !goja.IsString(chunk) {
			panic(p.wrongType("chunk", "of type string or an instance of Buffer, TypedArray, or DataView", chunk))
		}
		p.openStream()
		if isBytes {
			chunk = p.decode(bytes, "utf8")
		}
		p.Agent.Write(level, chunk.String())
		if callback := call.Argument(len(call.Arguments) - 1); realm.IsCallable(callback) {
			p.afterWrite(name+".write", callback)
		}
		return p.VM.ToValue(true)
	})
	return p.guard(stream, "process."+name)
}

// A writeTick calls back once for each of several writes.
type writeTick struct {
	callback goja.Value
	count    int
}

// afterWrite queues a write's callback. In Node 24, writes in a row with the same
// one share a tick.
func (p *process) afterWrite(label string, callback goja.Value) {
	if tick := p.lastWrite; tick != nil && tick.callback == callback {
		tick.count++
		return
	}
	tick := &writeTick{callback, 1}
	var args []goja.Value
	if !p.legacy {
		p.lastWrite, args = tick, []goja.Value{goja.Null()}
	}
	p.nextTick(label, func() {
		p.lastWrite = nil
		for range tick.count {
			p.Call(callback, nil, args...)
		}
	})
}

func (p *process) emitWarningCall(call goja.FunctionCall) goja.Value {
	message, kind, code := call.Argument(0), call.Argument(1), call.Argument(2)
	if p.isError(message) {
		p.emitWarning(message.(*goja.Object))
		return nil
	}
	warning := p.namedError("Warning", p.stringArgument(message, "warning"))
	detail := p.option(kind, "detail")
	if !goja.IsString(kind) {
		kind, code = p.option(kind, "type"), p.option(kind, "code")
	}
	for i, v := range []goja.Value{kind, code, detail} {
		if goja.IsString(v) {
			p.put(warning, []string{"name", "code", "detail"}[i], v)
		}
	}
	p.emitWarning(warning)
	return nil
}

package node

import (
	"github.com/dop251/goja"

	"twinloop/engine/promise"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// life is what decides how the process ends.
type life struct {
	exitCode goja.Value // nil until a script sets it
	exiting  bool
	module   *promise.Promise // of a main module with a top-level await
}

// https://nodejs.org/api/process.html#exit-codes
const (
	exitUncaught       = 1
	exitListenerFailed = 7
	exitUnsettledAwait = 13
)

// Where an uncaught error came from, as its listeners are told.
const (
	fromThrow   = "uncaughtException"
	fromPromise = "unhandledRejection"
)

// live is SpinEventLoop: all that follows the main script.
func (p *process) live() {
	p.clock.spend(startCost)
	for more := true; more; more = p.alive() {
		p.runLoop()
		p.unannounced = 0
		p.finishCallback(p.emitOwn("beforeExit", trace.BeforeExit, p.exitCode()))
	}
	if p.life.module != nil && p.life.module.State == promise.Pending && p.status() == 0 {
		p.life.exitCode = p.VM.ToValue(exitUnsettledAwait)
		p.Agent.Note(trace.NodeWarning, "Warning: Detected unsettled top-level await")
	}
	p.life.exiting = true
	p.finishCallback(p.emitOwn("exit", trace.ProcessExits, p.exitCode()))
	p.end(p.status())
}

func (p *process) exitCode() goja.Value {
	if p.life.exitCode == nil {
		return p.VM.ToValue(0)
	}
	return p.life.exitCode
}

func (p *process) status() int { return int(p.exitCode().ToInteger()) }

// end does not return.
func (p *process) end(status int) {
	p.Agent.Run.Result.Exit = status & 0xff
	p.Agent.Run.Halt()
}

func (p *process) setExitCode(code goja.Value) {
	if realm.IsNullish(code) {
		p.life.exitCode = nil
		return
	}
	if goja.IsString(code) && code.String() != "" && !goja.IsNaN(code.ToNumber()) && !p.legacy {
		code = code.ToNumber()
	}
	if !p.legacy && !goja.IsNumber(code) {
		panic(p.wrongType("code", "of type number", code))
	}
	if !p.legacy && code.ToFloat() != float64(code.ToInteger()) {
		panic(p.codedError("RangeError", "ERR_OUT_OF_RANGE", `The value of "code" is out of range. It must be an integer. Received %s`, code))
	}
	p.life.exitCode = code
}

// exitCall is process.exit.
func (p *process) exitCall(call goja.FunctionCall) goja.Value {
	if code := call.Argument(0); len(call.Arguments) > 0 && (!p.legacy || code.ToBoolean() || goja.IsNumber(code)) {
		p.setExitCode(code)
	}
	if !p.life.exiting {
		p.life.exiting = true
		p.Agent.Note(trace.ProcessExits, "process.exit")
		p.emitOnProcess("exit", p.exitCode())
	}
	p.end(p.status())
	return nil
}

// listens reports whether the snippet listens for an event of the process.
func (p *process) listens(name string) bool {
	object := p.made["process"]
	return object != nil && len(p.listeners(object, p.VM.ToValue(name))) > 0
}

func (p *process) emitOnProcess(name string, args ...goja.Value) {
	if p.listens(name) {
		p.invoke(p.made["process"], "emit", append([]goja.Value{p.VM.ToValue(name)}, args...)...)
	}
}

// emitOwn emits an event of the process as a job, if anything listens.
func (p *process) emitOwn(name string, why trace.Reason, args ...goja.Value) *realm.Thrown {
	if !p.listens(name) {
		return nil
	}
	return p.runOwn(name, why, func() { p.emitOnProcess(name, args...) })
}

// uncaught is process._fatalException. It returns only if a listener takes the error.
func (p *process) uncaught(thrown *realm.Thrown, origin string) {
	args := []goja.Value{thrown.Value, p.VM.ToValue(origin)}
	var failed *realm.Thrown
	if !p.legacy {
		failed = p.emitOwn("uncaughtExceptionMonitor", trace.Uncaught, args...)
	}
	if failed == nil && !p.listens("uncaughtException") {
		p.crash(thrown, origin)
	}
	if failed == nil {
		failed = p.emitOwn("uncaughtException", trace.ErrorListener, args...)
	}
	if failed != nil {
		p.Agent.Report(trace.Uncaught, p.problem(failed))
		p.end(exitListenerFailed)
	}
	// Node makes sure of another turn, so that the ticks left behind get to run.
	p.setImmediate("internal", func() {})
}

func (p *process) crash(thrown *realm.Thrown, origin string) {
	why := trace.Uncaught
	if origin == fromPromise {
		why = trace.Unhandled
	}
	p.Agent.Report(why, p.problem(thrown))
	if !p.life.exiting {
		p.life.exiting, p.life.exitCode = true, p.VM.ToValue(exitUncaught)
		p.emitOwn("exit", trace.ProcessExits, p.life.exitCode) // Node ignores a throw here
	}
	if p.life.exitCode == nil {
		p.end(exitUncaught)
	}
	p.end(p.status())
}

func (p *process) problem(thrown *realm.Thrown) trace.Problem {
	message := p.inspector.Uncaught(thrown.Value)
	hint := p.hintForMissingName(message)
	if object, ok := thrown.Value.(*goja.Object); ok && hint == "" {
		hint = p.hints[object]
	}
	return trace.Problem{Message: message, Position: thrown.Position, Hint: hint}
}

// warn is process.emitWarning with a message.
func (p *process) warn(name, message string) { p.emitWarning(p.namedError(name, message)) }

func (p *process) emitWarning(warning *goja.Object) {
	p.nextTick("warning", func() {
		p.Agent.Note(trace.NodeWarning, p.inspector.Uncaught(warning))
		p.emitOnProcess("warning", warning)
	})
}

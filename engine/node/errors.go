package node

import (
	"fmt"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/inspect"
	"twinloop/engine/realm"
)

// codedError makes an error with one of Node's codes. Node 10 puts it in the name too.
//
// https://nodejs.org/api/errors.html#nodejs-error-codes
func (p *process) codedError(class, code, format string, args ...any) *goja.Object {
	err := p.NewError(class, format, args...)
	if p.legacy {
		realm.Define(err, "name", p.VM.ToValue(class+" ["+code+"]"))
		realm.Define(err, "code", p.VM.ToValue(code))
	} else {
		p.put(err, "code", code)
		p.SetSlot(err, errorCode(code))
	}
	return err
}

// An errorCode is the slot of an error whose stack names its code.
type errorCode string

func (p *process) namedError(name, message string) *goja.Object {
	err := p.NewError("Error", "%s", message)
	p.put(err, "name", name)
	return err
}

func (p *process) isError(v goja.Value) bool {
	return p.VM.InstanceOf(v, p.Intrinsic("Error"))
}

func (p *process) wrongType(name, expected string, actual goja.Value) *goja.Object {
	subject := `"` + name + `" argument`
	if strings.Contains(name, ".") {
		subject = `"` + name + `" property`
	} else if strings.HasSuffix(name, " argument") {
		subject = name
	}
	return p.codedError("TypeError", "ERR_INVALID_ARG_TYPE", "The %s must be %s. Received %s", subject, expected, p.describeType(actual))
}

func (p *process) describeType(v goja.Value) string {
	snapshot := p.inspector.SnapshotWith(v, inspect.Options{})
	switch isFunction := realm.IsCallable(v); {
	case p.legacy && isFunction:
		return "type function"
	case p.legacy && (snapshot.Kind == inspect.Null || !snapshot.IsPrimitive()):
		return "type object"
	case p.legacy:
		return "type " + string(snapshot.Kind)
	case realm.IsNullish(v):
		return snapshot.Text
	case isFunction:
		return "function " + snapshot.Text
	case !snapshot.IsPrimitive():
		return "an instance of " + snapshot.Class
	}
	if text := []rune(snapshot.Text); snapshot.Kind == inspect.String && len(text) > 28 {
		snapshot.Text = string(text[:25]) + "..."
	}
	return fmt.Sprintf("type %s (%s)", snapshot.Kind, p.layout.Format(snapshot))
}

// functionArgument returns v, or throws if it is no function.
func (p *process) functionArgument(v goja.Value, name string) *goja.Object {
	if realm.IsCallable(v) {
		return v.(*goja.Object)
	}
	if p.legacy {
		panic(p.wrongType(name, "of type Function", v))
	}
	panic(p.wrongType(name, "of type function", v))
}

// callback is functionArgument for a function that the loop will call.
func (p *process) callback(v goja.Value, name string) *goja.Object {
	if p.legacy && !realm.IsCallable(v) {
		panic(p.codedError("TypeError", "ERR_INVALID_CALLBACK", "Callback must be a function"))
	}
	return p.functionArgument(v, name)
}

func (p *process) stringArgument(v goja.Value, name string) string {
	if !goja.IsString(v) {
		panic(p.wrongType(name, "of type string", v))
	}
	return v.String()
}

// signalOption returns options.signal, or nil.
func (p *process) signalOption(options goja.Value) *event.Signal {
	if p.legacy {
		return nil
	}
	v := p.option(options, "signal")
	if goja.IsUndefined(v) {
		return nil
	}
	signal, ok := realm.Slot[event.Signaler](p.Realm, v)
	if !ok {
		panic(p.wrongType("options.signal", "an instance of AbortSignal", v))
	}
	return signal.AbortSignal()
}

// liveSignal is signalOption, but throws if the signal is aborted.
func (p *process) liveSignal(options goja.Value) *event.Signal {
	signal := p.signalOption(options)
	if signal != nil && signal.Aborted() {
		panic(p.abortError(signal))
	}
	return signal
}

// onAbort listens for the abort of signal, which may be nil. The result ends that.
func (p *process) onAbort(signal *event.Signal, run func()) (forget func()) {
	if signal == nil {
		return func() {}
	}
	listener := &event.Listener{Type: "abort", Once: true, Run: func(*event.Event) { run() }}
	p.events.Add(&signal.Target, listener)
	return func() { p.events.Remove(&signal.Target, listener) }
}

func (p *process) abortError(signal *event.Signal) *goja.Object {
	prototype := p.once("AbortError", func() *goja.Object {
		prototype := newMembers[any](p, "AbortError").Class.Prototype
		realm.Check(prototype.SetPrototype(p.Intrinsic("Error").Get("prototype").(*goja.Object)))
		return prototype
	})
	err := p.NewError("Error", "The operation was aborted")
	realm.Check(err.SetPrototype(prototype))
	realm.Define(err, "cause", signal.Reason)
	p.put(err, "code", string(aborted))
	p.put(err, "name", "AbortError")
	return err
}

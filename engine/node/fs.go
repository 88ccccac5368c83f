package node

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/promise"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// A flavour is a way to call a function of fs.
type flavour int

const (
	blocking flavour = iota
	withCallback
	withPromise
)

// An fsCall is a call of a function of fs, in any flavour. Its plan fills in the
// operation.
type fsCall struct {
	*process
	operation
	flavour flavour
	args    goja.FunctionCall
	given   []string   // the paths as the caller wrote them
	extra   goja.Value // a second result, for the callback alone
}

type systemError struct {
	code    errno
	syscall string
}

type plan struct {
	name     string
	fill     func(*fsCall)
	promised bool // fs/promises has it too
}

// https://nodejs.org/api/fs.html
func (p *process) fsModule() *goja.Object {
	m := p.VM.NewObject()
	for _, plan := range p.plans() {
		p.export(m, plan.name, 2, func(call goja.FunctionCall) goja.Value {
			last := max(len(call.Arguments)-1, 0)
			callback := call.Argument(last)
			if plan.name == "close" && last == 0 && !p.legacy {
				last, callback = len(call.Arguments), p.function("", 0, func(goja.FunctionCall) goja.Value { return nil })
			} else if last == 0 {
				callback = goja.Undefined()
			}
			p.callBack(plan, call.Arguments[:last], p.callback(callback, "cb"))
			return nil
		})
		p.export(m, plan.name+"Sync", 1, func(call goja.FunctionCall) goja.Value { return p.block(plan, call.Arguments) })
	}
	p.SetSlot(m.Get("read").(*goja.Object), callbackResults{"bytesRead", "buffer"})
	p.SetSlot(m.Get("write").(*goja.Object), callbackResults{"bytesWritten", "buffer"})
	p.defineExists(m)
	p.put(m, "constants", p.fsConstants())
	p.exportLazily(m, "promises", "fs/promises")
	return m
}

func (p *process) fsPromisesModule() *goja.Object {
	m := p.VM.NewObject()
	for _, plan := range p.plans() {
		if plan.promised {
			p.export(m, plan.name, 1, func(call goja.FunctionCall) goja.Value { return p.promiseOf(plan, call.Arguments) })
		}
	}
	if !p.legacy {
		p.put(m, "constants", p.fsConstants())
	}
	return m
}

func (p *process) fsConstants() *goja.Object {
	return p.once("fs.constants", func() *goja.Object {
		return p.guard(p.record("F_OK", 0, "R_OK", 4, "W_OK", 2, "X_OK", 1), "fs.constants")
	})
}

// defineExists adds the one function whose callback takes no error.
func (p *process) defineExists(m *goja.Object) {
	exists := plan{name: "exists", fill: (*fsCall).access}
	p.export(m, "existsSync", 1, func(call goja.FunctionCall) goja.Value {
		var c *fsCall
		return p.VM.ToValue(p.Try(func() { c = p.performNow(exists, call.Arguments) }) == nil && c.err == nil)
	})
	ask := func(call goja.FunctionCall, answer func(goja.Value)) {
		c := p.prepare(exists, withCallback, []goja.Value{call.Argument(0)})
		c.start(func() { answer(p.VM.ToValue(c.err == nil)) })
	}
	function := p.export(m, "exists", 2, func(call goja.FunctionCall) goja.Value {
		callback := p.callback(call.Argument(1), "cb")
		ask(call, func(found goja.Value) { p.Call(callback, nil, found) })
		return nil
	})
	realm.Check(function.SetSymbol(p.symbolFor(promisifyCustom), p.Function("exists", 1, func(call goja.FunctionCall) goja.Value {
		result := p.promises.New()
		ask(call, result.Resolve)
		return result.Object()
	})))
}

func (p *process) prepare(plan plan, flavour flavour, args []goja.Value) *fsCall {
	c := &fsCall{process: p, flavour: flavour, args: goja.FunctionCall{Arguments: slices.Clone(args)}}
	c.api = "fs." + plan.name
	plan.fill(c)
	return c
}

func (p *process) performNow(plan plan, args []goja.Value) *fsCall {
	c := p.prepare(plan, blocking, args)
	for c.at = range c.steps {
		p.perform(&c.operation, false)
	}
	return c
}

func (p *process) block(plan plan, args []goja.Value) goja.Value {
	c := p.performNow(plan, args)
	if c.err == nil {
		return c.value()
	}
	if c.err.code == noEntry && !p.legacy && p.option(c.args.Argument(1), "throwIfNoEntry").StrictEquals(p.VM.ToValue(false)) {
		return nil
	}
	panic(c.failure())
}

func (c *fsCall) start(finish func()) {
	if c.finish = finish; c.signal != nil && c.signal.Aborted() {
		c.err = &systemError{code: aborted}
		finish()
		return
	}
	c.submit(&c.operation)
}

func (p *process) callBack(plan plan, args []goja.Value, callback goja.Value) {
	c := p.prepare(plan, withCallback, args)
	c.start(func() {
		switch {
		case c.err != nil:
			p.Call(callback, nil, c.failure())
		case c.extra != nil:
			p.Call(callback, nil, goja.Null(), c.value(), c.extra)
		case c.result != nil:
			p.Call(callback, nil, goja.Null(), c.value())
		default:
			p.Call(callback, nil, goja.Null())
		}
	})
}

// promiseOf settles its promise straight from the last request. Node takes more
// microtasks for that, but no others can be queued then.
func (p *process) promiseOf(plan plan, args []goja.Value) goja.Value {
	return p.promises.Attempt(func() *promise.Promise {
		c, result := p.prepare(plan, withPromise, args), p.promises.New()
		c.start(func() {
			if c.err != nil {
				result.Reject(c.failure())
			} else {
				result.Resolve(c.value())
			}
		})
		return result
	}).Object()
}

func (c *fsCall) value() goja.Value {
	if c.result == nil {
		return goja.Undefined()
	}
	return c.result()
}

// https://nodejs.org/api/errors.html#class-systemerror
func (c *fsCall) failure() *goja.Object {
	code, syscall, paths := c.err.code, c.err.syscall, c.given
	if code == aborted {
		return c.abortError(c.signal)
	}
	message := fmt.Sprintf("%s: %s, %s", code, errnos[code].text, syscall)
	if syscall == "read" || syscall == "write" {
		paths = nil
	}
	if len(paths) > 0 {
		message += " '" + strings.Join(paths, "' -> '") + "'"
	}
	err := c.NewError("Error", "%s", message)
	if c.flavour == withPromise && !c.legacy { // so it prints with no brackets
		realm.Define(err, "stack", c.VM.ToValue("Error: "+message+"\n    at async "+syscall+" (node:internal/fs/promises)"))
	}
	c.put(err, "errno", -errnos[code].number)
	if c.legacy && c.flavour == blocking {
		c.put(err, "syscall", syscall)
	}
	c.put(err, "code", string(code))
	c.put(err, "syscall", syscall)
	for i, name := range paths {
		c.put(err, []string{"path", "dest"}[i], name)
	}
	if code == noEntry && c.files.entries[c.paths[0]] == nil {
		c.hints[err] = c.adviseToDeclare(paths[0])
	}
	return err
}

// adviseToDeclare says how to declare a missing file. The error's own message stays
// Node's, and a snippet may swallow it, so the result carries the advice too.
func (p *process) adviseToDeclare(name string) string {
	if name = strings.TrimPrefix(name, p.directory+"/"); strings.ContainsAny(name, " \t\r\n") {
		name = strconv.Quote(name)
	}
	advice := "Files are virtual here. To declare this one, add the comment: // @file " + name + " its text"
	p.Agent.Note(trace.MissingFile, name)
	const most = 10
	hint := trace.Problem{Message: "ENOENT: there is no " + name + ". " + advice, Position: p.Agent.Position()}
	if hints := &p.Agent.Run.Result.Hints; len(*hints) < most && !slices.Contains(*hints, hint) {
		*hints = append(*hints, hint)
	}
	return advice
}

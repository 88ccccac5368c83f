package node

import (
	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// How many microtasks Node 24's module loader takes to pass on each outcome.
const (
	ticksToFail     = 4
	ticksToImport   = 10
	ticksToReimport = 7
)

// runMain runs the snippet as Node's entry point. Like Node 24, it takes a .js
// file for a module if it parses only as one.
func (p *process) runMain(kind string) {
	var asScript *realm.SyntaxError
	if kind != "mjs" {
		var wrapper *goja.Object
		if wrapper, asScript = p.CompileFunction(p.Snippet(), "", wrapperParameters); asScript == nil {
			p.runCommonJS(wrapper)
			return
		}
		if p.legacy {
			p.StopForSyntax(asScript)
		}
	}
	module, err := p.CompileModule(p.Snippet())
	if err != nil {
		if asScript != nil && asScript.Line >= err.Line { // the reading that got further is the likelier
			err = asScript
		}
		p.StopForSyntax(err)
	}
	p.isModule = true
	p.Agent.QueueMicrotask("module", trace.MainModule, func() { p.evaluate(module) })
	p.finishCallback(nil)
}

func (p *process) runCommonJS(wrapper *goja.Object) {
	args := p.commonJS()
	thrown := p.runOwn("script", trace.MainScript, func() {
		p.Call(wrapper, args[0], args...)
		p.put(p.made["main"], "loaded", true)
	})
	if thrown != nil && !p.legacy {
		p.uncaught(thrown, fromThrow)
		thrown = nil
	}
	p.finishCallback(thrown)
}

func (p *process) evaluate(module *realm.Module) {
	fail := func(thrown *realm.Thrown) {
		p.afterLoader(ticksToFail, func() { p.uncaught(thrown, fromPromise) })
	}
	namespaces := make([]*goja.Object, len(module.Imports))
	for i, request := range module.Imports {
		if thrown := p.Try(func() { namespaces[i] = p.link(request) }); thrown != nil {
			fail(&realm.Thrown{Value: thrown.Value, Position: request.Position})
			return
		}
	}
	body, thrown := module.Run(namespaces)
	if thrown != nil {
		fail(thrown)
	} else if body != nil {
		p.life.module = p.promises.Of(body)
		p.life.module.Then(nil, func(goja.Value) goja.Value {
			fail(p.life.module.Thrown())
			return goja.Undefined()
		})
	}
}

// link returns the namespace that an import declaration asks for, or throws.
func (p *process) link(request rewrite.Import) *goja.Object {
	lacking := func(what string) {
		p.Agent.Run.Stop(trace.Stopped{Reason: trace.NotModelled, Message: what + " is not modelled.", Position: request.Position})
	}
	name := p.resolve(request.Specifier, lacking)
	if name == "" {
		panic(p.moduleNotFound(request.Specifier, true))
	}
	namespace := p.namespace(name)
	for _, export := range request.Names {
		switch property, found := p.OwnProperty(namespace, p.VM.ToValue(export)); {
		case export == "*":
		case !found:
			panic(p.NewError("SyntaxError", "The requested module '%s' does not provide an export named '%s'", request.Specifier, export))
		case !property.Enumerable:
			lacking(name + "." + export)
		}
	}
	return namespace
}

// afterLoader calls then from the last of a chain of microtasks.
func (p *process) afterLoader(ticks int, then func()) {
	if ticks == 0 {
		then()
		return
	}
	p.Agent.QueueMicrotask("module loader", trace.ModuleLoader, func() { p.afterLoader(ticks-1, then) })
}

// importCall is import().
func (p *process) importCall(specifier goja.Value) goja.Value {
	result, text := p.promises.New(), p.ToString(specifier)
	name := p.resolve(text, p.Agent.NotModelled)
	if name == "" {
		err := p.moduleNotFound(text, true)
		p.afterLoader(ticksToFail, func() { result.Reject(err) })
		return result.Object()
	}
	ticks := ticksToImport
	if p.made[name+" namespace"] != nil {
		ticks = ticksToReimport
	}
	p.afterLoader(ticks, func() { result.Resolve(p.namespace(name)) })
	return result.Object()
}

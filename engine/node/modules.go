package node

import (
	"path"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

// moduleMaker returns what makes a built-in module, or nil if the model lacks it.
func (p *process) moduleMaker(name string) func() *goja.Object {
	switch name {
	case "buffer":
		return func() *goja.Object { return p.record("Buffer", p.bufferClass()) }
	case "console":
		return func() *goja.Object { return p.console.Object }
	case "events":
		return p.eventsModule
	case "fs":
		return p.fsModule
	case "fs/promises":
		return p.fsPromisesModule
	case "module":
		return p.moduleModule
	case "os":
		return p.osModule
	case "path":
		return p.pathModule
	case "perf_hooks":
		return func() *goja.Object { return p.record("performance", p.once("performance", p.newPerformance)) }
	case "process":
		return p.processModule
	case "timers":
		return p.timersModule
	case "timers/promises":
		return p.timersPromisesModule
	case "url":
		return p.urlModule
	case "util":
		return p.utilModule
	case "worker_threads":
		return p.workerThreadsModule
	}
	return nil
}

func (p *process) moduleModule() *goja.Object {
	m := p.VM.NewObject()
	if !p.legacy {
		p.export(m, "createRequire", 1, func(goja.FunctionCall) goja.Value {
			return p.guard(p.Function("require", 1, p.requireCall), "require")
		})
	}
	return m
}

func (p *process) osModule() *goja.Object {
	m := p.record("EOL", "\n")
	p.export(m, "tmpdir", 0, func(goja.FunctionCall) goja.Value { return p.VM.ToValue(temporaryDirectory) })
	return m
}

// module returns a built-in module that the model has.
func (p *process) module(name string) *goja.Object {
	return p.once(name, func() *goja.Object { return p.guard(p.moduleMaker(name)(), name) })
}

// resolve returns the name of the built-in module that specifier means, or "" if
// Node would find nothing. For a module that the model lacks, lacking stops the run.
func (p *process) resolve(specifier string, lacking func(what string)) string {
	name := strings.TrimPrefix(specifier, "node:")
	switch builtin := p.hasModule(specifier); {
	case builtin && p.moduleMaker(name) != nil:
		return name
	case builtin:
		lacking("The module " + specifier)
	case isPath(specifier):
		for _, suffix := range []string{"", ".js", ".json"} {
			if p.files.entries[p.absolute(specifier+suffix)] != nil {
				lacking("Loading " + specifier + " as a module")
			}
		}
	}
	return ""
}

func isPath(specifier string) bool { return strings.HasPrefix(specifier, ".") || path.IsAbs(specifier) }

func (p *process) requireCall(call goja.FunctionCall) goja.Value {
	specifier := p.stringArgument(call.Argument(0), "id")
	if name := p.resolve(specifier, p.Agent.NotModelled); name != "" {
		return p.module(name)
	}
	panic(p.moduleNotFound(specifier, false))
}

func (p *process) moduleNotFound(specifier string, imported bool) (err *goja.Object) {
	switch {
	case strings.HasPrefix(specifier, "node:") && !p.legacy:
		err = p.codedError("Error", "ERR_UNKNOWN_BUILTIN_MODULE", "No such built-in module: %s", specifier)
	case imported && isPath(specifier):
		err = p.codedError("Error", "ERR_MODULE_NOT_FOUND", "Cannot find module '%s' imported from %s", p.absolute(specifier), p.filename)
	case imported:
		err = p.codedError("Error", "ERR_MODULE_NOT_FOUND", "Cannot find package '%s' imported from %s", specifier, p.filename)
	case p.legacy:
		err = p.NewError("Error", "Cannot find module '%s'", specifier)
		p.put(err, "code", "MODULE_NOT_FOUND")
	default:
		err = p.NewError("Error", "Cannot find module '%s'\nRequire stack:\n- %s", specifier, p.filename)
		p.put(err, "code", "MODULE_NOT_FOUND")
		p.put(err, "requireStack", p.VM.NewArray(p.filename))
	}
	p.hints[err] = p.hintForMissingModule(specifier)
	return err
}

// namespace returns a built-in module as import sees it.
func (p *process) namespace(name string) *goja.Object {
	return p.once(name+" namespace", func() *goja.Object {
		module, namespace := p.module(name), p.VM.CreateObject(nil)
		for _, key := range module.Keys() {
			if own, _ := p.OwnProperty(module, p.VM.ToValue(key)); own.Get != nil {
				realm.Check(namespace.DefineAccessorProperty(key, own.Get, nil, goja.FLAG_TRUE, goja.FLAG_TRUE))
			} else {
				p.put(namespace, key, own.Value)
			}
		}
		if name == "process" {
			p.put(namespace, "exitCode", module.Get("exitCode"))
		}
		p.put(namespace, "default", module)
		p.Tag(namespace, "Module")
		return p.complete(namespace, name)
	})
}

func (p *process) importMeta(meta *goja.Object) {
	p.put(meta, "dirname", p.directory)
	p.put(meta, "filename", p.filename)
	p.put(meta, "main", true)
	p.put(meta, "url", fileURL(p.filename).String())
	p.NotModelled(meta, "import.meta", "resolve")
}

// commonJS returns the arguments of the wrapper around a CommonJS file.
func (p *process) commonJS() []goja.Value {
	exports := p.VM.NewObject()
	module := p.record("id", ".", "exports", exports, "filename", p.filename, "loaded", false)
	require := p.Function("require", 1, p.requireCall)
	p.put(require, "main", module)
	realm.Define(module, "require", require)
	realm.Define(module, "parent", goja.Null())
	p.made["main"] = module
	return []goja.Value{
		exports, p.guard(require, "require"), p.guard(module, "main-module"), p.VM.ToValue(p.filename), p.VM.ToValue(p.directory),
	}
}

var wrapperParameters = []string{"exports", "require", "module", "__filename", "__dirname"}

package scope

import (
	"fmt"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

func (s *Scope) installImports() {
	s.Realm.Import = func(specifier goja.Value) goja.Value {
		s.stopForImport(s.Realm.ToString(specifier), trace.Position{})
		return nil
	}
	s.Realm.ImportMeta = func(meta *goja.Object) {
		realm.CreateDataProperty(meta, "url", s.Realm.VM.ToValue(s.Origin()+"/"))
		s.Realm.NotModelled(meta, "import.meta", "resolve")
	}
}

func (s *Scope) stopForImport(specifier string, at trace.Position) {
	message := fmt.Sprintf("Importing %q is not modelled: a snippet has no other files or packages.", specifier)
	s.Run.Stop(trace.Stopped{Reason: trace.NotModelled, Message: message, Position: at})
}

// reportSyntax stops the run for the snippet's own code. Code that the snippet made
// fails as it would in a browser.
func (s *Scope) reportSyntax(source realm.Source, err *realm.SyntaxError) {
	if source.Index == 0 {
		s.Realm.StopForSyntax(err)
	}
	s.Report(s.Realm.ThrownAt(s.Realm.SyntaxErrorValue(err)))
}

// RunScript runs a classic script.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#run-a-classic-script
func (s *Scope) RunScript(source realm.Source) { s.Enter(func() { s.Evaluate(source) }) }

// Evaluate runs a classic script and no microtask checkpoint. Called from a task's own
// steps, it reports an exception on an empty stack.
func (s *Scope) Evaluate(source realm.Source) {
	if script, err := s.Realm.CompileScript(source); err != nil {
		s.reportSyntax(source, err)
	} else if thrown := script.Run(); thrown != nil {
		s.Report(thrown)
	}
}

// RunModule runs a module, up to its first top-level await.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#run-a-module-script
func (s *Scope) RunModule(source realm.Source) {
	s.Enter(func() {
		module, err := s.Realm.CompileModule(source)
		if err != nil {
			s.reportSyntax(source, err)
			return
		}
		if module.Async && s.Rules.Promises.OldAwait {
			s.Agent.NotModelled("Top-level await, which " + s.Rules.Name + " lacks,")
		}
		if len(module.Imports) > 0 {
			first := module.Imports[0]
			if source.Index != 0 {
				first.Position = trace.Position{}
			}
			s.stopForImport(first.Specifier, first.Position)
		}
		body, thrown := module.Run(nil)
		if thrown != nil {
			s.reportInMicrotask(thrown)
		} else if p := s.Promises.Of(body); p != nil {
			p.Then(nil, func(goja.Value) goja.Value {
				s.reportInMicrotask(p.Thrown())
				return goja.Undefined()
			})
		}
	})
}

// reportInMicrotask stands for the host's reaction to a module's rejected promise.
func (s *Scope) reportInMicrotask(thrown *realm.Thrown) {
	s.Agent.QueueMicrotask("module error", trace.ModuleFailed, func() { s.Report(thrown) })
}

package web

import (
	"strings"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/surface"
	"twinloop/engine/trace"
	"twinloop/engine/web/messaging"
	"twinloop/engine/web/scope"
	"twinloop/engine/web/tasks"
)

// workerStart is how long a new worker takes to reach its script.
var workerStart = tasks.Window{Earliest: time.Millisecond, Due: 7 * time.Millisecond, Latest: 50 * time.Millisecond}

// A worker is the state behind a Worker object.
//
// https://html.spec.whatwg.org/multipage/workers.html#dedicated-workers-and-the-worker-interface
type worker struct {
	event.Target
	owner, inside           *global
	outsidePort, insidePort *messaging.Endpoint
	errors                  tasks.Source
}

func (g *global) defineWorker() *realm.Class {
	m := event.Members[*worker]{Realm: g.Realm, Class: g.Realm.NewClass("Worker", 1, g.Events.TargetClass(), g.newWorker)}
	m.Method("postMessage", 1, func(w *worker, call goja.FunctionCall) any {
		w.outsidePort.PostMessage(call)
		return nil
	})
	m.Method("terminate", 0, func(w *worker, _ goja.FunctionCall) any {
		w.terminate()
		return nil
	})
	g.Events.DefineHandlers(m.Class.Prototype, "message", "messageerror", "error")
	return m.Class
}

func (g *global) newWorker(call goja.ConstructorCall) any {
	blob := g.network.Local(g.Realm.ToString(call.Argument(0)))
	if blob == nil {
		g.Agent.NotModelled("A worker script whose URL is neither blob: nor data:")
	}
	name := g.Text(event.Member(g.Realm, call.Argument(1), "name"), "")
	isModule := g.Text(event.Member(g.Realm, call.Argument(1), "type"), "") == "module"

	w := &worker{Target: event.Target{Object: call.This, Name: "worker"}, owner: g, errors: tasks.Source{Queue: trace.DOMTasks}}
	w.inside = g.browser.newGlobal(g.Agent.Now, "DedicatedWorkerGlobalScope", surface.Worker)
	w.outsidePort, w.insidePort = messaging.Entangle()
	w.outsidePort.Attach(g.messaging, &w.Target)
	w.outsidePort.Throttled = g.Rules.ThrottledWorkerMessages
	w.outsidePort.Start()
	w.insidePort.Attach(w.inside.messaging, &w.inside.Global)
	w.installInside(name)
	g.workers = append(g.workers, w)
	// Interleaving the threads at every printed line multiplies the schedules.
	g.SharedConsole = g.SharedConsole || strings.Contains(blob.Data, "console")

	start := g.Loop.NewTask(&tasks.Source{Queue: trace.ScriptTasks}, "worker script", func() { w.run(blob.Data, isModule) })
	w.inside.Loop.Expect(start, workerStart.After(g.Agent.Now), trace.WorkerStarts, trace.ScriptQueued)
	return w
}

func (w *worker) installInside(name string) {
	s := w.inside
	s.Global.Name, s.Escalate = "self", w.escalate
	s.Value("name", name)
	s.Function("postMessage", 1, func(call goja.FunctionCall) goja.Value {
		w.insidePort.PostMessage(call)
		return nil
	})
	s.Function("importScripts", 0, func(call goja.FunctionCall) goja.Value {
		for _, address := range call.Arguments {
			w.importScript(s.Realm.ToString(address))
		}
		return nil
	})
	s.Function("close", 0, func(goja.FunctionCall) goja.Value {
		w.close()
		return nil
	})
}

// https://html.spec.whatwg.org/multipage/workers.html#run-a-worker
func (w *worker) run(code string, isModule bool) {
	s := w.inside
	if s.Rules.EarlyWorkerMessages {
		w.insidePort.Start()
	}
	switch source := s.Realm.AddSource("worker", code); {
	case isModule:
		s.RunModule(source)
	case s.Rules.WorkerErrorOnEmptyStack:
		s.Evaluate(source)
		s.Checkpoint()
	default:
		s.RunScript(source)
	}
	w.insidePort.Start()
}

// https://html.spec.whatwg.org/multipage/workers.html#import-scripts-into-worker-global-scope
func (w *worker) importScript(address string) {
	r, blob := w.inside.Realm, w.inside.network.Local(address)
	if blob == nil {
		r.Agent.NotModelled("A worker script whose URL is neither blob: nor data:")
	}
	switch {
	case blob.Type == "" && w.owner.Rules.ImportsNeedType:
		panic(w.inside.Events.Exception("NetworkError", "A network error occurred."))
	case blob.Type != "" && !strings.Contains(blob.Type, "/javascript"):
		r.Agent.NotModelled("Importing a script of the type " + blob.Type)
	}
	w.owner.SharedConsole = w.owner.SharedConsole || strings.Contains(blob.Data, "console")
	script, err := r.CompileScript(r.AddSource("imported script", blob.Data))
	if err != nil {
		panic(r.SyntaxErrorValue(err))
	}
	if thrown := script.Run(); thrown != nil {
		panic(thrown.Value)
	}
}

// escalate passes an error that the worker did not handle to its owner.
func (w *worker) escalate(failure scope.Failure) {
	owner, a := w.owner, w.inside.Agent
	report := func() {
		if !w.inside.Terminated && owner.FireError(&w.Target, failure, goja.Null()) {
			owner.ReportFailure(failure, goja.Null())
		}
	}
	if w.outsidePort.Throttled {
		w.insidePort.PostError(report)
		return
	}
	task := &tasks.Task{Job: a.NewJob(trace.DOMTasks, "error"), Source: &w.errors, Run: report}
	owner.Loop.Expect(task, messaging.Travel.After(a.Now), trace.MessageTravels, trace.MessageArrives)
}

// close lets the worker's running task finish, and drops the rest.
//
// https://html.spec.whatwg.org/multipage/workers.html#close-a-worker
func (w *worker) close() {
	w.inside.Loop.Close(trace.ReceiverClosed)
	for _, child := range w.inside.workers {
		child.terminate()
	}
}

// https://html.spec.whatwg.org/multipage/workers.html#terminate-a-worker
func (w *worker) terminate() {
	if w.owner.SharedConsole {
		w.owner.Group.CatchUp(w.owner.Loop)
	}
	w.inside.Terminated = true
	w.outsidePort.Close(true)
	w.insidePort.Close(true)
	w.close()
}

package web

import (
	"time"

	"twinloop/engine/dom"
	"twinloop/engine/event"
	"twinloop/engine/loop"
	"twinloop/engine/trace"
	"twinloop/engine/web/tasks"
)

var pageTransitionEvent = &event.Interface{Name: "PageTransitionEvent", Fields: []event.Field{{Name: "persisted", Default: false}}}

// open queues the snippet. A script runs in a page that has loaded; markup is the page.
func (w *window) open(kind string, loaded func()) {
	w.Events.Expose(pageTransitionEvent)
	label, run := "script", w.RunScript
	switch kind {
	case "html":
		l := &loader{w: w, source: tasks.Source{Queue: trace.ScriptTasks}, loaded: loaded}
		w.loader = l
		w.Loop.Post(w.Loop.NewTask(&l.source, "parse", l.begin), tasks.Relayed, trace.ScriptQueued)
		return
	case "mjs":
		label, run = "module", w.RunModule
	}
	w.queueScript(label, func() {
		w.renderer.aroundInsertion(kind == "mjs", func() { run(w.Realm.Snippet()) })
		loaded()
	})
}

func (w *window) runScript(script *dom.Script) {
	if script.Module {
		w.document.Execute(script, w.RunModule)
	} else {
		w.document.Execute(script, w.RunScript)
	}
}

// fetchResource requests a script or an image, which the load event waits for.
func (w *window) fetchResource(address string, done func(body string, ok bool)) {
	l := w.loader
	if l != nil {
		l.requests++
	}
	w.network.Load(address, func(body string, ok bool) {
		if done(body, ok); l != nil {
			l.requests--
			l.resume()
		}
	})
}

func (w *window) runWrittenScript(script *dom.Script) {
	if script.Address != "" && !script.Async && !script.Defer {
		w.Agent.NotModelled("An external script from document.write")
	}
	if !w.loader.putsOff(script) {
		w.runScript(script)
	}
}

// https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element
func (w *window) runInsertedScript(script *dom.Script) {
	switch {
	case script.Address != "":
		w.document.Load(script, func() { w.runScript(script) })
	case script.Module:
		w.queueScript("load module", func() { w.queueModule(script) })
	default:
		w.runScript(script)
	}
}

func (w *window) queueModule(script *dom.Script) {
	w.queueScript("module", func() { w.runScript(script) })
}

func (w *window) queueScript(label string, run func()) {
	w.Loop.Post(w.Loop.NewTask(&w.scripts, label, run), tasks.Relayed, trace.ScriptQueued)
}

// A loader takes a page from its markup to its load event. Each stage is a task,
// because a browser may run other tasks between any two.
//
// https://html.spec.whatwg.org/multipage/parsing.html#the-end
type loader struct {
	w        *window
	source   tasks.Source
	parser   *dom.Parser
	deferred []*dom.Script
	loaded   func()

	since    time.Duration // the parser has had the thread
	scripted bool          // a script has run since it could last yield

	requests int    // that are under way
	waiting  func() // the stage that tries again after each response
}

func (l *loader) resume() {
	if stage := l.waiting; stage != nil {
		l.waiting = nil
		stage()
	}
}

// carryOn queues a stage that usually follows without a break.
func (l *loader) carryOn(label string, stage func()) {
	task := l.w.Loop.NewTask(&l.source, label, stage)
	task.Why = trace.ParserContinues
	l.w.Loop.SetPriority(&l.source, tasks.Continuing)
	l.w.Loop.Post(task, tasks.Relayed, trace.PageLoads)
}

// queue queues a stage behind the tasks that are ready.
func (l *loader) queue(label string, stage func()) {
	l.w.Loop.SetPriority(&l.source, l.w.Rules.Priority(tasks.AboveNormal))
	window := tasks.Window{Latest: 20 * time.Millisecond}
	l.w.Loop.Expect(l.w.Loop.NewTask(&l.source, label, stage), window.After(l.w.Agent.Now), 0, trace.PageLoads)
}

func (l *loader) begin() {
	if l.w.Rules.MessagesAwaitLoad {
		l.w.messages.Hold()
	}
	if l.w.Rules.EarlyFramesSkipCallbacks {
		l.w.renderer.skips = earlyFrames
	}
	l.parser = l.w.document.Parse(l.w.Realm.Snippet())
	l.parse()
}

// parse inserts markup up to the next classic script, and runs that.
func (l *loader) parse() {
	for script := l.parser.Next(l.yields); script != nil; script = l.parser.Next(l.yields) {
		l.w.Checkpoint()
		if l.putsOff(script) {
			continue
		}
		run := func() {
			if script.Address != "" {
				l.since = l.w.Agent.Now
			}
			l.scripted = true
			l.w.runScript(script)
			l.carryOn("parse", l.parse)
		}
		if script.Address == "" {
			run()
		} else {
			l.w.document.Load(script, run)
		}
		return
	}
	if !l.parser.Done() {
		l.w.Checkpoint()
		l.queue("parse", func() {
			l.since = l.w.Agent.Now
			l.parse()
		})
		return
	}
	// Under load, each browser has been seen to do as the other usually does.
	unusual := !l.w.Rules.Tasks.NoFreedom && l.w.Agent.HasMicrotasks() &&
		l.w.Agent.Choose(loop.Option{}, loop.Option{Stall: tasks.UnusualStall}) == 1
	switch {
	case l.w.Rules.EndsParsingAtOnce != unusual:
		l.stopParsing()
	case l.w.Rules.LoadsInOneTask:
		l.w.Checkpoint()
		l.queue("end of parsing", l.stopParsing)
	default:
		l.w.Checkpoint()
		l.carryOn("end of parsing", l.stopParsing)
	}
}

// yields reports whether the parser lets other tasks run, in the markup that follows a script.
func (l *loader) yields() bool {
	if !l.scripted || l.w.Rules.Tasks.NoFreedom {
		return false
	}
	l.scripted = false
	left := tasks.UnusualStall
	if budget := l.w.Rules.ParserBudget; budget > 0 {
		left = budget - (l.w.Agent.Now - l.since)
	}
	return (left <= 0) != (l.w.Agent.ChooseParsing(loop.Option{}, loop.Option{Stall: left.Abs()}) == 1)
}

// putsOff takes care of a script that does not hold up the parser.
func (l *loader) putsOff(script *dom.Script) bool {
	switch {
	case script.Async && (l.w.Rules.LoadsInOneTask || !script.Module):
		l.w.runInsertedScript(script)
	case script.Async:
		l.w.queueModule(script)
	case script.Defer:
		if l.deferred = append(l.deferred, script); script.Address != "" {
			l.w.document.Load(script, func() {})
		}
	}
	return script.Async || script.Defer
}

func (l *loader) stopParsing() {
	l.w.document.SetReadyState("interactive")
	if len(l.deferred) > 0 && !l.w.Rules.LoadsInOneTask {
		l.queue("module", l.runDeferred)
	} else {
		l.nextDeferred()
	}
}

func (l *loader) nextDeferred() {
	switch {
	case len(l.deferred) > 0:
		l.carryOn("module", l.runDeferred)
	case l.w.Rules.LoadsInOneTask:
		l.carryOn("DOMContentLoaded", l.contentLoaded)
	default:
		l.queue("DOMContentLoaded", l.contentLoaded)
	}
}

func (l *loader) runDeferred() {
	script := l.deferred[0]
	if !script.Ready() {
		l.waiting = l.runDeferred
		return
	}
	l.deferred = l.deferred[1:]
	l.w.runScript(script)
	l.nextDeferred()
}

func (l *loader) contentLoaded() {
	es := l.w.Events
	es.Dispatch(l.w.document.Target(), es.New(event.Plain, "DOMContentLoaded", event.Init{Bubbles: true}))
	l.carryOn("load", l.complete)
}

func (l *loader) complete() {
	if l.requests > 0 {
		l.waiting = func() { l.carryOn("load", l.complete) }
		return
	}
	l.w.loader = nil
	l.w.document.SetReadyState("complete")
	if l.w.Rules.MessagesAwaitLoad {
		l.w.messages.Release()
	}
	for _, e := range []*event.Event{
		l.w.Events.New(event.Plain, "load", event.Init{}),
		l.w.Events.New(pageTransitionEvent, "pageshow", event.Init{Bubbles: true, Cancelable: true}),
	} {
		e.TargetOverride = l.w.document.Target()
		l.w.Events.Dispatch(&l.w.Global, e)
	}
	l.loaded()
}

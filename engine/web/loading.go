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
		l := &loader{window: w, source: tasks.Source{Queue: trace.ScriptTasks}, loaded: loaded}
		w.Loop.Post(w.Loop.NewTask(&l.source, "parse", l.begin), tasks.Relayed, trace.ScriptQueued)
		return
	case "mjs":
		label, run = "module", w.RunModule
	}
	w.queueScript(label, func() {
		run(w.Realm.Snippet())
		w.renderer.assumeFrame()
		loaded()
	})
}

func (w *window) runScript(script *dom.Script) {
	if script.Module {
		w.RunModule(script.Source)
		return
	}
	// currentScript stays set while the script's microtasks run.
	w.document.Running(script, func() { w.RunScript(script.Source) })
}

// https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element
func (w *window) runInsertedScript(script *dom.Script) {
	if script.Module {
		w.queueScript("load module", func() { w.queueModule(script) })
	} else {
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
	*window
	source   tasks.Source
	parser   *dom.Parser
	deferred []*dom.Script
	loaded   func()
}

// carryOn queues a stage that usually follows without a break.
func (l *loader) carryOn(label string, stage func()) {
	task := l.Loop.NewTask(&l.source, label, stage)
	task.Why = trace.ParserContinues
	l.Loop.SetPriority(&l.source, tasks.Continuing)
	l.Loop.Post(task, tasks.Relayed, trace.PageLoads)
}

// queue queues a stage behind the tasks that are ready.
func (l *loader) queue(label string, stage func()) {
	l.Loop.SetPriority(&l.source, l.Rules.Priority(tasks.AboveNormal))
	window := tasks.Window{Latest: 20 * time.Millisecond}
	l.Loop.Expect(l.Loop.NewTask(&l.source, label, stage), window.After(l.Agent.Now), 0, trace.PageLoads)
}

func (l *loader) begin() {
	if l.Rules.MessagesAwaitLoad {
		l.messages.Hold()
	}
	if l.Rules.EarlyFramesSkipCallbacks {
		l.renderer.skips = earlyFrames
	}
	l.parser = l.document.Parse(l.Realm.Snippet())
	l.parse()
}

// parse inserts markup up to the next classic script, and runs that.
func (l *loader) parse() {
	for script := l.parser.Next(); script != nil; script = l.parser.Next() {
		l.Checkpoint()
		switch {
		case script.Module && script.Async && l.Rules.LoadsInOneTask:
			l.runInsertedScript(script)
		case script.Module && script.Async:
			l.queueModule(script)
		case script.Module:
			l.deferred = append(l.deferred, script)
		default:
			l.runScript(script)
			l.carryOn("parse", l.parse)
			return
		}
	}
	// Under load, each browser has been seen to do as the other usually does.
	unusual := !l.Rules.Tasks.NoFreedom && l.Agent.HasMicrotasks() &&
		l.Agent.Choose("end-of-parsing", loop.Option{}, loop.Option{Stall: tasks.UnusualStall}) == 1
	switch {
	case l.Rules.EndsParsingAtOnce != unusual:
		l.stopParsing()
	case l.Rules.LoadsInOneTask:
		l.Checkpoint()
		l.queue("end of parsing", l.stopParsing)
	default:
		l.Checkpoint()
		l.carryOn("end of parsing", l.stopParsing)
	}
}

func (l *loader) stopParsing() {
	l.document.SetReadyState("interactive")
	if len(l.deferred) > 0 && !l.Rules.LoadsInOneTask {
		l.queue("module", l.runDeferred)
	} else {
		l.nextDeferred()
	}
}

func (l *loader) nextDeferred() {
	switch {
	case len(l.deferred) > 0:
		l.carryOn("module", l.runDeferred)
	case l.Rules.LoadsInOneTask:
		l.carryOn("DOMContentLoaded", l.contentLoaded)
	default:
		l.queue("DOMContentLoaded", l.contentLoaded)
	}
}

func (l *loader) runDeferred() {
	script := l.deferred[0]
	l.deferred = l.deferred[1:]
	l.runScript(script)
	l.nextDeferred()
}

func (l *loader) contentLoaded() {
	es := l.Events
	es.Dispatch(l.document.Target(), es.New(event.Plain, "DOMContentLoaded", event.Init{Bubbles: true}))
	l.carryOn("load", l.complete)
}

func (l *loader) complete() {
	l.document.SetReadyState("complete")
	if l.Rules.MessagesAwaitLoad {
		l.messages.Release()
	}
	for _, e := range []*event.Event{
		l.Events.New(event.Plain, "load", event.Init{}),
		l.Events.New(pageTransitionEvent, "pageshow", event.Init{Bubbles: true, Cancelable: true}),
	} {
		e.TargetOverride = l.document.Target()
		l.Events.Dispatch(&l.Global, e)
	}
	l.loaded()
}

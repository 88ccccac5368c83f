package web

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/dom"
	"twinloop/engine/inspect"
	"twinloop/engine/loop"
	"twinloop/engine/realm"
	"twinloop/engine/surface"
	"twinloop/engine/trace"
	"twinloop/engine/web/messaging"
	"twinloop/engine/web/tasks"
	"twinloop/engine/web/timing"
	"twinloop/engine/web/urls"
)

// A window is the page.
type window struct {
	*global
	document *dom.Document
	messages *messaging.Window
	renderer *renderer
	loader   *loader // while the page loads
	scripts  tasks.Source
	input    tasks.Source
}

func (b *browser) newWindow() *window {
	w := &window{
		global:  b.newGlobal(0, "Window", surface.Window),
		scripts: tasks.Source{Queue: trace.ScriptTasks},
		input:   tasks.Source{Queue: trace.InputTasks, Priority: tasks.Input},
	}
	w.messages = w.messaging.InstallWindow()
	w.renderer = newRenderer(w)
	w.installDocument()
	w.installProperties()
	w.installDialogs()
	timing.InstallIdle(w.Scope, w.renderer)
	w.installStorage()
	w.installNavigator()
	urls.InstallFormData(w.Scope, w.document.FormEntries)
	return w
}

func (w *window) installDocument() {
	host := dom.Host{
		Rules: dom.Chromium, Promises: w.Promises, QueueTask: w.queueDOMTask, After: w.afterAnimation, WantFrame: w.renderer.invalidate,
		RunScript: w.runInsertedScript, RunWritten: w.runWrittenScript, Fetch: w.fetchResource, GoToFragment: w.installHistory().goToFragment,
	}
	if w.Rules.Like == surface.Firefox {
		host.Rules = dom.Firefox
	}
	w.document = dom.Install(w.Events, host)
	w.Named = w.document.Named
	w.Inspector.AddHook(func(_ *inspect.Snapshotter, object *goja.Object) (inspect.Value, bool) {
		text, ok := w.document.Describe(object)
		return inspect.Value{Kind: inspect.Verbatim, Text: text}, ok
	})
}

func (w *window) queueDOMTask(label string, run func()) (cancel func()) {
	task := w.Loop.NewTask(&w.DOMTasks, label, run)
	w.Loop.Post(task, tasks.Relayed, trace.DOMTask)
	return func() { w.Loop.Cancel(task, trace.TaskCancelled) }
}

// afterAnimation waits for the end of something that starts with the next frame.
func (w *window) afterAnimation(label string, length time.Duration, run func()) (cancel func()) {
	task := w.Loop.NewTask(&tasks.Source{Queue: trace.RenderingTasks}, label, run)
	window := tasks.Window{Earliest: -frameInterval, Due: frameInterval, Latest: 3 * frameInterval}
	w.Loop.Expect(task, window.After(w.Agent.Now+max(length, frameInterval)), trace.BrowserWorks, trace.DOMTask)
	return func() { w.Loop.Cancel(task, trace.TaskCancelled) }
}

func (w *window) installProperties() {
	r := w.Realm
	w.Value("window", r.Global)
	w.Value("frames", r.Global)
	for _, name := range []string{"top", "parent"} {
		w.Value(name, loop.OnMachine(w.Run, r.Global, r.VM.NewObject())) // the page may be in a frame
	}
	// These exist from the start, so that a var of the same name does not replace them.
	realm.Define(r.Global, "length", r.VM.ToValue(0))
	for _, name := range []string{"name", "status"} {
		value := r.VM.ToValue("")
		r.Accessor(r.Global, name, func(goja.FunctionCall) goja.Value { return value }, func(call goja.FunctionCall) goja.Value {
			value = r.VM.ToValue(r.ToString(call.Argument(0)))
			return goja.Undefined()
		})
	}
	w.replaceable("scrollY", w.document.ScrollY)
	w.replaceable("pageYOffset", w.document.ScrollY)
	w.replaceable("event", func() any {
		if w.Events.Current == nil {
			return goja.Undefined()
		}
		return w.Events.Current.Value()
	})
}

// https://webidl.spec.whatwg.org/#Replaceable
func (w *window) replaceable(name string, get func() any) {
	r := w.Realm
	r.Accessor(r.Global, name, func(goja.FunctionCall) goja.Value { return r.VM.ToValue(get()) }, func(call goja.FunctionCall) goja.Value {
		realm.CreateDataProperty(r.Global, name, call.Argument(0))
		return goja.Undefined()
	})
}

// installDialogs defines dialogs that print their message, and that the user accepts at once.
//
// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#simple-dialogs
func (w *window) installDialogs() {
	dialog := func(name string, answer func(goja.FunctionCall) any) {
		w.Function(name, 0, func(call goja.FunctionCall) goja.Value {
			message := w.Text(call.Argument(0), "")
			if name == "alert" && len(call.Arguments) > 0 && goja.IsUndefined(call.Argument(0)) {
				message = "undefined"
			}
			w.Agent.Note(trace.Dialog, name)
			w.Print(trace.LevelLog, name+": "+message)
			return w.Realm.VM.ToValue(answer(call))
		})
	}
	dialog("alert", func(goja.FunctionCall) any { return goja.Undefined() })
	dialog("confirm", func(goja.FunctionCall) any { return true })
	dialog("prompt", func(call goja.FunctionCall) any { return w.Text(call.Argument(1), "") })
}

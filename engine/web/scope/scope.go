// Package scope is what every API of a page or a worker stands on: a realm with its
// event loop, the way to call back into the snippet, and the reporting of errors.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#environment-settings-object
package scope

import (
	"strings"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/clone"
	"twinloop/engine/console"
	"twinloop/engine/directive"
	"twinloop/engine/event"
	"twinloop/engine/inspect"
	"twinloop/engine/loop"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
	"twinloop/engine/surface"
	"twinloop/engine/trace"
	"twinloop/engine/web/rules"
	"twinloop/engine/web/tasks"
)

// A Browser is what a page and its workers share.
type Browser struct {
	Run        *loop.Run
	Rules      *rules.Host
	Group      tasks.Group
	Directives directive.Set
	Seed       uint32

	// Moved says that the page's address has another path than it began with.
	Moved bool

	// SharedConsole is set once a worker may print too.
	SharedConsole bool
}

// Origin returns where the modelled page is served from.
func (b *Browser) Origin() string {
	return loop.OnMachine(b.Run, "https://example.test", "http://localhost:8080")
}

// HandlesTaken is how many handles of timers or callbacks the page's other code has used up.
func (b *Browser) HandlesTaken() int32 { return loop.OnMachine[int32](b.Run, 0, 1) }

// A Scope is a window or a worker, seen from inside.
type Scope struct {
	*Browser
	Agent     *loop.Agent
	Loop      *tasks.Loop
	Realm     *realm.Realm
	Events    *event.Events
	Promises  *promise.Promises
	Inspector *inspect.Inspector
	Cloner    *clone.Cloner

	// DOMTasks is the DOM manipulation task source.
	DOMTasks tasks.Source

	// TimeOrigin is when performance.now() was 0.
	TimeOrigin time.Duration

	// Escalate, if set, is given each uncaught error that no listener cancelled, in
	// place of the console.
	Escalate func(Failure)

	// Terminated is set when a worker is ended from outside.
	Terminated bool

	globals
	rejections
	callbacks int // that the host has called and that have not returned
	reporting bool
}

// New makes a scope whose global object has the given class name.
func New(b *Browser, start time.Duration, class string, names surface.Globals, objects clone.Host) *Scope {
	a := b.Run.NewAgent(start)
	a.FragileContext = b.Rules.ReactionsLosePriority
	s := &Scope{Browser: b, Agent: a, Loop: b.Group.NewLoop(a), Realm: realm.New(a, b.Seed), TimeOrigin: start}
	r := s.Realm
	r.InstallSort(b.Rules.Sort)
	r.OtherStacks = !b.Rules.V8
	s.DOMTasks = tasks.Source{Queue: trace.DOMTasks, Priority: b.Rules.Priority(tasks.AboveNormal)}
	s.Loop.EndOfTask = s.EndTask
	s.Promises = promise.Install(r, b.Rules.Promises, promise.Host{TrackRejection: s.trackRejection})
	s.Events = event.Install(r, event.Host{
		Rules:      b.Rules.Events,
		Invoke:     s.Invoke,
		Defined:    s.guard,
		TimeOrigin: start,
	})
	s.Cloner = clone.Install(s.Events, objects)
	s.installConsole()
	b.Rules.Like.GuardLanguage(r)
	if b.Rules.Newer != nil {
		for _, owner := range []string{"globalThis", "Object", "Map", "Array.prototype", "String.prototype"} {
			s.guardNewer(surface.BuiltIn(r, owner), owner)
		}
	}
	s.installGlobals(class, names)
	s.installErrors()
	s.installImports()
	s.Function("queueMicrotask", 1, s.queueMicrotask)
	return s
}

func (s *Scope) installConsole() {
	s.Inspector = inspect.New(s.Realm)
	s.Inspector.Promises(s.Promises)
	s.Inspector.AddHook(func(_ *inspect.Snapshotter, object *goja.Object) (inspect.Value, bool) {
		x, ok := realm.Slot[*event.Exception](s.Realm, object)
		if !ok {
			return inspect.Value{}, false
		}
		return inspect.Value{Kind: inspect.Error, Class: "DOMException", Text: strings.TrimSuffix(x.Name+": "+x.Message, ": ")}, true
	})
	console.Install(s.Realm, s.Inspector, console.Browser).Printer = console.NewPrinter(console.Browser, s.Print)
}

// Print writes to the console, after whatever other threads have printed by now.
func (s *Scope) Print(level trace.Reason, text string) {
	if s.SharedConsole {
		s.Group.CatchUp(s.Loop)
	}
	if !s.Terminated {
		s.Agent.Print(level, text)
	}
}

// InWorker reports whether the scope is a worker's.
func (s *Scope) InWorker() bool { return s.Escalate != nil }

// Time returns the agent's time as performance.now() counts it, without reading the clock.
func (s *Scope) Time() float64 { return loop.Milliseconds(s.Agent.Timestamp() - s.TimeOrigin) }

// Invoke calls back into the snippet. It reports an exception, before the callback's
// microtasks as browsers do, and then returns nil.
//
// https://webidl.spec.whatwg.org/#invoke-a-callback-function
func (s *Scope) Invoke(call func() goja.Value) (result goja.Value) {
	s.Enter(func() {
		if thrown := s.Realm.Try(func() { result = call() }); thrown != nil {
			s.Report(thrown)
		}
	})
	return result
}

// Call invokes a function of the snippet.
func (s *Scope) Call(function, this goja.Value, args ...goja.Value) {
	s.Invoke(func() goja.Value { return s.Realm.Call(function, this, args...) })
}

// Enter runs code of the snippet, which must let no exception out, and then a
// microtask checkpoint if the stack is empty.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#clean-up-after-running-script
func (s *Scope) Enter(run func()) {
	s.callbacks++
	run()
	s.callbacks--
	s.Checkpoint()
}

// Checkpoint runs the microtasks, unless code of the snippet is running.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
func (s *Scope) Checkpoint() {
	if s.callbacks == 0 && s.Agent.Depth() == 0 && !s.Agent.InCheckpoint() {
		s.Agent.Checkpoint()
		s.notifyAboutRejections()
	}
}

// EndTask does what follows the steps of every task.
func (s *Scope) EndTask() {
	s.Checkpoint()
	s.Agent.Context = nil
}

// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#dom-queuemicrotask
func (s *Scope) queueMicrotask(call goja.FunctionCall) goja.Value {
	callback := s.Callback(call, "queueMicrotask")
	s.Agent.QueueMicrotask("queueMicrotask", trace.QueueMicrotask, func() { s.Call(callback, nil) })
	return goja.Undefined()
}

// Callback returns the first argument of an API, or throws if it is no function.
func (s *Scope) Callback(call goja.FunctionCall, api string) goja.Value {
	if !realm.IsCallable(call.Argument(0)) {
		panic(s.Realm.TypeError("Failed to execute '%s': parameter 1 is not of type 'Function'.", api))
	}
	return call.Argument(0)
}

// Promise runs the steps of an API that returns a promise, which an exception rejects.
func (s *Scope) Promise(steps func(*promise.Promise)) goja.Value {
	p := s.Promises.New()
	if thrown := s.Realm.Try(func() { steps(p) }); thrown != nil {
		p.Reject(thrown.Value)
	}
	return p.Object()
}

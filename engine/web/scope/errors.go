package scope

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/loop"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/tasks"
)

var (
	errorEvent = &event.Interface{Name: "ErrorEvent", Fields: []event.Field{
		{Name: "message", Default: ""}, {Name: "filename", Default: ""},
		{Name: "lineno", Default: 0}, {Name: "colno", Default: 0}, {Name: "error", Default: goja.Undefined()},
	}}
	rejectionEvent = &event.Interface{Name: "PromiseRejectionEvent", Fields: []event.Field{
		{Name: "promise"}, {Name: "reason", Default: goja.Undefined()},
	}}
)

// A Failure is an uncaught error, on its way to the console.
type Failure struct {
	trace.Problem        // as the console shows it
	EventMessage  string // as its error event words it
}

func (s *Scope) installErrors() {
	s.Events.Expose(errorEvent, rejectionEvent)
	s.Function("reportError", 1, func(call goja.FunctionCall) goja.Value {
		s.Report(s.Realm.ThrownAt(call.Argument(0)))
		return nil
	})
}

func (s *Scope) problem(prefix string, thrown *realm.Thrown) trace.Problem {
	text := s.Inspector.Uncaught(thrown.Value)
	return trace.Problem{Message: prefix + text, Position: thrown.Position, Hint: s.hint(text)}
}

// Report tells the error listeners of an exception and then, unless one of them
// cancels the event, the console.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#report-an-exception
func (s *Scope) Report(thrown *realm.Thrown) {
	text, prefix := s.Inspector.Uncaught(thrown.Value), s.Rules.Wording("Uncaught ", "uncaught exception: ")
	if object, ok := thrown.Value.(*goja.Object); ok && object.ClassName() == "Error" {
		prefix = s.Rules.Wording("Uncaught ", "")
	} else if ok && s.Global.HasListener("error") {
		s.Realm.Try(func() { text = object.String() })
	}
	s.ReportFailure(Failure{s.problem("Uncaught ", thrown), prefix + text}, thrown.Value)
}

// ReportFailure is Report for an error that may have no value in this realm.
func (s *Scope) ReportFailure(failure Failure, value goja.Value) {
	if !s.reporting {
		s.reporting = true
		unhandled := s.FireError(&s.Global, failure, value)
		s.reporting = false
		if !unhandled {
			return
		}
	}
	if s.Escalate != nil {
		s.Escalate(failure)
	} else if failure.Message != "" {
		s.Agent.Report(trace.Uncaught, failure.Problem)
	}
}

// FireError dispatches an ErrorEvent, and returns false if it was cancelled.
func (s *Scope) FireError(target *event.Target, failure Failure, value goja.Value) bool {
	return s.Events.Dispatch(target, s.Events.New(errorEvent, "error", event.Init{Cancelable: true, Fields: event.Fields{
		"message": failure.EventMessage, "filename": loop.OnMachine(s.Run, s.Run.Trace.Sources[0].Name, s.Origin()),
		"lineno": failure.Line, "colno": failure.Column + loop.OnMachine(s.Run, 0, 1), "error": value,
	}}))
}

type rejections struct {
	aboutToBeNotified []*promise.Promise
	outstanding       map[*promise.Promise]bool
}

// https://html.spec.whatwg.org/multipage/webappapis.html#the-hostpromiserejectiontracker-implementation
func (s *Scope) trackRejection(p *promise.Promise, handled bool) {
	switch {
	case !handled:
		s.aboutToBeNotified = append(s.aboutToBeNotified, p)
	case s.outstanding[p]:
		delete(s.outstanding, p)
		task := s.Loop.NewTask(&s.DOMTasks, "rejectionhandled", func() { s.fireRejection("rejectionhandled", p) })
		s.Loop.Post(task, tasks.Posted, trace.HandledLate)
	}
}

// https://html.spec.whatwg.org/multipage/webappapis.html#notify-about-rejected-promises
func (s *Scope) notifyAboutRejections() {
	var unhandled []*promise.Promise
	for _, p := range s.aboutToBeNotified {
		if !p.Handled {
			unhandled = append(unhandled, p)
		}
	}
	s.aboutToBeNotified = nil
	if len(unhandled) == 0 {
		return
	}
	task := s.Loop.NewTask(&s.DOMTasks, "unhandledrejection", func() {
		for _, p := range unhandled {
			s.notifyAbout(p)
		}
	})
	if s.Rules.SlowWorkerTimers && s.InWorker() {
		window := tasks.Window{Due: 2 * time.Microsecond, Latest: time.Millisecond}
		s.Loop.Expect(task, window.After(s.Agent.Now), 0, trace.RejectionsTask)
		return
	}
	s.Loop.Post(task, tasks.Posted, trace.RejectionsTask)
}

func (s *Scope) notifyAbout(p *promise.Promise) {
	if p.Handled {
		return
	}
	if s.fireRejection("unhandledrejection", p) {
		s.Agent.Report(trace.Unhandled, s.problem("Uncaught (in promise) ", p.Thrown()))
	}
	if !p.Handled {
		if s.outstanding == nil {
			s.outstanding = map[*promise.Promise]bool{}
		}
		s.outstanding[p] = true
	}
}

func (s *Scope) fireRejection(kind string, p *promise.Promise) bool {
	init := event.Init{Cancelable: kind == "unhandledrejection", Fields: event.Fields{"promise": p.Object(), "reason": p.Result}}
	return s.Events.Dispatch(&s.Global, s.Events.New(rejectionEvent, kind, init))
}

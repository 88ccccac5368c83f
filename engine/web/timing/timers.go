// Package timing holds the APIs that ask for a later turn or for the time: timers,
// the scheduler, idle callbacks and performance.
package timing

import (
	"math"
	"slices"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/rules"
	"twinloop/engine/web/scope"
	"twinloop/engine/web/tasks"
)

const (
	maxFreeNesting = 5
	clampedDelay   = 4 * time.Millisecond
	preciseBelow   = 32 * time.Millisecond
)

// Install defines the APIs that pages and workers share.
func Install(s *scope.Scope) {
	ts := &timers{s: s, active: map[int32]*timer{}, lastID: s.HandlesTaken()}
	s.Function("setTimeout", 1, func(call goja.FunctionCall) goja.Value { return ts.set(call, "setTimeout", false) })
	s.Function("setInterval", 1, func(call goja.FunctionCall) goja.Value { return ts.set(call, "setInterval", true) })
	s.Function("clearTimeout", 0, ts.clear)
	s.Function("clearInterval", 0, ts.clear)
	s.Events.Host.Timeout = func(delay time.Duration, abort func()) {
		After(s, &s.Loop.Timers, "AbortSignal.timeout", delay, abort)
	}
	installScheduler(s)
	installPerformance(s)
}

// After sets a timer for an API other than setTimeout, and returns its task.
func After(s *scope.Scope, source *tasks.Source, api string, delay time.Duration, run func()) *tasks.Task {
	task := s.Loop.NewTask(source, api, run)
	timeout := tasks.Timeout{Delay: delay, Ordering: ordering{api, source}, Why: trace.TimerWaits}
	if delay > 0 {
		timeout.Leeway = s.Rules.Leeway
	}
	s.Loop.SetTimer(task, timeout)
	return task
}

type ordering struct {
	api    string
	source *tasks.Source
}

// Long converts as Web IDL does to a long: modulo 2**32, with NaN and infinities 0.
func Long(v goja.Value) int32 {
	f := v.ToFloat()
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return 0
	}
	return int32(int64(math.Mod(f, 1<<32)))
}

type timers struct {
	s       *scope.Scope
	active  map[int32]*timer
	lastID  int32
	nesting int32 // the level of the timer that is running; its microtasks have it too
}

// A timer takes 256 bytes, one of Go's size classes. A run may hold very many.
type timer struct {
	tasks.Task
	handler goja.Value // a function, or else the text of a script
	delay   time.Duration
	id      int32
	nesting int32
	repeats bool
}

// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timer-initialisation-steps
func (ts *timers) set(call goja.FunctionCall, api string, repeats bool) goja.Value {
	t := &timer{handler: call.Argument(0), repeats: repeats, nesting: ts.nesting}
	if !realm.IsCallable(t.handler) {
		t.handler = ts.s.Realm.VM.ToValue(ts.s.Realm.ToString(t.handler))
	}
	t.delay = time.Duration(max(Long(call.Argument(1)), 0)) * time.Millisecond
	ts.lastID++
	t.id, ts.active[ts.lastID] = ts.lastID, t
	t.Job, t.Source, t.Run = ts.s.Agent.NewJob(trace.TimerTasks, api), &ts.s.Loop.Timers, func() { ts.fire(t) }
	if len(call.Arguments) > 2 {
		args := slices.Clone(call.Arguments[2:])
		t.Run = func() { ts.fire(t, args...) }
	}
	ts.s.Loop.SetTimer(&t.Task, ts.nextTimeout(t, trace.TimerWaits))
	return ts.s.Realm.VM.ToValue(t.id)
}

// nextTimeout nests the timer one level deeper, and returns its timeout there.
func (ts *timers) nextTimeout(t *timer, why trace.Reason) tasks.Timeout {
	timeout := tasks.Timeout{Delay: t.delay, Ordering: ts, Why: why}
	switch {
	case int(t.nesting) > maxFreeNesting-ts.s.Rules.EarlyClamp && t.delay < clampedDelay:
		timeout.Delay, timeout.Why = clampedDelay, trace.TimerClamped
	case t.delay < ts.s.Rules.MinimumDelay:
		timeout.Delay, timeout.Why = ts.s.Rules.MinimumDelay, trace.TimerMinimum
	case t.delay == 0 && ts.s.Rules.SlowWorkerTimers && ts.s.InWorker():
		timeout.Last = true
	case t.delay >= preciseBelow:
		timeout.Leeway = ts.s.Rules.Leeway
	}
	t.nesting++
	return timeout
}

func (ts *timers) fire(t *timer, args ...goja.Value) {
	start, intervals := ts.s.Agent.Now, ts.s.Rules.Intervals
	ts.nesting = t.nesting
	switch {
	case !t.repeats:
		delete(ts.active, t.id)
	case intervals == rules.OnGrid:
		ts.repeatOnGrid(t)
	default:
		ts.s.Loop.RenewTie(&t.Task)
	}
	if _, isFunction := t.handler.(*goja.Object); isFunction {
		ts.s.Call(t.handler, ts.s.Realm.Global, args...)
	} else {
		ts.s.RunScript(ts.s.Realm.AddSource(t.Label, t.handler.String()))
	}
	ts.nesting = 0
	if !t.repeats || intervals == rules.OnGrid || ts.active[t.id] == nil {
		return
	}
	timeout := ts.nextTimeout(t, trace.IntervalRepeats)
	if intervals == rules.AfterCallback {
		ts.s.Loop.SetTimer(&t.Task, timeout)
		return
	}
	due := start + timeout.Delay
	ts.s.Loop.RepeatTimer(&t.Task, timeout, max(due, ts.s.Agent.Now), due > ts.s.Agent.Now)
}

func (ts *timers) repeatOnGrid(t *timer) {
	timeout, due := ts.nextTimeout(t, trace.IntervalRepeats), ts.s.Agent.Now
	if timeout.Delay > 0 {
		due += timeout.Delay - (due-t.Due())%timeout.Delay
	}
	ts.s.Loop.RepeatTimer(&t.Task, timeout, due, true)
}

func (ts *timers) clear(call goja.FunctionCall) goja.Value {
	if t := ts.active[Long(call.Argument(0))]; t != nil {
		delete(ts.active, t.id)
		ts.s.Loop.Cancel(&t.Task, trace.TaskCancelled)
	}
	return nil
}

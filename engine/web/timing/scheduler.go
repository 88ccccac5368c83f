package timing

import (
	"math"
	"slices"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/scope"
	"twinloop/engine/web/tasks"
)

// A scheduler is the state behind self.scheduler.
//
// https://wicg.github.io/scheduling-apis/
type scheduler struct {
	s           *scope.Scope
	fixed       map[tasks.Priority]*queues
	signalClass func() *realm.Class
	calls       int // of postTask
}

// queues are the two sources of one priority, or of one signal.
type queues struct {
	tasks, continuations tasks.Source
	posted               []postedTask // in the order of their calls
}

type postedTask struct {
	call int
	task **tasks.Task
}

// note moves the callback of a task that has just been posted ahead of those of later calls.
func (q *queues) note(own postedTask) {
	for len(q.posted) > 0 && !(*q.posted[0].task).Pending() {
		q.posted = q.posted[1:]
	}
	i := len(q.posted)
	for ; i > 0 && q.posted[i-1].call > own.call; i-- {
		if other := q.posted[i-1].task; (*other).Pending() {
			a, b := *own.task, *other
			a.Job, a.Run, b.Job, b.Run = b.Job, b.Run, a.Job, a.Run
			*own.task, *other = b, a
		}
	}
	q.posted = slices.Insert(q.posted, i, own)
}

func newQueues(priority tasks.Priority) *queues {
	return &queues{
		tasks:         tasks.Source{Queue: trace.SchedulerTasks, Priority: priority, Scheduled: true},
		continuations: tasks.Source{Queue: trace.SchedulerTasks, Priority: priority + 1, Scheduled: true},
	}
}

// A schedulingState is what scheduler.yield inherits. It travels in Agent.Context.
type schedulingState struct {
	priority tasks.Priority
	follows  *taskSignal // in place of priority
	abort    *event.Signal
}

func installScheduler(s *scope.Scope) {
	sc := &scheduler{s: s, fixed: map[tasks.Priority]*queues{}}
	class := s.Class("Scheduler", func() *realm.Class {
		class := s.Realm.NewClass("Scheduler", 0, nil, nil)
		s.Realm.Method(class.Prototype, "postTask", 1, sc.postTask)
		s.Realm.Method(class.Prototype, "yield", 0, sc.yield)
		return class
	})
	s.Lazy("scheduler", func() goja.Value { return s.Realm.Wrap(class().Prototype, sc) })
	sc.installSignals()
}

func (sc *scheduler) queuesOf(state *schedulingState) *queues {
	if state.follows != nil {
		return state.follows.queues
	}
	if sc.fixed[state.priority] == nil {
		sc.fixed[state.priority] = newQueues(state.priority)
	}
	return sc.fixed[state.priority]
}

func (sc *scheduler) readOptions(options goja.Value) (state *schedulingState, delay time.Duration) {
	state = &schedulingState{}
	if v := event.Member(sc.s.Realm, options, "delay"); v != nil {
		ms := math.Trunc(v.ToFloat())
		if !(ms >= 0 && ms < 1<<53) {
			panic(sc.s.Realm.TypeError("Failed to read the 'delay' property: Value is outside the 'unsigned long long' value range."))
		}
		delay = time.Duration(min(ms, math.MaxUint32)) * time.Millisecond
	}
	priority := event.Member(sc.s.Realm, options, "priority")
	state.priority = sc.toPriority(priority)
	if signal := event.Member(sc.s.Realm, options, "signal"); signal != nil {
		state.abort = sc.s.Events.ToSignal(signal)
		if priority == nil {
			state.follows, _ = realm.Slot[*taskSignal](sc.s.Realm, signal)
		}
	}
	return state, delay
}

// https://wicg.github.io/scheduling-apis/#schedule-a-posttask-task
func (sc *scheduler) postTask(call goja.FunctionCall) goja.Value {
	return sc.s.Promise(func(result *promise.Promise) {
		callback := sc.s.Callback(call, "postTask")
		state, delay := sc.readOptions(call.Argument(1))
		var task *tasks.Task
		done := sc.abortable(state, result, &task)
		run := func() {
			sc.runCallback(callback, state, result)
			done()
		}
		source := &sc.queuesOf(state).tasks
		sc.calls++
		own := postedTask{sc.calls, &task}
		post := func() {
			task = sc.s.Loop.NewTask(source, "postTask", run)
			sc.s.Loop.Post(task, tasks.Posted, trace.TaskPosted)
			sc.queuesOf(state).note(own)
		}
		switch {
		case delay == 0:
			post()
		case sc.s.Rules.DelayedTaskIsTimer:
			task = After(sc.s, &sc.s.Loop.Timers, "postTask delay", delay, func() {
				priority := source.Priority
				sc.s.Loop.SetPriority(source, max(priority, tasks.Normal))
				post()
				sc.s.Loop.SetPriority(source, priority)
			})
		default:
			task = After(sc.s, source, "postTask", delay, run)
		}
	})
}

func (sc *scheduler) runCallback(callback goja.Value, state *schedulingState, result *promise.Promise) {
	var value goja.Value
	var thrown *realm.Thrown
	sc.s.Agent.Context = state
	sc.s.Enter(func() { thrown = sc.s.Realm.Try(func() { value = sc.s.Realm.Call(callback, nil) }) })
	if thrown != nil {
		result.Reject(thrown.Value)
	} else {
		result.Resolve(value)
	}
}

// https://wicg.github.io/scheduling-apis/#schedule-a-yield-continuation
func (sc *scheduler) yield(goja.FunctionCall) goja.Value {
	return sc.s.Promise(func(result *promise.Promise) {
		state, _ := sc.s.Agent.Context.(*schedulingState)
		if state == nil {
			state = &schedulingState{}
		}
		var task *tasks.Task
		done := sc.abortable(state, result, &task)
		task = sc.s.Loop.NewTask(&sc.queuesOf(state).continuations, "scheduler.yield", func() {
			done()
			result.Resolve(goja.Undefined())
		})
		sc.s.Loop.Post(task, tasks.Posted, trace.YieldPosted)
	})
}

// abortable lets the state's signal drop a task and reject its result, until done is
// called. It throws if the signal is aborted already.
func (sc *scheduler) abortable(state *schedulingState, result *promise.Promise, task **tasks.Task) (done func()) {
	signal := state.abort
	if signal == nil {
		return func() {}
	}
	if signal.Aborted() {
		panic(signal.Reason)
	}
	return signal.OnAbort(func() {
		sc.s.Loop.Cancel(*task, trace.TaskCancelled)
		result.Reject(signal.Reason)
	})
}

// Package tasks is the part of the HTML event loop that decides which task runs
// next. It knows nothing of JavaScript.
//
// A task first waits, for a deadline or for something outside the thread, and is
// then queued on its Source. The loop usually takes the queued task of the highest
// priority that was queued first (select.go). Whatever else the host's Rules
// permit is offered to the run's chooser (options.go).
//
// https://html.spec.whatwg.org/multipage/webappapis.html#event-loop-processing-model
package tasks

import (
	"time"

	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// Rules are the ways in which hosts choose among tasks.
type Rules struct {
	// AnySource leaves the choice between task sources open, as the standard does.
	AnySource bool

	// PostedInOrder makes it certain that Posted tasks run by priority and then in
	// order, and ahead of any timer that is set after them.
	PostedInOrder bool

	// TimersJoinBetweenTasks queues a zero timer at once, but an expired timer only
	// when the running task has ended.
	TimersJoinBetweenTasks bool

	// MaxTimersInARow, if set, is how many expired timers may hold up a posted task.
	MaxTimersInARow int

	// TimerBatch, if set, is for how long the timers that are due run back to back.
	TimerBatch time.Duration

	// SchedulerTickets makes posting a scheduler task take a place among the other
	// tasks, which no change of priority moves. When a place comes up, whichever
	// scheduler task is first by then runs in it.
	SchedulerTickets bool

	// ByDeadline makes it certain that timers fire in the order of their deadlines,
	// each no more than EarlyFiring before its own.
	ByDeadline  bool
	EarlyFiring time.Duration

	// NoFreedom means that the host only ever does what it usually does.
	NoFreedom bool
}

// A Priority orders the sources that have a task queued.
type Priority int8

// The priorities. A continuation of scheduler.yield is one above its task.
const (
	Idle Priority = iota - 4
	Background
	_
	BelowNormal
	Normal
	_
	AboveNormal
	UserBlocking
	_
	Rendering
	Input
	Continuing // carries on from the last task, as if there were no break
)

// A Route is the way by which a task reaches its queue.
type Route uint8

// The routes, from the most to the least predictable.
const (
	Posted   Route = iota // queued directly by the running code
	Relayed               // queued as Posted is, but by machinery that promises no order
	Timed                 // queued at a deadline
	External              // queued by another thread, at a time that varies
)

// A Source is a task source: its tasks run in order, but for those with a deadline.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#task-source
type Source struct {
	Queue    trace.Queue
	Priority Priority

	// Scheduled marks the queues of scheduler.postTask, among which the priority is
	// binding in every host.
	Scheduled bool

	queued taskList
}

func (s *Source) head() *Task {
	if first := s.queued.first; first != nil {
		return first.task
	}
	return nil
}

// A Task is a job that the loop runs with an empty stack.
type Task struct {
	loop.Job
	Source *Source
	Run    func()
	Route  Route

	// Why, if set, says why the task runs when it does.
	Why trace.Reason

	// Silent marks a task that runs no code of the snippet, so that its place among
	// the others is no choice worth making.
	Silent bool

	arrival trace.Reason // why it is queued, once it has waited; here it takes no room

	// Postpone, if set, is asked when the task is about to run. It may return a
	// later time at which the task is to be considered again.
	Postpone func() time.Duration

	window   Window
	leeway   time.Duration // a timer sorts as if it were due this much later
	deadline *deadline     // of a timer, if anyone is choosing
	seq      uint64        // when it became pending
	tie      uint64        // orders tasks that are due together
	place    place
	turn     int32 // of the loop, when it became pending
	index    int32 // in heap

	pending, queued link
	heap            *taskHeap
}

// A Window is when a task may be queued without any stall, and when it usually is.
type Window struct{ Earliest, Due, Latest time.Duration }

// After returns the window moved by an offset.
func (w Window) After(offset time.Duration) Window {
	return Window{w.Earliest + offset, w.Due + offset, w.Latest + offset}
}

// Pending reports whether the task waits or is queued.
func (t *Task) Pending() bool { return t != nil && t.pending.task != nil }

// Waiting reports whether the task is pending and not yet queued.
func (t *Task) Waiting() bool { return t.Pending() && t.queued.task == nil }

// Due returns when the task is, or last was, due.
func (t *Task) Due() time.Duration { return t.window.Due }

// A place is where a queued task stands among those of all sources.
type place struct {
	priority Priority
	at       time.Duration
	order    uint64
}

func (p place) before(q place) bool {
	switch {
	case p.priority != q.priority:
		return p.priority > q.priority
	case p.at != q.at:
		return p.at < q.at
	}
	return p.order < q.order
}

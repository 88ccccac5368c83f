package tasks

import (
	"time"

	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// A Loop is the event loop of one agent.
type Loop struct {
	Agent *loop.Agent

	// Timers is the source of every timer that names no other.
	Timers Source

	// BeforeTask, if set, may change priorities before each task is chosen.
	BeforeTask func()

	// EndOfTask runs inside each task, after its own steps.
	EndOfTask func()

	rules      Rules
	pending    taskList // oldest first
	deadlines  taskHeap // the Timed tasks that wait
	arrivals   taskHeap // the External tasks that wait
	heads      taskHeap // the first queued task of each source
	zeroTimers Source
	counter    uint64
	turn       int32
	burst      int // tasks run since the loop last slept
	busy       bool
	closed     bool

	timersInARow int
	batch        batch
	lastFired    *deadline
	scheduled    int // queued scheduler tasks that are not in the background
}

func (l *Loop) next() uint64 {
	l.counter++
	return l.counter
}

// NewTask makes a task that the running code asks for.
func (l *Loop) NewTask(source *Source, label string, run func()) *Task {
	return &Task{Job: l.Agent.NewJob(source.Queue, label), Source: source, Run: run}
}

// Post queues a task now. Its route is Posted or Relayed.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#queue-a-task
func (l *Loop) Post(t *Task, route Route, why trace.Reason) {
	now := l.Agent.Now
	if l.register(t, route, Window{now, now, now}) {
		l.enqueue(t, now, why)
	}
}

// Expect holds a task until something outside the thread queues it, within the
// window. The reasons are for its waiting and for its being queued; 0 records no step.
func (l *Loop) Expect(t *Task, window Window, waits, arrives trace.Reason) {
	if l.register(t, External, window) {
		t.arrival = arrives
		if waits != 0 {
			l.Agent.Wait(&t.Job, max(window.Due-l.Agent.Now, 0), waits)
		}
		l.arrivals.add(t)
		l.admitFrom(&l.arrivals)
	}
}

func (l *Loop) register(t *Task, route Route, window Window) bool {
	if l.closed {
		return false
	}
	t.Route, t.window, t.turn, t.seq = route, window, l.turn, l.next()
	t.tie = t.seq
	l.pending.push(&t.pending, t)
	return true
}

// enqueue puts a task at the end of its source, as of the time at.
func (l *Loop) enqueue(t *Task, at time.Duration, why trace.Reason) {
	t.place = place{t.Source.Priority, at, l.next()}
	t.Source.queued.push(&t.queued, t)
	if t.Source.head() == t {
		l.heads.add(t)
	}
	l.countScheduled(t.Source, 1)
	l.batch.noteQueued(l, t)
	if why != 0 {
		l.Agent.Enqueue(&t.Job, why)
	}
}

func (l *Loop) countScheduled(s *Source, change int) {
	if s.Scheduled && s.Priority >= Normal {
		l.scheduled += change
	}
}

func (l *Loop) dequeue(t *Task) {
	wasHead := t.heap == &l.heads
	t.leaveHeap()
	if t.queued.task == nil {
		return
	}
	t.Source.queued.remove(&t.queued)
	l.countScheduled(t.Source, -1)
	if next := t.Source.head(); next != nil && wasHead {
		if !l.keepsPlaces(t.Source) {
			next.place.priority = t.Source.Priority
		}
		l.heads.add(next)
	}
}

func (l *Loop) remove(t *Task) {
	l.dequeue(t)
	l.pending.remove(&t.pending)
}

// Cancel drops a task, if it is pending.
func (l *Loop) Cancel(t *Task, why trace.Reason) {
	if t.Pending() {
		l.remove(t)
		l.Agent.Cancel(&t.Job, why)
	}
}

// Close drops every task, now and from now on.
func (l *Loop) Close(why trace.Reason) {
	l.closed = true
	for _, t := range l.pendingTasks() {
		l.Cancel(t, why)
	}
}

func (l *Loop) pendingTasks() []*Task {
	tasks := make([]*Task, 0, l.pending.length)
	for k := l.pending.first; k != nil; k = k.next {
		tasks = append(tasks, k.task)
	}
	return tasks
}

// SetPriority changes the priority of a source and of the tasks that it holds.
func (l *Loop) SetPriority(s *Source, priority Priority) {
	if s.Priority == priority {
		return
	}
	l.countScheduled(s, -s.queued.length)
	s.Priority = priority
	l.countScheduled(s, s.queued.length)
	if head := s.head(); head != nil && !l.keepsPlaces(s) {
		head.moveTo(place{priority, head.place.at, head.place.order})
	}
}

// Requeue gives a source a priority, and moves its tasks behind all that are queued.
func (l *Loop) Requeue(s *Source, priority Priority) {
	l.SetPriority(s, priority)
	for range s.queued.length {
		t := s.head()
		l.dequeue(t)
		l.enqueue(t, l.Agent.Now, 0)
	}
}

func (l *Loop) keepsPlaces(s *Source) bool { return s.Scheduled && l.rules.SchedulerTickets }

// Overtaken reports whether a task has begun since t became pending.
func (l *Loop) Overtaken(t *Task) bool { return l.turn > t.turn }

// HasBackgroundWork reports whether an idle callback or a background task is pending.
func (l *Loop) HasBackgroundWork() bool {
	for _, t := range l.pendingTasks() {
		if t.Source.Priority < BelowNormal {
			return true
		}
	}
	return false
}

// NextWakeUp returns when the first of the waiting tasks is due.
func (l *Loop) NextWakeUp() (at time.Duration, ok bool) {
	for _, t := range [...]*Task{l.deadlines.first(), l.arrivals.first()} {
		if t != nil && (!ok || t.window.Due < at) {
			at, ok = t.window.Due, true
		}
	}
	return at, ok
}

// admit queues the waiting tasks that are due.
func (l *Loop) admit() {
	l.admitFrom(&l.arrivals)
	l.admitFrom(&l.deadlines)
}

func (l *Loop) admitFrom(waiting *taskHeap) {
	now := l.Agent.Now
	for t := waiting.first(); t != nil && t.window.Due <= now; t = waiting.first() {
		t.leaveHeap()
		at := t.window.Due
		if t.Route == Timed && l.rules.TimersJoinBetweenTasks {
			at = now
		}
		l.enqueue(t, at, t.arrival)
	}
}

// Code takes no virtual time, so an endless chain of tasks would keep a timer or a
// frame away for ever. After the first few tasks of a burst, each costs a moment.
const (
	freeTasks = 16
	taskCost  = 20 * time.Microsecond
)

// run takes a pending task and runs it.
func (l *Loop) run(t *Task, why trace.Reason) {
	a := l.Agent
	if t.queued.task == nil && t.arrival != 0 {
		a.Enqueue(&t.Job, t.arrival)
	}
	l.countTimersInARow(t)
	l.batch.begin(l, t)
	if t.deadline != nil {
		l.lastFired = t.deadline
	}
	l.remove(t)
	source := t.Source
	l.turn++
	l.busy = true
	a.Start(&t.Job, why)
	t.Run()
	l.EndOfTask()
	a.End()
	l.busy = false
	if l.burst++; l.burst > freeTasks {
		a.Now += taskCost
	}
	if source == &l.Timers {
		l.batch.carryOn(l)
	}
}

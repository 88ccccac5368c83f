package tasks

import (
	"time"

	"twinloop/engine/trace"
)

// nextTime returns when the loop would start its next task.
func (l *Loop) nextTime() (at time.Duration, ok bool) {
	if l.heads.Len() > 0 {
		return l.Agent.Now, true
	}
	at, ok = l.NextWakeUp()
	return max(at, l.Agent.Now), ok
}

func (l *Loop) sleepUntil(at time.Duration) {
	if at > l.Agent.Now {
		l.Agent.Now, l.burst = at, 0
	}
}

// usual returns the task that the host usually takes next, and why. It returns nil
// if that task has been postponed.
func (l *Loop) usual() (*Task, trace.Reason) {
	if t := l.heads.first(); t == nil || t.place.priority < Continuing {
		l.admit()
	}
	if l.BeforeTask != nil {
		l.BeforeTask()
	}
	t := l.heads.first()
	if limit := l.rules.MaxTimersInARow; limit > 0 && l.timersInARow >= limit && t.Route == Timed {
		if posted := l.heldUpBy(t); posted != nil {
			return posted, trace.TimersInARow
		}
	}
	if t.Source.Scheduled && l.rules.SchedulerTickets {
		t = l.redeemTicket(t)
	}
	if t.Postpone != nil {
		if at := t.Postpone(); at > l.Agent.Now {
			l.dequeue(t)
			t.window.Due, t.window.Latest, t.arrival = at, max(at, t.window.Latest), 0
			l.arrivals.add(t)
			return nil, 0
		}
	}
	return t, l.explain(t)
}

// redeemTicket gives the place of t to the scheduler's first task, and returns that.
func (l *Loop) redeemTicket(t *Task) *Task {
	first := t
	for _, other := range l.heads.tasks {
		if p, q := other.Source.Priority, first.Source.Priority; other.Source.Scheduled && (p > q || p == q && other.seq < first.seq) {
			first = other
		}
	}
	ticket := t.place
	t.moveTo(first.place)
	first.moveTo(ticket)
	return first
}

// explain says why t, the first of the queued tasks, is next.
func (l *Loop) explain(t *Task) trace.Reason {
	expired := l.Timers.head()
	switch {
	case t.Why != 0:
		return t.Why
	case t.place.priority == Continuing:
		return trace.TimerBatch
	case t.Source == &l.zeroTimers && expired != nil && expired.window.Due < t.window.Due:
		return trace.ZeroTimerOvertakes
	case l.heads.Len() == 1 && t.Source.queued.length == 1:
		return trace.OnlyTask
	}
	// The runner-up is a child of the heap's root.
	for _, other := range l.heads.tasks[1:min(3, l.heads.Len())] {
		if other.place.priority == t.place.priority {
			return trace.OldestTask
		}
	}
	if l.heads.Len() == 1 {
		return trace.OldestTask
	}
	return trace.HighestPriority
}

// heldUpBy returns the oldest task of the timer's priority that is no expired timer.
func (l *Loop) heldUpBy(timer *Task) (oldest *Task) {
	for _, t := range l.heads.tasks {
		if t.Route != Timed && t.place.priority == timer.place.priority && (oldest == nil || byPlace(t, oldest)) {
			oldest = t
		}
	}
	return oldest
}

func (l *Loop) countTimersInARow(t *Task) {
	if l.rules.MaxTimersInARow > 0 && t.Route == Timed && l.heldUpBy(t) != nil {
		l.timersInARow++
	} else {
		l.timersInARow = 0
	}
}

// A batch is the timers that were due when the first of them began. Firefox queues
// one task for all its timers, which runs a batch and queues itself again.
type batch struct {
	start  time.Duration
	last   uint64 // its members were queued up to this moment
	repost *place // of the first timer that has been queued since
}

func (b *batch) begin(l *Loop, t *Task) {
	if l.rules.TimerBatch > 0 && t.Source == &l.Timers && t.place.priority != Continuing {
		*b = batch{start: l.Agent.Now, last: l.counter}
	}
}

func (b *batch) noteQueued(l *Loop, t *Task) {
	if b.last != 0 && b.repost == nil && t.Source == &l.Timers {
		b.repost = new(t.place)
	}
}

// carryOn decides, after a timer, where the next of its batch stands. The batch
// ends early when its time is up, or for a task of the scheduler.
func (b *batch) carryOn(l *Loop) {
	next := l.Timers.head()
	if next == nil || next.place.order > b.last {
		return
	}
	l.admit()
	switch {
	case l.Agent.Now-b.start < l.rules.TimerBatch && l.scheduled == 0:
		next.moveTo(place{Continuing, next.place.at, next.place.order})
	case b.repost != nil:
		next.moveTo(*b.repost)
	default:
		next.moveTo(place{l.Timers.Priority, l.Agent.Now, l.next()})
	}
}

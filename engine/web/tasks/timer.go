package tasks

import (
	"sort"
	"time"

	"twinloop/engine/trace"
)

// A Timeout says when a timer is due.
//
// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#run-steps-after-a-timeout
type Timeout struct {
	Delay  time.Duration
	Leeway time.Duration // how long the host may put it off, to wake up less often

	// Ordering names the timers that wait for one another, such as those of
	// setTimeout and setInterval. It must be comparable.
	Ordering any

	// Last puts a zero timer behind the other tasks that are posted at the same moment.
	Last bool

	Why trace.Reason // for waiting
}

// SetTimer queues a task after a timeout.
func (l *Loop) SetTimer(t *Task, timeout Timeout) {
	l.arm(t, timeout, l.Agent.Now+timeout.Delay, 0, false)
}

// RepeatTimer sets the timer of a task again, one period after its last deadline or
// later, at due. With keepTie, it stays ahead of younger timers that are due with it.
func (l *Loop) RepeatTimer(t *Task, timeout Timeout, due time.Duration, keepTie bool) {
	tie := t.tie
	if !keepTie {
		tie = 0
	}
	l.arm(t, timeout, due, tie, true)
}

// RenewTie makes the task sort, in its next round, as a timer that is set now.
func (l *Loop) RenewTie(t *Task) { t.tie = l.next() }

func (l *Loop) arm(t *Task, timeout Timeout, due time.Duration, tie uint64, repeat bool) {
	a, previous := l.Agent, t.deadline
	direct := timeout.Delay == 0 && l.rules.TimersJoinBetweenTasks
	if t.Source == &l.Timers || t.Source == &l.zeroTimers {
		t.Source = &l.Timers
		if direct {
			t.Source = &l.zeroTimers
		}
	}
	if !l.register(t, Timed, Window{due, due, due}) {
		return
	}
	if tie != 0 {
		t.tie = tie
	}
	t.leeway, t.arrival = timeout.Leeway, trace.TimerDue
	if a.Choosing() {
		t.deadline = l.newDeadline(t, timeout, previous, repeat)
	}
	switch {
	case direct:
		t.Route, t.leeway = Posted, 0
		l.enqueue(t, due, trace.ZeroTimerPosted)
	case timeout.Last:
		l.admit()
		l.enqueue(t, due+1, trace.ZeroTimer)
	case timeout.Delay == 0:
		t.arrival = trace.ZeroTimer
		l.deadlines.add(t)
		l.admit() // the timers that have expired go first
	default:
		a.Wait(&t.Job, due-a.Now, timeout.Why)
		l.deadlines.add(t)
	}
}

// A deadline is what can be proved of when a timer is due, however long the code
// between two calls takes and however late each task is. The virtual clock proves
// nothing: a stall between two calls of setTimeout moves only the second deadline.
type deadline struct {
	ordering any
	most     time.Duration // it is due at most this long after it was last set

	// It is due at least `least` after the moment `since`, and that moment came
	// after the timer `after` had fired.
	least time.Duration
	since uint64
	after *deadline
}

func (l *Loop) newDeadline(t *Task, timeout Timeout, previous *deadline, repeat bool) *deadline {
	d := &deadline{ordering: timeout.Ordering, most: timeout.Delay + timeout.Leeway, least: timeout.Delay, since: t.seq}
	switch {
	case repeat:
		d.least, d.since, d.after = previous.least+timeout.Delay, previous.since, previous.after
	case l.rules.ByDeadline:
		d.after = l.lastFired
	}
	return d
}

// earlierTimers holds, of the pending timers of one ordering that have been seen so
// far, each that is shorter than all that were set before it.
type earlierTimers []*Task

func (e *earlierTimers) add(t *Task) {
	if n := len(*e); n == 0 || t.deadline.most < (*e)[n-1].deadline.most {
		*e = append(*e, t)
	}
}

// shortestUpTo reports whether a timer that was set by the moment seq is due at most
// limit after its setting.
func (e earlierTimers) shortestUpTo(seq uint64, limit time.Duration) bool {
	n := sort.Search(len(e), func(i int) bool { return e[i].seq > seq })
	return n > 0 && e[n-1].deadline.most <= limit
}

// maxProofLength bounds the work of a proof. Giving up only permits more orders.
const maxProofLength = 64

// mustWait reports whether one of the timers that were set before t is certain to
// fire first: because it is no longer than t, or than the chain of timers behind t.
func (l *Loop) mustWait(t *Task, earlier earlierTimers) bool {
	if earlier.shortestUpTo(t.seq, 0) {
		return true
	}
	gap, link := t.leeway, t.deadline
	for range maxProofLength {
		if gap += link.least; earlier.shortestUpTo(link.since, gap) {
			return true
		}
		if link = link.after; link == nil {
			break
		}
		gap -= min(link.least, l.rules.EarlyFiring)
	}
	return false
}

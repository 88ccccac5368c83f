package tasks

import (
	"math"
	"time"
)

// UnusualStall stands for the lateness that an order needs when no rule forbids it,
// yet the host does not show it unless something holds it up.
const UnusualStall = 20 * time.Millisecond

// permitted lists the pending tasks that may run next under some lateness, oldest
// first. A task that still waits is among them, since all the others may be late.
func (l *Loop) permitted() []*Task {
	pending := l.pendingTasks()
	posted, scheduled := firstPosted(pending)
	if !l.rules.PostedInOrder {
		posted = nil
	}
	var permitted []*Task
	taken := map[*Source]bool{}
	timers := map[any]earlierTimers{}
	for _, t := range pending {
		free := !t.Silent && !t.follows(posted) && !t.outranked(scheduled)
		if d := t.deadline; d != nil {
			earlier := timers[d.ordering]
			free = free && !l.mustWait(t, earlier)
			earlier.add(t)
			timers[d.ordering] = earlier
		} else {
			free = free && !taken[t.Source]
			taken[t.Source] = true
		}
		if free {
			permitted = append(permitted, t)
		}
	}
	return permitted
}

// firstPosted returns the first of the Posted tasks, and of the scheduler's.
func firstPosted(pending []*Task) (posted, scheduled *Task) {
	for _, t := range pending {
		if t.Route != Posted {
			continue
		}
		if posted == nil || t.Source.Priority > posted.Source.Priority {
			posted = t
		}
		if t.Source.Scheduled && (scheduled == nil || t.Source.Priority > scheduled.Source.Priority) {
			scheduled = t
		}
	}
	return posted, scheduled
}

// follows reports whether t must run after the first Posted task, by PostedInOrder.
// A timer from an earlier task need not: it may have expired before the posting.
func (t *Task) follows(posted *Task) bool {
	if posted == nil || t == posted {
		return false
	}
	return t.Route == Posted || t.Route == Timed && t.turn >= posted.turn && t.Source.Priority <= posted.Source.Priority
}

// outranked reports whether the scheduler must take its first task before t.
//
// https://wicg.github.io/scheduling-apis/#select-the-next-scheduler-task-queue-from-all-schedulers
func (t *Task) outranked(scheduled *Task) bool {
	if scheduled == nil || t == scheduled || !t.Source.Scheduled {
		return false
	}
	return t.Route == Posted || t.Source.Priority < scheduled.Source.Priority
}

// A field is what the tasks that may run next have to beat.
type field struct {
	now      time.Duration
	firm     time.Duration // the first deadline of a task that is not External
	external time.Duration // the first end of an External task's window
}

func newField(now time.Duration) field { return field{now, math.MaxInt64, math.MaxInt64} }

func (f *field) add(t *Task) {
	if t.Route == External {
		f.external = min(f.external, t.window.Latest)
	} else {
		f.firm = min(f.firm, t.window.Due+t.leeway)
	}
}

// firstFirm returns the first queued task whose place does not vary, or nil.
func (l *Loop) firstFirm() (first *Task) {
	for _, t := range l.heads.tasks {
		if t.Route != External && (first == nil || byPlace(t, first)) {
			first = t
		}
	}
	return first
}

// stall estimates how late the other tasks must be for t to run next. The task
// first is the loop's firstFirm.
func (l *Loop) stall(t, first *Task, f field) time.Duration {
	gap := max(t.window.Earliest+t.leeway-f.firm, t.window.Earliest-f.external, 0)
	switch {
	case t.window.Earliest > f.now:
		return gap
	case first == nil || t == first:
		return 0
	case t.Route == Timed && first.Route == Timed:
		return gap
	case l.rules.AnySource && t.Source.Priority != Idle:
		return 0
	case t.Route != External:
		return max(gap, UnusualStall)
	case t.Source.Priority == Idle && (first.Route != Timed || first.window.Due <= t.window.Earliest):
		return UnusualStall
	}
	return 0
}

package timing

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/loop"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/scope"
	"twinloop/engine/web/tasks"
)

const longestIdle = 50 * time.Millisecond

// idler keeps the idle callbacks of a window. Only the oldest is known to the loop.
//
// https://w3c.github.io/requestidlecallback/
type idler struct {
	*scope.Scope
	source        tasks.Source
	waiting       loop.FIFO[*idleCallback]
	byID          map[int32]*idleCallback
	lastID        int32
	running       *idleDeadline
	frames        Frames
	deadlineClass func() *realm.Class
}

type idleCallback struct {
	id        int32
	callback  goja.Value
	task      *tasks.Task
	timeout   *tasks.Task
	notBefore time.Duration
}

type idleDeadline struct {
	end      time.Duration
	bounded  bool // by a task, not by longestIdle
	timedOut bool
}

// Frames is what idle periods need to know of the rendering.
type Frames interface {
	// Next returns when the frame that waits is due. One that is not foreseen does not cut
	// an idle period short.
	Next() (due time.Duration, foreseen, ok bool)
}

// InstallIdle defines requestIdleCallback, which only a window has.
func InstallIdle(s *scope.Scope, frames Frames) {
	d := &idler{Scope: s, frames: frames, source: tasks.Source{Queue: trace.IdleCallbacks, Priority: tasks.Idle}, byID: map[int32]*idleCallback{}, lastID: s.HandlesTaken()}
	s.Function("requestIdleCallback", 1, d.request)
	s.Function("cancelIdleCallback", 1, func(call goja.FunctionCall) goja.Value {
		if c := d.byID[Long(call.Argument(0))]; c != nil {
			d.withdraw(c)
		}
		return nil
	})
	d.deadlineClass = s.Class("IdleDeadline", func() *realm.Class {
		m := event.Members[*idleDeadline]{Realm: s.Realm, Class: s.Realm.NewClass("IdleDeadline", 0, nil, nil)}
		m.Getter("didTimeout", func(deadline *idleDeadline) any { return deadline.timedOut })
		m.Method("timeRemaining", 0, func(deadline *idleDeadline, _ goja.FunctionCall) any {
			return s.Agent.Reading(loop.DeadlineClock, loop.Milliseconds(max(deadline.end-s.Agent.ReadClock(), 0)))
		})
		return m.Class
	})
}

func (d *idler) request(call goja.FunctionCall) goja.Value {
	c := &idleCallback{callback: d.Callback(call, "requestIdleCallback")}
	timeout := uint32(Long(realm.OrUndefined(event.Member(d.Realm, call.Argument(1), "timeout"))))
	d.lastID++
	c.id, d.byID[d.lastID] = d.lastID, c
	if period := d.running; period != nil && period.bounded {
		c.notBefore = period.end // it waits for the next idle period
	}
	c.task = d.Loop.NewTask(&d.source, "requestIdleCallback", func() {
		d.forget(c)
		d.invoke(c, d.startPeriod())
	})
	nested := d.running != nil
	c.task.Why, c.task.Postpone = trace.IdlePeriod, func() time.Duration {
		if due, _, waits := d.frames.Next(); waits && nested {
			nested = false
			return due // the next idle period follows the frame
		}
		return d.nextGap()
	}
	d.Agent.Wait(&c.task.Job, loop.NoDeadline, trace.IdleWaits)
	if timeout > 0 {
		c.timeout = After(d.Scope, &d.Loop.Timers, "idle timeout", time.Duration(timeout)*time.Millisecond, func() {
			d.withdraw(c)
			d.invoke(c, &idleDeadline{timedOut: true})
		})
	}
	d.waiting.Push(c)
	d.offerOldest()
	return d.Realm.VM.ToValue(c.id)
}

func (d *idler) withdraw(c *idleCallback) {
	if c.task.Pending() {
		d.Loop.Cancel(c.task, trace.TaskCancelled)
	} else {
		d.Agent.Cancel(&c.task.Job, trace.TaskCancelled)
	}
	d.forget(c)
	d.offerOldest()
}

func (d *idler) forget(c *idleCallback) {
	delete(d.byID, c.id)
	d.Loop.Cancel(c.timeout, trace.TaskCancelled)
}

func (d *idler) offerOldest() {
	for d.waiting.Len() > 0 && d.byID[d.waiting.Items()[0].id] == nil {
		d.waiting.Pop()
	}
	if d.waiting.Len() == 0 || d.waiting.Items()[0].task.Pending() {
		return
	}
	c, now := d.waiting.Items()[0], d.Agent.Now
	due := max(now, c.notBefore)
	d.Loop.Expect(c.task, tasks.Window{Earliest: now, Due: due, Latest: due + longestIdle}, 0, 0)
}

func (d *idler) nextWakeUp() (at time.Duration, ok bool) {
	at, ok = d.Loop.NextWakeUp()
	if due, foreseen, waits := d.frames.Next(); waits && !foreseen && due == at {
		return 0, false
	}
	return at, ok
}

// nextGap returns a later time to try again, if the next task is too near. The retry
// is itself a timer, with the host's leeway.
func (d *idler) nextGap() time.Duration {
	if next, ok := d.nextWakeUp(); ok && next-d.Agent.Now < d.Rules.ShortestIdle {
		return next + d.Rules.Leeway
	}
	return 0
}

func (d *idler) startPeriod() *idleDeadline {
	end := d.Agent.Now + longestIdle
	if next, ok := d.nextWakeUp(); ok && next < end {
		return &idleDeadline{end: next, bounded: true}
	}
	return &idleDeadline{end: end}
}

func (d *idler) invoke(c *idleCallback, deadline *idleDeadline) {
	d.running, d.Agent.Context = deadline, &schedulingState{priority: tasks.Background}
	d.Call(c.callback, nil, d.Realm.Wrap(d.deadlineClass().Prototype, deadline))
	d.running = nil
	d.offerOldest()
}

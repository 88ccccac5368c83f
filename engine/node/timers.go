package node

import (
	"container/list"
	"math"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// A timer is the state behind a Timeout.
//
// https://github.com/nodejs/node/blob/v24.x/lib/internal/timers.js
type timer struct {
	task
	callback goja.Value // these two are only shown
	args     []goja.Value
	delay    float64
	repeats  bool
	start    instant

	list    *timerList
	element *list.Element // nil unless it waits

	ref     bool
	active  bool // it waits or is running
	expired bool // the trace shows it in the queue
	called  bool
	cleared bool
	alone   bool // Node 10 moves a timer to a libuv handle of its own to unref it
}

// setTimer starts a timer. The delay has been through timerDelay.
func (p *process) setTimer(label string, delay float64, repeats bool, run func()) *timer {
	t := &timer{task: task{p.Agent.NewJob(trace.NodeTimers, label), run}, delay: delay, repeats: repeats, ref: true}
	p.insertTimer(t, p.clock.read(), trace.TimerListed)
	return t
}

// due returns when the timer may run. Only Node 10 has fractions of a delay.
func (t *timer) due() instant { return t.start.plus(int64(math.Ceil(t.delay))) }

func (t *timer) unlink() {
	if t.element != nil {
		t.list.Remove(t.element)
		t.element, t.expired = nil, false
	}
}

func (p *process) setTimerState(t *timer, active, ref bool) {
	if t.active && t.ref {
		p.timers.refs--
	}
	if t.active, t.ref = active, ref; active && ref {
		p.timers.refs++
	}
}

func (p *process) insertTimer(t *timer, start instant, why trace.Reason) {
	if t.element != nil {
		t.unlink()
		p.Agent.Cancel(&t.Job, why)
	}
	if t.start = start; t.alone {
		p.timers.schedule(t.list, start.plus(int64(t.delay)))
	} else if t.list = p.timers.byDelay[t.delay]; t.list == nil {
		t.list = &timerList{delay: t.delay, index: -1}
		p.timers.byDelay[t.delay] = t.list
		p.timers.schedule(t.list, start.plus(int64(t.delay)))
	}
	t.element = t.list.PushBack(t)
	p.setTimerState(t, true, t.ref)
	p.Agent.Wait(&t.Job, time.Duration(t.delay*float64(time.Millisecond)), why)
}

func (p *process) refreshTimer(t *timer) {
	switch {
	case t.cleared:
	case t.alone:
		p.insertTimer(t, p.clock.latest(), trace.TimerRestarted)
	default:
		p.insertTimer(t, p.clock.read(), trace.TimerRestarted)
	}
}

func (p *process) clearTimer(t *timer) {
	if t.element != nil {
		p.Agent.Cancel(&t.Job, trace.NodeCleared)
	}
	if t.unlink(); t.active && t.list.Len() == 0 && (t.ref || p.legacy) {
		p.dropList(t.list)
	}
	t.cleared = true
	p.setTimerState(t, false, t.ref)
}

func (p *process) dropList(l *timerList) {
	p.timers.drop(l)
	if p.legacy { // there, each list has a libuv handle, which now closes
		p.handles.timerClosing = true
	}
}

// runTimers is the timers phase.
func (p *process) runTimers() {
	p.enter(trace.PhaseTimers)
	switch {
	case p.timers.Len() == 0:
	case p.legacy:
		p.runLegacyTimers()
	default:
		p.processTimers()
	}
}

// processTimers judges every timer by one reading of the clock, and drains the
// queues between any two. After a throw it starts over without draining.
func (p *process) processTimers() {
	now := p.clock.read()
	l := p.timers.nextDue(now)
	if l == nil {
		return
	}
	for mustDrain := false; l != nil; l = p.timers.nextDue(now) {
		var thrown *realm.Thrown
		if mustDrain {
			thrown = p.drain()
		}
		if thrown == nil {
			thrown = p.runList(l, now)
		}
		if mustDrain = thrown == nil; !mustDrain {
			p.uncaught(thrown, fromThrow)
		}
	}
	if latest := p.clock.latest(); latest != now && p.timers.Len() > 0 {
		p.timers.notBefore = new(latest.plus(1))
	}
	p.finishCallback(nil)
}

// runList is listOnTimeout.
func (p *process) runList(l *timerList, now instant) *realm.Thrown {
	why := trace.EarliestList
	for t := l.first(); t != nil; t = l.first() {
		if !p.clock.decide(claim{t.due(), now}, &t.Job) {
			expiry := t.due()
			if p.legacy {
				expiry = p.clock.later(expiry, p.clock.read().plus(1))
			}
			p.timers.schedule(l, expiry)
			return nil
		}
		p.expire(t)
		if why == trace.SameList {
			if thrown := p.drain(); thrown != nil {
				return thrown
			}
		}
		if !t.cleared {
			if thrown := p.fire(t, why); thrown != nil {
				return thrown
			}
		}
		if why = trace.SameList; p.legacy {
			why = trace.SameBatch
		}
	}
	p.dropList(l)
	return nil
}

func (p *process) expire(t *timer) {
	if p.announce(); !t.expired {
		t.expired = true
		p.Agent.Enqueue(&t.Job, trace.TimerExpired)
	}
}

func (p *process) fire(t *timer, why trace.Reason) *realm.Thrown {
	t.unlink()
	t.called = true
	var start instant
	if t.repeats {
		start = p.clock.read()
	}
	thrown := p.runJob(&t.Job, why, t.run)
	switch {
	case t.cleared:
	case t.repeats && !p.legacy:
		p.insertTimer(t, start, trace.TimerRestarted)
	case t.repeats && thrown == nil:
		p.insertTimer(t, p.legacyRestart(t, start), trace.TimerRestarted)
	case t.alone:
		p.clearTimer(t)
	case t.element == nil:
		p.setTimerState(t, false, t.ref)
	}
	return thrown
}

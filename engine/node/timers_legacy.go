package node

import "twinloop/engine/trace"

// runLegacyTimers is the timers phase of Node 10, where each list is a libuv timer
// and one callback. libuv goes by the latest reading, which Node renews as it works.
//
// https://github.com/nodejs/node/blob/v10.x/lib/timers.js
func (p *process) runLegacyTimers() {
	p.clock.read()
	for {
		l := p.timers.nextDue(p.clock.latest())
		if l == nil {
			return
		}
		now := p.clock.read()
		if t := l.first(); t != nil && t.alone {
			p.timers.drop(l)
			p.expire(t)
			thrown := p.fire(t, trace.EarliestList)
			if t.element == nil {
				p.clearTimer(t)
			}
			p.finishCallback(thrown)
			continue
		}
		for !p.finishCallback(p.runList(l, now)) && !l.handleTaken { // after a throw, the list gets another go
			now = p.clock.read()
		}
	}
}

// legacyRestart returns the start of an interval's next period. After a callback
// that outlasts the period, that ends in a millisecond.
func (p *process) legacyRestart(t *timer, start instant) instant {
	if t.alone {
		return p.clock.latest()
	}
	return p.clock.later(start, p.clock.read().plus(1-int64(t.delay)))
}

func (p *process) unrefLegacyTimer(t *timer) {
	switch {
	case t.alone || t.cleared:
	case t.called && !t.repeats:
		p.clearTimer(t)
	default:
		now, waiting := p.clock.read(), t.element != nil
		if t.unlink(); t.list.Len() == 0 {
			t.list.handleTaken = true
			p.timers.drop(t.list)
		}
		t.alone, t.list = true, &timerList{delay: t.delay, index: -1}
		if waiting {
			t.element = t.list.PushBack(t)
			p.timers.schedule(t.list, p.clock.later(t.start.plus(int64(t.delay)), now))
		}
	}
	p.setTimerState(t, t.active, false)
}

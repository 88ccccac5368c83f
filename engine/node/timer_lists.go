package node

import (
	"cmp"
	"container/heap"
	"container/list"
	"slices"
	"time"

	"twinloop/engine/loop"
	"twinloop/engine/order"
)

// A timerList holds the timers of one delay, in the order in which they started.
// Node orders the lists, never the timers.
type timerList struct {
	list.List
	delay  float64
	expiry instant // that of its first timer, or of one that has since been cleared
	id     int     // breaks ties; renewed with expiry
	index  int     // in the heap, or -1

	handleTaken bool // in Node 10, by its last timer, which was unref'd
}

func (l *timerList) first() *timer {
	if l.Len() == 0 {
		return nil
	}
	return l.Front().Value.(*timer)
}

func (l *timerList) firstJob() *loop.Job {
	if t := l.first(); t != nil {
		return &t.Job
	}
	return nil
}

// precedes is the claim that l comes before other.
func (l *timerList) precedes(other *timerList) claim {
	if l.id < other.id {
		return claim{l.expiry, other.expiry}
	}
	return claim{l.expiry.plus(1), other.expiry}
}

// timers is the heap of timer lists. A choice can move their expiries, so while
// anyone is choosing, nothing relies on its order.
type timers struct {
	clock   *clock
	lists   []*timerList
	byDelay map[float64]*timerList
	byID    map[string]*timer // those that a script has turned into a number
	lastID  int
	refs    int // timers that keep the loop alive
	warned  map[string]bool

	// notBefore, if set, holds back even an overdue list: when Node 24 leaves its
	// timers, it asks libuv to come back in no less than a millisecond.
	notBefore *instant

	sleptUntilDue bool // so the next timers phase cannot be empty
}

func (ts *timers) init(c *clock) {
	*ts = timers{clock: c, byDelay: map[float64]*timerList{}, byID: map[string]*timer{}, warned: map[string]bool{}}
}

func (ts *timers) Len() int           { return len(ts.lists) }
func (ts *timers) Less(i, j int) bool { return ts.clock.holds(ts.lists[i].precedes(ts.lists[j])) }

func (ts *timers) Swap(i, j int) {
	ts.lists[i], ts.lists[j] = ts.lists[j], ts.lists[i]
	ts.lists[i].index, ts.lists[j].index = i, j
}

func (ts *timers) Push(item any) {
	l := item.(*timerList)
	l.index, ts.lists = len(ts.lists), append(ts.lists, l)
}

func (ts *timers) Pop() any {
	l := ts.lists[len(ts.lists)-1]
	l.index, ts.lists = -1, ts.lists[:len(ts.lists)-1]
	return l
}

// schedule gives a list its place among the others.
func (ts *timers) schedule(l *timerList, expiry instant) {
	ts.lastID++
	l.expiry, l.id = expiry, ts.lastID
	if l.index < 0 {
		heap.Push(ts, l)
	} else {
		heap.Fix(ts, l.index)
	}
}

func (ts *timers) drop(l *timerList) {
	if l.index >= 0 {
		heap.Remove(ts, l.index)
	}
	if ts.byDelay[l.delay] == l {
		delete(ts.byDelay, l.delay)
	}
}

// untilNext returns how long the loop may sleep. There must be a list.
func (ts *timers) untilNext() time.Duration {
	if ts.clock.agent.Choosing() {
		heap.Init(ts)
	}
	nap := ts.clock.until(ts.lists[0].expiry)
	if ts.notBefore != nil {
		nap = max(nap, ts.clock.until(*ts.notBefore))
	}
	return nap
}

// nextDue returns the earliest list, if it is due at now.
func (ts *timers) nextDue(now instant) *timerList {
	if ts.Len() == 0 {
		return nil
	}
	var awake []claim
	if ts.notBefore != nil {
		awake = []claim{{*ts.notBefore, now}}
	}
	var due *timerList
	if first := ts.lists[0]; ts.clock.agent.Choosing() {
		due = ts.chooseDue(now, awake)
	} else if ts.clock.holds(claim{first.expiry, now}) && ts.clock.holds(awake...) {
		due = first
	}
	if ts.sleptUntilDue = false; due != nil {
		ts.notBefore = nil
	}
	return due
}

// With more than mostRivals lists that could be first, each need only beat the usual
// one. That offers more orders, never fewer, and is not quadratic.
const mostRivals = 32

func (ts *timers) chooseDue(now instant, awake []claim) *timerList {
	c, candidates := ts.clock, ts.candidates()
	rivals := candidates
	if len(rivals) > mostRivals {
		heap.Init(ts)
		rivals = ts.lists[:1]
	}
	var outcomes []outcome
	var none outcome
	for _, l := range candidates {
		due := claim{l.expiry, now}
		claims := append([]claim{due}, awake...)
		for _, other := range rivals {
			if other != l {
				claims = append(claims, l.precedes(other))
			}
		}
		outcomes = append(outcomes, outcome{job: l.firstJob(), claims: claims})
		none.claims = append(none.claims, due.negated())
	}
	if len(awake) > 0 && c.permits(awake[0].negated()) {
		none.loose = true
		if asleep := []claim{awake[0].negated()}; c.holds(asleep...) || !c.permits(none.claims...) || c.stall(asleep) < c.stall(none.claims) {
			none.claims = asleep
		}
	}
	if !ts.sleptUntilDue {
		outcomes = append(outcomes, none)
	}
	if chosen := c.choose(outcomes); chosen < len(candidates) {
		return candidates[chosen]
	}
	return nil
}

// candidates leaves out each list that cannot be first because another one started
// no later and waits no longer.
func (ts *timers) candidates() (found []*timerList) {
	byStart := order.Sort(slices.Clone(ts.lists), func(a, b *timerList) int {
		return cmp.Or(cmp.Compare(a.expiry.reading, b.expiry.reading), cmp.Compare(a.expiry.offset, b.expiry.offset), cmp.Compare(a.id, b.id))
	})
	for _, l := range byStart {
		if len(found) > 0 {
			if beaten := found[len(found)-1].precedes(l); beaten.early.offset <= beaten.late.offset {
				continue
			}
		}
		found = append(found, l)
	}
	return found
}

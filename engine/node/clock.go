package node

import (
	"math"
	"slices"
	"time"

	"twinloop/engine/loop"
)

// Node decides all that depends on time by comparing readings of a millisecond
// clock: is this timer due, and is it due before that one? Between two readings a
// real process can lose any amount of time, so most comparisons can go either way,
// but not independently: each answer rules out some later ones.
//
// The clock therefore keeps a value for each reading, which gives the usual answer,
// and, when someone is choosing, every answer so far as a bound "this reading is at
// least that one plus so much". An answer is permitted exactly when the bounds still
// have a solution with it. To find out, the clock raises readings until all bounds
// hold again; if the reading that the new bound starts from has to rise too, they
// form a cycle that no values satisfy.
type clock struct {
	agent    *loop.Agent
	readings []reading

	overhead  time.Duration // all that Node's own work has been charged
	uncertain time.Duration // overhead and sleep since the last reading
	lastRead  time.Duration
}

type reading struct {
	value    int64
	overhead time.Duration
	bounds   []bound
}

// A bound says that the reading at index later is at least gap past its owner.
type bound struct {
	later int
	gap   int64
}

// An instant is a number of milliseconds after a reading.
type instant struct {
	reading int
	offset  int64
}

func (i instant) plus(ms int64) instant { return instant{i.reading, i.offset + ms} }

// A claim says that early is no later than late.
type claim struct{ early, late instant }

func (c claim) negated() claim { return claim{c.late.plus(1), c.early} }

// An outcome is a way in which a question of time may be answered.
type outcome struct {
	job    *loop.Job
	claims []claim
	loose  bool // the claims are one of several ways to get here, so they do not bind
}

// spend charges time that Node usually takes, but need not.
func (c *clock) spend(d time.Duration) {
	c.agent.Now += d
	c.overhead += d
	c.uncertain += d
}

// until returns the time that is left before i.
func (c *clock) until(i instant) time.Duration {
	return max(time.Duration(c.value(i))*time.Millisecond-c.agent.Now, 0)
}

func (c *clock) sleep(d time.Duration) {
	c.agent.Now += d
	c.uncertain += d
}

// read is uv_update_time.
func (c *clock) read() instant {
	now := c.agent.Now
	if last := len(c.readings) - 1; last >= 0 && c.agent.Choosing() {
		// A busy-wait watches another clock, whose milliseconds begin elsewhere.
		waited := max((now-c.lastRead-c.uncertain).Milliseconds()-1, 0)
		c.readings[last].bounds = append(c.readings[last].bounds, bound{last + 1, waited})
	}
	c.readings = append(c.readings, reading{value: now.Milliseconds(), overhead: c.overhead})
	c.lastRead, c.uncertain = now, 0
	return c.latest()
}

// latest is uv_now.
func (c *clock) latest() instant { return instant{reading: len(c.readings) - 1} }

func (c *clock) value(i instant) int64 { return c.readings[i.reading].value + i.offset }

// excess returns by how many milliseconds the present values miss a claim.
func (c *clock) excess(x claim) int64 { return c.value(x.early) - c.value(x.late) }

func (c *clock) holds(claims ...claim) bool {
	return !slices.ContainsFunc(claims, func(x claim) bool { return c.excess(x) > 0 })
}

// stall returns how late the process must be for the claims to hold. One
// millisecond is free, since the clock may be about to tick, and so is the
// overhead that a claim needs Node to do without.
func (c *clock) stall(claims []claim) (longest time.Duration) {
	for _, x := range claims {
		spare := max(c.readings[x.early.reading].overhead-c.readings[x.late.reading].overhead, 0)
		longest = max(longest, (time.Duration(c.excess(x)-1)*time.Millisecond - spare).Truncate(time.Millisecond))
	}
	return longest
}

// A change is the state of a reading before a trial touched it.
type change struct {
	index int
	was   reading
}

// trialEffort bounds the search for a cycle. Past it, which takes hundreds of timers,
// an answer is offered unproven: one too many is safer than one too few.
const trialEffort = 1000

// assume adds the claims as bounds, and reports false if it finds, by looking at no
// more than effort bounds, that they have no solution.
func (c *clock) assume(claims []claim, effort int) (changes []change, ok bool) {
	for _, x := range claims {
		from := x.early.reading
		added := bound{x.late.reading, x.early.offset - x.late.offset}
		changes = append(changes, change{from, c.readings[from]})
		c.readings[from].bounds = append(c.readings[from].bounds, added)
		if c.holds(x) {
			continue
		}
		for raised := []int{from}; len(raised) > 0; raised = raised[1:] {
			source := &c.readings[raised[0]]
			if effort -= len(source.bounds); effort < 0 {
				return changes, true
			}
			for _, b := range source.bounds {
				if target := &c.readings[b.later]; target.value < source.value+b.gap {
					if b.later == from {
						return changes, false
					}
					changes = append(changes, change{b.later, *target})
					target.value = source.value + b.gap
					raised = append(raised, b.later)
				}
			}
		}
	}
	return changes, true
}

func (c *clock) undo(changes []change) {
	for _, change := range slices.Backward(changes) {
		c.readings[change.index] = change.was
	}
}

func (c *clock) permits(claims ...claim) bool {
	changes, ok := c.assume(claims, trialEffort)
	c.undo(changes)
	return ok
}

// choose returns the index of one of the outcomes, of which one must hold now.
func (c *clock) choose(outcomes []outcome) int {
	usual := slices.IndexFunc(outcomes, func(o outcome) bool { return c.holds(o.claims...) })
	indices, options := []int{usual}, []loop.Option{{Job: outcomes[usual].job}}
	for i, o := range outcomes {
		if i != usual && (len(outcomes) > mostRivals || c.permits(o.claims...)) {
			indices, options = append(indices, i), append(options, loop.Option{Job: o.job, Stall: c.stall(o.claims)})
		}
	}
	chosen := indices[c.agent.Choose(options...)]
	if !outcomes[chosen].loose {
		before := c.value(c.latest())
		if changes, ok := c.assume(outcomes[chosen].claims, math.MaxInt); !ok {
			c.undo(changes)
		}
		late := time.Duration(c.value(c.latest())-before) * time.Millisecond
		c.agent.Now += late
		c.lastRead += late
	}
	return chosen
}

// decide reports whether a claim is true, in which case job, if any, runs next.
func (c *clock) decide(x claim, job *loop.Job) bool {
	if !c.agent.Choosing() {
		return c.holds(x)
	}
	return c.choose([]outcome{{job: job, claims: []claim{x}}, {claims: []claim{x.negated()}}}) == 0
}

// later returns the later of two instants.
func (c *clock) later(a, b instant) instant {
	if c.decide(claim{b, a}, nil) {
		return a
	}
	return b
}

package explore

import (
	"cmp"
	"slices"

	"twinloop/engine/loop"
	"twinloop/engine/order"
	"twinloop/engine/trace"
)

// A replay searches for a schedule that prints what was seen. It drops a run at its
// first wrong line, goes on from the runs that got furthest, and remembers what each
// job prints first, so that it seldom takes a wrong turn twice.
type replay struct {
	*search
	*matcher
	seen   Observed
	guided bool // it keeps to the order in which the native run fired its callbacks

	pending    [][]*trail // by the number of lines that they match
	visited    map[uint64]bool
	firstLines map[uint64]string // by the identity of a job

	best     *course // got furthest
	furthest int
	stopped  *trace.Stopped // cut short a run that was still right
}

// run returns a run that shows no difference, or whether it has tried all of them.
func (r *replay) run() (found *course, complete bool) {
	r.pending = make([][]*trail, len(r.seen.lines)+1)
	r.pending[0], r.visited = []*trail{nil}, map[uint64]bool{}
	r.furthest = r.commonPrefix(r.usual.result().Lines, r.seen.lines, 0)
	r.learn(r.usual)
	for top := 0; top >= 0; {
		if r.exhausted() {
			return nil, false
		}
		last := len(r.pending[top]) - 1
		next := r.pending[top][last]
		r.pending[top] = r.pending[top][:last]
		matched := 0
		var g *guide
		if r.guided {
			g = newGuide(r.seen)
		}
		c := r.follow(next.answers(), func(c *course, choice loop.Choice) int { return r.decide(c, choice, g, &matched) })
		r.learn(c)
		matched = r.commonPrefix(c.result().Lines, r.seen.lines, matched)
		if c.abandoned && r.seen.partial && matched == len(r.seen.lines) {
			c = r.follow(c.trail.answers(), nil)
		}
		if !c.abandoned && r.difference(c) == nil {
			if c.result().Stopped == nil || r.seen.partial && matched == len(r.seen.lines) || r.usual.result().Stopped != nil {
				return c, true
			}
			r.stopped = c.result().Stopped
		}
		if matched > r.furthest {
			r.best, r.furthest = c, matched
		}
		for top = len(r.pending) - 1; top >= 0 && len(r.pending[top]) == 0; {
			top--
		}
	}
	return nil, !r.exhausted()
}

func (r *replay) learn(c *course) {
	var previous *Callback
	for i, p := range c.printed {
		if p.by != previous {
			r.firstLines[p.by.identity], previous = c.result().Lines[i], p.by
		}
	}
}

// decide takes the most promising option, and leaves the others for later.
func (r *replay) decide(c *course, choice loop.Choice, g *guide, matched *int) int {
	lines := c.run.FinishedRows()
	*matched = r.commonPrefix(lines, r.seen.lines, *matched)
	key := mix(c.key, uint64(len(lines)))
	if *matched < len(lines) || r.seen.partial && *matched == len(r.seen.lines) || r.visited[key] {
		return abandon
	}
	r.visited[key] = true

	// doubt is 0 for a job that is known to print the next line, and 2 for one that
	// is known to print another.
	var answers []int
	doubts := make([]int, len(choice.Options))
	if g != nil {
		g.catchUp(c.run.Trace)
	}
	for i, option := range choice.Options {
		turn := g.turnOf(option.Job)
		if turn == outOfTurn {
			continue
		}
		answers, doubts[i] = append(answers, i), 1
		if first, known := r.firstLines[c.identity(option.Job)]; turn == inTurn {
			doubts[i] = 0
		} else if known && option.Job != nil {
			if doubts[i] = 2; *matched < len(r.seen.lines) && r.equal(first, r.seen.lines[*matched]) {
				doubts[i] = 0
			}
		}
	}
	if len(answers) == 0 {
		return abandon
	}
	if doubts[0] == 1 {
		doubts[0] = 0 // keep to the usual while nothing speaks against it
	}
	order.Sort(answers, func(a, b int) int {
		return cmp.Or(cmp.Compare(doubts[a], doubts[b]), cmp.Compare(choice.Options[a].Stall, choice.Options[b].Stall))
	})
	for _, answer := range slices.Backward(answers[1:]) {
		bucket := *matched
		if doubts[answer] == 2 {
			bucket = 0
		}
		r.pending[bucket] = append(r.pending[bucket], c.trail.then(answer))
	}
	return answers[0]
}

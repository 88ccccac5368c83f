package explore

import (
	"container/heap"
	"time"

	"twinloop/engine/loop"
)

// A graph is what a search has seen of all schedules: its points are choices, merged
// by their keys, and each edge holds the lines that one option leads to.
type graph struct {
	*search
	points  map[uint64]*point
	root    edge
	waiting options
	limit   time.Duration // options that need a longer stall are left for later

	// broken is set when a run was cut short, so that its output is not known.
	broken bool

	// deviation is a trail that is known to print something other than the usual lines.
	deviation *trail
}

type point struct {
	trail   *trail
	lines   int // printed on the way here
	options []loop.Option
	edges   []*edge // nil where the option has not been tried

	endings []*ending
	listed  bool
}

type edge struct {
	lines []line
	to    *point // nil at the end of a run
	end   uint64 // there, a hash of the errors and the exit status
	known bool   // its run was not cut short
}

type line struct {
	text string
	by   *Callback
}

func newGraph(s *search) *graph {
	g := &graph{search: s, points: map[uint64]*point{}, limit: Slack}
	g.walk(nil, &g.root, 0)
	return g
}

// walk makes one run. It follows a trail, whose last answer begins the given edge
// after some lines, and goes on for as long as it meets options that are untried.
func (g *graph) walk(from *trail, current *edge, printed int) {
	// finish records the current edge, which ends at a point or at the end of the run.
	finish := func(c *course, to *point, lines []string) {
		usual := g.usual.result().Lines
		deviates := to == nil && len(lines) != len(usual) || to != nil && to.lines != len(lines)
		if to == nil {
			current.end = g.endOf(c)
			deviates = deviates || current.end != g.endOf(g.usual)
		}
		for i := printed; i < len(lines); i++ {
			current.lines = append(current.lines, line{lines[i], c.printed[i].by})
			deviates = deviates || i >= len(usual) || g.readings.without(lines[i]) != g.readings.without(usual[i])
		}
		if current.to, current.known = to, true; deviates && g.deviation == nil {
			g.deviation = c.trail
		}
	}
	c := g.follow(from.answers(), func(c *course, choice loop.Choice) int {
		lines := c.run.FinishedRows()
		p := g.points[c.key]
		if p == nil {
			p = g.add(c.key, c.trail, len(lines), choice.Options)
		}
		finish(c, p, lines)
		for answer, option := range p.options {
			if p.edges[answer] == nil && option.Stall <= g.limit {
				current, printed = &edge{}, len(lines)
				p.edges[answer] = current
				return answer
			}
		}
		return abandon
	})
	if c.result().Stopped != nil || c.abandoned && !current.known {
		g.broken = true
	} else if !c.abandoned {
		finish(c, nil, c.result().Lines)
	}
}

func (s *search) endOf(c *course) uint64 {
	hash := uint64(c.result().Exit)
	for _, problem := range c.result().Errors {
		hash = mix(hash, hashText(problem.Message))
	}
	return hash
}

func (g *graph) add(key uint64, via *trail, lines int, choices []loop.Option) *point {
	p := &point{trail: via, lines: lines, options: choices, edges: make([]*edge, len(choices))}
	g.points[key] = p
	for answer := 1; answer < len(choices); answer++ {
		heap.Push(&g.waiting, option{p, answer, max(choices[answer].Stall, Slack), len(g.points)})
	}
	return p
}

// next drops the waiting options that have been tried since, and returns the first
// of the rest.
func (g *graph) next() (option, bool) {
	for len(g.waiting) > 0 {
		if first := g.waiting[0]; first.at.edges[first.answer] == nil {
			return first, true
		}
		heap.Pop(&g.waiting)
	}
	return option{}, false
}

// try walks the option that next returned.
func (g *graph) try(o option) {
	g.limit = max(g.limit, o.stall)
	o.at.edges[o.answer] = &edge{}
	g.walk(o.at.trail.then(o.answer), o.at.edges[o.answer], o.at.lines)
}

// An option waits to be tried. Those that need the least stall come first, and
// among them those that were found first.
type option struct {
	at     *point
	answer int
	stall  time.Duration
	found  int
}

type options []option

func (o options) Len() int      { return len(o) }
func (o options) Swap(i, j int) { o[i], o[j] = o[j], o[i] }
func (o *options) Push(x any)   { *o = append(*o, x.(option)) }

func (o options) Less(i, j int) bool {
	return o[i].stall < o[j].stall || o[i].stall == o[j].stall && o[i].found < o[j].found
}

func (o *options) Pop() any {
	last := (*o)[len(*o)-1]
	*o = (*o)[:len(*o)-1]
	return last
}

// An ending is one distinct output from a point on, and a way to it.
type ending struct {
	answer    int
	edge      *edge
	rest      *ending
	hash, end uint64
	stall     time.Duration
}

// endings lists the distinct outputs by way of an edge, the usual one first.
func (g *graph) endings(e *edge, answer int, stall time.Duration) (all []*ending) {
	if e == nil || !e.known {
		return nil
	}
	rests := []*ending{nil}
	if e.to != nil {
		rests = g.endingsFrom(e.to)
	}
	hashes := make([]uint64, len(e.lines))
	for i, l := range e.lines {
		hashes[len(hashes)-1-i] = hashText(g.readings.without(l.text))
	}
	for _, rest := range rests {
		next := &ending{answer: answer, edge: e, rest: rest, stall: stall, hash: e.end, end: e.end}
		if rest != nil {
			next.hash, next.end, next.stall = rest.hash, rest.end, max(stall, rest.stall)
		}
		next.hash = mix(next.hash, hashes...)
		all = append(all, next)
	}
	return all
}

// endingsFrom keeps one more than the budget allows, to show that there are more.
func (g *graph) endingsFrom(p *point) []*ending {
	if !p.listed {
		p.listed = true
		seen := map[uint64]bool{}
		for answer, e := range p.edges {
			for _, next := range g.endings(e, answer, p.options[answer].Stall) {
				if !seen[next.hash] && len(p.endings) <= g.Budget.Orders {
					seen[next.hash], p.endings = true, append(p.endings, next)
				}
			}
		}
	}
	return p.endings
}

// unfold returns the lines of an ending of the root, and the answers that give them.
func (e *ending) unfold() (lines []line, answers []int) {
	for ; e != nil; e = e.rest {
		lines, answers = append(lines, e.edge.lines...), append(answers, e.answer)
	}
	return lines, answers[1:]
}

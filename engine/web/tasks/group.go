package tasks

import (
	"time"

	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// A Group is the loops of a page and its workers. They run in parallel, so the
// model takes them in turn, a task at a time, by their clocks.
type Group struct {
	Rules Rules

	loops   []*Loop
	standby standby
	turns   int
}

// A standby is a task of the page that comes when everything else has run.
type standby struct {
	task    *Task
	anyTime bool
	since   time.Duration
	turns   int
}

const (
	// userPause is how long the page has been idle when the user acts.
	userPause = 500 * time.Millisecond

	// A page that is still busy after both of these is never going to be idle.
	patienceTime  = time.Minute
	patienceTurns = 500

	// threadJitter is by how much the clocks of two threads drift without a stall.
	threadJitter = 5 * time.Millisecond
)

// NewLoop adds the loop of an agent. The first is the page's.
func (g *Group) NewLoop(a *loop.Agent) *Loop {
	l := &Loop{
		Agent:      a,
		Timers:     Source{Queue: trace.TimerTasks},
		zeroTimers: Source{Queue: trace.TimerTasks},
		rules:      g.Rules,
		deadlines:  taskHeap{before: byDue},
		arrivals:   taskHeap{before: byDue},
		heads:      taskHeap{before: byPlace},
	}
	g.loops = append(g.loops, l)
	return l
}

// WhenIdle runs a task of the page once nothing else is left. With anyTime, a
// chooser may run it sooner.
func (g *Group) WhenIdle(t *Task, anyTime bool) {
	g.standby = standby{t, anyTime, g.loops[0].Agent.Now, g.turns}
}

// Run runs tasks until none is left.
func (g *Group) Run() {
	for {
		l, at := g.earliest()
		s := g.standby
		switch {
		case s.task != nil && l == nil:
			g.runStandby(g.loops[0].Agent.Now + userPause)
		case s.task != nil && at-s.since > patienceTime && g.turns-s.turns > patienceTurns:
			g.runStandby(at)
		case l == nil:
			return
		default:
			g.turn(l, at)
		}
	}
}

func (g *Group) runStandby(at time.Duration) {
	page, t := g.loops[0], g.standby.task
	g.standby.task = nil
	page.sleepUntil(at)
	page.Post(t, Relayed, trace.UserInput)
	page.run(t, t.Why)
}

// earliest returns the loop that is first to start a task, and when.
func (g *Group) earliest() (first *Loop, at time.Duration) {
	for _, l := range g.loops {
		if next, ok := l.nextTime(); ok && !l.busy && (first == nil || next < at) {
			first, at = l, next
		}
	}
	return first, at
}

// CatchUp lets the other threads reach the time of a task that is running in l, so
// that what all of them print comes in order.
func (g *Group) CatchUp(l *Loop) {
	for {
		other, at := g.earliest()
		if other == nil {
			return
		}
		behind := l.Agent.Now - at
		unusual := !g.Rules.NoFreedom && l.Agent.Choose(loop.Option{}, loop.Option{Stall: max(behind.Abs()-threadJitter, 0)}) == 1
		if (behind > 0) == unusual {
			return
		}
		g.turn(other, at)
	}
}

// turn runs one task: usually the next of l, which is due at the given time.
func (g *Group) turn(l *Loop, at time.Duration) {
	g.turns++
	l.sleepUntil(at)
	t, why := l.usual()
	switch {
	case t == nil:
	case t.Silent || g.Rules.NoFreedom || !l.Agent.Choosing():
		l.run(t, why)
	default:
		g.choose(candidate{l, t}, why)
	}
}

type candidate struct {
	loop *Loop
	task *Task
}

func (g *Group) choose(usual candidate, why trace.Reason) {
	now := usual.loop.Agent.Now
	candidates, options := g.options(usual)
	answer := usual.loop.Agent.ChooseTask(options...)
	l, t := candidates[answer].loop, candidates[answer].task
	switch {
	case answer == 0: // just as with no chooser, which admits nothing ahead of a continuing task
		l.run(t, why)
		return
	case t == g.standby.task:
		g.runStandby(now)
		return
	case options[answer].Stall > 0:
		why = trace.OthersLate
	default:
		why = trace.WonRace
	}
	l.sleepUntil(max(now, t.window.Earliest))
	l.admit()
	l.run(t, why)
}

// options lists all that may run next, in any thread, with the usual task first.
func (g *Group) options(usual candidate) ([]candidate, []loop.Option) {
	f := newField(usual.loop.Agent.Now)
	permitted := make([][]*Task, len(g.loops))
	for i, l := range g.loops {
		if !l.busy {
			permitted[i] = l.permitted()
		}
		for _, t := range permitted[i] {
			f.add(t)
		}
	}
	candidates, options := []candidate{usual}, []loop.Option{{Job: new(usual.task.Job)}}
	for i, l := range g.loops {
		first := l.firstFirm()
		for _, t := range permitted[i] {
			if t == usual.task {
				continue
			}
			stall := l.stall(t, first, f)
			if l != usual.loop && t.window.Earliest > f.now {
				stall = max(stall-threadJitter, 0)
			}
			candidates, options = append(candidates, candidate{l, t}), append(options, loop.Option{Job: new(t.Job), Stall: stall})
		}
	}
	if s, page := g.standby, g.loops[0]; s.task != nil && s.anyTime && !page.busy {
		candidates, options = append(candidates, candidate{page, s.task}), append(options, loop.Option{Job: new(s.task.Job), Stall: UnusualStall})
	}
	return candidates, options
}

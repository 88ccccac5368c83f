package loop

import (
	"math"
	"time"

	"twinloop/engine/trace"
)

// An Agent is one thread of JavaScript: a page, a process or a worker. Each has
// its own clock, so a busy worker does not hold up the page.
//
// https://tc39.es/ecma262/#sec-agents
type Agent struct {
	Run *Run

	// Now is the virtual time since the run began. Running code takes none, but for
	// reading the clock and for loops that only wait. The host moves it forward.
	Now time.Duration

	// Context is host data that follows a chain of promises: a reaction runs with
	// the value that was here when it was attached.
	Context any

	// Increments is how many ++ operators the code has run.
	Increments int

	// OnReading, if set, is called whenever the running code asks for the time.
	OnReading func()

	// FragileContext is Firefox's way: only a reaction to a pending promise takes the
	// Context along, any other microtask runs with what it finds, and a job of a
	// promise leaves none behind.
	FragileContext bool

	id               uint8
	site             int32 // the code that is running
	cause            int32 // the step that began it
	stack            []activation
	jobs             []activation
	microtasks       FIFO[Microtask]
	inCheckpoint     bool
	checkpointLength int   // microtasks run so far in this checkpoint
	clockReads       int   // in this task, or since the last turn of a busy-wait
	readings         int   // in all
	spinning         int32 // the outermost frame that is in a possible busy-wait
	effectAtReading  int32 // the run's lastEffect then
	skew             time.Duration
}

// An activation is a frame or job that is running, with what it interrupted.
type activation struct {
	id          int32
	site        int32
	step        int32
	callerSite  int32
	callerCause int32
}

// NewAgent adds an agent, whose clock starts at now.
func (r *Run) NewAgent(now time.Duration) *Agent {
	if r.agents > math.MaxUint8 {
		r.overBudget("The budget of %d workers is used up.", math.MaxUint8)
	}
	r.agents++
	return &Agent{Run: r, Now: now, id: uint8(r.agents - 1), cause: trace.NoCause}
}

// Milliseconds converts a virtual time to the unit that scripts and traces use.
func Milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// Site returns the site of the code that is running.
func (a *Agent) Site() int32 { return a.site }

// Position returns where the running code is in the snippet. For code made at
// run time, that is the nearest caller in the snippet.
func (a *Agent) Position() trace.Position {
	sites := a.Run.Trace.Sites
	for step, site := a.cause, a.site; ; {
		if site != 0 && sites[site].Source == 0 {
			return sites[site].Position
		}
		if step == trace.NoCause {
			return trace.Position{}
		}
		site, step = a.Run.Trace.At(step).Site, a.Run.before(step)
	}
}

// before returns the cause of a step or, for a statement of eval code, which has no
// frame of its own, the statement before it in its frame.
func (r *Run) before(index int32) int32 {
	step := r.Trace.At(index)
	for index--; step.Kind == trace.Statement && index > step.Cause; index-- {
		if earlier := r.Trace.At(index); earlier.Kind == trace.Statement && earlier.Cause == step.Cause {
			return index
		}
	}
	return step.Cause
}

// Record adds a step that the running code caused, and returns its index. The
// step's site defaults to that code.
func (a *Agent) Record(step trace.Step) int32 {
	return a.RecordAfter(a.cause, step)
}

// RecordAfter is Record for a step with another cause.
func (a *Agent) RecordAfter(cause int32, step trace.Step) int32 {
	r := a.Run
	if r.active != a { // storing a pointer costs more than comparing it
		r.active = a
	}
	if r.untilPoll--; r.untilPoll <= 0 {
		if step.Kind == trace.Statement {
			a.site = step.Site // a stop blames what was about to run
		}
		r.poll()
	}
	if r.Trace.Len() >= r.Limits.Steps {
		a.outOfSteps()
	}
	step.Time, step.Agent, step.Cause = Milliseconds(a.Now), a.id, cause
	if step.Site == 0 {
		step.Site = a.site
	}
	index := r.Trace.Append(step)
	if step.Kind > trace.Return {
		r.lastEffect = index
	}
	return index
}

func (a *Agent) outOfSteps() {
	r := a.Run
	if a.inCheckpoint && a.checkpointLength > int(r.Limits.Steps)/100 {
		r.overBudget("The step budget of %d is used up: microtasks keep queueing more, which starves every task.", r.Limits.Steps)
	}
	r.overBudget("The step budget of %d is used up: the snippet may never end.", r.Limits.Steps)
}

// Phase records that the loop enters a stage.
func (a *Agent) Phase(phase trace.Reason) {
	a.Record(trace.Step{Kind: trace.Phase, Reason: phase})
}

// Note records something that the host does, with details to show.
func (a *Agent) Note(what trace.Reason, details string) {
	a.Record(trace.Step{Kind: trace.Note, Reason: what, Text: a.Run.Trace.AddText(details)})
}

// NotModelled stops the run because it touched an API that the real host has and
// the model lacks. It does not return.
func (a *Agent) NotModelled(api string) {
	a.Run.active = a
	a.Run.Stop(trace.Stopped{Reason: trace.NotModelled, Message: api + " is not modelled."})
}

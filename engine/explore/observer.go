package explore

import (
	"strings"

	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// An observer reads a run's trace as it grows. It tells which callback printed each
// line, and gives each choice point a key, such that runs go on alike from points
// with equal keys. That is what prunes a search.
//
// A stretch from one choice of task to the next is inert if it leaves nothing behind
// but printed lines: it runs only statements that trace.Site calls Quiet, and no job
// or promise reaches into it or out of it. The state after some stretches depends on
// the order of those that are not inert, but only on the set of those that are. So n
// callbacks that only print lead to 2ⁿ points, not n!.
//
// Quiet is judged from syntax, which a snippet can fool. So a stretch that runs code
// counts as inert only if it prints, and begins unlike any before it: were it misjudged,
// its order would show anyway, and no order could be called guaranteed by mistake.
type observer struct {
	run      *loop.Run
	scanned  int32
	key      uint64
	printed  []printed // one for each line
	reported []int32   // the step of each uncaught error

	identities map[int32]uint64 // of jobs, whose IDs depend on the schedule
	task       *Callback
	made       uint64 // jobs, by that task
	hidesCalls bool   // the snippet may hand built-ins to the host, whose calls leave no step

	ordered, unordered uint64 // the stretches so far
	stretch            stretch
	openings           map[string]bool // their first lines
}

type stretch struct {
	ordered, unordered uint64 // its tasks and other choices
	firstID            int32
	open               int // jobs that it has made and not run
	effects, code      bool
	firstLine          int // the index that its first line would have
}

// A Callback is a task, or a callback that the host runs within one.
type Callback struct {
	Label string `json:"label"` // such as "setTimeout"
	Queue string `json:"queue"`
	trace.Position

	// Prints is set where that is all that tells it from its rival in a Contest.
	Prints string `json:"prints,omitempty"`

	id       int32
	identity uint64
	step     int32 // at which it starts
	entered  bool  // Position is that of its function, not of the code that asked for it
}

type printed struct {
	by   *Callback
	step int32
}

func newObserver(source string) observer {
	return observer{identities: map[int32]uint64{}, openings: map[string]bool{}, task: &Callback{}, hidesCalls: strings.Contains(source, "bind")}
}

// mix adds values to a hash, with the finalizer of SplitMix64.
func mix(hash uint64, values ...uint64) uint64 {
	for _, value := range values {
		hash = (hash+0x9E3779B97F4A7C15)*31 ^ value
		hash = (hash ^ hash>>30) * 0xBF58476D1CE4E5B9
		hash = (hash ^ hash>>27) * 0x94D049BB133111EB
		hash ^= hash >> 31
	}
	return hash
}

func hashText(text string) (hash uint64) {
	for i := range len(text) {
		hash = (hash ^ uint64(text[i]) + 1) * 0x100000001B3
	}
	return hash
}

// identity names a job by the task that made it, in any schedule.
func (o *observer) identity(job *loop.Job) uint64 {
	if job == nil {
		return 0
	}
	if known, ok := o.identities[job.ID]; ok {
		return known
	}
	return hashText(job.Label) // it has left no step yet
}

func isTask(queue trace.Queue) bool { return queue != trace.Microtasks && queue != trace.NextTicks }

// catchUp reads the steps that are new.
func (o *observer) catchUp() {
	t, s := o.run.Trace, &o.stretch
	for o.scanned = min(o.scanned, t.Len()); o.scanned < t.Len(); o.scanned++ {
		switch step := t.At(o.scanned); step.Kind {
		case trace.Call, trace.Statement:
			site := &t.Sites[step.Site]
			s.code, s.effects = true, s.effects || !site.Quiet
			if step.Kind == trace.Call && !o.task.entered && site.Source == 0 {
				o.task.Position, o.task.entered = site.Position, true
			}
		case trace.Wait, trace.Enqueue:
			o.jobAppears(step)
		case trace.Start:
			o.jobStarts(step)
		case trace.React, trace.Adopt, trace.Fulfill, trace.Reject:
			// A rejection may go unhandled, which the host keeps track of.
			s.effects = s.effects || step.ID <= s.firstID || step.Ref != 0 && step.Ref <= s.firstID || step.Kind == trace.Reject
		case trace.Resume:
			s.effects = s.effects || step.ID <= s.firstID
		case trace.Error:
			s.effects, o.reported = true, append(o.reported, o.scanned)
		case trace.Cancel, trace.Busy:
			s.effects = true
		case trace.Print:
			if step.Ref == 0 {
				o.printed = append(o.printed, printed{o.task, o.scanned})
			} else {
				s.effects = true // it adds to a row
			}
		}
	}
}

func (o *observer) jobAppears(step *trace.Step) {
	if !isTask(step.Queue) {
		return
	}
	if _, known := o.identities[step.ID]; !known {
		o.made++
		o.identities[step.ID] = mix(o.task.identity, o.made)
		o.stretch.open++
	} else if step.Kind == trace.Wait || step.ID == o.task.id {
		o.stretch.effects = true // an interval goes round again
	}
}

func (o *observer) jobStarts(step *trace.Step) {
	if !isTask(step.Queue) {
		return
	}
	t, s := o.run.Trace, &o.stretch
	o.task = &Callback{Label: t.Texts[step.Text], Queue: step.Queue.String(), id: step.ID, step: o.scanned}
	if site := &t.Sites[step.Site]; site.Source == 0 {
		o.task.Position = site.Position
	}
	identity, known := o.identities[step.ID]
	if !known {
		identity = hashText(o.task.Label)
	} else if step.ID > s.firstID {
		s.open--
	}
	o.task.identity, o.made = identity, 0
	o.identities[step.ID] = mix(identity) // for its next round
	s.ordered, s.unordered = mix(s.ordered, identity), s.unordered+mix(identity)
}

// reach sets the key of the choice point that the run has come to.
func (o *observer) reach(choice loop.Choice, clock *readings) {
	o.catchUp()
	s, now := o.stretch, uint64(choice.Agent.Now)
	if !choice.BetweenTasks {
		o.key = mix(o.ordered, o.unordered, s.ordered, uint64(o.scanned))
		return
	}
	shows := false
	if lines := o.run.Result.Lines; s.firstLine < len(lines) {
		opening := clock.without(lines[s.firstLine])
		shows, o.openings[opening] = !o.openings[opening], true
	}
	if s.effects || s.open != 0 || o.hidesCalls || s.code && !shows {
		o.ordered = mix(o.ordered, s.ordered, now)
	} else {
		o.unordered += s.unordered
	}
	o.stretch = stretch{firstID: o.run.LastID(), firstLine: len(o.run.Result.Lines)}
	o.key = mix(o.ordered, o.unordered, now)
	for _, option := range choice.Options {
		o.key = mix(o.key, o.identity(option.Job), uint64(option.Stall))
	}
}

// take notes the answer to a choice. Which task it led to, the trace will tell.
func (o *observer) take(choice loop.Choice, answer int) {
	if !choice.BetweenTasks {
		o.stretch.ordered, o.stretch.effects = mix(o.stretch.ordered, o.key, uint64(answer)), true
	}
}

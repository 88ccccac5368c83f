package loop

import (
	"time"

	"twinloop/engine/trace"
)

// ReadClock returns the time to a script. Each reading takes a moment, and longer
// as one task makes more of them, so that any code that polls the clock ends.
func (a *Agent) ReadClock() time.Duration {
	a.NoteReader()
	return a.ReadClockToPrint()
}

// ReadClockToPrint is ReadClock for a reading that the script does not get to see.
func (a *Agent) ReadClockToPrint() time.Duration {
	a.Now += time.Microsecond * time.Duration(1+a.clockReads/4096)
	a.clockReads++
	a.readings++
	return a.Timestamp()
}

// A Reader is a place in a source, in bytes. The zero Reader is a place that is not known.
type Reader struct {
	Source string
	Offset int
}

// NoteReader says that the running code is given a time, or asks to be given one later.
func (a *Agent) NoteReader() {
	if a.OnReading != nil {
		a.OnReading()
	}
}

// Timestamp returns the time for a script to see, as on an event.
func (a *Agent) Timestamp() time.Duration {
	r := a.Run
	if r.firstReading < 0 {
		r.firstReading = r.Trace.Len()
	}
	if a.spinning == 0 || a.effectAtReading != r.lastEffect {
		a.skew += r.Skew
	}
	a.effectAtReading = r.lastEffect
	return a.Now + a.skew
}

// Stamp returns an earlier time for a script to see.
func (a *Agent) Stamp(at time.Duration) time.Duration {
	a.NoteReader()
	return at + a.Timestamp() - a.Now
}

// ReadsClock reports whether a script has seen the time.
func (r *Run) ReadsClock() bool { return r.firstReading >= 0 }

// FirstReading returns the first step that the time may have had a part in.
func (r *Run) FirstReading() int32 { return r.firstReading }

// Block records that the code at site holds the thread for d.
func (a *Agent) Block(site int32, d time.Duration, why trace.Reason) {
	a.Now += d
	a.Record(trace.Step{Kind: trace.Busy, Reason: why, Site: site})
}

// A Spin follows one execution of a loop that may be a busy-wait: a loop whose
// end may depend on the clock.
type Spin struct {
	site       int32
	start      time.Duration
	reads      int   // the agent's count when the last turn began
	mark       int32 // the length of the trace then
	increments int
	texts      int
	cause      int32
	outer      int32 // the frame that was spinning already
	folded     bool  // the step before mark stands for the turns so far
}

// BeginSpin is called before the loop at site starts.
func (a *Agent) BeginSpin(site int32) *Spin {
	s := &Spin{site: site, start: a.Now, outer: a.spinning}
	if s.outer == 0 {
		a.spinning = a.Top()
	}
	a.markTurn(s)
	return s
}

func (a *Agent) markTurn(s *Spin) {
	t := a.Run.Trace
	s.increments = a.Increments
	s.reads, s.mark, s.texts, s.cause = a.readings, t.Len(), len(t.Texts), a.cause
}

// Turn is called before each turn of the loop, and with last set after the loop.
// A turn that read the clock moves it on. If the turn had no effect on any queue,
// promise or output, its steps are folded into one Busy step.
func (a *Agent) Turn(s *Spin, last bool) {
	r := a.Run
	waited := a.readings != s.reads
	if waited && !last {
		quantum := spinQuantum(a.Now - s.start)
		if r.Skew != 0 {
			quantum = quantum * 2 / 3 // the number of turns depends on the clock too
		}
		a.Now += quantum
		a.clockReads = 0 // the loop moves the clock itself
	}
	if last {
		a.spinning = s.outer
	}
	switch {
	case r.lastEffect < s.mark && (waited && !last || s.folded && last):
		a.fold(s, last)
	case !last:
		s.folded = false
		a.Statement(s.site)
	}
	a.markTurn(s)
}

func (a *Agent) fold(s *Spin, last bool) {
	r := a.Run
	if r.spins++; r.spins > r.Limits.Spins {
		r.overBudget("The busy-wait budget of %d turns is used up: the wait may never end.", r.Limits.Spins)
	}
	r.CountsTurns = r.CountsTurns || a.Increments != s.increments
	if s.folded {
		s.mark--
	}
	var writes []trace.Step // those of the last turn say what the variables now hold
	for i := s.mark; last && i < r.Trace.Len(); i++ {
		if step := r.Trace.At(i); step.Kind == trace.Write {
			writes = append(writes, *step)
		}
	}
	r.Trace.Truncate(s.mark)
	if !last {
		r.Trace.Texts = r.Trace.Texts[:s.texts]
	}
	a.site, a.cause, s.folded = s.site, s.cause, true
	a.Block(s.site, 0, trace.BusyWait)
	for _, write := range writes {
		a.Record(write)
	}
}

// spinQuantum grows with the wait, so that a long one takes few turns and still
// overshoots by little. It stays under a millisecond so that Date.now skips no value.
func spinQuantum(elapsed time.Duration) time.Duration {
	const fine, coarse = 50 * time.Microsecond, 900 * time.Microsecond
	return min(max(min(elapsed/4, fine), elapsed/500), coarse)
}

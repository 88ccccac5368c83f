package loop

import "time"

// Limits are the budgets of a run. They count work, never real time, so a run
// that is cut short is cut at the same step on every machine.
type Limits struct {
	SourceBytes int   // of the snippet, and of all source made at run time
	Nesting     int   // of brackets and operators in a source
	Steps       int32 // in the trace
	Pending     int   // tasks that wait or are queued
	Spins       int   // turns of all busy-waits, which are folded into single steps
	Lines       int   // printed rows and reported errors
	OutputBytes int
	CallDepth   int   // a deeper call throws a RangeError, as in a real engine
	Previews    int32 // values are previewed in this many steps at the start

	// A run stops when it is past both Time and Tasks. That ends an interval that
	// nobody clears, but lets a few very long timers fire.
	Time  time.Duration
	Tasks int
}

// DefaultLimits are well above what people bring to an event-loop playground.
var DefaultLimits = Limits{
	SourceBytes: 1 << 20,
	Nesting:     200,
	Steps:       2_000_000,
	Pending:     250_000,
	Spins:       1_000_000,
	Lines:       200_000,
	OutputBytes: 16 << 20,
	CallDepth:   10_000,
	Previews:    20_000,
	Time:        time.Hour,
	Tasks:       1_000,
}

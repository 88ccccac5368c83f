package watch

import (
	"time"

	"twinloop/engine/trace"
)

// A run crawls if it is too slow to use up its steps within Duration, as in a loop whose every
// turn copies a longer list. One slow window may be the machine's fault, so it takes two.
const (
	window      = 5 * time.Second
	leastSteps  = 150_000 // in a window
	slowWindows = 2
)

// A stopwatch times one run.
type stopwatch struct {
	steps int // in the present window
	slow  int // windows in a row
	since time.Duration
}

// read is given the time since the run began. It returns why the run must stop, if it must.
func (s *stopwatch) read(elapsed time.Duration) *trace.Stopped {
	if elapsed-s.since >= window {
		if s.slow++; s.steps >= leastSteps {
			s.slow = 0
		}
		s.steps, s.since = 0, elapsed
	}
	switch {
	case s.slow >= slowWindows:
		return &crawls
	case elapsed > Duration:
		return &outOfTime
	}
	return nil
}

package loop

// A Machine is what a run has to do with the things that differ from one real machine to the
// next. A search uses it to tell whether the output depends on them.
type Machine struct {
	Read  bool // the snippet has asked for one, such as process.pid
	Other bool // the run is a test of those that OnMachine gives
}

// OnMachine returns the usual value of something that a snippet mostly only passes on,
// such as its own path, or another value in a run that tests whether it matters.
func OnMachine[T any](r *Run, usual, other T) T {
	if r.Machine.Other {
		return other
	}
	return usual
}

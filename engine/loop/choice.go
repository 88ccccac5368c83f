package loop

import (
	"time"

	"twinloop/engine/trace"
)

// A Choice is a point where the host is free. A run is a pure function of its
// snippet, host, seed and the answers to its choices.
type Choice struct {
	Agent *Agent

	// BetweenTasks says that no task is running, that each option is a job to run next,
	// and that the options tell all about what is pending.
	BetweenTasks bool

	Options []Option // the first is what the host usually does
}

// An Option is one thing that the host may do at a Choice.
type Option struct {
	Job *Job // what would run next, if the option names a job

	// Stall is how late something must be for the host to take this option. It is 0
	// in a plain race.
	Stall time.Duration
}

// A Chooser answers a Choice with the index of an option.
type Chooser interface {
	Choose(Choice) int
}

// A Meter is a Chooser that counts what listing the options costs. It may halt the run.
type Meter interface {
	Weigh(*Run, int)
}

// Weigh tells a Meter that the host has looked at n things to find what it may do.
func (a *Agent) Weigh(n int) {
	if meter, ok := a.Run.chooser.(Meter); ok {
		meter.Weigh(a.Run, n)
	}
}

// Choosing reports whether anyone answers choices. If not, the host takes its
// usual option and need not list the others.
func (a *Agent) Choosing() bool { return a.Run.chooser != nil }

// Choose returns the index of the option to take. Options must list all that the
// host permits under any lateness, in an order that depends on the run alone.
func (a *Agent) Choose(options ...Option) int { return a.choose(false, options) }

// ChooseTask is Choose for options that are all the tasks that may run next.
func (a *Agent) ChooseTask(options ...Option) int { return a.choose(a.Run.running == 0, options) }

func (a *Agent) choose(betweenTasks bool, options []Option) int {
	if !a.Choosing() {
		return 0
	}
	if a.Weigh(a.Run.pending); len(options) < 2 {
		return 0
	}
	answer := a.Run.chooser.Choose(Choice{a, betweenTasks, options})
	if answer < 0 || answer >= len(options) {
		a.Run.Stop(trace.Stopped{Reason: trace.BadInput, Message: "The schedule does not fit this snippet and host."})
	}
	return answer
}

// A Schedule is a Chooser that gives its Answers in turn and then takes the usual
// options. It keeps the choices that it was asked. The Answers may begin with readings
// of the clock: see WithReadings.
type Schedule struct {
	Answers []int
	Asked   []Choice

	first int // the answer after the readings
}

// Choose implements Chooser.
func (s *Schedule) Choose(choice Choice) int {
	turn := s.first + len(s.Asked)
	s.Asked = append(s.Asked, choice)
	if turn < len(s.Answers) {
		return s.Answers[turn]
	}
	return 0
}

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

	// Parsing says that the choice is whether the parser yields: see AnswersParser.
	Parsing bool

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
func (a *Agent) Choose(options ...Option) int { return a.choose(Choice{Options: options}) }

// ChooseTask is Choose for options that are all the tasks that may run next.
func (a *Agent) ChooseTask(options ...Option) int {
	return a.choose(Choice{BetweenTasks: a.Run.running == 0, Options: options})
}

// ChooseParsing is Choose for whether the parser yields.
func (a *Agent) ChooseParsing(options ...Option) int {
	return a.choose(Choice{Parsing: true, Options: options})
}

func (a *Agent) choose(choice Choice) int {
	if !a.Choosing() {
		return 0
	}
	if a.Weigh(a.Run.pending); len(choice.Options) < 2 {
		return 0
	}
	choice.Agent = a
	answer := a.Run.chooser.Choose(choice)
	if answer < 0 || answer >= len(choice.Options) {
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

// AnswersParser stands after the readings in a schedule that has answers for the parser too.
// The schedules in links from before 0.3.0 have none, and must still give their orders.
const AnswersParser = -9999

// Choose implements Chooser.
func (s *Schedule) Choose(choice Choice) int {
	turn := s.first + len(s.Asked)
	if s.first < len(s.Answers) && s.Answers[s.first] == AnswersParser {
		turn++
	} else if choice.Parsing {
		return 0
	}
	s.Asked = append(s.Asked, choice)
	if turn < len(s.Answers) {
		return s.Answers[turn]
	}
	return 0
}

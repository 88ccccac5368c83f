package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/pflag"

	"twinloop/engine"
	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// scheduled lets a command follow another schedule than the usual one.
func scheduled(run func(*invocation) int) func(*pflag.FlagSet) func(*invocation) int {
	return func(flags *pflag.FlagSet) func(*invocation) int {
		answers := flags.IntSlice("schedule", nil, "follow a schedule that orders or check gave, such as 0,2,1")
		return func(in *invocation) int {
			if len(*answers) > 0 {
				in.options.Chooser = &loop.Schedule{Answers: *answers}
			}
			return run(in)
		}
	}
}

func runCommand(in *invocation) int {
	outcome := engine.Run(in.source, in.options)
	if in.json {
		in.printJSON(outcome.Result)
		return statusOf(outcome)
	}
	// The steps give lines and errors in the order in which they came.
	lines, problems := outcome.Lines, outcome.Errors
	for i := range outcome.Trace.Len() {
		switch step := outcome.Trace.At(i); {
		case step.Kind == trace.Print && step.Ref == 0:
			in.print("%s", plain(lines[0]))
			lines = lines[1:]
		case step.Kind == trace.Error:
			in.complain(problems[0])
			problems = problems[1:]
		}
	}
	in.conclude(outcome)
	return statusOf(outcome)
}

func statusOf(outcome engine.Outcome) int {
	if outcome.Stopped != nil {
		return statusNoVerdict
	}
	return statusOK
}

// conclude says how a run ended, unless it simply did.
func (in *invocation) conclude(outcome engine.Outcome) {
	for _, hint := range outcome.Hints {
		in.warn("Hint: %s", plain(hint.Message))
	}
	if stopped := outcome.Stopped; stopped != nil {
		in.complain(trace.Problem{Message: stopped.Message, Position: stopped.Position})
	} else if outcome.Exit != 0 {
		in.warn("The modelled process exits with status %d.", outcome.Exit)
	}
}

func (in *invocation) complain(problem trace.Problem) {
	place := cmp.Or(in.options.Name, "snippet")
	if problem.Line > 0 {
		place = fmt.Sprintf("%s:%d:%d", place, problem.Line, problem.Column)
	}
	in.warn("%s: %s%s", plain(place), plain(problem.Message), excerpt(engine.Clean(in.source), problem.Position))
	if problem.Hint != "" {
		in.warn("Hint: %s", plain(problem.Hint))
	}
}

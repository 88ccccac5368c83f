package main

import (
	"fmt"

	"twinloop/engine"
	"twinloop/engine/trace"
)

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
			in.complain(outcome, problems[0])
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
		in.complain(outcome, trace.Problem{Message: stopped.Message, Position: stopped.Position})
	} else if outcome.Exit != 0 {
		in.warn("The modelled process exits with status %d.", outcome.Exit)
	}
}

func (in *invocation) complain(outcome engine.Outcome, problem trace.Problem) {
	snippet := outcome.Trace.Sources[0]
	place := snippet.Name
	if problem.Line > 0 {
		place = fmt.Sprintf("%s:%d:%d", place, problem.Line, problem.Column)
	}
	in.warn("%s: %s%s", plain(place), plain(problem.Message), excerpt(snippet.Text, problem.Position))
	if problem.Hint != "" {
		in.warn("Hint: %s", plain(problem.Hint))
	}
}

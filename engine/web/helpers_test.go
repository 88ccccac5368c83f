package web

import (
	"strings"

	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// A replay is a run that was given its answers in turn.
type replay struct {
	loop.Schedule
	run *loop.Run
}

// answering returns the answers that lead to a choice, and then take an option.
func (r *replay) answering(choice, option int) []int {
	answers := make([]int, choice+1)
	copy(answers, r.Answers)
	answers[choice] = option
	return answers
}

func newRun(source string, chooser loop.Chooser) *loop.Run {
	return loop.NewRun(trace.Source{Name: "snippet.js", Text: source}, loop.DefaultLimits, chooser)
}

func finish(run *loop.Run, o Options) *loop.Run {
	run.Do(func() { Run(run, o) })
	return run
}

func runUsual(source string, o Options) *loop.Run { return finish(newRun(source, nil), o) }

func runWith(source string, o Options, answers []int) *replay {
	r := &replay{Schedule: loop.Schedule{Answers: answers}}
	r.run = newRun(source, r)
	finish(r.run, o)
	return r
}

func output(run *loop.Run) string { return strings.Join(run.Result.Lines, "|") }

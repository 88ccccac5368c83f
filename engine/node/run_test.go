package node_test

import (
	"strings"

	"twinloop/engine/loop"
	"twinloop/engine/node"
	"twinloop/engine/trace"
)

// A script is a snippet, and the host to run it on.
type script struct{ host, kind, source string }

// An attempt is a run under one schedule.
type attempt struct {
	loop.Schedule
	*loop.Run
	printed []int // how many lines there were at each choice
}

func (a *attempt) Choose(choice loop.Choice) int {
	a.printed = append(a.printed, len(a.Result.Lines))
	return a.Schedule.Choose(choice)
}

func (a *attempt) output() string { return strings.Join(a.Result.Lines, " ") }

func (s script) start(chooser loop.Chooser) *loop.Run {
	return loop.NewRun(trace.Source{Name: "snippet." + s.kind, Text: s.source}, loop.DefaultLimits, chooser)
}

func (s script) finish(run *loop.Run) *loop.Run {
	run.Do(func() { node.Run(run, node.Options{Host: s.host, Kind: s.kind}) })
	return run
}

// run takes the usual option without listing the others.
func (s script) run() *loop.Run { return s.finish(s.start(nil)) }

func (s script) attempt(answers []int) *attempt {
	a := &attempt{Schedule: loop.Schedule{Answers: answers}}
	a.Run = s.start(a)
	s.finish(a.Run)
	return a
}

// search tries schedules, those with the fewest unusual answers first, until visit
// returns -1. Otherwise it returns how many lines are as wanted, and choices made
// after a wrong one are left alone. The result is false if it runs out of patience.
func (s script) search(visit func(*attempt) int) bool {
	const patience = 1000
	queue := [][]int{nil}
	for tried := 0; len(queue) > 0; tried, queue = tried+1, queue[1:] {
		if tried == patience {
			return false
		}
		a := s.attempt(queue[0])
		good := visit(a)
		if good < 0 {
			break
		}
		for i := len(a.Answers); i < len(a.Asked) && a.printed[i] <= good && len(queue) < patience; i++ {
			for answer := 1; answer < len(a.Asked[i].Options); answer++ {
				answers := make([]int, i+1)
				copy(answers, a.Answers)
				answers[i] = answer
				queue = append(queue, answers)
			}
		}
	}
	return true
}

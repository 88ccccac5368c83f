package explore

import (
	"fmt"
	"slices"

	"twinloop/engine/trace"
)

// forbiddingRule says why no schedule gets past a difference, going by the run that
// came closest: what it does there instead, and when it prints the line that was seen.
func (r *replay) forbiddingRule(c *course, d *Difference) *Remark {
	if d.In == "errors" {
		return &Remark{"errors", "The printed lines are possible, but not together with these uncaught errors."}
	}
	if d.In == "exit" {
		return &Remark{"exit", fmt.Sprintf("The printed lines are possible, but then the process exits with %d, not %d.", c.result().Exit, *r.seen.exit)}
	}
	lines := c.result().Lines
	if d.Index == len(r.seen.lines) {
		return &Remark{"missing-line", fmt.Sprintf("The output cannot end here: %s is still to print %q.", c.printed[d.Index].by, lines[d.Index])}
	}
	wanted := r.seen.lines[d.Index]
	later := slices.IndexFunc(lines[d.Index:], func(text string) bool { return r.equal(text, wanted) })
	switch {
	case d.Index == len(lines):
		return &Remark{"extra-line", fmt.Sprintf("Nothing is left to run that could print %q.", wanted.text)}
	case later < 0:
		return &Remark{"unknown-line", fmt.Sprintf("The model prints %q here, and nothing that is still to run prints %q.", lines[d.Index], wanted.text)}
	}
	rule := orderingRule(c.run.Trace, c.printed[d.Index], c.printed[d.Index+later])
	rule.Message = fmt.Sprintf("%q must come before %q. %s", lines[d.Index], wanted.text, rule.Message)
	return &rule
}

// orderingRule names the rule by which one line comes before another.
func orderingRule(t *trace.Trace, first, second printed) Remark {
	a, b := runningJob(t, first.step), runningJob(t, second.step)
	explain := func(reason trace.Reason) Remark { return Remark{reason.String(), reason.Text()} }
	switch queue, other := t.At(a).Queue, t.At(b).Queue; {
	case a == b:
		return explain(trace.NextStatement)
	case queue == trace.Microtasks && other == queue && first.by == second.by && oldAwaitBetween(t, first.by.step, second.step):
		return Remark{trace.OldAwaitPromise.String(), "This host has the three-tick await. " + trace.OldAwaitPromise.Text()}
	case queue == trace.NextTicks && other != queue:
		return explain(trace.DrainTicks)
	case queue == trace.Microtasks && other == queue && first.by == second.by:
		return Remark{"microtask-order", "Microtasks run in the order in which they were queued, and each link of a chain is queued only when the one before has run."}
	case !isTask(queue) && first.by != second.by:
		return Remark{"microtasks-first", "The microtask queue is emptied before the next task."}
	case isTask(queue) && first.by == second.by:
		return Remark{"run-to-completion", "A callback runs to its end before anything that it has queued."}
	case causes(t, a, b):
		return Remark{"caused-by", "The second callback is scheduled only by way of the first."}
	case queue == other && isTask(queue):
		return Remark{"queue-order", "Both callbacks wait in one queue, which keeps them in this order however late they are."}
	}
	// The callback may run within a task, as a frame's does, which is what the host chose.
	for outer := a; outer >= 0; outer = runningJob(t, outer) {
		a = outer
	}
	if queued := t.At(a).Cause; queued != trace.NoCause && t.At(a).Queue == trace.RenderingTasks && t.At(a).Reason == trace.OnlyTask {
		a = queued
	}
	return explain(t.At(a).Reason)
}

// runningJob returns the Start of the innermost job around a step, or -1.
func runningJob(t *trace.Trace, step int32) int32 {
	agent, ended := t.At(step).Agent, 0
	for step--; step >= 0; step-- {
		switch s := t.At(step); {
		case s.Agent != agent:
		case s.Kind == trace.End:
			ended++
		case s.Kind == trace.Start && ended == 0:
			return step
		case s.Kind == trace.Start:
			ended--
		}
	}
	return -1
}

func oldAwaitBetween(t *trace.Trace, from, to int32) bool {
	for step := from; step < to; step++ {
		if t.At(step).Reason == trace.OldAwaitPromise {
			return true
		}
	}
	return false
}

func causes(t *trace.Trace, early, late int32) bool {
	for late > early {
		late = t.At(late).Cause
	}
	return late == early
}

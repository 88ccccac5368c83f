package explore

import (
	"slices"

	"twinloop/engine/loop"
	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// Refusal is the Judgement on a snippet that the model cannot follow.
func Refusal(why *trace.Stopped) Judgement { return inconclusive(string(why.Reason), why.Message) }

// Check replays the model along an observed run, with any lateness but no broken rule.
func Check(m Model, seen Observed) Judgement {
	if run := m.Run; seen.enough > 0 {
		m.Run = func(chooser loop.Chooser, trial Trial) *loop.Run {
			trial.steps = seen.enough
			return run(chooser, trial)
		}
	}
	s := newSearch(m)
	fitted, origins := seen.fitted(s.usual.result())
	j := s.check(fitted)
	if d := j.Difference; d != nil && d.In == "lines" {
		d.Index = origins[d.Index]
	}
	if !slices.Equal(fitted.lines, seen.lines) {
		j.Notes = append(j.Notes, rowsNote)
	}
	return j
}

func (s *search) check(seen Observed) Judgement {
	if stopped := s.usual.result().Stopped; stopped != nil && stopped.Reason != trace.Budget {
		return Refusal(stopped)
	}
	r := &replay{search: s, matcher: newMatcher(s, seen), seen: seen, best: s.usual, firstLines: map[uint64]string{}}
	if r.difference(s.usual) == nil {
		return r.accept(s.usual, Match)
	}
	s.findReadings()
	if j, ok := r.alongRecords(); ok {
		return j
	}
	found, complete := r.run()
	if found != nil {
		return r.accept(found, Race)
	}

	closest := s.follow(r.best.trail.answers(), nil)
	j := Judgement{Verdict: Divergence}
	switch {
	case seen.obstacle != nil:
		j = inconclusive(seen.obstacle.Code, seen.obstacle.Message)
	case r.stopped != nil:
		j = Refusal(r.stopped)
	case !complete:
		j = inconclusive("search", "No schedule was found that gives this output, but the search was cut short.")
	case s.drawsRandom && !seen.seeded:
		j = inconclusive("random", "The snippet uses Math.random, and this output may come from other numbers than the model's.")
	case s.usual.run.Overflows && !sameLines(s.usual.result().Lines, seen.Lines()):
		j = inconclusive("stack", "The snippet fills the call stack, whose size differs from host to host.")
	case (s.readings.steered || seen.clocks == nil && s.useOfClock() == rewrite.ClockDecides) && r.afterReading(closest):
		j = inconclusive("clock", "The snippet acts on what the clock says, so its output depends on the machine's speed.")
	case !sameLines(s.usual.result().Lines, seen.Lines()) && s.dependsOnMachine():
		j = inconclusive("machine", onMachine)
	}
	j.Difference, j.Schedule, j.Notes = r.difference(closest), s.schedule(closest.trail.answers()), r.notes
	if j.Difference == nil { // only a search that was cut short can have missed this run
		return r.accept(closest, Race)
	}
	if j.Verdict == Divergence {
		j.Rule = r.forbiddingRule(closest, j.Difference)
	}
	return j
}

// alongRecords replays the callbacks that a native run fired, first by the model's clock
// and then by the real one. It can only find a schedule: that there is none takes a full search.
func (r *replay) alongRecords() (Judgement, bool) {
	whole := r.Budget
	defer func() { r.Budget, r.guided, r.given, r.best, r.stopped = whole, false, nil, r.usual, nil }()
	attempt := func() *course {
		const share = 10
		r.Budget.Runs, r.Budget.Work = r.spent.Runs+whole.Runs/share+1, r.spent.Work+whole.Work/share+2*int(r.usual.run.Trace.Len())
		found, _ := r.run()
		return found
	}
	if r.guided = true; len(r.seen.fired) > 0 {
		if found := attempt(); found != nil {
			return r.accept(found, Race), true
		}
	}
	if r.given = r.seen.clocks; r.given == nil {
		return Judgement{}, false
	}
	if !r.readings.steered && r.useOfClock() < rewrite.ClockEscapes { // then they only change what is printed
		if c := r.follow(nil, nil); r.difference(c) == nil && slices.EqualFunc(c.result().Lines, r.usual.result().Lines, sameShape) {
			j := r.accept(c, Match)
			r.note(clockNote)
			j.Notes, j.Schedule = r.notes, []int{}
			return j, true
		}
	}
	found := attempt()
	if found == nil {
		return Judgement{}, false
	}
	j := r.accept(found, Race)
	if j.Schedule = loop.WithReadings(r.given, j.Schedule); j.Race != nil {
		j.Race.Why = Remark{"clock", "The snippet acts on what the clock says. Given the browser's readings, the model prints the same."}
	}
	return j, true
}

// sameLines reports whether two outputs differ at most in their order.
func sameLines(a, b []string) bool { return len(a) == len(b) && len(changed(a, b)) == 0 }

// afterReading reports whether a run had read the clock by its first difference.
func (r *replay) afterReading(c *course) bool {
	d := r.difference(c)
	return d == nil || d.Step >= c.run.FirstReading()
}

// difference finds where a run first fails to show what was seen. Either may have
// been cut short, and then may lack what the other has.
func (r *replay) difference(c *course) *Difference {
	r.notes = []Remark{}
	ended := c.result().Stopped == nil && !c.abandoned
	differ := func(in string, predicted []string, observed []row, step func(int) int32) *Difference {
		index := r.commonPrefix(predicted, observed, 0)
		if index == len(predicted) && (index == len(observed) || !ended) || index == len(observed) && r.seen.partial {
			return nil
		}
		if index == len(predicted) {
			return &Difference{in, index, c.run.Trace.Len() - 1}
		}
		return &Difference{in, index, step(index)}
	}
	if d := differ("lines", c.result().Lines, r.seen.lines, func(i int) int32 { return c.printed[i].step }); d != nil {
		return d
	}
	if exit := r.seen.exit; exit != nil && ended && *exit != c.result().Exit {
		return &Difference{"exit", 0, c.run.Trace.Len() - 1}
	}
	if !r.seen.native {
		return nil
	}
	errors := make([]string, len(c.result().Errors))
	for i, problem := range c.result().Errors {
		errors[i] = problem.Message
	}
	return differ("errors", errors, r.seen.errors, func(i int) int32 { return c.reported[i] })
}

// accept gives the verdict on a run that shows no difference, as far as both go.
func (r *replay) accept(c *course, verdict Verdict) Judgement {
	r.difference(c) // for its notes
	j, stopped := Judgement{Verdict: verdict}, c.result().Stopped
	shared := min(len(c.result().Lines), len(r.seen.lines)) + min(len(c.result().Errors), len(r.seen.errors))
	endless := stopped != nil && r.seen.ranAway()
	covered := r.seen.partial && r.seen.cut == "" && len(c.result().Lines) >= len(r.seen.lines)
	switch {
	case covered:
	case endless && shared > 0:
		r.note(prefixNote)
	case r.seen.cut != "":
		j = inconclusive(r.seen.cut, cuts[r.seen.cut])
	case stopped != nil:
		j = Refusal(stopped)
	}
	j.Notes, j.Schedule = r.notes, r.schedule(c.trail.answers())
	if j.Verdict == Race {
		j.Race, j.Difference = r.contest(c.lines(), r.endOf(c), c.stall), r.difference(r.usual)
		if j.Race != nil && j.Race.Line < len(c.printed) {
			j.Difference.Step = c.printed[j.Race.Line].step
		} else {
			j.Difference.Step = c.run.Trace.Len() - 1
		}
	}
	return j
}

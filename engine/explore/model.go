package explore

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"twinloop/engine/loop"
	"twinloop/engine/order"
	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// A Model runs one snippet on one host, as often as a search needs.
type Model struct {
	Source string
	Budget Budget

	Run func(loop.Chooser, Trial) *loop.Run

	// UseOfClock follows the clock through the snippet and the sources that it has made,
	// given the code that has been seen to read it.
	UseOfClock func(made []string, readers map[loop.Reader]bool) rewrite.ClockUse
}

// A Trial is what a search changes in a run, beside its choices.
type Trial struct {
	skew         time.Duration
	otherMachine bool
	steps        int32 // a lower limit, if set
	readers      map[loop.Reader]bool
}

// Prepare is given a run that has not begun.
func (t Trial) Prepare(run *loop.Run) {
	run.Skew, run.Machine.Other, run.Readers = t.skew, t.otherMachine, t.readers
	if t.steps > 0 {
		run.Limits.Steps = min(run.Limits.Steps, t.steps)
	}
	run.Limits.CallDepth = loop.OnMachine(run, run.Limits.CallDepth, 5*run.Limits.CallDepth+1)
}

// A Budget bounds a search by its work, so that it ends alike on every machine.
type Budget struct {
	Runs   int `json:"runs"`
	Work   int `json:"work"`   // steps, options and the cost of listing them, over all runs
	Orders int `json:"orders"` // to list
}

// DefaultBudget takes a few seconds to use up.
var DefaultBudget = Budget{Runs: 5_000, Work: 5_000_000, Orders: 5_040}

// Slack is how late a task may be in an order that counts as a plain race. With any
// lateness at all nearly everything would race, which helps nobody.
const Slack = 2 * time.Millisecond

// A search runs a Model within its Budget.
type search struct {
	Model
	usual    *course // the run that takes the host's usual option everywhere
	readings readings
	spent    Budget
	given    []loop.Reading // what the clocks show in the runs to come

	// What any run so far has met.
	made          map[string]bool // sources
	readers       map[loop.Reader]bool
	builtInErrors map[string]string
	drawsRandom   bool
	readsMachine  bool
	asksParser    bool
}

func newSearch(m Model) *search {
	s := &search{Model: m, made: map[string]bool{}, readers: map[loop.Reader]bool{}, builtInErrors: map[string]string{}}
	s.usual = s.follow(nil, nil)
	return s
}

func (s *search) useOfClock() rewrite.ClockUse { return s.UseOfClock(longestFirst(s.made), s.readers) }

// dependsOnMachine reports whether the snippet asks about its machine, or prints something
// else on another, with other paths and a deeper stack.
func (s *search) dependsOnMachine() bool {
	if s.readsMachine {
		return true
	}
	usual, other := s.usual.result(), s.Run(nil, Trial{otherMachine: true}).Result
	printed := func(lines []string) []string { return slices.DeleteFunc(slices.Clone(lines), isStackRow) }
	return !slices.EqualFunc(printed(usual.Lines), printed(other.Lines), s.readings.alike) || usual.Exit != other.Exit || len(usual.Errors) != len(other.Errors)
}

func longestFirst[T any](byText map[string]T) (texts []string) {
	for text := range byText {
		texts = append(texts, text)
	}
	return order.Sort(texts, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
}

func (s *search) exhausted() bool {
	return s.spent.Runs >= s.Budget.Runs || s.spent.Work >= s.Budget.Work
}

// A trail is a list of answers. Searches keep many that begin alike, so it is
// linked backwards; nil is the empty one.
type trail struct {
	before *trail
	answer int
}

func (t *trail) then(answer int) *trail { return &trail{t, answer} }

func (t *trail) answers() []int {
	answers := []int{}
	for ; t != nil; t = t.before {
		answers = append(answers, t.answer)
	}
	slices.Reverse(answers)
	return answers
}

// schedule drops the usual answers at the end, which a loop.Schedule gives by itself.
func (s *search) schedule(answers []int) []int {
	for len(answers) > 0 && answers[len(answers)-1] == 0 {
		answers = answers[:len(answers)-1]
	}
	if s.asksParser && len(answers) > 0 {
		return slices.Insert(answers, 0, loop.AnswersParser)
	}
	return answers
}

// abandon, in place of an answer, ends a run that has nothing more to show.
const abandon = -1

// follow runs the model with the given answers, and asks decide for the rest. With
// no decide, the rest are the usual ones.
func (s *search) follow(answers []int, decide func(*course, loop.Choice) int) *course {
	c := &course{search: s, answers: answers, decide: decide, observer: newObserver(s.Source)}
	var chooser loop.Chooser = c
	if len(answers) == 0 && decide == nil && s.given == nil {
		chooser = nil // the host need not list its options
	}
	c.run = s.Run(chooser, Trial{readers: s.readers})
	c.catchUp()
	for _, source := range c.run.Trace.Sources[1:] {
		s.made[source.Text] = true
	}
	maps.Copy(s.builtInErrors, c.run.BuiltInErrors)
	s.drawsRandom = s.drawsRandom || c.run.Draws > 0
	s.readsMachine = s.readsMachine || c.run.Machine.Read
	s.spent.Runs++
	s.spent.Work += int(c.run.Trace.Len())
	return c
}

// A course is one run of a search. It is that run's chooser.
type course struct {
	*search
	observer
	answers []int
	decide  func(*course, loop.Choice) int

	trail     *trail
	depth     int
	stall     time.Duration // the longest that an answer so far needs
	weight    int           // not yet counted as work
	abandoned bool
}

func (c *course) result() *trace.Result { return &c.run.Result }

// Readings implements loop.Timekeeper.
func (c *course) Readings() []loop.Reading { return c.given }

// Weigh implements loop.Meter.
func (c *course) Weigh(run *loop.Run, n int) {
	const perStep = 8 // things that cost about as much to look at as a step to take
	c.weight += n
	c.spent.Work, c.weight = c.spent.Work+c.weight/perStep, c.weight%perStep
	if c.abandoned = c.decide != nil && c.exhausted(); c.abandoned {
		run.Halt()
	}
}

// Choose implements loop.Chooser.
func (c *course) Choose(choice loop.Choice) int {
	c.run, c.asksParser = choice.Agent.Run, c.asksParser || choice.Parsing
	maps.Copy(c.builtInErrors, c.run.BuiltInErrors)
	c.reach(choice, &c.readings)
	c.spent.Work += len(choice.Options)
	answer := 0
	switch {
	case c.depth < len(c.answers):
		answer = c.answers[c.depth]
	case c.decide != nil:
		answer = c.decide(c, choice)
	}
	if answer == abandon {
		c.abandoned = true
		c.run.Halt()
	}
	c.take(choice, answer)
	c.trail, c.depth, c.stall = c.trail.then(answer), c.depth+1, max(c.stall, choice.Options[answer].Stall)
	return answer
}

package engine

import (
	"cmp"
	"slices"

	"twinloop/engine/directive"
	"twinloop/engine/explore"
	"twinloop/engine/loop"
	"twinloop/engine/node"
	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// Orders lists the outputs that the host permits, and says whether the predicted one
// is guaranteed. It does its own choosing, whatever the options say.
func Orders(source string, o Options) explore.Orders { return explore.ListOrders(model(source, o)) }

// Check says whether the host can give what was seen, and how, or why not.
func Check(source string, o Options, seen explore.Observed) explore.Judgement {
	return explore.Check(model(source, o), seen)
}

func model(source string, o Options) explore.Model {
	o, source = o.withDefaults(), Clean(source)
	return explore.Model{
		Source: source,
		Budget: *cmp.Or(o.Budget, &explore.DefaultBudget),
		Run: func(chooser loop.Chooser, trial explore.Trial) *loop.Run {
			o.Chooser = chooser
			return run(source, o, trial)
		},
		UseOfClock: func(made []string, readers map[loop.Reader]bool) rewrite.ClockUse {
			return useOfClock(source, o, made, readers)
		},
	}
}

func useOfClock(source string, o Options, made []string, readers map[loop.Reader]bool) rewrite.ClockUse {
	if len(readers) == 0 && !rewrite.NamesClock(source) {
		return rewrite.ClockPrinted
	}
	var trees []*rewrite.Tree
	s := scripts{nesting: o.Limits.Nesting, edit: func(t *rewrite.Tree) string {
		trees = append(trees, t)
		return ""
	}}
	if o.Kind == Markup {
		s.markup(source)
	} else {
		s.made(source) // Node also takes a module, or a function's body, for a script
	}
	for _, text := range made {
		s.made(text)
	}
	use := rewrite.UseOfClock(trees, readers)
	// Only Node's model infers from the length of a busy-wait that a timer is due.
	if use == rewrite.ClockWaitedFor && !slices.Contains(node.Hosts(), o.Host) {
		return rewrite.ClockPrinted
	}
	return use
}

// Plan prepares a run of the snippet on a real browser, given its run on the model.
func Plan(source string, o Options, outcome Outcome) (*explore.Plan, *trace.Stopped) {
	directives, refused := directive.Parse(Clean(source))
	if refused != nil {
		return nil, refused
	}
	program, refused := Native(source, o, outcome.Trace)
	if refused != nil {
		return nil, refused
	}
	return &explore.Plan{
		Kind: string(o.withDefaults().Kind), Code: program.Code, Sources: program.Sources, Seed: o.Seed,
		StatusTexts: directive.StatusTexts, Set: directives, Bounds: explore.BoundsOf(outcome.Result, outcome.Trace),
	}, nil
}

package engine

import (
	"cmp"
	"time"

	"twinloop/engine/directive"
	"twinloop/engine/explore"
	"twinloop/engine/loop"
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
		Run: func(chooser loop.Chooser, skew time.Duration) *loop.Run {
			o.Chooser = chooser
			return run(source, o, skew)
		},
	}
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

package tests

import (
	"slices"
	"testing"

	"twinloop/engine"
	"twinloop/engine/explore"
	"twinloop/engine/loop"
)

// eachRecording calls test for each case, on each host that it was recorded from.
func eachRecording(t *testing.T, test func(t *testing.T, c recordedCase, o engine.Options)) {
	for _, c := range readCorpus(t) {
		for host := range c.hosts {
			t.Run(host+"/"+c.name, func(t *testing.T) {
				t.Parallel()
				test(t, c, engine.Options{Host: host, Kind: c.kind})
			})
		}
	}
}

func TestNoRecordedOrderRaisesAnAlarm(t *testing.T) {
	eachRecording(t, func(t *testing.T, c recordedCase, o engine.Options) {
		for _, order := range c.hosts[o.Host].Orders {
			j := engine.Check(c.source, o, explore.FromLines(order.Lines, false))
			if j.Verdict != explore.Match && j.Verdict != explore.Race {
				t.Errorf("%q is %s: %v %v", order.Lines, j.Verdict, j.Rule, j.Cause)
			}
		}
	})
}

func TestAGuaranteeGivesNoFalseComfort(t *testing.T) {
	eachRecording(t, func(t *testing.T, c recordedCase, o engine.Options) {
		o.Budget = &explore.Budget{Runs: 300, Work: 500_000, Orders: 4}
		orders := engine.Orders(c.source, o)
		for _, order := range orders.Orders[1:] {
			scheduled := o
			scheduled.Chooser = &loop.Schedule{Answers: order.Schedule}
			if got := engine.Run(c.source, scheduled).Lines; !slices.Equal(got, order.Lines) {
				t.Errorf("schedule %v gives %q, not %q", order.Schedule, got, order.Lines)
			}
		}
		if orders.Certainty != explore.Guaranteed {
			return
		}
		lines := orders.Orders[0].Lines
		for _, order := range c.hosts[o.Host].Orders {
			if !slices.Equal(order.Lines, lines) {
				t.Errorf("%q is guaranteed, but the real host gave %q", lines, order.Lines)
			}
		}
		for i := range len(lines) - 1 {
			swapped := slices.Clone(lines)
			swapped[i], swapped[i+1] = swapped[i+1], swapped[i]
			if j := engine.Check(c.source, o, explore.FromLines(swapped, false)); j.Verdict != explore.Divergence && lines[i] != lines[i+1] {
				t.Errorf("swapping %q and %q is %s", lines[i], lines[i+1], j.Verdict)
			}
		}
	})
}

package tests

import (
	"slices"
	"testing"

	"twinloop/engine"
	"twinloop/engine/explore"
	"twinloop/engine/loop"
	"twinloop/engine/web/rules"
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
		for _, order := range orders.Orders {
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

// The corpus is a check on the hosts' rules only if a wrong rule cannot pass it.
func TestABrokenHostRuleIsCaught(t *testing.T) {
	chrome := rules.Hosts[slices.IndexFunc(rules.Hosts, func(h *rules.Host) bool { return h.Name == "chrome" })]
	sound, corpus := *chrome, readCorpus(t)
	for name, breakRule := range map[string]func(){
		"browser/timer-nesting-clamp.js":                         func() { chrome.EarlyClamp = 2 },
		"browser/message-port-closed-with-messages-in-flight.js": func() { chrome.ClosedPortDrops = false },
		"seed/await-async-call.js":                               func() { chrome.Promises.OldAwait = true },
	} {
		c := corpus[slices.IndexFunc(corpus, func(c recordedCase) bool { return c.name == name })]
		breakRule()
		j := engine.Check(c.source, engine.Options{Host: "chrome"}, explore.FromLines(c.hosts["chrome"].Orders[0].Lines, false))
		if *chrome = sound; j.Verdict != explore.Divergence {
			t.Errorf("%s: the broken rule gives %s", name, j.Verdict)
		}
	}
}

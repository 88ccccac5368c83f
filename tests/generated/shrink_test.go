package generated

import (
	"strings"
	"testing"
)

// The model gets the rules of Node 10, which are wrong for the Node that is installed.
func TestAWrongRuleIsFoundAndShrunk(t *testing.T) {
	host := open(t.Context(), t, "node")
	for seed := range uint64(100) {
		s := sample{Real: "node", Version: "10", Program: Generate(seed, Target{Node: true, Old: true})}
		snippet, err := s.prepare()
		if err == nil {
			s.Run, err = host.Run(t.Context(), snippet)
		}
		if err != nil {
			t.Fatal(err)
		}
		outcome, _ := s.judge(snippet)
		if outcome != "divergence" {
			continue
		}
		short, fault := shrink(t.Context(), host, s, outcome, 1)
		before, after := strings.Count(s.Source, "\n"), strings.Count(short.Source, "\n")
		t.Logf("seed %d: from %d lines to %d: %s\n%s", seed, before, after, fault, short.Source)
		if after > 12 || after*2 > before {
			t.Error("that is too long")
		}
		return
	}
	t.Error("no program shows a wrong rule")
}

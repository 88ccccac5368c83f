package generated

import (
	"strings"
	"testing"

	"twinloop/engine"
)

// A template with a slip in it would test nothing but error reports.
func TestProgramsRunToTheirEnd(t *testing.T) {
	for host, target := range map[string]Target{"chrome": {}, "node": {Node: true}, "node10": {Node: true, Old: true}} {
		for seed := range uint64(300) {
			p := Generate(seed, target)
			if p != Generate(seed, target) {
				t.Fatalf("seed %d gives two programs", seed)
			}
			outcome := engine.Run(p.Source, engine.Options{Host: host, Kind: p.Kind})
			if outcome.Stopped != nil {
				t.Fatalf("%s, seed %d: %+v\n%s", host, seed, outcome.Stopped, p.Source)
			}
			for _, problem := range outcome.Errors {
				if strings.Contains(problem.Message, "ReferenceError") || strings.Contains(problem.Message, "TypeError") {
					t.Fatalf("%s, seed %d: %+v\n%s", host, seed, problem, p.Source)
				}
			}
		}
	}
}

func TestShrinkKeepsOnlyWhatFails(t *testing.T) {
	p := Program{Kind: engine.Script, Source: "a();\nb(() => {\n  c(() => {\n    d();\n    needle();\n  }, () => {\n    e();\n  });\n});\nf();\n"}
	short := Shrink(p, func(p Program) bool { return strings.Contains(p.Source, "needle") && strings.Contains(p.Source, "c(") })
	if want := "c(() => {\n  needle();\n}, () => {\n});\n"; short.Source != want {
		t.Errorf("got %q, want %q", short.Source, want)
	}
}

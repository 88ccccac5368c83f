package watch

import (
	"testing"
	"time"
)

func TestASlowRunStopsSoonerThanAQuickOne(t *testing.T) {
	for name, test := range map[string]struct {
		stepsIn func(second int) int
		want    int
	}{
		"slow":       {func(int) int { return 1000 }, 10},
		"quick":      {func(int) int { return 100_000 }, 61},
		"held up":    {func(second int) int { return 100_000 * min(second/6, 1) }, 61},
		"slows down": {func(second int) int { return 100_000 / second }, 15},
	} {
		var s stopwatch
		second := 1
		for s.steps = test.stepsIn(1); s.read(time.Duration(second)*time.Second) == nil; s.steps += test.stepsIn(second) {
			second++
		}
		if second != test.want {
			t.Errorf("%s: stopped at %d s, want %d", name, second, test.want)
		}
	}
}

package dom

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// A sample is a length, with the number that it would be in one real browser.
type sample struct {
	length
	real float64
}

func TestBoundsHoldTheRealLength(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		whole := func(low, high int) float64 { return float64(rapid.IntRange(low, high).Draw(t, "number")) }
		px := whole(-50, 50)
		samples := []sample{{pixels(px), px}, {variable("a", 0, 30), whole(0, 30)}, {variable("b", -5, 9), whole(-5, 9)}}
		for range 12 {
			x, y := rapid.SampledFrom(samples).Draw(t, "x"), rapid.SampledFrom(samples).Draw(t, "y")
			factor := whole(-2, 2)
			s := rapid.SampledFrom([]sample{
				{x.plus(y.length), x.real + y.real},
				{x.minus(y.length), x.real - y.real},
				{x.times(factor), x.real * factor},
				{larger(x.length, y.length), max(x.real, y.real)},
				{smaller(x.length, y.length), min(x.real, y.real)},
			}).Draw(t, "result")
			if s.real < s.low() || s.real > s.high() {
				t.Fatalf("%v is outside the bounds of %v", s.real, s.length)
			}
			samples = append(samples, s)
		}
	})
}

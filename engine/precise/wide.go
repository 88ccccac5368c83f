package precise

import "math"

// A wide number is the sum of two floats, which gives it some 32 digits.
//
// https://www.davidhbailey.com/dhbpapers/qd.pdf
type wide struct{ high, low float64 }

func widen(x float64) wide { return wide{x, 0} }

func sum(a, b float64) wide {
	high := a + b
	fromB := high - a
	return wide{high, (a - (high - fromB)) + (b - fromB)}
}

func (a wide) plus(b wide) wide {
	s := sum(a.high, b.high)
	return sum(s.high, s.low+a.low+b.low)
}

func (a wide) negated() wide     { return wide{-a.high, -a.low} }
func (a wide) minus(b wide) wide { return a.plus(b.negated()) }

func (a wide) times(b wide) wide {
	high := float64(a.high * b.high) // the conversion keeps the compiler from fusing it
	return sum(high, math.FMA(a.high, b.high, -high)+a.high*b.low+a.low*b.high)
}

func (a wide) over(b wide) wide {
	first := a.high / b.high
	return sum(first, a.minus(b.times(widen(first))).high/b.high)
}

// series sums first·xⁿ/n! over every step-th n from start, where first is the term of start.
func series(first, x wide, start, step float64) wide {
	total := first
	for n, term := start+step, first; math.Abs(term.high) > 1e-30*math.Abs(total.high); n += step {
		divisor := n
		if step == 2 {
			divisor *= n - 1
		}
		term = term.times(x).over(widen(divisor))
		total = total.plus(term)
	}
	return total
}

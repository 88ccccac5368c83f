// Package precise rounds the functions of Math correctly, as Chromium nearly always does.
// Those of package math are often a digit off: its Log10(1000) is below 3. Each function here
// leaves the special cases to that package.
package precise

import "math"

var (
	one    = widen(1)
	ln2    = wide{math.Ln2, 2.3190468138462996e-17}
	ln10   = wide{math.Ln10, -2.1707562233822494e-16}
	halfPi = [...]float64{math.Pi / 2, 6.123233995736766e-17, -1.4973849048591698e-33}
)

// ordinary reports whether numbers are finite and not zero.
func ordinary(numbers ...float64) bool {
	for _, x := range numbers {
		if x == 0 || math.IsNaN(x) || math.IsInf(x, 0) {
			return false
		}
	}
	return true
}

// exp returns eˣ as a number near 1 and a power of 2.
func exp(x wide) (wide, int) {
	doublings := math.Round(x.high / math.Ln2)
	return series(one, x.minus(ln2.times(widen(doublings))), 0, 1), int(doublings)
}

func roundedExp(x wide) float64 {
	fraction, doublings := exp(x)
	return math.Ldexp(fraction.high, doublings)
}

// log improves on math.Log by a step of Newton's method.
func log(x float64) wide {
	fraction, doublings := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, doublings = 2*fraction, doublings-1
	}
	rough := widen(math.Log(fraction))
	inverse, scale := exp(rough.negated())
	step := inverse.times(widen(math.Ldexp(fraction, scale))).minus(one)
	return rough.plus(step).plus(ln2.times(widen(float64(doublings))))
}

func logarithm(x float64, base wide) float64 {
	if x <= 0 || !ordinary(x) {
		return math.Log(x) / base.high
	}
	return log(x).over(base).high
}

// Log is Math.log.
func Log(x float64) float64 { return logarithm(x, one) }

// Log2 is Math.log2.
func Log2(x float64) float64 { return logarithm(x, ln2) }

// Log10 is Math.log10.
func Log10(x float64) float64 { return logarithm(x, ln10) }

// Exp is Math.exp.
func Exp(x float64) float64 {
	if !ordinary(x) || math.Abs(x) > 1000 {
		return math.Exp(x)
	}
	return roundedExp(widen(x))
}

// Pow is Math.pow.
//
// https://tc39.es/ecma262/#sec-numeric-types-number-exponentiate
func Pow(x, y float64) float64 {
	rough := math.Pow(x, y)
	switch {
	case math.Abs(x) == 1 && (math.IsNaN(y) || math.IsInf(y, 0)):
		return math.NaN()
	case !ordinary(x, y, rough), y == 2, y == 0.5, x == math.Trunc(x) && y == math.Trunc(y) && y > 0 && math.Abs(rough) < 1<<53:
		return rough
	}
	return math.Copysign(roundedExp(log(math.Abs(x)).times(widen(y))), rough)
}

// widestAngle is where halfPi runs out of digits.
const widestAngle = 1e12

func sinAndCos(angle float64) (sin, cos wide) {
	if !ordinary(angle) || math.Abs(angle) > widestAngle {
		return widen(math.Sin(angle)), widen(math.Cos(angle))
	}
	quarters, rest := math.Round(angle/halfPi[0]), widen(angle)
	for _, part := range halfPi {
		rest = rest.minus(widen(part).times(widen(quarters)))
	}
	square := rest.times(rest).negated()
	sin, cos = series(rest, square, 1, 2), series(one, square, 0, 2)
	for range int64(quarters) & 3 {
		sin, cos = cos, sin.negated()
	}
	return sin, cos
}

// Sin is Math.sin.
func Sin(angle float64) float64 {
	sin, _ := sinAndCos(angle)
	return sin.high
}

// Cos is Math.cos.
func Cos(angle float64) float64 {
	_, cos := sinAndCos(angle)
	return cos.high
}

// Tan is Math.tan.
func Tan(angle float64) float64 {
	if !ordinary(angle) {
		return math.Tan(angle)
	}
	sin, cos := sinAndCos(angle)
	return sin.over(cos).high
}

// turned improves on a rough angle by a step of Newton's method.
func turned(rough float64, step func(sin, cos wide) wide) float64 {
	if !ordinary(rough) {
		return rough
	}
	if by := step(sinAndCos(rough)).high; math.Abs(by) < math.Abs(rough)*1e-3 { // or it has overflowed
		return rough + by
	}
	return rough
}

// Asin is Math.asin.
func Asin(x float64) float64 {
	return turned(math.Asin(x), func(sin, cos wide) wide { return widen(x).minus(sin).over(cos) })
}

// Acos is Math.acos.
func Acos(x float64) float64 {
	return turned(math.Acos(x), func(sin, cos wide) wide { return cos.minus(widen(x)).over(sin) })
}

// Atan is Math.atan.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Atan2 is Math.atan2.
func Atan2(y, x float64) float64 {
	across, along := widen(y), widen(x)
	return turned(math.Atan2(y, x), func(sin, cos wide) wide {
		return across.times(cos).minus(along.times(sin)).over(along.times(cos).plus(across.times(sin)))
	})
}

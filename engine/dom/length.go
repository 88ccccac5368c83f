package dom

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math"
	"slices"
	"strings"
)

// A length is a number of pixels plus multiples of quantities that the model cannot
// know, such as the width of the viewport or the height of a line of text. Keeping
// them by name, with bounds, lets it tell that a size has not changed, or that a box
// is in view, without ever making up a number.
type length struct {
	px    float64
	terms []term // sorted by name
}

type term struct {
	name              string
	factor, low, high float64
}

// far bounds a quantity of which nothing is known.
const far = 1e7

// The viewport is taken to be within these sizes, from a small phone to a large screen.
var viewport = [2]length{variable("viewport width", 320, 3840), variable("viewport height", 400, 1440)}

func pixels(px float64) length { return length{px: px} }

func variable(name string, low, high float64) length {
	return length{terms: []term{{name, 1, low, high}}}
}

func (a length) known() bool { return len(a.terms) == 0 }

func (a length) plus(others ...length) length {
	for _, b := range others {
		a.px += b.px
		if b.known() {
			continue
		}
		a.terms = slices.Clone(a.terms)
		for _, t := range b.terms {
			i, found := slices.BinarySearchFunc(a.terms, t, func(x, y term) int { return strings.Compare(x.name, y.name) })
			if !found {
				a.terms = slices.Insert(a.terms, i, t)
			} else if a.terms[i].factor += t.factor; math.Abs(a.terms[i].factor) < 1e-9 {
				a.terms = slices.Delete(a.terms, i, i+1)
			}
		}
	}
	return a
}

func (a length) minus(b length) length { return a.plus(b.times(-1)) }

func (a length) times(factor float64) length {
	if factor == 0 {
		return length{}
	}
	scaled := length{a.px * factor, slices.Clone(a.terms)}
	for i := range scaled.terms {
		scaled.terms[i].factor *= factor
	}
	return scaled
}

func (a length) bounds() (low, high float64) {
	low, high = a.px, a.px
	for _, t := range a.terms {
		low += min(t.factor*t.low, t.factor*t.high)
		high += max(t.factor*t.low, t.factor*t.high)
	}
	return low, high
}

func (a length) low() float64 {
	low, _ := a.bounds()
	return low
}

func (a length) high() float64 {
	_, high := a.bounds()
	return high
}

// compare returns the sign of a - b, and whether that is certain.
func (a length) compare(b length) (sign int, certain bool) {
	low, high := a.minus(b).bounds()
	return cmp.Compare(low, 0), cmp.Compare(low, 0) == cmp.Compare(high, 0)
}

// atLeast reports whether a is certainly no less than b.
func (a length) atLeast(b length) bool { return a.minus(b).low() >= 0 }

func larger(a, b length) length {
	switch {
	case a.atLeast(b):
		return a
	case b.atLeast(a):
		return b
	}
	return variable(nameOf("max", a, b), max(a.low(), b.low()), max(a.high(), b.high()))
}

func smaller(a, b length) length { return larger(a.times(-1), b.times(-1)).times(-1) }

// nameOf names a quantity after all that it depends on.
func nameOf(inputs ...any) string {
	hash := fnv.New64a()
	_, _ = fmt.Fprintln(hash, inputs...) // a hash takes any write
	return string(hash.Sum(nil))
}

// css writes the length as a computed value, if it is known.
func (a length) css() (string, bool) { return formatNumber(a.px) + "px", a.known() }

// lengthOf converts a CSS value. Percentages are of base. It reports false for a
// value that is missing or auto.
func (n *Node) lengthOf(value string, base length) (length, bool) {
	number, unit := splitDimension(value)
	switch unit {
	case "":
		return length{}, value != ""
	case "auto", "none", "initial", "unset":
		return length{}, false
	case "px":
		return pixels(number), true
	case "%":
		return base.times(number / 100), true
	case "em":
		return n.fontSize().times(number), true
	case "rem":
		return n.doc.documentElement().fontSize().times(number), true
	case "vw":
		return viewport[horizontal].times(number / 100), true
	case "vh":
		return viewport[vertical].times(number / 100), true
	}
	return variable(nameOf(value, base), -far, far), true
}

// fontSize takes the browser's default to be 16px.
func (n *Node) fontSize() length {
	if n == nil || !n.isElement() {
		return pixels(16)
	}
	inherited, s := n.parent().fontSize(), n.style()
	switch number, unit := splitDimension(s["font-size"]); {
	case s["font"] != "":
		return variable(nameOf(s["font"], inherited), 1, 200)
	case unit == "" || unit == "inherit":
		return inherited
	case unit == "px":
		return pixels(number)
	case unit == "em" || unit == "rem" && n == n.doc.documentElement():
		return inherited.times(number)
	case unit == "smaller":
		return variable(nameOf(unit, inherited), 8, max(inherited.high(), 16))
	}
	size, _ := n.lengthOf(s["font-size"], inherited)
	return size
}

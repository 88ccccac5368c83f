package explore

import (
	"slices"
	"strings"
	"time"
)

// readings knows which numbers in a snippet's output come from the clock, so that
// they may differ while every other number must not. It finds them by running the
// snippet again with a clock that jumps, and seeing which change.
type readings struct {
	known bool

	// clocked is keyed by a line with its numbers blanked, and says which of them to ignore.
	clocked map[string][]bool
	fixed   map[string]bool // lines that the jumps left alone, whatever their shape

	// steered means that the jumps changed more than numbers: the snippet acts on the
	// time, so a slow machine may print something else.
	steered bool
}

// probeSkews are uneven, so that no rounding hides them. The longer ones find coarse units.
var probeSkews = []time.Duration{1003700 * time.Microsecond, 29_137_300 * time.Microsecond, 93_917_351_100 * time.Microsecond}

var reading = lazily(
	`GMT[+-]\d{4}(?: \([^)]*\))?`,
	`\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b`,
	`\d+(?::\d\d)+\.\d{3} \([hms:.]+\)`, // a long console.time in Node
	`\d+[/.]\d+[/.]\d+,?`,               // a date, in whatever order a locale has it
	`(?:[上下]午)?-?\d+(?:\.\d+)?(?:e-?\d+)?(?:[ \x{202F}][AaPp][Mm]\b| ?m?s\b)?`,
)

func shape(line string) string { return reading().ReplaceAllString(line, "\x00") }

func sameShape(a, b string) bool { return shape(a) == shape(b) }

// changed groups by shape the lines that the other output does not have as well.
func changed(lines, others []string) map[string][]string {
	unmet := map[string]int{}
	for _, line := range others {
		unmet[line]++
	}
	groups := map[string][]string{}
	for _, line := range lines {
		if unmet[line]--; unmet[line] < 0 {
			groups[shape(line)] = append(groups[shape(line)], line)
		}
	}
	return groups
}

// findReadings fills in s.readings.
func (s *search) findReadings() {
	r := &s.readings
	if r.known || !s.usual.run.ReadsClock() {
		return
	}
	r.known, r.clocked, r.fixed = true, map[string][]bool{}, map[string]bool{}
	usual := s.usual.result().Lines
	for _, line := range usual {
		r.fixed[line] = true
	}
	r.steered = s.usual.run.CountsTurns
	for _, skew := range probeSkews {
		skewed := s.Run(nil, Trial{skew: skew}).Result.Lines
		theirs := changed(skewed, usual)
		for key, ours := range changed(usual, skewed) {
			for i := range min(len(ours), len(theirs[key])) {
				r.compare(key, ours[i], theirs[key][i])
			}
		}
		r.steered = r.steered || !slices.EqualFunc(usual, skewed, r.alike)
	}
}

// compare notes which numbers differ between two versions of a line.
func (r *readings) compare(key, usual, skewed string) {
	a, b := reading().FindAllString(usual, -1), reading().FindAllString(skewed, -1)
	if r.clocked[key] == nil {
		r.clocked[key] = make([]bool, strings.Count(key, "\x00"))
	}
	for n := range min(len(a), len(b)) {
		r.clocked[key][n] = r.clocked[key][n] || a[n] != b[n] || strings.HasPrefix(a[n], "GMT")
	}
	delete(r.fixed, usual)
}

// alike reports whether another line differs from one of the model only in readings.
func (r *readings) alike(model, line string) bool {
	return r.blank(model, model) == r.blank(model, line)
}

// without returns a line of the model without its readings of the clock.
func (r *readings) without(line string) string { return r.blank(line, line) }

// blank removes from a line the numbers that are readings in a line of the model.
func (r *readings) blank(model, line string) string {
	if len(r.clocked) == 0 || r.fixed[model] {
		return line
	}
	clocked, n := r.clocked[shape(model)], -1
	return reading().ReplaceAllStringFunc(line, func(number string) string {
		if n++; n < len(clocked) && clocked[n] {
			return "\x00"
		}
		return number
	})
}

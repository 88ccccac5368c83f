package explore

import (
	"slices"
	"strings"
	"time"
)

// readings knows which numbers in a snippet's output come from the clock, so that
// they may differ while every other number must not. It finds them by running the
// snippet once more with a clock that jumps, and seeing which change.
type readings struct {
	known bool

	// clocked is keyed by a line with its numbers blanked, and says which of them to ignore.
	clocked map[string][]bool

	// steered means that the jumps changed more than numbers: the snippet acts on the
	// time, so a slow machine may print something else.
	steered bool
}

const probeSkew = 1003700 * time.Microsecond

var reading = lazily(
	`GMT[+-]\d{4}(?: \([^)]*\))?`,
	`\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b`,
	`\d+[/.]\d+[/.]\d+,?`, // a date, in whatever order a locale has it
	`(?:[上下]午)?-?\d+(?:\.\d+)?(?:e-?\d+)?(?:[ \x{202F}][AaPp][Mm]\b)?`,
)

func shape(line string) string { return reading().ReplaceAllString(line, "\x00") }

func byShape(lines []string) map[string][]string {
	groups := map[string][]string{}
	for _, line := range lines {
		key := shape(line)
		groups[key] = append(groups[key], line)
	}
	return groups
}

// findReadings fills in s.readings.
func (s *search) findReadings() {
	r := &s.readings
	if r.known || !s.usual.run.ReadsClock() {
		return
	}
	r.known, r.clocked = true, map[string][]bool{}
	usual, skewed := s.usual.result().Lines, s.Run(nil, probeSkew).Result.Lines
	theirs := byShape(skewed)
	for key, ours := range byShape(usual) {
		// Lines that have only changed places, or grown in number, show no reading.
		pairs := min(len(ours), len(theirs[key]))
		if slices.Equal(slices.Sorted(slices.Values(ours)), slices.Sorted(slices.Values(theirs[key]))) {
			continue
		}
		clocked := make([]bool, strings.Count(key, "\x00"))
		for i := range pairs {
			a, b := reading().FindAllString(ours[i], -1), reading().FindAllString(theirs[key][i], -1)
			for n := range min(len(a), len(b)) {
				clocked[n] = clocked[n] || a[n] != b[n] || strings.HasPrefix(a[n], "GMT")
			}
		}
		if slices.Contains(clocked, true) {
			r.clocked[key] = clocked
		}
	}
	r.steered = !slices.EqualFunc(usual, skewed, func(a, b string) bool { return r.blank(a) == r.blank(b) })
}

// blank returns a line without its readings of the clock.
func (r *readings) blank(line string) string {
	if len(r.clocked) == 0 {
		return line
	}
	clocked, n := r.clocked[shape(line)], -1
	if clocked == nil {
		return line
	}
	return reading().ReplaceAllStringFunc(line, func(number string) string {
		if n++; clocked[n] {
			return "\x00"
		}
		return number
	})
}

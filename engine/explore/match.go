package explore

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A matcher matches lines by their text. Only readings of the clock, objects that
// a page cannot see into and the wording of built-in errors may differ.
type matcher struct {
	source string
	notes  []Remark
}

func (m *matcher) note(note Remark) {
	if !slices.Contains(m.notes, note) {
		m.notes = append(m.notes, note)
	}
}

// commonPrefix returns how many lines match from the start.
func (m *matcher) commonPrefix(predicted []string, observed []row) int {
	length := min(len(predicted), len(observed))
	unmetPredicted, unmetObserved := map[string]bool{}, map[string]bool{}
	for i := range length {
		if predicted[i] != observed[i].text {
			unmetPredicted[predicted[i]], unmetObserved[observed[i].text] = true, true
		}
	}
	for i := range length {
		if predicted[i] == observed[i].text {
			continue
		}
		// Lines that have only changed places are no two versions of one line.
		if unmetObserved[predicted[i]] && unmetPredicted[observed[i].text] || !m.excuse(predicted[i], observed[i]) {
			return i
		}
	}
	return length
}

// excuse reports whether two lines differ only as they may, and notes how.
func (m *matcher) excuse(predicted string, observed row) bool {
	allowances := []struct {
		note  Remark
		blank func(string) string
	}{{wordingNote, m.blankWording}, {clockNote, blankReadings}}
	if !observed.clocked || m.quotes(predicted) || m.quotes(observed.text) {
		allowances = allowances[:1]
	}

	var notes []Remark
	pattern := observed.pattern
	if pattern != observed.text {
		notes = append(notes, layoutNote)
	}
	for _, allowance := range allowances {
		if fits(predicted, pattern) {
			break
		}
		before := pattern
		if predicted, pattern = allowance.blank(predicted), allowance.blank(pattern); pattern != before {
			notes = append(notes, allowance.note)
		}
	}
	if !fits(predicted, pattern) {
		return false
	}
	for _, note := range notes {
		m.note(note)
	}
	return true
}

// quotes reports whether the snippet has the text as a string literal.
func (m *matcher) quotes(text string) bool {
	return slices.ContainsFunc([]string{`'`, `"`, "`"}, func(quote string) bool {
		return strings.Contains(m.source, quote+text+quote)
	})
}

// fits reports whether text is pattern, with anything for each wildcard.
func fits(text, pattern string) bool {
	parts := strings.Split(pattern, wildcard)
	text, ok := strings.CutPrefix(text, parts[0])
	if len(parts) == 1 {
		return ok && text == ""
	}
	for _, part := range parts[1 : len(parts)-1] {
		if ok {
			_, text, ok = strings.Cut(text, part)
		}
	}
	return ok && strings.HasSuffix(text, parts[len(parts)-1])
}

// lazily compiles a regular expression on first use, to keep it out of start-up.
func lazily(alternatives ...string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(strings.Join(alternatives, "|")) })
}

var reading = lazily(
	`GMT[+-]\d{4}(?: \([^)]*\))?`,
	`\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun|Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\b`,
	`-?\d+(?:\.\d+)?(?:e-?\d+)?(?:[ \x{202F}][AP]M)?`,
)

func blankReadings(line string) string { return reading().ReplaceAllString(line, "0") }

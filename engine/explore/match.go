package explore

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A matcher matches lines by their text. Only readings of the clock, the layout of
// objects and the wording of built-in errors may differ.
type matcher struct {
	search *search
	real   bool // the lines come from a run that Twinloop made
	notes  []Remark

	// The lines that stand in both outputs. Where two of these meet, they have changed
	// places, and are no two versions of one line.
	shared map[string]bool
}

func newMatcher(s *search, seen Observed) *matcher {
	predicted := map[string]bool{}
	for _, text := range s.usual.result().Lines {
		predicted[text] = true
	}
	m := &matcher{search: s, real: seen.seeded, shared: map[string]bool{}}
	for _, observed := range seen.lines {
		m.shared[observed.text] = predicted[observed.text]
	}
	return m
}

func (m *matcher) note(note Remark) {
	if !slices.Contains(m.notes, note) {
		m.notes = append(m.notes, note)
	}
}

// commonPrefix returns how many lines match from the start, given that some do.
func (m *matcher) commonPrefix(predicted []string, observed []row, known int) int {
	for known < min(len(predicted), len(observed)) && m.equal(predicted[known], observed[known]) {
		known++
	}
	return known
}

// equal reports whether two lines differ at most as they may, and notes how.
func (m *matcher) equal(predicted string, observed row) bool {
	if strings.TrimRight(predicted, " \t") == strings.TrimRight(observed.text, " \t") {
		return true
	}
	m.search.findReadings()
	model := predicted
	blankReadings := func(line string) string { return m.search.readings.blank(model, line) }
	if m.shared[predicted] && m.shared[observed.text] && blankReadings(predicted) != blankReadings(observed.text) {
		return false
	}
	var notes []Remark
	pattern := observed.pattern
	if pattern != observed.text {
		notes = append(notes, layoutNote)
	}
	both := func(blank func(string) string) func(string, string) (string, string) {
		return func(a, b string) (string, string) { return blank(a), blank(b) }
	}
	same := func() bool { return fits(predicted, pattern) || fits(pattern, predicted) }
	for _, allowance := range []struct {
		note  Remark
		blank func(predicted, observed string) (string, string)
	}{
		{clockNote, both(blankReadings)},
		{wordingNote, m.evenWording},
		{layoutNote, both(blankLayout)},
	} {
		if same() {
			break
		}
		before := [2]string{predicted, pattern}
		if predicted, pattern = allowance.blank(predicted, pattern); before != [2]string{predicted, pattern} {
			notes = append(notes, allowance.note)
		}
	}
	if !same() {
		return false
	}
	for _, note := range notes {
		m.note(note)
	}
	return true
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

// decoration is what one console adds to an object and another does not.
var decoration = lazily(`(?:Array)?\(\d+\) ?\[`, `Object ?\{`, `<(?:fulfilled|resolved)>:`)

// token is a string, with its colon if it is a key, or punctuation with the spaces around it.
var token = lazily(`(?:'[^']*'|"[^"]*"|\x60[^\x60]*\x60)(?: *: *)?`, ` *(?:[][{}(),:]|=>) *`)

var object = lazily(`(?:Array ?|Object ?)?(?:\(\d+\) ?)?[{[].*[}\]]`)

// blankLayout evens out the ways in which consoles show objects, for pasted output.
func blankLayout(line string) string {
	return object().ReplaceAllStringFunc(line, func(text string) string {
		text = decoration().ReplaceAllStringFunc(text, func(found string) string {
			if last := found[len(found)-1:]; last == "[" || last == "{" {
				return last
			}
			return ""
		})
		return token().ReplaceAllStringFunc(text, evenToken)
	})
}

func evenToken(text string) string {
	if !strings.ContainsAny(text[:1], "'\"`") {
		return strings.TrimSpace(text)
	}
	end := strings.LastIndexByte(text, text[0])
	if end < len(text)-1 {
		return text[1:end] + ":"
	}
	return "'" + text[1:end] + "'"
}

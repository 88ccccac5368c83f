package main

import (
	"fmt"
	"strings"
	"unicode"

	"twinloop/engine/inspect"
	"twinloop/engine/trace"
)

// plain writes out the control characters in text, which could otherwise drive the
// terminal.
func plain(text string) string {
	isControl := func(c rune) bool { return unicode.IsControl(c) && c != '\t' && c != '\n' }
	if !strings.ContainsFunc(text, isControl) {
		return text
	}
	var out strings.Builder
	for _, c := range text {
		if isControl(c) {
			fmt.Fprintf(&out, `\x%02x`, c)
		} else {
			out.WriteRune(c)
		}
	}
	return out.String()
}

// excerpt shows a line of source with a caret under a position in it.
func excerpt(source string, at trace.Position) string {
	const context = 60 // characters on either side, for minified code
	lines := strings.Split(source, "\n")
	if at.Line < 1 || at.Line > len(lines) {
		return ""
	}
	line, column := []rune(lines[at.Line-1]), 0
	for units := 1; units < at.Column && column < len(line); column++ {
		if units++; line[column] > 0xFFFF {
			units++
		}
	}
	before := plain(string(line[max(0, column-context):column]))
	after := plain(string(line[column:min(len(line), column+context)]))
	columns := strings.Split(before, "\t") // tabs stay, so that the caret follows the terminal's stops
	for i, text := range columns {
		columns[i] = strings.Repeat(" ", inspect.Width(text))
	}
	return "\n    " + before + after + "\n    " + strings.Join(columns, "\t") + "^"
}

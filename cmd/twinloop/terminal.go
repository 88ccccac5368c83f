package main

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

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
	var indent strings.Builder
	for _, c := range before {
		switch kind := width.LookupRune(c).Kind(); {
		case c == '\t':
			indent.WriteRune(c)
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			indent.WriteString("  ")
		default:
			indent.WriteString(" ")
		}
	}
	return "\n    " + before + after + "\n    " + indent.String() + "^"
}

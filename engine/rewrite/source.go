package rewrite

import (
	"sort"
	"unicode/utf16"
	"unicode/utf8"

	"twinloop/engine/trace"
)

// A Source is a piece of code, and where it stands in a source of the trace.
type Source struct {
	Index  int32 // into Trace.Sources
	Offset int   // of Text in that source, in bytes
	Text   string
}

// Lines turns the byte offsets that Go and goja use into the lines and UTF-16
// columns that browsers and editors use.
type Lines struct {
	starts []int  // byte offset of each line
	wide   []mark // one after each character that is not ASCII
}

type mark struct{ bytes, units int }

// NewLines indexes text.
func NewLines(text string) *Lines {
	l := &Lines{starts: []int{0}}
	units := 0
	for i := 0; i < len(text); {
		c, size := utf8.DecodeRuneInString(text[i:])
		i += size
		units += utf16.RuneLen(c)
		if size > 1 {
			l.wide = append(l.wide, mark{i, units})
		}
		if c == '\n' || c == '\u2028' || c == '\u2029' || c == '\r' && (i == len(text) || text[i] != '\n') {
			l.starts = append(l.starts, i)
		}
	}
	return l
}

// Units converts a byte offset to UTF-16 code units.
func (l *Lines) Units(offset int) int {
	i := sort.Search(len(l.wide), func(i int) bool { return l.wide[i].bytes > offset })
	if i == 0 {
		return offset
	}
	return l.wide[i-1].units + offset - l.wide[i-1].bytes
}

// Position returns the line and column of a byte offset.
func (l *Lines) Position(offset int) trace.Position {
	line := sort.SearchInts(l.starts, offset+1)
	return trace.Position{Line: line, Column: l.Units(offset) - l.Units(l.starts[line-1]) + 1}
}

// Offset returns the byte offset of a line and a column in bytes, both from 1.
func (l *Lines) Offset(line, column int) int {
	return l.starts[min(line, len(l.starts))-1] + column - 1
}

package inspect

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/width"
)

// Width returns the number of columns that text takes in a terminal.
func Width(text string) int {
	columns := 0
	for _, c := range text {
		if c >= ' ' && c <= '~' {
			columns++
		} else if kind := width.LookupRune(c).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			columns += 2
		} else if !unicode.In(c, unicode.Cc, unicode.Cf, unicode.Me, unicode.Mn) {
			columns++
		}
	}
	return columns
}

// length is the length of text in JavaScript.
func length(text string) int {
	units := 0
	for _, c := range text {
		units += utf16.RuneLen(c)
	}
	return units
}

// prefix returns the first n characters of text.
func prefix(text string, n int) string {
	for i := range text {
		if n--; n < 0 {
			return text[:i]
		}
	}
	return text
}

func shorten(text string, n int) string {
	if len(text) > n {
		if head := prefix(text, n-1); len(head) < len(text) {
			return head + "…"
		}
	}
	return text
}

// bestQuote returns the first quotation mark that text does not hold.
func bestQuote(text string) rune {
	switch {
	case !strings.Contains(text, "'"):
	case !strings.Contains(text, `"`):
		return '"'
	case !strings.Contains(text, "`") && !strings.Contains(text, "${"):
		return '`'
	}
	return '\''
}

// quote writes text as a literal. It gives control characters by their number in
// the format control.
func quote(text string, mark rune, control string) string {
	var b strings.Builder
	b.Grow(len(text) + 2)
	b.WriteRune(mark)
	for _, c := range text {
		switch {
		case c == mark || c == '\\':
			b.WriteByte('\\')
			b.WriteRune(c)
		case c >= '\b' && c <= '\r' && c != '\v':
			b.WriteByte('\\')
			b.WriteByte("btnvfr"[c-'\b'])
		case unicode.IsControl(c):
			fmt.Fprintf(&b, control, c)
		default:
			b.WriteRune(c)
		}
	}
	b.WriteRune(mark)
	return b.String()
}

func primitiveText(v *Value, quote func(string) string) string {
	switch v.Kind {
	case String:
		return quote(v.Text)
	case BigInt:
		return v.Text + "n"
	}
	return v.Text
}

// boxedType names the constructor that wraps a primitive.
var boxedType = map[Kind]string{Boolean: "Boolean", Number: "Number", BigInt: "BigInt", String: "String", Symbol: "Symbol"}

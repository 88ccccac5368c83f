package console

import (
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/dop251/goja"
	"github.com/dop251/goja/ftoa"

	"twinloop/engine/inspect"
)

// layout returns the defaults of util.inspect in one of Node's styles.
func (s Style) layout() inspect.Node {
	if s == Node10 {
		return inspect.Node10
	}
	return inspect.Node24
}

func (s Style) show(v inspect.Value) string {
	if s == Browser {
		return inspect.Chromium(v)
	}
	return s.layout().Format(v)
}

// specifiers yields the offset of each "%" that format gives a meaning, and the
// letter after it. Each but "%%" takes one of so many arguments.
func (s Style) specifiers(format string, arguments int) iter.Seq2[int, byte] {
	letters := [...]string{Browser: "sdifoOc", Node: "sdifoOcj", Node10: "sdifoOj"}[s]
	return func(yield func(int, byte) bool) {
		for i := 0; i < len(format)-1; i++ {
			if format[i] != '%' {
				continue
			}
			i++
			if letter := format[i]; letter != '%' {
				if arguments == 0 || strings.IndexByte(letters, letter) < 0 {
					continue
				}
				arguments--
			}
			if !yield(i-1, format[i]) {
				return
			}
		}
	}
}

// Format applies a leading format string to args, and joins the rest with spaces.
//
// https://console.spec.whatwg.org/#formatter
func (s Style) Format(args []inspect.Value) string {
	var parts []string
	hasFormat := len(args) > 0 && args[0].Kind == inspect.String
	if hasFormat && len(args) > 1 {
		var b strings.Builder
		format, done := args[0].Text, 0
		args = args[1:]
		for at, letter := range s.specifiers(format, len(args)) {
			b.WriteString(format[done:at])
			if done = at + 2; letter == '%' {
				b.WriteByte('%')
			} else {
				b.WriteString(s.substitute(letter, args[0]))
				args = args[1:]
			}
		}
		parts = append(parts, b.String()+format[done:])
	}
	for _, arg := range args {
		// Node 10 quotes strings unless the first argument is one.
		if arg.IsPrimitive() && s == Node10 && hasFormat || arg.Kind == inspect.String && s != Node10 {
			parts = append(parts, toString(arg))
		} else {
			parts = append(parts, s.show(arg))
		}
	}
	return strings.Join(parts, " ")
}

// toString is String(v) for a primitive.
func toString(v inspect.Value) string {
	if v.Kind == inspect.Number && v.Text == "-0" {
		return "0"
	}
	if v.IsPrimitive() {
		return v.Text
	}
	return inspect.Chromium(v)
}

func (s Style) substitute(letter byte, v inspect.Value) string {
	layout := s.layout()
	switch {
	case letter == 'c':
		return ""
	case letter == 'o' || letter == 'O':
		if s == Browser {
			return inspect.ChromiumNested(v)
		}
		if letter == 'o' {
			layout.Depth = deepDepth
		}
		return layout.Format(v)
	case letter == 'j' || letter == 's' && (s != Node || v.Kind == inspect.String):
		return toString(v)
	case letter == 's':
		layout.Depth = 0
		return layout.Format(v)
	case v.Kind == inspect.BigInt && letter != 'f' && s != Browser:
		return v.Text + "n"
	}
	number := math.NaN()
	if letter == 'd' && s != Browser {
		number = toNumber(v)
	} else if v.IsPrimitive() {
		number = parseNumber(toString(v), letter == 'f')
	}
	if number == 0 && math.Signbit(number) && s == Node {
		return "-0"
	}
	return string(ftoa.FToStr(number, ftoa.ModeStandard, 0, nil))
}

// deepDepth is the depth of Node's %o.
const deepDepth = 4

func toNumber(v inspect.Value) float64 {
	switch v.Kind {
	case inspect.Null, inspect.Boolean:
		if truthy(v) {
			return 1
		}
		return 0
	case inspect.Number, inspect.String:
		return goja.StringFromUTF16(utf16.Encode([]rune(v.Text))).ToFloat()
	}
	return math.NaN()
}

var (
	leadingInteger = regexp.MustCompile(`^[+-]?(0[xX][0-9a-fA-F]+|\d+)`)
	leadingFloat   = regexp.MustCompile(`^[+-]?(Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)`)
)

// parseNumber is parseFloat or parseInt.
func parseNumber(text string, float bool) float64 {
	pattern := leadingInteger
	if float {
		pattern = leadingFloat
	}
	digits := pattern.FindString(strings.TrimSpace(text))
	if digits == "" {
		return math.NaN()
	}
	if strings.ContainsAny(digits, "xX") {
		digits += "p0"
	}
	number, _ := strconv.ParseFloat(digits, 64) // out of range, it is infinite, as it should be
	return number
}

package inspect

import (
	"cmp"
	"strconv"
	"strings"
	"time"
)

// Chromium lays a snapshot out on one line, as Chromium's console does before it
// is expanded, but to the depth of the snapshot. A string is shown bare.
func Chromium(v Value) string {
	switch v.Kind {
	case String:
		return v.Text
	case Function:
		return chromiumFunction(v.Text)
	}
	return ChromiumNested(v)
}

func chromiumFunction(name string) string { return "ƒ " + name + "()" }

func quoteForChromium(text string) string { return quote(text, bestQuote(text), `\x%02X`) }

// ChromiumNested lays a snapshot out as Chromium does inside an object.
func ChromiumNested(v Value) string {
	switch v.Kind {
	case Function:
		return "ƒ"
	case Constructor:
		return strings.TrimSpace("class " + v.Text)
	case Hole:
		if v.Size == 1 {
			return "empty"
		}
		return "empty × " + strconv.Itoa(v.Size)
	case Accessor:
		return "(...)"
	case Circular:
		return "[Circular]"
	case Date:
		if date, err := time.Parse(time.RFC3339, v.Text); err == nil {
			return date.Format("Mon Jan 02 2006 15:04:05") + " GMT+0000 (Coordinated Universal Time)"
		}
	case ArrayBuffer:
		return sized(&v)
	case Array, TypedArray:
		if v.Cut {
			return sized(&v)
		}
		if v.Class == "Array" {
			return "[" + chromiumParts(&v) + "]"
		}
		return sized(&v) + " [" + chromiumParts(&v) + "]"
	case Set, Map:
		if v.Cut {
			return sized(&v)
		}
		return sized(&v) + " {" + cmp.Or(chromiumParts(&v), "size: 0") + "}"
	case Object, Boxed, Promise, Weak:
		if name := cmp.Or(v.Tag, v.Class); v.Class != "Object" && v.Class != "" {
			return v.Class + " {" + chromiumParts(&v) + "}"
		} else if name != "Object" && name != "" {
			return name + " {" + chromiumParts(&v) + "}"
		}
		return "{" + chromiumParts(&v) + "}"
	}
	return primitiveText(&v, quoteForChromium)
}

func sized(v *Value) string { return cmp.Or(v.Class, "Array") + "(" + strconv.Itoa(v.Size) + ")" }

// chromiumParts lays out what stands between the brackets.
func chromiumParts(v *Value) string {
	if v.Cut || v.Kind == Weak || v.Kind == Promise && v.Text == "" {
		return "…"
	}
	var parts []string
	for i, item := range v.Items {
		if text := ChromiumNested(item); v.Kind == Map && i%2 == 1 {
			parts[i/2] += " => " + text
		} else {
			parts = append(parts, text)
		}
	}
	if v.Kind == Promise {
		parts = []string{strings.Join(append([]string{"<" + v.Text + ">"}, parts...), ": ")}
	}
	for _, property := range v.Properties {
		key := property.Key
		if key == "" || strings.TrimSpace(key) != key || strings.Contains(key, "\n") {
			key = quote(key, '"', `\x%02X`)
		}
		parts = append(parts, key+": "+ChromiumNested(property.Value))
	}
	if v.More > 0 || v.remaining() > 0 {
		parts = append(parts, "…")
	}
	return strings.Join(parts, ", ")
}

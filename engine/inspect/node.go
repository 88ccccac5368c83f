package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Node is a layout of util.inspect, with the options of the same names.
//
// https://nodejs.org/api/util.html#utilinspectobject-options
type Node struct {
	Legacy         bool // as Node 10 has it
	Depth          int
	BreakLength    int
	MaxArrayLength int
	MaxString      int
	Compact        int // levels to join on one line, or CompactAll
	Sorted         bool
}

// CompactAll is the option compact: true.
const CompactAll = -1

// The defaults of each version.
var (
	Node24 = Node{Depth: 2, BreakLength: 80, MaxArrayLength: 100, MaxString: 10_000, Compact: 3}
	Node10 = Node{Legacy: true, Depth: 2, BreakLength: 60, MaxArrayLength: 100, Compact: CompactAll}
)

// Format lays a snapshot out. A string is quoted.
func (n Node) Format(v Value) string { return (&nodeLayout{Node: n}).value(&v, 0) }

type nodeLayout struct {
	Node
	indent int
	latest int // the level of the object that was opened last
}

// A frame is what stands around the parts of an object.
type frame struct {
	base        string // such as "[Function: f]"; stands alone if there are no parts
	open, close string
}

func (n *nodeLayout) newline() string { return "\n" + strings.Repeat(" ", n.indent) }

func (n *nodeLayout) indented(text string) string { return strings.ReplaceAll(text, "\n", n.newline()) }

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func (n *nodeLayout) value(v *Value, level int) string {
	switch {
	case v.Kind == String:
		return n.string(v.Text)
	case v.IsPrimitive():
		return primitiveText(v, nil)
	case v.Kind == Verbatim:
		return n.indented(v.Text)
	case v.Kind == Hole:
		return "<" + count(v.Size, "empty item") + ">"
	case v.Kind == Accessor:
		return "[" + v.Text + "]"
	case v.Kind == Circular && n.Legacy:
		return "[Circular]"
	case v.Kind == Circular:
		return fmt.Sprintf("[Circular *%d]", v.Ref)
	}
	f := n.frame(v)
	alwaysOpen := v.Kind == Promise || v.Kind == Weak || v.Kind == ArrayBuffer
	if !v.Cut && !alwaysOpen && v.Size == 0 && len(v.Properties) == 0 {
		return cmp.Or(f.base, f.open+f.close)
	}
	if v.Cut || level > n.Depth {
		return n.placeholder(v, f)
	}
	n.latest = level
	parts := n.parts(v, level)
	if v.Ref != 0 && !n.Legacy {
		f.base = strings.TrimSpace(fmt.Sprintf("<ref *%d> %s", v.Ref, f.base))
	}
	if n.Compact == CompactAll {
		return n.joinCompact(parts, f)
	}
	return n.join(v, parts, f, level)
}

func (n *nodeLayout) quote(text string) string {
	if n.Legacy {
		return quote(text, '\'', `\u%04x`)
	}
	return quote(text, bestQuote(text), `\x%02X`)
}

func (n *nodeLayout) string(text string) string {
	if n.Legacy {
		return n.quote(text)
	}
	trailer := ""
	if head := prefix(text, n.MaxString); len(head) < len(text) {
		text, trailer = head, "... "+count(length(text[len(head):]), "more character")
	}
	const shortest = 16
	if n.Compact == CompactAll || length(text) <= max(shortest, n.BreakLength-n.indent-4) {
		return n.quote(text) + trailer
	}
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, n.quote(line))
	}
	return strings.Join(lines, " +"+n.newline()+"  ") + trailer
}

func (n *nodeLayout) child(v *Value, level, indent int) string {
	n.indent += indent
	text := n.value(v, level+1)
	n.indent -= indent
	return text
}

func (n *nodeLayout) parts(v *Value, level int) []string {
	parts := n.items(v, level)
	items := len(parts)
	for i := range v.Properties {
		parts = append(parts, n.property(v, &v.Properties[i], level))
	}
	if n.Sorted {
		if v.Kind == Set || v.Kind == Map {
			items = 0
		}
		slices.Sort(parts[items:])
	}
	if v.More > 0 {
		parts = append(parts, "... "+count(v.More, "more key"))
	}
	return parts
}

func (n *nodeLayout) items(v *Value, level int) (parts []string) {
	switch v.Kind {
	case Weak:
		if n.Legacy {
			return []string{"[items unknown]"}
		}
		return []string{"<items unknown>"}
	case Promise:
		if len(v.Items) == 0 {
			return []string{"<" + cmp.Or(v.Text, "unknown") + ">"}
		}
		if result := n.child(&v.Items[0], level, 2); v.Text != Rejected {
			return []string{result}
		} else {
			return []string{"<rejected> " + result}
		}
	case ArrayBuffer:
		if n.Legacy {
			return []string{"byteLength: " + strconv.Itoa(v.Size)}
		}
		return []string{"[Uint8Contents]: <" + hexBytes(v) + ">", "[byteLength]: " + strconv.Itoa(v.Size)}
	case Array, TypedArray, Set, Map:
		return n.elements(v, level)
	}
	return nil
}

func hexBytes(v *Value) string {
	var bytes []string
	for _, item := range v.Items {
		b, _ := strconv.Atoi(item.Text)
		bytes = append(bytes, fmt.Sprintf("%02x", b))
	}
	if v.remaining() > 0 {
		bytes = append(bytes, "... "+count(v.remaining(), "more byte"))
	}
	return strings.Join(bytes, " ")
}

func (n *nodeLayout) elements(v *Value, level int) (parts []string) {
	shown, step := *v, 1
	if v.Kind == Map {
		step = 2
	}
	shown.Items = v.Items[:min(len(v.Items)/step, n.MaxArrayLength)*step]
	for i := 0; i < len(shown.Items); i += step {
		part := n.child(&v.Items[i], level, 2)
		switch {
		case v.Kind == Map:
			part += " => " + n.child(&v.Items[i+1], level, 2)
		case v.Class == "Arguments":
			part = "'" + strconv.Itoa(i) + "': " + part
		}
		parts = append(parts, part)
	}
	if left := shown.remaining(); left > 0 {
		parts = append(parts, "... "+count(left, "more item"))
	}
	return parts
}

func (n *nodeLayout) property(owner *Value, p *Property, level int) string {
	indent, gap := 2, " "
	if n.Compact == CompactAll && owner.Kind != Array && owner.Kind != TypedArray {
		indent = 3
	}
	text := n.child(&p.Value, level, indent)
	if indent == 3 && length(text) > n.BreakLength {
		gap = n.newline() + "   "
	}
	name := p.Key
	if !p.Symbol && !isPlainKey(name) {
		name = n.quote(name)
	}
	if p.Hidden || p.Symbol && n.Legacy {
		name = "[" + name + "]"
	}
	return name + ":" + gap + text
}

func isPlainKey(key string) bool {
	for i, c := range key {
		if letter := c|0x20 >= 'a' && c|0x20 <= 'z'; !letter && c != '_' && (i == 0 || c < '0' || c > '9') {
			return false
		}
	}
	return key != ""
}

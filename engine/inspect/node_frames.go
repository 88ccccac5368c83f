package inspect

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// builtinClass is what an object of each kind is called when it has no prototype.
var builtinClass = map[Kind]string{Array: "Array", Set: "Set", Map: "Map", Error: "Error", Promise: "Promise", Function: "Function"}

// title names the class of v, such as "Foo(2) [Tag]".
func (n *nodeLayout) title(v *Value, sized bool) string {
	size := ""
	if sized && !n.Legacy {
		size = "(" + strconv.Itoa(v.Size) + ")"
	}
	title := v.Class + size
	if v.Class == "" {
		title = "[" + cmp.Or(builtinClass[v.Kind], "Object") + size + ": null prototype]"
	}
	// A tag that is a word of the class's name, as in MyMap, adds nothing.
	_, rest, found := strings.Cut(v.Class, v.Tag)
	if v.Tag != "" && (n.Legacy || !found || rest != "" && !unicode.IsUpper(rune(rest[0]))) {
		title += " [" + v.Tag + "]"
	}
	return title
}

func (n *nodeLayout) frame(v *Value) frame {
	f := frame{open: "{", close: "}"}
	switch v.Kind {
	case Array, TypedArray:
		if v.Class == "Arguments" {
			f.open = "[Arguments] {"
		} else if f.open, f.close = "[", "]"; v.Class != "Array" || v.Tag != "" {
			f.open = n.title(v, true) + " ["
		}
	case Function, Constructor:
		f.base = n.function(v)
	case Error:
		f.base = n.error(v)
	case Date, RegExp:
		if f.base = v.Text; v.Class != "Date" && v.Class != "RegExp" && !n.Legacy {
			f.base = n.title(v, false) + " " + v.Text
		}
	case Boxed:
		for i := range v.Items {
			f.base = "[" + boxedType[v.Items[i].Kind] + ": " + primitiveText(&v.Items[i], n.quote) + "]"
		}
	default:
		if v.Class != "Object" || v.Tag != "" {
			f.open = n.title(v, v.Kind == Set || v.Kind == Map) + " {"
		}
	}
	return f
}

// placeholder stands for an object that is too deep to show.
func (n *nodeLayout) placeholder(v *Value, f frame) string {
	switch {
	case v.Kind == RegExp:
		return f.base
	case n.Legacy:
		return "[" + cmp.Or(v.Class, v.Tag, "Object") + "]"
	case v.Class == "":
		return n.title(v, false)
	}
	return "[" + n.title(v, false) + "]"
}

func (n *nodeLayout) function(v *Value) string {
	kind := cmp.Or(v.Class, "Function")
	switch {
	case v.Kind == Constructor && !n.Legacy:
		text := "[class " + cmp.Or(v.Text, "(anonymous)")
		for _, parent := range v.Items {
			text += " extends " + parent.Text
		}
		return text + "]"
	case v.Text != "":
		return "[" + kind + ": " + v.Text + "]"
	case n.Legacy:
		return "[" + kind + "]"
	}
	return "[" + kind + " (anonymous)]"
}

// error shows the stack, and drops from v the properties that only repeat it.
func (n *nodeLayout) error(v *Value) string {
	text := cmp.Or(v.Stack, v.Text)
	v.Properties = slices.DeleteFunc(slices.Clone(v.Properties), func(p Property) bool {
		if n.Legacy {
			return p.Hidden
		}
		return (p.Key == "name" || p.Key == "message") && strings.Contains(text, p.Value.Text)
	})
	name, _, _ := strings.Cut(v.Text, ":")
	if title := n.title(v, false); !n.Legacy && strings.HasSuffix(name, "Error") && strings.HasPrefix(text, name) {
		if !strings.Contains(title, name) {
			title += " [" + name + "]"
		}
		text = title + text[len(name):]
	}
	if !strings.Contains(text, "\n    at") && (!n.Legacy || n.indent == 0) {
		text = "[" + text + "]"
	}
	return n.indented(text)
}

package dom

import (
	"cmp"
	"slices"
	"strings"
)

var (
	// initialValues are those of the properties whose computed value is the declared one.
	initialValues = style{
		"position": "static", "opacity": "1", "z-index": "auto", "overflow": "visible", "box-sizing": "content-box",
		"visibility": "visible", "pointer-events": "auto", "transform": "none",
		"color": "black", "background-color": "transparent",
	}
	inheritedProperties = []string{"visibility", "pointer-events", "color"}

	// namedColors are the commonest; another name stops the run.
	namedColors = style{
		"black": "#000", "white": "#fff", "red": "#f00", "lime": "#0f0", "blue": "#00f", "yellow": "#ff0",
		"cyan": "#0ff", "magenta": "#f0f", "green": "#008000", "gray": "#808080", "grey": "#808080",
		"orange": "#ffa500", "purple": "#800080", "pink": "#ffc0cb",
	}
)

// computedValue returns what getComputedStyle gives, or stops the run if the model
// cannot be sure of it.
//
// https://drafts.csswg.org/cssom/#resolved-values
func (n *Node) computedValue(name string) string {
	if !n.connected() || !isProperty(name) {
		return ""
	}
	d := n.doc
	d.flushStyles()
	if d.valueIsDiscarded() {
		return ""
	}
	value, known := n.resolve(name)
	s := d.currentStyles()
	if !known || strings.Contains(value, "var(") || s.obstacle != "" || d.hasShadows || d.animated || s.conditionalPaint && strings.Contains(name, "color") || name != "display" && n.animates(name) {
		d.notModelled("The computed " + name + " of " + n.Describe())
	}
	return value
}

func (n *Node) resolve(name string) (value string, known bool) {
	declared := n.style()[name]
	if slices.Contains(inheritedProperties, name) {
		declared = n.inherited(name)
	}
	value = cmp.Or(declared, initialValues[name])
	side := slices.Index(sides[:], name[strings.LastIndex(name, "-")+1:])
	switch {
	case strings.HasPrefix(name, "--"):
		return n.inherited(name), true
	case name == "display":
		return n.display(), true
	case name == "font-size":
		return n.fontSize().css()
	case name == "width" || name == "height":
		return n.resolveSize(name)
	case family(name) == "padding" && side >= 0 && n.rendered():
		return n.doc.forceLayout().boxes[n].padding[side].css()
	case side >= 0 && (name == sides[side] && n.style()["position"] != "" || family(name) == "margin"):
		value = cmp.Or(declared, map[bool]string{true: "0px"}[family(name) == "margin" && !n.isControl()])
		_, unit := splitDimension(value)
		return value, unit == "px"
	case name == "color" || name == "background-color":
		ownColors := n.closest("a", "button", "input", "select", "textarea", "mark") != nil && n.style()[name] == ""
		value, known = resolveColor(value)
		return value, known && !ownColors && (declared != "" || n.style()["background"] == "")
	case name == "transform":
		return value, value == "none"
	}
	return value, initialValues[name] != "" && value != "inherit"
}

func (n *Node) resolveSize(name string) (string, bool) {
	if !n.rendered() || n.display() == "inline" && !n.isReplaced() {
		value := cmp.Or(n.style()[name], "auto")
		return value, value == "auto" || strings.HasSuffix(value, "px")
	}
	b, axis := n.doc.forceLayout().boxes[n], slices.Index(sizeNames[:], name)
	if n.style()["box-sizing"] == "border-box" {
		return b.outer(axis).css()
	}
	return b.size[axis].css()
}

func resolveColor(value string) (string, bool) {
	if value == "transparent" {
		return "rgba(0, 0, 0, 0)", true
	}
	if hex := namedColors[strings.ToLower(value)]; hex != "" {
		return hexColor(hex), true
	}
	return value, strings.HasPrefix(value, "rgb") && strings.Contains(value, ",") && !strings.Contains(value, "%")
}

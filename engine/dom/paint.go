package dom

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// The aspects of a node that are no attribute. An attribute's name has no space.
const (
	contentAspect = ""
	valueAspect   = " value"
	checkedAspect = " checked"

	maxChanges    = 16 // followed between two paints
	shownChanges  = 3
	shownTextSize = 40
)

// A changeLog holds what the parts of the page that changed looked like at the last
// paint, so that a change which was undone is not said to be painted.
type changeLog struct {
	entries []change
	more    bool
}

type change struct {
	node        *Node
	aspect, old string
}

// willChange is called just before an aspect of a node changes.
func (d *Document) willChange(n *Node, aspect string) {
	d.version++
	if d.checkDepth(n.depth()); !n.connected() {
		return
	}
	d.host.WantFrame()
	log := &d.changes
	switch {
	case slices.ContainsFunc(log.entries, func(c change) bool {
		return c.node == n && c.aspect == aspect || c.aspect == contentAspect && aspect == contentAspect && c.node.contains(n)
	}):
	case len(log.entries) == maxChanges:
		log.more = true
	default:
		log.entries = append(log.entries, change{n, aspect, n.aspect(aspect)})
	}
}

// comparedSize is the length past which content that was touched counts as changed, or a
// growing page would take quadratic time.
func (d *Document) comparedSize() int {
	if d.realm.Agent.Run.Previewing() {
		return 512
	}
	return shownTextSize
}

func (n *Node) aspect(aspect string) string {
	switch {
	case aspect == contentAspect:
		var markup strings.Builder
		n.serializeChildren(&markup, 0, n.doc.comparedSize())
		return markup.String()
	case aspect == checkedAspect:
		return strconv.FormatBool(n.isChecked())
	case aspect == valueAspect && n.is("select"):
		return n.selectValue()
	case aspect == valueAspect:
		return n.inputValue()
	case !n.has(aspect):
		return "\x00"
	}
	return n.attr(aspect)
}

// TakeChanges is the paint. It says in a few words what differs from the last one, or
// returns "".
func (d *Document) TakeChanges() string {
	log := d.changes
	d.changes = changeLog{}
	d.flushStyles()
	d.checkAnimations()
	d.checkScrolling()
	var parts []string
	for _, c := range log.entries {
		if now := c.node.aspect(c.aspect); (now != c.old || c.aspect == contentAspect && len(now) > d.comparedSize()) && c.node.connected() {
			parts = append(parts, c.describe(now))
		}
	}
	if log.more || len(parts) > shownChanges {
		parts = append(parts[:min(len(parts), shownChanges)], "and more")
	}
	return strings.Join(parts, "; ")
}

func (c change) describe(now string) string {
	name, aspect := c.node.Describe(), strings.TrimSpace(c.aspect)
	switch {
	case c.node == c.node.doc.root:
		return "the page"
	case c.aspect != contentAspect && now == "\x00":
		return fmt.Sprintf("%s without %s", name, aspect)
	case c.aspect != contentAspect:
		return fmt.Sprintf("%s %s=%q", name, aspect, shorten(now))
	case now == "":
		return name + " is empty"
	}
	// With a no-break space, the page's own text cannot be taken for a second change.
	return fmt.Sprintf("%s holds %s", name, strings.ReplaceAll(shorten(now), "; ", ";\u00a0"))
}

func shorten(text string) string {
	if runes := []rune(collapse(text)); len(runes) > shownTextSize {
		return string(runes[:shownTextSize]) + "…"
	}
	return collapse(text)
}

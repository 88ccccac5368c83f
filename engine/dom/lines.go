package dom

import (
	"math"
	"strings"
	"unicode"
)

// Bounds on text, in ems, that hold for the fonts that browsers use by default.
const (
	narrowestLetter = 0.2
	widestLetter    = 0.75 // on average; any other character may take a whole em
	lowestLine      = 1
	tallestLine     = 1.6
)

// An extent is what bounds the room that some inline content takes.
type extent struct {
	low, high float64 // of its width on one line
	tallest   float64
	breaks    int
	boxed     bool // it holds more than text
}

func (e *extent) add(other extent) {
	*e = extent{e.low + other.low, e.high + other.high, max(e.tallest, other.tallest), e.breaks + other.breaks, e.boxed || other.boxed}
}

func textExtent(text string, font length) extent {
	var e extent
	for _, r := range collapse(text) {
		width := widestLetter
		if r > unicode.MaxASCII {
			width = 1.3
		}
		e.add(extent{low: narrowestLetter * font.low(), high: width * font.high(), tallest: tallestLine * font.high()})
	}
	return e
}

// height bounds the lines of the content of n in a width. The inputs are what else
// they depend on.
func (e extent) height(n *Node, width length, inputs ...any) length {
	if e.tallest == 0 {
		return length{}
	}
	lines := float64(1 + e.breaks)
	if e.high > width.low() {
		lines += math.Ceil(2 * e.high / max(width.low(), 1))
	}
	font, lineHeight := n.fontSize(), n.inherited("line-height")
	line := variable(nameOf("line", font, n.inherited("font-family")), lowestLine*font.low(), tallestLine*font.high())
	if number, unit := splitDimension(lineHeight); unit == "" && number > 0 {
		line = font.times(number)
	} else if lineHeight != "" && unit != "normal" {
		line, _ = n.lengthOf(lineHeight, font)
	}
	if lines == 1 && !e.boxed {
		return line
	}
	lowest := line.low()
	if arrangesItems(n.display()) {
		lowest = 1
	}
	return variable(nameOf(width, line, inputs), lowest, lines*max(e.tallest, line.high()))
}

// run lays out content that is not stacked: text, inline elements, or the items of a
// flex, grid or table box. Each element is somewhere within the run.
func (l *layout) run(nodes []*Node, parent *box) *box {
	run := &box{parent: parent, size: [2]length{parent.size[horizontal]}}
	name := nameOf(markupOf(nodes...), parent.node.doc.styles.sheets)
	var placed []*box
	e := l.measure(nodes, run, &placed)
	run.size[vertical] = e.height(parent.node, parent.lineWidth, name)
	run.hollow = e.tallest == 0

	for i, b := range placed {
		b.parent = run
		for axis, slack := range [2]float64{e.slack(b, parent), run.size[vertical].high()} {
			if slack > 0 {
				b.offset[axis] = variable(nameOf(name, i, axis), 0, slack)
			}
		}
	}
	return run
}

// slack bounds how far along its line a box begins. Lines wrap, so a box that is in
// the narrowest container is in any wider one too.
func (e extent) slack(b, parent *box) float64 {
	if arrangesItems(parent.node.display()) || parent.node.inherited("text-align") != "" {
		return max(parent.lineWidth.low(), 1)
	}
	return min(parent.lineWidth.low(), e.high-b.outer(horizontal).high()+b.margin[left].high())
}

// measure makes the boxes of the elements in a run, and returns the extent of it all.
func (l *layout) measure(nodes []*Node, run *box, placed *[]*box) extent {
	var total extent
	for _, n := range nodes {
		font := n.parent().fontSize()
		switch {
		case n.isText():
			total.add(textExtent(n.raw.Data, font))
			if strings.HasPrefix(n.parent().inherited("white-space"), "pre") {
				total.breaks += strings.Count(n.raw.Data, "\n")
			}
		case n.display() == "inline" && !n.isReplaced():
			total.add(l.measureInline(n, run, placed))
		default:
			b := l.block(n, run.parent, true)
			*placed = append(*placed, b)
			if !n.outOfFlow() {
				width, height := b.outer(horizontal).plus(across(b.margin, horizontal)), b.outer(vertical).plus(across(b.margin, vertical))
				e := extent{low: width.low(), high: width.high(), tallest: height.high() + tallestLine*font.high(), boxed: true}
				if !isInlineLevel(n.display()) {
					e.breaks = 1
				}
				total.add(e)
			}
			if arrangesItems(n.parent().display()) {
				b.flex()
			}
		}
	}
	return total
}

func (l *layout) measureInline(n *Node, run *box, placed *[]*box) extent {
	b := l.newBox(n, run.parent)
	b.inline, *placed = true, append(*placed, b)
	e := l.measure(n.shownChildren(), run, placed)
	if n.is("br") {
		e = extent{tallest: tallestLine * n.fontSize().high(), breaks: 1}
	}
	e.boxed = e.boxed || n.style()["font-size"] != "" || n.style()["line-height"] != ""
	if e.high > 0 {
		b.size[horizontal] = variable(nameOf(markupOf(n), n.fontSize()), min(e.low, run.size[horizontal].low()), e.high)
	}
	b.size[vertical] = variable(nameOf("inline", markupOf(n), n.fontSize()), 0, e.height(n, run.parent.lineWidth).high()+tallestLine*n.fontSize().high())
	e.high += b.insets(horizontal).plus(across(b.margin, horizontal)).high()
	return e
}

// flex forgets the sizes that a flex or grid container may change.
func (b *box) flex() {
	n, container := b.node, b.parent.node
	mainAxis := horizontal
	if strings.HasPrefix(container.style()["flex-direction"], "column") {
		mainAxis = vertical
	}
	for axis := range b.size {
		if _, declared := b.declaredSize("", axis); !declared || axis == mainAxis {
			b.size[axis] = variable(nameOf(markupOf(container), markupOf(n), axis), min(b.size[axis].low(), 1), far)
		}
	}
}

// naturalSize bounds the size that an element takes when nothing sets it.
func (n *Node) naturalSize(axis int, room length) length {
	name := nameOf(axis, n.raw.Data, n.attr("type"), n.innerHTML(), n.fontSize())
	switch {
	case n.is("canvas"):
		return pixels([2]float64{300, 150}[axis])
	case n.isReplaced() || n.stretches(axis):
		return variable(name, 0, far)
	case n.is("input", "select", "textarea", "progress", "meter"):
		return variable(name, 8, [2]float64{240, 40}[axis])
	case n.find(func(e *Node) bool { return e.display() != "inline" || e.isReplaced() }) != nil:
		return variable(nameOf(name, room), 0, far)
	}
	if e := textExtent(n.textContent(), n.fontSize()); e.high > 0 {
		return variable(nameOf(name, room), min(e.low, max(room.low(), 1)), e.high)
	}
	return length{}
}

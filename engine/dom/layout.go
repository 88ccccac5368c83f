package dom

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Layout stacks block boxes exactly. Whatever depends on fonts, on the viewport or on
// another layout mode becomes a bounded unknown (see length).
//
// https://drafts.csswg.org/css2/#visuren

const (
	horizontal = iota
	vertical
)

// The indices of sides.
const (
	top = iota
	right
	bottom
	left
)

var (
	sizeNames  = [2]string{"width", "height"}
	startSides = [2]int{left, top}
	endSides   = [2]int{right, bottom}

	// layoutProperties are those that layout follows.
	layoutProperties = strings.Fields("width height min max margin padding border top right bottom left font")

	// unsupportedProperties begin the names of those that move boxes in other ways.
	unsupportedProperties = strings.Fields(`float aspect-ratio zoom writing-mode direction columns column-count
		column-width contain content-visibility inline-size block-size margin-inline margin-block padding-inline
		padding-block inset- all`)
)

type layout struct {
	boxes    map[*Node]*box
	obstacle string // the first thing that the model cannot follow; then no box can be trusted
}

type box struct {
	node   *Node
	parent *box

	offset                  [2]length // of the border box, from that of the parent, in the flow
	size                    [2]length // of the content box
	margin, border, padding [4]length
	lineWidth               length // what text may take before it wraps
	definiteHeight          bool
	inline                  bool // a run of text, with no box of its own

	above, below margins // as they reach the box's siblings
	hollow       bool    // margins collapse through it
}

// margins are adjoining vertical margins, which collapse into one.
type margins struct{ positive, negative length }

func marginsOf(a length) margins { return margins{larger(a, length{}), smaller(a, length{})} }

func (m margins) join(other margins) margins {
	return margins{larger(m.positive, other.positive), smaller(m.negative, other.negative)}
}

func (m margins) total() length { return m.positive.plus(m.negative) }

func across(sides [4]length, axis int) length {
	return sides[startSides[axis]].plus(sides[endSides[axis]])
}

// inset returns the distance from a side of the border box to the content.
func (b *box) inset(side int) length { return b.border[side].plus(b.padding[side]) }

func (b *box) insets(axis int) length { return across(b.border, axis).plus(across(b.padding, axis)) }

// outer returns the size of the border box.
func (b *box) outer(axis int) length { return b.size[axis].plus(b.insets(axis)) }

func (b *box) clips() bool { return cmp.Or(b.node.style()["overflow"], "visible") != "visible" }

func (d *Document) currentLayout() *layout {
	s := d.currentStyles()
	if s.layout == nil {
		s.layout = &layout{boxes: map[*Node]*box{}, obstacle: s.obstacle}
		if d.scrolled {
			s.layout.obstacle = "scrolling"
		} else if d.animated {
			s.layout.obstacle = "a transition or animation"
		} else if d.hasShadows || d.modal != nil {
			s.layout.obstacle = "a shadow tree or a modal dialog"
		} else if d.root.find(func(e *Node) bool {
			return e.is("link") && e.attr("rel") == "stylesheet" || e.is("style") && e.has("media")
		}) != nil {
			s.layout.obstacle = "an external or conditional style sheet"
		}
		if page := d.documentElement(); page != nil && page.rendered() {
			s.layout.block(page, &box{node: d.root, size: viewport, lineWidth: viewport[horizontal], definiteHeight: true}, false)
		}
		if s.layout.obstacle == "" && !s.layout.keepsScrolling(d) {
			s.layout.obstacle = "scrolling"
		}
	}
	return s.layout
}

// newBox makes the element's box with its margins, borders and padding.
func (l *layout) newBox(n *Node, parent *box) *box {
	b, s := &box{node: n, parent: parent}, n.style()
	l.boxes[n] = b
	for _, name := range slices.Sorted(maps.Keys(s)) {
		if s[name] != "none" && slices.ContainsFunc(unsupportedProperties, func(p string) bool { return strings.HasPrefix(name, p) }) {
			l.obstacle = cmp.Or(l.obstacle, name)
		}
	}
	if n.animates(layoutProperties...) {
		l.obstacle = cmp.Or(l.obstacle, "a transition or animation")
	}
	for i, side := range sides {
		b.margin[i], _ = n.lengthOf(s["margin-"+side], parent.size[horizontal])
		b.padding[i], _ = n.lengthOf(s["padding-"+side], parent.size[horizontal])
		line := s["border-"+side+"-style"]
		if line != "" && line != "none" && line != "hidden" {
			b.border[i], _ = n.lengthOf(cmp.Or(s["border-"+side+"-width"], "3px"), length{})
		}
		if n.isControl() || n.is("fieldset", "iframe") { // browsers style these as they please
			if s["padding-"+side] == "" {
				b.padding[i] = variable(n.raw.Data+" padding "+side, 0, [2]float64{3, 12}[i%2])
			}
			if line == "" {
				b.border[i] = variable(n.raw.Data+" border "+side, 0, 3)
			}
		}
	}
	return b
}

// declaredSize returns the content size that a property such as min-width asks for.
func (b *box) declaredSize(prefix string, axis int) (length, bool) {
	n, base := b.node, b.parent
	value := n.style()[prefix+sizeNames[axis]]
	if n.outOfFlow() {
		base = &box{size: viewport, definiteHeight: true}
		if c := b.container(); c != nil && !c.inline && (axis == horizontal || c.definiteHeight) {
			base.size[axis] = c.size[axis].plus(across(c.padding, axis))
		} else if c != nil { // its size is not known until its content has been laid out
			base.size[axis] = variable(nameOf("container", markupOf(c.node), axis), 0, far)
		}
	}
	if axis == vertical && strings.HasSuffix(value, "%") && !base.definiteHeight {
		return length{}, false
	}
	size, ok := n.lengthOf(value, base.size[axis])
	if n.style()["box-sizing"] == "border-box" {
		size = size.minus(b.insets(axis))
	}
	return larger(size, length{}), ok
}

func (b *box) setSize(axis int, size length) {
	if limit, ok := b.declaredSize("max-", axis); ok {
		size = smaller(size, limit)
	}
	if limit, ok := b.declaredSize("min-", axis); ok {
		size = larger(size, limit)
	}
	b.size[axis] = size
}

// block lays out an element that has a box of its own. One that stands alone does not
// fill the line, and its margins do not collapse.
func (l *layout) block(n *Node, parent *box, alone bool) *box {
	b := l.newBox(n, parent)
	display := n.display()
	alone = alone || n.outOfFlow() || n.isControl() || n.isReplaced() || display == "table"
	room := parent.size[horizontal].minus(b.insets(horizontal)).minus(across(b.margin, horizontal))

	width, hasWidth := b.declaredSize("", horizontal)
	if !hasWidth && alone {
		width = n.naturalSize(horizontal, room)
	} else if !hasWidth {
		width = larger(room, length{})
	}
	b.setSize(horizontal, width)
	if b.lineWidth = b.size[horizontal]; !hasWidth && alone && n.style()["max-width"] == "" {
		b.lineWidth = parent.lineWidth.minus(b.insets(horizontal)).minus(across(b.margin, horizontal))
	}
	if !alone && n.style()["margin-left"] == "auto" {
		share := map[bool]float64{true: 0.5, false: 1}[n.style()["margin-right"] == "auto"]
		b.margin[left] = larger(room.minus(b.size[horizontal]), length{}).times(share)
	}

	height, hasHeight := b.declaredSize("", vertical)
	if b.definiteHeight = hasHeight; hasHeight {
		b.setSize(vertical, height)
	}
	b.above, b.below = marginsOf(b.margin[top]), marginsOf(b.margin[bottom])
	isolated := alone || b.clips() || parent.node == n.doc.root || display != "block" && display != "list-item"
	content := l.flow(b, isolated)
	if n.isReplaced() || n.is("input", "select", "textarea", "progress", "meter") || n.stretches(vertical) {
		content = n.naturalSize(vertical, room)
	}
	if !hasHeight {
		b.setSize(vertical, larger(content, length{}))
		if sign, certain := b.size[vertical].compare(content); certain && sign != 0 {
			b.below = marginsOf(b.margin[bottom]) // the last child no longer touches the bottom
		}
	}
	b.hollow = b.hollow && b.outer(vertical).high() == 0
	return b
}

// flow stacks the children of b, and returns their height.
//
// https://drafts.csswg.org/css2/#collapsing-margins
func (l *layout) flow(b *box, isolated bool) length {
	var y length
	var pending margins
	atTop := !isolated && b.inset(top).high() == 0
	for _, child := range l.children(b) {
		child.offset = [2]length{b.inset(left).plus(child.margin[left]), b.inset(top).plus(y)}
		if child.node != nil && child.node.outOfFlow() {
			child.offset[vertical] = child.offset[vertical].plus(pending.total(), child.margin[top])
			continue
		}
		pending = pending.join(child.above)
		if atTop {
			b.above, pending = b.above.join(pending), margins{}
		}
		child.offset[vertical] = child.offset[vertical].plus(pending.total())
		if child.hollow {
			pending = pending.join(child.below)
			continue
		}
		y, pending, atTop = y.plus(pending.total(), child.outer(vertical)), child.below, false
	}
	if b.hollow = atTop; atTop {
		b.above = b.above.join(pending)
		return y
	}
	if !isolated && !b.definiteHeight && b.inset(bottom).high() == 0 {
		b.below = b.below.join(pending)
		return y
	}
	return y.plus(pending.total())
}

// children lays out the block children of b, with one box for each run of others.
func (l *layout) children(b *box) []*box {
	var boxes []*box
	var run []*Node
	endRun := func() {
		if len(run) > 0 {
			boxes, run = append(boxes, l.run(run, b)), nil
		}
	}
	display := b.node.display()
	stacks := !arrangesItems(display) && (!strings.Contains(display, "table") || display == "table-cell")
	for _, n := range b.node.shownChildren() {
		switch {
		case n.isElement() && n.outOfFlow():
			boxes = append(boxes, l.block(n, b, true))
		case n.isElement() && stacks && !isInlineLevel(n.display()):
			endRun()
			boxes = append(boxes, l.block(n, b, false))
		default:
			run = append(run, n)
		}
	}
	endRun()
	return boxes
}

func (n *Node) shownChildren() []*Node {
	return slices.DeleteFunc(n.children(), func(child *Node) bool {
		return child.folded() || !child.isText() && (!child.isElement() || child.display() == "none")
	})
}

// stretches reports whether an out-of-flow element is pinned at both ends of an axis.
func (n *Node) stretches(axis int) bool {
	return n.outOfFlow() && n.style()[sides[startSides[axis]]] != "" && n.style()[sides[endSides[axis]]] != ""
}

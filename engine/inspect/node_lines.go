package inspect

import (
	"math"
	"slices"
	"strings"
)

// fits reports whether parts stay within the line when they start at a column.
func (n *nodeLayout) fits(parts []string, column int) bool {
	column += len(parts)
	if column+len(parts) > n.BreakLength {
		return false
	}
	for _, part := range parts {
		column += length(part)
	}
	return column <= n.BreakLength
}

// join puts the parts on one line if they are few, short and shallow, and
// otherwise each on its own.
func (n *nodeLayout) join(v *Value, parts []string, f frame, level int) string {
	const fewest, margin = 7, 10
	rows := parts
	if f.close == "]" && n.Compact > 0 && len(parts) >= fewest {
		rows = n.columns(v, parts)
	}
	head := f.open
	if f.base != "" {
		head = f.base + " " + f.open
	}
	column := len(parts) + n.indent + length(f.open) + length(f.base) + margin
	if n.latest-level < n.Compact && len(rows) == len(parts) && n.fits(parts, column) {
		if line := head + " " + strings.Join(parts, ", ") + " " + f.close; !strings.Contains(line, "\n") {
			return line
		}
	}
	gap := n.newline() + "  "
	return head + gap + strings.Join(rows, ","+gap) + n.newline() + f.close
}

// joinCompact is join for compact: true, where brackets get no line of their own.
func (n *nodeLayout) joinCompact(parts []string, f frame) string {
	head, gap := f.open, n.newline()+"  "
	if f.base != "" {
		head += " " + f.base
	}
	if n.fits(parts, 0) && (n.Legacy || !strings.Contains(f.base, "\n")) {
		return head + " " + strings.Join(parts, ", ") + " " + f.close
	}
	if len(head) == 1 {
		head += " "
	} else {
		head += gap
	}
	return head + strings.Join(parts, ","+gap) + " " + f.close
}

// columns sets the short elements of a long array in a grid that looks about
// square, and returns its rows.
func (n *nodeLayout) columns(v *Value, parts []string) []string {
	const gap, aspect, most = len(", "), 2.5, 15
	cells := parts
	if len(parts) > n.MaxArrayLength {
		cells = parts[:len(parts)-1] // the count of the rest gets its own row
	}
	total, widest := 0, 0
	for _, cell := range cells {
		total += Width(cell) + gap
		widest = max(widest, Width(cell)+gap)
	}
	if widest*3+n.indent >= n.BreakLength || total <= 5*widest && widest > 6+gap {
		return parts
	}
	biased := max(float64(widest-3)-math.Sqrt(float64(widest)-float64(total)/float64(len(parts))), 1)
	square := int(math.Round(math.Sqrt(aspect*biased*float64(len(cells))) / biased))
	columns := min(square, (n.BreakLength-n.indent)/widest, n.Compact*4, most)
	if columns <= 1 {
		return parts
	}
	widths := make([]int, columns)
	for i, cell := range cells {
		widths[i%columns] = max(widths[i%columns], Width(cell))
	}
	numeric := len(parts) <= v.Size && !slices.ContainsFunc(v.Items, func(item Value) bool {
		return item.Kind != Number && item.Kind != BigInt
	})
	var rows []string
	for row := range slices.Chunk(cells, columns) {
		rows = append(rows, alignRow(row, widths, numeric))
	}
	return append(rows, parts[len(cells):]...)
}

func alignRow(cells []string, widths []int, right bool) string {
	var b strings.Builder
	for i, cell := range cells {
		padding := strings.Repeat(" ", widths[i]-Width(cell))
		if right {
			cell, padding = padding+cell, ""
		}
		b.WriteString(cell)
		if i < len(cells)-1 {
			b.WriteString(", " + padding)
		}
	}
	return b.String()
}

package console

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"twinloop/engine/inspect"
	"twinloop/engine/order"
	"twinloop/engine/trace"
)

// A column is a heading and its cells, by row.
type column struct {
	heading string
	cells   map[int]string
}

// entries lists the elements and then the properties of v.
func entries(v inspect.Value) (all []inspect.Property) {
	index := 0
	for _, item := range v.Items {
		if item.Kind == inspect.Hole {
			index += item.Size
		} else if v.Kind == inspect.Array || v.Kind == inspect.TypedArray {
			all = append(all, inspect.Property{Key: strconv.Itoa(index), Value: item})
			index++
		}
	}
	for _, property := range v.Properties {
		if !property.Symbol && !property.Hidden {
			all = append(all, property)
		}
	}
	return all
}

// https://console.spec.whatwg.org/#table
func (p *Printer) table(data inspect.Value, rest []inspect.Value) {
	var columns []column
	switch {
	case data.IsPrimitive() || data.Kind == inspect.Function || data.Kind == inspect.Verbatim:
		p.log(trace.LevelLog, []inspect.Value{data})
		return
	case data.Kind == inspect.Map:
		columns = p.style.collectionColumns(data, "Key", p.style.valueHeading())
	case data.Kind == inspect.Set:
		columns = p.style.collectionColumns(data, p.style.valueHeading())
	default:
		columns = p.style.objectColumns(data, rest)
	}
	p.Print(trace.LevelLog, p.style.draw(columns))
	if shown := len(columns[0].cells); data.More > 0 || data.Size > shown && shown >= inspect.MaxItems {
		p.Print(trace.LevelLog, "… more rows")
	}
}

func (s Style) valueHeading() string {
	if s == Browser {
		return "Value"
	}
	return "Values"
}

func (s Style) cell(v inspect.Value) string {
	if s == Browser {
		return inspect.ChromiumNested(v)
	}
	layout := s.layout()
	layout.Depth, layout.MaxArrayLength = 0, 3
	if s == Node {
		layout.BreakLength = math.MaxInt32
	}
	if v.Kind != inspect.Array && len(v.Properties) > 2 {
		layout.Depth = -1
	}
	return layout.Format(v)
}

func (s Style) collectionColumns(data inspect.Value, headings ...string) []column {
	columns := []column{{"(iteration index)", map[int]string{}}}
	for _, heading := range headings {
		columns = append(columns, column{heading, map[int]string{}})
	}
	for i, item := range data.Items {
		row := i / len(headings)
		columns[0].cells[row] = strconv.Itoa(row)
		columns[1+i%len(headings)].cells[row] = s.cell(item)
	}
	return columns
}

// objectColumns gives each property of the rows a column, or only those that an
// array in rest names.
func (s Style) objectColumns(data inspect.Value, rest []inspect.Value) []column {
	var columns []column
	chosen := len(rest) > 0 && rest[0].Kind == inspect.Array
	if chosen {
		for _, name := range rest[0].Items {
			columns = append(columns, column{toString(name), map[int]string{}})
		}
	}
	index, values := column{"(index)", map[int]string{}}, column{s.valueHeading(), map[int]string{}}
	for row, entry := range entries(data) {
		index.cells[row] = entry.Key
		if entry.Value.IsPrimitive() && !chosen {
			values.cells[row] = s.cell(entry.Value)
		}
		for _, field := range entries(entry.Value) {
			i := slices.IndexFunc(columns, func(c column) bool { return c.heading == field.Key })
			if i < 0 && !chosen {
				i, columns = len(columns), append(columns, column{field.Key, map[int]string{}})
			}
			if i >= 0 {
				columns[i].cells[row] = s.cell(field.Value)
			}
		}
	}
	// The headings are the keys of an object, so indices come first.
	order.Sort(columns, func(a, b column) int { return cmp.Compare(rank(a.heading), rank(b.heading)) })
	if len(values.cells) > 0 {
		columns = append(columns, values)
	}
	return append([]column{index}, columns...)
}

func rank(heading string) uint64 {
	if index, err := strconv.ParseUint(heading, 10, 32); err == nil {
		return index
	}
	return math.MaxUint64
}

func (s Style) draw(columns []column) string {
	widths := make([]int, len(columns))
	for i, c := range columns {
		widths[i] = inspect.Width(c.heading)
		for _, cell := range c.cells {
			widths[i] = max(widths[i], inspect.Width(cell))
		}
	}
	line := func(left, middle, right string, cell func(i int) string) string {
		cells := make([]string, len(columns))
		for i := range cells {
			cells[i] = cell(i)
		}
		return left + strings.Join(cells, middle) + right
	}
	rule := func(i int) string { return strings.Repeat("─", widths[i]+2) }
	lines := []string{
		line("┌", "┬", "┐", rule),
		line("│ ", " │ ", " │", func(i int) string { return s.pad(columns[i].heading, widths[i]) }),
		line("├", "┼", "┤", rule),
	}
	for row := range len(columns[0].cells) {
		lines = append(lines, line("│ ", " │ ", " │", func(i int) string { return s.pad(columns[i].cells[row], widths[i]) }))
	}
	return strings.Join(append(lines, line("└", "┴", "┘", rule)), "\n")
}

func (s Style) pad(cell string, width int) string {
	before, spare := 0, width-inspect.Width(cell)
	if s == Node10 {
		before = spare / 2
	}
	return strings.Repeat(" ", before) + cell + strings.Repeat(" ", spare-before)
}

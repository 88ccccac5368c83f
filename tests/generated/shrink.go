package generated

import (
	"slices"
	"strings"
)

// Shrink returns a shorter program that still fails. It drops statements, and puts
// bodies in the place of the statements around them, going by indentation.
func Shrink(p Program, fails func(Program) bool) Program {
	lines := strings.Split(strings.TrimSuffix(p.Source, "\n"), "\n")
	for before := len(lines) + 1; len(lines) < before; {
		before = len(lines)
		for i := len(lines) - 1; i >= 0; i-- {
			for _, shorter := range without(lines, i) {
				if fails(Program{join(shorter), p.Kind}) {
					lines = shorter
					break
				}
			}
		}
	}
	return Program{join(lines), p.Kind}
}

func depthOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func closes(line string) bool {
	line = strings.TrimSpace(line)
	return strings.HasPrefix(line, "}") || strings.HasPrefix(line, "</")
}

// without returns the ways to do without the statement that starts on a line.
func without(lines []string, start int) [][]string {
	if closes(lines[start]) {
		return nil
	}
	var bodies []string
	end, depth := start+1, depthOf(lines[start])
	for ; end < len(lines) && (depthOf(lines[end]) > depth || depthOf(lines[end]) == depth && closes(lines[end])); end++ {
		if depthOf(lines[end]) > depth {
			bodies = append(bodies, lines[end][2:])
		}
	}
	ways := [][]string{slices.Concat(lines[:start], lines[end:])}
	if len(bodies) > 0 {
		ways = append(ways, slices.Concat(lines[:start], bodies, lines[end:]))
	}
	return ways
}

// Package generated makes random programs over the modelled APIs, and shrinks them.
// Its test sets the model against real hosts on those programs.
package generated

import (
	"math/rand/v2"
	"slices"
	"strings"

	"twinloop/engine"
)

// A theme is one family of APIs. A program draws on the language and on a few
// themes, so that their callbacks meet. Each field has one template to a line:
//
//	{$B} {$A} {$G}  the body of a plain function, an async one, an async generator
//	{$W}            the body of a worker's function
//	$L $P $D        a new label, something to await, a delay
//	«a|b»           a or b
//	!…              left out for an old Node
type theme struct {
	declare    string // all of these come first,
	setup      string // then most of these
	statements string
	awaitables string
	async      string // statements for async bodies
}

// A Program is a snippet that ends within a few tens of milliseconds.
type Program struct {
	Source string      `json:"source"`
	Kind   engine.Kind `json:"kind"`
}

// A Target is what a program is for.
type Target struct {
	Node bool
	Old  bool // a Node before 24
}

type generator struct {
	*rand.Rand
	target Target
	themes []theme
	labels int
	fuel   int // statements still to make
}

const maxDepth = 3

// Generate returns the program of a seed.
func Generate(seed uint64, target Target) Program {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), target: target}
	g.fuel = 4 + g.IntN(9)
	common, others, kinds := timers, browserThemes, []engine.Kind{engine.Module, engine.Markup}
	if target.Node {
		common, others, kinds = nodeLoop, nodeThemes, kinds[:1]
	}
	g.themes = []theme{language, common}
	for _, i := range g.Perm(len(others))[:g.IntN(4)] {
		g.themes = append(g.themes, others[i])
	}
	kind, body := engine.Script, byte('B')
	if g.IntN(4) == 0 && !target.Old {
		kind = pick(g, kinds)
	}
	if kind == engine.Module {
		body = 'A'
	}

	var head, main []string
	if kind == engine.Module && target.Node {
		head = g.lines(nodeImports)
	} else if target.Node {
		head = g.lines(nodeRequires)
	}
	for _, t := range g.themes {
		for _, template := range g.lines(t.declare) {
			head = append(head, g.expand(template, 0))
		}
		for _, template := range g.lines(t.setup) {
			if g.IntN(4) > 0 {
				main = append(main, g.expand(template, 1))
			}
		}
	}
	for g.fuel = max(g.fuel, 3); g.fuel > 0; {
		main = append(main, g.statement(body, 0))
	}
	main = append(main, g.log())
	if kind == engine.Markup {
		return Program{g.markup(head, main), kind}
	}
	return Program{join(slices.Concat(head, main)), kind}
}

func join(lines []string) string { return strings.Join(lines, "\n") + "\n" }

// markup deals the statements out to a few scripts.
func (g *generator) markup(head, main []string) string {
	script := func(attributes string, statements []string) string {
		return "<script" + attributes + ">\n" + indent(strings.Join(statements, "\n")) + "\n</script>"
	}
	page := []string{"<body>", script("", append(head, g.expand(pick(g, g.lines(pageEvents)), 2)))}
	for len(main) > 0 {
		n := 1 + g.IntN(len(main))
		page, main = append(page, script(pick(g, []string{"", "", ` type="module"`}), main[:n])), main[n:]
	}
	return join(page)
}

func pick[T any](g *generator, from []T) T { return from[g.IntN(len(from))] }

func indent(text string) string { return "  " + strings.ReplaceAll(text, "\n", "\n  ") }

// lines returns the templates that suit the target.
func (g *generator) lines(text string) (templates []string) {
	for line := range strings.Lines(text) {
		if line, recent := strings.CutPrefix(strings.TrimSpace(line), "!"); line != "" && (!recent || !g.target.Old) {
			templates = append(templates, line)
		}
	}
	return templates
}

// draw picks a theme, then a template: a theme with few of them counts no less.
func (g *generator) draw(field func(theme) string) string {
	for {
		if templates := g.lines(field(pick(g, g.themes))); len(templates) > 0 {
			return pick(g, templates)
		}
	}
}

// label has no digits, which a comparison might take for readings of the clock.
func (g *generator) label() string {
	g.labels++
	name := ""
	for n := g.labels; n > 0; n = (n - 1) / 26 {
		name = string(rune('a'+(n-1)%26)) + name
	}
	return `"` + name + `"`
}

func (g *generator) log() string { return "console.log(" + g.label() + ");" }

func (g *generator) statement(body byte, depth int) string {
	g.fuel--
	switch {
	case body == 'G' && g.IntN(2) == 0:
		return g.expand(pick(g, g.lines(yields)), depth)
	case body != 'B' && g.IntN(2) == 0:
		return g.expand(g.draw(func(t theme) string { return t.async }), depth)
	}
	return g.expand(g.draw(func(t theme) string { return t.statements }), depth)
}

// block makes a body. It prints first, so that the output shows when it ran.
func (g *generator) block(body byte, depth int) string {
	if body == 'W' {
		defer func(outer []theme) { g.themes = outer }(g.themes)
		g.themes, body = []theme{language, timers, insideWorker}, 'B'
		return "{\n" + indent(g.expand(insideWorker.declare, depth)) + g.block(body, depth)[1:]
	}
	statements := []string{g.log()}
	count := g.IntN(3)
	if body != 'B' {
		count++
	}
	for ; count > 0 && depth <= maxDepth && (g.fuel > 0 || body != 'B' && len(statements) == 1); count-- {
		statements = append(statements, g.statement(body, depth))
	}
	if g.IntN(40) == 0 {
		statements = append(statements, "throw new Error("+g.label()+");")
	}
	return "{\n" + indent(strings.Join(statements, "\n")) + "\n}"
}

func (g *generator) expand(template string, depth int) string {
	for {
		before, rest, found := strings.Cut(template, "«")
		if !found {
			break
		}
		options, after, _ := strings.Cut(rest, "»")
		template = before + pick(g, strings.Split(options, "|")) + after
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(template, "$")
		if !found {
			return out.String() + template
		}
		text := ""
		switch template = after[1:]; after[0] {
		case 'L':
			text = g.label()
		case 'D':
			text = pick(g, []string{"0", "0", "0", "0", "1", "1", "2", "3", "4", "5", "10", "20"})
		case 'P':
			if text = "null"; depth <= maxDepth {
				text = g.expand(g.draw(func(t theme) string { return t.awaitables }), depth+1)
			}
		default:
			before, template, text = before[:len(before)-1], template[1:], g.block(after[0], depth+1)
		}
		out.WriteString(before + text)
	}
}

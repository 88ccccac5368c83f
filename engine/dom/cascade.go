package dom

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/andybalholm/cascadia"
	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"

	"twinloop/engine/order"
)

// A style maps the properties that are declared for an element to their values.
type style map[string]string

// styles holds what follows from one version of the document.
type styles struct {
	version          int
	sheets           string // the text of all style elements
	rules            []rule
	obstacle         string // the first thing in the sheets that the model cannot follow
	conditionalPaint bool   // an at-rule holds declarations that have no part in layout
	declared         map[*Node]style
	layout           *layout
}

type rule struct {
	selector     *selector
	declarations []declaration
	matched      map[*Node]cascadia.Specificity
}

// defaultStyles are the rules of every browser's own sheet, by tag.
//
// https://html.spec.whatwg.org/multipage/rendering.html#non-replaced-elements
var defaultStyles = sync.OnceValue(func() map[string][]declaration {
	byTag := map[string][]declaration{}
	for line := range strings.Lines(`area base datalist head link meta noscript param script style template title dialog|display: none
		html body address article aside blockquote center dd details div dl dt fieldset figcaption figure footer form|display: block
		h1 h2 h3 h4 h5 h6 header hgroup hr legend main menu nav ol p pre search section summary ul option|display: block
		li|display: list-item
		table|display: table
		thead tbody tfoot|display: table-row-group
		tr|display: table-row
		td th|display: table-cell; padding: 1px
		button input meter progress select textarea|display: inline-block
		button select|box-sizing: border-box
		body|margin: 8px
		p dl ol ul menu pre|margin: 1em 0
		blockquote figure|margin: 1em 40px
		ol ul menu|padding-left: 40px
		dd|margin-left: 40px
		hr|margin: 0.5em 0; border: 1px inset; overflow: hidden
		pre textarea|white-space: pre
		h1|font-size: 2em; margin: 0.67em 0
		h2|font-size: 1.5em; margin: 0.83em 0
		h3|font-size: 1.17em; margin: 1em 0
		h4|margin: 1.33em 0
		h5|font-size: 0.83em; margin: 1.67em 0
		h6|font-size: 0.67em; margin: 2.33em 0
		pre code small sub sup button input select textarea|font-size: smaller`) {
		tags, text, _ := strings.Cut(line, "|")
		for tag := range strings.FieldsSeq(tags) {
			byTag[tag] = append(byTag[tag], parseDeclarations(text)...)
		}
	}
	return byTag
})

func (d *Document) currentStyles() *styles {
	if d.styles != nil && d.styles.version == d.version {
		return d.styles
	}
	s := &styles{version: d.version, declared: map[*Node]style{}}
	for _, sheet := range d.root.findAll(tagged("style")) {
		s.sheets += sheet.textContent() + "\n"
	}
	if d.styles != nil && d.styles.sheets == s.sheets {
		s.rules, s.obstacle, s.conditionalPaint = d.styles.rules, d.styles.obstacle, d.styles.conditionalPaint
	} else {
		s.parseSheets()
	}
	for i := range s.rules {
		s.rules[i].match(d.root)
	}
	d.styles = s
	return s
}

// parseSheets keeps the plain rules. It skips keyframes and fonts, which select nothing.
func (s *styles) parseSheets() {
	var open []string // the selector or at-keyword of each block that has begun
	var declarations []declaration
	for parser := css.NewParser(parse.NewInputString(s.sheets), false); ; {
		switch grammar, _, name := parser.Next(); grammar {
		case css.ErrorGrammar:
			if !parser.HasParseError() {
				return
			}
		case css.BeginAtRuleGrammar:
			open = append(open, string(name))
		case css.BeginRulesetGrammar:
			var text string
			for _, token := range parser.Values() {
				text += string(token.Data)
			}
			if open, declarations = append(open, text), nil; len(open) > 1 && !strings.HasPrefix(open[0], "@") {
				s.obstacle = cmp.Or(s.obstacle, "a nested rule")
			}
		case css.EndRulesetGrammar, css.EndAtRuleGrammar:
			if len(open) == 1 && grammar == css.EndRulesetGrammar {
				s.addRule(open[0], declarations)
			}
			open = open[:max(len(open)-1, 0)]
		default:
			declarations = appendDeclaration(declarations, grammar, string(name), parser.Values())
			i := slices.IndexFunc(open, func(block string) bool { return strings.HasPrefix(block, "@") })
			switch kind := family(string(name)); {
			case i < 0 || strings.HasSuffix(open[i], "keyframes") || open[i] == "@font-face":
			case kind == "background" || kind == "color":
				s.conditionalPaint = true
			default:
				s.obstacle = cmp.Or(s.obstacle, open[i])
			}
		}
	}
}

func (s *styles) addRule(selectorText string, declarations []declaration) {
	if selector, err := compileSelector(selectorText); err == nil {
		s.rules = append(s.rules, rule{selector: selector, declarations: declarations})
	} else {
		s.obstacle = cmp.Or(s.obstacle, "the selector "+selectorText)
	}
}

func (r *rule) match(root *Node) {
	r.matched = map[*Node]cascadia.Specificity{}
	r.selector.within(root, func(match func(*Node) bool) {
		for _, n := range root.findAll(match) {
			for _, one := range r.selector.group {
				if best, ok := r.matched[n]; one.Match(n.raw) && (!ok || best.Less(one.Specificity())) {
					r.matched[n] = one.Specificity()
				}
			}
		}
	})
}

// style returns the winning declarations of an element.
//
// https://drafts.csswg.org/css-cascade/#cascade-sort
func (n *Node) style() style {
	s := n.doc.currentStyles()
	if result := s.declared[n]; result != nil {
		return result
	}
	var rules []rule
	for _, r := range s.rules {
		if _, ok := r.matched[n]; ok {
			rules = append(rules, r)
		}
	}
	order.Sort(rules, func(a, b rule) int {
		x, y := a.matched[n], b.matched[n]
		return slices.Compare(x[:], y[:])
	})
	all := slices.Concat(defaultStyles()[n.raw.Data], n.hints())
	for _, r := range rules {
		all = append(all, r.declarations...)
	}
	all = append(all, n.inlineStyle()...)

	result := style{}
	for _, important := range []bool{false, true} {
		for _, d := range all {
			if d.important == important {
				expand(d.name, d.value, func(name, value string) { result[name] = value })
			}
		}
	}
	s.declared[n] = result
	return result
}

// hints returns the styles that the element's attributes and place give it.
func (n *Node) hints() []declaration {
	var list []declaration
	add := func(name, value string) { list = append(list, declaration{name: name, value: value}) }
	if n.is("dialog") && n.has("open") {
		add("display", "block")
	}
	if n.has("hidden") || n.has("popover") || n.isInput("hidden") {
		add("display", "none")
	}
	if n.is("ol", "ul") && n.parent() != nil && n.parent().closest("ol", "ul") != nil {
		add("margin", "0px")
	}
	for _, name := range []string{"width", "height"} {
		if n.isReplaced() && n.number(name, -1) >= 0 {
			add(name, n.attr(name)+"px")
		}
	}
	return list
}

func (n *Node) isReplaced() bool {
	return n.is("img", "canvas", "video", "iframe", "embed", "object") || n.isElement() && n.raw.Data == "svg"
}

// inherited returns the nearest declared value of a property that is inherited.
func (n *Node) inherited(name string) string {
	for a := range n.lineage() {
		if value := a.style()[name]; value != "" && value != "inherit" {
			return value
		}
	}
	return ""
}

func (n *Node) display() string {
	s := n.style()
	display := cmp.Or(s["display"], "inline")
	blockified := n.outOfFlow() || n.parent() != nil && arrangesItems(n.parent().style()["display"])
	if !blockified || !isInlineLevel(display) {
		return display
	}
	return cmp.Or(strings.TrimPrefix(strings.TrimPrefix(display, "inline"), "-"), "block")
}

func (n *Node) outOfFlow() bool {
	position := n.style()["position"]
	return position == "absolute" || position == "fixed"
}

func isInlineLevel(display string) bool { return strings.HasPrefix(display, "inline") }

func arrangesItems(display string) bool {
	return strings.HasSuffix(display, "flex") || strings.HasSuffix(display, "grid")
}

// folded reports whether a closed details element hides the node, its child.
func (n *Node) folded() bool {
	return n.parent().is("details") && !n.parent().has("open") && !n.isSummary()
}

// rendered reports whether the element has a box.
func (n *Node) rendered() bool {
	return n.connected() && search(chain(n, (*Node).outer), func(a *Node) bool { return a.style()["display"] == "none" || a.folded() }) == nil
}

// mayRun reports whether a "transition" or an "animation" may be running on the element.
func (n *Node) mayRun(effect string) bool {
	s := n.style()
	declared := cmp.Or(s[effect+"-duration"], s[effect], s["webkit-"+effect], s["-webkit-"+effect], "none") != "none"
	return declared && (effect == "animation" || search(n.lineage(), func(a *Node) bool { return a.restyled }) != nil)
}

// animates reports whether one of the properties may be on its way to another value.
func (n *Node) animates(properties ...string) bool {
	if !n.mayRun("transition") {
		return n.mayRun("animation")
	}
	for one := range strings.SplitSeq(cmp.Or(n.style()["transition-property"], n.style()["transition"]), ",") {
		named := slices.DeleteFunc(words(one), func(word string) bool { return !isProperty(word) || word == "all" })
		if len(named) == 0 || slices.ContainsFunc(properties, func(p string) bool { return family(p) == family(named[0]) }) {
			return true
		}
	}
	return false
}

package dom

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// A grade is how much the model knows of a CSS value.
type grade uint8

const (
	invalid    grade = iota // browsers drop it
	unchecked               // they may drop it
	valid                   // they keep it, and may word it otherwise
	serialized              // they write it back as the model does
)

//go:embed grammars.txt
var grammarTable string

// grammars gives, for the common properties, the most parts that a value has and what
// each may be. A line that ends in "..." leaves some keywords out, and "!" marks a common
// mistake. The last line names the colours.
var grammars = sync.OnceValue(func() map[string][]string {
	all := map[string][]string{}
	for line := range strings.Lines(grammarTable) {
		names, grammar, _ := strings.Cut(line, "|")
		for name := range strings.FieldsSeq(names) {
			all[name] = strings.Fields(grammar)
		}
	}
	return all
})

var valueKinds = sync.OnceValue(func() map[string]*regexp.Regexp {
	const number, channel = `-?\d+(\.\d+)?`, `(1?\d?\d|2[0-4]\d|25[0-5])`
	const length = number + `(px|%|r?em|vw|vh)`
	kinds := map[string]*regexp.Regexp{}
	for kind, pattern := range map[string]string{
		"<length>": length, "<number>": number, "<integer>": `-?\d+`, "<time>": number + `m?s,?`,
		"<zero>": "0", "<filter>": `blur\(\d+px\)|(grayscale|brightness|invert)\([\d.]+%?\)`,
		"<property>":  `all|opacity|transform|width|height|left|top|color|background(-color)?`,
		"<color>":     strings.Join(grammars()["<color>"][1:], "|") + `|` + rewordedColor + `|rgb\(` + channel + `(, ` + channel + `){2}\)|rgba\((` + channel + `, ){3}0(\.\d\d?)?\)`,
		"<transform>": `translate[XY]?\(` + length + `\)|translate\(` + length + `, ` + length + `\)|scale[XY]?\(` + number + `\)|rotate\(` + number + `deg\)`,
	} {
		kinds[kind] = regexp.MustCompile("^(" + pattern + ")$")
	}
	return kinds
})

// rewordedColor matches the colours that browsers turn into rgb().
const rewordedColor = `hsl\([\d.]+, [\d.]+%, [\d.]+%\)`

// signedFamilies take negative numbers.
var signedFamilies = strings.Fields("top right bottom left margin opacity z box text transition")

// gradeOf judges a value that serializeValue has let through.
func gradeOf(name, value string) grade {
	if strings.HasPrefix(name, "--") || slices.Contains([]string{"inherit", "initial", "unset"}, value) {
		return serialized
	}
	grammar, parts := grammars()[name], words(value)
	isShadow := strings.HasSuffix(name, "-shadow") && value != "none"
	if grammar == nil || len(parts) > int(grammar[0][0]-'0') || isShadow && len(parts) < 3 {
		return unchecked
	}
	for _, part := range parts {
		fits := slices.ContainsFunc(grammar[1:], func(term string) bool {
			return term == part || term[0] == '<' && valueKinds()[term].MatchString(part)
		})
		isWord := strings.Trim(part, "abcdefghijklmnopqrstuvwxyz") == "" && part != "revert"
		switch {
		case slices.Contains(grammar, "!"+part), fits && part[0] == '-' && !slices.Contains(signedFamilies, family(name)),
			!fits && isWord && !slices.Contains(grammar, "..."):
			return invalid
		case !fits, strings.HasSuffix(part, "%") && (grammar[0] == "3" || isShadow):
			return unchecked
		}
	}
	last := len(parts) - 1
	switch {
	case strings.Contains(value, "hsl(") || name == "flex" || isShadow:
	case name == "transform", name == "border" && last == 2 && strings.HasSuffix(parts[0], "px") && parts[1] == "solid",
		last == 0 && grammar[0] != "3" && name != "transition",
		name == "transition" && last == 1 && parts[0] != "all" && isProperty(parts[0]) && parts[1] != "0s" && valueKinds()["<time>"].MatchString(parts[1]),
		grammar[0] == "4" && parts[last] != parts[max(last-2, 0)]:
		return serialized
	}
	return valid
}

// merges reports whether browsers may write some of the declarations as one shorthand.
func merges(list []declaration) bool {
	count := map[string]int{}
	for _, d := range list {
		group := family(d.name)
		if slices.Contains(sides[:], d.name) {
			group = "inset"
		}
		count[group]++
		fewest := map[string]int{"inset": 4, "margin": 4, "padding": 4, "border": 3, "flex": 2, "overflow": 2, "transition": 4, "grid": 2}[group]
		if count[group] == fewest || slices.ContainsFunc(list, func(other declaration) bool { return other.name != d.name && covers(other.name, d.name) }) {
			return true
		}
	}
	return false
}

// isExact reports whether browsers give the same text for a style as styleText does.
func isExact(list []declaration) bool {
	return !merges(list) && !slices.ContainsFunc(list, func(d declaration) bool { return gradeOf(d.name, d.value) != serialized })
}

// exactAttr is attrOrNull for a script, which must not read the model's own wording of a
// style.
func (n *Node) exactAttr(name string) any {
	if name == "style" && n.styleWritten && !isExact(n.inlineStyle()) {
		n.doc.notModelled("Reading back the style " + n.attr(name))
	}
	return n.attrOrNull(name)
}

// exactMarkup is markupOf for a script.
func exactMarkup(nodes ...*Node) string {
	for _, n := range nodes {
		for e := range n.subtree() {
			e.exactAttr("style")
		}
	}
	return markupOf(nodes...)
}

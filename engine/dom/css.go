package dom

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"
)

// A declaration is a property and its value, as browsers write it back.
type declaration struct {
	name, value string
	important   bool
}

// propertyFamilies are the first words of the names of CSS properties.
var propertyFamilies = strings.Fields(`accent align all animation appearance aspect backdrop backface background block
	border bottom box break caption caret clear clip color column columns contain container content counter cursor direction
	display empty fill filter flex float font gap grid height hyphens image inline inset isolation justify left letter line
	list margin mask max min mix object offset opacity order outline overflow overscroll padding perspective place pointer
	position quotes resize right rotate row scale scroll scrollbar stroke tab table text top touch transform transition
	translate user vertical view visibility webkit white width will word writing z zoom`)

func family(property string) string {
	word, _, _ := strings.Cut(strings.TrimPrefix(property, "-"), "-")
	return word
}

func isProperty(name string) bool {
	return strings.HasPrefix(name, "--") || slices.Contains(propertyFamilies, family(name))
}

var (
	sides          = [4]string{"top", "right", "bottom", "left"}
	sizeProperties = strings.Fields("width height min-width min-height max-width max-height")
	lengthKeywords = strings.Fields(`auto none inherit initial unset revert min-content max-content fit-content stretch normal
		small medium large x-small x-large xx-small xx-large smaller larger`)
)

func takesLengths(name string) bool {
	return slices.Contains(sizeProperties, name) || slices.Contains(sides[:], name) || name == "font-size" ||
		family(name) == "margin" || family(name) == "padding"
}

// parseDeclarations reads a style attribute.
func parseDeclarations(text string) []declaration {
	var list []declaration
	for parser := css.NewParser(parse.NewInputString(text), true); ; {
		grammar, _, name := parser.Next()
		if grammar == css.ErrorGrammar && !parser.HasParseError() {
			return list
		}
		list = appendDeclaration(list, grammar, string(name), parser.Values())
	}
}

// appendDeclaration adds what the parser has read, if that is a valid declaration.
func appendDeclaration(list []declaration, grammar css.GrammarType, name string, tokens []css.Token) []declaration {
	if grammar != css.DeclarationGrammar && grammar != css.CustomPropertyGrammar || !isProperty(name) {
		return list
	}
	d := declaration{name: name}
	if last := len(tokens) - 1; last > 0 && string(tokens[last-1].Data) == "!" {
		d.important, tokens = true, tokens[:last-1]
	}
	if d.value = serializeValue(name, tokens); d.value == "" || gradeOf(name, d.value) == invalid {
		return list
	}
	return append(slices.DeleteFunc(list, func(old declaration) bool { return old.name == name }), d)
}

// serializeValue returns a value in its usual form, or "" if it is not valid.
//
// https://drafts.csswg.org/cssom/#serializing-css-values
func serializeValue(name string, tokens []css.Token) string {
	lengths := takesLengths(name) && !slices.ContainsFunc(tokens, func(t css.Token) bool { return t.TokenType == css.FunctionToken })
	var out string
	for _, token := range tokens {
		text := string(token.Data)
		switch token.TokenType {
		case css.NumberToken, css.DimensionToken, css.PercentageToken:
			number, unit := splitDimension(text)
			if lengths && (unit == "" && number != 0 || number < 0 && (slices.Contains(sizeProperties, name) || family(name) == "padding")) {
				return ""
			}
			if unit == "" && (lengths || number == 0 && name == "border-radius" || number == 0 && strings.Contains(out, "translate") && strings.Count(out, "(") > strings.Count(out, ")")) {
				unit = "px"
			}
			text = formatNumber(number) + unit
		case css.IdentToken:
			if lengths && !slices.Contains(lengthKeywords, strings.ToLower(text)) {
				return ""
			}
			if grammars()[name] != nil && !strings.HasPrefix(text, "--") {
				text = strings.ToLower(text)
			}
		case css.HashToken:
			text = hexColor(text)
		case css.CommaToken:
			text = ", "
		}
		out += text
	}
	return strings.TrimSpace(out)
}

// splitDimension returns the number and the unit of a text such as "1.5em". Without a
// number, the unit is the whole text.
func splitDimension(text string) (float64, string) {
	end := parse.Number([]byte(text))
	number, _ := strconv.ParseFloat(text[:end], 64)
	return number, strings.ToLower(text[end:])
}

// formatNumber keeps six digits, as browsers do in styles.
func formatNumber(number float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 6, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// snap rounds a number to a whole count of steps from base.
func snap(number, base, step float64) float64 {
	if step <= 0 {
		return number
	}
	return base + math.Floor((number-base)/step+0.5)*step
}

// hexColor turns #rgb and #rrggbb into rgb().
func hexColor(text string) string {
	digits := text[1:]
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return text
	}
	return fmt.Sprintf("rgb(%d, %d, %d)", rgb>>16, rgb>>8&255, rgb&255)
}

// words splits a value at the spaces outside its brackets.
func words(value string) []string {
	depth := 0
	return strings.FieldsFunc(value, func(r rune) bool {
		switch r {
		case '(':
			depth++
		case ')':
			depth--
		}
		return r == ' ' && depth == 0
	})
}

var borderStyles = strings.Fields("none hidden solid dotted dashed double groove ridge inset outset")

// expand calls set for a declaration and for those of its longhands that the model reads.
func expand(name, value string, set func(name, value string)) {
	set(name, value)
	parts := words(value)
	perSide := func(format string) {
		for i, side := range sides {
			for i >= len(parts) { // left falls back on right, and the others on top
				i = max(i-2, 0)
			}
			set(fmt.Sprintf(format, side), parts[i])
		}
	}
	switch name {
	case "margin", "padding":
		perSide(name + "-%s")
	case "inset":
		perSide("%s")
	case "border-width", "border-style":
		perSide("border-%s-" + strings.TrimPrefix(name, "border-"))
	case "border":
		for _, side := range sides {
			expand("border-"+side, value, set)
		}
	case "border-top", "border-right", "border-bottom", "border-left":
		set(name+"-width", "3px")
		set(name+"-style", "none")
		for _, part := range parts {
			if slices.Contains(borderStyles, part) {
				set(name+"-style", part)
			} else if parse.Number([]byte(part)) > 0 || part == "thin" || part == "thick" {
				set(name+"-width", part)
			}
		}
	case "overflow-x", "overflow-y":
		set("overflow", value)
	case "background":
		if len(parts) == 1 && !strings.Contains(value, "url(") && !strings.Contains(value, "gradient(") {
			set("background-color", value)
		}
	}
}

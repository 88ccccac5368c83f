package realm

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/dop251/goja"

	"twinloop/engine/rewrite"
)

// installJSON gives JSON.parse the messages of V8, which need the text.
func (r *Realm) installJSON() {
	namespace := r.Global.Get("JSON").(*goja.Object)
	parse := namespace.Get("parse")
	r.Method(namespace, "parse", 2, func(call goja.FunctionCall) (result goja.Value) {
		text := call.Argument(0)
		if !goja.IsString(text) {
			text = r.VM.ToValue(r.ToString(text))
		}
		exception := r.VM.Try(func() { result = r.Call(parse, nil, text, call.Argument(1)) })
		if exception == nil {
			return result
		}
		if message := jsonMessage(text.String()); message != "" {
			panic(r.NewError("SyntaxError", "%s", message))
		}
		panic(exception) // the reviver's
	})
}

// jsonProblems pairs the end of each message of encoding/json with the start of V8's.
var jsonProblems = [][2]string{
	{"object key string", "Expected double-quoted property name in"},
	{"after object key", "Expected ':' after property name in"},
	{"after object key:value pair", "Expected ',' or '}' after property value in"},
	{"after array element", "Expected ',' or ']' after array element in"},
	{"after top-level value", "Unexpected non-whitespace character after"},
	{"in string literal", "Bad control character in string literal in"},
	{"in string escape code", "Bad escaped character in"},
	{"hexadecimal character escape", "Bad Unicode escape in"},
	{"after decimal point in numeric literal", "Unterminated fractional number in"},
	{"in exponent of numeric literal", "Exponent part is missing a number in"},
	{"in numeric literal", "No number after minus sign in"},
}

// jsonMessage says what is wrong with a text, or returns "" if it is JSON.
func jsonMessage(text string) string {
	if json.Valid([]byte(text)) {
		return ""
	}
	// No JSON has a NUL, so at the end of the text, too, the error says what was expected.
	var fault *json.SyntaxError
	errors.As(json.Unmarshal([]byte(text+"\x00"), new(any)), &fault)
	if strings.HasSuffix(fault.Error(), "max depth") { // a limit that goja's reader does not have
		return ""
	}
	offset := int(fault.Offset) - 1
	before, ended, problem := text[:offset], offset == len(text), ""
	for _, pair := range jsonProblems {
		if problem == "" && strings.HasSuffix(fault.Error(), pair[0]) {
			problem = pair[1]
		}
	}
	lines := rewrite.NewLines(text)
	switch {
	case ended && strings.HasPrefix(problem, "Bad control"):
		problem = "Unterminated string in"
	case strings.HasPrefix(problem, "Expected double") && strings.HasSuffix(strings.TrimSpace(before), "{"):
		problem = "Expected property name or '}' in"
	case !ended && strings.HasSuffix(before, "0") && '0' <= text[offset] && text[offset] <= '9':
		problem = "Unexpected number in"
	case problem == "" && ended:
		return "Unexpected end of JSON input"
	case problem == "":
		return unexpectedInJSON(text, lines.Units(offset))
	}
	at := lines.Position(offset)
	return fmt.Sprintf("%s JSON at position %d (line %d column %d)", problem, lines.Units(offset), at.Line, at.Column)
}

func unexpectedInJSON(text string, position int) string {
	const context = 10
	switch text {
	case "undefined", "NaN", "Infinity", "[object Object]":
		return `"` + text + `" is not valid JSON`
	}
	units := utf16.Encode([]rune(text))
	start, end, opening, closing := 0, len(units), `"`, `"`
	if len(units) > 2*context && position >= context {
		start, opening = position-context, `..."`
	}
	if len(units) > 2*context && position < len(units)-context {
		end, closing = position+context, `"...`
	}
	part := func(start, end int) string { return string(utf16.Decode(units[start:end])) }
	return fmt.Sprintf("Unexpected token '%s', %s is not valid JSON", part(position, position+1), opening+part(start, end)+closing)
}

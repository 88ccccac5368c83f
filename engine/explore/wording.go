package explore

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const (
	operand  = `(?:\(intermediate value\)|[^\s"'])*?`
	lastName = operand + `([\w$]*)`
)

// faults lists, for each common built-in error, its messages in V8, SpiderMonkey,
// JavaScriptCore and the model. A group holds a name on which they all agree.
var faults = []func() *regexp.Regexp{
	lazily(`(?:RangeError:? )?Maximum call stack size exceeded\.?`, `(?:InternalError:? )?too much recursion`),
	lazily(
		`Cannot (?:read|set) properties of (?:undefined|null)(?: \((?:reading|setting) '([^']*)'\))?`,
		`Cannot (?:read|set) property '([^']*)' of (?:undefined|null)(?: or null)?`,
		`Cannot destructure (?:property )?'[^']*'(?: of '[^']*')? as it is (?:undefined|null)\.`,
		`can't access property (?:"([^"]*)"|[^,\s]+)(?:, (?:\(intermediate value\)|\S)+ is| of) (?:undefined|null)`,
		`(?:undefined|null) is not an object \(evaluating '[^']*'\)`,
		`Cannot convert undefined or null to object`, `can't convert (?:undefined|null) to object`,
	),
	lazily(`Promise resolver \S+ is not a function`),
	lazily(
		`(?:object |number )?(?:\(intermediate value\)|\S)+ is not (?:a function or its return value is not )?(?:async )?iterable(?: \(cannot read property \S+\))?`,
		`Spread syntax requires \S+ to be a function`, `can't access property Symbol\.iterator(?:, \S+ is| of) (?:undefined|null)`,
	),
	lazily(lastName + ` is not a function(?:\. \(In '[^']*', '[^']*' is [^)]*\))?`),
	lazily(lastName + ` is not a constructor`),
	lazily(`([\w$]+) is not defined`, `Can't find variable: ([\w$]+)`, `assignment to undeclared variable ([\w$]+)`),
	lazily(`Cannot access '([^']*)' before initialization\.?`, `can't access lexical declaration '([^']*)' before initialization`),
	lazily(`Assignment to constant variable\.`, `invalid assignment to const '[^']*'`, `Attempted to assign to readonly property\.`),
	lazily(
		`Cannot assign to read only property '([^']*)'(?: of (?:object|function|string) '[^']*')?`, `"([^"]*)" is read-only`,
		`Cannot set property (\S+) of \S+ which has only a getter`, `setting getter-only property "([^"]*)"`,
	),
	lazily(`Cannot (?:add|define) property (\S+), object is not extensible`, `can't define property "?([^"\s]*)"?: \w+ is not extensible`),
	lazily(`Cannot delete property '([^']*)' of (?:\[object \w+\]|\S+)`, `property "([^"]*)" is non-configurable and can't be deleted`),
	lazily(`Converting circular structure to JSON`, `cyclic object value`),
	lazily(`Chaining cycle detected for promise \S+`, `A promise cannot be resolved with itself\.`),
	lazily(`All promises were rejected`, `No Promise in Promise\.any was resolved`),
	lazily(
		`Unexpected (?:token .*? is not valid JSON|end of JSON input)`, `"[^"]*" is not valid JSON`,
		`(?:Expected|Unexpected|Unterminated|Bad|Exponent|No number) .*? JSON at position \d+(?: \(line \d+ column \d+\))?`, `JSON\.parse: .*? of the JSON data`,
	),
	lazily(`Failed to fetch`, `NetworkError when attempting to fetch resource\.`, `Load failed`),
	lazily(`signal is aborted without reason`, `(?:The operation was aborted|The user aborted a request|Fetch is aborted)\.? ?`),
	lazily(`signal timed out`, `The operation timed out\.`),
	lazily(`(?:Failed to execute '\w+' on 'Response': )?body stream already read`, `Response\.\w+: Body has already been consumed\.`),
}

// evenWording lets the messages of built-in errors differ. The known ones come first, since
// another engine may give those another name too.
func (m *matcher) evenWording(predicted, observed string) (string, string) {
	a, b := m.blankWording(predicted, observed)
	if opened := m.openWording(predicted); opened != predicted && blankLayout(a) != blankLayout(b) {
		return m.blankWording(opened, observed)
	}
	return a, b
}

// blankWording replaces the known messages of built-in errors by the fault that they
// stand for. A name counts where both lines give one.
func (m *matcher) blankWording(predicted, observed string) (string, string) {
	for i, fault := range faults {
		ours, theirs := namesIn(fault(), predicted), namesIn(fault(), observed)
		own := strings.Contains(m.search.Source, fault().FindString(predicted)) // or there is none
		if !own && slices.EqualFunc(ours, theirs, func(a, b string) bool { return a == b || a == "" || b == "" }) {
			mark := "\x00" + strconv.Itoa(i) + "\x00"
			predicted, observed = fault().ReplaceAllString(predicted, mark), fault().ReplaceAllString(observed, mark)
		}
	}
	return predicted, observed
}

func namesIn(fault *regexp.Regexp, line string) (names []string) {
	for _, groups := range fault.FindAllStringSubmatch(line, -1) {
		names = append(names, cmp.Or(groups[1:]...))
	}
	return names
}

// openWording puts a wildcard for the messages of the built-in errors that the model made,
// where nothing is known of how other engines word them. A real host may use any
// words. In pasted text the error's name must show that they are an error's.
func (m *matcher) openWording(predicted string) string {
	made := m.search.builtInErrors
	for _, message := range longestFirst(made) {
		name := made[message]
		switch {
		case !strings.Contains(predicted, message) || strings.Contains(m.search.Source, message):
		case m.real:
			predicted = strings.ReplaceAll(predicted, message, wildcard)
		case !slices.ContainsFunc(faults, func(fault func() *regexp.Regexp) bool { return fault().MatchString(message) }):
			predicted = strings.ReplaceAll(predicted, name+": "+message, name+": "+wildcard)
		}
	}
	return predicted
}

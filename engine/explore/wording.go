package explore

import "strings"

// namedError is a built-in error with its name, as String(error) gives it.
var namedError = lazily(`\b((?:Type|Range|Syntax|Reference|URI|Aggregate|Abort|Timeout|DataClone|InvalidState|NotFound|HierarchyRequest|Network)Error): .*`)

// bareMessage is a common message of V8, SpiderMonkey or the model, as error.message gives it.
var bareMessage = lazily(
	`(?:RangeError:? )?Maximum call stack size exceeded`, `(?:InternalError:? )?too much recursion`,
	`Cannot (?:read|set) propert(?:y|ies) (?:'[^']*' )?of (?:undefined|null)(?: or null)?(?: \((?:reading|setting) '[^']*'\))?`,
	`Cannot destructure (?:property )?'[^']*'(?: of '[^']*')? as it is (?:undefined|null)\.`,
	`can't access property [^,]+, (?:\(intermediate value\)|\S)+ is (?:undefined|null)`, `can't access property \S+ of (?:undefined|null)`,
	`(?:\(intermediate value\)|\S)+ is not (?:a function|a constructor|(?:async )?iterable)(?: \(cannot read property \S+\))?`,
	`Cannot access '[^']*' before initialization`, `can't access lexical declaration '[^']*' before initialization`,
	`Value is not object coercible`, `Cannot convert undefined or null to object`, `can't convert (?:undefined|null) to object`,
	`Assignment to constant variable\.`, `invalid assignment to const '[^']*'`,
	`Chaining cycle detected for promise \S+`, `A promise cannot be resolved with itself\.`,
	`All promises were rejected`, `No Promise in Promise\.any was resolved`,
	`Promise resolver \S+ is not a function`,
	`Unexpected (?:token .* is not valid JSON|end of JSON input)`, `Expected .* in JSON at position \d+(?: \(line \d+ column \d+\))?`, `JSON\.parse: .* of the JSON data`,
	`invalid character '.*`, `Unexpected end of JSON input \(EOF\)`,
	`Failed to fetch`, `NetworkError when attempting to fetch resource\.`,
	`signal is aborted without reason`, `The (?:operation was aborted|user aborted a request)\. ?`,
	`signal timed out`, `The operation timed out\.`,
	`Failed to execute '\w+' on '\w+': .*`, `Response\.\w+: Body has already been consumed\.`, `.* could not be cloned\.`,
)

// blankWording blanks the messages of built-in errors in a line.
func (m *matcher) blankWording(line string) string {
	line = bareMessage().ReplaceAllString(line, "\x00")
	// An error of a kind that the snippet never makes is the browser's own.
	if at := namedError().FindStringSubmatchIndex(line); at != nil {
		name := line[at[2]:at[3]]
		if !strings.Contains(m.search.Source, name+"(") && !strings.Contains(m.search.Source, "extends "+name) {
			return line[:at[3]] + ": \x00"
		}
	}
	return line
}

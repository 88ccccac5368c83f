package realm

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"twinloop/engine/rewrite"
)

// demanded is the latest value that was to be an object or an iterable.
type demanded struct {
	*rewrite.Demand
	value goja.Value
}

// An origin is the code that made an error.
type origin struct {
	word, callee string // its token, and what is called there
	builtIn      string // or else the name of the built-in function
}

func (r *Realm) originOf(err *goja.Object) origin {
	stack := r.creationStack(err)
	if len(stack) == 0 {
		return origin{}
	}
	if u, offset := r.locate(&stack[0]); u != nil {
		return origin{word: u.tree.Word(offset), callee: u.tree.Callee(offset)}
	}
	if stack[0].SrcName() == "<native>" {
		return origin{builtIn: stack[0].FuncName()}
	}
	return origin{}
}

// reword gives goja's commonest errors the messages that V8 has for them.
func (r *Realm) reword(value goja.Value) {
	err := asError(value)
	if err == nil {
		return
	}
	d := r.probes.demanded
	r.probes.demanded = demanded{}
	if prototype := err.Prototype(); prototype == nil || !slices.Contains(nativeErrors, r.ownString(prototype, "name")) {
		return
	}
	message, o := r.ownString(err, "message"), r.originOf(err)
	reworded := r.v8Message(message, d, o)
	if r.madeBySnippet(o, reworded) {
		return
	}
	if reworded != message {
		_ = err.Set("message", reworded) // a frozen error keeps goja's words
	}
	r.Agent.Run.NoteError(r.ownString(err.Prototype(), "name"), reworded)
}

// madeBySnippet reports whether an error's own constructor was called, under whatever name.
func (r *Realm) madeBySnippet(o origin, reworded string) bool {
	if o.word != "new" || o.callee == "" || strings.HasSuffix(reworded, " is not a constructor") {
		return slices.Contains(nativeErrors, o.builtIn)
	}
	global, _ := r.OwnProperty(r.Global, r.VM.ToValue(o.callee))
	constructor, ok := global.Value.(*goja.Object)
	return !ok || !IsProxy(constructor) && strings.HasSuffix(r.ownString(constructor, "name"), "Error")
}

var nativeErrors = []string{"TypeError", "RangeError", "ReferenceError", "SyntaxError", "URIError"}

const nullishToObject = "Cannot convert undefined or null to object"

func (r *Realm) v8Message(message string, d demanded, o origin) string {
	nullish := d.Demand != nil && IsNullish(d.value)
	notObject, isNotObject := strings.CutPrefix(message, "Value is not an object: ")
	switch {
	case nullish && strings.HasPrefix(message, "Cannot read property '"):
		key, _, _ := strings.Cut(strings.TrimPrefix(message, "Cannot read property '"), "' of undefined")
		return cannotRead(d.value, key)
	case nullish && message == "Value is not object coercible":
		return r.destructuringError(d)
	case d.Demand != nil && d.Use >= rewrite.Iteration && (message == "object is not iterable" && !r.isIterable(d.value) || nullish && message == nullishToObject):
		return r.notIterable(d)
	case nullish && d.Key != "" && message == nullishToObject:
		return fmt.Sprintf("Cannot set properties of %s (setting '%s')", d.value, d.Key)
	case isNotObject && o.word == "new" && (o.callee == "Map" || o.callee == "WeakMap"):
		return "Iterator value " + notObject + " is not an entry object"
	case notObject == "undefined" && strings.Contains(takeCallbacks, " "+o.builtIn+" "):
		return "undefined is not a function"
	case o.callee != "" && (isNotObject || hasAnyPrefix(message, "Object has no member '", "Not a function: ", "Value is not a constructor")):
		if o.word == "new" {
			return o.callee + " is not a constructor"
		}
		return o.callee + " is not a function"
	case o.callee != "" && message == "Class constructor cannot be invoked without 'new'":
		return "Class constructor " + o.callee + " cannot be invoked without 'new'"
	case o.word != "" && message == "Cannot access a variable before initialization":
		return "Cannot access '" + o.word + "' before initialization"
	}
	for _, w := range wordings() {
		if w.goja.MatchString(message) {
			return w.goja.ReplaceAllString(message, w.v8)
		}
	}
	return message
}

const takeCallbacks = " every filter find findIndex findLast findLastIndex forEach map reduce reduceRight some "

func hasAnyPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

type wording struct {
	goja *regexp.Regexp
	v8   string
}

// wordings are the messages that need nothing but their own text.
var wordings = sync.OnceValue(func() (all []wording) {
	for _, pair := range [][2]string{
		{`No initial value`, "Reduce of empty array with no initial value"},
		{`Could not convert (?s:.*) to primitive`, "Cannot convert object to primitive value"},
		{`Expecting a function in instanceof check, but got .*`, "Right-hand side of 'instanceof' is not callable"},
		{`toFixed\(\) precision (.*)`, "toFixed() digits argument $1"},
		{`(Cannot assign to read only property '[^']*')`, "$1 of object '#<Object>'"},
		{`(Cannot delete property '[^']*' of) \[object Object\]`, "$1 #<Object>"},
		{`Invalid regular expression \(regexp2\): (.*?) \(Invalid regular expression .*`, "Invalid regular expression: /$1/"},
		{`Malformed URI`, "URI malformed"},
		{`Cannot convert (-?\d*\.\d+|NaN|-?Infinity) to a BigInt`, "The number $1 cannot be converted to a BigInt because it is not an integer"},
		{`Must call super constructor in derived class before (?:accessing 'this'|returning from derived constructor)`,
			"Must call super constructor in derived class before accessing 'this' or returning from derived constructor"},
		{`Illegal generator state`, "Generator is already running"},
		{`SyntaxError: (.*) at <eval>:\d+:\d+`, "$1"},
		{`(Invalid value used (?:as weak map key|in weak set)): .*`, "$1"},
	} {
		all = append(all, wording{regexp.MustCompile("^" + pair[0] + "$"), pair[1]})
	}
	return all
})

func cannotRead(nullish goja.Value, key string) string {
	return fmt.Sprintf("Cannot read properties of %s (reading '%s')", nullish, key)
}

func (r *Realm) destructuringError(d demanded) string {
	subject := d.Subject.String()
	if subject == "" {
		subject = r.kindAndValue(d.value)
	}
	switch {
	case d.Use == rewrite.Member:
		return cannotRead(d.value, d.Key)
	case d.Key == "":
		return fmt.Sprintf("Cannot destructure '%s' as it is %s.", subject, d.value)
	}
	return fmt.Sprintf("Cannot destructure property '%s' of '%s' as it is %s.", d.Key, subject, d.value)
}

// isIterable tells a demand that was met from the one that failed.
func (r *Realm) isIterable(value goja.Value) (iterable bool) {
	_ = r.VM.Try(func() { iterable = !IsNullish(value.ToObject(r.VM).GetSymbol(goja.SymIterator)) })
	return iterable
}

// NotIterable makes the error for a value that an algorithm or a for-await loop cannot iterate.
func (r *Realm) NotIterable(value goja.Value) *goja.Object {
	d := r.probes.demanded
	if d.Demand == nil || d.Use != rewrite.AsyncIteration || d.value != value {
		d = demanded{Demand: &rewrite.Demand{}, value: value}
	}
	return r.TypeError("%s", r.notIterable(d))
}

func (r *Realm) notIterable(d demanded) string {
	subject, iterable := d.Subject.String(), "iterable"
	if d.Use == rewrite.AsyncIteration {
		iterable = "async iterable"
	}
	callee, isCall := strings.CutSuffix(subject, "(...)")
	switch {
	case subject == "":
		return r.kindAndValue(d.value) + " is not iterable (cannot read property Symbol(Symbol.iterator))"
	case d.Use == rewrite.Arguments && IsNullish(d.value):
		return fmt.Sprintf("%s is not iterable (cannot read property %s)", subject, d.value)
	case d.Use == rewrite.Arguments:
		return "Spread syntax requires ...iterable[Symbol.iterator] to be a function"
	case isCall:
		return callee + " is not a function or its return value is not " + iterable
	}
	return subject + " is not " + iterable
}

// kindAndValue is how V8 names a value whose expression it does not know.
func (r *Realm) kindAndValue(value goja.Value) string {
	_, isObject := value.(*goja.Object)
	_, isSymbol := value.(*goja.Symbol)
	switch {
	case IsCallable(value):
		return "function"
	case isObject:
		return "object"
	case isSymbol:
		return "symbol"
	case goja.IsBigInt(value):
		return "bigint"
	case goja.IsUndefined(value):
		return "undefined"
	case goja.IsNull(value):
		return "object null"
	case goja.IsString(value):
		return `string "` + value.String() + `"`
	case goja.IsNumber(value):
		return "number " + value.String()
	}
	return "boolean " + value.String()
}

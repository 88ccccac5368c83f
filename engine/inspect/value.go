// Package inspect turns values into text. It first takes a snapshot, which is
// plain data, and then lays that out as a host would. The native lane takes the
// same snapshots of real values, so both lanes print through one formatter.
package inspect

// Bounds of a snapshot that the console takes. The native lane uses them too.
const (
	MaxDepth      = 4    // an object this many levels below the top is Cut
	MaxItems      = 100  // of one array, set or map
	MaxProperties = 100  // of one object
	MaxObjects    = 2000 // in one snapshot, counted depth first; the rest are Cut
)

// A Value is a snapshot of a JavaScript value.
type Value struct {
	Kind Kind   `json:"kind"`
	Text string `json:"text,omitempty"` // see each Kind

	// Class is the name of the nearest constructor on the prototype chain. It is
	// empty if there is none.
	Class string `json:"class,omitempty"`
	Tag   string `json:"tag,omitempty"`  // Symbol.toStringTag, unless it is Class
	Size  int    `json:"size,omitempty"` // of an array, set, map or buffer

	Stack string `json:"stack,omitempty"` // of an Error, on a host that prints it

	Items      []Value    `json:"items,omitempty"`      // see each Kind
	Properties []Property `json:"properties,omitempty"` // own and enumerable, in order, but for Items
	More       int        `json:"more,omitempty"`       // properties left out

	Cut bool `json:"cut,omitempty"` // Items and Properties are left out, and there are some
	Ref int  `json:"ref,omitempty"` // from 1, on a Circular and on the object that it means
}

// A Property is a key and its value.
type Property struct {
	Key    string `json:"key"` // of a symbol, "Symbol(description)"
	Symbol bool   `json:"symbol,omitempty"`
	Hidden bool   `json:"hidden,omitempty"` // not enumerable, as the cause of an error is
	Value  Value  `json:"value"`
}

// A Kind is what a Value is a snapshot of.
type Kind string

// Primitives. Text is String(value), but "-0" for negative zero.
const (
	Undefined Kind = "undefined"
	Null      Kind = "null"
	Boolean   Kind = "boolean"
	Number    Kind = "number"
	BigInt    Kind = "bigint"
	String    Kind = "string"
	Symbol    Kind = "symbol"
)

// Objects. Each may have Properties.
const (
	Object      Kind = "object"
	Array       Kind = "array"      // Items are the first elements; an arguments object has the Class "Arguments"
	TypedArray  Kind = "typedarray" // Items are the first elements
	ArrayBuffer Kind = "buffer"     // Items are the first bytes
	Set         Kind = "set"        // Items are the first members
	Map         Kind = "map"        // Items are the first keys and values, in turn
	Weak        Kind = "weak"       // a WeakMap, a WeakSet, or the iterator of a map or set
	Function    Kind = "function"   // Text is its name; Class is such as "AsyncFunction"
	Constructor Kind = "class"      // Text is its name; Items holds the class that it extends, if any
	Error       Kind = "error"      // Text is "name: message"; a cause and errors are among Properties
	Date        Kind = "date"       // Text is toISOString(), or "Invalid Date"
	RegExp      Kind = "regexp"     // Text is the literal
	Boxed       Kind = "boxed"      // Items holds the primitive
	Promise     Kind = "promise"    // Text is Pending, Fulfilled or Rejected; Items holds the result
)

// What is no value.
const (
	Hole     Kind = "hole"     // Size missing elements in a row
	Accessor Kind = "accessor" // Text is "Getter", "Setter" or "Getter/Setter"
	Circular Kind = "circular" // an object that holds this one
	Verbatim Kind = "verbatim" // Text is shown as it is, such as "<div id=\"a\">" for an element
)

// The states of a Promise.
const (
	Pending   = "pending"
	Fulfilled = "fulfilled"
	Rejected  = "rejected"
)

// IsPrimitive reports whether v is of a primitive Kind.
func (v *Value) IsPrimitive() bool {
	switch v.Kind {
	case Undefined, Null, Boolean, Number, BigInt, String, Symbol:
		return true
	}
	return false
}

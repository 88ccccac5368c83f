package rewrite

import (
	"strconv"

	"github.com/dop251/goja/unistring"
)

// Runtime names the global through which lowered code reaches the model.
//
// Most probes are property accesses, Runtime.$n or Runtime.$n = value, where n
// indexes a table of Probes. To goja that is much cheaper than a call, and adds
// no stack frame. What needs several operands or a result calls a Hook.
const Runtime = "__twinloop"

// A Probe is a place in lowered code that reports to the model.
type Probe struct {
	Op   Op
	Site int32

	// Then, if set, is the site of a statement that directly follows. Each probe costs
	// goja three instructions, so this one reports that statement too.
	Then int32
}

const probePrefix = '$'

func probeName(index int) unistring.String {
	return unistring.String(string(probePrefix) + strconv.Itoa(index))
}

// Probe returns the probe that a property of Runtime names, or nil for a hook.
func (t *Tables) Probe(name string) *Probe {
	index := uint(0)
	for i := 1; i < len(name); i++ {
		index = index*10 + uint(name[i]-'0')
	}
	if name == "" || name[0] != probePrefix || index >= uint(len(t.probes)) {
		return nil
	}
	return &t.probes[index]
}

// An Op says what a Probe reports.
type Op uint8

// The operations of probes. Those that are assigned to get the value named.
const (
	OpStatement      Op = iota
	OpEnter             // a function's body begins
	OpEnterGenerator    // or a generator's; gives the ID of the frame
	OpLeave             // and ends, in whatever way
	OpPause             // a generator yields

	OpWrite     // = the variable's new value
	OpIncrement // = its value before a postfix ++
	OpDecrement // = its value before a postfix --
	OpDemand    // = a value that has to be an object or an iterable
	OpSearcher  // = an object whose exec method is about to be called
	OpSearched  // = the first argument of that call
	OpStack     // = an object whose stack property is about to be read
	OpCaught    // = the exception that a catch clause gets

	OpBeginSpin // a loop that may be a busy-wait begins; gives a token
	OpTurn      // = that token, before each turn
	OpEndSpin   // = that token, after the loop

	OpExposeEval // the global eval must be the real one, for a direct call
	OpHideEval   // the callee is loaded, so it need not be any more

	OpGoesOn  // after OpAwait: gives true if the function need not yield
	OpAwaited // and then, the result

	// Each of these comes just before a yield, and tells the driver of an async
	// function or generator why it yields.
	OpAwait      // = the operand of await
	OpYield      // = the operand of yield
	OpDelegate   // = the operand of yield*
	OpBegin      // an async generator's body begins
	OpFallOff    // and ends without a return statement
	OpNext       // = a for-await iterator, which resumes with the next value, or itself at the end
	OpClose      // = a for-await iterator that may need closing
	OpCloseQuiet // = the same, after a throw, which outranks its errors
	OpWaiting    // in place of OpAwait, once the driver has begun to wait
)

// The hooks, as lowered code calls them.
const (
	HookAsync       = "async"       // (site, generator function, this, further arguments or undefined, ...arguments)
	HookAsyncAtOnce = "asyncAtOnce" // the same, with a plain function
	HookShell       = "shell"       // (function, name?): gives a plain shell the prototype of an async function
	HookAdopt       = "adopt"       // (promise): what an async shell returns, so that its own promise becomes that one
	HookForAwait    = "forAwait"    // (iterable): a for-await iterator
	HookMark        = "mark"        // (function, name?): gives an async function the prototypes of its kind
	HookMarkAll     = "markAll"     // (object): does so for its own properties
	HookProxy       = "proxy"       // (handler): a proxy, for super to look through
	HookNewTarget   = "newTarget"   // (new.target, this): what new.target should be
	HookResume      = "resume"      // (frame, value): a generator goes on; gives the value
	HookSkip        = "skip"        // (site, counter, limit, step): a later value of the counter
	HookPower       = "power"       // (base, exponent)
	HookEval        = "eval"        // (strict, callee, source): the lowered source
	HookImport      = "import"      // (specifier)
	HookMeta        = "meta"        // (): import.meta
)

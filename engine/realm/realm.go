// Package realm is goja, made fit for the model: it compiles sources through the
// rewriter, turns probes into steps, and gives hosts the means to define APIs.
//
// Exceptions travel as goja makes them, by panic. Functions here let them pass
// unless they return a *Thrown; Try catches them.
package realm

import (
	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"

	"twinloop/engine/loop"
	"twinloop/engine/rewrite"
)

// A Realm is a global object and the evaluator behind it.
//
// https://tc39.es/ecma262/#sec-code-realms
type Realm struct {
	VM     *goja.Runtime
	Agent  *loop.Agent
	Global *goja.Object

	// Preview describes a value in a few characters, running no code of the snippet.
	Preview func(goja.Value) string

	// Unknown, if set, is asked for a global name that nothing defines. It returns
	// the value, or nil, or stops the run because the real host has that name.
	Unknown func(name string) goja.Value

	// Declares, if set, is told of each global that a script is about to declare with
	// var, which leaves alone a property that is there by then.
	Declares func(name string)

	// Import, if set, is import(specifier). It returns a promise.
	Import func(specifier goja.Value) goja.Value

	// ImportMeta, if set, fills in a module's import.meta.
	ImportMeta func(meta *goja.Object)

	// OtherStacks says that the real host may not write stacks as V8 does.
	OtherStacks bool

	intrinsics   intrinsics
	lazy         map[string]func() goja.Value
	slots        map[*goja.Object]any
	lastCalled   *goja.Object
	lastBody     Native
	lastSearcher *goja.Object
	evaluator
}

// New makes a realm with the language's built-ins, all but Promise.
func New(agent *loop.Agent, seed uint32) *Realm {
	vm := goja.New()
	vm.SetParserOptions(parser.WithDisableSourceMaps) // or eval could read a file
	r := &Realm{
		VM:     vm,
		Agent:  agent,
		Global: vm.GlobalObject(),
		lazy:   map[string]func() goja.Value{},
		slots:  map[*goja.Object]any{},
	}
	next := random(seed)
	vm.SetRandSource(func() float64 {
		agent.Run.Draws++
		return next()
	})
	r.intrinsics = newIntrinsics(r)
	r.installLazyGlobals()
	r.installEvaluator()
	r.installLocale()
	r.installZone()
	r.installMath()
	r.installJSON()
	r.reportMatches()
	r.installClock()
	r.installStackTraces()
	return r
}

// random is Math.random: the generator Mulberry32, which the native lane runs too.
func random(state uint32) func() float64 {
	return func() float64 {
		state += 0x6D2B79F5
		z := (state ^ state>>15) * (state | 1)
		z ^= z + (z^z>>7)*(z|61)
		return float64(z^z>>14) / (1 << 32)
	}
}

// A Source is a piece of code, and where it stands in a source of the trace.
type Source = rewrite.Source

// Snippet returns the whole snippet as code.
func (r *Realm) Snippet() Source {
	return Source{Text: r.Agent.Run.Trace.Sources[0].Text}
}

// Package engine runs a snippet on a model of a host's event loop, and records
// every step. A run is a pure function of the snippet and its Options: the engine
// does no I/O and reads no clock.
package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"twinloop/engine/explore"
	"twinloop/engine/loop"
	"twinloop/engine/node"
	"twinloop/engine/trace"
	"twinloop/engine/web"
)

// A Kind says what a snippet is, by its usual file ending.
type Kind string

// The kinds of snippet.
const (
	Script Kind = "js" // CommonJS on Node hosts
	Module Kind = "mjs"
	Markup Kind = "html"
)

// DefaultHost is the host that a run has unless it names another.
const DefaultHost = "chrome"

// Options are all that a run depends on beside its snippet. The zero value runs a
// script on DefaultHost.
type Options struct {
	Host    string
	Kind    Kind
	Name    string   // of the snippet, for stack traces
	Seed    uint32   // of Math.random
	Clicks  []string // selectors of real clicks, after the snippet's own
	Chooser loop.Chooser
	Limits  *loop.Limits
	Budget  *explore.Budget // of Orders and Check

	// Watch, if set, is given each run before it begins. See package watch.
	Watch func(*loop.Run)
}

func (o Options) withDefaults() Options {
	o.Host, o.Kind = cmp.Or(o.Host, DefaultHost), cmp.Or(o.Kind, Script)
	o.Name, o.Limits = cmp.Or(o.Name, "snippet."+string(o.Kind)), cmp.Or(o.Limits, &loop.DefaultLimits)
	return o
}

// An Outcome is the result of a run, and the steps that led to it.
type Outcome struct {
	trace.Result
	Trace *trace.Trace `json:"-"`
}

// Hosts returns the names of the hosts.
func Hosts() []string { return slices.Concat(web.Hosts(), node.Hosts()) }

// Run runs a snippet. Whatever goes wrong is in the outcome's Stopped.
func Run(source string, o Options) Outcome {
	r := run(Clean(source), o.withDefaults(), explore.Trial{})
	return Outcome{r.Result, r.Trace}
}

func run(source string, o Options, trial explore.Trial) *loop.Run {
	run := loop.NewRun(trace.Source{Name: o.Name, Text: source}, *o.Limits, o.Chooser)
	if trial.Prepare(run); o.Watch != nil {
		o.Watch(run)
	}
	run.Do(func() {
		if refusal := refuse(source, o); refusal != nil {
			run.Stop(*refusal)
		}
		if slices.Contains(node.Hosts(), o.Host) {
			node.Run(run, node.Options{Host: o.Host, Kind: string(o.Kind), Seed: o.Seed})
		} else {
			web.Run(run, web.Options{Host: o.Host, Kind: string(o.Kind), Seed: o.Seed, Clicks: o.Clicks})
		}
	})
	return run
}

func badInput(format string, args ...any) *trace.Stopped {
	return &trace.Stopped{Reason: trace.BadInput, Message: fmt.Sprintf(format, args...)}
}

func checkOptions(o Options) *trace.Stopped {
	switch {
	case !slices.Contains(Hosts(), o.Host):
		return badInput("There is no host %q. The hosts are %s.", o.Host, strings.Join(Hosts(), ", "))
	case o.Kind != Script && o.Kind != Module && o.Kind != Markup:
		return badInput("There is no kind %q. The kinds are js, mjs and html.", o.Kind)
	}
	return nil
}

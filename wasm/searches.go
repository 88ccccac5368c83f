//go:build js && wasm

package main

import (
	"strings"

	"github.com/hack-pad/safejs"

	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

var backtracks = trace.Stopped{Reason: trace.Budget, Message: "One operation, such as a regular expression that backtracks, has run for 3s."}

// maySearch spares the snippets with no regular expression the cost of watching.
func maySearch(code string) bool {
	for line := range strings.Lines(code) {
		if strings.Count(strings.TrimLeft(line, " \t/"), "/") >= 2 {
			return true
		}
	}
	return strings.Contains(code, "RegExp") || strings.Contains(code, "match") || strings.Contains(code, "search")
}

// watchSearches has site/src/engine/trial.ts try each search of a run. The run stops
// instead at one that has cost an earlier worker its life.
func (r *request) watchSearches(run *loop.Run) {
	if !maySearch(r.Code) {
		return
	}
	trials, _ := safejs.Global().Get("trials")
	run.OnMatch = func(pattern, flags, text string) func() {
		if stuck, err := trials.Call("begin", pattern, flags, text); err == nil && !stuck.IsUndefined() {
			run.Stop(backtracks)
		}
		return func() { _, _ = trials.Call("end") }
	}
}

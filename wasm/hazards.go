//go:build js && wasm

package main

import (
	"strings"

	"github.com/hack-pad/safejs"

	"twinloop/engine/loop"
	"twinloop/engine/watch"
)

// maySearch spares the snippets with no regular expression the cost of watching.
func maySearch(code string) bool {
	for line := range strings.Lines(code) {
		if strings.Count(strings.TrimPrefix(strings.TrimSpace(line), "//"), "/") >= 2 {
			return true
		}
	}
	return strings.Contains(code, "RegExp") || strings.Contains(code, "match") || strings.Contains(code, "search")
}

// watcher returns the watch on the runs of a call. Its other side is site/src/engine/hazards.ts.
func (r *request) watcher() func(*loop.Run) {
	page, _ := safejs.Global().Get("hazards")
	w := &watch.Worker{Hazard: r.Hazard, Report: func(at watch.Report) { _, _ = page.Call("report", at.Run, at.Step, at.Exact) }}
	searches := maySearch(r.Code)
	return func(run *loop.Run) {
		if w.Watch(run); !searches {
			return
		}
		run.OnMatch = func(pattern, flags, text string) func() {
			const short = 16 // no search of a shorter text takes long
			if len(text) < short {
				return func() {}
			}
			over := w.Risk(run)
			_, _ = page.Call("search", pattern, flags, text)
			return over
		}
	}
}

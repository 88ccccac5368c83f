package web

import (
	"fmt"
	"time"

	"twinloop/engine/dom"
	"twinloop/engine/trace"
	"twinloop/engine/web/tasks"
)

// longestPress is how long a user may take between two parts of a click.
const longestPress = 150 * time.Millisecond

// clickWhenIdle makes real clicks, one after another. A declared click comes when the
// page is idle. So does an observed one, usually, but the user was free to click sooner.
func (w *window) clickWhenIdle(declared, observed []string) {
	var selector string
	anyTime := len(declared) == 0
	switch {
	case len(declared) > 0:
		selector, declared = declared[0], declared[1:]
	case len(observed) > 0:
		selector, observed = observed[0], observed[1:]
	default:
		return
	}
	pointer := w.Loop.NewTask(&w.input, "pointer to "+selector, func() {
		parts, err := w.document.Click(selector)
		if err != nil {
			w.Run.Stop(trace.Stopped{Reason: trace.BadInput, Message: fmt.Sprintf("Cannot click %s: %v.", selector, err)})
		}
		w.handleInput(parts, func() { w.clickWhenIdle(declared, observed) })
	})
	pointer.Why = trace.UserInput
	w.Group.WhenIdle(pointer, anyTime)
}

// handleInput runs the first part of a click, and queues the next.
func (w *window) handleInput(parts []dom.Input, done func()) {
	parts[0].Run()
	if len(parts) == 1 {
		w.renderer.renderAfterInput()
		done()
		return
	}
	task := w.Loop.NewTask(&w.input, parts[1].Label, func() { w.handleInput(parts[1:], done) })
	window := tasks.Window{Due: w.Rules.ClickDelay, Latest: longestPress}
	w.Loop.Expect(task, window.After(w.Agent.Now), trace.InputWaits, trace.UserInput)
}

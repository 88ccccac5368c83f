// Package rules says how each browser host departs from the standards. The zero
// value of a rule is what the standards say. docs/browser.md names the corpus case
// that shows each.
package rules

import (
	"time"

	"twinloop/engine/event"
	"twinloop/engine/order"
	"twinloop/engine/promise"
	"twinloop/engine/surface"
	"twinloop/engine/web/tasks"
)

// A Host is a browser, as a set of rules.
type Host struct {
	Name     string
	Tasks    tasks.Rules
	Events   event.Rules
	Promises promise.Rules
	Sort     order.Way
	V8       bool // is its engine, so its stacks have the model's form

	// Like names the browsers whose globals and wording the host has, but for Lacks.
	Like  surface.Browsers
	Lacks []string
	// Newer lists, by class, the members that came after the host. They stop the run.
	Newer map[string]string

	// EarlyClamp is how many nesting levels sooner a short delay is raised to 4 ms.
	EarlyClamp int
	// MinimumDelay is the shortest delay of a timer.
	MinimumDelay time.Duration
	// Leeway is how long a timer may be put off, unless it is a setTimeout or a
	// setInterval of less than 32 ms.
	Leeway    time.Duration
	Intervals Intervals

	// FrameLatency, if FramesOnDemand, is how soon an idle page gets a frame.
	// Otherwise it waits for the display's next refresh.
	FramesOnDemand bool
	FrameLatency   time.Duration
	// FrameOverdue is how long after the last frame the next one goes ahead of other
	// tasks. Until then it waits its turn.
	FrameOverdue time.Duration
	// EarlyFramesSkipCallbacks lets the first frames of a page serve its observers
	// alone, as they do in an iframe that is not yet known to be in view.
	EarlyFramesSkipCallbacks bool
	// PromptFirstFrame has the frame of the first script come at once if idle or background
	// work waits too. It comes at once in about half of all runs, and the other half are
	// then split between several orders.
	PromptFirstFrame bool
	// ShortestIdle is the least gap between tasks that makes an idle period.
	ShortestIdle time.Duration

	Ports Ports
	// ClosedPortDrops makes closing a port drop the messages on their way to it.
	ClosedPortDrops bool
	// ParserBudget, if set, is how long the parser and its scripts may run before it yields.
	ParserBudget time.Duration
	// MessagesAwaitLoad keeps window messages back until the page has loaded.
	MessagesAwaitLoad bool
	// EarlyWorkerMessages queues what was sent to a new worker before its script
	// runs, and so ahead of that script's timers.
	EarlyWorkerMessages bool
	// SlowWorkerTimers has a worker's zero timer come after the tasks that are posted with it,
	// and its unhandledrejection event after that.
	SlowWorkerTimers bool
	// ThrottledWorkerMessages queues a worker's next message or error only as the page starts
	// on the last.
	ThrottledWorkerMessages bool
	// ImportsNeedType makes importScripts refuse a blob that has no type.
	ImportsNeedType bool
	// WorkerErrorOnEmptyStack reports the exception of a worker's script once that has
	// ended, so that microtasks follow each of the worker's own error listeners.
	WorkerErrorOnEmptyStack bool

	// DelayedTaskIsTimer runs a delayed postTask as a timer that posts the task. The task
	// keeps the rank of its call among those of its priority, and at least a normal place.
	DelayedTaskIsTimer bool
	// ReactionsLosePriority passes a postTask's priority on only to reactions to a
	// pending promise, and to the microtasks before the first job of a promise.
	ReactionsLosePriority bool

	// DirectBodies reads a Response made from a string in a task that is posted at
	// once, and one with no body in none.
	DirectBodies bool
	// NewestCloneFirst gives the clones of a response their bodies in reverse order. The
	// original is first in any case.
	NewestCloneFirst bool
	// UploadPoll, if set, is how soon a finished upload is noticed without its response.
	UploadPoll time.Duration
	// NoEmptyProgress leaves out XHR's progress event when the body is empty.
	NoEmptyProgress bool
	// EarlyAbortSticks makes an XHR that was aborted before send end as aborted.
	EarlyAbortSticks bool

	Streams Streams

	// LoadsInOneTask runs all from the end of parsing to pageshow without a break.
	LoadsInOneTask bool
	// EndsParsingAtOnce makes the document interactive straight after its last markup,
	// with no microtask checkpoint between them.
	EndsParsingAtOnce bool
	// ClickDelay is the usual time from mousedown to mouseup.
	ClickDelay time.Duration

	// Textbook renders after every task, and takes tasks by fixed priorities:
	// input, DOM, rendering, timers and messages, network.
	Textbook bool
}

// Streams says how many promises a ReadableStream puts between a result and the script.
type Streams struct {
	CancelTicks, NextTicks, ReturnTicks int

	// WrapsStart resolves a new promise with what start returns, even if that is a promise.
	WrapsStart bool
}

// Intervals says when the next tick of an interval is due.
type Intervals uint8

// The ways to repeat an interval.
const (
	AfterCallback Intervals = iota // one period after the callback has ended
	FromCallback                   // one period after it began
	OnGrid                         // at the next multiple of the period; set before the callback runs
)

// Ports says when the messages of a port are queued as tasks.
type Ports uint8

// The ways to queue a port's messages.
const (
	AllAtOnce     Ports = iota
	OneAtATime          // each when the one before has been handled
	FirstThenRest       // the first at once, the others when it has been handled
)

// Priority returns Normal, or on the textbook host the given priority.
func (h *Host) Priority(textbook tasks.Priority) tasks.Priority {
	if h.Textbook {
		return textbook
	}
	return tasks.Normal
}

// Wording picks the host's version of a message.
func (h *Host) Wording(chromium, firefox string) string {
	if h.Like == surface.Firefox {
		return firefox
	}
	return chromium
}

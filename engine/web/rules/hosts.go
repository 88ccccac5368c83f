package rules

import (
	"time"

	"twinloop/engine/event"
	"twinloop/engine/order"
	"twinloop/engine/promise"
	"twinloop/engine/surface"
	"twinloop/engine/web/tasks"
)

// Hosts lists every browser host.
var Hosts = []*Host{&chrome, &firefox, &html, chrome72(), &textbook}

var chrome = Host{
	Name:             "chrome",
	Tasks:            tasks.Rules{PostedInOrder: true, TimersJoinBetweenTasks: true, MaxTimersInARow: 3, ByDeadline: true},
	Events:           event.Chromium,
	Promises:         promise.Rules{TryReusesPromise: true},
	Sort:             order.PowerSort,
	ParserBudget:     10 * time.Millisecond,
	V8:               true,
	Like:             surface.Chromium,
	Leeway:           8 * time.Millisecond,
	Intervals:        OnGrid,
	FramesOnDemand:   true,
	FrameLatency:     500 * time.Microsecond,
	FrameOverdue:     100 * time.Millisecond,
	ShortestIdle:     1001 * time.Microsecond,
	Ports:            FirstThenRest,
	ClosedPortDrops:  true,
	NewestCloneFirst: true,
	DirectBodies:     true,
	UploadPoll:       100 * time.Millisecond,
	NoEmptyProgress:  true,
	LoadsInOneTask:   true,
	Streams:          Streams{CancelTicks: 1, NextTicks: 1, ReturnTicks: 2},

	PromptFirstFrame: true,
}

var firefox = Host{
	Name:                    "firefox",
	Tasks:                   tasks.Rules{TimerBatch: 4 * time.Millisecond, SchedulerTickets: true, ByDeadline: true, EarlyFiring: 250 * time.Microsecond},
	Events:                  event.Firefox,
	Sort:                    order.MergeSort,
	Like:                    surface.Firefox,
	EarlyClamp:              2,
	Intervals:               FromCallback,
	FramesOnDemand:          true,
	ShortestIdle:            3 * time.Millisecond,
	Ports:                   OneAtATime,
	EndsParsingAtOnce:       true,
	MessagesAwaitLoad:       true,
	EarlyWorkerMessages:     true,
	WorkerErrorOnEmptyStack: true,
	Streams:                 Streams{CancelTicks: 3, NextTicks: 3, ReturnTicks: 3, WrapsStart: true},
	DelayedTaskIsTimer:      true,
	ReactionsLosePriority:   true,

	ImportsNeedType:          true,
	SlowWorkerTimers:         true,
	ThrottledWorkerMessages:  true,
	EarlyFramesSkipCallbacks: true,
	EarlyAbortSticks:         true,
	ClickDelay:               time.Millisecond,
}

var html = Host{Name: "html", Tasks: tasks.Rules{AnySource: true}, Events: event.Chromium, Like: surface.Any, Streams: chrome.Streams}

var textbook = Host{Name: "textbook", Tasks: tasks.Rules{NoFreedom: true}, Events: event.Chromium, Like: surface.Any, Streams: chrome.Streams, Sort: chrome.Sort, V8: true, Textbook: true}

func chrome72() *Host {
	h := chrome
	h.Name = "chrome72"
	h.Promises, h.Sort = promise.Rules{OldAwait: true, Edition: 2018}, order.TimSort
	h.MinimumDelay, h.EarlyClamp, h.Leeway = time.Millisecond, 2, 0
	h.Lacks = []string{
		"scheduler", "Scheduler", "TaskController", "TaskSignal", "TaskPriorityChangeEvent",
		"reportError", "WeakRef", "FinalizationRegistry", "Iterator", "Temporal",
	}
	h.Events.TargetListenersInOrder, h.Events.NoListenerSignal = true, true
	h.Newer = map[string]string{
		"globalThis":  "structuredClone SubmitEvent ToggleEvent",
		"AbortSignal": "abort any timeout", "AbortSignal.prototype": "reason throwIfAborted",
		"Blob.prototype": "text arrayBuffer bytes", "Response": "json", "Response.prototype": "bytes",
		"Element.prototype": "replaceChildren", "HTMLFormElement.prototype": "requestSubmit", "Navigator.prototype": "scheduling",
		"Object": "fromEntries hasOwn groupBy", "Map": "groupBy", "String.prototype": "at matchAll replaceAll",
		"Array.prototype": "at findLast findLastIndex toReversed toSorted toSpliced with",
	}
	return &h
}

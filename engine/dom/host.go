package dom

import (
	"time"

	"twinloop/engine/promise"
)

// Rules are the ways in which browsers differ.
type Rules struct {
	// EagerBlur fires blur at the focused element just before it is removed, and as
	// soon as it gets the hidden attribute.
	EagerBlur bool

	// ResizersJoinOnUse orders resize observers by when they got a target, as
	// intersection observers are, and not by their creation.
	ResizersJoinOnUse bool

	// WaitingObserversStay leaves a mutation observer that has yet to be notified in
	// this round out of the next.
	WaitingObserversStay bool

	// DetailsSignalSlots has the slots inside a details element queue a microtask
	// for mutation observers, beside the one that a record queues.
	DetailsSignalSlots bool

	// AnyIntersectionOrder leaves the order of intersection observers to chance.
	AnyIntersectionOrder bool

	// UnobserveDropsEntries discards the queued intersections of a target that is no
	// longer observed.
	UnobserveDropsEntries bool

	// DialogClosesInFrame fires a dialog's close event in the next frame, not in a task.
	DialogClosesInFrame bool

	// AnimationsFinishAlone ends an animation or a transition with no frame callbacks
	// straight after.
	AnimationsFinishAlone bool

	// RemovalsReactFirst runs the reactions of the custom elements that innerHTML removes
	// before those of the ones that it makes.
	RemovalsReactFirst bool

	// LazyStyle writes element.style to the attribute only when something reads that, so a
	// removal may record an older value.
	LazyStyle bool

	// SinglePrecisionTimes gives a transition's elapsedTime as a 32-bit number.
	SinglePrecisionTimes bool
}

// The rules of each engine.
var (
	Chromium = Rules{EagerBlur: true, AnyIntersectionOrder: true, UnobserveDropsEntries: true, DialogClosesInFrame: true, AnimationsFinishAlone: true, LazyStyle: true}
	Firefox  = Rules{ResizersJoinOnUse: true, WaitingObserversStay: true, DetailsSignalSlots: true, RemovalsReactFirst: true, SinglePrecisionTimes: true}
)

// A Host is what the document needs from the event loop.
type Host struct {
	Rules

	// QueueTask queues a task on the DOM manipulation task source.
	QueueTask func(label string, run func()) (cancel func())

	// RunScript is given a script that another script inserted. A classic one must run
	// at once.
	RunScript func(*Script)

	// RunWritten is given a script that document.write has parsed.
	RunWritten func(*Script)

	// WantFrame says that the next rendering has work to do.
	WantFrame func()

	// GoToFragment follows a link such as "#top".
	GoToFragment func(href string)

	// Fetch requests a script or an image, and calls done in a task. It stops the run
	// unless the snippet says what the response is.
	Fetch func(address string, done func(body string, ok bool))

	// After runs a task at about the given time from now.
	After func(label string, delay time.Duration, run func()) (cancel func())

	Promises *promise.Promises
}

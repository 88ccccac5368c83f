package trace

// Reasons for the steps of an event's dispatch.
var (
	DispatchFromScript = reason("dispatch-from-script", "A script dispatches the event, so its listeners run at once and microtasks wait until the stack is empty.")
	DispatchFromLoop   = reason("dispatch-from-loop", "The host dispatches the event, with no script on the stack below its listeners.")
	CapturePhase       = reason("capture-phase", "The event travels down to its target first, and calls capture listeners on the way.")
	TargetPhase        = reason("target-phase", "The event is at its target, where capture listeners run before the others.")
	BubblePhase        = reason("bubble-phase", "The event bubbles up from its target, and calls the listeners of each ancestor.")
)

// Reasons for what the document does.
var (
	MutationQueued = reason("mutation-observers", "The first observed change queues one microtask, which reports all the changes made until it runs.")
	Resized        = reason("resized", "Layout has found a new size, which the resize observer is told of before the paint.")
	Intersected    = reason("intersected", "The last frame found that these elements came into view or left it.")
	ForcedLayout   = reason("forced-layout", "Reading a size makes the browser lay out the page at once, but nothing is painted.")
)

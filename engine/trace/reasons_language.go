package trace

// Microtasks is the queue that every host has.
var Microtasks = queue("microtask", "Microtasks")

// Reasons for what happens on the call stack.
var (
	NextStatement = reason("next-statement", "Code runs to completion, one statement after another.")
	Assigned      = reason("assigned", "The variable is given a value.")
	BusyWait      = reason("busy-wait", "The loop watches the clock, and nothing else can run until it ends.")
	CountedLoop   = reason("counted-loop", "The empty loop only burns time, and nothing else can run until it ends.")
	ScriptRuns    = reason("script", "The script runs from top to bottom.")
	Called        = reason("called", "A call puts the function on top of the stack.")
	Finished      = reason("finished", "The code has returned or thrown, so it leaves the stack.")
	Awaits        = reason("awaits", "await always pauses the function, even when the value is ready.")
	Yields        = reason("yields", "yield pauses the generator until it is asked for more.")
	Resumed       = reason("resumed", "The function carries on from where it paused.")
)

// Reasons for a promise to be made or to change.
var (
	NewPromise      = reason("new-promise", "A new promise starts out pending.")
	ThenPromise     = reason("then-promise", "then returns a new promise for the result of its handler.")
	AsyncPromise    = reason("async-promise", "An async function returns a promise for its result.")
	AwaitPromise    = reason("await-promise", "await wraps its operand in a new promise.")
	OldAwaitPromise = reason("three-tick-await", "This old await wraps even a promise in a new one, so it takes three ticks instead of one.")
	CombinedPromise = reason("combined-promise", "The new promise will settle according to its inputs.")
	RequestPromise  = reason("request-promise", "An async generator answers each request, in order, through a promise.")
	FromSyncPromise = reason("from-sync-promise", "A plain iterator is made async by putting each of its results in a promise.")
	StillPending    = reason("still-pending", "The promise is pending, so the reaction waits on it and is in no queue yet.")
	FollowsAnother  = reason("follows-thenable", "Resolved with a thenable, the promise stays pending and follows it.")
	Settled         = reason("settled", "A promise settles once, and then queues the reactions that wait on it.")
)

// Reasons for a microtask to be queued.
var (
	Reaction       = reason("reaction", "The promise has settled, so its handler is queued as a microtask.")
	PassThrough    = reason("pass-through", "With no handler for this outcome, passing it down the chain still takes a microtask.")
	AwaitReaction  = reason("await-reaction", "The awaited promise has settled, so the rest of the function is queued as a microtask.")
	ThenableJob    = reason("thenable-job", "Calling then on the thenable takes a microtask of its own.")
	QueueMicrotask = reason("queue-microtask", "queueMicrotask puts its callback at the end of the microtask queue.")
)

// Reasons that all loops share.
var (
	Checkpoint      = reason("microtask-checkpoint", "The stack is empty, so microtasks run until none is left.")
	OldestMicrotask = reason("oldest-microtask", "This is the oldest microtask, and all of them run before the loop goes on.")
	JobDone         = reason("job-done", "The job has run to completion.")
	Uncaught        = reason("uncaught", "Nothing caught the exception, so the host reports it.")
	Unhandled       = reason("unhandled-rejection", "The rejected promise has no handler, so the host reports it.")
	CutShort        = reason("cut-short", "The model stops here; what would follow is unknown.")
)

// The levels of a printed row.
var (
	LevelLog   = reason("log", "The console prints at once.")
	LevelWarn  = reason("warn", "The console prints the warning at once.")
	LevelError = reason("error", "The console prints the error at once.")
)

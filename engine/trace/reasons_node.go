package trace

// Node's queues.
var (
	NextTicks      = queue("next-tick", "nextTick queue")
	NodeTimers     = queue("node-timers", "Timers")
	NodePoll       = queue("node-poll", "I/O callbacks")
	NodeImmediates = queue("node-immediates", "Immediates")
	NodeClosing    = queue("node-close", "Close callbacks")
	NodeProcess    = queue("node-process", "Process")
)

// The phases of Node's loop.
var (
	PhaseTimers  = reason("phase-timers", "The timers phase runs the timers that are due.")
	PhasePending = reason("phase-pending", "The pending phase runs system callbacks put off from the last turn, which files and timers never need.")
	PhasePoll    = reason("phase-poll", "The poll phase takes finished I/O and messages, and waits if nothing else is ready.")
	PhaseCheck   = reason("phase-check", "The check phase runs the immediates that were set before it began.")
	PhaseClose   = reason("phase-close", "The close phase tells each closed handle that it is closed.")
	DrainTicks   = reason("drain-ticks", "The nextTick queue is emptied before any microtask runs and before the loop goes on.")
)

// Reasons for a job of Node's to wait, be queued or be dropped.
var (
	TickQueued      = reason("tick-queued", "process.nextTick puts its callback in a queue of its own, apart from the microtasks.")
	TimerListed     = reason("node-timer-set", "The timer joins the list for its delay, which is at least 1 ms.")
	TimerRestarted  = reason("node-timer-restarted", "The timer starts its whole delay again.")
	TimerExpired    = reason("node-timer-due", "The timer's delay had passed when this phase looked at the clock.")
	ImmediateQueued = reason("immediate-queued", "setImmediate queues its callback for the next check phase.")
	NodeCleared     = reason("node-cleared", "The callback is cleared, so it will not run.")
	InThreadPool    = reason("in-thread-pool", "A thread of the pool does the file operation while the script goes on.")
	RequestFinished = reason("request-finished", "The thread pool has finished the request.")
	PortPosted      = reason("node-message-posted", "The message waits at the other port for a poll phase.")
	HandleClosing   = reason("handle-closing", "The port's close event waits for the close phase.")
)

// Reasons for a job of Node's to run.
var (
	MainScript      = reason("node-main", "Node runs the main script before its loop starts.")
	MainModule      = reason("node-main-module", "Node evaluates a module inside a microtask, so its promises come before its ticks.")
	ModuleLoader    = reason("module-loader", "Node's module loader passes the outcome on through promises of its own.")
	OldestTick      = reason("oldest-tick", "This is the oldest tick, and all of them run before the microtasks.")
	EarliestList    = reason("earliest-timer-list", "This timer heads the list that came due first.")
	SameList        = reason("same-timer-list", "Node runs every due timer of one delay before it turns to another delay.")
	OldestImmediate = reason("oldest-immediate", "This is the oldest immediate of this check phase.")
	SameBatch       = reason("node10-same-batch", "Node 10 runs the whole batch before any tick or microtask.")
	RequestGoesOn   = reason("request-goes-on", "This is one of several requests behind the call, and each takes a turn of the loop.")
	RequestDone     = reason("request-done", "The call's last request has finished, so the poll phase hands over its result.")
	PortReceives    = reason("node-message", "In the poll phase a port receives all the messages that it holds.")
	HandleClosed    = reason("handle-closed", "Handles are closed after the immediates, the latest first.")
	BeforeExit      = reason("before-exit", "Nothing keeps the loop alive, so Node emits beforeExit, whose listeners may add more work.")
	ProcessExits    = reason("process-exits", "The process is ending, and nothing that waits for the loop will run.")
	ErrorListener   = reason("uncaught-listener", "A listener for uncaughtException takes the error, so the process lives on.")
	RejectionEvent  = reason("node-rejection-event", "Node looks at rejections only once both the ticks and the microtasks have run out.")
)

// Other things that Node does.
var (
	PollSleeps  = reason("poll-sleeps", "Nothing is ready, so the poll phase sleeps until the next timer is due.")
	FirstWrite  = reason("first-write", "The first output sets up its stream, which takes a few milliseconds and can make a timer due.")
	NodeWarning = reason("node-warning", "Node writes a warning to standard error.")
	MissingFile = reason("missing-file", "Files are virtual here, and no @file comment declares this one.")
)

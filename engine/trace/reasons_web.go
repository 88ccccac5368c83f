package trace

// The queues of a browser.
var (
	ScriptTasks     = queue("script", "Scripts and parsing")
	TimerTasks      = queue("timer", "Timers")
	InputTasks      = queue("input", "User input")
	DOMTasks        = queue("dom", "DOM and errors")
	MessageTasks    = queue("message", "Messages")
	NetworkTasks    = queue("network", "Network")
	SchedulerTasks  = queue("scheduler", "Scheduler")
	RenderingTasks  = queue("rendering", "Rendering")
	AnimationFrames = queue("animation-frame", "Animation frames")
	IdleCallbacks   = queue("idle-callback", "Idle callbacks")
	BodyTasks       = queue("body", "Bodies and blobs")
)

// Reasons for a browser to take a task next.
var (
	OnlyTask           = reason("only-task", "The stack and the microtask queue are empty, and this is the only task that is ready.")
	OldestTask         = reason("oldest-task", "Of the tasks that are ready, this one was queued first.")
	HighestPriority    = reason("highest-priority", "Of the tasks that are ready, this one has the highest priority.")
	ZeroTimerOvertakes = reason("zero-timer-overtakes", "Chromium queued this zero timer at once, and the expired timer only after the task had ended.")
	TimersInARow       = reason("timers-in-a-row", "Chromium lets a posted task through after it has waited behind three expired timers.")
	TimerBatch         = reason("timer-batch", "Firefox runs the timers that are due back to back, ahead of other tasks.")
	WonRace            = reason("won-race", "The browser is free to take this task first, and in this order it does.")
	OthersLate         = reason("others-late", "This task is next only because the others are running late.")
)

// Reasons of timers in a browser.
var (
	TimerWaits      = reason("timer-waits", "The timer waits outside the queues until its delay has passed.")
	TimerClamped    = reason("timer-clamped", "Timers are nested deeply here, so the delay is raised to 4 ms.")
	TimerMinimum    = reason("timer-minimum", "This browser raises a zero delay to 1 ms.")
	IntervalRepeats = reason("interval-repeats", "The interval waits for its next tick; ticks that it misses are not made up.")
	TimerDue        = reason("timer-due", "The delay has passed, so the callback is queued as a task.")
	ZeroTimer       = reason("zero-timer", "A zero delay is over at once, but the callback still waits its turn as a task.")
	ZeroTimerPosted = reason("zero-timer-posted", "A zero timer is queued at once as a task, without waiting for the clock.")
	TaskCancelled   = reason("task-cancelled", "The callback is cancelled before it has run.")
)

// Reasons of the rendering steps and of idle time.
var (
	FrameRequested   = reason("frame-requested", "The callback waits for the next frame, not in a task queue.")
	FrameCallback    = reason("frame-callback", "A frame runs the callbacks that were requested before it began, in order.")
	FrameWaits       = reason("frame-waits", "There is something to render, so the browser waits for the display's next frame.")
	FrameDue         = reason("frame-due", "The display is ready for a frame, so rendering is queued.")
	RenderFrame      = reason("render-frame", "The browser updates the rendering: frame callbacks, layout and observers, then paint.")
	RenderAfterInput = reason("render-after-input", "After real input the browser renders at once, ahead of the tasks that the listeners queued.")
	FrameAtOnce      = reason("frame-at-once", "An idle page often has a frame ready at once; if not, tasks and idle callbacks may go first.")
	RenderAlways     = reason("render-always", "The textbook loop renders after every task and its microtasks.")
	Paint            = reason("paint", "The page is painted as it is now; states in between were never seen.")
	Intersections    = reason("intersections", "The frame has measured intersections, and their observers are told in a task.")
	IdleWaits        = reason("idle-waits", "The callback waits until the loop has nothing else to do.")
	IdlePeriod       = reason("idle-period", "No other task is ready, so an idle callback may run.")
)

// Reasons of scripts, pages and their users.
var (
	ScriptQueued    = reason("script-queued", "Running a script is itself a task.")
	ParserContinues = reason("parser-continues", "The parser carries on, though a browser may run other tasks at this point.")
	PageLoads       = reason("page-loads", "The next stage of loading the page is queued as a task.")
	ModuleFailed    = reason("module-failed", "A module's error reaches the browser through a promise, so it is reported in a microtask.")
	DOMTask         = reason("dom-task", "The DOM queues this event as a task.")
	BrowserWorks    = reason("browser-works", "The browser works on this outside the script's thread, and queues a task when it is done.")
	UserInput       = reason("user-input", "Real input arrives as a task, so its listeners start on an empty stack.")
	InputWaits      = reason("input-waits", "The rest of the click follows when the user releases the button.")
	Dialog          = reason("dialog", "A dialog blocks the page until the user closes it.")
	RejectionsTask  = reason("rejections-task", "The microtasks have run and a rejected promise still has no handler, so a task will report it.")
	HandledLate     = reason("handled-late", "A rejection that was reported has got a handler, so a task will say so.")
)

// Reasons of messages, the scheduler and the network.
var (
	MessagePosted  = reason("message-posted", "A message is copied now and delivered later, in a task of its own.")
	MessageHeld    = reason("message-held", "The message waits until its receiver is ready for it.")
	MessageTravels = reason("message-travels", "The message passes through another thread, which takes a moment that varies.")
	MessageArrives = reason("message-arrives", "The message has reached its receiver, so it is queued as a task.")
	ReceiverClosed = reason("receiver-closed", "The port or worker is closed, so what was pending is dropped.")
	WorkerStarts   = reason("worker-starts", "A worker starts on a thread of its own, with its own event loop.")
	TaskPosted     = reason("task-posted", "postTask queues its callback as a task with a priority.")
	YieldPosted    = reason("yield-posted", "scheduler.yield queues the continuation ahead of other tasks of its priority.")
	RequestSent    = reason("request-sent", "The simulated network works on the request while the loop goes on.")
	NetworkAnswers = reason("network-answers", "More of the response has arrived, so a task is queued to handle it.")
	BodyRead       = reason("body-read", "Reading a body takes a task, even when all of it has arrived.")
	SyncRequest    = reason("sync-request", "A synchronous request blocks the thread until the response is complete.")
)

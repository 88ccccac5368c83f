// Package trace is the schema that the engine, the command line and the page
// share: the steps of a run, and its result. The state of the loop at any step
// follows from the steps up to it.
package trace

// A Step is one thing that happened. What ID, Ref and Text hold depends on the
// Kind. Frames, jobs and promises are numbered from 1 in one sequence, so 0
// means none.
type Step struct {
	Time   float64 // virtual milliseconds on the agent's clock
	Kind   Kind
	Reason Reason
	Queue  Queue
	Agent  uint8 // 0 is the page or process; workers count from 1
	Site   int32 // index into Trace.Sites
	Cause  int32 // index of the step that led to this one, or NoCause
	ID     int32
	Ref    int32
	Text   int32 // index into Trace.Texts
}

// NoCause is the Cause of a step that nothing in the run led to.
const NoCause = -1

// A Kind says what happened in a Step.
type Kind uint8

// A job is a task, a microtask or any other callback that the host runs. It may
// Wait, then is Enqueued, Starts and Ends; an interval goes round again under
// the same ID. Jobs nest: microtasks run inside the task whose stack emptied.
const (
	Statement Kind = iota // Site is about to run
	Write                 // the variable at Site now holds Text
	Busy                  // the loop at Site blocked from the previous step's Time to this one's

	Call    // frame ID, of the function or script at Site, is pushed
	Return  // frame ID is popped for good
	Suspend // frame ID is popped at the await or yield at Site; Ref is the awaited promise
	Resume  // frame ID is pushed again

	Wait    // job ID, labelled Text, waits for the host; it is due in Ref ms, or Ref is -1
	Enqueue // job ID joins Queue; Text is its label, if it has one
	Cancel  // job ID no longer waits or is queued
	Start   // job ID leaves Queue, or stops waiting, and runs
	End     // job ID has run

	Promise // promise ID is created, pending
	React   // job Ref, labelled Text, will be enqueued when promise ID settles
	Adopt   // promise ID is resolved with a thenable (Ref, if a promise) and stays pending
	Fulfill // promise ID is fulfilled with Text
	Reject  // promise ID is rejected with Text

	Phase // the loop enters the stage that Reason names
	Note  // the host does what Reason names, such as dispatching an event; Text has details
	Print // the console prints the row Text; Reason is its level
	Error // the error Text is reported as uncaught
	Stop  // the run is cut short; Text says why
)

var kindNames = []string{
	"statement", "write", "busy",
	"call", "return", "suspend", "resume",
	"wait", "enqueue", "cancel", "start", "end",
	"promise", "react", "adopt", "fulfill", "reject",
	"phase", "note", "print", "error", "stop",
}

func (k Kind) String() string { return kindNames[k] }

// A Source is a text that ran. Source 0 is the snippet; the others were made at
// run time.
type Source struct {
	Name string `json:"name"`
	Text string `json:"text"`
}

// A Position is a place in a source. Line and Column count from 1, and Column
// counts UTF-16 code units, as browsers do. The zero Position is unknown.
type Position struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

// A Site is a range of a source. Site 0 is nowhere.
type Site struct {
	Source int32 `json:"source"`
	Start  int32 `json:"start"` // in UTF-16 code units
	End    int32 `json:"end"`
	Position
	Name  string `json:"name,omitempty"`  // of the function or variable
	Scope int32  `json:"scope,omitempty"` // site of the function that declares the variable; 0 if global
	Sole  bool   `json:"sole,omitempty"`  // no block declares the variable, so each call of its function has just one

	// Quiet marks a statement, or the start of a function, that changes nothing outside
	// that function.
	Quiet bool `json:"-"`
}

// Package loop holds what every host's event loop is made of: a virtual clock,
// a call stack, jobs, the microtask queue, choice points and budgets. It records
// the trace. It knows nothing of JavaScript, and the hosts decide what runs when.
package loop

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"twinloop/engine/trace"
)

// A Run is one execution of a snippet, by one or more agents.
type Run struct {
	Trace  *trace.Trace
	Result trace.Result
	Limits Limits

	// Skew makes the clock seem to jump before each reading, but for those of a loop that
	// only waits. It shows what in a snippet's output depends on the clock.
	Skew time.Duration

	// These say that the output may depend on more than the model knows.
	Draws       int  // of random numbers
	CountsTurns bool // of a busy-wait
	Overflows   bool // the call stack
	Machine     Machine

	// Readers, if set, collects the code that reads the clock.
	Readers map[Reader]bool

	// BuiltInErrors has the names of the errors that the host may word otherwise, by message.
	BuiltInErrors map[string]string

	// OnMatch, if set, is told of each text that a regular expression is about to
	// search. What it returns is called afterwards.
	OnMatch func(pattern, flags, text string) func()

	// Diagnose says why the run stops after a panic.
	Diagnose func(fault any) trace.Stopped

	// Poll, if set, is called before the first step, and may Stop the run. It returns
	// after how many steps it is to be called again.
	Poll func() int32

	done         chan struct{}
	finish       func()
	abandoned    atomic.Bool
	untilPoll    int32
	chooser      Chooser
	given        map[Reading]*givenClock
	agents       int
	active       *Agent // recorded the latest step
	lastID       int32
	pending      int   // jobs other than microtasks
	running      int   // jobs, in all agents
	firstReading int32 // the length of the trace when a script first saw the time, or -1
	tasks        int
	spins        int
	outputBytes  int
	sourceBytes  int
	openRow      bool  // the last row has had no line break yet
	lastEffect   int32 // the latest step that a busy-wait may not fold away
}

// NewRun prepares a run. With a nil chooser, every choice is the host's usual one.
func NewRun(snippet trace.Source, limits Limits, chooser Chooser) *Run {
	done := make(chan struct{})
	return &Run{
		Diagnose:     Fault,
		done:         done,
		finish:       sync.OnceFunc(func() { close(done) }),
		Trace:        trace.New(snippet, limits.Previews),
		Result:       trace.Result{Lines: []string{}, Errors: []trace.Problem{}},
		Limits:       limits,
		chooser:      chooser,
		given:        givenClocks(chooser),
		firstReading: -1,
	}
}

// Do calls host, and returns when it does or when the run is halted.
//
// The host gets a goroutine so that Halt can leave by runtime.Goexit. A panic
// would let goja run the snippet's iterator clean-up on the way out, and is
// quadratic in the depth of the stack.
func (r *Run) Do(host func()) {
	go func() {
		defer r.finish()
		defer func() {
			if fault := recover(); fault != nil && r.Result.Stopped == nil {
				r.markStopped(r.Diagnose(fault))
			}
		}()
		host()
	}()
	<-r.done
}

// Fault blames a panic on the engine.
func Fault(fault any) trace.Stopped {
	return trace.Stopped{Reason: trace.Internal, Message: fmt.Sprint("Twinloop failed on this snippet: ", fault)}
}

// Done is closed when the run is over.
func (r *Run) Done() <-chan struct{} { return r.done }

// Abandon lets Do return although the host is stuck between two steps. It is the
// one method that another goroutine may call. The host ends at its next poll, if any.
func (r *Run) Abandon(stopped trace.Stopped) {
	if r.abandoned.CompareAndSwap(false, true) {
		r.markStopped(stopped)
		r.finish()
	}
}

func (r *Run) poll() {
	if r.abandoned.Load() {
		r.Halt()
	}
	if r.untilPoll = math.MaxInt32; r.Poll != nil {
		r.untilPoll = r.Poll()
	}
}

// Halt ends the run at once, as process.exit does. It does not return.
func (r *Run) Halt() { runtime.Goexit() }

// Stop cuts the run short. Without a position, it blames the running code. It
// does not return.
func (r *Run) Stop(stopped trace.Stopped) {
	r.markStopped(stopped)
	r.Halt()
}

func (r *Run) markStopped(stopped trace.Stopped) {
	step := trace.Step{Kind: trace.Stop, Reason: trace.CutShort, Cause: trace.NoCause, Text: r.Trace.AddText(stopped.Message)}
	if a := r.active; a != nil {
		step.Time, step.Agent, step.Site, step.Cause = Milliseconds(a.Now), a.id, a.site, a.cause
		if stopped.Line == 0 {
			stopped.Position = a.Position()
		}
		if last := r.Trace.Len() - 1; stopped.Line == 0 && stopped.Reason == trace.Budget && last >= 0 {
			stopped.Position = a.positionOf(&Job{Cause: last}) // between two tasks
		}
	}
	r.Trace.Append(step)
	r.Result.Stopped = &stopped
}

func (r *Run) overBudget(format string, args ...any) {
	r.Stop(trace.Stopped{Reason: trace.Budget, Message: fmt.Sprintf(format, args...)})
}

// NewID numbers a frame, a job or a promise.
func (r *Run) NewID() int32 {
	r.lastID++
	return r.lastID
}

// LastID returns the latest number that NewID gave.
func (r *Run) LastID() int32 { return r.lastID }

// FinishedRows returns the printed rows that will not grow any more.
func (r *Run) FinishedRows() []string {
	if r.openRow {
		return r.Result.Lines[:len(r.Result.Lines)-1]
	}
	return r.Result.Lines
}

// NoteError adds to the BuiltInErrors, unless there are very many.
func (r *Run) NoteError(name, message string) {
	const most = 200
	if r.BuiltInErrors == nil {
		r.BuiltInErrors = map[string]string{}
	}
	if name != "" && name != "Error" && message != "" && len(r.BuiltInErrors) < most {
		r.BuiltInErrors[message] = name
	}
}

// Previewing reports whether the run is young enough for steps to show values.
func (r *Run) Previewing() bool { return r.Trace.Len() < r.Limits.Previews }

// ChargeSource counts a source that was made at run time against the budget.
func (r *Run) ChargeSource(text string) {
	if r.sourceBytes += len(text); r.sourceBytes > r.Limits.SourceBytes {
		r.overBudget("The budget of %d bytes of source made at run time is used up.", r.Limits.SourceBytes)
	}
}

func (r *Run) chargeOutput(text string) {
	r.outputBytes += len(text)
	if r.outputBytes > r.Limits.OutputBytes {
		r.overBudget("The output budget of %d bytes is used up.", r.Limits.OutputBytes)
	}
	if len(r.Result.Lines)+len(r.Result.Errors) >= r.Limits.Lines {
		r.overBudget("The output budget of %d lines is used up.", r.Limits.Lines)
	}
}

// Print writes text to the console and ends the row. Each line break in text
// starts another row.
func (a *Agent) Print(level trace.Reason, text string) {
	for row := range strings.SplitSeq(text, "\n") {
		a.printRow(level, row, false)
	}
}

// Write is Print without the final line break. The step that continues an open
// row has Ref 1.
func (a *Agent) Write(level trace.Reason, text string) {
	for row := range strings.Lines(text) {
		row, ended := strings.CutSuffix(row, "\n")
		a.printRow(level, row, !ended)
	}
}

func (a *Agent) printRow(level trace.Reason, row string, open bool) {
	r := a.Run
	r.chargeOutput(row)
	step := trace.Step{Kind: trace.Print, Reason: level, Text: r.Trace.AddText(row)}
	if r.openRow {
		step.Ref = 1
	}
	a.Record(step)
	if r.openRow {
		r.Result.Lines[len(r.Result.Lines)-1] += row
	} else {
		r.Result.Lines = append(r.Result.Lines, row)
	}
	r.openRow = open
}

// Report records an uncaught error or an unhandled rejection.
func (a *Agent) Report(why trace.Reason, problem trace.Problem) {
	r := a.Run
	r.chargeOutput(problem.Message)
	a.Record(trace.Step{Kind: trace.Error, Reason: why, Text: r.Trace.AddText(problem.Message)})
	r.Result.Errors = append(r.Result.Errors, problem)
}

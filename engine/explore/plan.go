package explore

import (
	"twinloop/engine/directive"
	"twinloop/engine/trace"
)

// A Plan is all that a native run needs. Its fields are described in
// site/src/native/types.ts.
type Plan struct {
	Kind        string            `json:"kind"`
	Code        string            `json:"code"`
	Sources     map[string]string `json:"sources"`
	Seed        uint32            `json:"seed"`
	StatusTexts map[int]string    `json:"statusTexts"`
	directive.Set
	Bounds
}

// Bounds say how much a native run is allowed, going by the model's run.
type Bounds struct {
	Endless    bool    `json:"endless"`
	Finished   bool    `json:"finished"`
	Steps      int32   `json:"steps"`
	Enough     int32   `json:"enough"`
	Floods     bool    `json:"floods"`
	BlockLimit float64 `json:"blockLimit"`
	CountLimit float64 `json:"countLimit"`
	Patience   float64 `json:"patience"`
}

// All in milliseconds.
const (
	blockLimit        = 5000
	endlessBlockLimit = 1000 // for code with a visible end; in Firefox the whole page stands still meanwhile
	mostBusy          = 10_000
	patience          = 20_000
	endlessPatience   = 3000
)

// What the frame keeps: see journal.ts and pending.ts in site/src/native/runtime.
const (
	mostLines   = 50_000
	mostWaiting = 100_000
)

// BoundsOf returns the bounds for a snippet on which the model gave this result
// and trace. The busy-waits that the model saw end are allowed for.
func BoundsOf(result trace.Result, t *trace.Trace) Bounds {
	endless := result.Stopped != nil && result.Stopped.Reason == trace.Budget
	busy := 0.0
	for i := int32(1); i < t.Len()-1; i++ {
		if t.At(i).Kind == trace.Busy && t.At(i+1).Kind != trace.Stop {
			busy += max(t.At(i).Time-t.At(i-1).Time, 0)
		}
	}
	busy = min(busy, mostBusy)
	if endless {
		return Bounds{
			Endless: true, Enough: enough(t), Floods: len(result.Lines) > mostLines || waiting(t) > mostWaiting,
			BlockLimit: endlessBlockLimit + busy, CountLimit: blockLimit + busy, Patience: endlessPatience + busy,
		}
	}
	spare := min(4*busy, mostBusy) // with guards, a counted loop is slower than the model has it
	return Bounds{
		Finished: result.Stopped == nil, Steps: t.Len(),
		BlockLimit: blockLimit + spare, CountLimit: blockLimit + spare, Patience: patience + spare,
	}
}

// enough returns a number of steps that is well past the last output of a run.
func enough(t *trace.Trace) int32 {
	const margin = 100_000 // for other schedules
	last := t.Len() - 1
	for last > 0 && t.At(last).Kind != trace.Print && t.At(last).Kind != trace.Error {
		last--
	}
	return last + margin
}

// waiting counts the tasks that a run has left behind.
func waiting(t *trace.Trace) int {
	left := map[int32]bool{}
	for i := range t.Len() {
		switch step := t.At(i); {
		case step.Kind < trace.Wait || step.Kind > trace.Start || !isTask(step.Queue):
		case step.Kind < trace.Cancel:
			left[step.ID] = true
		default:
			delete(left, step.ID)
		}
	}
	return len(left)
}

// Package watch stops runs that the engine's own budgets cannot: those that fill the
// memory, or stay inside one built-in. It looks at the real heap and clock, which
// the engine never does, so a program has to ask for it, with engine.Options.Watch.
package watch

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"slices"
	"time"

	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// The limits.
const (
	HeapBytes = 512 << 20       // that the whole process has in use
	Stuck     = 5 * time.Second // without a step
	Duration  = time.Minute     // of one run
)

// SoftLimit is for debug.SetMemoryLimit: what may be in use, and room for garbage.
const SoftLimit = HeapBytes + HeapBytes/2

func overBudget(format string, args ...any) trace.Stopped {
	return trace.Stopped{Reason: trace.Budget, Message: fmt.Sprintf(format, args...)}
}

var (
	outOfMemory = overBudget("The memory budget of %d MB is used up.", HeapBytes>>20)
	outOfTime   = overBudget("The time budget of %v is used up.", Duration)
	crawls      = overBudget("The run has spent %v on slow operations: it may never end.", slowWindows*window)
	stuck       = overBudget("One operation, such as a regular expression that backtracks, has run for %v.", Stuck)
	crashed     = overBudget("One operation has used up the memory or the call stack.")
)

// Gave reports whether a run was stopped by this package. No guard could stop the
// same code in a browser.
func Gave(stopped *trace.Stopped) bool {
	return stopped != nil && slices.ContainsFunc([]trace.Stopped{outOfMemory, outOfTime, crawls, stuck, crashed}, func(s trace.Stopped) bool {
		return s.Message == stopped.Message
	})
}

// objects is the metric of all that is allocated, garbage too.
const objects = "/memory/classes/heap/objects:bytes"

func heap(metric string) uint64 {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// A pacer spaces out the looks at the heap, which are slow, while little is being allocated.
type pacer struct {
	pause             int32
	allocated, looked uint64
}

// next returns the number of steps until it is to be called again, and whether the heap
// has grown enough for a look.
func (p *pacer) next() (pause int32, look bool) {
	const calm, longestPause = 4 << 20, 512
	before := p.allocated
	if p.allocated = heap("/gc/heap/allocs:bytes"); p.allocated-before < calm {
		p.pause = min(p.pause+p.pause/8+1, longestPause)
	} else {
		p.pause = 1
	}
	if look = p.allocated-p.looked >= calm; look {
		p.looked = p.allocated
	}
	return p.pause, look
}

func checkMemory(run *loop.Run) {
	if heap(objects) > HeapBytes {
		runtime.GC()
		if heap("/gc/heap/live:bytes") > HeapBytes {
			run.Stop(outOfMemory)
		}
	}
}

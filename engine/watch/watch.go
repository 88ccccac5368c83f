// Package watch stops runs that the engine's own budgets cannot: those that fill the
// memory, or stay inside one built-in. It looks at the real heap and clock, which
// the engine never does, so a program has to ask for it, with engine.Options.Watch.
package watch

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// The limits. They are on the whole process.
const (
	HeapBytes = 512 << 20       // that are in use
	Stuck     = 5 * time.Second // without a step
	Duration  = time.Minute     // of one run
)

func overBudget(format string, args ...any) trace.Stopped {
	return trace.Stopped{Reason: trace.Budget, Message: fmt.Sprintf(format, args...)}
}

var outOfMemory = overBudget("The memory budget of %d MB is used up.", HeapBytes>>20)

func heap(metric string) uint64 {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// Memory stops a run when too much is in use. It looks between steps, so it needs no
// second thread, which wasm does not have.
func Memory(run *loop.Run) {
	const calm, longestPause = 4 << 20, 512
	pause, countdown, allocated := 1, 1, heap("/gc/heap/allocs:bytes")
	run.Poll = func() {
		if countdown--; countdown > 0 {
			return
		}
		// Looking is slow, so do it seldom while little is being allocated.
		before := allocated
		if allocated = heap("/gc/heap/allocs:bytes"); allocated-before < calm {
			pause = min(pause+pause/8+1, longestPause)
		} else if pause = 1; heap("/gc/heap/live:bytes") > HeapBytes {
			runtime.GC() // the figure may be that of an earlier run
			if heap("/gc/heap/live:bytes") > HeapBytes {
				run.Stop(outOfMemory)
			}
		}
		countdown = pause
	}
}

// Process is Memory, and also gives up on a run that takes too long or that makes no
// more steps. Such a run cannot be ended, so the process should exit soon after.
func Process(run *loop.Run) {
	Memory(run)
	var stepped, late atomic.Bool
	pollMemory := run.Poll
	run.Poll = func() {
		if !stepped.Load() {
			stepped.Store(true)
			if late.Load() {
				run.Stop(overBudget("The time budget of %v is used up.", Duration))
			}
		}
		pollMemory()
	}
	go func() {
		ticks := time.NewTicker(50 * time.Millisecond)
		defer ticks.Stop()
		for start, lastStep := time.Now(), time.Now(); ; {
			select {
			case <-run.Done():
				return
			case now := <-ticks.C:
				late.Store(now.Sub(start) > Duration)
				switch {
				case stepped.Swap(false):
					lastStep = now
				case heap("/memory/classes/heap/objects:bytes") > 3*HeapBytes:
					run.Abandon(outOfMemory)
				case now.Sub(lastStep) > Stuck:
					run.Abandon(overBudget("One operation, such as a regular expression that backtracks, has run for %v.", Stuck))
				}
			}
		}
	}()
}

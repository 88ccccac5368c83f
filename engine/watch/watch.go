// Package watch stops runs that the engine's own budgets cannot: those that fill the
// memory, or stay inside one built-in. It looks at the real heap and clock, which
// the engine never does, so a program has to ask for it, with engine.Options.Watch.
package watch

import (
	"fmt"
	"runtime/metrics"
	"sync/atomic"
	"time"
	"weak"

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

// Memory stops a run at the first step after a collection has found too much in use.
// It needs no second thread, which wasm does not have.
func Memory(run *loop.Run) {
	type sentinel [64]byte
	collected, cycles := weak.Make(new(sentinel)), 0
	run.Poll = func() {
		if collected.Value() != nil {
			return
		}
		// The first collection may have begun while an earlier run was still in use.
		if collected, cycles = weak.Make(new(sentinel)), cycles+1; cycles > 1 && heap("/gc/heap/live:bytes") > HeapBytes {
			run.Stop(outOfMemory)
		}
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

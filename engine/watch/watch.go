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

	// A built-in that calls itself passes no probe, and Go ends the process at 1 GB of stack.
	stackBytes = 200 << 20
)

func overBudget(format string, args ...any) trace.Stopped {
	return trace.Stopped{Reason: trace.Budget, Message: fmt.Sprintf(format, args...)}
}

var outOfMemory = overBudget("The memory budget of %d MB is used up.", HeapBytes>>20)

// objects is the metric of all that is allocated, garbage too.
const objects = "/memory/classes/heap/objects:bytes"

func heap(metric string) uint64 {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}

// whileAllocating calls look between steps: seldom while little is being allocated,
// since looking at the heap is slow.
func whileAllocating(look func()) (poll func() int32) {
	const calm, longestPause = 4 << 20, 512
	pause, allocated, looked := int32(1), heap("/gc/heap/allocs:bytes"), uint64(0)
	return func() int32 {
		before := allocated
		if allocated = heap("/gc/heap/allocs:bytes"); allocated-before < calm {
			pause = min(pause+pause/8+1, longestPause)
		} else {
			pause = 1
		}
		if allocated-looked >= calm {
			looked = allocated
			look()
		}
		return pause
	}
}

func checkMemory(run *loop.Run) {
	if heap(objects) > HeapBytes {
		runtime.GC()
		if heap("/gc/heap/live:bytes") > HeapBytes {
			run.Stop(outOfMemory)
		}
	}
}

// OneThread is for wasm, which has no second thread. It stops a run when too much memory
// is in use, and collects garbage between steps: Go's concurrent collector would have to
// share the thread, and slows all code while it is under way.
func OneThread(run *loop.Run) {
	const leastRoom, mostRoom = 32 << 20, 64 << 20 // wasm memory never shrinks
	run.Poll = whileAllocating(func() {
		live := heap("/gc/heap/live:bytes")
		if heap(objects) > live+max(min(2*live, mostRoom), leastRoom, live/3) {
			runtime.GC()
		}
		checkMemory(run)
	})
}

// Process stops a run when too much memory is in use, and gives up on one that takes too
// long or that makes no more steps. Such a run cannot be ended, so the process should exit
// soon after.
func Process(run *loop.Run) {
	var stepped, late atomic.Bool
	pollMemory, countdown := whileAllocating(func() { checkMemory(run) }), int32(0)
	run.Poll = func() int32 {
		if !stepped.Load() {
			stepped.Store(true)
			if late.Load() {
				run.Stop(overBudget("The time budget of %v is used up.", Duration))
			}
		}
		if countdown--; countdown <= 0 {
			countdown = pollMemory()
		}
		return 1
	}
	go func() {
		ticks := time.NewTicker(20 * time.Millisecond)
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
				case heap(objects) > 2*HeapBytes:
					run.Abandon(outOfMemory)
				case heap("/memory/classes/heap/stacks:bytes") > stackBytes:
					run.Abandon(overBudget("The call stack budget is used up: the recursion may never end."))
				case now.Sub(lastStep) > Stuck:
					run.Abandon(overBudget("One operation, such as a regular expression that backtracks, has run for %v.", Stuck))
				}
			}
		}
	}()
}

package watch

import (
	"sync/atomic"
	"time"

	"twinloop/engine/loop"
)

// A built-in that calls itself passes no probe, and Go ends the process at 1 GB of stack.
const stackBytes = 200 << 20

// Process watches a run from another thread. A run that makes no more steps cannot be
// ended, only given up on, so the process should exit soon after.
func Process(run *loop.Run) {
	var stepped atomic.Bool
	var clock stopwatch
	var pace pacer
	start, countdown := time.Now(), int32(0)
	run.Poll = func() int32 {
		if clock.steps++; !stepped.Load() {
			stepped.Store(true)
			if why := clock.read(time.Since(start)); why != nil {
				run.Stop(*why)
			}
		}
		if countdown--; countdown <= 0 {
			var look bool
			if countdown, look = pace.next(); look {
				checkMemory(run)
			}
		}
		return 1
	}
	go func() {
		ticks := time.NewTicker(20 * time.Millisecond)
		defer ticks.Stop()
		for lastStep := start; ; {
			select {
			case <-run.Done():
				return
			case now := <-ticks.C:
				switch {
				case stepped.Swap(false):
					lastStep = now
				case heap(objects) > 2*HeapBytes || heap("/memory/classes/heap/stacks:bytes") > stackBytes:
					run.Abandon(crashed)
				case now.Sub(lastStep) > Stuck:
					run.Abandon(stuck)
				}
			}
		}
	}()
}

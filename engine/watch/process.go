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
	var stepped, late atomic.Bool
	var pace pacer
	countdown := int32(0)
	run.Poll = func() int32 {
		if !stepped.Load() {
			stepped.Store(true)
			if late.Load() {
				run.Stop(outOfTime)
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
		for start, lastStep := time.Now(), time.Now(); ; {
			select {
			case <-run.Done():
				return
			case now := <-ticks.C:
				late.Store(now.Sub(start) > Duration)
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

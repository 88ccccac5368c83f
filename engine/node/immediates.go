package node

import (
	"github.com/dop251/goja"

	"twinloop/engine/loop"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// An immediate is the state behind an Immediate.
type immediate struct {
	task
	callback goja.Value // these two are only shown
	args     []goja.Value
	ref      bool
	done     bool // it has started or was cleared
}

type immediates struct {
	queue loop.FIFO[*immediate]
	refs  int // immediates that keep the loop alive and awake
}

func (p *process) setImmediate(label string, run func()) *immediate {
	i := &immediate{task: task{p.Agent.NewJob(trace.NodeImmediates, label), run}}
	p.refImmediate(i, true)
	p.Agent.Enqueue(&i.Job, trace.ImmediateQueued)
	p.immediates.queue.Push(i)
	return i
}

func (p *process) refImmediate(i *immediate, ref bool) {
	if i.ref {
		p.immediates.refs--
	}
	if i.ref = ref && !i.done; i.ref {
		p.immediates.refs++
	}
}

func (p *process) retire(i *immediate) {
	i.done = true
	p.refImmediate(i, false)
}

func (p *process) clearImmediate(i *immediate) {
	if !i.done {
		p.retire(i)
		p.Agent.Cancel(&i.Job, trace.NodeCleared)
	}
}

// runImmediates is the check phase.
func (p *process) runImmediates() {
	p.enter(trace.PhaseCheck)
	if !p.legacy {
		p.finishCallback(nil) // picks up what a throw left in the queues
	}
	outstanding := !p.legacy
	for left := p.immediates.queue.Len(); left > 0; {
		var thrown *realm.Thrown
		left, thrown = p.processImmediate(left)
		p.finishCallback(thrown)
		for ; left > 0 && p.immediates.queue.Items()[0].done; left-- {
			p.immediates.queue.Pop()
		}
		// After a throw Node comes back for the rest of the batch, and takes the next
		// batch if there is none. Node 10 does so only once a throw has left a rest.
		if outstanding = outstanding || left > 0; thrown != nil && left == 0 && outstanding {
			left = p.immediates.queue.Len()
		}
	}
}

// processImmediate runs the next count immediates, and returns how many are left
// if one throws. Node 24 drains the queues between any two.
func (p *process) processImmediate(count int) (left int, thrown *realm.Thrown) {
	why := trace.OldestImmediate
	for started := false; count > 0 && thrown == nil; count-- {
		i := p.immediates.queue.Items()[0]
		if started && !i.done && !p.legacy {
			if thrown = p.drain(); thrown != nil {
				break
			}
		}
		if p.immediates.queue.Pop(); i.done {
			continue
		}
		p.retire(i)
		thrown = p.runJob(&i.Job, why, i.run)
		if started = true; p.legacy {
			why = trace.SameBatch
		}
	}
	return count, thrown
}

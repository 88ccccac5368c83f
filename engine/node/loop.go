package node

import (
	"slices"
	"time"

	"twinloop/engine/loop"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// What Node's own work usually costs. These only tilt races: a chooser is offered
// the other side of each.
const (
	startCost = time.Millisecond // from the end of the main script to the first turn
	turnCost  = 10 * time.Microsecond
)

// A task is a job and the code that it runs.
type task struct {
	loop.Job
	run func()
}

// runLoop is uv_run. Since libuv 1.45 a turn ends with the timers instead of
// starting with them, and they get one extra go before the first turn.
func (p *process) runLoop() {
	if p.legacy {
		for p.alive() {
			p.runTimers()
			p.runOtherPhases()
		}
		return
	}
	if !p.alive() {
		return
	}
	p.runTimers()
	for more := true; more; more = p.alive() {
		p.runOtherPhases()
		p.runTimers()
	}
}

func (p *process) runOtherPhases() {
	p.clock.spend(turnCost)
	p.enter(trace.PhasePending)
	p.poll()
	p.runImmediates()
	p.closeHandles()
}

// alive is uv_loop_alive.
func (p *process) alive() bool { return p.active() || p.handles.isClosing() }

func (p *process) active() bool {
	return p.timers.refs > 0 || p.immediates.refs > 0 || len(p.pool.requests) > 0 || p.handles.refs > 0
}

// poll is uv__io_poll.
func (p *process) poll() {
	p.enter(trace.PhasePoll)
	idle := p.active() && p.immediates.refs == 0 && !p.handles.isClosing() && !p.handles.hasMail()
	ports := len(p.handles.ports)
	if woken := p.pollPool(idle); woken || p.handles.hasMail() {
		p.pollPorts(ports)
	} else if idle {
		p.sleep()
	}
	p.handles.polledBefore = true
}

func (p *process) sleep() {
	if p.timers.Len() == 0 && len(p.pool.requests) > 0 {
		return // chooseRequest has let the loop wake early
	}
	if p.timers.Len() == 0 {
		p.Agent.Run.Stop(trace.Stopped{
			Reason:  trace.Budget,
			Message: "The process would wait for ever: a MessagePort that listens keeps it alive until it is closed or unref'd.",
		})
	}
	if p.earlyWakeShows() && p.Agent.Choose(loop.Option{}, loop.Option{Job: &p.immediates.queue.Items()[0].Job}) == 1 {
		return
	}
	if nap := p.timers.untilNext(); nap > 0 {
		p.clock.sleep(nap)
		if p.Agent.Run.Previewing() {
			p.Agent.Note(trace.PollSleeps, "")
		}
	}
	p.timers.sleptUntilDue = true
}

// Much can wake a sleeping loop early, but only an unreferenced immediate would show it.
func (p *process) earlyWakeShows() bool {
	return slices.ContainsFunc(p.immediates.queue.Items(), func(i *immediate) bool { return !i.done })
}

// enter begins a phase. Late in a long run, an empty one is left out of the trace.
func (p *process) enter(phase trace.Reason) {
	p.unannounced = phase
	if p.Agent.Run.Previewing() {
		p.announce()
	}
}

func (p *process) announce() {
	if p.unannounced != 0 {
		p.Agent.Phase(p.unannounced)
		p.unannounced = 0
	}
}

// runJob runs code as a job and returns what it threw.
func (p *process) runJob(job *loop.Job, why trace.Reason, code func()) *realm.Thrown {
	p.announce()
	p.timers.sleptUntilDue = false
	p.Agent.Start(job, why)
	thrown := p.Try(code)
	p.Agent.End()
	return thrown
}

// runOwn is runJob for code that was in no queue.
func (p *process) runOwn(label string, why trace.Reason, code func()) *realm.Thrown {
	job := p.Agent.NewJob(trace.NodeProcess, label)
	return p.runJob(&job, why, code)
}

// finishCallback is the end of Node's MakeCallback: it drains the queues, unless
// the callback threw. It reports whether nothing threw.
func (p *process) finishCallback(thrown *realm.Thrown) bool {
	if thrown == nil {
		thrown = p.drain()
	}
	if thrown != nil {
		p.uncaught(thrown, fromThrow)
	}
	return thrown == nil
}

// nextTick is process.nextTick.
func (p *process) nextTick(label string, run func()) {
	if p.life.exiting {
		return
	}
	tick := &task{p.Agent.NewJob(trace.NextTicks, label), run}
	p.Agent.Enqueue(&tick.Job, trace.TickQueued)
	p.ticks.Push(tick)
}

// drain is processTicksAndRejections. A throw ends it, and what is still queued
// waits for the next one.
func (p *process) drain() *realm.Thrown {
	for {
		if p.ticks.Len() > 0 {
			p.Agent.Phase(trace.DrainTicks)
		}
		for p.ticks.Len() > 0 {
			tick := p.ticks.Pop()
			if thrown := p.runJob(&tick.Job, trace.OldestTick, tick.run); thrown != nil {
				return thrown
			}
		}
		p.Agent.Checkpoint()
		if p.ticks.Len() == 0 {
			if again, thrown := p.processRejections(); !again || thrown != nil {
				return thrown
			}
		}
	}
}

package loop

import "twinloop/engine/trace"

// A Microtask is a job in the microtask queue.
type Microtask interface {
	Job() *Job
	Run()
}

type callbackMicrotask struct {
	job Job
	run func()
}

func (m *callbackMicrotask) Job() *Job { return &m.job }
func (m *callbackMicrotask) Run()      { m.run() }

// EnqueueMicrotask adds to the end of the microtask queue.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#queue-a-microtask
func (a *Agent) EnqueueMicrotask(m Microtask, why trace.Reason) {
	a.Enqueue(m.Job(), why)
	a.microtasks.Push(m)
}

// QueueMicrotask queues run, which must let no exception out. It runs with the
// present Context.
func (a *Agent) QueueMicrotask(label string, why trace.Reason, run func()) {
	context := a.Context
	a.EnqueueMicrotask(&callbackMicrotask{a.NewJob(trace.Microtasks, label), func() {
		if !a.FragileContext {
			a.Context = context
		}
		run()
	}}, why)
}

// DropFragileContext clears the Context, if it is fragile.
func (a *Agent) DropFragileContext() {
	if a.FragileContext {
		a.Context = nil
	}
}

// HasMicrotasks reports whether any microtask is queued.
func (a *Agent) HasMicrotasks() bool { return a.microtasks.Len() > 0 }

// InCheckpoint reports whether a microtask is running.
func (a *Agent) InCheckpoint() bool { return a.inCheckpoint }

// Checkpoint runs microtasks until none is left. Inside a microtask it does nothing.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#perform-a-microtask-checkpoint
func (a *Agent) Checkpoint() {
	if a.inCheckpoint || !a.HasMicrotasks() {
		return
	}
	a.Phase(trace.Checkpoint)
	context := a.Context
	a.inCheckpoint, a.checkpointLength = true, 0
	for a.HasMicrotasks() {
		a.startMicrotask().Run()
		a.End()
	}
	a.inCheckpoint = false
	a.Context = context
}

func (a *Agent) startMicrotask() Microtask {
	m := a.microtasks.Pop()
	a.checkpointLength++
	a.Start(m.Job(), trace.OldestMicrotask)
	return m
}

// OnlyMicrotask returns the microtask that is queued, if there is just one.
func (a *Agent) OnlyMicrotask() Microtask {
	if a.microtasks.Len() != 1 {
		return nil
	}
	return a.microtasks.Items()[0]
}

// MoveToNextMicrotask ends the running microtask and starts the next, whose work the
// caller then does in place of its Run.
func (a *Agent) MoveToNextMicrotask() {
	a.End()
	a.startMicrotask()
}

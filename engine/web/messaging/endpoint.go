package messaging

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/clone"
	"twinloop/engine/event"
	"twinloop/engine/loop"
	"twinloop/engine/trace"
	"twinloop/engine/web/rules"
	"twinloop/engine/web/tasks"
)

// An Endpoint is one end of a channel: of a MessageChannel, or of the one between a
// worker and its owner. It outlives the object that is transferred.
//
// https://html.spec.whatwg.org/multipage/web-messaging.html#port-message-queue
type Endpoint struct {
	peer    *Endpoint
	owner   *Messaging // nil while it is being transferred
	target  *event.Target
	source  *tasks.Source
	backlog loop.FIFO[*message] // not yet given to the owner's loop
	offered loop.FIFO[*message] // given to it, until they have been handled
	started bool
	closed  bool

	// Throttled keeps at most one message queued, behind the one that is being handled.
	Throttled bool
}

type message struct {
	job    loop.Job
	record *clone.Record
	run    func() // in place of delivering a record
	sender *Messaging
	sent   time.Duration
	task   *tasks.Task
}

// Entangle makes the two ends of a channel.
func Entangle() (*Endpoint, *Endpoint) {
	a, b := &Endpoint{}, &Endpoint{}
	a.peer, b.peer = b, a
	return a, b
}

// Attach makes the endpoint fire its messages at a target, once it is started.
func (e *Endpoint) Attach(owner *Messaging, target *event.Target) {
	e.owner, e.target, e.source = owner, target, new(newSource())
}

// detach takes back the messages that the owner has not begun to handle.
func (e *Endpoint) detach() {
	var backlog loop.FIFO[*message]
	for _, m := range e.offered.Items() {
		if m.task.Pending() {
			e.owner.Loop.Cancel(m.task, trace.MessageHeld)
			backlog.Push(m)
		}
	}
	for _, m := range e.backlog.Items() {
		backlog.Push(m)
	}
	*e = Endpoint{peer: e.peer, backlog: backlog, closed: e.closed}
}

// PostMessage sends the arguments of postMessage(message, transfer) to the other end.
func (e *Endpoint) PostMessage(call goja.FunctionCall) {
	record := e.owner.serialize(call.Argument(0), call.Argument(1))
	e.send(trace.MessageTasks, "message", &message{record: record})
}

// PostError has the other end run steps, in turn with the messages.
func (e *Endpoint) PostError(run func()) { e.send(trace.DOMTasks, "error", &message{run: run}) }

func (e *Endpoint) send(queue trace.Queue, label string, m *message) {
	sender, to := e.owner, e.peer
	if e.closed || to.closed {
		return
	}
	m.job, m.sender, m.sent = sender.Agent.NewJob(queue, label), sender, sender.Agent.Now
	if to.started && to.backlog.Len() == 0 && to.hasRoomFor(m) {
		to.offer(m, trace.MessagePosted)
		return
	}
	sender.Agent.Wait(&m.job, loop.NoDeadline, trace.MessageHeld)
	to.backlog.Push(m)
}

func (e *Endpoint) hasRoomFor(m *message) bool {
	if n := e.offered.Len(); e.Throttled && n > 0 {
		return !e.offered.Items()[n-1].task.Pending()
	}
	return e.offered.Len() == 0 || m.sender != e.owner || e.owner.Rules.Ports == rules.AllAtOnce
}

// Start lets the messages through.
func (e *Endpoint) Start() {
	e.started = true
	e.release(false)
}

func (e *Endpoint) release(all bool) {
	for e.started && e.backlog.Len() > 0 && (all || e.hasRoomFor(e.backlog.Items()[0])) {
		e.offer(e.backlog.Pop(), trace.MessageArrives)
	}
}

func (e *Endpoint) offer(m *message, why trace.Reason) {
	owner, target, source := e.owner, e.target, e.source
	m.task = &tasks.Task{Job: m.job, Source: source, Run: func() {
		if e.Throttled {
			e.release(false)
		}
		if m.run != nil {
			m.run()
		} else {
			owner.deliver(target, m.record, event.Fields{})
		}
		if e.source == source { // or else a listener has transferred the port
			e.offered.Pop()
			e.release(owner.Rules.Ports == rules.FirstThenRest)
		}
	}}
	window := Travel.After(m.sent)
	arrived := m.sender == owner || window.Due <= owner.Agent.Now && why == trace.MessageArrives
	if n := e.offered.Len(); n > 0 && e.offered.Items()[n-1].task.Waiting() {
		// It may not overtake a message that is still on its way.
		arrived, window.Due = false, max(window.Due, e.offered.Items()[n-1].task.Due())
	}
	if arrived && e.Throttled { // it joins the queue now, unless it is late
		now := owner.Agent.Now
		arrived, window.Due, window.Latest = false, now, max(window.Latest, now)
	}
	e.offered.Push(m)
	if arrived {
		owner.Loop.Post(m.task, tasks.Relayed, why)
	} else {
		owner.Loop.Expect(m.task, window, trace.MessageTravels, trace.MessageArrives)
	}
}

// Close ends the channel. With drop, the messages on their way to this end are lost.
func (e *Endpoint) Close(drop bool) {
	e.closed = true
	if !drop {
		return
	}
	for _, m := range e.offered.Items() {
		e.owner.Loop.Cancel(m.task, trace.ReceiverClosed)
	}
	for e.backlog.Len() > 0 {
		e.owner.Agent.Cancel(&e.backlog.Pop().job, trace.ReceiverClosed)
	}
}

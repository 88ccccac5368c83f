package node

import (
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/clone"
	"twinloop/engine/event"
	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// A port is the state behind a MessagePort: a queue, and a libuv async handle that
// wakes the poll phase for it.
//
// https://github.com/nodejs/node/blob/v24.x/src/node_messaging.cc
type port struct {
	event.Target
	peer     *port
	inbox    loop.FIFO[*message]
	closeJob loop.Job

	signalled bool
	receiving bool
	ref       bool
	closing   bool
	closed    bool
}

type message struct {
	loop.Job
	data *clone.Record // nil says that the other port has closed
}

// handles are the libuv handles, other than timers, that a script can see.
type handles struct {
	ports        []*port // in the order in which libuv looks at them
	closing      []*port
	refs         int
	signalled    int
	timerClosing bool
	polledBefore bool
}

func (h *handles) isClosing() bool { return len(h.closing) > 0 || h.timerClosing }
func (h *handles) hasMail() bool   { return h.signalled > 0 }

// setFlag keeps count of the open ports that have a flag set.
func (t *port) setFlag(flag *bool, count *int, value bool) {
	if *flag {
		*count--
	}
	if *flag = value && !t.closing; *flag {
		*count++
	}
}

func (p *process) refPort(t *port, ref bool)   { t.setFlag(&t.ref, &p.handles.refs, ref) }
func (p *process) signalPort(t *port, on bool) { t.setFlag(&t.signalled, &p.handles.signalled, on) }

func (p *process) startPort(t *port) {
	if t.receiving = true; t.inbox.Len() > 0 {
		p.signalPort(t, true)
	}
}

func (p *process) post(from *port, data *clone.Record) {
	if to := from.peer; !from.closing && !to.closed {
		m := &message{p.Agent.NewJob(trace.NodePoll, "message"), data}
		p.Agent.Enqueue(&m.Job, trace.PortPosted)
		to.inbox.Push(m)
		p.signalPort(to, true)
	}
}

// pollPorts is the rest of uv__async_io, which looks once at each of the count ports
// that there were when it began, and puts each back at the end of the list. A
// message for a port that it has passed waits for the next turn.
func (p *process) pollPorts(count int) {
	if !p.handles.polledBefore && !p.legacy {
		p.finishCallback(nil) // a handle of Node's own picks up what a throw left in the queues
	}
	ports := p.handles.ports[:count]
	p.handles.ports = slices.Clone(p.handles.ports[count:])
	for _, t := range ports {
		if !t.closing {
			p.handles.ports = append(p.handles.ports, t)
		}
		if t.signalled {
			p.signalPort(t, false)
			p.receive(t)
		}
	}
}

// receive is MessagePort::OnMessage.
func (p *process) receive(t *port) {
	const fewest = 1000 // messages that a port takes before it lets the loop go on
	for left := max(t.inbox.Len(), fewest); t.inbox.Len() > 0; left-- {
		switch m := t.inbox.Items()[0]; {
		case left == 0:
			p.signalPort(t, true)
			return
		case m.data == nil:
			p.closePort(t)
			return
		case !t.receiving:
			return
		default:
			if t.inbox.Pop(); !p.deliver(t, m) {
				p.signalPort(t, true) // after a throw, the rest wait a turn
				return
			}
		}
	}
}

// deliver reports whether nothing threw.
func (p *process) deliver(t *port, m *message) bool {
	return p.finishCallback(p.runJob(&m.Job, trace.PortReceives, func() {
		data, _ := p.cloner.Deserialize(m.data)
		fields := event.Fields{posted: data, "ports": p.VM.NewArray()}
		if !goja.IsUndefined(data) {
			fields["data"] = data
		}
		p.events.Dispatch(&t.Target, p.events.New(event.Message, "message", event.Init{Fields: fields}))
	}))
}

func (p *process) closePort(t *port) {
	if t.closing {
		return
	}
	p.refPort(t, false)
	p.signalPort(t, false)
	t.closing, t.closeJob = true, p.Agent.NewJob(trace.NodeClosing, "close")
	p.Agent.Enqueue(&t.closeJob, trace.HandleClosing)
	p.handles.closing = append(p.handles.closing, t)
}

// closeHandles is the close phase. Only now does a port tell the other one.
func (p *process) closeHandles() {
	p.enter(trace.PhaseClose)
	closing := p.handles.closing
	p.handles.closing, p.handles.timerClosing = nil, false
	for _, t := range slices.Backward(closing) {
		p.finishCallback(p.runJob(&t.closeJob, trace.HandleClosed, func() {
			for t.closed = true; t.inbox.Len() > 0; {
				if m := t.inbox.Pop(); m.data != nil {
					p.Agent.Cancel(&m.Job, trace.NodeCleared)
				}
			}
			t.peer.inbox.Push(&message{})
			p.signalPort(t.peer, true)
			p.events.Fire(&t.Target, "close")
		}))
	}
}

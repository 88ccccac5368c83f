// Package messaging delivers messages: through ports, to a window, to and from a
// worker, and by broadcast.
//
// https://html.spec.whatwg.org/multipage/web-messaging.html
package messaging

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/clone"
	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/scope"
	"twinloop/engine/web/tasks"
)

// Travel is how long a message takes through another thread.
var Travel = tasks.Window{Due: 200 * time.Microsecond, Latest: 5 * time.Millisecond}

// Messaging is the message APIs of one scope.
type Messaging struct {
	*scope.Scope
	hub        *Hub
	broadcasts tasks.Source
	portClass  func() *realm.Class
}

// Install defines MessageChannel, BroadcastChannel and their kin.
func Install(s *scope.Scope, hub *Hub) *Messaging {
	m := &Messaging{Scope: s, hub: hub, broadcasts: newSource()}
	s.Events.Expose(event.Message)
	m.portClass = s.Class("MessagePort", m.definePort)
	s.Class("MessageChannel", m.defineChannel)
	s.Class("BroadcastChannel", m.defineBroadcastChannel)
	return m
}

func newSource() tasks.Source { return tasks.Source{Queue: trace.MessageTasks} }

// serialize copies the arguments of postMessage(message, transfer).
func (m *Messaging) serialize(message, options goja.Value) *clone.Record {
	return m.Cloner.Serialize(message, m.Cloner.TransferOption(options))
}

// deliver fires a message event. It fills in the fields data and ports.
func (m *Messaging) deliver(target *event.Target, record *clone.Record, fields event.Fields) {
	data, transferred := m.Cloner.Deserialize(record)
	var ports []goja.Value
	for _, object := range transferred {
		if _, ok := realm.Slot[*port](m.Realm, object); ok {
			ports = append(ports, object)
		}
	}
	fields["data"], fields["ports"] = data, m.Realm.Array(ports)
	m.Events.Dispatch(target, m.Events.New(event.Message, "message", event.Init{Fields: fields}))
}

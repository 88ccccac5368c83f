package messaging

import (
	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
)

// A port is the state behind a MessagePort.
type port struct {
	event.Target
	endpoint *Endpoint // nil once the port has been transferred
}

// NewPort makes the MessagePort of an endpoint.
func (m *Messaging) NewPort(endpoint *Endpoint) *goja.Object {
	p := &port{endpoint: endpoint}
	p.Name, p.Object = "port", m.Realm.Wrap(m.portClass().Prototype, p)
	endpoint.Attach(m, &p.Target)
	return p.Object
}

// Transferable reports whether object is a port that can be transferred.
func (m *Messaging) Transferable(object *goja.Object) bool {
	p, ok := realm.Slot[*port](m.Realm, object)
	return ok && p.endpoint != nil
}

// Transfer detaches a port, and returns its *Endpoint.
func (m *Messaging) Transfer(object *goja.Object) any {
	p, _ := realm.Slot[*port](m.Realm, object)
	endpoint := p.endpoint
	p.endpoint = nil
	endpoint.detach()
	return endpoint
}

func (m *Messaging) definePort() *realm.Class {
	members := event.Members[*port]{Realm: m.Realm, Class: m.Realm.NewClass("MessagePort", 0, m.Events.TargetClass(), nil)}
	method := func(name string, length int, body func(*Endpoint, goja.FunctionCall)) {
		members.Method(name, length, func(p *port, call goja.FunctionCall) any {
			if p.endpoint != nil {
				body(p.endpoint, call)
			}
			return nil
		})
	}
	method("postMessage", 1, (*Endpoint).PostMessage)
	method("start", 0, func(e *Endpoint, _ goja.FunctionCall) { e.Start() })
	method("close", 0, func(e *Endpoint, _ goja.FunctionCall) { e.Close(m.Rules.ClosedPortDrops) })
	members.Attribute("onmessage",
		func(p *port) any { return m.Events.Handler(&p.Target, "message") },
		func(p *port, v goja.Value) {
			m.Events.SetHandler(&p.Target, "message", v)
			if p.endpoint != nil {
				p.endpoint.Start()
			}
		})
	m.Events.DefineHandlers(members.Class.Prototype, "messageerror")
	return members.Class
}

type channel struct{ port1, port2 *goja.Object }

func (m *Messaging) defineChannel() *realm.Class {
	class := m.Realm.NewClass("MessageChannel", 0, nil, func(goja.ConstructorCall) any {
		a, b := Entangle()
		return &channel{m.NewPort(a), m.NewPort(b)}
	})
	members := event.Members[*channel]{Realm: m.Realm, Class: class}
	members.Getter("port1", func(c *channel) any { return c.port1 })
	members.Getter("port2", func(c *channel) any { return c.port2 })
	return class
}

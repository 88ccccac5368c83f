package node

import (
	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// posted is the field of a message's event that plain listeners get. Unlike data, it
// may be undefined.
const posted = "posted"

// https://nodejs.org/api/worker_threads.html
func (p *process) workerThreadsModule() *goja.Object {
	m := p.record("isMainThread", true, "threadId", 0, "parentPort", goja.Null(), "workerData", goja.Null(),
		"MessageChannel", p.channelClass().Constructor, "MessagePort", p.portClass().Constructor)
	p.export(m, "receiveMessageOnPort", 1, p.receiveMessageOnPort)
	return m
}

func (p *process) receiveMessageOnPort(call goja.FunctionCall) goja.Value {
	t, ok := realm.Slot[*port](p.Realm, call.Argument(0))
	switch {
	case !ok:
		panic(p.codedError("TypeError", "ERR_INVALID_ARG_TYPE", `The "port" argument must be a MessagePort instance`))
	case t.inbox.Len() == 0:
		return nil
	case t.inbox.Items()[0].data == nil:
		p.closePort(t)
		return nil
	}
	m := t.inbox.Pop()
	p.Agent.Cancel(&m.Job, trace.NodeCleared)
	data, _ := p.cloner.Deserialize(m.data)
	return p.record("message", data)
}

func (p *process) channelClass() *realm.Class {
	return p.events.Class("MessageChannel", func() *realm.Class {
		return p.NewClass("MessageChannel", 0, nil, func(call goja.ConstructorCall) any {
			pair := []*port{{}, {}}
			for i, name := range []string{"port1", "port2"} {
				t := pair[i]
				t.peer, t.Name, t.Object = pair[1-i], name, p.Wrap(p.portClass().Prototype, t)
				p.put(call.This, name, t.Object)
			}
			p.handles.ports = append(p.handles.ports, pair...)
			return nil
		})
	})
}

func (p *process) portClass() *realm.Class {
	return p.events.Class("MessagePort", func() *realm.Class {
		class := p.NewClass("MessagePort", 0, p.events.TargetClass(), nil)
		m := members[*port]{event.Members[*port]{Realm: p.Realm, Class: class}, p}
		action := func(name string, body func(*port, goja.FunctionCall)) {
			m.Method(name, 0, func(t *port, call goja.FunctionCall) any {
				body(t, call)
				return nil
			})
		}
		action("postMessage", func(t *port, call goja.FunctionCall) {
			p.post(t, p.cloner.Serialize(call.Argument(0), p.cloner.TransferOption(call.Argument(1))))
		})
		action("start", func(t *port, _ goja.FunctionCall) { p.startPort(t) })
		action("ref", func(t *port, _ goja.FunctionCall) { p.refPort(t, true) })
		action("unref", func(t *port, _ goja.FunctionCall) { p.refPort(t, false) })
		action("close", func(t *port, call goja.FunctionCall) {
			if realm.IsCallable(call.Argument(0)) {
				p.addPlainListener(t, "close", call.Argument(0), true)
			}
			p.closePort(t)
		})
		m.Method("hasRef", 0, func(t *port, _ goja.FunctionCall) any { return t.ref })
		p.events.DefineHandlers(class.Prototype, "message", "messageerror")
		p.defineEmitterStyle(m)
		return class
	})
}

// defineEmitterStyle adds the methods of a NodeEventTarget.
//
// https://nodejs.org/api/events.html#class-nodeeventtarget
func (p *process) defineEmitterStyle(m members[*port]) {
	define := func(body func(t *port, kind string, v goja.Value), names ...string) {
		for _, name := range names {
			m.Method(name, 2, func(t *port, call goja.FunctionCall) any {
				body(t, p.ToString(call.Argument(0)), call.Argument(1))
				return call.This
			})
		}
	}
	define(func(t *port, kind string, v goja.Value) { p.addPlainListener(t, kind, v, false) }, "on", "addListener")
	define(func(t *port, kind string, v goja.Value) { p.addPlainListener(t, kind, v, true) }, "once")
	define(func(t *port, kind string, v goja.Value) { p.events.Remove(&t.Target, t.Find(kind, v, false)) }, "off", "removeListener")
	m.Method("listenerCount", 1, func(t *port, call goja.FunctionCall) any { return len(t.Listeners(call.Argument(0).String())) })
	m.Method("removeAllListeners", 0, func(t *port, call goja.FunctionCall) any {
		kinds := []string{"message", "messageerror", "close"}
		if len(call.Arguments) > 0 {
			kinds = []string{call.Argument(0).String()}
		}
		ref, receiving := t.ref, t.receiving // Node's own count of them misses this
		for _, kind := range kinds {
			for _, l := range t.Listeners(kind) {
				p.events.Remove(&t.Target, l)
			}
		}
		t.receiving = receiving
		p.refPort(t, ref)
		return call.This
	})
}

// addPlainListener adds a listener that is given the data instead of the event.
func (p *process) addPlainListener(t *port, kind string, callback goja.Value, once bool) {
	p.functionArgument(callback, "listener")
	p.events.Add(&t.Target, &event.Listener{Type: kind, Callback: callback, Once: once, Run: func(e *event.Event) {
		argument := e.Field(posted)
		if e.Fields[posted] == nil {
			argument = e.Value()
		}
		p.invokeListener(func() goja.Value { return p.Call(callback, t.Object, argument) })
	}})
}

// portListens starts and refs a port with its first message listener, and undoes
// both with its last.
func (p *process) portListens(target *event.Target, kind string, added bool) {
	t, ok := realm.Slot[*port](p.Realm, target.Object)
	if !ok || kind != "message" {
		return
	}
	if count := len(t.Listeners(kind)); added && count == 1 {
		p.refPort(t, true)
		p.startPort(t)
	} else if count == 0 {
		t.receiving = false
		p.refPort(t, false)
	}
}

func (p *process) refuseTransfer(object *goja.Object) bool {
	if _, ok := realm.Slot[*port](p.Realm, object); ok {
		p.Agent.NotModelled("Transferring a MessagePort")
	}
	return false
}

package messaging

import (
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/tasks"
)

// A Hub holds the open broadcast channels of a page and its workers, oldest first.
type Hub struct{ channels []*broadcastChannel }

// https://html.spec.whatwg.org/multipage/web-messaging.html#broadcastchannel
type broadcastChannel struct {
	event.Target
	owner  *Messaging
	name   string
	closed bool
}

func (m *Messaging) defineBroadcastChannel() *realm.Class {
	class := m.Realm.NewClass("BroadcastChannel", 1, m.Events.TargetClass(), func(call goja.ConstructorCall) any {
		if len(call.Arguments) == 0 {
			panic(m.Realm.TypeError("Failed to construct 'BroadcastChannel': 1 argument required, but only 0 present."))
		}
		c := &broadcastChannel{Target: event.Target{Object: call.This, Name: "channel"}, owner: m, name: m.Realm.ToString(call.Argument(0))}
		m.hub.channels = append(m.hub.channels, c)
		return c
	})
	members := event.Members[*broadcastChannel]{Realm: m.Realm, Class: class}
	members.Getter("name", func(c *broadcastChannel) any { return c.name })
	members.Method("postMessage", 1, (*broadcastChannel).postMessage)
	members.Method("close", 0, func(c *broadcastChannel, _ goja.FunctionCall) any {
		c.closed = true
		m.hub.channels = slices.DeleteFunc(m.hub.channels, func(other *broadcastChannel) bool { return other == c })
		return nil
	})
	m.Events.DefineHandlers(class.Prototype, "message", "messageerror")
	return class
}

func (c *broadcastChannel) postMessage(call goja.FunctionCall) any {
	sender := c.owner
	if c.closed {
		panic(sender.Events.Exception("InvalidStateError", "Failed to execute 'postMessage' on 'BroadcastChannel': Channel is closed"))
	}
	record := sender.Cloner.Serialize(call.Argument(0), nil)
	for _, to := range sender.hub.channels {
		if to == c || to.name != c.name {
			continue
		}
		task := &tasks.Task{Job: sender.Agent.NewJob(trace.MessageTasks, "broadcast"), Source: &to.owner.broadcasts, Run: func() {
			if !to.closed {
				to.owner.deliver(&to.Target, record, event.Fields{"origin": sender.Origin()})
			}
		}}
		to.owner.Loop.Expect(task, Travel.After(sender.Agent.Now), trace.MessageTravels, trace.MessageArrives)
	}
	return nil
}

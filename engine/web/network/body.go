package network

import (
	"strings"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/tasks"
	"twinloop/engine/web/urls"
)

// A body is the body of a request or a response.
//
// https://fetch.spec.whatwg.org/#body-mixin
type body struct {
	Blob
	absent bool
	local  bool // made from a string, so that no other thread holds it
	used   bool
	opaque bool          // made from a FormData, whose bytes hold a random boundary
	signal *event.Signal // of the fetch that brought it

	// A clone gets its bytes a moment after its original. Each clone counts a nanosecond.
	lag, clones time.Duration

	stream       *stream // once a script has asked for it
	streamObject *goja.Object
}

// A message is what a Request and a Response share.
type message struct {
	body
	url           string
	headers       *urls.Pairs
	headersObject *goja.Object
}

type messager interface{ asMessage() *message }

func (m *message) asMessage() *message { return m }

// setBody gives a message its body, and the type that goes with it.
//
// https://fetch.spec.whatwg.org/#concept-bodyinit-extract
func (n *Network) setBody(m *message, v goja.Value, textType string) {
	if realm.IsNullish(v) {
		m.absent = true
		return
	}
	if _, ok := realm.Slot[*stream](n.Realm, v); ok {
		n.Agent.NotModelled("A body made from a stream")
	}
	m.body = body{Blob: Blob{Data: n.toBytes(v)}, local: true}
	kind := textType
	if blob, ok := realm.Slot[*Blob](n.Realm, v); ok {
		kind, m.local = blob.Type, false
	} else if _, ok := n.Bytes(v); ok {
		kind = ""
	} else if urls.IsFormData(n.Realm, v) {
		m.opaque = true
	} else if urls.IsSearchParams(n.Realm, v) {
		kind = "application/x-www-form-urlencoded;charset=UTF-8"
	}
	if kind != "" && len(m.headers.All("content-type")) == 0 {
		m.headers.Append("content-type", kind)
	}
}

func (n *Network) defineMessage(class *realm.Class) {
	m := event.Members[messager]{Realm: n.Realm, Class: class}
	m.Getter("url", func(this messager) any { return this.asMessage().url })
	m.Getter("body", func(this messager) any { return n.bodyStream(&this.asMessage().body) })
	m.Getter("bodyUsed", func(this messager) any { return this.asMessage().used })
	m.Getter("headers", func(this messager) any {
		message := this.asMessage()
		if message.headersObject == nil {
			message.headersObject = n.Realm.Wrap(n.headersClass().Prototype, headers{message.headers})
		}
		return message.headersObject
	})
	for _, format := range []string{"text", "json", "blob", "arrayBuffer", "bytes"} {
		m.Method(format, 0, func(this messager, _ goja.FunctionCall) any {
			return n.Promise(func(result *promise.Promise) {
				message := this.asMessage()
				n.checkUnused(message, format, class.Name)
				message.used, message.Type = !message.absent, strings.Join(message.headers.All("content-type"), ", ")
				n.read(&message.body, format, result)
			})
		})
	}
}

func (n *Network) checkUnused(m *message, method, class string) {
	if m.used || m.stream != nil && m.stream.reader != nil {
		chromium := "Failed to execute '" + method + "' on '" + class + "': body stream already read"
		panic(n.Realm.TypeError("%s", n.Rules.Wording(chromium, class+"."+method+": Body has already been consumed.")))
	}
}

// copy returns the message for a clone.
func (n *Network) copy(m *message, class string) message {
	n.checkUnused(m, "clone", class)
	copied := message{body: m.body, url: m.url, headers: m.headers.Clone()}
	m.clones++
	if copied.stream, copied.clones = nil, 0; n.Rules.NewestCloneFirst {
		copied.lag += time.Microsecond - m.clones
	} else {
		copied.lag += m.clones
	}
	return copied
}

// read settles result with the body in a format, in a later task.
//
// https://fetch.spec.whatwg.org/#concept-body-consume-body
func (n *Network) read(b *body, format string, result *promise.Promise) {
	if b.opaque {
		n.Agent.NotModelled("Reading a body made from a FormData")
	}
	if b.signal != nil && b.signal.Aborted() {
		panic(b.signal.Reason)
	}
	finish := func() {
		if thrown := n.Realm.Try(func() { result.Resolve(n.convert(b.Blob, format)) }); thrown != nil {
			result.Reject(thrown.Value)
		}
	}
	if b.absent && n.Rules.DirectBodies {
		finish()
		return
	}
	task := n.Loop.NewTask(n.newSource(trace.BodyTasks), format+"()", finish)
	if b.local && n.Rules.DirectBodies {
		n.Loop.Post(task, tasks.Relayed, trace.BodyRead)
	} else {
		n.Loop.Expect(task, nextPart.After(n.Agent.Now+b.lag), trace.BodyRead, trace.BodyRead)
	}
	n.abortWith(b.signal, task, result)
}

// abortWith lets a signal, if there is one, drop a task and reject its result.
func (n *Network) abortWith(signal *event.Signal, task *tasks.Task, result *promise.Promise) {
	if signal == nil {
		return
	}
	signal.OnAbort(func() {
		if task.Pending() {
			n.Loop.Cancel(task, trace.TaskCancelled)
			result.Reject(signal.Reason)
		}
	})
}

func (n *Network) convert(b Blob, format string) goja.Value {
	switch format {
	case "blob":
		return n.NewBlob(&b)
	case "arrayBuffer":
		return n.Realm.VM.ToValue(n.Realm.VM.NewArrayBuffer([]byte(b.Data)))
	case "bytes":
		return n.Uint8Array([]byte(b.Data))
	}
	text := n.Realm.VM.ToValue(strings.TrimPrefix(b.Data, "\uFEFF"))
	if format == "json" {
		return n.JSON("parse", text)
	}
	return text
}

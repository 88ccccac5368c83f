package messaging

import (
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/tasks"
)

// A Window is the messages that a page posts to itself.
type Window struct {
	m      *Messaging
	source tasks.Source
}

// InstallWindow defines window.postMessage.
func (m *Messaging) InstallWindow() *Window {
	w := &Window{m: m, source: newSource()}
	m.Function("postMessage", 1, w.postMessage)
	return w
}

// Hold keeps messages behind all other tasks, until Release.
func (w *Window) Hold() { w.m.Loop.SetPriority(&w.source, tasks.Background) }

// Release queues the messages that were held as if they were posted now.
func (w *Window) Release() { w.m.Loop.Requeue(&w.source, tasks.Normal) }

// https://html.spec.whatwg.org/multipage/web-messaging.html#window-post-message-steps
func (w *Window) postMessage(call goja.FunctionCall) goja.Value {
	origin, transfer := call.Argument(1), call.Argument(2)
	if _, isOptions := origin.(*goja.Object); isOptions || realm.IsNullish(origin) {
		origin, transfer = event.Member(w.m.Realm, origin, "targetOrigin"), origin
	}
	addressed := origin == nil || w.isOwn(w.m.Realm.ToString(origin))
	record := w.m.serialize(call.Argument(0), transfer)
	if !addressed {
		return nil
	}
	task := w.m.Loop.NewTask(&w.source, "postMessage", func() {
		w.m.deliver(&w.m.Global, record, event.Fields{"origin": w.m.Origin(), "source": w.m.Realm.Global})
	})
	w.m.Loop.Post(task, tasks.Posted, trace.MessagePosted)
	return nil
}

func (w *Window) isOwn(origin string) bool {
	if origin == "*" || origin == "/" {
		return true
	}
	if !strings.Contains(origin, ":") {
		panic(w.m.Events.Exception("SyntaxError", "Failed to execute 'postMessage' on 'Window': Invalid target origin '"+origin+"' in a call to 'postMessage'."))
	}
	return strings.HasPrefix(origin+"/", w.m.Origin()+"/")
}

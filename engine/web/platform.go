package web

import (
	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/surface"
)

// installNavigator defines the parts of navigator that are the same on every machine.
func (w *window) installNavigator() {
	r := w.Realm
	class := w.Class("Navigator", func() *realm.Class {
		m := event.Members[*window]{Realm: r, Class: r.NewClass("Navigator", 0, nil, nil)}
		m.Getter("onLine", func(*window) any { return true })
		m.Method("sendBeacon", 1, func(*window, goja.FunctionCall) any { return true }) // no script sees its response
		if w.Rules.Like == surface.Chromium {
			// A real click waits until the page is idle.
			scheduling := r.VM.NewObject()
			r.Method(scheduling, "isInputPending", 0, func(goja.FunctionCall) goja.Value { return r.VM.ToValue(false) })
			m.Getter("scheduling", func(*window) any { return scheduling })
		}
		return m.Class
	})
	w.Lazy("navigator", func() goja.Value { return r.Wrap(class().Prototype, w) })
}

package web

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/clone"
	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/tasks"
	"twinloop/engine/web/urls"
)

var (
	hashChangeEvent = &event.Interface{Name: "HashChangeEvent", Fields: []event.Field{{Name: "oldURL", Default: ""}, {Name: "newURL", Default: ""}}}
	popStateEvent   = &event.Interface{Name: "PopStateEvent", Fields: []event.Field{{Name: "state"}}}

	// traversal is how long the browser's own process takes to step through the history.
	traversal = tasks.Window{Due: 10 * time.Millisecond, Latest: 100 * time.Millisecond}
)

// A history is the entries of one document: those of fragments and of pushState.
//
// https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-history-interface
type history struct {
	w         *window
	location  *urls.Location
	entries   []historyEntry
	current   int
	state     goja.Value
	hashes    tasks.Source
	traversal *tasks.Task
}

type historyEntry struct {
	url   string
	state *clone.Record
}

func (w *window) installHistory() *history {
	h := &history{w: w, entries: []historyEntry{{url: w.Origin() + "/"}}, state: goja.Null(), hashes: tasks.Source{Queue: trace.DOMTasks}}
	h.location = urls.InstallLocation(w.Scope, h.goToFragment)
	w.Events.Expose(hashChangeEvent, popStateEvent)
	class := w.Class("History", h.define)
	w.Lazy("history", func() goja.Value { return w.Realm.Wrap(class().Prototype, h) })
	return h
}

func (h *history) define() *realm.Class {
	m := event.Members[*history]{Realm: h.w.Realm, Class: h.w.Realm.NewClass("History", 0, nil, nil)}
	m.Getter("state", func(*history) any { return h.state })
	for _, name := range []string{"pushState", "replaceState"} {
		m.Method(name, 2, func(_ *history, call goja.FunctionCall) any {
			entry := historyEntry{h.entries[h.current].url, h.w.Cloner.Serialize(call.Argument(0), nil)}
			if !realm.IsNullish(call.Argument(2)) {
				entry.url = h.location.Resolve(h.w.Realm.ToString(call.Argument(2)))
			}
			h.add(entry, name == "pushState")
			return nil
		})
	}
	for i, name := range []string{"back", "go", "forward"} {
		m.Method(name, 0, func(_ *history, call goja.FunctionCall) any {
			if name == "go" {
				h.traverse(int(call.Argument(0).ToInteger()))
			} else {
				h.traverse(i - 1)
			}
			return nil
		})
	}
	return m.Class
}

func (h *history) add(entry historyEntry, push bool) {
	if h.traversal.Pending() {
		h.w.Agent.NotModelled("Navigating while the history is being traversed")
	}
	if push {
		h.current++
		h.entries = append(h.entries[:h.current], entry)
	}
	h.entries[h.current] = entry
	h.enter()
}

func (h *history) enter() {
	entry := h.entries[h.current]
	h.location.Set(entry.url)
	if h.state = goja.Null(); entry.state != nil {
		h.state, _ = h.w.Cloner.Deserialize(entry.state)
	}
}

// https://html.spec.whatwg.org/multipage/browsing-the-web.html#navigate-fragid
func (h *history) goToFragment(fragment string) {
	from, to := h.entries[h.current].url, h.location.Resolve(fragment)
	if from != to {
		h.add(historyEntry{url: to}, h.w.document.ReadyState == "complete")
		h.announce(from)
	} else if h.w.Global.HasListener("popstate") {
		h.w.Agent.NotModelled("Going to the current fragment with a popstate listener")
	}
}

func (h *history) traverse(delta int) {
	to := h.current + delta
	if delta == 0 || to < 0 || h.traversal.Pending() {
		h.w.Agent.NotModelled("Leaving the page, or a second step through the history at once,")
	}
	if to >= len(h.entries) {
		return
	}
	h.traversal = h.w.Loop.NewTask(&tasks.Source{Queue: trace.DOMTasks}, "popstate", func() {
		from := h.entries[h.current].url
		h.current = to
		h.enter()
		h.announce(from)
	})
	h.w.Loop.Expect(h.traversal, traversal.After(h.w.Agent.Now), trace.BrowserWorks, trace.DOMTask)
}

// https://html.spec.whatwg.org/multipage/browsing-the-web.html#update-document-for-history-step-application
func (h *history) announce(from string) {
	es, to := h.w.Events, h.entries[h.current].url
	es.Dispatch(&h.w.Global, es.New(popStateEvent, "popstate", event.Init{Fields: event.Fields{"state": h.state}}))
	if !urls.DifferInFragment(from, to) {
		return
	}
	h.w.Loop.Post(h.w.Loop.NewTask(&h.hashes, "hashchange", func() {
		es.Dispatch(&h.w.Global, es.New(hashChangeEvent, "hashchange", event.Init{Fields: event.Fields{"oldURL": from, "newURL": to}}))
	}), tasks.Relayed, trace.DOMTask)
}

package dom

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
)

// This file stops the run where a browser would fire an event that the model would
// not. An effect that no listener could notice stops nothing.

var resourceAttributes = []string{"src", "srcset", "srcdoc", "data", "href"}

// Listening implements event.Tree.
func (n *Node) Listening(kind string) {
	switch {
	case strings.HasPrefix(kind, "transition") || strings.HasPrefix(kind, "animation"):
		n.doc.animationsHeard = true
		n.doc.host.WantFrame() // the paint checks for them
	case kind == "selectionchange" || kind == "selectstart":
		n.doc.notModelled("The " + kind + " event")
	case n.is("audio", "video") && kind != "click", kind == "load", kind == "error":
		for e := range n.subtree() {
			e.checkLoading()
		}
	}
}

// loads reports whether the element fetches something, and then fires load or error.
func (n *Node) loads() bool {
	switch {
	case n.is("img", "audio", "video", "source", "track", "embed"):
		return n.has("src") || n.has("srcset")
	case n.is("iframe", "style", "link", "object"):
		return n.connected()
	}
	return false
}

func (n *Node) checkLoading() {
	if !n.loads() {
		return
	}
	mayFail := !n.is("style", "iframe")
	if n.is("iframe") && (n.has("src") || n.has("srcdoc")) || n.is("audio", "video") && n.HasListeners() ||
		n.heard("load") || mayFail && n.heard("error") {
		n.doc.notModelled("Loading <" + n.raw.Data + ">")
	}
}

// heard reports whether a listener would get an event that does not bubble.
func (n *Node) heard(kind string) bool {
	captures := func(t *event.Target) bool {
		return slices.ContainsFunc(t.Listeners(kind), func(l *event.Listener) bool { return l.Capture })
	}
	return n.HasListener(kind) || kind != "load" && n.connected() && captures(n.doc.events.Global) ||
		search(n.lineage(), func(a *Node) bool { return captures(&a.Target) }) != nil
}

var animationEvents = map[string][]string{
	"transition": {"transitionrun", "transitionstart", "transitionend", "transitioncancel"},
	"animation":  {"animationstart", "animationiteration", "animationend", "animationcancel"},
}

// checkAnimations stops the run if a CSS transition or animation may reach a listener.
func (d *Document) checkAnimations() {
	for _, effect := range []string{"transition", "animation"} {
		listens := func(t *event.Target) bool { return slices.ContainsFunc(animationEvents[effect], t.HasListener) }
		if !d.animationsHeard && !listens(d.events.Global) {
			continue
		}
		for n := range d.root.subtree() {
			listening := listens(&n.Target) || n == d.root && listens(d.events.Global)
			if listening && search(n.subtree(), func(e *Node) bool { return e.isElement() && e.mayRun(effect) }) != nil {
				d.notModelled("A CSS " + effect + " with a listener")
			}
		}
	}
}

// unknown is a value that only a real browser has. Reading it stops the run.
type unknown struct {
	doc  *Document
	what string
}

func (u unknown) Value() goja.Value {
	u.doc.notModelled(u.what)
	return nil
}

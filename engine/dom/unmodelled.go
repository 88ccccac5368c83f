package dom

import (
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/event"
)

// This file stops the run where a browser would fire an event that the model would
// not. An effect that no listener could notice stops nothing.

var resourceAttributes = []string{"src", "srcset", "srcdoc", "data", "href"}

// Listening implements event.Tree.
func (n *Node) Listening(kind string) {
	switch {
	case strings.HasPrefix(kind, "animation"):
		n.doc.animationsHeard = true
		n.doc.host.WantFrame() // the paint checks for them
	case !n.doc.followsTransitions && slices.Contains(transitionEvents, kind), kind == "selectionchange" || kind == "selectstart" || kind == "slotchange":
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
	fresh := n.doc.realm.Agent.Now-n.sourcedAt < time.Millisecond // or else its events may be over
	if n.is("img") && !n.has("srcset") && fresh && (n.heard("load") || n.heard("error")) {
		n.loadImage()
		return
	}
	mayFail := !n.is("style", "iframe")
	if n.is("iframe") && (n.has("src") || n.has("srcdoc")) || n.is("audio", "video") && n.HasListeners() ||
		n.heard("load") || mayFail && n.heard("error") {
		n.doc.notModelled("Loading <" + n.raw.Data + ">")
	}
}

// loadImage follows an image that fails, once a listener would hear of it.
func (n *Node) loadImage() {
	address := n.attr("src")
	if n.value == address && n.dirtyValue {
		return
	}
	n.value, n.dirtyValue = address, true
	n.doc.host.Fetch(address, func(_ string, ok bool) {
		if ok {
			n.doc.notModelled("Decoding an image")
		} else if n.attr("src") == address {
			n.doc.events.Fire(&n.Target, "error")
		}
	})
}

// heard reports whether a listener would get an event that does not bubble.
func (n *Node) heard(kind string) bool {
	captures := func(t *event.Target) bool {
		return slices.ContainsFunc(t.Listeners(kind), func(l *event.Listener) bool { return l.Capture })
	}
	return n.HasListener(kind) || kind != "load" && n.connected() && captures(n.doc.events.Global) ||
		search(n.lineage(), func(a *Node) bool { return captures(&a.Target) }) != nil
}

// hearsBubbling reports whether a listener would get an event that bubbles.
func (n *Node) hearsBubbling(kind string) bool {
	return n.connected() && n.doc.events.Global.HasListener(kind) || search(n.lineage(), func(a *Node) bool { return a.HasListener(kind) }) != nil
}

var animationEvents = []string{"animationstart", "animationiteration", "animationend", "animationcancel"}

// checkAnimations stops the run if a CSS animation may reach a listener.
func (d *Document) checkAnimations() {
	listens := func(t *event.Target) bool { return slices.ContainsFunc(animationEvents, t.HasListener) }
	if !d.animationsHeard && !listens(d.events.Global) {
		return
	}
	for n := range d.root.subtree() {
		listening := listens(&n.Target) || n == d.root && listens(d.events.Global)
		if listening && search(n.subtree(), func(e *Node) bool { return e.isElement() && e.mayRun("animation") }) != nil {
			d.notModelled("A CSS animation with a listener")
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

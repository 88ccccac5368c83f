// Package dom is a page's document: its tree, forms, focus and observers, and the
// little layout that they need. It schedules no task and runs no script: the event
// loop does, through Host and the exported steps.
//
// The tree is made of x/net/html's nodes, so that cascadia can match them. A Node
// adds the rest of the state, and gets its object when a script first sees it.
//
// https://dom.spec.whatwg.org/#nodes
package dom

import (
	"slices"
	"strings"

	"github.com/dop251/goja"
	"golang.org/x/net/html"

	"twinloop/engine/event"
	"twinloop/engine/realm"
)

// A Document is the one document of a page.
type Document struct {
	ReadyState string

	realm  *realm.Realm
	events *event.Events
	host   Host
	root   *Node
	nodes  map[*html.Node]*Node

	// version counts the changes that can alter a collection, a style or a box.
	version int

	currentScript  *Node
	writer         *Parser // that has paused for the running script
	modal          *Node   // the dialog that makes the rest of the page inert
	focused        *Node
	hovered        *Node
	wantsAutofocus bool // some element has had the attribute
	autofocused    bool
	selectors      map[string]*selector

	custom             registry
	hasShadows         bool
	frameEvents        []func() // fired at the start of the next frame
	transitions        []*transition
	followsTransitions bool            // the snippet names one of their events; comparing styles costs too much otherwise
	flushed            map[*Node]style // as of the last style change event
	flushedAt          int             // the version then
	mutations          mutationAgent
	resizers           []*resizeObserver
	intersections      []*intersectionObserver
	changes            changeLog
	styles             *styles // nil, or as of some version
	animationsHeard    bool    // some node has had a listener for a CSS transition or animation
	scrolled           bool    // a script has scrolled something, to an unknown place
	scrollers          []*scroller
	animated           bool           // by a script, which leaves all styles unknown
	discards           map[int32]bool // by site: see valueIsDiscarded
	forcedAt           int            // the version that a script last forced a layout of
	flushes            int            // times that styles took effect: paints and forced layouts
}

// Install defines the document and its interfaces, all lazily. The document starts
// as an empty, loaded page.
func Install(es *event.Events, host Host) *Document {
	d := &Document{ReadyState: "complete", realm: es.Realm, events: es, host: host, nodes: map[*html.Node]*Node{}, discards: map[int32]bool{}}
	d.root = d.newNode(html.DocumentNode, "")
	page := d.newElement("html")
	d.root.raw.AppendChild(page.raw)
	page.raw.AppendChild(d.newElement("head").raw)
	page.raw.AppendChild(d.newElement("body").raw)

	r := d.realm
	d.followsTransitions = slices.ContainsFunc(transitionEvents, func(kind string) bool { return strings.Contains(r.Snippet().Text, kind) })
	r.Lazy("document", d.root.Value)
	r.Lazy("getComputedStyle", func() goja.Value { return r.Function("getComputedStyle", 1, d.getComputedStyle) })
	r.Lazy("Image", d.imageConstructor)
	r.Lazy("Option", d.optionConstructor)
	r.Lazy("customElements", func() goja.Value { return d.wrap("CustomElementRegistry", &d.custom) })
	d.installWindowScrolling()
	for name := range interfaces {
		r.Lazy(name, func() goja.Value { return d.class(name).Constructor })
	}
	es.Expose(eventInterfaces...)
	return d
}

// Target returns the document as an event target.
func (d *Document) Target() *event.Target { return &d.root.Target }

// SetReadyState moves the loading of the page on.
//
// https://html.spec.whatwg.org/multipage/dom.html#update-the-current-document-readiness
func (d *Document) SetReadyState(state string) {
	if d.ReadyState != state {
		d.ReadyState = state
		d.events.Fire(d.Target(), "readystatechange")
	}
}

// Named returns the element or elements that the window shows as a global of that
// name, or nil.
//
// https://html.spec.whatwg.org/multipage/nav-history-apis.html#named-access-on-the-window-object
func (d *Document) Named(name string) goja.Value {
	named := func() []*Node {
		return d.root.findAll(func(n *Node) bool {
			return n.attr("id") == name || n.is("embed", "form", "img", "object") && n.attr("name") == name
		})
	}
	switch found := named(); {
	case name == "" || len(found) == 0:
		return nil
	case len(found) == 1:
		return found[0].Value()
	}
	return d.collection("HTMLCollection", named)
}

// Describe returns the start tag of an element, the name of another node, or the text
// of a style.
func (d *Document) Describe(object *goja.Object) (string, bool) {
	if s, ok := realm.Slot[*styleObject](d.realm, object); ok {
		return "CSSStyleDeclaration {" + s.text() + "}", true
	}
	n, ok := realm.Slot[*Node](d.realm, object)
	switch {
	case !ok:
		return "", false
	case n.isElement():
		return n.startTag(), true
	}
	return n.name(), true
}

func (d *Document) documentElement() *Node { return first(d.root.elements()) }

// section returns the head or the body.
func (d *Document) section(tag string) *Node {
	if page := d.documentElement(); page != nil {
		return page.childNamed(tag)
	}
	return nil
}

func (d *Document) byID(id string) *Node { return d.root.byID(id) }

func (d *Document) notModelled(what string) { d.realm.Agent.NotModelled(what) }

func (d *Document) throw(name, message string) { panic(d.events.Exception(name, message)) }

// text converts an argument to a string.
func (d *Document) text(v goja.Value) string { return d.realm.ToString(v) }

// textOrEmpty is text for the properties that take null as the empty string.
func (d *Document) textOrEmpty(v goja.Value) string {
	if goja.IsNull(v) {
		return ""
	}
	return d.text(v)
}

// toNode converts an argument to a node, or throws.
func (d *Document) toNode(v goja.Value) *Node {
	n, ok := realm.Slot[*Node](d.realm, v)
	if !ok {
		panic(d.realm.TypeError("The parameter is not of type 'Node'."))
	}
	return n
}

func (d *Document) toNodeOrNil(v goja.Value) *Node {
	if realm.IsNullish(v) {
		return nil
	}
	return d.toNode(v)
}

func (d *Document) toElement(v goja.Value) *Node {
	n, ok := realm.Slot[*Node](d.realm, v)
	if !ok || !n.isElement() {
		panic(d.realm.TypeError("The parameter is not of type 'Element'."))
	}
	return n
}

// toCallback checks the argument of an observer's constructor.
func (d *Document) toCallback(v goja.Value) goja.Value {
	if !realm.IsCallable(v) {
		panic(d.realm.TypeError("The callback provided as parameter 1 is not a function."))
	}
	return v
}

// notify calls an observer's callback with its entries.
func (d *Document) notify(callback goja.Value, observer *goja.Object, entries []goja.Value) {
	d.events.Host.Invoke(func() goja.Value {
		return d.realm.Call(callback, observer, d.realm.Array(entries), observer)
	})
}

// Observed reports whether the document's part of a rendering may call the snippet.
func (d *Document) Observed() bool {
	return slices.ContainsFunc(d.resizers, func(o *resizeObserver) bool { return len(o.observations) > 0 }) ||
		slices.ContainsFunc(d.intersections, func(o *intersectionObserver) bool { return len(o.targets) > 0 }) ||
		d.autofocusCandidate() != nil || d.focusIsStale() || len(d.frameEvents) > 0
}

func (d *Document) inNextFrame(fire func()) {
	d.frameEvents = append(d.frameEvents, fire)
	d.host.WantFrame()
}

// FireFrameEvents is the step of a rendering that comes before its frame callbacks.
func (d *Document) FireFrameEvents() {
	events := d.frameEvents
	d.frameEvents = nil
	for _, fire := range events {
		fire()
	}
}

// HasFrameEvents reports whether another rendering is needed for FireFrameEvents.
func (d *Document) HasFrameEvents() bool { return len(d.frameEvents) > 0 }

package dom

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// ResizeLoopMessage is the message of the error that an undelivered observation causes.
const ResizeLoopMessage = "ResizeObserver loop completed with undelivered notifications."

// https://drafts.csswg.org/resize-observer/#resize-observer-interface
type resizeObserver struct {
	object       *goja.Object
	callback     goja.Value
	observations []*resizeObservation
	active       []*resizeObservation
}

type resizeObservation struct {
	target    *Node
	borderBox bool
	site      int32      // of the call to observe
	reported  *[2]length // nil until the first report
}

// observedSize returns the size of a box of the element. Inline elements have none.
func (l *layout) observedSize(n *Node, borderBox bool) (size [2]length) {
	if b := l.boxes[n]; b != nil && !b.inline {
		for axis := range size {
			if size[axis] = b.contentSize(axis); borderBox {
				size[axis] = b.outer(axis)
			}
		}
	}
	return size
}

// https://drafts.csswg.org/resize-observer/#dom-resizeobservation-isactive
func (o *resizeObservation) isActive() bool {
	d := o.target.doc
	d.realm.Agent.At(o.site)
	l := d.trustedLayout()
	if o.reported == nil {
		return true
	}
	sure := true
	for axis, size := range l.observedSize(o.target, o.borderBox) {
		sign, certain := size.compare(o.reported[axis])
		if certain && sign != 0 {
			return true
		}
		sure = sure && certain
	}
	if !sure {
		d.notModelled("Whether " + o.target.Describe() + " has changed size, which depends on fonts or on the viewport,")
	}
	return false
}

// DeliverResizeObservations calls resize observers until only shallower elements than
// the last have changed. It reports whether any such change is left for the next frame.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering
func (d *Document) DeliverResizeObservations() (loopError bool) {
	for depth := 0; ; {
		active, skipped := d.gatherResizes(depth)
		if !active {
			if skipped {
				d.host.WantFrame()
			}
			return skipped
		}
		depth = d.broadcastResizes()
	}
}

// https://drafts.csswg.org/resize-observer/#gather-active-observations-h
func (d *Document) gatherResizes(depth int) (active, skipped bool) {
	for _, observer := range d.resizers {
		for _, o := range observer.observations {
			switch {
			case !o.isActive():
			case o.target.depth() > depth:
				observer.active, active = append(observer.active, o), true
			default:
				skipped = true
			}
		}
	}
	return active, skipped
}

// broadcastResizes reports the sizes of the latest layout, which does not have what
// the callbacks change unless they force a new one.
//
// https://drafts.csswg.org/resize-observer/#broadcast-resize-notifications-h
func (d *Document) broadcastResizes() (shallowest int) {
	shallowest = maxDepth + 1
	l, flushes := d.trustedLayout(), d.flushes
	for _, observer := range d.resizers {
		if flushes != d.flushes {
			l, flushes = d.trustedLayout(), d.flushes
		}
		var entries []goja.Value
		for _, o := range observer.active {
			size := l.observedSize(o.target, o.borderBox)
			o.reported, shallowest = &size, min(shallowest, o.target.depth())
			entries = append(entries, d.resizeEntry(l, o.target))
		}
		if observer.active = nil; entries != nil {
			d.realm.Agent.Note(trace.Resized, describeAll(d, entries))
			d.notify(observer.callback, observer.object, entries)
		}
	}
	return shallowest
}

func (d *Document) resizeEntry(l *layout, n *Node) goja.Value {
	sizes := func(size [2]length) goja.Value {
		return d.realm.VM.NewArray(d.wrap("ResizeObserverSize", record{
			"inlineSize": d.measured(size[horizontal], "The width of "+n.Describe()),
			"blockSize":  d.measured(size[vertical], "The height of "+n.Describe()),
		}))
	}
	content := rect{size: l.observedSize(n, false)}
	if b := l.boxes[n]; b != nil && !b.inline {
		content.start = [2]length{b.padding[left], b.padding[top]}
	}
	return d.wrap("ResizeObserverEntry", record{
		"target": n, "contentRect": d.newRect(content, n),
		"contentBoxSize": sizes(content.size), "borderBoxSize": sizes(l.observedSize(n, true)),
	})
}

func (d *Document) targetOf(entry goja.Value) *Node {
	fields, _ := realm.Slot[record](d.realm, entry)
	return fields["target"].(*Node)
}

// describeAll names the targets of an observer's entries, for the trace.
func describeAll(d *Document, entries []goja.Value) string {
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = d.targetOf(entry).Describe()
	}
	return shorten(strings.Join(names, ", "))
}

func (d *Document) newResizeObserver(call goja.ConstructorCall) any {
	observer := &resizeObserver{object: call.This, callback: d.toCallback(call.Argument(0))}
	d.resizers = append(d.resizers, observer)
	return observer
}

func (observer *resizeObserver) unobserve(target *Node) {
	isFor := func(o *resizeObservation) bool { return o.target == target }
	observer.observations = slices.DeleteFunc(observer.observations, isFor)
	observer.active = slices.DeleteFunc(observer.active, isFor)
}

// movedLast leaves the old list as it is, since a broadcast may be going through it.
func movedLast[T comparable](list []T, item T) []T {
	i := slices.Index(list, item)
	return slices.Concat(list[:i], list[i+1:], []T{item})
}

func defineResizeObserver(d *Document, m event.Members[*resizeObserver]) {
	action(m, "observe", 1, func(observer *resizeObserver, call goja.FunctionCall) {
		o := &resizeObservation{target: d.toElement(call.Argument(0)), site: d.realm.Agent.Site()}
		if box := event.Member(d.realm, call.Argument(1), "box"); box != nil {
			o.borderBox = d.text(box) == "border-box"
		}
		// Browsers ignore a second call for the same box.
		if !slices.ContainsFunc(observer.observations, func(old *resizeObservation) bool { return old.target == o.target && old.borderBox == o.borderBox }) {
			if len(observer.observations) == 0 && d.host.ResizersJoinOnUse {
				d.resizers = movedLast(d.resizers, observer)
			}
			observer.unobserve(o.target)
			observer.observations = append(observer.observations, o)
			d.host.WantFrame()
		}
	})
	action(m, "unobserve", 1, func(observer *resizeObserver, call goja.FunctionCall) {
		observer.unobserve(d.toElement(call.Argument(0)))
	})
	command(m, "disconnect", func(observer *resizeObserver) { observer.observations, observer.active = nil, nil })
}

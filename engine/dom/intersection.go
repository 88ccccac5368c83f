package dom

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/loop"
	"twinloop/engine/order"
	"twinloop/engine/trace"
)

// https://w3c.github.io/IntersectionObserver/#intersection-observer-interface
type intersectionObserver struct {
	object     *goja.Object
	callback   goja.Value
	root       *Node // nil for the viewport
	margin     [4]string
	thresholds []float64
	targets    []*intersectionTarget
	entries    []goja.Value
}

type intersectionTarget struct {
	node  *Node
	site  int32 // of the call to observe
	level int   // how many thresholds it had reached; -1 before the first report
}

// An intersection is what an observer sees of a target.
type intersection struct {
	target, root, shared rect
	touches              bool
	low, high            float64 // of the ratio
}

// https://w3c.github.io/IntersectionObserver/#calculate-intersection-rect-algo
func (o *intersectionObserver) intersect(n *Node) (x intersection, certain bool) {
	boxes := n.doc.trustedLayout().boxes
	b := boxes[n]
	if b == nil || o.root != nil && (boxes[o.root] == nil || o.root == n || !o.root.contains(n)) {
		return x, true
	}
	x.target, x.root = b.clientRect(), o.rootRect(n)
	clips := []rect{x.root}
	for a := b; a.parent != nil; {
		if a.node != nil && a.node.outOfFlow() {
			a = a.container()
		} else {
			a = a.parent
		}
		if a == nil || a.node != nil && a.node == o.root {
			break
		}
		if a.node != nil && a.clips() && !a.node.is("html", "body") {
			clips = append(clips, a.inViewport(a.paddingRect()))
		}
	}
	x.shared, x.low, x.high, certain = x.target, 1, 1, true
	for axis, size := range x.target.size {
		start, end, overlap := x.target.start[axis], x.target.end(axis), size
		for _, clip := range clips {
			if start.minus(clip.end(axis)).low() > 0 || clip.start[axis].minus(end).low() > 0 {
				return intersection{target: x.target, root: x.root}, true
			}
			certain = certain && clip.end(axis).atLeast(start) && end.atLeast(clip.start[axis])
			start, end = larger(start, clip.start[axis]), smaller(end, clip.end(axis))
			overlap = end.minus(start)
		}
		x.shared.start[axis], x.shared.size[axis] = start, overlap
		if !overlap.atLeast(size) {
			x.low *= max(overlap.low(), 0) / size.high()
			x.high *= min(overlap.high()/max(size.low(), 1e-9), 1)
		}
	}
	x.touches = true
	return x, certain
}

func (o *intersectionObserver) rootRect(n *Node) rect {
	r := rect{size: viewport}
	if b := n.doc.trustedLayout().boxes[o.root]; b != nil && b.clips() {
		r = b.inViewport(b.paddingRect())
	} else if b != nil {
		r = b.clientRect()
	}
	for axis, size := range r.size {
		before, _ := n.lengthOf(o.margin[startSides[axis]], size)
		after, _ := n.lengthOf(o.margin[endSides[axis]], size)
		r.start[axis], r.size[axis] = r.start[axis].minus(before), size.plus(before, after)
	}
	return r
}

// levelOf counts the thresholds that a ratio reaches.
func (o *intersectionObserver) levelOf(ratio float64) int {
	if i := slices.IndexFunc(o.thresholds, func(threshold float64) bool { return threshold > ratio }); i >= 0 {
		return i
	}
	return len(o.thresholds)
}

// update queues an entry if the target has crossed a threshold. As in browsers, a
// target under the lowest threshold does not count as intersecting.
func (o *intersectionObserver) update(t *intersectionTarget) {
	n, d := t.node, t.node.doc
	d.realm.Agent.At(t.site)
	x, certain := o.intersect(n)
	if !certain || o.levelOf(x.low) != o.levelOf(x.high) {
		d.notModelled("Whether " + n.Describe() + " is in view, which depends on fonts or on the viewport,")
	}
	level := 0
	if x.touches {
		level = o.levelOf(x.low)
	}
	if level == t.level {
		return
	}
	t.level = level
	ratio := pixels(x.low)
	if x.low != x.high {
		ratio = variable("ratio", x.low, x.high)
	}
	o.entries = append(o.entries, d.wrap("IntersectionObserverEntry", record{
		"time": moment{d, d.realm.Agent.Now}, "target": n, "isIntersecting": level > 0,
		"intersectionRatio":  d.measured(ratio, "The intersectionRatio of "+n.Describe()),
		"boundingClientRect": d.newRect(x.target, n), "intersectionRect": d.newRect(x.shared, n), "rootBounds": d.newRect(x.root, d.root),
	}))
}

// A moment is a time that counts as a reading of the clock once a script looks at it.
type moment struct {
	doc *Document
	at  time.Duration
}

func (m moment) Value() goja.Value {
	r := m.doc.realm
	return r.VM.ToValue(loop.Milliseconds(r.Agent.Stamp(m.at) - m.doc.events.Host.TimeOrigin))
}

// UpdateIntersections is the step of a rendering that compares targets with their
// roots. If any has crossed a threshold, it returns the task that tells the observers.
//
// https://w3c.github.io/IntersectionObserver/#update-intersection-observations-algo
func (d *Document) UpdateIntersections() (notify func()) {
	for _, o := range d.intersections {
		queued := len(o.entries)
		for _, t := range o.targets {
			o.update(t)
		}
		if len(o.entries) > queued {
			notify = d.notifyIntersectionObservers
		}
	}
	return notify
}

// https://w3c.github.io/IntersectionObserver/#notify-intersection-observers-algo
func (d *Document) notifyIntersectionObservers() {
	due := slices.DeleteFunc(slices.Clone(d.intersections), func(o *intersectionObserver) bool { return len(o.entries) == 0 })
	for len(due) > 0 {
		i := 0
		if d.host.AnyIntersectionOrder {
			i = d.realm.Agent.Choose(make([]loop.Option, len(due))...)
		}
		o := due[i]
		due = slices.Delete(due, i, i+1)
		if entries := o.takeRecords(); len(entries) > 0 {
			d.realm.Agent.Note(trace.Intersected, describeAll(d, entries))
			d.notify(o.callback, o.object, entries)
		}
	}
}

func (o *intersectionObserver) takeRecords() []goja.Value {
	entries := o.entries
	o.entries = nil
	return entries
}

func (d *Document) newIntersectionObserver(call goja.ConstructorCall) any {
	r, options := d.realm, call.Argument(1)
	o := &intersectionObserver{object: call.This, callback: d.toCallback(call.Argument(0)), margin: [4]string{"0px", "0px", "0px", "0px"}}
	if o.root = d.toNodeOrNil(event.Member(r, options, "root")); o.root == d.root {
		o.root = nil
	}
	if margin := event.Member(r, options, "rootMargin"); margin != nil && d.text(margin) != "" {
		expand("inset", collapse(d.text(margin)), func(side, value string) {
			if _, unit := splitDimension(value); side != "inset" && unit != "px" && unit != "%" {
				d.throw("SyntaxError", "Failed to construct 'IntersectionObserver': rootMargin must be specified in pixels or percent.")
			} else if side != "inset" {
				o.margin[slices.Index(sides[:], side)] = value
			}
		})
	}
	o.thresholds = d.thresholds(event.Member(r, options, "threshold"))
	d.intersections = append(d.intersections, o)
	return o
}

func (d *Document) thresholds(option goja.Value) []float64 {
	values := []goja.Value{option}
	if _, ok := option.(*goja.Object); ok {
		values = event.Sequence(d.realm, option)
	}
	if option == nil || len(values) == 0 {
		return []float64{0}
	}
	thresholds := make([]float64, len(values))
	for i, v := range values {
		if thresholds[i] = v.ToFloat(); !(thresholds[i] >= 0 && thresholds[i] <= 1) {
			panic(d.realm.NewError("RangeError", "Threshold values must be numbers between 0 and 1"))
		}
	}
	return order.Sort(thresholds, cmp.Compare)
}

func defineIntersectionObserver(d *Document, m event.Members[*intersectionObserver]) {
	action(m, "observe", 1, func(o *intersectionObserver, call goja.FunctionCall) {
		target := d.toElement(call.Argument(0))
		if !slices.ContainsFunc(o.targets, func(t *intersectionTarget) bool { return t.node == target }) {
			if len(o.targets) == 0 {
				d.intersections = movedLast(d.intersections, o)
			}
			o.targets = append(o.targets, &intersectionTarget{target, d.realm.Agent.Site(), -1})
			d.host.WantFrame()
		}
	})
	unobserve := func(o *intersectionObserver, unwanted func(*Node) bool) {
		o.targets = slices.DeleteFunc(o.targets, func(t *intersectionTarget) bool { return unwanted(t.node) })
		if d.host.UnobserveDropsEntries {
			o.entries = slices.DeleteFunc(o.entries, func(entry goja.Value) bool { return unwanted(d.targetOf(entry)) })
		}
	}
	action(m, "unobserve", 1, func(o *intersectionObserver, call goja.FunctionCall) {
		target := d.toElement(call.Argument(0))
		unobserve(o, func(n *Node) bool { return n == target })
	})
	command(m, "disconnect", func(o *intersectionObserver) { unobserve(o, (*Node).isElement) })
	m.Method("takeRecords", 0, func(o *intersectionObserver, _ goja.FunctionCall) any { return d.realm.Array(o.takeRecords()) })
	getter(m, "root", func(o *intersectionObserver) *Node { return o.root })
	getter(m, "rootMargin", func(o *intersectionObserver) string { return strings.Join(o.margin[:], " ") })
	getter(m, "thresholds", func(o *intersectionObserver) goja.Value {
		values := make([]any, len(o.thresholds))
		for i, threshold := range o.thresholds {
			values[i] = threshold
		}
		return d.realm.VM.NewArray(values...)
	})
}

package dom

import (
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/order"
	"twinloop/engine/trace"
)

// The types of a mutation record.
const (
	childList     = "childList"
	attributes    = "attributes"
	characterData = "characterData"
)

// A mutationAgent is the state that all observers of a page share.
type mutationAgent struct {
	created int
	pending []*mutationObserver // non-empty while the microtask is queued
	slots   bool                // a change of slots has queued one too
}

// https://dom.spec.whatwg.org/#interface-mutationobserver
type mutationObserver struct {
	object   *goja.Object
	callback goja.Value
	rank     int
	nodes    []*Node
	records  []goja.Value
	waiting  bool // for its turn in the running round
}

type observerOptions struct {
	subtree   bool
	kinds     map[string]bool
	oldValues map[string]bool
	filter    []string // nil means every attribute
}

func (o *observerOptions) wants(onTarget bool, kind, attribute string) bool {
	return (onTarget || o.subtree) && o.kinds[kind] && (kind != attributes || o.filter == nil || slices.Contains(o.filter, attribute))
}

// A registration is a registered observer. A transient one follows a removed node
// until the next notification, and has a source.
type registration struct {
	observer *mutationObserver
	options  *observerOptions
	source   *registration
}

type mutationRecord struct {
	kind           string
	target         *Node
	added, removed []*Node
	previous, next *Node
	attribute      string
	oldValue       any // a string or nil

	addedList, removedList goja.Value
}

// queueRecord tells the interested observers of a change, which has been made.
//
// https://dom.spec.whatwg.org/#queue-a-mutation-record
func (d *Document) queueRecord(record *mutationRecord) {
	d.version++
	if record.kind == childList {
		d.signalSlotChange(record.target)
	}
	if d.mutations.created == 0 {
		return
	}
	var interested []*mutationObserver
	wantsOld := map[*mutationObserver]bool{}
	for n := range record.target.lineage() {
		for _, r := range n.observers {
			o := r.options
			if !o.wants(n == record.target, record.kind, record.attribute) {
				continue
			}
			if !slices.Contains(interested, r.observer) {
				interested = append(interested, r.observer)
			}
			wantsOld[r.observer] = wantsOld[r.observer] || o.oldValues[record.kind]
		}
	}
	for _, observer := range interested {
		own := *record
		if !wantsOld[observer] {
			own.oldValue = nil
		}
		observer.records = append(observer.records, d.wrap("MutationRecord", &own))
		d.schedule(observer)
	}
}

// https://dom.spec.whatwg.org/#queue-a-mutation-observer-compound-microtask
func (d *Document) schedule(observer *mutationObserver) {
	m := &d.mutations
	if observer.waiting {
		return
	}
	if len(m.pending) == 0 {
		d.realm.Agent.QueueMicrotask("MutationObserver", trace.MutationQueued, d.notifyMutationObservers)
	}
	if !slices.Contains(m.pending, observer) {
		m.pending = append(m.pending, observer)
	}
}

// signalSlotChange is for an element that is new or whose children have changed.
//
// https://dom.spec.whatwg.org/#signal-a-slot-change
func (d *Document) signalSlotChange(n *Node) {
	if d.host.DetailsSignalSlots && n.is("details") && !d.mutations.slots {
		d.mutations.slots = true
		d.realm.Agent.QueueMicrotask("MutationObserver", trace.MutationQueued, d.notifyMutationObservers)
	}
}

// notifyMutationObservers goes in the order of the observers' creation, as browsers
// do; the standard's text goes in the order of the changes.
//
// https://dom.spec.whatwg.org/#notify-mutation-observers
func (d *Document) notifyMutationObservers() {
	observers := d.mutations.pending
	d.mutations.pending, d.mutations.slots = nil, false
	order.Sort(observers, func(a, b *mutationObserver) int { return a.rank - b.rank })
	for _, o := range observers {
		o.waiting = d.host.WaitingObserversStay
	}
	for _, o := range observers {
		o.waiting = false
		records := o.takeRecords()
		o.unregister(func(r *registration) bool { return r.source != nil })
		if len(records) > 0 {
			d.notify(o.callback, o.object, records)
		}
	}
}

// keepObserving lets the subtree observers of parent follow a child that has left
// it. Browsers schedule the notification that ends this even if it has no record.
func (d *Document) keepObserving(child, parent *Node) {
	for ancestor := range parent.lineage() {
		for _, r := range ancestor.observers {
			if r.options.subtree {
				r.observer.register(child, &registration{r.observer, r.options, r})
				d.schedule(r.observer)
			}
		}
	}
}

func (o *mutationObserver) register(n *Node, r *registration) {
	n.observers = append(n.observers, r)
	o.nodes = append(o.nodes, n)
}

func (o *mutationObserver) unregister(unwanted func(*registration) bool) {
	o.nodes = slices.DeleteFunc(o.nodes, func(n *Node) bool {
		n.observers = slices.DeleteFunc(n.observers, func(r *registration) bool { return r.observer == o && unwanted(r) })
		return !slices.ContainsFunc(n.observers, func(r *registration) bool { return r.observer == o })
	})
}

func (o *mutationObserver) takeRecords() []goja.Value {
	records := o.records
	o.records = nil
	return records
}

// https://dom.spec.whatwg.org/#dom-mutationobserver-observe
func (o *mutationObserver) observe(target *Node, options *observerOptions) {
	for _, r := range target.observers {
		if r.observer == o && r.source == nil {
			r.options = options
			o.unregister(func(transient *registration) bool { return transient.source == r })
			return
		}
	}
	o.register(target, &registration{observer: o, options: options})
}

func (d *Document) observerOptions(init goja.Value) *observerOptions {
	r := d.realm
	o := &observerOptions{
		subtree:   event.Flag(r, init, "subtree"),
		kinds:     map[string]bool{childList: event.Flag(r, init, childList)},
		oldValues: map[string]bool{},
	}
	if filter := event.Member(r, init, "attributeFilter"); filter != nil {
		o.filter = append([]string{}, d.texts(event.Sequence(r, filter))...)
	}
	for _, option := range [][2]string{{attributes, "attributeOldValue"}, {characterData, "characterDataOldValue"}} {
		kind, oldValue := option[0], event.Member(r, init, option[1])
		filtered := kind == attributes && o.filter != nil
		o.kinds[kind], o.oldValues[kind] = oldValue != nil || filtered, oldValue != nil && oldValue.ToBoolean()
		if given := event.Member(r, init, kind); given != nil {
			o.kinds[kind] = given.ToBoolean()
		}
		if !o.kinds[kind] && (o.oldValues[kind] || filtered) {
			panic(r.TypeError("The options object may only ask for old values or a filter when '%s' is true or not present.", kind))
		}
	}
	if !o.kinds[childList] && !o.kinds[attributes] && !o.kinds[characterData] {
		panic(r.TypeError("The options object must set at least one of 'attributes', 'characterData', or 'childList' to true."))
	}
	return o
}

func (d *Document) newMutationObserver(call goja.ConstructorCall) any {
	d.mutations.created++
	return &mutationObserver{object: call.This, callback: d.toCallback(call.Argument(0)), rank: d.mutations.created}
}

func defineMutationObserver(d *Document, m event.Members[*mutationObserver]) {
	m.Method("observe", 1, func(o *mutationObserver, call goja.FunctionCall) any {
		o.observe(d.toNode(call.Argument(0)), d.observerOptions(call.Argument(1)))
		return nil
	})
	m.Method("disconnect", 0, func(o *mutationObserver, _ goja.FunctionCall) any {
		o.unregister(func(*registration) bool { return true })
		o.records = nil
		return nil
	})
	m.Method("takeRecords", 0, func(o *mutationObserver, _ goja.FunctionCall) any { return d.realm.Array(o.takeRecords()) })
}

func defineMutationRecord(d *Document, m event.Members[*mutationRecord]) {
	list := func(kept *goja.Value, nodes []*Node) any {
		if *kept == nil {
			*kept = d.staticList(nodes)
		}
		return *kept
	}
	m.Getter("type", func(r *mutationRecord) any { return r.kind })
	m.Getter("target", func(r *mutationRecord) any { return r.target })
	m.Getter("addedNodes", func(r *mutationRecord) any { return list(&r.addedList, r.added) })
	m.Getter("removedNodes", func(r *mutationRecord) any { return list(&r.removedList, r.removed) })
	m.Getter("previousSibling", func(r *mutationRecord) any { return r.previous })
	m.Getter("nextSibling", func(r *mutationRecord) any { return r.next })
	m.Getter("attributeNamespace", func(*mutationRecord) any { return nil })
	m.Getter("oldValue", func(r *mutationRecord) any { return r.oldValue })
	m.Getter("attributeName", func(r *mutationRecord) any {
		if r.kind != attributes {
			return nil
		}
		return r.attribute
	})
}

package timing

import (
	"cmp"
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/loop"
	"twinloop/engine/order"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/tasks"
)

// An observer is a PerformanceObserver of marks and measures.
//
// https://w3c.github.io/performance-timeline/#the-performanceobserver-interface
type observer struct {
	object, callback goja.Value
	kinds            []string
	entries          []*entry
}

func (p *performance) installObservers() {
	s, r := p.scope, p.scope.Realm
	p.listClass = s.Class("PerformanceObserverEntryList", func() *realm.Class {
		m := event.Members[[]*entry]{Realm: r, Class: r.NewClass("PerformanceObserverEntryList", 0, nil, nil)}
		m.Method("getEntries", 0, func(list []*entry, _ goja.FunctionCall) any { return p.list(list) })
		return m.Class
	})
	s.Class("PerformanceObserver", func() *realm.Class {
		m := event.Members[*observer]{Realm: r, Class: r.NewClass("PerformanceObserver", 1, nil, func(call goja.ConstructorCall) any {
			return &observer{object: call.This, callback: s.Callback(goja.FunctionCall{Arguments: call.Arguments}, "PerformanceObserver")}
		})}
		m.Method("observe", 0, func(o *observer, call goja.FunctionCall) any {
			p.observe(o, call.Argument(0))
			return nil
		})
		m.Method("disconnect", 0, func(o *observer, _ goja.FunctionCall) any {
			o.kinds, o.entries = nil, nil
			return nil
		})
		return m.Class
	})
}

func (p *performance) observe(o *observer, options goja.Value) {
	r := p.scope.Realm
	kinds := []goja.Value{realm.OrUndefined(event.Member(r, options, "type"))}
	if list := event.Member(r, options, "entryTypes"); list != nil {
		o.kinds, kinds = nil, event.Sequence(r, list)
	}
	for _, kind := range kinds {
		o.kinds = append(o.kinds, p.checkKind(kind))
	}
	if !slices.Contains(p.observers, o) {
		p.observers = append(p.observers, o)
	}
	if event.Flag(r, options, "buffered") && p.entries != nil {
		p.scope.Agent.NotModelled("The buffered option of PerformanceObserver")
	}
}

// https://w3c.github.io/performance-timeline/#queue-a-performanceentry
func (p *performance) tellObservers(e *entry) {
	s := p.scope
	for _, o := range p.observers {
		if !slices.Contains(o.kinds, e.kind) {
			continue
		}
		if o.entries = append(o.entries, e); !p.delivery.Pending() {
			p.delivery = s.Loop.NewTask(&tasks.Source{Queue: trace.DOMTasks}, "PerformanceObserver", p.deliver)
			s.Loop.Post(p.delivery, tasks.Relayed, trace.DOMTask)
		}
	}
}

func (p *performance) deliver() {
	for _, o := range p.observers {
		if entries := o.entries; entries != nil {
			o.entries = nil
			p.scope.Call(o.callback, o.object, p.scope.Realm.Wrap(p.listClass().Prototype, entries), o.object)
		}
	}
}

// list sorts entries by their start. A real clock is so coarse that those within a
// millisecond usually tie, and then keep their order.
func (p *performance) list(entries []*entry) goja.Value {
	byStart := func(a, b *entry) int { return cmp.Compare(a.start, b.start) }
	coarse := order.Sort(slices.Clone(entries), func(a, b *entry) int { return int(a.start - b.start) })
	if !slices.IsSortedFunc(coarse, byStart) && p.scope.Agent.Choose(loop.Option{}, loop.Option{}) == 1 {
		order.Sort(coarse, byStart)
	}
	objects := make([]goja.Value, len(coarse))
	for i, e := range coarse {
		objects[i] = e.object
	}
	return p.scope.Realm.Array(objects)
}

package timing

import (
	"cmp"
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/loop"
	"twinloop/engine/order"
	"twinloop/engine/realm"
	"twinloop/engine/web/scope"
	"twinloop/engine/web/tasks"
)

// performance is the clock, with the marks and measures of User Timing.
//
// https://w3c.github.io/user-timing/
type performance struct {
	event.Target
	scope   *scope.Scope
	entries []*entry
	classes map[string]func() *realm.Class // by entry type

	observers []*observer
	listClass func() *realm.Class
	delivery  *tasks.Task
}

type entry struct {
	object          *goja.Object
	name, kind      string
	start, duration float64
}

func installPerformance(s *scope.Scope) {
	r, p := s.Realm, &performance{scope: s}
	base := s.Class("PerformanceEntry", func() *realm.Class {
		m := event.Members[*entry]{Realm: r, Class: r.NewClass("PerformanceEntry", 0, nil, nil)}
		m.Getter("name", func(e *entry) any { return e.name })
		m.Getter("entryType", func(e *entry) any { return e.kind })
		m.Getter("startTime", func(e *entry) any { s.Agent.NoteReader(); return e.start })
		m.Getter("duration", func(e *entry) any { s.Agent.NoteReader(); return e.duration })
		return m.Class
	})
	subclass := func(name string) func() *realm.Class {
		return s.Class(name, func() *realm.Class { return r.NewClass(name, 0, base(), nil) })
	}
	p.classes = map[string]func() *realm.Class{"mark": subclass("PerformanceMark"), "measure": subclass("PerformanceMeasure")}
	p.installObservers()
	class := s.Class("Performance", p.define)
	s.Lazy("performance", func() goja.Value {
		p.Object = r.Wrap(class().Prototype, p)
		return p.Object
	})
}

func (p *performance) define() *realm.Class {
	s, r := p.scope, p.scope.Realm
	m := event.Members[*performance]{Realm: r, Class: r.NewClass("Performance", 0, s.Events.TargetClass(), nil)}
	m.Method("now", 0, func(*performance, goja.FunctionCall) any { return s.Agent.Reading(loop.PerformanceClock, p.now()) })
	m.Getter("timeOrigin", func(*performance) any { return r.EpochAfter(s.TimeOrigin) })
	m.Method("mark", 1, (*performance).mark)
	m.Method("measure", 1, (*performance).measure)
	m.Method("getEntriesByName", 1, func(_ *performance, call goja.FunctionCall) any {
		name, kind := r.ToString(call.Argument(0)), call.Argument(1)
		return p.find(func(e *entry) bool { return e.name == name && (goja.IsUndefined(kind) || e.kind == kind.String()) })
	})
	m.Method("getEntriesByType", 1, func(_ *performance, call goja.FunctionCall) any {
		kind := p.checkKind(call.Argument(0))
		return p.find(func(e *entry) bool { return e.kind == kind })
	})
	for _, clear := range [][2]string{{"clearMarks", "mark"}, {"clearMeasures", "measure"}} {
		m.Method(clear[0], 0, func(_ *performance, call goja.FunctionCall) any {
			name := call.Argument(0)
			p.entries = slices.DeleteFunc(p.entries, func(e *entry) bool {
				return e.kind == clear[1] && (goja.IsUndefined(name) || e.name == name.String())
			})
			return nil
		})
	}
	return m.Class
}

func (p *performance) checkKind(v goja.Value) string {
	kind := p.scope.Realm.ToString(v)
	if p.classes[kind] == nil {
		p.scope.Agent.NotModelled("The performance entry type " + kind)
	}
	return kind
}

func (p *performance) now() float64 {
	return loop.Milliseconds(p.scope.Agent.ReadClock() - p.scope.TimeOrigin)
}

func (p *performance) add(kind string, name goja.Value, start, end float64) *goja.Object {
	e := &entry{name: p.scope.Realm.ToString(name), kind: kind, start: start, duration: end - start}
	e.object = p.scope.Realm.Wrap(p.classes[kind]().Prototype, e)
	p.entries = append(p.entries, e)
	p.tellObservers(e)
	return e.object
}

func (p *performance) mark(call goja.FunctionCall) any {
	at := p.timeOf(event.Member(p.scope.Realm, call.Argument(1), "startTime"), p.now())
	return p.add("mark", call.Argument(0), at, at)
}

func (p *performance) measure(call goja.FunctionCall) any {
	r, from, to := p.scope.Realm, call.Argument(1), call.Argument(2)
	if options, ok := from.(*goja.Object); ok {
		if event.Member(r, options, "duration") != nil {
			p.scope.Agent.NotModelled("The duration option of performance.measure")
		}
		from, to = event.Member(r, options, "start"), event.Member(r, options, "end")
	}
	return p.add("measure", call.Argument(0), p.timeOf(from, 0), p.timeOf(to, p.now()))
}

// timeOf reads a time or the name of a mark.
func (p *performance) timeOf(v goja.Value, otherwise float64) float64 {
	switch {
	case realm.IsNullish(v):
		return otherwise
	case goja.IsNumber(v):
		return v.ToFloat()
	}
	name := p.scope.Realm.ToString(v)
	for _, e := range slices.Backward(p.entries) {
		if e.kind == "mark" && e.name == name {
			return e.start
		}
	}
	panic(p.scope.Events.Exception("SyntaxError", "Failed to execute 'measure' on 'Performance': The mark '"+name+"' does not exist."))
}

func (p *performance) find(wanted func(*entry) bool) *goja.Object {
	var found []goja.Value
	byStart := func(a, b *entry) int { return cmp.Compare(a.start, b.start) }
	for _, e := range order.Sort(slices.Clone(p.entries), byStart) {
		if wanted(e) {
			found = append(found, e.object)
		}
	}
	return p.scope.Realm.Array(found)
}

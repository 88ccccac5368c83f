package event

import (
	"math"
	"slices"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

// A Signal is the state behind an AbortSignal. The struct of a subclass embeds one.
//
// https://dom.spec.whatwg.org/#interface-AbortSignal
type Signal struct {
	Target
	Reason goja.Value // nil until the signal is aborted

	events     *Events
	algorithms []*func()
	dependent  bool
	sources    []*Signal
	dependents []*Signal
}

// A Signaler is a struct that embeds a Signal.
type Signaler interface{ AbortSignal() *Signal }

// AbortSignal implements Signaler.
func (s *Signal) AbortSignal() *Signal { return s }

// A Controller is the state behind an AbortController. The struct of a subclass
// embeds one.
type Controller struct{ Signal *Signal }

func (c *Controller) signal() *Signal { return c.Signal }

// NewSignal makes an AbortSignal.
func (es *Events) NewSignal() *Signal { return es.InitSignal(&Signal{}, es.SignalClass()) }

// InitSignal makes the object of a signal whose class extends AbortSignal.
func (es *Events) InitSignal(slot Signaler, class *realm.Class) *Signal {
	s := slot.AbortSignal()
	s.events, s.Name, s.Object = es, "signal", es.Realm.Wrap(class.Prototype, slot)
	return s
}

// ToSignal returns the signal behind v, or throws a TypeError.
func (es *Events) ToSignal(v goja.Value) *Signal {
	slot, ok := realm.Slot[Signaler](es.Realm, v)
	if !ok {
		panic(es.Realm.TypeError("Failed to convert value to 'AbortSignal'."))
	}
	return slot.AbortSignal()
}

// Aborted reports whether the signal has been aborted.
func (s *Signal) Aborted() bool { return s.Reason != nil }

// OnAbort adds an algorithm that runs just before the abort event, unless the signal
// is aborted already. The result removes it.
func (s *Signal) OnAbort(algorithm func()) (remove func()) {
	if !s.Aborted() {
		s.algorithms = append(s.algorithms, &algorithm)
	}
	return func() { algorithm = nil }
}

// Abort aborts the signal. A nil or undefined reason means an AbortError.
//
// https://dom.spec.whatwg.org/#abortsignal-signal-abort
func (s *Signal) Abort(reason goja.Value) {
	if s.Aborted() {
		return
	}
	if reason == nil || goja.IsUndefined(reason) {
		reason = s.events.Exception("AbortError", s.events.Host.AbortMessage)
	}
	s.Reason = reason
	aborted := []*Signal{s}
	for _, dependent := range s.dependents {
		if !dependent.Aborted() {
			dependent.Reason = reason
			aborted = append(aborted, dependent)
		}
	}
	for _, signal := range aborted {
		for _, algorithm := range signal.algorithms {
			if *algorithm != nil {
				(*algorithm)()
			}
		}
		signal.algorithms = nil
		s.events.Fire(&signal.Target, "abort")
	}
}

// Follow makes a new signal abort when any of the iterable's signals does.
//
// https://dom.spec.whatwg.org/#create-a-dependent-abort-signal
func (s *Signal) Follow(iterable goja.Value) {
	var signals []*Signal
	for _, v := range Sequence(s.events.Realm, iterable) {
		signals = append(signals, s.events.ToSignal(v))
	}
	if i := slices.IndexFunc(signals, (*Signal).Aborted); i >= 0 {
		s.Reason = signals[i].Reason
		return
	}
	s.dependent = true
	for _, signal := range signals {
		sources := []*Signal{signal}
		if signal.dependent {
			sources = signal.sources
		}
		for _, source := range sources {
			if !slices.Contains(s.sources, source) {
				s.sources = append(s.sources, source)
				source.dependents = append(source.dependents, s)
			}
		}
	}
}

// SignalClass returns AbortSignal, for hosts to extend.
func (es *Events) SignalClass() *realm.Class {
	return es.Class("AbortSignal", func() *realm.Class {
		r := es.Realm
		class := r.NewClass("AbortSignal", 0, es.TargetClass(), nil)
		m := Members[Signaler]{Realm: r, Class: class}
		m.Getter("aborted", func(s Signaler) any { return s.AbortSignal().Aborted() })
		m.Getter("reason", func(s Signaler) any { return realm.OrUndefined(s.AbortSignal().Reason) })
		m.Method("throwIfAborted", 0, func(s Signaler, _ goja.FunctionCall) any {
			if reason := s.AbortSignal().Reason; reason != nil {
				panic(reason)
			}
			return nil
		})
		es.DefineHandlers(class.Prototype, "abort")

		factory := func(name string, length int, prepare func(*Signal, goja.Value)) {
			r.Method(class.Constructor, name, length, func(call goja.FunctionCall) goja.Value {
				s := es.NewSignal()
				prepare(s, call.Argument(0))
				return s.Object
			})
		}
		factory("abort", 0, (*Signal).Abort)
		factory("any", 1, (*Signal).Follow)
		factory("timeout", 1, es.abortAfter)
		return class
	})
}

// https://dom.spec.whatwg.org/#dom-abortsignal-timeout
func (es *Events) abortAfter(s *Signal, milliseconds goja.Value) {
	const longest = 1 << 40 // 35 years, which a Duration can hold
	ms := math.Trunc(milliseconds.ToFloat())
	if math.IsNaN(ms) || ms < 0 || ms >= 1<<53 {
		panic(es.Realm.TypeError("Failed to execute 'timeout' on 'AbortSignal': Value is outside the 'unsigned long long' value range."))
	}
	es.Host.Timeout(time.Duration(min(ms, longest))*time.Millisecond, func() {
		s.Abort(es.Exception("TimeoutError", es.Host.TimeoutMessage))
	})
}

// ControllerClass returns AbortController, for hosts to extend.
func (es *Events) ControllerClass() *realm.Class {
	type controller interface{ signal() *Signal }
	return es.Class("AbortController", func() *realm.Class {
		class := es.Realm.NewClass("AbortController", 0, nil, func(goja.ConstructorCall) any { return &Controller{es.NewSignal()} })
		m := Members[controller]{Realm: es.Realm, Class: class}
		m.Getter("signal", func(c controller) any { return c.signal().Object })
		m.Method("abort", 0, func(c controller, call goja.FunctionCall) any {
			c.signal().Abort(call.Argument(0))
			return nil
		})
		return class
	})
}

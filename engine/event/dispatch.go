package event

import (
	"cmp"
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// Fire dispatches a trusted Event that neither bubbles nor can be cancelled.
func (es *Events) Fire(target *Target, kind string) {
	es.Dispatch(target, es.New(Plain, kind, Init{}))
}

// Dispatch calls the listeners on the event's path and then its default action. It
// returns false if the event was cancelled.
//
// https://dom.spec.whatwg.org/#concept-event-dispatch
func (es *Events) Dispatch(target *Target, e *Event) bool {
	e.dispatching, e.Target = true, target
	activation := e.buildPath(target)
	if activation.Before != nil {
		activation.Before()
	}
	es.noteDispatch(e)
	es.propagate(e)
	e.phase, e.currentTarget, e.Target, e.path, e.seen = None, nil, e.seen[len(e.seen)-1], nil, nil
	e.dispatching, e.stopped, e.stoppedImmediately = false, false, false

	after := activation.Run
	if e.Canceled {
		after = activation.Canceled
	}
	if after != nil {
		after()
	}
	return !e.Canceled
}

// buildPath fixes the path before any listener can change the tree, and returns the
// default action of the nearest target on it that has one.
func (e *Event) buildPath(target *Target) Activation {
	var activation *Activation
	for t := target; t != nil; t = t.Tree.EventParent(e) {
		seen := cmp.Or(e.TargetOverride, target)
		if seen.Tree != nil {
			seen = seen.Tree.Retarget(t)
		}
		e.path, e.seen = append(e.path, t), append(e.seen, seen)
		if t.Tree == nil {
			break
		}
		if activation == nil && (t == target || e.Bubbles) {
			activation = t.Tree.Activation(e)
		}
	}
	if activation == nil {
		return Activation{}
	}
	return *activation
}

func (es *Events) noteDispatch(e *Event) {
	if !slices.ContainsFunc(e.path, func(t *Target) bool { return t.HasListener(e.Type) }) {
		return
	}
	why := trace.DispatchFromLoop
	if es.Realm.Agent.Depth() > 0 {
		why = trace.DispatchFromScript
	}
	es.Realm.Agent.Note(why, e.Type+" at "+e.path[0].describe())
}

func (es *Events) propagate(e *Event) {
	capturing := func(l *Listener) bool { return l.Capture }
	bubbling := func(l *Listener) bool { return !l.Capture }
	onePass := es.Host.TargetListenersInOrder || es.Host.OneListenerPass && e.path[0].Tree == nil
	for i := range slices.Backward(e.path) {
		if i == 0 && onePass {
			capturing = func(*Listener) bool { return true }
		}
		es.invoke(e, i, Capturing, capturing)
	}
	for i := range e.path {
		if i > 0 || !onePass {
			es.invoke(e, i, Bubbling, bubbling)
		}
	}
}

var phaseReasons = [...]trace.Reason{Capturing: trace.CapturePhase, AtTarget: trace.TargetPhase, Bubbling: trace.BubblePhase}

// https://dom.spec.whatwg.org/#concept-event-listener-invoke
func (es *Events) invoke(e *Event, index int, phase Phase, wanted func(*Listener) bool) {
	t := e.path[index]
	if index == 0 || e.seen[index] == t {
		phase = AtTarget
	}
	if e.stopped || phase == Bubbling && !e.Bubbles {
		return
	}
	e.phase, e.currentTarget, e.Target = phase, t, e.seen[index]
	listeners := t.Listeners(e.Type) // those added from here on wait for the next event
	for i, additions := 0, t.additions; i < len(listeners); i++ {
		if es.Host.LiveListeners && additions != t.additions {
			additions = t.additions
			added := slices.DeleteFunc(t.Listeners(e.Type), func(l *Listener) bool { return slices.Contains(listeners, l) })
			listeners = append(listeners, added...)
		}
		l := listeners[i]
		if l.removed || !wanted(l) {
			continue
		}
		if len(e.path) > 1 {
			es.Realm.Agent.Note(phaseReasons[phase], e.Type+" listener on "+t.describe())
		}
		es.innerInvoke(e, t, l)
		if e.stoppedImmediately {
			return
		}
	}
}

// https://dom.spec.whatwg.org/#concept-event-listener-inner-invoke
func (es *Events) innerInvoke(e *Event, t *Target, l *Listener) {
	if l.Once {
		es.Remove(t, l)
	}
	outer := es.Current
	es.Current, e.inPassiveListener = e, l.Passive
	if l.Run != nil {
		l.Run(e)
	} else {
		es.Host.Invoke(func() goja.Value {
			r := es.Realm
			if realm.IsCallable(l.Callback) {
				return r.Call(l.Callback, t.Value(), e.Value())
			}
			if handleEvent := r.Get(l.Callback, "handleEvent"); !goja.IsUndefined(handleEvent) {
				return r.Call(handleEvent, l.Callback, e.Value())
			}
			return goja.Undefined()
		})
	}
	es.Current, e.inPassiveListener = outer, false
}

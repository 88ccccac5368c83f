package timing

import (
	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/web/tasks"
)

var priorityChangeEvent = &event.Interface{Name: "TaskPriorityChangeEvent", Fields: []event.Field{{Name: "previousPriority", Default: ""}}}

var priorityNames = map[tasks.Priority]string{
	tasks.UserBlocking: "user-blocking",
	tasks.Normal:       "user-visible",
	tasks.Background:   "background",
}

// toPriority converts the name of a priority. A nil value is the default.
func (sc *scheduler) toPriority(v goja.Value) tasks.Priority {
	if v == nil {
		return tasks.Normal
	}
	wanted := sc.s.Realm.ToString(v)
	for priority, name := range priorityNames {
		if name == wanted {
			return priority
		}
	}
	panic(sc.s.Realm.TypeError("The provided value '%s' is not a valid enum value of type TaskPriority.", wanted))
}

type taskSignal struct {
	event.Signal
	queues   *queues
	changing bool
}

func (t *taskSignal) priority() tasks.Priority { return t.queues.tasks.Priority }

type taskController struct {
	event.Controller
	taskSignal *taskSignal
}

func (sc *scheduler) installSignals() {
	r, es := sc.s.Realm, sc.s.Events
	sc.s.Lazy(priorityChangeEvent.Name, func() goja.Value { return es.EventClass(priorityChangeEvent).Constructor })
	sc.signalClass = sc.s.Class("TaskSignal", func() *realm.Class {
		m := event.Members[*taskSignal]{Realm: r, Class: r.NewClass("TaskSignal", 0, es.SignalClass(), nil)}
		m.Getter("priority", func(t *taskSignal) any { return priorityNames[t.priority()] })
		es.DefineHandlers(m.Class.Prototype, "prioritychange")
		r.NotModelled(m.Class.Constructor, "TaskSignal", "any")
		return m.Class
	})
	sc.s.Class("TaskController", func() *realm.Class {
		m := event.Members[*taskController]{Realm: r, Class: r.NewClass("TaskController", 0, es.ControllerClass(), sc.newController)}
		m.Method("setPriority", 1, func(c *taskController, call goja.FunctionCall) any {
			sc.changePriority(c.taskSignal, sc.toPriority(call.Argument(0)))
			return nil
		})
		return m.Class
	})
}

func (sc *scheduler) newController(call goja.ConstructorCall) any {
	signal := &taskSignal{queues: newQueues(sc.toPriority(event.Member(sc.s.Realm, call.Argument(0), "priority")))}
	return &taskController{event.Controller{Signal: sc.s.Events.InitSignal(signal, sc.signalClass())}, signal}
}

// https://wicg.github.io/scheduling-apis/#tasksignal-signal-priority-change
func (sc *scheduler) changePriority(t *taskSignal, priority tasks.Priority) {
	if t.changing {
		panic(sc.s.Events.Exception("NotAllowedError", "Cannot change priority when a prioritychange event is in progress."))
	}
	previous := t.priority()
	if priority == previous {
		return
	}
	sc.s.Loop.SetPriority(&t.queues.tasks, priority)
	sc.s.Loop.SetPriority(&t.queues.continuations, priority+1)
	t.changing = true
	init := event.Init{Fields: event.Fields{"previousPriority": priorityNames[previous]}}
	sc.s.Events.Dispatch(&t.Target, sc.s.Events.New(priorityChangeEvent, "prioritychange", init))
	t.changing = false
}

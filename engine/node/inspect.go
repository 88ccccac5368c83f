package node

import (
	"cmp"
	"math"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/inspect"
	"twinloop/engine/realm"
)

func (p *process) installInspector() {
	p.inspector = inspect.New(p.Realm)
	p.inspector.Options = p.snapshotOptions(p.layout, true)
	p.inspector.Promises(p.promises)
	p.inspector.AddHook(p.hostObject)
}

// snapshotOptions take in all that a layout shows.
func (p *process) snapshotOptions(layout inspect.Node, custom bool) inspect.Options {
	const mostObjects = 100_000
	return inspect.Options{
		Depth: layout.Depth + 1, Items: layout.MaxArrayLength, Properties: math.MaxInt, Objects: mostObjects,
		Custom: func(s *inspect.Snapshotter, object *goja.Object) (inspect.Value, bool) {
			if custom {
				if v, ok := p.customSnapshot(s, object); ok {
					return v, true
				}
			}
			v := s.Ordinary(object)
			if v.Kind == inspect.Error {
				v.Stack = p.stackOf(object, v.Text)
			}
			if p.Agent.Run.Machine.Other && p.showsMore(object, v) {
				v = inspect.Value{Kind: inspect.Verbatim, Text: "more"}
			}
			return v, true
		},
	}
}

// showsMore reports whether real Node prints parts of an object that the model lacks.
func (p *process) showsMore(object *goja.Object, shown inspect.Value) bool {
	switch slot, _ := realm.Slot[any](p.Realm, object); slot.(type) {
	case *timer, *immediate, *port, *event.Event:
		return true
	}
	return object == p.Global || shown.Kind == inspect.Weak && strings.HasSuffix(cmp.Or(shown.Tag, shown.Class), "Iterator")
}

// https://nodejs.org/api/util.html#custom-inspection-functions-on-objects
func (p *process) customSnapshot(s *inspect.Snapshotter, object *goja.Object) (inspect.Value, bool) {
	method := s.Inherited(object, p.symbolFor(inspectCustom))
	if _, isPrototype := p.OwnProperty(object, p.VM.ToValue("constructor")); !realm.IsCallable(method) || isPrototype {
		return inspect.Value{}, false
	}
	depth := p.VM.ToValue(s.Depth() - 1)
	stylize := p.function("stylize", 2, func(call goja.FunctionCall) goja.Value { return call.Argument(0) })
	switch result := p.Call(method, object, depth, p.record("depth", depth, "colors", false, "stylize", stylize), p.inspectFunction()); {
	case result == goja.Value(object):
		return inspect.Value{}, false
	case goja.IsString(result):
		return inspect.Value{Kind: inspect.Verbatim, Text: result.String()}, true
	default:
		return s.Take(result), true
	}
}

// stackOf returns the stack that Node would print, with the snippet's frames alone.
func (p *process) stackOf(err *goja.Object, heading string) string {
	if err.ClassName() != "Error" {
		return heading + "\n    at <anonymous>"
	}
	stack := p.Stack(err)
	if code, ok := realm.Slot[errorCode](p.Realm, err); ok {
		stack = strings.Replace(stack, ": ", " ["+string(code)+"]: ", 1)
	}
	return stack
}

func (p *process) inspectFunction() *goja.Object {
	return p.once("util.inspect", func() *goja.Object {
		function := p.Function("inspect", 2, func(call goja.FunctionCall) goja.Value {
			options := call.Argument(1)
			if _, ok := options.(*goja.Object); !ok {
				options = p.record("showHidden", options, "depth", call.Argument(2), "colors", call.Argument(3))
			}
			return p.VM.ToValue(p.inspect(call.Argument(0), options, true))
		})
		p.put(function, "custom", p.symbolFor(inspectCustom))
		return p.complete(function, "util.inspect")
	})
}

// inspect is util.inspect. It ignores colors, since the model prints plain text.
func (p *process) inspect(v, options goja.Value, custom bool) string {
	for _, name := range []string{"showHidden", "showProxy", "getters", "numericSeparator"} {
		if p.option(options, name).ToBoolean() {
			p.Agent.NotModelled("The option " + name + " of util.inspect")
		}
	}
	layout := p.layout
	number := func(name string, into *int) {
		if v := p.option(options, name); goja.IsNull(v) {
			*into = math.MaxInt32
		} else if !goja.IsUndefined(v) {
			*into = int(min(v.ToInteger(), math.MaxInt32))
		}
	}
	number("depth", &layout.Depth)
	number("breakLength", &layout.BreakLength)
	number("maxArrayLength", &layout.MaxArrayLength)
	number("maxStringLength", &layout.MaxString)
	number("compact", &layout.Compact)
	if compact := p.option(options, "compact"); compact.ToBoolean() && (p.legacy || !goja.IsNumber(compact)) {
		layout.Compact = inspect.CompactAll
	}
	layout.MaxArrayLength = max(layout.MaxArrayLength, 0)
	layout.Sorted = p.option(options, "sorted").ToBoolean()
	if asked := p.option(options, "customInspect"); !goja.IsUndefined(asked) {
		custom = asked.ToBoolean()
	}
	return layout.Format(p.inspector.SnapshotWith(v, p.snapshotOptions(layout, custom)))
}

// hostObject shows the objects whose state is in Go, with the fields that mean
// something outside Node's own code.
func (p *process) hostObject(s *inspect.Snapshotter, object *goja.Object) (inspect.Value, bool) {
	if data, ok := bytesOf(object); ok && p.made["Buffer"] != nil && s.Head(inspect.Object, object).Class == "Buffer" {
		return inspect.Value{Kind: inspect.Verbatim, Text: p.showBuffer(data)}, true
	}
	var fields []any
	slot, _ := realm.Slot[any](p.Realm, object)
	switch slot := slot.(type) {
	case *event.Exception:
		return inspect.Value{Kind: inspect.Error, Class: "DOMException", Text: slot.Name + ": " + slot.Message}, true
	case *timer:
		var repeat any
		if slot.repeats {
			repeat = slot.delay
		}
		fields = []any{
			"_idleTimeout", slot.idleTimeout(), "_idleStart", p.clock.value(slot.start), "_onTimeout", slot.callback,
			"_timerArgs", p.arguments(slot.args), "_repeat", repeat, "_destroyed", !slot.active && !p.legacy,
		}
	case *immediate:
		fields = []any{"_onImmediate", slot.callback, "_argv", p.arguments(slot.args), "_destroyed", slot.done}
	case *port:
		if fields = []any{"active", !slot.closing}; !slot.closing {
			fields = append(fields, "refed", slot.ref)
		}
	case *event.Controller:
		fields = []any{"signal", slot.Signal.Object}
	case *event.Signal:
		fields = []any{"aborted", slot.Aborted()}
	case *event.Event:
		fields = []any{"type", slot.Type, "defaultPrevented", slot.Canceled, "cancelable", slot.Cancelable}
	default:
		return inspect.Value{}, false
	}
	v := s.Head(inspect.Object, object)
	s.AddProperties(&v, p.record(fields...))
	return v, true
}

func (p *process) arguments(args []goja.Value) goja.Value {
	if len(args) == 0 {
		return goja.Undefined()
	}
	return p.Array(args)
}

package console

import (
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/inspect"
	"twinloop/engine/loop"
	"twinloop/engine/realm"
)

// A Console is the console of a realm.
type Console struct {
	*Printer
	Object *goja.Object

	realm     *realm.Realm
	inspector *inspect.Inspector
	stringify goja.Value
}

// Install gives a realm its console, which prints through the realm's agent.
func Install(r *realm.Realm, in *inspect.Inspector, style Style) *Console {
	c := &Console{Printer: NewPrinter(style, r.Agent.Print), Object: r.VM.NewObject(), realm: r, inspector: in}
	if style != Browser {
		c.stringify = r.Get(r.Global.Get("JSON"), "stringify")
	}
	for _, method := range Methods {
		realm.CreateDataProperty(c.Object, method, r.Function(method, 0, c.method(method)))
	}
	r.Tag(c.Object, "console")
	realm.Define(r.Global, "console", c.Object)
	return c
}

func (c *Console) method(name string) realm.Native {
	if level, ok := logLevels[name]; ok {
		return func(call goja.FunctionCall) goja.Value {
			c.Print(level, c.Format(call.Arguments))
			return goja.Undefined()
		}
	}
	return func(call goja.FunctionCall) goja.Value {
		record, args := Call{Method: name}, call.Arguments
		switch timer := strings.HasPrefix(name, "time"); {
		case timer || strings.HasPrefix(name, "count"):
			record.Args = c.snapshots(args)
			if label, ok := call.Argument(0).(*goja.Object); ok {
				record.Args[0] = text(label.String())
			}
			if timer {
				record.Time = loop.Milliseconds(c.realm.Agent.ReadClockToPrint())
			}
		case name == "assert":
			if call.Argument(0).ToBoolean() {
				return goja.Undefined()
			}
			record.Args = append([]inspect.Value{text("")}, c.snapshots(args[min(1, len(args)):])...)
		default:
			record.Args = c.snapshots(args)
		}
		c.Do(record)
		return goja.Undefined()
	}
}

// Format returns the text that console.log prints for args.
func (c *Console) Format(args []goja.Value) string {
	if len(args) == 1 && goja.IsString(args[0]) {
		return args[0].String()
	}
	return c.style.Format(c.snapshots(args))
}

// snapshots does the part of formatting that needs the real values.
func (c *Console) snapshots(args []goja.Value) []inspect.Value {
	all := make([]inspect.Value, 0, len(args))
	if len(args) > 1 && goja.IsString(args[0]) {
		all = append(all, text(args[0].String()))
		for _, letter := range c.style.specifiers(all[0].Text, len(args)-1) {
			if letter != '%' {
				all = append(all, c.convert(letter, args[len(all)]))
			}
		}
	}
	for _, arg := range args[len(all):] {
		// After a string, Node 10 shows the source of a function.
		if c.style == Node10 && goja.IsString(args[0]) && realm.IsCallable(arg) {
			arg = arg.ToString()
		}
		all = append(all, c.inspector.Snapshot(arg))
	}
	return all
}

// convert takes the snapshot of the argument of a specifier. As in a real
// console, that may call its toString, valueOf or toJSON.
func (c *Console) convert(letter byte, v goja.Value) inspect.Value {
	options := c.inspector.Options
	object, isObject := v.(*goja.Object)
	switch {
	case letter == 'j':
		return text(c.json(v))
	case !isObject || letter == 'c' || letter == 'O':
	case letter == 'o':
		options.Depth = max(options.Depth, deepDepth+1)
	case letter == 'd' && c.style != Browser:
		v = object.ToNumber()
	case letter != 's' || c.style != Node || realm.IsCallable(v) || c.hasOwnToString(object):
		return text(object.String())
	}
	return c.inspector.SnapshotWith(v, options)
}

func (c *Console) json(v goja.Value) (text string) {
	thrown := c.realm.VM.Try(func() { text = c.realm.Call(c.stringify, nil, v).String() })
	if thrown == nil {
		return text
	}
	if !strings.Contains(c.inspector.Uncaught(thrown.Value()), "circular structure") {
		panic(thrown)
	}
	return "[Circular]"
}

// hasOwnToString reports whether the snippet wrote the way that object turns
// into a string.
func (c *Console) hasOwnToString(object *goja.Object) bool {
	for _, method := range []goja.Value{object.Get("toString"), object.GetSymbol(goja.SymToPrimitive)} {
		if realm.IsCallable(method) && !strings.Contains(method.String(), "[native code]") {
			return true
		}
	}
	return false
}

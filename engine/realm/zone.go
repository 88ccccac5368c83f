package realm

import (
	"regexp"
	"strings"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/loop"
)

// otherZone is how far the other machine's time zone is ahead.
const otherZone = 13*time.Hour + 45*time.Minute

// installZone words UTC as engines do. goja takes the time zone from the process, so the
// other machine's dates are moved on their way in and out.
func (r *Realm) installZone() {
	constructor := r.Global.Get("Date").(*goja.Object)
	prototype := constructor.Get("prototype").(*goja.Object)
	around := func(object *goja.Object, name string, body func(call goja.FunctionCall, original goja.Value) goja.Value) {
		original := object.Get(name).(*goja.Object)
		r.Method(object, name, int(original.Get("length").ToInteger()), func(call goja.FunctionCall) goja.Value { return body(call, original) })
	}
	name := loop.OnMachine(r.Agent.Run, [2]string{"(UTC)", "(Coordinated Universal Time)"}, [2]string{"(", "(Other "})
	for _, method := range []string{"toString", "toTimeString"} {
		around(prototype, method, func(call goja.FunctionCall, original goja.Value) goja.Value {
			return r.VM.ToValue(strings.Replace(r.Call(original, call.This).String(), name[0], name[1], 1))
		})
	}
	if !r.Agent.Run.Machine.Other {
		return
	}

	getTime, setTime, ahead := prototype.Get("getTime"), prototype.Get("setTime"), float64(otherZone.Milliseconds())
	move := func(date goja.Value, by float64) {
		r.Call(setTime, date, r.VM.ToValue(r.Call(getTime, date).ToFloat()+by))
	}
	for name := range strings.FieldsSeq(localMethods) {
		around(prototype, name, func(call goja.FunctionCall, original goja.Value) goja.Value {
			move(call.This, ahead)
			defer move(call.This, -ahead)
			return r.Call(original, call.This, call.Arguments...)
		})
	}
	around(prototype, "getTimezoneOffset", func(call goja.FunctionCall, original goja.Value) goja.Value {
		return r.VM.ToValue(r.Call(original, call.This).ToFloat() - otherZone.Minutes())
	})
	zoned := regexp.MustCompile(`^[\d-]+$|:\d\d(\.\d+)? ?(Z|GMT|UTC|[+-]\d)`)
	isLocal := func(args []goja.Value) bool {
		return len(args) > 1 || len(args) == 1 && goja.IsString(args[0]) && !zoned.MatchString(args[0].String())
	}
	around(constructor, "parse", func(call goja.FunctionCall, original goja.Value) goja.Value {
		parsed := r.Call(original, nil, call.Argument(0))
		if isLocal([]goja.Value{call.Argument(0)}) {
			return r.VM.ToValue(parsed.ToFloat() - ahead)
		}
		return parsed
	})
	construct, _ := goja.AssertConstructor(constructor)
	moved := r.VM.ToValue(r.VM.NewProxy(constructor, &goja.ProxyTrapConfig{
		Construct: func(_ *goja.Object, args []goja.Value, newTarget *goja.Object) *goja.Object {
			date, err := construct(newTarget, args...)
			if Check(err); isLocal(args) {
				move(date, -ahead)
			}
			return date
		},
	}))
	// goja's instanceof does not look through a proxy.
	r.SymbolMethod(constructor, goja.SymHasInstance, 1, func(call goja.FunctionCall) goja.Value {
		return r.Call(prototype.Get("isPrototypeOf"), r.Get(call.This, "prototype"), call.Argument(0))
	})
	Define(r.Global, "Date", moved)
	Define(prototype, "constructor", moved)
}

const localMethods = `getFullYear getMonth getDate getDay getHours getMinutes setFullYear setMonth setDate setHours setMinutes
	toString toDateString toTimeString toLocaleString toLocaleDateString toLocaleTimeString`

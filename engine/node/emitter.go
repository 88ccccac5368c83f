package node

import (
	"fmt"
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

// An emitter keeps its listeners where Node does, in its _events property, because
// old code inherits from EventEmitter in every way and some never calls it.
//
// https://nodejs.org/api/events.html#class-eventemitter
type emitterMethod func(this *goja.Object, call goja.FunctionCall) any

func (p *process) emitterPrototype() *goja.Object {
	return p.once("EventEmitter.prototype", func() *goja.Object {
		constructor := p.Constructor("EventEmitter", 1, p.constructEmitter)
		prototype := constructor.Get("prototype").(*goja.Object)
		p.made["EventEmitter"] = constructor
		p.put(constructor, "defaultMaxListeners", 10)
		define := func(name string, length int, body emitterMethod) goja.Value {
			return p.export(prototype, name, length, func(call goja.FunctionCall) goja.Value {
				return p.VM.ToValue(body(call.This.ToObject(p.VM), call))
			})
		}
		p.put(prototype, "on", define("addListener", 2, p.listenerAdder(false)))
		p.put(prototype, "off", define("removeListener", 2, p.removeListener))
		define("prependListener", 2, p.listenerAdder(true))
		define("once", 2, p.onceAdder("on"))
		define("prependOnceListener", 2, p.onceAdder("prependListener"))
		define("removeAllListeners", 1, p.removeAllListeners)
		define("emit", 1, p.emit)
		p.defineEmitterQueries(define)
		return prototype
	})
}

func (p *process) defineEmitterQueries(define func(string, int, emitterMethod) goja.Value) {
	define("rawListeners", 1, func(this *goja.Object, call goja.FunctionCall) any {
		return p.Array(p.listeners(this, call.Argument(0)))
	})
	define("listeners", 1, func(this *goja.Object, call goja.FunctionCall) any {
		all := p.listeners(this, call.Argument(0))
		for i := range all {
			all[i] = p.unwrapped(all[i])
		}
		return p.Array(all)
	})
	define("listenerCount", 2, func(this *goja.Object, call goja.FunctionCall) any {
		all := p.listeners(this, call.Argument(0))
		if wanted := call.Argument(1); !realm.IsNullish(wanted) && !p.legacy {
			all = slices.DeleteFunc(all, func(l goja.Value) bool { return l != wanted && p.unwrapped(l) != wanted })
		}
		return len(all)
	})
	define("eventNames", 0, func(this *goja.Object, _ goja.FunctionCall) any { return p.Array(p.OwnKeys(p.eventTable(this))) })
	define("getMaxListeners", 0, func(this *goja.Object, _ goja.FunctionCall) any { return p.maxListeners(this) })
	define("setMaxListeners", 1, func(this *goja.Object, call goja.FunctionCall) any {
		realm.Check(this.Set("_maxListeners", call.Argument(0)))
		return this
	})
}

func (p *process) constructEmitter(call goja.ConstructorCall) *goja.Object {
	p.initEmitter(call.This)
	if !p.legacy {
		capture := p.option(call.Argument(0), "captureRejections").ToBoolean() || p.option(p.made["EventEmitter"], "captureRejections").ToBoolean()
		realm.Check(call.This.SetSymbol(p.privateSymbol("shapeMode"), false))
		realm.Check(call.This.SetSymbol(p.privateSymbol("kCapture"), capture))
	}
	return nil
}

func (p *process) initEmitter(this *goja.Object) {
	if _, own := p.OwnProperty(this, p.VM.ToValue("_events")); !own {
		p.put(this, "_events", p.VM.CreateObject(nil))
		p.put(this, "_eventsCount", 0)
	}
	p.put(this, "_maxListeners", p.Get(this, "_maxListeners"))
}

func (p *process) eventTable(this *goja.Object) *goja.Object {
	if table, ok := this.Get("_events").(*goja.Object); ok {
		return table
	}
	return p.VM.CreateObject(nil)
}

func (p *process) maxListeners(this *goja.Object) goja.Value {
	if own := p.Get(this, "_maxListeners"); !goja.IsUndefined(own) {
		return own
	}
	return p.Get(p.made["EventEmitter"], "defaultMaxListeners")
}

func property(object *goja.Object, key goja.Value) goja.Value {
	if symbol, ok := key.(*goja.Symbol); ok {
		return object.GetSymbol(symbol)
	}
	return object.Get(key.String())
}

// listeners returns a copy of the list for an event.
func (p *process) listeners(this *goja.Object, name goja.Value) []goja.Value {
	switch entry, ok := property(p.eventTable(this), name).(*goja.Object); {
	case !ok:
		return nil
	case realm.IsCallable(entry):
		return []goja.Value{entry}
	default:
		return realm.List(entry)
	}
}

func (p *process) setListeners(this *goja.Object, name goja.Value, all []goja.Value) {
	table := p.eventTable(this)
	count := p.Get(this, "_eventsCount").ToInteger()
	if property(table, name) != nil {
		count--
	}
	symbol, isSymbol := name.(*goja.Symbol)
	var entry goja.Value = p.Array(all)
	if len(all) == 1 {
		entry = all[0]
	}
	switch {
	case len(all) == 0 && isSymbol:
		realm.Check(table.DeleteSymbol(symbol))
	case len(all) == 0:
		realm.Check(table.Delete(name.String()))
	case isSymbol:
		realm.Check(table.SetSymbol(symbol, entry))
	default:
		realm.Check(table.Set(name.String(), entry))
	}
	realm.Check(this.Set("_events", table))
	realm.Check(this.Set("_eventsCount", count+int64(min(len(all), 1))))
}

// unwrapped returns the function that once was given, or else the listener itself.
func (p *process) unwrapped(listener goja.Value) goja.Value {
	if inner := p.option(listener, "listener"); realm.IsCallable(inner) {
		return inner
	}
	return listener
}

// emitIfHeard emits an event that the emitter raises about itself.
func (p *process) emitIfHeard(this *goja.Object, name goja.Value, args ...goja.Value) {
	if property(p.eventTable(this), name) != nil {
		p.invoke(this, "emit", append([]goja.Value{name}, args...)...)
	}
}

func (p *process) listenerAdder(prepend bool) emitterMethod {
	return func(this *goja.Object, call goja.FunctionCall) any {
		name, listener := call.Argument(0), p.functionArgument(call.Argument(1), "listener")
		if this == p.made["process"] && name.String() == "multipleResolves" {
			p.Agent.NotModelled("The event multipleResolves")
		}
		p.emitIfHeard(this, p.VM.ToValue("newListener"), name, p.unwrapped(listener))
		all := p.listeners(this, name)
		if prepend {
			all = slices.Insert(all, 0, goja.Value(listener))
		} else {
			all = append(all, listener)
		}
		p.setListeners(this, name, all)
		if most := p.maxListeners(this).ToInteger(); most > 0 && int64(len(all))-1 == most {
			p.warn("MaxListenersExceededWarning", p.leakMessage(this, name, most))
		}
		return this
	}
}

func (p *process) leakMessage(this *goja.Object, name goja.Value, most int64) string {
	where := ""
	if !p.legacy {
		where = fmt.Sprintf(" to %s. MaxListeners is %d", p.inspect(this, p.record("depth", -1), false), most)
	}
	return fmt.Sprintf("Possible EventEmitter memory leak detected. %d %s listeners added%s. Use emitter.setMaxListeners() to increase limit", most+1, name, where)
}

func (p *process) onceAdder(method string) emitterMethod {
	return func(this *goja.Object, call goja.FunctionCall) any {
		name, listener, fired := call.Argument(0), p.functionArgument(call.Argument(1), "listener"), false
		var wrapper *goja.Object
		wrapper = p.function("bound onceWrapper", 0, func(call goja.FunctionCall) goja.Value {
			if fired {
				return nil
			}
			p.invoke(this, "removeListener", name, wrapper)
			fired = true
			return p.Call(listener, this, call.Arguments...)
		})
		p.put(wrapper, "listener", listener)
		p.invoke(this, method, name, wrapper)
		return this
	}
}

func (p *process) removeListener(this *goja.Object, call goja.FunctionCall) any {
	name, listener := call.Argument(0), goja.Value(p.functionArgument(call.Argument(1), "listener"))
	all := p.listeners(this, name)
	for i, candidate := range slices.Backward(all) {
		if candidate == listener || p.unwrapped(candidate) == listener {
			if len(all) == 1 || p.legacy {
				listener = p.unwrapped(candidate)
			}
			p.setListeners(this, name, slices.Delete(all, i, i+1))
			p.emitIfHeard(this, p.VM.ToValue("removeListener"), name, listener)
			break
		}
	}
	return this
}

func (p *process) removeAllListeners(this *goja.Object, call goja.FunctionCall) any {
	removal := p.VM.ToValue("removeListener")
	names := slices.Clone(call.Arguments[:min(len(call.Arguments), 1)])
	if len(names) == 0 {
		for _, name := range p.OwnKeys(p.eventTable(this)) {
			if p.legacy && !goja.IsString(name) { // Node 10 drops these without a word
				p.setListeners(this, name, nil)
			} else if !name.StrictEquals(removal) {
				names = append(names, name)
			}
		}
		names = append(names, removal)
	}
	for _, name := range names {
		if len(p.listeners(this, removal)) == 0 {
			p.setListeners(this, name, nil)
		}
		for _, listener := range slices.Backward(p.listeners(this, name)) {
			p.invoke(this, "removeListener", name, listener)
		}
	}
	return this
}

package scope

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/surface"
)

type globals struct {
	// Global is the target behind the global object.
	Global event.Target

	// Named, if set, returns the element that a name stands for, or nil.
	Named func(name string) goja.Value

	names    surface.Globals
	handlers *goja.Object // holds the on<event> properties that have been touched
	touched  map[string]bool
}

func (s *Scope) installGlobals(className string, names surface.Globals) {
	r := s.Realm
	s.names, s.touched, s.Global.Name = names, map[string]bool{}, strings.ToLower(className)
	s.Events.SetGlobal(&s.Global)
	class := r.NewClass(className, 0, s.Events.TargetClass(), nil)
	r.Declares = func(name string) { lastResort{s}.isHandler(name) }
	s.handlers = r.VM.CreateObject(class.Prototype.Prototype())
	fallback := r.VM.NewDynamicObject(lastResort{s})
	realm.Check(fallback.SetPrototype(s.handlers))
	realm.Check(class.Prototype.SetPrototype(fallback))
	r.SetGlobalPrototype(class.Prototype)
	r.Tag(r.Global, className)
	s.Value(className, class.Constructor)
	s.Value("self", r.Global)
	s.Value("origin", s.Origin())
}

// Lazy defines a global that is made on first use, if the host has it in this scope.
func (s *Scope) Lazy(name string, create func() goja.Value) {
	if !slices.Contains(s.Rules.Lacks, name) {
		s.Realm.Lazy(name, create)
	}
}

// Value defines a global.
func (s *Scope) Value(name string, value any) {
	s.Lazy(name, func() goja.Value { return s.Realm.VM.ToValue(value) })
}

// Function defines a global function that needs at least length arguments.
func (s *Scope) Function(name string, length int, body realm.Native) {
	s.Lazy(name, func() goja.Value {
		return s.Realm.Function(name, length, func(call goja.FunctionCall) goja.Value {
			s.RequireGlobal(call.This)
			if len(call.Arguments) < length {
				panic(s.Realm.TypeError("Failed to execute '%s': %d argument required, but only %d present.", name, length, len(call.Arguments)))
			}
			return realm.OrUndefined(body(call))
		})
	})
}

// RequireGlobal throws if a global function is called as a method of another object.
func (s *Scope) RequireGlobal(this goja.Value) {
	if !realm.IsNullish(this) && this != goja.Value(s.Realm.Global) {
		panic(s.Realm.TypeError("Illegal invocation"))
	}
}

// Class defines a global class, and returns the way to get it.
func (s *Scope) Class(name string, create func() *realm.Class) func() *realm.Class {
	class := func() *realm.Class { return s.Events.Class(name, create) }
	s.Lazy(name, func() goja.Value { return class().Constructor })
	return class
}

// guard makes the members that the class lacks, or must lack, stop the run.
func (s *Scope) guard(class *realm.Class) {
	s.Rules.Like.Guard(s.Realm, class)
	s.guardNewer(class.Constructor, class.Name)
	s.guardNewer(class.Prototype, class.Name+".prototype")
}

func (s *Scope) guardNewer(object *goja.Object, owner string) {
	for name := range strings.FieldsSeq(s.Rules.Newer[owner]) {
		s.Realm.NotModelled(object, "On "+s.Rules.Name+", "+owner, name)
	}
}

// hostHas reports whether the real host has a global of that name.
func (s *Scope) hostHas(name string) bool {
	return s.names(name)&s.Rules.Like != 0 && !slices.Contains(s.Rules.Lacks, name)
}

// lastResort stands in the global object's prototype chain, where a browser has its
// named properties object. It sees each name that the model has not defined.
type lastResort struct{ s *Scope }

// isHandler reports whether name is an event handler, and defines it
// if so. Defining all of them at the start would outweigh a small run.
func (l lastResort) isHandler(name string) bool {
	kind, ok := strings.CutPrefix(name, "on")
	if !ok || !l.s.hostHas(name) {
		return false
	}
	if !l.s.touched[name] {
		l.s.touched[name] = true
		l.s.Events.DefineHandlers(l.s.handlers, kind)     // for the lookup that is under way
		l.s.Events.DefineHandlers(l.s.Realm.Global, kind) // strict code can only assign to own properties
	}
	return true
}

func (l lastResort) Get(name string) goja.Value {
	switch {
	case l.isHandler(name):
	case l.s.hostHas(name):
		l.s.Agent.NotModelled(name)
	case l.s.Named != nil:
		return l.s.Named(name)
	}
	return nil
}

func (l lastResort) Has(name string) bool {
	return !l.isHandler(name) && (l.s.hostHas(name) || l.s.Named != nil && l.s.Named(name) != nil)
}

func (lastResort) Set(string, goja.Value) bool { return false }
func (lastResort) Delete(string) bool          { return true }
func (lastResort) Keys() []string              { return nil }

var nodeGlobals = strings.Fields("process require setImmediate clearImmediate global module exports Buffer __filename __dirname")

// hint names the host that has the global which an error message misses.
func (s *Scope) hint(message string) string {
	switch name := surface.MissingName(message); {
	case slices.Contains(nodeGlobals, name):
		return "Browsers have no " + name + "; the node host has it."
	case s.names(name)&surface.Chromium != 0:
		return "The chrome host has " + name + "."
	case s.names(name)&surface.Firefox != 0:
		return "The firefox host has " + name + "."
	case surface.Window(name) != 0:
		return "Only a page has " + name + "; a worker does not."
	}
	return ""
}

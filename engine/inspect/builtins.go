package inspect

import (
	"math/big"
	"reflect"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

var bigIntType = reflect.TypeFor[*big.Int]()

// builtins read internal slots. They are kept from before the snippet could
// replace them.
type builtins struct {
	objectPrototype, arrayPrototype *goja.Object

	maps, sets   collection
	typedLength  goja.Value
	symbolValue  goja.Value
	stringValue  goja.Value
	dateText     goja.Value
	regExpSource goja.Value
	regExpFlags  []regExpFlag
}

type collection struct{ size, iterate, next goja.Value }

type regExpFlag struct {
	letter string
	get    goja.Value
}

func newBuiltins(r *realm.Realm) builtins {
	prototype := func(name string) *goja.Object { return r.Get(r.Global.Get(name), "prototype").(*goja.Object) }
	getter := func(object *goja.Object, name string) goja.Value {
		property, _ := r.OwnProperty(object, r.VM.ToValue(name))
		return property.Get
	}
	collectionOf := func(name string) collection {
		iterate := prototype(name).GetSymbol(goja.SymIterator)
		iterator := r.Call(iterate, r.Construct(r.Global.Get(name)))
		return collection{getter(prototype(name), "size"), iterate, r.Get(iterator, "next")}
	}
	regExp := prototype("RegExp")
	b := builtins{
		objectPrototype: prototype("Object"),
		arrayPrototype:  prototype("Array"),
		maps:            collectionOf("Map"),
		sets:            collectionOf("Set"),
		typedLength:     getter(prototype("Uint8Array").Prototype(), "length"),
		symbolValue:     prototype("Symbol").Get("valueOf"),
		stringValue:     prototype("String").Get("valueOf"),
		dateText:        prototype("Date").Get("toISOString"),
		regExpSource:    getter(regExp, "source"),
	}
	for i, name := range []string{"hasIndices", "global", "ignoreCase", "multiline", "dotAll", "unicode", "unicodeSets", "sticky"} {
		if get := getter(regExp, name); get != nil {
			b.regExpFlags = append(b.regExpFlags, regExpFlag{"dgimsuvy"[i : i+1], get})
		}
	}
	return b
}

// Unwrap returns the object behind any proxies, or nil if one is revoked.
func Unwrap(object *goja.Object) *goja.Object {
	for object != nil && realm.IsProxy(object) {
		object = object.Export().(goja.Proxy).Target()
	}
	return object
}

// own returns the value of an own data property, or nil.
func (s *Snapshotter) own(object *goja.Object, key goja.Value) goja.Value {
	property, _ := s.in.realm.OwnProperty(object, key)
	return property.Value
}

// chain calls visit with object and each of its prototypes until it returns true.
func chain(object *goja.Object, visit func(*goja.Object) bool) {
	const longest = 1000 // a chain through a proxy can be a circle
	for range longest {
		if object = Unwrap(object); object == nil || visit(object) {
			return
		}
		object = object.Prototype()
	}
}

// Inherited returns the value of an own or inherited data property, or nil.
func (s *Snapshotter) Inherited(object *goja.Object, key goja.Value) (value goja.Value) {
	chain(object, func(holder *goja.Object) bool {
		property, found := s.in.realm.OwnProperty(holder, key)
		value = property.Value
		return found
	})
	return value
}

func (s *Snapshotter) key(name string) goja.Value { return s.in.realm.VM.ToValue(name) }

// stringOf returns v if it is a string, and otherwise "".
func stringOf(v goja.Value) string {
	if text, ok := v.(goja.String); ok {
		return text.String()
	}
	return ""
}

func (s *Snapshotter) name(function *goja.Object) string {
	return stringOf(s.own(function, s.key("name")))
}

// class names the nearest constructor of which object is an instance.
func (s *Snapshotter) class(object *goja.Object) (class string) {
	chain(object.Prototype(), func(prototype *goja.Object) bool {
		switch prototype {
		case s.in.builtins.objectPrototype:
			class = "Object"
		case s.in.builtins.arrayPrototype:
			class = "Array"
		default:
			constructor, _ := s.own(prototype, s.key("constructor")).(*goja.Object)
			if constructor = Unwrap(constructor); constructor != nil {
				class = s.name(constructor)
			}
		}
		return class != ""
	})
	return class
}

package inspect

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

// A Snapshotter is a snapshot in the making. Hooks use it for the parts of an object.
type Snapshotter struct {
	in      *Inspector
	options Options
	preview bool
	level   int
	objects int
	path    []*goja.Object // the objects that hold the present one
	refs    []*goja.Object // those that a Circular means, in the order found
}

// deepest bounds the recursion whatever the options say, as wasm has little stack.
const deepest = 100

func primitive(v goja.Value) Value {
	switch v := v.(type) {
	case nil:
		return Value{Kind: Undefined, Text: "undefined"}
	case goja.String:
		return Value{Kind: String, Text: v.String()}
	case *goja.Symbol:
		return Value{Kind: Symbol, Text: "Symbol(" + v.String() + ")"}
	}
	kind, text := Boolean, v.String()
	switch {
	case goja.IsNumber(v):
		if kind = Number; text == "0" && math.Signbit(v.ToFloat()) {
			text = "-0"
		}
	case goja.IsUndefined(v):
		kind = Undefined
	case goja.IsNull(v):
		kind = Null
	case goja.IsBigInt(v):
		kind = BigInt
	}
	return Value{Kind: kind, Text: text}
}

// Take returns the snapshot of a value that stands in for the present object.
func (s *Snapshotter) Take(v goja.Value) Value {
	if object, ok := v.(*goja.Object); ok {
		return s.object(object)
	}
	return primitive(v)
}

// Child returns the snapshot of a value that the present object holds.
func (s *Snapshotter) Child(v goja.Value) Value {
	s.level++
	child := s.Take(v)
	s.level--
	return child
}

// Depth returns how many levels, from the present one down, are shown in full.
func (s *Snapshotter) Depth() int { return s.options.Depth - s.level }

func (s *Snapshotter) exhausted() bool { return s.Depth() <= 0 || s.objects > s.options.Objects }

func (s *Snapshotter) object(object *goja.Object) Value {
	if object = Unwrap(object); object == nil {
		return Value{Kind: Verbatim, Text: "<Revoked Proxy>"}
	}
	if slices.Contains(s.path, object) {
		if !slices.Contains(s.refs, object) {
			s.refs = append(s.refs, object)
		}
		return Value{Kind: Circular, Ref: slices.Index(s.refs, object) + 1}
	}
	if len(s.path) == deepest {
		return Value{Kind: Verbatim, Text: "[too deep to show]"}
	}
	s.objects++
	s.path = append(s.path, object)
	v, ok := Value{}, false
	if s.options.Custom != nil {
		v, ok = s.options.Custom(s, object)
	}
	if !ok {
		v = s.Ordinary(object)
	}
	s.path = s.path[:len(s.path)-1]
	if i := slices.Index(s.refs, object); i >= 0 {
		v.Ref = i + 1
	}
	return v
}

// Head returns a snapshot of object that has only its Class and Tag so far.
func (s *Snapshotter) Head(kind Kind, object *goja.Object) Value {
	v := Value{Kind: kind, Class: s.class(object)}
	if tag := stringOf(s.Inherited(object, goja.SymToStringTag)); tag != "" && tag != v.Class {
		if own, _ := s.in.realm.OwnProperty(object, goja.SymToStringTag); !own.Enumerable {
			v.Tag = tag
		}
	}
	return v
}

// opaque names the objects whose items cannot be read, or not without using them up.
var opaque = []string{"WeakMap", "WeakSet", "Map Iterator", "Set Iterator"}

// Ordinary returns the snapshot that object has without Options.Custom.
func (s *Snapshotter) Ordinary(object *goja.Object) Value {
	for _, hook := range s.in.hooks {
		if v, ok := hook(s, object); ok {
			return v
		}
	}
	r, b := s.in.realm, &s.in.builtins
	v := s.Head(Object, object)
	switch class, export := object.ClassName(), object.ExportType(); {
	case class == "Array" || class == "Arguments":
		s.array(&v, object)
		return v
	case export == realm.ListType:
		v.Kind = Set
		s.collection(&v, object, b.sets)
	case export == realm.MapType:
		v.Kind = Map
		s.collection(&v, object, b.maps)
	case export.Kind() == reflect.Slice:
		s.typedArray(&v, object)
		return v
	case export == realm.BufferType:
		s.arrayBuffer(&v, object.Export().(goja.ArrayBuffer).Bytes())
	case export.Kind() == reflect.Func:
		s.function(&v, object)
	case class == "Error":
		return s.Error(object)
	case class == "Date":
		v.Kind, v.Text = Date, "Invalid Date"
		if object.Export() != nil {
			v.Text = r.Call(b.dateText, object).String()
		}
	case class == "RegExp":
		s.regExp(&v, object)
	case class == "Number" || class == "Boolean" || class == "String" || export == bigIntType:
		s.boxed(&v, object)
		return v
	case export.Kind() == reflect.String:
		v.Kind, v.Items = Boxed, []Value{primitive(r.Call(b.symbolValue, object))}
	case slices.Contains(opaque, cmp.Or(v.Tag, v.Class)):
		v.Kind, v.Cut = Weak, s.exhausted()
	}
	s.AddProperties(&v, object)
	return v
}

// AddProperties adds the own enumerable properties of object to v.
func (s *Snapshotter) AddProperties(v *Value, object *goja.Object) {
	const many = 100
	if s.preview && s.in.large[object] {
		v.Cut = true
		return
	}
	keys := s.in.realm.OwnKeys(object)
	if len(keys) > many {
		s.in.large[object] = true
	}
	s.addKeys(v, object, keys)
}

func (s *Snapshotter) addKeys(v *Value, object *goja.Object, keys []goja.Value) {
	cut := s.exhausted()
	for _, key := range keys {
		if v.Kind == Error && stringOf(key) == "stack" {
			continue // goja makes it on demand, and runs getters for that
		}
		property, _ := s.in.realm.OwnProperty(object, key)
		switch {
		case !property.Enumerable:
		case cut:
			v.Cut = true
			return
		case len(v.Properties) == s.options.Properties:
			v.More++
		default:
			name := primitive(key)
			v.Properties = append(v.Properties, Property{Key: name.Text, Symbol: name.Kind == Symbol, Value: s.property(property)})
		}
	}
}

func (s *Snapshotter) property(property realm.Property) Value {
	switch get, set := !realm.IsNullish(property.Get), !realm.IsNullish(property.Set); {
	case get && set:
		return Value{Kind: Accessor, Text: "Getter/Setter"}
	case get:
		return Value{Kind: Accessor, Text: "Getter"}
	case set:
		return Value{Kind: Accessor, Text: "Setter"}
	}
	return s.Child(property.Value)
}

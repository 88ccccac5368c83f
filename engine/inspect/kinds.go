package inspect

import (
	"math"
	"slices"
	"strconv"

	"twinloop/engine/realm"

	"github.com/dop251/goja"
)

// longArray is the length past which listing an array's keys, to find a few that
// are no index, costs more than it shows.
const longArray = 10_000

// arrayIndex returns key as an index, if it is one.
func arrayIndex(key goja.Value) (int, bool) {
	text := stringOf(key)
	index, err := strconv.ParseUint(text, 10, 32)
	return int(index), err == nil && index < math.MaxUint32 && strconv.FormatUint(index, 10) == text
}

func (s *Snapshotter) array(v *Value, object *goja.Object) {
	r := s.in.realm
	v.Kind = Array
	if object.ClassName() == "Arguments" {
		v.Class = "Arguments"
	}
	if length := s.own(object, s.key("length")); goja.IsNumber(length) {
		v.Size = int(max(length.ToInteger(), 0))
	}
	if v.Cut = v.Size > 0 && s.exhausted(); v.Cut {
		return
	}
	for i := range min(v.Size, s.options.Items) {
		property, found := r.OwnProperty(object, r.VM.ToValue(i))
		if !found {
			s.sparse(v, object)
			break
		}
		v.Items = append(v.Items, s.property(property))
	}
	s.addNamedKeys(v, object)
}

// sparse adds the elements from the first hole on.
func (s *Snapshotter) sparse(v *Value, object *goja.Object) {
	if s.preview && v.Size > s.options.Items {
		return
	}
	next := len(v.Items)
	skipTo := func(index int) {
		if index > next && len(v.Items) < s.options.Items {
			v.Items = append(v.Items, Value{Kind: Hole, Size: index - next})
		}
		next = index + 1
	}
	for _, key := range s.in.realm.OwnKeys(object) {
		if index, ok := arrayIndex(key); ok && index >= next {
			if skipTo(index); len(v.Items) == s.options.Items {
				return
			}
			property, _ := s.in.realm.OwnProperty(object, key)
			v.Items = append(v.Items, s.property(property))
		}
	}
	skipTo(v.Size)
}

// addNamedKeys adds the properties that are no elements.
func (s *Snapshotter) addNamedKeys(v *Value, object *goja.Object) {
	if s.preview || v.Size > longArray {
		return
	}
	keys := slices.DeleteFunc(s.in.realm.OwnKeys(object), func(key goja.Value) bool {
		_, isIndex := arrayIndex(key)
		return isIndex
	})
	// goja adds these two to a regular expression's match in the wrong order.
	if len(keys) > 3 && stringOf(keys[1]) == "input" && stringOf(keys[2]) == "index" && stringOf(keys[3]) == "groups" {
		keys[1], keys[2] = keys[2], keys[1]
	}
	s.addKeys(v, object, keys)
}

func (s *Snapshotter) typedArray(v *Value, object *goja.Object) {
	v.Kind, v.Size = TypedArray, int(s.in.realm.Call(s.in.builtins.typedLength, object).ToInteger())
	if v.Cut = v.Size > 0 && s.exhausted(); v.Cut {
		return
	}
	for i := range min(v.Size, s.options.Items) {
		v.Items = append(v.Items, primitive(object.GetIdx(int64(i))))
	}
	s.addNamedKeys(v, object)
}

func (s *Snapshotter) arrayBuffer(v *Value, bytes []byte) {
	v.Kind, v.Size = ArrayBuffer, len(bytes)
	if v.Cut = s.exhausted(); v.Cut {
		return
	}
	for _, b := range bytes[:min(v.Size, s.options.Items)] {
		v.Items = append(v.Items, Value{Kind: Number, Text: strconv.Itoa(int(b))})
	}
}

func (s *Snapshotter) collection(v *Value, object *goja.Object, c collection) {
	r := s.in.realm
	v.Size = int(r.Call(c.size, object).ToInteger())
	if v.Cut = v.Size > 0 && s.exhausted(); v.Cut {
		return
	}
	iterator := r.Call(c.iterate, object)
	for range min(v.Size, s.options.Items) {
		item := r.Get(r.Call(c.next, iterator), "value")
		if entry, ok := item.(*goja.Object); ok && v.Kind == Map {
			v.Items = append(v.Items, s.Child(entry.GetIdx(0)), s.Child(entry.GetIdx(1)))
		} else if v.Kind == Set {
			v.Items = append(v.Items, s.Child(item))
		}
	}
}

func (s *Snapshotter) function(v *Value, object *goja.Object) {
	v.Kind, v.Text = Function, s.name(object)
	if object.ExportType() == realm.NativeType {
		return
	}
	v.Kind = Constructor
	if parent := Unwrap(object.Prototype()); parent != nil && s.name(parent) != "" {
		v.Items = []Value{{Kind: Constructor, Text: s.name(parent)}}
	}
}

func (s *Snapshotter) regExp(v *Value, object *goja.Object) {
	r := s.in.realm
	v.Kind, v.Text = RegExp, "/"+r.Call(s.in.builtins.regExpSource, object).String()+"/"
	for _, flag := range s.in.builtins.regExpFlags {
		if r.Call(flag.get, object).ToBoolean() {
			v.Text += flag.letter
		}
	}
}

func (s *Snapshotter) boxed(v *Value, object *goja.Object) {
	v.Kind = Boxed
	if object.ClassName() != "String" {
		v.Items = []Value{primitive(s.in.realm.VM.ToValue(object.Export()))}
		s.AddProperties(v, object)
		return
	}
	v.Items = []Value{primitive(s.in.realm.Call(s.in.builtins.stringValue, object))}
	s.addNamedKeys(v, object)
}

// Error returns the snapshot of object as an error, with the name and message
// that its data properties give.
func (s *Snapshotter) Error(object *goja.Object) Value {
	v := s.Head(Error, object)
	text := func(name, fallback string) string {
		value := s.Inherited(object, s.key(name))
		if _, isObject := value.(*goja.Object); isObject || value == nil || goja.IsUndefined(value) {
			return fallback
		}
		return primitive(value).Text
	}
	name, message := text("name", v.Class), text("message", "")
	if v.Text = name + message; name != "" && message != "" {
		v.Text = name + ": " + message
	}
	if s.preview {
		return v
	}
	s.AddProperties(&v, object)
	for _, name := range []string{"cause", "errors"} {
		if property, found := s.in.realm.OwnProperty(object, s.key(name)); found && !property.Enumerable {
			if v.Cut = s.exhausted(); !v.Cut {
				v.Properties = append(v.Properties, Property{Key: name, Hidden: true, Value: s.property(property)})
			}
		}
	}
	return v
}

// remaining returns how many elements, members or entries Items leaves out.
func (v *Value) remaining() int {
	if v.Kind == Map {
		return v.Size - len(v.Items)/2
	}
	left := v.Size
	for i := range v.Items {
		if left--; v.Items[i].Kind == Hole {
			left -= v.Items[i].Size - 1
		}
	}
	return left
}

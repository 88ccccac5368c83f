// Package clone is the structured clone algorithm. Serializing gives a Record that
// belongs to no realm, so that a worker can deserialize what a page posted.
//
// https://html.spec.whatwg.org/multipage/structured-data.html
package clone

import (
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
)

// A Host knows the objects that the language does not, such as blobs and ports. The
// data that stands for one is its own affair. Any function may be nil.
type Host struct {
	// Serialize returns the data for a copy of object, or nil if the host has none.
	Serialize func(object *goja.Object) any

	// Transferable reports whether Transfer would take object now.
	Transferable func(object *goja.Object) bool

	// Transfer detaches object and returns its data.
	Transfer func(object *goja.Object) any

	// Deserialize makes this realm's object from what Serialize or Transfer returned.
	Deserialize func(data any) *goja.Object
}

// A Cloner serializes from, and deserializes into, one realm.
type Cloner struct {
	realm    *realm.Realm
	events   *event.Events
	host     Host
	builtins map[string]*goja.Object
}

// A Record is a serialized value. One without transfers can be deserialized many times.
type Record struct {
	root        *item
	transferred []*item
}

// An item is one serialized value. Items form the same graph as the values did.
type item struct {
	primitive goja.Value // goja's primitives belong to no runtime

	// create makes the object, still empty if it can hold itself.
	create func(*reader) *goja.Object

	adder      string  // the method of a Map or Set that takes entries
	entries    []*item // keys and values in turn for a Map
	properties []property
}

type property struct {
	name   string
	value  *item
	hidden bool // not enumerable
}

// Install defines structuredClone.
func Install(es *event.Events, host Host) *Cloner {
	r := es.Realm
	c := &Cloner{realm: r, events: es, host: host, builtins: map[string]*goja.Object{}}
	r.Lazy("structuredClone", func() goja.Value {
		return r.Function("structuredClone", 1, func(call goja.FunctionCall) goja.Value {
			if len(call.Arguments) == 0 {
				panic(r.TypeError("Failed to execute 'structuredClone': 1 argument required, but only 0 present."))
			}
			value, _ := c.Deserialize(c.Serialize(call.Argument(0), c.TransferOption(call.Argument(1))))
			return value
		})
	})
	return c
}

// TransferOption reads the transfer list from an argument that is the list itself, a
// dictionary with a transfer member, or undefined.
func (c *Cloner) TransferOption(options goja.Value) []goja.Value {
	if object, ok := options.(*goja.Object); !ok || realm.IsNullish(object.GetSymbol(goja.SymIterator)) {
		if options = event.Member(c.realm, options, "transfer"); options == nil {
			return nil
		}
	}
	return event.Sequence(c.realm, options)
}

func (c *Cloner) refuse(what string) *goja.Object {
	return c.events.Exception("DataCloneError", what+" could not be cloned.")
}

// builtin returns a constructor of the language. It is looked up on first use, since
// goja makes its built-ins lazily.
func (c *Cloner) builtin(name string) *goja.Object {
	if c.builtins[name] == nil {
		c.builtins[name] = c.realm.Get(c.realm.Global, name).ToObject(c.realm.VM)
	}
	return c.builtins[name]
}

// method returns a method of a built-in prototype, which a subclass cannot override.
func (c *Cloner) method(class, name string) goja.Value {
	return c.realm.Get(c.builtin(class).Get("prototype"), name)
}

// Serialize copies value and detaches the objects of transfer, or throws.
//
// https://html.spec.whatwg.org/multipage/structured-data.html#structuredserializewithtransfer
func (c *Cloner) Serialize(value goja.Value, transfer []goja.Value) *Record {
	w := &writer{Cloner: c, memory: map[*goja.Object]*item{}}
	record := &Record{}
	for _, v := range transfer {
		object, ok := v.(*goja.Object)
		if !ok {
			panic(c.realm.TypeError("A value in the transfer list is not an object."))
		}
		if w.memory[object] != nil || !c.transferable(object) {
			panic(c.events.Exception("DataCloneError", "A value in the transfer list is a duplicate, is detached or cannot be transferred."))
		}
		w.memory[object] = &item{}
		record.transferred = append(record.transferred, w.memory[object])
	}
	record.root = w.write(value)
	for i, v := range transfer {
		object := v.(*goja.Object)
		if buffer, ok := arrayBuffer(object); ok {
			record.transferred[i].create = bufferOf(buffer.Bytes())
			buffer.Detach()
		} else {
			record.transferred[i].create = hostObject(c.host.Transfer(object))
		}
	}
	return record
}

func (c *Cloner) transferable(object *goja.Object) bool {
	if buffer, ok := arrayBuffer(object); ok {
		return !buffer.Detached()
	}
	return c.host.Transferable != nil && c.host.Transferable(object)
}

func bufferOf(data []byte) func(*reader) *goja.Object {
	data = slices.Clone(data)
	return func(rd *reader) *goja.Object {
		vm := rd.realm.VM
		return vm.ToValue(vm.NewArrayBuffer(slices.Clone(data))).(*goja.Object)
	}
}

func hostObject(data any) func(*reader) *goja.Object {
	return func(rd *reader) *goja.Object { return rd.host.Deserialize(data) }
}

// Deserialize makes the value in this realm, and returns it with the objects that
// were transferred, in the order of their list.
//
// https://html.spec.whatwg.org/multipage/structured-data.html#structureddeserializewithtransfer
func (c *Cloner) Deserialize(record *Record) (value goja.Value, transferred []*goja.Object) {
	rd := &reader{Cloner: c, memory: map[*item]*goja.Object{}}
	for _, it := range record.transferred {
		transferred = append(transferred, rd.read(it).(*goja.Object))
	}
	return rd.read(record.root), transferred
}

type reader struct {
	*Cloner
	memory map[*item]*goja.Object
}

func (rd *reader) read(it *item) goja.Value {
	if it.primitive != nil {
		return it.primitive
	}
	if object := rd.memory[it]; object != nil {
		return object
	}
	object := it.create(rd)
	rd.memory[it] = object
	switch it.adder {
	case "set":
		for pair := range slices.Chunk(it.entries, 2) {
			rd.realm.Call(rd.method("Map", "set"), object, rd.read(pair[0]), rd.read(pair[1]))
		}
	case "add":
		for _, entry := range it.entries {
			rd.realm.Call(rd.method("Set", "add"), object, rd.read(entry))
		}
	}
	for _, p := range it.properties {
		if p.hidden {
			realm.Define(object, p.name, rd.read(p.value))
		} else {
			realm.CreateDataProperty(object, p.name, rd.read(p.value))
		}
	}
	return object
}

package web

import (
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/web/urls"
)

// A storage is localStorage or sessionStorage. It starts empty, and no other page shares it.
//
// https://html.spec.whatwg.org/multipage/webstorage.html#the-storage-interface
type storage struct {
	realm     *realm.Realm
	prototype *goja.Object
	items     urls.Pairs
}

func (w *window) installStorage() {
	r := w.Realm
	class := w.Class("Storage", func() *realm.Class {
		m := event.Members[*storage]{Realm: r, Class: r.NewClass("Storage", 0, nil, nil)}
		m.Getter("length", func(s *storage) any { return len(s.items) })
		m.Method("getItem", 1, func(s *storage, call goja.FunctionCall) any { return s.items.First(r.ToString(call.Argument(0))) })
		m.Method("setItem", 2, func(s *storage, call goja.FunctionCall) any {
			s.Set(r.ToString(call.Argument(0)), call.Argument(1))
			return nil
		})
		m.Method("removeItem", 1, func(s *storage, call goja.FunctionCall) any {
			s.Delete(r.ToString(call.Argument(0)))
			return nil
		})
		m.Method("clear", 0, func(s *storage, _ goja.FunctionCall) any {
			s.items = nil
			return nil
		})
		return m.Class
	})
	for _, name := range []string{"localStorage", "sessionStorage"} {
		w.Lazy(name, func() goja.Value {
			s := &storage{realm: r, prototype: class().Prototype}
			object := r.VM.NewDynamicObject(s)
			realm.Check(object.SetPrototype(s.prototype))
			r.SetSlot(object, s)
			return object
		})
	}
}

func (s *storage) Get(key string) goja.Value {
	if !s.Has(key) {
		return nil
	}
	return s.realm.VM.ToValue(s.items.First(key))
}

func (s *storage) Has(key string) bool {
	return s.items.All(key) != nil && !slices.Contains(s.prototype.GetOwnPropertyNames(), key)
}

func (s *storage) Set(key string, v goja.Value) bool {
	const leastQuota = 4_000_000
	text := s.realm.ToString(v)
	size := len(key) + len(text)
	for _, item := range s.items {
		if item[0] != key {
			size += len(item[0]) + len(item[1])
		}
	}
	if size > leastQuota {
		s.realm.Agent.NotModelled("A storage that is nearly full")
	}
	s.items.Set(key, text)
	return true
}

func (s *storage) Delete(key string) bool {
	s.items.Delete(key)
	return true
}

func (s *storage) Keys() []string {
	if len(s.items) > 1 {
		s.realm.Agent.NotModelled("The order of a storage's keys")
	}
	for _, item := range s.items {
		return []string{item[0]}
	}
	return nil
}

package realm

import "github.com/dop251/goja"

// Lazy defines a global that is made when a script first uses it. Most snippets
// use few of a host's APIs, and making them all would outweigh the run.
func (r *Realm) Lazy(name string, create func() goja.Value) { r.lazy[name] = create }

// SetGlobalPrototype makes the global object inherit from prototype.
func (r *Realm) SetGlobalPrototype(prototype *goja.Object) {
	Check(r.Global.Prototype().SetPrototype(prototype))
}

// materialize turns a lazy global into an own property of the global object.
func (r *Realm) materialize(name string) goja.Value {
	create, ok := r.lazy[name]
	if !ok {
		return nil
	}
	delete(r.lazy, name)
	value := create()
	Define(r.Global, name, value)
	return value
}

// globalFallback is the prototype of the global object, so it sees each name that
// the global object lacks.
type globalFallback struct{ *Realm }

func (r *Realm) installLazyGlobals() {
	Check(r.Global.SetPrototype(r.VM.NewDynamicObject(globalFallback{r})))
}

func (g globalFallback) Get(name string) goja.Value {
	if value := g.materialize(name); value != nil || g.Unknown == nil {
		return value
	}
	return g.Unknown(name)
}

// Has does not ask Unknown: a script that assigns to an undeclared name, which
// the real host happens to have too, touches no API.
func (g globalFallback) Has(name string) bool      { return g.materialize(name) != nil }
func (globalFallback) Set(string, goja.Value) bool { return false }
func (globalFallback) Delete(string) bool          { return true }
func (globalFallback) Keys() []string              { return nil }

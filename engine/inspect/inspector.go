package inspect

import (
	"github.com/dop251/goja"

	"twinloop/engine/promise"
	"twinloop/engine/realm"
)

// An Inspector takes snapshots of one realm's values. It reads descriptors and
// internal slots, so it runs no getter, proxy trap or other code of the snippet.
type Inspector struct {
	// Options are those that Snapshot uses.
	Options Options

	realm    *realm.Realm
	hooks    []Hook
	builtins builtins
	large    map[*goja.Object]bool // too many keys to list for each preview
}

// Options bound a snapshot.
type Options struct {
	Depth, Items, Properties, Objects int

	// Custom, if set, is asked before any hook. It alone may run the snippet's code.
	Custom Hook
}

// A Hook takes the snapshot of an object that the host made, or reports false.
type Hook func(s *Snapshotter, object *goja.Object) (Value, bool)

// New makes the inspector of a realm in which no script has run yet, and sets
// the realm's Preview.
func New(r *realm.Realm) *Inspector {
	in := &Inspector{
		Options:  Options{Depth: MaxDepth, Items: MaxItems, Properties: MaxProperties, Objects: MaxObjects},
		realm:    r,
		builtins: newBuiltins(r),
		large:    map[*goja.Object]bool{},
	}
	r.Preview = in.Preview
	return in
}

// AddHook adds a hook, which must run no code of the snippet.
func (in *Inspector) AddHook(hook Hook) { in.hooks = append(in.hooks, hook) }

var promiseStates = [...]string{promise.Pending: Pending, promise.Fulfilled: Fulfilled, promise.Rejected: Rejected}

// Promises lets snapshots look inside the realm's promises.
func (in *Inspector) Promises(promises *promise.Promises) {
	in.AddHook(func(s *Snapshotter, object *goja.Object) (Value, bool) {
		p := promises.Of(object)
		if p == nil {
			return Value{}, false
		}
		v := s.Head(Promise, object)
		v.Text = promiseStates[p.State]
		if v.Cut = s.exhausted(); !v.Cut {
			if p.State != promise.Pending {
				v.Items = []Value{s.Child(p.Result)}
			}
			s.AddProperties(&v, object)
		}
		return v, true
	})
}

// Snapshot takes a snapshot for the console.
func (in *Inspector) Snapshot(v goja.Value) Value { return in.SnapshotWith(v, in.Options) }

// SnapshotWith is Snapshot with other options.
func (in *Inspector) SnapshotWith(v goja.Value, options Options) Value {
	object, ok := v.(*goja.Object)
	if !ok {
		return primitive(v)
	}
	s := Snapshotter{in: in, options: options}
	return s.object(object)
}

// Uncaught describes a thrown value on one line, as a report of it does.
func (in *Inspector) Uncaught(v goja.Value) string {
	options := in.Options
	options.Custom = nil
	return Chromium(in.SnapshotWith(v, options))
}

// Preview describes a value in a few characters.
func (in *Inspector) Preview(v goja.Value) string {
	const maxLength = 80
	object, ok := v.(*goja.Object)
	if !ok {
		if text, ok := v.(goja.String); ok && text.Length() > maxLength {
			v = text.Substring(0, maxLength)
		}
		snapshot := primitive(v)
		return shorten(primitiveText(&snapshot, quoteForChromium), maxLength)
	}
	s := Snapshotter{in: in, options: Options{Depth: 1, Items: 5, Properties: 5, Objects: 1}, preview: true}
	if object.ExportType() == realm.NativeType {
		return shorten(chromiumFunction(s.name(object)), maxLength)
	}
	return shorten(Chromium(s.object(object)), maxLength)
}

package surface

import (
	"strings"
	"sync"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

var builtIns = strings.Fields(`Object Function Array ArrayBuffer String Number BigInt Symbol RegExp Date
	Error Map Set WeakMap WeakSet Iterator DataView Uint8Array Math JSON Reflect console`)

// A gap is a member of a built-in that the evaluator lacks.
type gap struct {
	owner, name string
	in          Browsers
}

// Every new realm has the same gaps, and finding them costs more than a small run.
var (
	findGaps sync.Once
	gaps     []gap
)

// GuardLanguage is Guard for the language's built-ins and the console. The realm
// must have run no code yet.
func (b Browsers) GuardLanguage(r *realm.Realm) {
	findGaps.Do(func() {
		for _, name := range builtIns {
			for _, owner := range []string{name, name + ".prototype"} {
				if object := BuiltIn(r, owner); object != nil {
					for member, in := range missing(object, owner) {
						gaps = append(gaps, gap{owner, member, in})
					}
				}
			}
		}
	})
	var object *goja.Object
	for i, g := range gaps {
		if i == 0 || g.owner != gaps[i-1].owner {
			object = BuiltIn(r, g.owner)
		}
		if g.in&b != 0 {
			r.NotModelled(object, g.owner, g.name)
		}
	}
}

// BuiltIn returns the object that an owner names, or nil.
func BuiltIn(r *realm.Realm, owner string) *goja.Object {
	if owner == "Iterator.prototype" { // it exists even where its constructor does not
		array := r.VM.NewArray()
		return r.Call(array.GetSymbol(goja.SymIterator), array).(*goja.Object).Prototype().Prototype()
	}
	name, isPrototype := strings.CutSuffix(owner, ".prototype")
	object, _ := r.Global.Get(name).(*goja.Object)
	if object != nil && isPrototype {
		object, _ = object.Get("prototype").(*goja.Object)
	}
	return object
}

package node

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/surface"
)

// recording holds the names that real Node has. Each line is an owner and its
// members; one that only one version has ends in "@24" or "@10".
//
//go:embed names.txt
var recording string

// A catalogue is what one version has, and how the evaluator differs from it.
type catalogue struct {
	members func() map[string][]string // sorted, by owner

	compare          sync.Once
	lacking, surplus map[string][]string
}

func newCatalogue(major string) *catalogue {
	return &catalogue{members: sync.OnceValue(func() map[string][]string {
		members := map[string][]string{}
		for line := range strings.Lines(recording) {
			words := strings.Fields(line)
			for _, word := range words[1:] {
				if name, only, _ := strings.Cut(word, "@"); only == "" || only == major {
					members[words[0]] = append(members[words[0]], name)
				}
			}
		}
		return members
	})}
}

func (c *catalogue) has(owner, name string) bool {
	_, found := slices.BinarySearch(c.members()[owner], name)
	return found
}

func (v *version) hasModule(specifier string) bool {
	name, prefixed := strings.CutPrefix(specifier, "node:")
	return v.names.has("modules", specifier) || prefixed && !v.legacy && v.names.has("modules", name)
}

// missing lists the members of the real owner that object neither has nor inherits.
func (p *process) missing(object *goja.Object, owner string) []string {
	has := map[string]bool{"constructor": true, "prototype": true, "arguments": true, "caller": true}
	for o := object; o != nil; o = o.Prototype() {
		for _, name := range o.GetOwnPropertyNames() {
			has[name] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(p.names.members()[owner]), func(name string) bool { return has[name] })
}

// complete makes each member that the real owner has, and object lacks, stop the run.
func (p *process) complete(object *goja.Object, owner string) *goja.Object {
	p.markLacking(object, owner, p.missing(object, owner))
	return object
}

// guard is complete for an object that is no class, at a cost that does not grow with
// the members: it slips a prototype in that sees each name which object lacks.
func (p *process) guard(object *goja.Object, owner string) *goja.Object {
	watcher := p.VM.NewDynamicObject(lackingMembers{p, owner, object.Prototype()})
	realm.Check(watcher.SetPrototype(object.Prototype()))
	realm.Check(object.SetPrototype(watcher))
	return object
}

type lackingMembers struct {
	p      *process
	owner  string
	parent *goja.Object
}

func (l lackingMembers) Has(name string) bool {
	return l.p.names.has(l.owner, name) && l.parent.Get(name) == nil
}

func (l lackingMembers) Get(name string) goja.Value {
	if l.Has(name) {
		l.p.Agent.NotModelled(strings.TrimPrefix(l.owner, "main-") + "." + name)
	}
	return nil
}

func (lackingMembers) Set(string, goja.Value) bool { return false }
func (lackingMembers) Delete(string) bool          { return true }
func (lackingMembers) Keys() []string              { return nil }

func (p *process) markLacking(object *goja.Object, owner string, names []string) {
	for _, name := range names {
		p.NotModelled(object, owner, name)
	}
}

// languageOwners are the built-ins that the evaluator brings, with the global object last.
var languageOwners = strings.Fields(`Object Object.prototype Array Array.prototype ArrayBuffer.prototype String String.prototype
	Number Symbol.prototype RegExp RegExp.prototype Date.prototype Error Map Map.prototype Set.prototype WeakMap.prototype
	Math JSON Iterator.prototype global`)

// limitToSurface takes from the language what this version of Node does not have,
// and makes what the model lacks of it stop the run. Every realm starts alike, so
// they are compared once.
func (p *process) limitToSurface() {
	c := p.names
	c.compare.Do(func() {
		c.lacking, c.surplus = map[string][]string{}, map[string][]string{}
		for _, owner := range languageOwners {
			object := surface.BuiltIn(p.Realm, owner)
			c.surplus[owner] = slices.DeleteFunc(object.GetOwnPropertyNames(), func(name string) bool {
				return c.has(owner, name) || owner == "global" && surface.Window(name) == 0
			})
			if owner != "global" {
				c.lacking[owner] = p.missing(object, owner)
			}
		}
	})
	for _, owner := range languageOwners {
		if len(c.lacking[owner])+len(c.surplus[owner]) == 0 {
			continue
		}
		object := surface.BuiltIn(p.Realm, owner)
		p.markLacking(object, owner, c.lacking[owner])
		for _, name := range c.surplus[owner] {
			realm.Check(object.Delete(name))
		}
	}
	p.Unknown = func(name string) goja.Value {
		if c.has("global", name) {
			p.Agent.NotModelled(name)
		}
		return nil
	}
}

// hintForMissingName names the host that has what a ReferenceError is about.
func (p *process) hintForMissingName(message string) string {
	switch name := surface.MissingName(message); {
	case p.isModule && slices.Contains(wrapperParameters, name):
		return "An ES module has no " + name + ". Use import, or run the snippet as a .js script."
	case p.legacy && node24.names.has("global", name):
		return "Node 10 has no " + name + ". The host node has it."
	case surface.Window(name) != 0:
		return "Node has no " + name + ". A browser host, such as chrome, has it."
	}
	return ""
}

func (p *process) hintForMissingModule(specifier string) string {
	switch {
	case p.legacy && node24.hasModule(specifier):
		return "Node 10 has no module " + specifier + ". The host node has it."
	case isPath(specifier):
		return "A snippet is one file, and can load only Node's built-in modules."
	}
	return "No packages are installed here; a snippet can load only Node's built-in modules."
}

package dom

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
)

// A registry is window.customElements.
//
// https://html.spec.whatwg.org/multipage/custom-elements.html#custom-elements-api
type registry struct {
	definitions []*definition
	awaited     map[string]*promise.Promise
	queue       *[]*Node // the elements with reactions to the DOM call that is running
}

type definition struct {
	name        string
	constructor *goja.Object
	callbacks   map[string]goja.Value
	observed    []string
	upgrading   *Node // whose constructor has yet to call super
}

// customState is what an element has to do with its definition.
type customState struct {
	definition *definition // set once its constructor has succeeded
	claimed    bool        // its constructor has been called, or is about to be
	reactions  []func()
}

// https://html.spec.whatwg.org/multipage/custom-elements.html#valid-custom-element-name
func isCustomName(name string) bool {
	return strings.Contains(name, "-") && name[0] >= 'a' && name[0] <= 'z' && name == strings.ToLower(name) && !strings.ContainsAny(name, whitespace+"/>")
}

func (d *Document) definitionNamed(name string) *definition {
	for _, def := range d.custom.definitions {
		if def.name == name {
			return def
		}
	}
	return nil
}

func (d *Document) definitionOf(constructor *goja.Object) *definition {
	for _, def := range d.custom.definitions {
		if def.constructor == constructor {
			return def
		}
	}
	return nil
}

// reacting runs the steps of a DOM call, and then the reactions that they have queued.
//
// https://html.spec.whatwg.org/multipage/custom-elements.html#cereactions
func (d *Document) reacting(steps func()) {
	if d.custom.definitions == nil {
		steps()
		return
	}
	var queue []*Node
	outer := d.custom.queue
	d.custom.queue = &queue
	thrown := d.realm.Try(steps)
	d.custom.queue = outer
	for _, n := range queue {
		for len(n.custom.reactions) > 0 {
			reaction := n.custom.reactions[0]
			n.custom.reactions = n.custom.reactions[1:]
			d.invoke(reaction)
		}
	}
	if thrown != nil {
		panic(thrown.Value)
	}
}

// invoke runs steps that call the snippet, and reports their exception.
func (d *Document) invoke(steps func()) {
	d.events.Host.Invoke(func() goja.Value {
		steps()
		return nil
	})
}

func (n *Node) enqueue(reaction func()) {
	if queue := n.doc.custom.queue; queue != nil {
		n.custom.reactions, *queue = append(n.custom.reactions, reaction), append(*queue, n)
	} else {
		n.doc.reacting(func() { n.enqueue(reaction) })
	}
}

// https://html.spec.whatwg.org/multipage/custom-elements.html#enqueue-a-custom-element-callback-reaction
func (n *Node) react(def *definition, callback string, args ...any) {
	if def == nil || !realm.IsCallable(def.callbacks[callback]) {
		return
	}
	r := n.doc.realm
	n.enqueue(func() { r.Call(def.callbacks[callback], n.Value(), realm.List(r.VM.NewArray(args...))...) })
}

func (n *Node) reactToAttribute(def *definition, name string, old any) {
	if def != nil && slices.Contains(def.observed, name) {
		n.react(def, "attributeChangedCallback", name, old, n.attrOrNull(name), nil)
	}
}

// upgradeAll is tryUpgrade for a whole tree, which it returns.
func (n *Node) upgradeAll() *Node {
	if n.doc.custom.definitions != nil && !n.inert {
		for _, e := range n.withShadows() {
			e.tryUpgrade()
		}
	}
	return n
}

// https://html.spec.whatwg.org/multipage/custom-elements.html#concept-upgrade-an-element
func (n *Node) tryUpgrade() {
	def := n.doc.definitionNamed(n.raw.Data)
	if def == nil || !n.isHTML() || n.custom.claimed {
		return
	}
	n.custom.claimed = true
	n.enqueue(func() {
		n.doc.reacting(func() {
			for _, a := range n.raw.Attr {
				n.reactToAttribute(def, a.Key, nil)
			}
			if n.connected() {
				n.react(def, "connectedCallback")
			}
			reactions := n.custom.reactions
			n.custom.reactions = nil // they are dropped if the constructor throws
			n.construct(def)
			n.custom.reactions, n.custom.definition = reactions, def
		})
	})
}

func (n *Node) construct(def *definition) {
	d := n.doc
	def.upgrading = n
	if d.realm.Construct(def.constructor) != n.object {
		panic(d.realm.TypeError("The custom element's constructor must call super() first, and must not return a different object."))
	}
	d.version++
}

// constructNew runs the constructor, if there is one, of an element that has just been
// made and is still empty.
//
// https://dom.spec.whatwg.org/#concept-create-element
func (n *Node) constructNew() *Node {
	d, def := n.doc, n.doc.definitionNamed(n.raw.Data)
	if def == nil {
		return n
	}
	n.custom.claimed = true
	made := d.newElement(def.name)
	made.custom.claimed, made.object = true, d.wrap("HTMLUnknownElement", made)
	d.invoke(func() {
		n.custom.definition = def
		if n.construct(def); len(n.raw.Attr) > 0 || n.firstChild() != nil {
			d.throw("NotSupportedError", "The result must not have attributes or children.")
		}
		made = n
	})
	return made
}

// htmlConstructor makes HTMLElement, which only a custom element's class can call.
//
// https://html.spec.whatwg.org/multipage/dom.html#html-element-constructors
func (d *Document) htmlConstructor(class *realm.Class) {
	constructor := d.realm.Constructor(class.Name, 0, func(call goja.ConstructorCall) *goja.Object {
		def := d.definitionOf(call.NewTarget)
		if def == nil {
			panic(d.realm.TypeError("Illegal constructor"))
		}
		n := def.upgrading
		if def.upgrading = nil; n == nil {
			n = d.newElement(def.name)
			n.custom = customState{definition: def, claimed: true}
		}
		object := n.Value().(*goja.Object)
		realm.Check(object.SetPrototype(call.This.Prototype()))
		return object
	})
	prototype := constructor.Get("prototype").(*goja.Object)
	realm.Check(constructor.SetPrototype(class.Constructor.Prototype()))
	realm.Check(prototype.SetPrototype(class.Prototype.Prototype()))
	d.realm.Tag(prototype, class.Name)
	class.Constructor, class.Prototype = constructor, prototype
}

// https://html.spec.whatwg.org/multipage/custom-elements.html#dom-customelementregistry-define
func (d *Document) defineElement(name string, constructor *goja.Object) {
	r := d.realm
	if d.definitionNamed(name) != nil || d.definitionOf(constructor) != nil {
		d.throw("NotSupportedError", "The name \""+name+"\" or this constructor has already been used with this registry.")
	}
	def := &definition{name: name, constructor: constructor, callbacks: map[string]goja.Value{}}
	for _, callback := range []string{"connectedCallback", "disconnectedCallback", "attributeChangedCallback"} {
		def.callbacks[callback] = r.Get(constructor.Get("prototype"), callback)
	}
	if realm.IsCallable(def.callbacks["attributeChangedCallback"]) {
		if observed := event.Member(r, constructor, "observedAttributes"); observed != nil {
			def.observed = d.texts(event.Sequence(r, observed))
		}
	}
	if event.Flag(r, constructor, "formAssociated") {
		d.notModelled("A form-associated custom element")
	}
	d.custom.definitions = append(d.custom.definitions, def)
	d.reacting(func() {
		d.root.upgradeAll()
		if p := d.custom.awaited[name]; p != nil {
			p.Resolve(constructor)
		}
	})
}

func defineRegistry(d *Document, m event.Members[*registry]) {
	d.custom.awaited = map[string]*promise.Promise{}
	validName := func(call goja.FunctionCall) string {
		name := d.text(call.Argument(0))
		if !isCustomName(name) {
			d.throw("SyntaxError", "\""+name+"\" is not a valid custom element name.")
		}
		return name
	}
	m.Method("define", 2, func(_ *registry, call goja.FunctionCall) any {
		if event.Member(d.realm, call.Argument(2), "extends") != nil {
			d.notModelled("A customized built-in element")
		}
		d.defineElement(validName(call), d.toCallback(call.Argument(1)).(*goja.Object))
		return nil
	})
	m.Method("get", 1, func(_ *registry, call goja.FunctionCall) any {
		if def := d.definitionNamed(d.text(call.Argument(0))); def != nil {
			return def.constructor
		}
		return nil
	})
	m.Method("upgrade", 1, func(_ *registry, call goja.FunctionCall) any {
		d.toNode(call.Argument(0)).upgradeAll()
		return nil
	})
	m.Method("whenDefined", 1, func(c *registry, call goja.FunctionCall) any {
		ps := d.host.Promises
		return ps.Attempt(func() *promise.Promise {
			name := validName(call)
			if def := d.definitionNamed(name); def != nil {
				return ps.Resolved(def.constructor)
			}
			if c.awaited[name] == nil {
				c.awaited[name] = ps.New()
			}
			return c.awaited[name]
		}).Object()
	})
}

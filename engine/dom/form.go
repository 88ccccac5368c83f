package dom

import (
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
)

// controls returns the elements that a form owns.
func (n *Node) controls() []*Node {
	return n.treeRoot().findAll(func(e *Node) bool { return e.formOwner() == n })
}

// controlLookup finds a form's controls, or a select's options, by index and name.
type controlLookup struct{ indexed }

// Set lets assignments through to the element.
func (*controlLookup) Set(string, goja.Value) bool { return false }

// exposeControls puts a lookup between a form or select and its prototype, which
// leaves the element itself an ordinary object.
func (n *Node) exposeControls() {
	nodes, lookup := n.options, &controlLookup{}
	if n.is("form") {
		nodes = n.controls
		lookup.named = func(name string) goja.Value { return n.doc.namedAmong(nodes(), name) }
	}
	lookup.length = func() int { return len(nodes()) }
	lookup.at = func(i int) goja.Value { return nodes()[i].Value() }
	realm.Check(n.object.SetPrototype(n.doc.wrapDynamic(n.interfaceName(), lookup)))
}

// isValid checks the constraints of a control. Of those that look at what a value
// says, none is modelled.
//
// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#constraints
func (n *Node) isValid() bool {
	switch {
	case !n.isControl() || n.is("button") || n.isDisabled() || n.has("readonly"):
		return true
	case n.isInput("radio"):
		return !n.has("required") || slices.ContainsFunc(n.radioGroup(), (*Node).isChecked)
	case n.isInput("checkbox"):
		return !n.has("required") || n.isChecked()
	case n.valueIsAttribute():
		return true
	case n.is("select"):
		return !n.has("required") || n.selectValue() != ""
	case n.sanitizedValue() == "":
		return !n.has("required")
	case n.isInput("email", "url") || !n.isInput("range") && slices.ContainsFunc([]string{"pattern", "min", "max", "step"}, n.has):
		n.doc.notModelled("Validating the value of " + n.Describe())
	}
	return true
}

// validate fires invalid at the controls that are, and returns them.
//
// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#statically-validate-the-constraints
func (d *Document) validate(controls []*Node) []*Node {
	invalid := filter(slices.Values(controls), func(n *Node) bool { return !n.isValid() })
	for _, n := range invalid {
		n.fire(event.Plain, "invalid", event.Init{Cancelable: true})
	}
	return invalid
}

// requestSubmit submits a form as its submitter, which may be nil, would.
//
// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#form-submission-algorithm
func (n *Node) requestSubmit(submitter *Node) {
	if !n.connected() || n.submitting {
		return
	}
	n.submitting = true
	defer func() { n.submitting = false }()
	if !n.has("novalidate") && (submitter == nil || !submitter.has("formnovalidate")) {
		if invalid := first(n.doc.validate(n.controls())); invalid != nil {
			invalid.focus()
			return
		}
	}
	if n.fire(submitEvent, "submit", event.Init{Bubbles: true, Cancelable: true, Fields: event.Fields{"submitter": submitter}}) && n.connected() {
		n.doc.notModelled("Submitting a form, which leaves the page,")
	}
}

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#concept-form-reset
func (n *Node) reset() {
	if n.resetting {
		return
	}
	n.resetting = true
	if n.fire(event.Plain, "reset", event.Init{Bubbles: true, Cancelable: true}) {
		for _, e := range n.controls() {
			n.doc.willChange(e, valueAspect)
			for part := range e.subtree() {
				part.control = control{}
			}
		}
	}
	n.resetting = false
}

func defineForm(d *Document, m nodeMembers) {
	liveList(m, "elements", "HTMLFormControlsCollection", (*Node).controls)
	getter(m, "length", func(n *Node) int { return len(n.controls()) })
	command(m, "reset", (*Node).reset)
	action(m, "requestSubmit", 0, func(n *Node, call goja.FunctionCall) { n.requestSubmit(d.toNodeOrNil(call.Argument(0))) })
	m.Method("checkValidity", 0, func(n *Node, _ goja.FunctionCall) any { return d.validate(n.controls()) == nil })
}

package dom

import (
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

// requestSubmit submits a form as its submitter, which may be nil, would.
//
// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#form-submission-algorithm
func (n *Node) requestSubmit(submitter *Node) {
	if !n.connected() || n.submitting {
		return
	}
	n.submitting = true
	defer func() { n.submitting = false }()
	skipsChecks := n.has("novalidate") || submitter != nil && submitter.has("formnovalidate")
	switch dialog := n.closest("dialog"); {
	case !skipsChecks && !n.validate(true):
	case !n.fire(submitEvent, "submit", event.Init{Bubbles: true, Cancelable: true, Fields: event.Fields{"submitter": submitter}}) || !n.connected():
	case n.attr("method") != "dialog" || dialog == nil:
		n.doc.notModelled("Submitting a form, which leaves the page,")
	case submitter != nil && submitter.has("value"):
		dialog.closeDialog(submitter.attr("value"))
	default:
		dialog.closeDialog(dialog.value)
	}
}

// formValue returns the value of any control.
func (n *Node) formValue() string {
	if n.is("select") {
		return n.selectValue()
	}
	return n.sanitizedValue()
}

// FormEntries returns the names and values that a form would send.
//
// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#constructing-the-form-data-set
func (d *Document) FormEntries(form, submitter goja.Value) (entries [][2]string) {
	n := d.toElement(form)
	if !n.is("form") {
		panic(d.realm.TypeError("Failed to construct 'FormData': parameter 1 is not of type 'HTMLFormElement'."))
	}
	if n.hearsBubbling("formdata") {
		d.notModelled("The formdata event")
	}
	for _, e := range n.controls() {
		name, isButton := e.attr("name"), e.is("button") || e.isInput("submit", "image", "reset", "button")
		switch {
		case name == "" || !e.isControl() || e.isDisabled() || e.isCheckable() && !e.isChecked() || isButton && e != d.toNodeOrNil(submitter):
		case e.isInput("file", "image"):
			d.notModelled("Sending " + e.Describe())
		case e.is("select"):
			for _, option := range e.selectedOptions() {
				if !option.has("disabled") {
					entries = append(entries, [2]string{name, option.optionValue()})
				}
			}
		default:
			entries = append(entries, [2]string{name, e.formValue()})
		}
	}
	return entries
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
				part.control = control{customError: part.customError}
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
	defineValidation(m)
}

package dom

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"
)

// A control is the state of a form control. Until it is dirty, the value or the
// checkedness follows the attribute. For an option, checked is its selectedness.
type control struct {
	value, customError       string
	checked, indeterminate   bool
	dirtyValue, dirtyChecked bool
	noSelection              bool // a select was given a value that none of its options has
}

var inputTypes = strings.Fields(`hidden text search tel url email password date month week time datetime-local number
	range color checkbox radio file submit image reset button`)

// controlType returns the type of an input or a button.
func (n *Node) controlType() string {
	kind := strings.ToLower(n.attr("type"))
	switch {
	case n.is("input") && !slices.Contains(inputTypes, kind):
		return "text"
	case n.is("button") && kind != "button" && kind != "reset":
		return "submit"
	}
	return kind
}

func (n *Node) isInput(types ...string) bool {
	return n.is("input") && slices.Contains(types, n.controlType())
}

func (n *Node) isCheckable() bool { return n.isInput("checkbox", "radio") }
func (n *Node) isControl() bool   { return n.is("button", "input", "select", "textarea") }

// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#concept-fe-disabled
func (n *Node) isDisabled() bool {
	return n.isControl() && (n.has("disabled") || search(n.lineage(), func(a *Node) bool {
		return a.is("fieldset") && a.has("disabled") && !a.childNamed("legend").contains(n)
	}) != nil)
}

// formOwner returns the form of a control, or nil.
func (n *Node) formOwner() *Node {
	if !n.isControl() && !n.is("fieldset", "output") {
		return nil
	}
	if !n.has("form") || !n.connected() {
		return n.closest("form")
	}
	if form := n.doc.byID(n.attr("form")); form.is("form") {
		return form
	}
	return nil
}

// https://html.spec.whatwg.org/multipage/forms.html#labeled-control
func (n *Node) labeledControl() *Node {
	labelable := func(e *Node) bool {
		return e.isControl() && !e.isInput("hidden") || e.is("meter", "output", "progress")
	}
	if !n.has("for") {
		return n.find(labelable)
	}
	if e := n.treeRoot().byID(n.attr("for")); labelable(e) {
		return e
	}
	return nil
}

func (n *Node) isChecked() bool {
	if n.dirtyChecked {
		return n.checked
	}
	return n.has("checked")
}

func (n *Node) setChecked(on bool) {
	n.doc.willChange(n, checkedAspect)
	n.checked, n.dirtyChecked = on, true
	n.uncheckGroup()
}

// https://html.spec.whatwg.org/multipage/input.html#radio-button-group
func (n *Node) radioGroup() []*Node {
	return filter(n.treeRoot().subtree(), func(e *Node) bool {
		return e == n || e.isInput("radio") && e.attr("name") != "" && e.attr("name") == n.attr("name") && e.formOwner() == n.formOwner()
	})
}

// uncheckGroup leaves a checked radio button as the only one of its group.
func (n *Node) uncheckGroup() {
	if !n.isInput("radio") || !n.isChecked() {
		return
	}
	for _, other := range n.radioGroup() {
		if other != n && other.isChecked() {
			other.setChecked(false)
		}
	}
}

// valueIsAttribute reports whether the input's value mode is one of the default modes.
func (n *Node) valueIsAttribute() bool {
	return n.isInput("hidden", "submit", "image", "reset", "button", "checkbox", "radio")
}

// inputValue returns the value of an input or a textarea, as yet unsanitized.
func (n *Node) inputValue() string {
	switch {
	case n.isCheckable() && !n.has("value"):
		return "on"
	case n.dirtyValue && !n.valueIsAttribute():
		return n.value
	case n.is("textarea"):
		return n.textContent()
	}
	return n.attr("value")
}

// https://html.spec.whatwg.org/multipage/input.html#value-sanitization-algorithm
func (n *Node) sanitizedValue() string {
	value := n.inputValue()
	number, err := strconv.ParseFloat(value, 64)
	switch {
	case n.is("textarea") || n.valueIsAttribute():
		return value
	case n.isInput("number") && err != nil:
		return ""
	case n.isInput("range"):
		low, high := n.number("min", 0), n.number("max", 100)
		if err != nil {
			number = (low + high) / 2
		}
		return formatNumber(snap(max(low, min(number, high)), low, n.number("step", 1)))
	case n.isInput("color"):
		return strings.ToLower(cmp.Or(value, "#000000"))
	case n.isInput("email", "url"):
		value = strings.Trim(value, whitespace)
	}
	return strings.NewReplacer("\n", "", "\r", "").Replace(value)
}

func (n *Node) setValue(value string) {
	if n.valueIsAttribute() {
		n.setAttr("value", value)
		return
	}
	n.doc.willChange(n, valueAspect)
	n.value, n.dirtyValue = value, true
}

// selectText keeps no selection. Browsers differ on whether it moves the focus.
func (n *Node) selectText() {
	if n.doc.focused != n || n.hearsBubbling("select") {
		n.doc.notModelled("Selecting the text of a control that has a select listener, or not the focus,")
	}
}

func (n *Node) options() []*Node { return n.findAll(tagged("option")) }

func (n *Node) optionValue() string {
	if n.has("value") {
		return n.attr("value")
	}
	return collapse(n.textContent())
}

func (n *Node) wantsSelection() bool {
	return n.dirtyChecked && n.checked || !n.dirtyChecked && n.has("selected")
}

// https://html.spec.whatwg.org/multipage/form-elements.html#selectedness-setting-algorithm
func (n *Node) selectedOptions() []*Node {
	options := slices.Values(n.options())
	selected := filter(options, (*Node).wantsSelection)
	if n.has("multiple") || n.noSelection && len(selected) == 0 {
		return selected
	}
	if len(selected) > 0 {
		return selected[len(selected)-1:]
	}
	if fallback := search(options, func(o *Node) bool { return !o.has("disabled") }); fallback != nil {
		return []*Node{fallback}
	}
	return nil
}

func (n *Node) isSelected() bool {
	if owner := n.closest("select"); owner != nil {
		return slices.Contains(owner.selectedOptions(), n)
	}
	return n.wantsSelection()
}

func (n *Node) selectValue() string {
	if option := first(n.selectedOptions()); option != nil {
		return option.optionValue()
	}
	return ""
}

// selectOnly selects one option of a select, or none.
func (n *Node) selectOnly(chosen *Node) {
	n.doc.willChange(n, valueAspect)
	for _, option := range n.options() {
		option.checked, option.dirtyChecked = option == chosen, true
	}
	n.noSelection = chosen == nil
}

func defineButton(_ *Document, m nodeMembers) {
	defineControl(m)
	reflectAs(m, "type", (*Node).controlType)
}

func defineInput(d *Document, m nodeMembers) {
	defineButton(d, m)
	command(m, "select", (*Node).selectText)
	textProperty(m, "value", (*Node).sanitizedValue, (*Node).setValue)
	flagProperty(m, "checked", (*Node).isChecked, (*Node).setChecked)
	flagProperty(m, "indeterminate", func(n *Node) bool { return n.indeterminate }, func(n *Node, on bool) { n.indeterminate = on })
	reflectAs(m, "maxLength", func(n *Node) float64 { return n.number("maxlength", -1) })
}

func defineTextArea(_ *Document, m nodeMembers) {
	defineControl(m)
	getter(m, "type", func(*Node) string { return "textarea" })
	command(m, "select", (*Node).selectText)
	textProperty(m, "value", (*Node).inputValue, (*Node).setValue)
	textProperty(m, "defaultValue", (*Node).textContent, (*Node).setText)
}

func defineSelect(d *Document, m nodeMembers) {
	defineControl(m)
	action(m, "add", 1, func(n *Node, call goja.FunctionCall) {
		if before := call.Argument(1); goja.IsNumber(before) {
			n.insertBefore(d.toElement(call.Argument(0)), nodeAt(n.options(), int(before.ToInteger())))
		} else {
			n.insertBefore(d.toElement(call.Argument(0)), d.toNodeOrNil(before))
		}
	})
	liveList(m, "options", "HTMLOptionsCollection", (*Node).options)
	liveList(m, "selectedOptions", "HTMLCollection", (*Node).selectedOptions)
	getter(m, "length", func(n *Node) int { return len(n.options()) })
	textProperty(m, "value", (*Node).selectValue, func(n *Node, value string) {
		n.selectOnly(search(slices.Values(n.options()), func(o *Node) bool { return o.optionValue() == value }))
	})
	m.Attribute("selectedIndex",
		func(n *Node) any { return slices.Index(n.options(), first(n.selectedOptions())) },
		func(n *Node, v goja.Value) { n.selectOnly(nodeAt(n.options(), int(v.ToInteger()))) })
}

func defineOption(_ *Document, m nodeMembers) {
	reflectAs(m, "value", (*Node).optionValue)
	textProperty(m, "text", func(n *Node) string { return collapse(n.textContent()) }, (*Node).setText)
	flagProperty(m, "selected", (*Node).isSelected, func(n *Node, on bool) {
		if owner := n.closest("select"); on && owner != nil && !owner.has("multiple") {
			owner.selectOnly(n)
		}
		n.checked, n.dirtyChecked = on, true
		n.doc.version++
	})
}

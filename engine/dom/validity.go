package dom

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
)

// Only a user's typing makes the last three true.
var constraints = strings.Fields("customError valueMissing typeMismatch patternMismatch rangeUnderflow rangeOverflow stepMismatch tooShort tooLong badInput")

// https://html.spec.whatwg.org/multipage/input.html#valid-e-mail-address
const emailPattern = "[\\w.!#$%&'*+\\/=?^`\\{\\|\\}~\\-]+@[a-zA-Z\\d]([a-zA-Z\\d\\-]{0,61}[a-zA-Z\\d])?(\\.[a-zA-Z\\d]([a-zA-Z\\d\\-]{0,61}[a-zA-Z\\d])?)*"

// violates reports whether a control suffers from one of the constraints.
//
// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#constraints
func (n *Node) violates(constraint string) bool {
	value := n.formValue()
	switch {
	case constraint == "customError":
		return n.customError != ""
	case constraint == "valueMissing" && n.isCheckable():
		group := []*Node{n}
		if n.isInput("radio") {
			group = n.radioGroup()
		}
		return search(slices.Values(group), func(e *Node) bool { return e.has("required") }) != nil && !slices.ContainsFunc(group, (*Node).isChecked)
	case n.valueIsAttribute() || n.is("button"):
		return false
	case constraint == "valueMissing":
		return n.has("required") && value == "" && !n.isDisabled() && !n.has("readonly")
	case value == "" || !n.is("input") || n.isInput("range", "color"):
		return false
	case n.isInput("number"):
		return n.violatesAsNumber(constraint, value)
	case !n.isInput("text", "search", "tel", "password", "email") || n.has("multiple"):
		if n.isInput("url", "email") || n.has("min") || n.has("max") || n.has("step") {
			n.doc.notModelled("Validating the value of " + n.Describe())
		}
	case constraint == "typeMismatch":
		return n.isInput("email") && !n.doc.matchesWhole(emailPattern, value)
	case constraint == "patternMismatch" && n.has("pattern"):
		// Browsers compile with the v flag, which reads these otherwise than u does.
		if pattern := n.attr("pattern"); n.doc.matchesWhole(`.*\[([^\]]*([(){}\[\/|]|&&|--|[^\\]-\])|-|\^-).*`, pattern) {
			n.doc.notModelled("The pattern " + pattern)
		}
		return !n.doc.matchesWhole(n.attr("pattern"), value)
	}
	return false
}

func (n *Node) violatesAsNumber(constraint, value string) bool {
	number, _ := strconv.ParseFloat(value, 64)
	switch constraint {
	case "rangeUnderflow":
		return number < n.number("min", number)
	case "rangeOverflow":
		return number > n.number("max", number)
	}
	nearest := snap(number, n.number("min", n.number("value", 0)), n.number("step", 1))
	return constraint == "stepMismatch" && n.attr("step") != "any" && math.Abs(nearest-number) > 1e-9
}

// matchesWhole tests a text against a JavaScript pattern. A broken pattern lets all pass.
func (d *Document) matchesWhole(pattern, text string) bool {
	r, matches := d.realm, true
	r.Try(func() {
		expression := r.Construct(r.Global.Get("RegExp"), r.VM.ToValue("^(?:"+pattern+")$"), r.VM.ToValue("u"))
		matches = r.Call(expression.Get("test"), expression, r.VM.ToValue(text)).ToBoolean()
	})
	return matches
}

func (n *Node) isValid() bool { return !slices.ContainsFunc(constraints, n.violates) }

func (n *Node) willValidate() bool {
	return n.isControl() && !n.isDisabled() && !n.has("readonly") && !slices.Contains([]string{"hidden", "reset", "button"}, n.controlType())
}

// validate fires invalid at the control, or at those of the form, that are. With report,
// the first whose event is not cancelled gets the focus.
//
// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#interactively-validate-the-constraints
func (n *Node) validate(report bool) bool {
	controls := []*Node{n}
	if n.is("form") {
		controls = n.controls()
	}
	invalid := filter(slices.Values(controls), func(e *Node) bool { return e.willValidate() && !e.isValid() })
	unhandled := filter(slices.Values(invalid), func(e *Node) bool { return e.fire(event.Plain, "invalid", event.Init{Cancelable: true}) })
	if report && unhandled != nil {
		unhandled[0].focus()
	}
	return invalid == nil
}

func defineValidation(m nodeMembers) {
	for _, name := range []string{"checkValidity", "reportValidity"} {
		m.Method(name, 0, func(n *Node, _ goja.FunctionCall) any { return n.validate(name == "reportValidity") })
	}
}

func defineControl(m nodeMembers) {
	defineValidation(m)
	getter(m, "form", (*Node).formOwner)
	m.Getter("validity", func(n *Node) any { return n.doc.wrap("ValidityState", record{"control": n}) })
	m.Getter("validationMessage", func(n *Node) any {
		if n.customError == "" && !n.isValid() {
			n.doc.notModelled("A browser's own validationMessage")
		}
		return n.customError
	})
	action(m, "setCustomValidity", 1, func(n *Node, call goja.FunctionCall) { n.customError = n.doc.text(call.Argument(0)) })
}

func defineValidity(_ *Document, m event.Members[record]) {
	m.Getter("valid", func(r record) any { return r["control"].(*Node).isValid() })
	for _, name := range constraints {
		m.Getter(name, func(r record) any { return r["control"].(*Node).violates(name) })
	}
}

package dom

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
)

// GlobalHandlers are the event types with a handler property on elements, the
// document and the window.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#globaleventhandlers
var GlobalHandlers = strings.Fields(`abort animationend animationiteration animationstart auxclick beforeinput
	beforetoggle blur cancel change click close contextmenu copy cut dblclick drag dragend dragenter dragleave
	dragover dragstart drop error focus input invalid keydown keypress keyup load mousedown mouseenter mouseleave
	mousemove mouseout mouseover mouseup paste pointercancel pointerdown pointerenter pointerleave pointermove
	pointerout pointerover pointerup reset resize scroll scrollend select submit toggle transitioncancel
	transitionend transitionrun transitionstart wheel`)

// bodyHandlers are those that the body element sets on the window.
var bodyHandlers = strings.Fields(`blur error focus load resize scroll beforeunload hashchange message messageerror
	offline online pagehide pageshow popstate rejectionhandled storage unhandledrejection unload`)

// handlerTarget returns the target that the node's handler for a type belongs to.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#determining-the-target-of-an-event-handler
func (n *Node) handlerTarget(kind string) *event.Target {
	if n.is("body") && slices.Contains(bodyHandlers, kind) {
		return n.doc.events.Global
	}
	return &n.Target
}

func defineHandlers(d *Document, m nodeMembers, kinds ...string) {
	for _, kind := range kinds {
		m.Attribute("on"+kind,
			func(n *Node) any { return d.events.Handler(n.handlerTarget(kind), kind) },
			func(n *Node, v goja.Value) { d.events.SetHandler(n.handlerTarget(kind), kind, v) })
	}
}

// updateHandler follows a change to an attribute such as onclick. The source is
// where its code stands in the snippet, if it does.
func (n *Node) updateHandler(attribute string, source *realm.Source) {
	es, kind := n.doc.events, strings.TrimPrefix(attribute, "on")
	target := n.handlerTarget(kind)
	switch {
	case target == &n.Target && !slices.Contains(GlobalHandlers, kind) && kind != "focusin" && kind != "focusout":
	case n.has(attribute):
		code := n.attr(attribute)
		es.SetHandlerSource(target, kind, func() goja.Value {
			if source == nil {
				return n.compileHandler(attribute, target, n.doc.realm.AddSource(attribute, code))
			}
			return n.compileHandler(attribute, target, *source)
		})
	default:
		es.SetHandler(target, kind, goja.Null())
	}
}

// https://html.spec.whatwg.org/multipage/webappapis.html#getting-the-current-value-of-the-event-handler
func (n *Node) compileHandler(attribute string, target *event.Target, source realm.Source) goja.Value {
	d := n.doc
	parameters := []string{"event"}
	var scopes []*goja.Object
	if target == &n.Target {
		for _, scope := range []*Node{d.root, n.formOwner(), n} {
			if scope != nil {
				scopes = append(scopes, scope.Value().(*goja.Object))
			}
		}
	} else if attribute == "onerror" {
		parameters = []string{"event", "source", "lineno", "colno", "error"}
	}
	function, err := d.realm.CompileFunction(source, attribute, parameters, scopes...)
	if err != nil {
		return d.events.Host.Invoke(func() goja.Value { panic(d.realm.SyntaxErrorValue(err)) })
	}
	return function
}

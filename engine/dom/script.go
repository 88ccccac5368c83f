package dom

import (
	"regexp"
	"strings"

	"twinloop/engine/realm"
)

// A Script is an inline script that is ready to run.
type Script struct {
	Source realm.Source
	Module bool
	Async  bool // a module that need not wait for the end of parsing

	element *Node
}

type scriptState struct {
	started bool // it has run, or never will
	parsing bool // the parser will prepare it
}

// https://mimesniff.spec.whatwg.org/#javascript-mime-type
const javaScriptType = `^((text|application)/(x-)?(java|ecma)script|text/(javascript1\.[0-5]|jscript|livescript))?$`

// Running calls run with document.currentScript set for the script.
func (d *Document) Running(s *Script, run func()) {
	outer := d.currentScript
	d.currentScript = s.element
	if s.Module {
		d.currentScript = nil
	}
	run()
	d.currentScript = outer
}

// prepareScript returns the script to run, still without its source, or nil.
//
// https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element
func (n *Node) prepareScript() *Script {
	if n.script.started || !n.has("src") && n.textContent() == "" || !n.connected() {
		return nil
	}
	kind := strings.ToLower(strings.Trim(n.attr("type"), whitespace))
	if kind == "importmap" {
		n.doc.notModelled("An import map")
	}
	if kind != "module" && kind != "" && !regexp.MustCompile(javaScriptType).MatchString(kind) {
		return nil
	}
	n.script.started = true
	if kind != "module" && n.has("nomodule") {
		return nil
	}
	if n.has("src") {
		n.doc.notModelled("An external script (" + n.attr("src") + ")")
	}
	return &Script{Module: kind == "module", Async: n.has("async") || !n.script.parsing, element: n}
}

func (n *Node) isScript() bool { return n.isElement() && n.raw.Data == "script" }

func (n *Node) prepareInsertedScript() {
	if !n.isScript() || n.script.parsing {
		return
	}
	if s := n.prepareScript(); s != nil {
		s.Source = n.doc.realm.AddSource("inserted script", n.textContent())
		n.doc.host.RunScript(s)
	}
}

package dom

import (
	"regexp"
	"strings"

	"twinloop/engine/realm"
)

// A Script is a script element that is to be run.
type Script struct {
	Source realm.Source
	Module bool
	Async  bool // it need not wait for the parser, nor the parser for it
	Defer  bool // it waits for the end of parsing

	// Address is that of an external script, which has no Source until Load is done.
	Address string

	element          *Node
	parser           *Parser // that has paused for it
	answered, failed bool
}

type scriptState struct {
	started bool // it has run, or never will
	parsing bool // the parser will prepare it
	inOrder bool // its async property was set to false
}

// https://mimesniff.spec.whatwg.org/#javascript-mime-type
const javaScriptType = `^((text|application)/(x-)?(java|ecma)script|text/(javascript1\.[0-5]|jscript|livescript))?$`

// Ready reports whether the script can be executed.
func (s *Script) Ready() bool { return s.Address == "" || s.answered }

// Load fetches an external script, and calls done in the task of the response.
func (d *Document) Load(s *Script, done func()) {
	d.host.Fetch(s.Address, func(body string, ok bool) {
		s.Source, s.answered, s.failed = d.realm.AddSource(s.Address, body), true, !ok
		done()
	})
}

// Execute calls run with the document's state set for the script.
//
// https://html.spec.whatwg.org/multipage/scripting.html#execute-the-script-element
func (d *Document) Execute(s *Script, run func(realm.Source)) {
	if s.failed {
		d.events.Fire(&s.element.Target, "error")
		return
	}
	outer, writer := d.currentScript, d.writer
	if !s.Module {
		d.currentScript = s.element
	}
	if !s.Async && !s.Defer {
		d.writer = s.parser
	}
	run(s.Source)
	if d.currentScript, d.writer = outer, writer; s.Address != "" {
		d.events.Fire(&s.element.Target, "load")
	}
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
	s := &Script{Module: kind == "module", Address: n.attr("src"), element: n}
	if n.has("src") && (s.Module || s.Address == "" || n.script.inOrder) {
		n.doc.notModelled("An external script that is a module, has no address or is inserted in order")
	}
	s.Async = !n.script.parsing || n.has("async") && (s.Module || n.has("src"))
	s.Defer = !s.Async && (s.Module || n.has("src") && n.has("defer"))
	return s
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

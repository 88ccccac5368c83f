package engine

import (
	"encoding/json"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// A NativeProgram is a snippet made ready for the browser's own loop: the same
// code, with the guards of rewrite.Tree.Guard in it.
type NativeProgram struct {
	Code string `json:"code"`

	// Sources gives the guarded text of each source that the model saw being made at
	// run time. The frame cannot parse, so it looks them up.
	Sources map[string]string `json:"sources"`
}

// Native guards a snippet, given the trace of its run on the model. It refuses a
// snippet that it cannot parse, which no guard could then stop.
func Native(source string, o Options, t *trace.Trace) (NativeProgram, *trace.Stopped) {
	o, source = o.withDefaults(), Clean(source)
	program := NativeProgram{Sources: map[string]string{}}
	if refusal := refuse(source, o); refusal != nil {
		return program, refusal
	}
	g := scripts{nesting: o.Limits.Nesting, edit: (*rewrite.Tree).Guard}
	program.Code = g.snippet(source, o.Kind)
	if o.Kind == Markup {
		program.Code = handOverScripts(program.Code)
	}
	if g.failure != nil {
		return program, &trace.Stopped{Reason: trace.SyntaxError, Message: "SyntaxError: " + g.failure.Message}
	}
	for _, made := range t.Sources[1:] {
		// A text that does not parse stays as it is, for the browser to refuse too.
		program.Sources[made.Text] = g.made(made.Text)
	}
	return program, nil
}

// handOverScripts puts a call in the place of each external classic script of a page. The frame has no
// network, so it writes that script itself: see site/src/native/runtime/external.ts.
func handOverScripts(page string) string {
	var out strings.Builder
	var dropsText, found bool
	tokens := html.NewTokenizer(strings.NewReader(page))
	for tokens.Next() != html.ErrorToken {
		text, token := string(tokens.Raw()), tokens.Token()
		if dropsText && token.Type == html.TextToken {
			continue
		}
		attributes := map[string]string{}
		for _, attribute := range slices.Backward(token.Attr) {
			attributes[attribute.Key] = attribute.Val
		}
		dropsText = attributes["src"] != "" && scriptGoal(token) != nil && !strings.EqualFold(strings.TrimSpace(attributes["type"]), "module")
		if dropsText {
			list, _ := json.Marshal(attributes) // which escapes each <
			text, found = "<script>"+rewrite.Runtime+".external("+string(list)+")", true
		}
		out.WriteString(text)
	}
	if found {
		out.WriteString("<script>" + rewrite.Runtime + ".parsed()</script>")
	}
	return out.String()
}

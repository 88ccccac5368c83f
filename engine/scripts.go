package engine

import (
	"strings"

	"golang.org/x/net/html"

	"twinloop/engine/rewrite"
)

var handler = rewrite.Body("", nil)

// scripts parses each piece of code in a source, and puts what edit gives in its place.
type scripts struct {
	nesting int
	edit    func(*rewrite.Tree) string
	failure *rewrite.Error
}

func (g *scripts) snippet(source string, kind Kind) string {
	switch kind {
	case Markup:
		return g.markup(source)
	case Module:
		return g.code(source, rewrite.Module)
	}
	return g.code(source, rewrite.Script)
}

// made edits a source that was made at run time.
func (g *scripts) made(text string) string {
	return g.code(text, rewrite.Script, rewrite.Module, handler)
}

// code edits text as the first of the goals that it parses as.
func (g *scripts) code(text string, goals ...rewrite.Goal) string {
	var err *rewrite.Error
	for _, goal := range goals {
		var tree *rewrite.Tree
		if tree, err = rewrite.Parse("", text, goal, g.nesting); err == nil {
			return g.edit(tree)
		}
	}
	g.failure = err
	return text
}

// markup edits the scripts and handler attributes of a page, and leaves every other byte.
func (g *scripts) markup(source string) string {
	var out strings.Builder
	var script []rewrite.Goal // what the text that comes next is code for
	tokens := html.NewTokenizer(strings.NewReader(source))
	for tokens.Next() != html.ErrorToken {
		text := string(tokens.Raw())
		switch token := tokens.Token(); {
		case token.Type == html.TextToken && script != nil:
			text = g.code(text, script...)
		case token.Type == html.StartTagToken || token.Type == html.SelfClosingTagToken:
			script = scriptGoal(token)
			if g.handlers(token.Attr) {
				// The breaks keep later code on its line.
				rebuilt := token.String()
				breaks := max(0, strings.Count(text, "\n")-strings.Count(rebuilt, "\n"))
				text = "<" + token.Data + strings.Repeat("\n", breaks) + rebuilt[1+len(token.Data):]
			}
		default:
			script = nil
		}
		out.WriteString(text)
	}
	return out.String()
}

// handlers edits the handlers among attributes, and reports whether one changed.
// A handler that does not parse is an error only when its event fires.
func (g *scripts) handlers(attributes []html.Attribute) (changed bool) {
	lenient := scripts{nesting: g.nesting, edit: g.edit}
	for i, attribute := range attributes {
		if strings.HasPrefix(attribute.Key, "on") {
			attributes[i].Val = lenient.code(attribute.Val, handler)
			changed = changed || attributes[i].Val != attribute.Val
		}
	}
	return changed
}

// https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element
func scriptGoal(tag html.Token) []rewrite.Goal {
	kind := ""
	for _, attribute := range tag.Attr {
		if attribute.Key == "type" {
			kind = strings.ToLower(strings.TrimSpace(attribute.Val))
		}
	}
	switch {
	case tag.Data != "script":
		return nil
	case kind == "module":
		return []rewrite.Goal{rewrite.Module}
	case kind == "" || strings.HasSuffix(kind, "javascript") || strings.HasSuffix(kind, "ecmascript"):
		return []rewrite.Goal{rewrite.Script}
	}
	return nil
}

package bake

import (
	"math"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

// This file reads code from the markup of a highlighter. site/src/widget/blocks.ts must
// read the same, and tests/generators holds both to the output of real generators.

var (
	gutter       = regexp.MustCompile(`(^|\s)(gutter|ln|lnt|lineno|linenos|line-numbers-rows)(\s|$)`)
	unselectable = regexp.MustCompile(`user-select:\s*none`)
	blankStart   = regexp.MustCompile(`^([ \t]*\n)+`)
)

// blocksIn returns the text of each code block in some markup.
func blocksIn(markup string) []string {
	root, err := html.Parse(strings.NewReader(markup))
	if err != nil { // it is nested too deeply
		return nil
	}
	var blocks []string
	for node := range root.Descendants() {
		if holdsCode(node) {
			blocks = append(blocks, tidy(textOf(node)))
		}
	}
	return blocks
}

func is(node *html.Node, name string) bool {
	return node.Type == html.ElementNode && node.Data == name
}

// holdsCode reports whether a node is a <pre> with code. Where a table sets numbers
// beside the code, that is in the last cell.
func holdsCode(pre *html.Node) bool {
	if !is(pre, "pre") {
		return false
	}
	for inner := range pre.Descendants() {
		if is(inner, "pre") {
			return false
		}
	}
	for cell := range pre.Ancestors() {
		if !is(cell, "td") {
			continue
		}
		next := cell.NextSibling
		for next != nil && next.Type != html.ElementNode {
			next = next.NextSibling
		}
		return next == nil
	}
	return true
}

func textOf(node *html.Node) string {
	switch {
	case node.Type == html.TextNode:
		return node.Data
	case is(node, "br"):
		return "\n"
	case is(node, "button"):
		return ""
	}
	for _, a := range node.Attr {
		if a.Key == "class" && gutter.MatchString(a.Val) || a.Key == "style" && unselectable.MatchString(a.Val) {
			return ""
		}
	}
	var text strings.Builder
	for child := range node.ChildNodes() {
		text.WriteString(textOf(child))
	}
	next := node.NextSibling
	ended := strings.HasSuffix(text.String(), "\n") || next != nil && next.Type == html.TextNode && strings.HasPrefix(next.Data, "\n")
	if is(node, "div") && !ended {
		text.WriteString("\n")
	}
	return text.String()
}

// tidy drops what generators disagree on: blank lines around the code, and the indent
// that all its lines share.
func tidy(text string) string {
	lines := strings.Split(strings.TrimRightFunc(blankStart.ReplaceAllString(text, ""), unicode.IsSpace), "\n")
	indent := math.MaxInt
	for _, line := range lines {
		if code := strings.TrimLeft(line, " \t"); code != "" {
			indent = min(indent, len(line)-len(code))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(indent, len(line)):]
	}
	return strings.Join(lines, "\n")
}

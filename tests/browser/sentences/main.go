// Command sentences prints, as JSON, what the Go source under a directory says to a person in its
// own words, so that a test can look for each in Chinese.
package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A wording has a blank, {}, for each value that is put into it.
type wording struct {
	Text   string `json:"text"`
	Place  string `json:"place"`
	Phrase bool   `json:"phrase"` // it fills a blank of a sentence
	Code   string `json:"code"`   // of a remark, which is translated by that
	Trace  string `json:"trace"`  // "label" or "detail", if it is the text of a step
}

var (
	verb     = regexp.MustCompile(`%[-+#.\d]*[a-zA-Z]`)
	sentence = regexp.MustCompile(`(?s)(^@|[a-z]{2,} ).*\.$|[a-z]\. [A-Z{]`)
	words    = regexp.MustCompile(`^[A-Za-z][a-z]+$|[a-z]{2,}.* | .*[a-z]{2,}|^@.* `)
	code     = regexp.MustCompile(`^[a-z][a-z-]*$`)

	// These match the name of a call, literal, variable or function that a string stands in.

	// The errors and warnings of JavaScript and its hosts stay as they word them. A reason has its code.
	foreign = regexp.MustCompile(`(?i)\wError$|^(Exception|throw\w*|invalid\w*|warn|Wording|Rules|lazily|leakMessage|reason)$`)
	// What stops a run is a sentence, however it ends.
	stops = regexp.MustCompile(`^(Stopped|Problem|overBudget|badInput)$`)
	// What is not modelled, and why a directive fails, are phrases.
	phrases = regexp.MustCompile(`(?i)^(notModelled|lacking|obstacle|unknown|measured|Errorf|New)$`)
	// Elsewhere a single word is a name.
	lone = regexp.MustCompile(`^(notModelled|obstacle)$`)
)

func main() {
	var all []wording
	var parsed []*ast.File
	files := token.NewFileSet()
	err := filepath.WalkDir(os.Args[1], func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err == nil {
			all, parsed = append(all, collect(files, file)...), append(parsed, file)
		}
		return err
	})
	all = append(all, stepTexts(files, parsed)...)
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(all)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func collect(files *token.FileSet, file *ast.File) (found []wording) {
	ast.PreorderStack(file, nil, func(node ast.Node, around []ast.Node) bool {
		text := verb.ReplaceAllString(template(node), "{}")
		if !words.MatchString(text) {
			return true
		}
		w := wording{Text: text, Place: files.Position(node.Pos()).String()}
		switch owner := ownerOf(around); {
		case foreign.MatchString(owner):
			return false
		case !strings.Contains(text, " ") && !lone.MatchString(owner):
			return true
		case phrases.MatchString(owner):
			w.Phrase = true
		case !stops.MatchString(owner) && !sentence.MatchString(text):
			return true
		case file.Name.Name == "explore":
			w.Code = codeBeside(around)
		}
		found = append(found, w)
		return false
	})
	return found
}

// template returns the text of a string literal or a concatenation.
func template(node ast.Node) string {
	switch n := node.(type) {
	case *ast.BasicLit:
		if text, err := strconv.Unquote(n.Value); err == nil && n.Kind == token.STRING {
			return text
		}
	case *ast.BinaryExpr:
		if n.Op == token.ADD {
			return template(n.X) + template(n.Y)
		}
	case *ast.CallExpr:
		if types.ExprString(n.Fun) == "fmt.Sprint" && len(n.Args) == 2 {
			return template(n.Args[0]) + template(n.Args[1])
		}
	}
	return "{}"
}

// ownerOf names what a string is for: the nearest call, literal, variable or function around it.
func ownerOf(around []ast.Node) string {
	for _, node := range slices.Backward(around) {
		var owner ast.Expr
		switch n := node.(type) {
		case *ast.CallExpr:
			owner = n.Fun
		case *ast.CompositeLit:
			owner = n.Type
		case *ast.AssignStmt:
			if field, ok := n.Lhs[0].(*ast.SelectorExpr); ok {
				owner = field
			}
		case *ast.ValueSpec:
			owner = n.Names[0]
		case *ast.FuncDecl:
			owner = n.Name
		case *ast.FuncLit:
			return ""
		}
		if owner == nil {
			continue
		}
		if name := types.ExprString(owner); name != "fmt.Sprintf" && name != "cmp.Or" {
			return name[strings.LastIndex(name, ".")+1:]
		}
	}
	return ""
}

// codeBeside returns the code that stands in one call, literal or map entry with a remark.
func codeBeside(around []ast.Node) string {
	for _, node := range slices.Backward(around) {
		var siblings []ast.Expr
		switch n := node.(type) {
		case *ast.CallExpr:
			siblings = n.Args
		case *ast.CompositeLit:
			siblings = n.Elts
		case *ast.KeyValueExpr:
			siblings = []ast.Expr{n.Key}
		}
		for _, sibling := range siblings {
			if field, ok := sibling.(*ast.KeyValueExpr); ok {
				sibling = field.Value
			}
			if text := template(sibling); code.MatchString(text) {
				return text
			}
		}
	}
	return ""
}

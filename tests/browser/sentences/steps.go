package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// elsewhere lists the packages in which a label is not a job's.
var elsewhere = []string{"console", "explore", "rewrite", "trace"}

// A parameter is a place in the calls of a function. Only an unexported function has a package.
type parameter struct {
	pkg, function string
	index         int
}

func parameterOf(file *ast.File, function string, index int) parameter {
	if ast.IsExported(function) {
		return parameter{"", function, index}
	}
	return parameter{file.Name.Name, function, index}
}

// sinks finds the parameters that become the text of a step: those named label, and a few more.
func sinks(parsed []*ast.File) map[parameter]string {
	found := map[parameter]string{
		{"", "After", 2}:     "label", // of package timing
		{"", "AddSource", 0}: "label",
		{"", "Note", 1}:      "detail",
	}
	for _, file := range parsed {
		for node := range ast.Preorder(file) {
			var name *ast.Ident
			var signature *ast.FuncType
			switch n := node.(type) {
			case *ast.FuncDecl:
				name, signature = n.Name, n.Type
			case *ast.Field:
				if function, ok := n.Type.(*ast.FuncType); ok && len(n.Names) > 0 {
					name, signature = n.Names[0], function
				}
			}
			if name == nil {
				continue
			}
			var names []*ast.Ident
			for _, field := range signature.Params.List {
				names = append(names, field.Names...)
			}
			if i := slices.IndexFunc(names, func(n *ast.Ident) bool { return n.Name == "label" }); i >= 0 {
				found[parameterOf(file, name.Name, i)] = "label"
			}
		}
	}
	return found
}

// stepTexts finds the labels of jobs and sources, and the details of notes.
func stepTexts(files *token.FileSet, parsed []*ast.File) (found []wording) {
	parsed = slices.DeleteFunc(slices.Clone(parsed), func(f *ast.File) bool { return slices.Contains(elsewhere, f.Name.Name) })
	kinds := sinks(parsed)
	add := func(kind string, value ast.Expr) {
		if call, ok := value.(*ast.CallExpr); ok && types.ExprString(call.Fun) == "fmt.Sprintf" {
			value = call.Args[0]
		}
		if text := verb.ReplaceAllString(template(value), "{}"); kind != "" && strings.Trim(text, "{}") != "" {
			found = append(found, wording{Text: text, Place: files.Position(value.Pos()).String(), Trace: kind})
		}
	}
	for _, file := range parsed {
		ast.PreorderStack(file, nil, func(node ast.Node, around []ast.Node) bool {
			switch n := node.(type) {
			case *ast.CallExpr:
				name := types.ExprString(n.Fun)
				for i, argument := range n.Args {
					add(kinds[parameterOf(file, name[strings.LastIndex(name, ".")+1:], i)], argument)
				}
			case *ast.AssignStmt:
				if n.Tok != token.ADD_ASSIGN && types.ExprString(n.Lhs[0]) == "label" {
					add("label", n.Rhs[0])
				}
			case *ast.CompositeLit:
				if len(n.Elts) > 0 && n.Type == nil && ownerOf(around) == "[]Input" {
					add("label", n.Elts[0])
				}
			case *ast.ReturnStmt:
				// These describe what a paint shows.
				if file.Name.Name == "dom" && ownerOf(around) == "describe" {
					add("detail", n.Results[0])
				}
			}
			return true
		})
	}
	return found
}

package rewrite

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/token"
)

// Print writes a lowered tree as text, because goja's eval takes nothing else.
// Only goja reads the text, and it forgets parentheses, so they are used freely.
// Each function ends in a comment that lets Original find its first text.
func (t *Tree) Print(tables *Tables) string {
	p := &printer{tables: tables}
	p.body(t.Program.Body, t.Program.DeclarationList)
	return p.String()
}

const textMark = "/*twinloop:"

// Original returns the text that a function or class had before Print.
func (t *Tables) Original(printed string) string {
	if rest, ok := strings.CutSuffix(printed, "*/}"); ok {
		if i := strings.LastIndex(rest, textMark); i >= 0 {
			if n, err := strconv.Atoi(rest[i+len(textMark):]); err == nil && uint(n) < uint(len(t.Texts)) {
				return t.Texts[n]
			}
		}
	}
	return printed
}

type printer struct {
	strings.Builder
	tables *Tables
}

// write prints strings as they are, and nodes and lists of nodes as code.
func (p *printer) write(parts ...any) {
	for _, part := range parts {
		switch part := part.(type) {
		case nil:
		case string:
			p.WriteString(part)
		case token.Token:
			p.write(" ", part.String(), " ")
		case ast.Expression:
			p.expression(part)
		case ast.Statement:
			p.statement(part)
		case []ast.Statement:
			printList(p, part, "")
		case []ast.Expression:
			printList(p, part, ",")
		case []*ast.Binding:
			printList(p, part, ",")
		case []ast.Property:
			printList(p, part, ",")
		default:
			p.head(part)
		}
	}
}

func printList[T any](p *printer, list []T, separator string) {
	for i, item := range list {
		p.when(i > 0, separator)
		p.write(item)
	}
}

func (p *printer) when(condition bool, parts ...any) {
	if condition {
		p.write(parts...)
	}
}

// body also declares the variables that lowering added without a statement.
func (p *printer) body(list []ast.Statement, vars []*ast.VariableDeclaration) {
	p.write(list)
	for _, name := range varNames(vars) {
		p.write("var ", name, ";")
	}
}

func (p *printer) end(original string) {
	p.tables.Texts = append(p.tables.Texts, original)
	p.write(textMark, strconv.Itoa(len(p.tables.Texts)-1), "*/}")
}

func (p *printer) block(body *ast.BlockStatement, vars []*ast.VariableDeclaration, original string) {
	p.write("{")
	p.body(body.List, vars)
	p.end(original)
}

// head prints the parts of function and loop heads.
func (p *printer) head(node any) {
	switch n := node.(type) {
	case *ast.ParameterList:
		p.write("(", n.List)
		p.when(n.Rest != nil && len(n.List) > 0, ",")
		p.when(n.Rest != nil, "...", n.Rest)
		p.write(")")
	case *ast.ForLoopInitializerExpression:
		p.write(n.Expression)
	case *ast.ForLoopInitializerVarDeclList:
		p.write("var ", n.List)
	case *ast.ForLoopInitializerLexicalDecl:
		p.write(n.LexicalDeclaration.Token, n.LexicalDeclaration.List)
	case *ast.ForIntoVar:
		p.write("var ", n.Binding)
	case *ast.ForDeclaration:
		p.write(declarationKind(n), n.Target)
	case *ast.ForIntoExpression:
		p.target(n.Expression)
	default:
		panic(fmt.Sprintf("rewrite: cannot print %T", node))
	}
}

func (p *printer) statement(statement ast.Statement) {
	switch s := statement.(type) {
	case *ast.BlockStatement:
		p.write("{", s.List, "}")
	case *ast.BranchStatement:
		p.write(s.Token)
		p.when(s.Label != nil, s.Label)
		p.write(";")
	case *ast.CaseStatement:
		p.when(s.Test == nil, "default")
		p.when(s.Test != nil, "case ", s.Test)
		p.write(":", s.Consequent)
	case *ast.ClassDeclaration:
		p.class(s.Class)
	case *ast.DoWhileStatement:
		p.write("do ", s.Body, "while(", s.Test, ");")
	case *ast.ExpressionStatement:
		p.write("(", s.Expression, ");")
	case *ast.ForInStatement:
		p.write("for(", s.Into, " in ", s.Source, ")", s.Body)
	case *ast.ForOfStatement:
		p.write("for(", s.Into, " of ", s.Source, ")", s.Body)
	case *ast.ForStatement:
		p.write("for(", s.Initializer, ";", s.Test, ";", s.Update, ")", s.Body)
	case *ast.FunctionDeclaration:
		p.function(s.Function)
	case *ast.IfStatement:
		p.write("if(", s.Test, ")", s.Consequent)
		p.when(s.Alternate != nil, "else ", s.Alternate)
	case *ast.LabelledStatement:
		p.write(s.Label, ":", s.Statement)
	case *ast.LexicalDeclaration:
		p.write(s.Token, s.List, ";")
	case *ast.ReturnStatement:
		p.write("return ", s.Argument, ";")
	case *ast.SwitchStatement:
		p.write("switch(", s.Discriminant, "){")
		printList(p, s.Body, "")
		p.write("}")
	case *ast.ThrowStatement:
		p.write("throw ", s.Argument, ";")
	case *ast.TryStatement:
		p.write("try", s.Body)
		if s.Catch != nil {
			p.write("catch")
			p.when(s.Catch.Parameter != nil, "(", s.Catch.Parameter, ")")
			p.write(s.Catch.Body)
		}
		p.when(s.Finally != nil, "finally", s.Finally)
	case *ast.VariableStatement:
		p.write("var ", s.List, ";")
	case *ast.WhileStatement:
		p.write("while(", s.Test, ")", s.Body)
	case *ast.WithStatement:
		p.write("with(", s.Object, ")", s.Body)
	default: // an empty statement, or debugger
		p.write(";")
	}
}

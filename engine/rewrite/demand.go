package rewrite

import (
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
	"github.com/dop251/goja/token"
	"github.com/tdewolff/parse/v2/js"
)

// A Demand is a place where the language needs an object or an iterable. goja's errors
// there name neither the code nor the value, so a probe keeps both for the message.
type Demand struct {
	Use     Use
	Key     string // the property, or the first of a pattern, if the source shows it
	Subject Phrase
}

// A Use is what is done with the value of a Demand.
type Use uint8

// The uses.
const (
	Member         Use = iota // a.b
	Destructuring             // const { b } = a
	Iteration                 // for (b of a), [...a], const [b] = a
	AsyncIteration            // for await (b of a)
	Arguments                 // f(...a)
)

// A Phrase is an expression, to be named in a message. The zero Phrase names none.
type Phrase struct {
	tree       *Tree
	start, end int
	named      int // where the part begins that follows an operand which has no name
}

// phrase must be given an expression that has not been lowered, or nil.
func (t *Tree) phrase(expression ast.Expression) Phrase {
	if expression == nil {
		return Phrase{}
	}
	p := Phrase{tree: t, start: t.offset(expression.Idx0()), end: t.offset(expression.Idx1())}
	for {
		switch e := expression.(type) {
		case *ast.DotExpression:
			expression = e.Left
		case *ast.PrivateDotExpression:
			expression = e.Left
		case *ast.BracketExpression:
			expression = e.Left
		case *ast.CallExpression:
			expression = e.Callee
		case *ast.OptionalChain:
			expression = e.Expression
		case *ast.Optional:
			expression = e.Expression
		case *ast.AwaitExpression, *ast.YieldExpression, *ast.FunctionLiteral, *ast.ArrowFunctionLiteral, *ast.ClassLiteral, *ast.NewExpression, *ast.SuperExpression:
			p.named = t.offset(e.Idx1())
			return p
		default:
			return p
		}
	}
}

// String words the expression as V8 does.
func (p Phrase) String() string {
	if p.tree == nil {
		return ""
	}
	var text strings.Builder
	tokens := p.tree.tokens
	i, last := tokens.cover(p.start, p.end)
	if p.named != 0 {
		text.WriteString("(intermediate value)")
		_, i = tokens.cover(p.start, p.named)
		for i++; tokens.kind(i) == js.CloseParenToken; {
			i++
		}
	}
	for ; i <= last; i++ {
		if tokens.kind(i) == js.OpenParenToken {
			text.WriteString("(...)")
			i = max(i, tokens[i].partner)
		} else {
			text.WriteString(p.tree.word(i))
		}
	}
	return text.String()
}

func (l *lowerer) demand(d Demand, lowered ast.Expression) ast.Expression {
	l.Demands = append(l.Demands, d)
	return l.report(at(lowered), OpDemand, int32(len(l.Demands)-1), lowered)
}

// iterable lowers an expression whose value is to be iterated.
func (l *lowerer) iterable(use Use, expression ast.Expression) ast.Expression {
	subject := l.phrase(expression)
	return l.demand(Demand{Use: use, Subject: subject}, l.expression(expression))
}

// elements lowers the elements of an array, or the arguments of a call.
func (l *lowerer) elements(use Use, list []ast.Expression) {
	editAll(list, func(element ast.Node) ast.Node {
		if spread, ok := element.(*ast.SpreadElement); ok {
			spread.Expression = l.iterable(use, spread.Expression)
			return spread
		}
		return l.node(element)
	})
}

// patternDemand returns what a target asks of its value, which may be nil. It reports
// false if the target is no pattern. Neither may have been lowered.
func (t *Tree) patternDemand(target ast.Node, value ast.Expression) (d Demand, ok bool) {
	switch pattern := target.(type) {
	case *ast.ArrayPattern:
		if _, isMember := value.(*ast.DotExpression); !isMember { // or else V8 describes the value
			d.Subject = t.phrase(value)
		}
		d.Use = Iteration
		return d, true
	case *ast.ObjectPattern:
		if d.Use, d.Subject = Destructuring, t.phrase(value); len(pattern.Properties) == 0 {
			return d, true
		}
		hasDefault := false
		switch first := pattern.Properties[0].(type) {
		case *ast.PropertyShort:
			d.Key, hasDefault = first.Name.Name.String(), first.Initializer != nil
		case *ast.PropertyKeyed:
			_, hasDefault = first.Value.(*ast.AssignExpression)
			d.Key = keyName(first.Key, first.Computed).String()
		}
		if hasDefault {
			d.Use = Member // as V8 words it
		}
		return d, true
	}
	return d, false
}

// parameters lowers a list of parameters. A pattern that ends it moves to where a probe
// can see its argument, in a way that keeps the length of the function.
//
//	(a, { b }) => {}
//	(a, last, ...{ missing: { b } = DEMAND(last) }) => {}
func (l *lowerer) parameters(params *ast.ParameterList) {
	if len(params.List) == 0 || l.function.setter || params.Rest != nil || params.List[len(params.List)-1].Initializer != nil {
		l.target(params)
		return
	}
	last := params.List[len(params.List)-1]
	d, isPattern := l.patternDemand(last.Target, nil)
	if l.target(params); isPattern {
		const standIn = Runtime + "Last"
		b := at(last)
		moved := &ast.AssignExpression{Operator: token.ASSIGN, Left: last.Target, Right: l.demand(d, b.name(standIn))}
		params.Rest = &ast.ObjectPattern{LeftBrace: file.Idx(b), RightBrace: file.Idx(b), Properties: []ast.Property{b.property(Runtime, moved)}}
		last.Target = b.name(standIn)
	}
}

// base lowers the object of a member access.
func (l *lowerer) base(object ast.Expression, key string) ast.Expression {
	lowered := l.expression(object)
	if l.inChain {
		return lowered
	}
	d := Demand{Use: Member, Key: key}
	switch e := lowered.(type) {
	case *ast.Identifier:
		return &ast.BinaryExpression{Operator: token.COALESCE, Left: e, Right: l.demand(d, at(e).name(e.Name))}
	case *ast.DotExpression, *ast.PrivateDotExpression, *ast.BracketExpression, *ast.CallExpression, *ast.YieldExpression, *ast.ConditionalExpression, *ast.NullLiteral, *ast.ThisExpression:
		return l.demand(d, e)
	}
	return lowered
}

// noteCallee keeps what is called, to name it if it is no function.
func (l *lowerer) noteCallee(call ast.Node, callee ast.Expression) {
	position := call.Idx0()
	if c, ok := call.(*ast.CallExpression); ok {
		position = c.LeftParenthesis
	}
	l.callees[l.offset(position)] = l.phrase(callee)
}

// Callee returns the text of what is called or constructed at offset, or "".
func (t *Tree) Callee(offset int) string { return t.callees[offset].String() }

package realm

import (
	"errors"
	"fmt"
	"path"

	"github.com/dop251/goja"

	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// evaluator is the part of a Realm that compiles and runs sources.
type evaluator struct {
	tables rewrite.Tables
	units  map[string]*unit // by the name that goja's stack frames give
	probes probes
	dynamic

	// OnSuspends, if set, is called once, before the first code that has an async
	// function or a generator runs. Most snippets need not pay for their prototypes.
	OnSuspends func()

	// AwaitInPlace, which OnSuspends sets, returns the result of an await if the function
	// may go on without yielding, or else nil and what it is to yield for.
	AwaitInPlace func(Pause) (goja.Value, Pause)
}

// A unit is a source that has been compiled.
type unit struct {
	source Source
	tree   *rewrite.Tree
	rewrite.Lowered
	program *goja.Program
}

// A SyntaxError is a source's refusal to compile.
type SyntaxError struct {
	Message string
	trace.Position
}

func (e *SyntaxError) Error() string { return e.Message }

func (r *Realm) installEvaluator() {
	r.tables = rewrite.NewTables(r.Agent.Run.Trace)
	r.units = map[string]*unit{}
	r.installProbes()
	r.installDynamicCode()
}

// AddSource enters into the trace a source that was made at run time.
func (r *Realm) AddSource(name, text string) Source {
	run := r.Agent.Run
	run.ChargeSource(text)
	return Source{Index: run.Trace.AddSource(trace.Source{Name: name, Text: text}), Text: text}
}

// lower parses and rewrites a source.
func (r *Realm) lower(source Source, goal rewrite.Goal, strict bool) (*unit, *SyntaxError) {
	name := path.Base(r.tables.Trace.Sources[source.Index].Name)
	if r.units[name] != nil {
		name = fmt.Sprint(name, "#", len(r.units))
	}
	u := &unit{source: source}
	tree, err := rewrite.Parse(name, source.Text, goal, r.Agent.Run.Limits.Nesting)
	if err == nil {
		u.tree = tree
		u.Lowered, err = tree.Lower(source, &r.tables, strict)
	}
	if err != nil {
		return nil, r.syntaxError(source, err)
	}
	r.units[name] = u
	if u.Suspends {
		r.prepareSuspension()
	}
	for _, name := range u.Vars {
		r.materialize(name) // var would hide it
		if r.Declares != nil {
			r.Declares(name)
		}
	}
	return u, nil
}

func (r *Realm) syntaxError(source Source, err *rewrite.Error) *SyntaxError {
	position := r.tables.Lines(source.Index).Position(source.Offset + err.Offset)
	if err.TooDeep {
		if source.Index != 0 {
			position = trace.Position{}
		}
		r.Agent.Run.Stop(trace.Stopped{Reason: trace.Budget, Message: err.Message, Position: position})
	}
	return &SyntaxError{err.Message, position}
}

// compile also lets the code see the properties of some number of objects.
func (r *Realm) compile(source Source, goal rewrite.Goal, scopes int) (*unit, *SyntaxError) {
	u, failure := r.lower(source, goal, false)
	if failure != nil {
		return nil, failure
	}
	if scopes > 0 {
		u.tree.Within(scopes)
	}
	program, err := goja.CompileAST(u.tree.Program, false)
	if early := (*goja.CompilerSyntaxError)(nil); errors.As(err, &early) {
		return nil, r.syntaxError(source, u.tree.Refuse(early.Message, early.Offset))
	}
	Check(err)
	u.program = program
	return u, nil
}

func (r *Realm) evaluate(program *goja.Program) goja.Value {
	result, err := r.VM.RunProgram(program)
	Check(err)
	return result
}

// A Script is a classic script that is ready to run.
type Script struct {
	realm *Realm
	unit  *unit
}

// CompileScript prepares a classic script.
func (r *Realm) CompileScript(source Source) (*Script, *SyntaxError) {
	u, err := r.compile(source, rewrite.Script, 0)
	if err != nil {
		return nil, err
	}
	return &Script{r, u}, nil
}

// Run evaluates the script. Running the microtasks after it is up to the host.
func (s *Script) Run() *Thrown {
	r := s.realm
	r.Enter(s.unit.Site, trace.ScriptRuns)
	thrown := r.Try(func() { r.evaluate(s.unit.program) })
	r.Agent.Return()
	return thrown
}

// CompileFunction makes a function of which source is the body. The body sees the
// properties of scopes, outermost first, as variables.
func (r *Realm) CompileFunction(source Source, name string, params []string, scopes ...*goja.Object) (*goja.Object, *SyntaxError) {
	u, err := r.compile(source, rewrite.Body(name, params), len(scopes))
	if err != nil {
		return nil, err
	}
	function := r.evaluate(u.program)
	if len(scopes) > 0 {
		args := make([]goja.Value, len(scopes))
		for i, scope := range scopes {
			args[i] = scope
		}
		function = r.Call(function, nil, args...)
	}
	return r.named(function, name, 0), nil
}

// A Module is a module that is ready to run.
type Module struct {
	Imports []rewrite.Import
	Async   bool // it awaits at its top level

	realm *Realm
	body  goja.Value
}

// CompileModule prepares a module.
func (r *Realm) CompileModule(source Source) (*Module, *SyntaxError) {
	u, err := r.compile(source, rewrite.Module, 0)
	if err != nil {
		return nil, err
	}
	return &Module{u.tree.Imports, u.Async, r, r.evaluate(u.program)}, nil
}

// Run evaluates the module, given the namespace of each of its imports. An async
// module gives a promise for its end, and any other module gives nil.
func (m *Module) Run(namespaces []*goja.Object) (promise goja.Value, thrown *Thrown) {
	thrown = m.realm.Try(func() {
		var bindings []goja.Value
		for i, request := range m.Imports {
			for _, name := range request.Names {
				value := goja.Value(namespaces[i])
				if name != "*" {
					value = OrUndefined(namespaces[i].Get(name))
				}
				bindings = append(bindings, value)
			}
		}
		if result := m.realm.Call(m.body, nil, bindings...); m.Async {
			promise = result
		}
	})
	return promise, thrown
}

// StopForSyntax stops the run because the snippet's own code does not compile.
func (r *Realm) StopForSyntax(err *SyntaxError) {
	r.Agent.Run.Stop(trace.Stopped{Reason: trace.SyntaxError, Message: "SyntaxError: " + err.Message, Position: err.Position})
}

// SyntaxErrorValue makes the exception for a source that was made at run time.
func (r *Realm) SyntaxErrorValue(err *SyntaxError) *goja.Object {
	return r.NewError("SyntaxError", "%s", err.Message)
}

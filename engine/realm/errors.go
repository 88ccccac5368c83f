package realm

import (
	"github.com/dop251/goja"

	"twinloop/engine/trace"
)

// Thrown is an exception, and the place in the snippet that it comes from.
type Thrown struct {
	Value goja.Value
	trace.Position
}

// Try calls f, and returns what it throws, if anything.
func (r *Realm) Try(f func()) *Thrown {
	exception := r.VM.Try(f)
	if exception == nil {
		return nil
	}
	r.reword(exception.Value())
	return r.thrown(exception.Value(), exception.Stack())
}

// ThrownAt places a value that was not thrown, or not just now: an error where it
// was made, and anything else at the running code.
func (r *Realm) ThrownAt(value goja.Value) *Thrown { return r.thrown(value, r.creationStack(value)) }

// Origin returns where in the snippet an error was made, if value is such an error.
func (r *Realm) Origin(value goja.Value) (trace.Position, bool) {
	return r.inSnippet(r.creationStack(value))
}

func (r *Realm) thrown(value goja.Value, stack []goja.StackFrame) *Thrown {
	position, ok := r.inSnippet(stack)
	if !ok {
		position = r.Agent.Position()
	}
	return &Thrown{value, position}
}

// inSnippet returns the position of the innermost frame that runs the snippet's own code.
func (r *Realm) inSnippet(stack []goja.StackFrame) (trace.Position, bool) {
	for i := range stack {
		if u, offset := r.locate(&stack[i]); u != nil && u.source.Index == 0 {
			return r.tables.Lines(0).Position(u.source.Offset + u.tree.Blame(offset)), true
		}
	}
	return trace.Position{}, false
}

// locate returns the source that a frame runs and the offset in it, or nil for
// built-in and printed code.
func (r *Realm) locate(frame *goja.StackFrame) (*unit, int) {
	u := r.units[frame.SrcName()]
	if u == nil || u.program == nil {
		return nil, 0
	}
	return u, u.tree.Offset(frame.Position())
}

func asError(value goja.Value) *goja.Object {
	if object, ok := value.(*goja.Object); ok && object.ClassName() == "Error" {
		return object
	}
	return nil
}

// creationStack returns the stack that an error was made with. goja shows it only
// to whoever catches the error.
func (r *Realm) creationStack(value goja.Value) []goja.StackFrame {
	if asError(value) == nil {
		return nil
	}
	return r.VM.Try(func() { panic(value) }).Stack()
}

func (r *Realm) ownString(object *goja.Object, name string) string {
	if property, _ := r.OwnProperty(object, r.VM.ToValue(name)); property.Value != nil && goja.IsString(property.Value) {
		return property.Value.String()
	}
	return ""
}

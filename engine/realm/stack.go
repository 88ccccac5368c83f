package realm

import (
	"fmt"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/loop"
)

// https://v8.dev/docs/stack-trace-api
func (r *Realm) installStackTraces() {
	constructor := r.Intrinsic("Error")
	CreateDataProperty(constructor, "stackTraceLimit", r.VM.ToValue(10))
	r.Method(constructor, "captureStackTrace", 2, func(call goja.FunctionCall) goja.Value {
		target, ok := call.Argument(0).(*goja.Object)
		if !ok {
			panic(r.TypeError("Invalid argument %s", r.Preview(call.Argument(0))))
		}
		heading := r.Call(r.Get(constructor.Get("prototype"), "toString"), target).String()
		hideUpTo := ""
		if IsCallable(call.Argument(1)) {
			hideUpTo = r.ownString(call.Argument(1).(*goja.Object), "name")
		}
		Define(target, "stack", r.VM.ToValue(heading+r.formatStack(r.VM.CaptureCallStack(0, nil), hideUpTo)))
		return goja.Undefined()
	})
}

// Stack returns the stack property of an error, in V8's style.
func (r *Realm) Stack(err *goja.Object) string {
	r.restyleStack(err)
	return r.ownString(err, "stack")
}

// restyleStack rewrites the stack that goja gave an error, which shows the frames
// that lowering added.
func (r *Realm) restyleStack(value goja.Value) {
	if err := asError(value); err != nil {
		stack := r.ownString(err, "stack")
		heading, _, unstyled := strings.Cut(stack, "\n\tat ")
		if !unstyled && strings.HasSuffix(stack, ": "+r.ownString(err, "message")+"\n") { // it has no frames
			heading, unstyled = strings.TrimSuffix(stack, "\n"), true
		}
		if unstyled {
			if r.OtherStacks {
				heading = loop.OnMachine(r.Agent.Run, heading, "")
			}
			_ = err.Set("stack", heading+r.formatStack(r.creationStack(err), "")) // a frozen error keeps goja's style
		}
	}
}

// formatStack gives a line for each frame, but for those up to a named function.
func (r *Realm) formatStack(stack []goja.StackFrame, hideUpTo string) string {
	var lines []string
	limit, previous := int(r.Get(r.Intrinsic("Error"), "stackTraceLimit").ToInteger()), int32(0)
	for i := 0; i < len(stack) && len(lines) < limit; i++ {
		u, offset := r.locate(&stack[i])
		if u == nil {
			continue
		}
		function := u.FunctionAt(offset)
		if function.Site == previous && offset == function.Body {
			continue // the shell of an async function
		}
		previous = function.Site
		position := r.tables.Lines(u.source.Index).Position(u.source.Offset + u.tree.Blame(offset))
		place := fmt.Sprintf("%s:%d:%d", r.tables.Trace.Sources[u.source.Index].Name, position.Line, position.Column)
		name := r.tables.Trace.Sites[function.Site].Name
		if name != "" && function.Site != u.Site {
			place = name + " (" + place + ")"
		}
		if lines = append(lines, "\n    at "+place); name != "" && name == hideUpTo {
			lines, hideUpTo = nil, ""
		}
	}
	return strings.Join(lines, "") + loop.OnMachine(r.Agent.Run, "", "\n    at host (host:1:1)")
}

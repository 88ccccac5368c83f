package main

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf16"

	"twinloop/engine"
	"twinloop/engine/trace"
)

func traceCommand(in *invocation) int {
	outcome := engine.Run(in.source, in.options)
	if in.json {
		_ = outcome.Trace.WriteJSON(in.stdout, outcome.Result) // Flush reports the error
		return statusOf(outcome)
	}
	l := &listing{Trace: outcome.Trace, names: map[int32]string{}, code: map[int32]string{}, units: map[int32][]uint16{}}
	in.print("%6s %10s %5s  %s", "step", "ms", "line", "what happens, and why")
	for i := range outcome.Trace.Len() {
		in.print("%s", plain(l.row(i)))
	}
	in.conclude(outcome)
	return statusOf(outcome)
}

// A listing words the steps of a trace, in order.
type listing struct {
	*trace.Trace
	depth [256]int         // of each agent's jobs and frames
	names map[int32]string // of frames
	code  map[int32]string // of sites
	units map[int32][]uint16
}

func (l *listing) row(i int32) string {
	const maxIndent = 20
	step := l.At(i)
	depth := &l.depth[step.Agent]
	if step.Kind == trace.Return || step.Kind == trace.Suspend || step.Kind == trace.End {
		*depth--
	}
	indent := strings.Repeat("  ", min(*depth, maxIndent))
	if step.Kind == trace.Call || step.Kind == trace.Resume || step.Kind == trace.Start {
		*depth++
	}
	if step.Agent > 0 {
		indent = fmt.Sprintf("[worker %d] %s", step.Agent, indent)
	}
	line := ""
	if site := l.Sites[step.Site]; site.Line > 0 && site.Source == 0 {
		line = fmt.Sprint(site.Line)
	}
	what, explain := l.describe(step)
	if explain {
		what = strings.TrimPrefix(what+"  — "+step.Reason.Text(), "  — ")
	}
	return fmt.Sprintf("%6d %10.3f %5s  %s%s", i, step.Time, line, indent, strings.ReplaceAll(what, "\n", " "))
}

// describe says what a step does, and whether its reason is worth a reader's time.
func (l *listing) describe(step *trace.Step) (what string, explain bool) {
	text := l.Texts[step.Text]
	job := strings.TrimSpace(fmt.Sprintf("%s #%d", text, step.ID))
	switch step.Kind {
	case trace.Statement:
		return l.codeAt(step.Site), false
	case trace.Write:
		return l.Sites[step.Site].Name + " ← " + text, false
	case trace.Busy:
		return "block in " + l.codeAt(step.Site), true
	case trace.Call:
		l.names[step.ID] = cmp.Or(l.Sites[step.Site].Name, "(anonymous)")
		return "call " + l.names[step.ID], false
	case trace.Return, trace.Resume:
		return step.Kind.String() + " " + l.names[step.ID], false
	case trace.Suspend:
		return "suspend " + l.names[step.ID], true
	case trace.Wait:
		if step.Ref >= 0 {
			return fmt.Sprintf("%s waits %d ms", job, step.Ref), true
		}
		return job + " waits", true
	case trace.Enqueue:
		return fmt.Sprintf("%s joins the %s queue", job, step.Queue), true
	case trace.Cancel, trace.Start:
		return step.Kind.String() + " " + job, true
	case trace.End:
		return "end " + job, false
	case trace.Promise:
		return fmt.Sprintf("new promise #%d", step.ID), false
	case trace.React:
		return fmt.Sprintf("%s #%d waits on promise #%d", text, step.Ref, step.ID), false
	case trace.Adopt:
		return fmt.Sprintf("promise #%d follows a thenable", step.ID), true
	case trace.Fulfill, trace.Reject:
		return strings.TrimSuffix(fmt.Sprintf("%s promise #%d with %s", step.Kind, step.ID, text), " with "), false
	case trace.Print:
		return "PRINT " + text, false
	default:
		return text, true
	}
}

// codeAt returns the first line of a site's code, shortened.
func (l *listing) codeAt(index int32) string {
	const maxUnits = 70
	if _, ok := l.code[index]; !ok {
		site := l.Sites[index]
		if l.units[site.Source] == nil {
			l.units[site.Source] = utf16.Encode([]rune(l.Sources[site.Source].Text))
		}
		code, _, cut := strings.Cut(string(utf16.Decode(l.units[site.Source][site.Start:min(site.End, site.Start+maxUnits)])), "\n")
		if cut || site.End-site.Start > maxUnits {
			code += " …"
		}
		l.code[index] = code
	}
	return l.code[index]
}

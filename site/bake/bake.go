// Package bake stores the model's traces in the <twin-loop> elements of a post, so
// that a reader can step through them without the engine.
package bake

import (
	"cmp"
	"fmt"
	"slices"

	"twinloop/engine"
	"twinloop/engine/explore"
	"twinloop/engine/trace"
)

// A Format is what a post is written in.
type Format int

// The formats of a post.
const (
	HTML Format = iota
	Markdown
	MDX // Markdown without indented code, and without HTML blocks
)

// A Fault is a kind of Finding.
type Fault int

// The faults. A Remark is none: the widget works as it is.
const (
	Remark     Fault = iota
	Stale            // the trace is missing, damaged or out of date
	Impossible       // no schedule gives the claimed output
	Unchecked        // the model cannot tell whether one does
	Invalid          // the widget cannot be read or run, and is left alone
)

// A Finding is something that the author should know about a widget.
type Finding struct {
	Line    int
	Fault   Fault
	Message string
}

// A Baked is a post with fresh traces.
type Baked struct {
	Text     []byte
	Widgets  int
	Findings []Finding
}

// readerHosts are those that a widget without a host may start on.
var readerHosts = []string{engine.DefaultHost, "firefox", "html"}

// Post bakes each widget of a post. It changes nothing but their trace attributes.
func Post(text []byte, format Format) Baked {
	var baked Baked
	copied := 0
	for w := range widgets(text, format) {
		report := func(fault Fault, format string, args ...any) {
			baked.Findings = append(baked.Findings, Finding{w.line, fault, fmt.Sprintf(format, args...)})
		}
		baked.Widgets++
		if stored, changed := w.bake(report); changed {
			from, to := w.traceRange(text)
			baked.Text = append(baked.Text, text[copied:from]...)
			if stored != "" {
				baked.Text = fmt.Appendf(baked.Text, ` %s="%s"`, attribute, stored)
			}
			copied = to
		}
	}
	baked.Text = append(baked.Text, text[copied:]...)
	return baked
}

type reporter func(fault Fault, format string, args ...any)

// bake returns what the widget's attribute should hold, if that is a change.
func (w widget) bake(report reporter) (stored string, changed bool) {
	if w.problem != "" {
		report(Invalid, "%s", w.problem)
		return "", false
	}
	if len(w.blocks) == 0 {
		report(Remark, "The widget is empty, so there is nothing to bake.")
		return "", false
	}
	runs, refusal := w.runs()
	if refusal != nil {
		report(Invalid, "%s", refusal.Message)
		return "", false
	}
	if stopped := runs[0].Result.Stopped; stopped != nil {
		report(Remark, "The model stops at line %d of the snippet: %s", stopped.Line, stopped.Message)
	}
	if len(w.blocks) > 1 {
		w.checkClaim(runs[0], report)
	}

	old, has := w.attributes[attribute]
	payload := encode(runs)
	if payload == nil {
		report(Remark, "The trace is too long to store, so the widget will load the engine.")
		if has {
			report(Stale, "The trace is stale.")
		}
		return "", has
	}
	// Payloads are compared, since another release of Go may compress differently.
	switch held := unpack(old); {
	case slices.Equal(held, payload):
		return "", false
	case !has:
		report(Stale, "The widget has no trace.")
	case isNewer(old):
		report(Stale, "The trace was baked by a newer twinloop.")
	case held == nil:
		report(Stale, "The trace is damaged: an editor or a filter may have cut or changed it.")
	default:
		report(Stale, "The trace is stale.")
	}
	return pack(payload), true
}

// runs returns a run for each host that the widget shows without an edit, its own first.
func (w widget) runs() ([]run, *trace.Stopped) {
	hosts := slices.Clone(readerHosts)
	if host := w.attributes["host"]; host != "" {
		hosts = []string{host}
	}
	if other := w.attributes["compare"]; other != "" && !slices.Contains(hosts, other) {
		hosts = append(hosts, other)
	}
	var runs []run
	for _, host := range hosts {
		kind := cmp.Or(engine.Kind(w.attributes["kind"]), engine.Script)
		outcome := engine.Run(w.blocks[0], engine.Options{Host: host, Kind: kind})
		if why := outcome.Stopped; why != nil && (why.Reason == trace.BadInput || why.Reason == trace.Internal) {
			return nil, why
		}
		runs = append(runs, run{Host: host, Kind: kind, Result: outcome.Result, trace: outcome.Trace})
	}
	return runs, nil
}

func (w widget) checkClaim(on run, report reporter) {
	j := engine.Check(w.blocks[0], engine.Options{Host: on.Host, Kind: on.Kind}, explore.FromText(w.blocks[1], false))
	switch j.Verdict {
	case explore.Divergence:
		report(Impossible, "The claimed output is impossible on %s, from its line %d. %s", on.Host, j.Difference.Index+1, j.Rule.Message)
	case explore.Inconclusive:
		report(Unchecked, "The claimed output cannot be checked. %s", j.Cause.Message)
	case explore.Race:
		report(Remark, "The claimed output is possible on %s, but it is not the order that the widget shows.", on.Host)
	}
}

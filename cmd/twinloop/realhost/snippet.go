package realhost

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"twinloop/engine"
	"twinloop/engine/directive"
	"twinloop/engine/explore"
	"twinloop/engine/trace"
)

// A Snippet is ready to run on a real host.
type Snippet struct {
	Source  string
	Options engine.Options
	Model   trace.Result // the predicted run

	bounds explore.Bounds
	plan   *explore.Plan    // for a browser
	files  []directive.File // for Node
}

// Prepare runs a snippet on the model, which tells how to run it on the named real
// host. It refuses one that should not be run there.
func Prepare(name, source string, o engine.Options) (s *Snippet, refused *trace.Stopped) {
	outcome := engine.Run(source, o)
	if stopped := outcome.Stopped; stopped != nil && (stopped.Reason == trace.BadInput || stopped.Reason == trace.SyntaxError) {
		return nil, stopped
	}
	s = &Snippet{Source: source, Options: o, Model: outcome.Result, bounds: explore.BoundsOf(outcome.Result, outcome.Trace)}
	switch {
	case name != "node":
		s.plan, refused = engine.Plan(source, o, outcome)
	case o.Kind == engine.Markup:
		refused = &trace.Stopped{Reason: trace.BadInput, Message: "Node runs no HTML."}
	default:
		s.files, refused = directive.Files(engine.Clean(source))
	}
	return s, refused
}

func (s *Snippet) patience() time.Duration {
	return time.Duration(s.bounds.Patience) * time.Millisecond
}

// fileName is the snippet's name, with an ending by which Node will know its kind.
func (s *Snippet) fileName() string {
	name, ending := cmp.Or(s.Options.Name, "snippet"), "."+string(cmp.Or(s.Options.Kind, engine.Script))
	if filepath.Ext(name) == ".cjs" && ending == ".js" {
		return name
	}
	return strings.TrimSuffix(name, ending) + ending
}

// A Run is what a real host did with a snippet.
type Run struct {
	Observation json.RawMessage `json:"observation,omitempty"` // from a browser: an explore.Observation
	Lines       []string        `json:"lines,omitempty"`       // from Node
	Exit        int             `json:"exit,omitempty"`

	// Cut says why the run was given up, unless the Observation does.
	Cut *explore.Remark `json:"cut,omitempty"`
}

var (
	silent       = explore.Remark{Code: "silent", Message: "The snippet brought the browser's page to a halt."}
	stillRunning = explore.Remark{Code: "time", Message: "The snippet was still running in Node, so it was ended."}
	tooMuch      = explore.Remark{Code: "output", Message: "The snippet printed more than Twinloop keeps."}
)

func killed(state *os.ProcessState) *explore.Remark {
	return &explore.Remark{Code: "killed", Message: fmt.Sprintf("Node did not exit by itself (%v).", state)}
}

func unclickable(selector string) *explore.Remark {
	return &explore.Remark{Code: "input", Message: fmt.Sprintf("The browser shows nothing to click for %s.", selector)}
}

// Seen returns the run as the engine takes it.
func (r Run) Seen() (explore.Observed, error) {
	switch {
	case r.Observation != nil:
	case r.Cut != nil:
		return explore.FromLines(r.Lines, true).Seeded(), nil
	default:
		return explore.FromLines(r.Lines, false).WithExit(r.Exit).Seeded(), nil
	}
	var native explore.Observation
	if err := json.Unmarshal(r.Observation, &native); err != nil {
		return explore.Observed{}, fmt.Errorf("the snippet's frame sent something that cannot be read: %w", err)
	}
	return explore.FromRecords(native), nil
}

// Judge gives the verdict on a run, of which seen is the text.
func (s *Snippet) Judge(r Run, seen explore.Observed) explore.Judgement {
	j := engine.Check(s.Source, s.Options, seen)
	if r.Cut == nil || j.Verdict == explore.Divergence {
		return j
	}
	// A right beginning is all that an endless snippet can show, and too little for any other.
	if s.bounds.Endless && len(r.Lines) > 0 && (*r.Cut == stillRunning || *r.Cut == tooMuch) {
		j.Notes = append(j.Notes, explore.Remark{Code: "prefix", Message: r.Cut.Message + " Only the beginning of its output is compared."})
		return j
	}
	j.Verdict, j.Cause, j.Race = explore.Inconclusive, r.Cut, nil
	return j
}

//go:build js && wasm

package main

import (
	"errors"

	"twinloop/engine"
	"twinloop/engine/explore"
	"twinloop/engine/loop"
	"twinloop/engine/trace"
	"twinloop/engine/watch"
)

// A request is a snippet, with what a method needs beside it.
type request struct {
	Code, Host string
	Kind       engine.Kind
	Seed       uint32
	Clicks     []string
	Hazard     *watch.Report
	Schedule   []int           // run
	Budget     *explore.Budget // orders, check

	// check takes a native run or, without one, printed lines.
	Observation *explore.Observation
	Output      string
	Prefix      bool
}

type prediction struct {
	Result  trace.Result       `json:"result"`
	Header  trace.Header       `json:"header"`
	Plan    *explore.Plan      `json:"plan,omitempty"`
	Refusal *explore.Judgement `json:"refusal,omitempty"`
}

type checked struct {
	Lines     []string           `json:"lines"`
	Errors    []string           `json:"errors"`
	Judgement *explore.Judgement `json:"judgement"`
}

// answer returns a method's value, and the trace whose steps go with it.
func (r *request) answer(method string) (any, *trace.Trace, error) {
	options := engine.Options{Host: r.Host, Kind: r.Kind, Seed: r.Seed, Clicks: r.Clicks, Budget: r.Budget, Watch: r.watcher()}
	switch method {
	case "orders":
		return engine.Orders(r.Code, options), &trace.Trace{}, nil
	case "check", "transcribe":
		seen := explore.FromText(engine.Clean(r.Output), r.Prefix)
		if r.Observation != nil {
			seen = explore.FromRecords(*r.Observation)
		}
		c := checked{Lines: seen.Lines(), Errors: seen.Errors()}
		if method == "check" {
			c.Judgement = new(engine.Check(r.Code, options, seen))
		}
		return c, &trace.Trace{}, nil
	case "run", "plan":
		if len(r.Schedule) > 0 {
			options.Chooser = &loop.Schedule{Answers: r.Schedule}
		}
		outcome := engine.Run(r.Code, options)
		p := prediction{Result: outcome.Result, Header: outcome.Trace.Header()}
		if method == "plan" {
			refused := outcome.Stopped
			if !watch.Gave(refused) {
				p.Plan, refused = engine.Plan(r.Code, options, outcome)
			}
			if refused != nil {
				p.Refusal = new(explore.Refusal(refused))
			}
		}
		return p, outcome.Trace, nil
	}
	return nil, nil, errors.New("the engine has no method " + method)
}

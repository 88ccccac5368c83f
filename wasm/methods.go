//go:build js && wasm

package main

import (
	"errors"

	"twinloop/engine"
	"twinloop/engine/directive"
	"twinloop/engine/explore"
	"twinloop/engine/trace"
)

// A request is a snippet. A check also brings both lanes' runs of it.
type request struct {
	Code, Host  string
	Kind        engine.Kind
	Seed        uint32
	Clicks      []string
	Result      trace.Result
	Observation explore.Observation
}

type prediction struct {
	Result  trace.Result       `json:"result"`
	Header  trace.Header       `json:"header"`
	Plan    *explore.Plan      `json:"plan,omitempty"`
	Refusal *explore.Judgement `json:"refusal,omitempty"`
}

// answer returns a method's value, and the trace whose steps go with it.
func (r *request) answer(method string) (any, *trace.Trace, error) {
	switch method {
	case "check":
		return explore.Compare(r.Code, r.Result, r.Observation), &trace.Trace{}, nil
	case "run", "plan":
		options := engine.Options{Host: r.Host, Kind: r.Kind, Seed: r.Seed, Clicks: r.Clicks}
		outcome := engine.Run(r.Code, options)
		p := prediction{Result: outcome.Result, Header: outcome.Trace.Header()}
		if method == "plan" {
			var refused *trace.Stopped
			if p.Plan, refused = r.plan(options, outcome); refused != nil {
				p.Refusal = new(explore.Refusal(refused))
			}
		}
		return p, outcome.Trace, nil
	}
	return nil, nil, errors.New("the engine has no method " + method)
}

func (r *request) plan(options engine.Options, outcome engine.Outcome) (*explore.Plan, *trace.Stopped) {
	directives, refused := directive.Parse(r.Code)
	if refused != nil {
		return nil, refused
	}
	program, refused := engine.Native(r.Code, options, outcome.Trace)
	if refused != nil {
		return nil, refused
	}
	return &explore.Plan{
		Kind: string(r.Kind), Code: program.Code, Sources: program.Sources, Seed: r.Seed,
		StatusTexts: directive.StatusTexts, Set: directives, Bounds: explore.BoundsOf(outcome.Result, outcome.Trace),
	}, nil
}

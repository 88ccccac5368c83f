package tests

import (
	"fmt"
	"testing"

	"twinloop/engine"
	"twinloop/engine/trace"
)

// TestTheStateFollowsFromTheSteps replays each trace as a viewer would, and checks
// that every step is possible in the state that the steps before it leave.
func TestTheStateFollowsFromTheSteps(t *testing.T) {
	eachRecording(t, func(t *testing.T, c recordedCase, o engine.Options) {
		outcome := engine.Run(c.source, o)
		v := viewer{nesting: map[uint8][]int32{}, state: map[int32]trace.Kind{}, clock: map[uint8]float64{}}
		for i := range outcome.Trace.Len() {
			if err := v.apply(i, outcome.Trace.At(i)); err != nil {
				t.Fatalf("step %d, %+v: %v", i, *outcome.Trace.At(i), err)
			}
		}
		if v.rows != len(outcome.Lines) {
			t.Errorf("the steps print %d rows of %d", v.rows, len(outcome.Lines))
		}
	})
}

type viewer struct {
	nesting map[uint8][]int32    // the running jobs and frames of each agent
	state   map[int32]trace.Kind // the last thing that happened to a frame or promise
	clock   map[uint8]float64
	rows    int
}

func (v *viewer) apply(index int32, s *trace.Step) error {
	open, was := v.nesting[s.Agent], v.state[s.ID]
	switch {
	case s.Reason == 0:
		return fmt.Errorf("no reason")
	case s.Cause >= index:
		return fmt.Errorf("its cause comes after it")
	case s.Time < v.clock[s.Agent]:
		return fmt.Errorf("the clock runs backwards")
	}
	v.clock[s.Agent] = s.Time
	switch s.Kind {
	case trace.Statement:
		if s.Site == 0 || len(open) == 0 {
			return fmt.Errorf("a statement runs nowhere")
		}
	case trace.Call, trace.Resume, trace.Start:
		if s.Kind == trace.Resume && was != trace.Suspend {
			return fmt.Errorf("resumes a frame that is not suspended")
		}
		v.nesting[s.Agent], v.state[s.ID] = append(open, s.ID), s.Kind
	case trace.Return, trace.Suspend, trace.End:
		if len(open) == 0 || open[len(open)-1] != s.ID {
			return fmt.Errorf("leaves something other than the top of %v", open)
		}
		v.nesting[s.Agent], v.state[s.ID] = open[:len(open)-1], s.Kind
	case trace.Promise:
		v.state[s.ID] = s.Kind
	case trace.React, trace.Adopt, trace.Fulfill, trace.Reject:
		if was != trace.Promise {
			return fmt.Errorf("the promise is not pending")
		}
		if s.Kind == trace.Fulfill || s.Kind == trace.Reject {
			v.state[s.ID] = s.Kind
		}
	case trace.Print:
		v.rows += 1 - int(s.Ref)
	}
	return nil
}

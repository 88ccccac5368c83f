package trace

import "math"

// A Reason says why a step happened. Its number may change between releases;
// its code does not.
type Reason uint8

// A Queue is a place where jobs wait for their turn.
type Queue uint8

// A Term is the code of a Reason or Queue, with its meaning in English.
type Term struct {
	Code string `json:"code"`
	Text string `json:"text"`
}

var (
	reasons = []Term{{}}
	queues  = []Term{{}}
)

func define(table *[]Term, code, text string) uint8 {
	if len(*table) > math.MaxUint8 {
		panic("trace: a step has no room for the term " + code)
	}
	*table = append(*table, Term{code, text})
	return uint8(len(*table) - 1)
}

// reason defines a Reason. The text is one plain sentence for a learner.
func reason(code, text string) Reason { return Reason(define(&reasons, code, text)) }

// queue defines a Queue. The text is its heading.
func queue(code, text string) Queue { return Queue(define(&queues, code, text)) }

func (r Reason) String() string { return reasons[r].Code }

// Text explains the reason in one sentence.
func (r Reason) Text() string { return reasons[r].Text }

func (q Queue) String() string { return queues[q].Code }

package trace

// A Result is what a run printed and how it ended.
type Result struct {
	Lines   []string  `json:"lines"`
	Errors  []Problem `json:"errors"`
	Exit    int       `json:"exit"`
	Stopped *Stopped  `json:"stopped"`
	Hints   []Problem `json:"hints,omitempty"` // advice, such as how to declare a missing file
}

// A Problem is an uncaught error or an unhandled rejection. Its position is in
// the snippet.
type Problem struct {
	Message string `json:"message"`
	Position
	Hint string `json:"hint,omitempty"` // such as the host that has a missing name
}

// Stopped says why a run was cut short, and where in the snippet.
type Stopped struct {
	Reason  StopReason `json:"reason"`
	Message string     `json:"message"`
	Position
}

// A StopReason is the kind of thing that cut a run short.
type StopReason string

// The reasons for which a run stops.
const (
	SyntaxError StopReason = "syntax"
	Budget      StopReason = "budget"
	NotModelled StopReason = "not-modelled"
	BadInput    StopReason = "input"
	Internal    StopReason = "internal" // a fault in the engine
)

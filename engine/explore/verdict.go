// Package explore searches the schedules that a host permits. It lists their
// outputs, and it sets them against an observed run: it plans that run, turns its
// records into lines, and gives the verdict.
package explore

// A Verdict says how an observed run stands to the model.
type Verdict string

// The verdicts.
const (
	Match        Verdict = "match"        // the predicted order
	Race         Verdict = "race"         // another order that the host permits
	Divergence   Verdict = "divergence"   // no permitted schedule gives it
	Inconclusive Verdict = "inconclusive" // nothing can be said
)

// A Judgement is a Verdict with its grounds.
type Judgement struct {
	Verdict    Verdict     `json:"verdict"`
	Difference *Difference `json:"difference"`
	Cause      *Remark     `json:"cause"` // of Inconclusive
	Notes      []Remark    `json:"notes"` // what the comparison let pass
	Race       *Contest    `json:"race"`  // of Race
	Rule       *Remark     `json:"rule"`  // that forbids a Divergence

	// Schedule holds the answers of a loop.Schedule for the run that gives what was
	// seen or, failing that, comes closest.
	Schedule []int `json:"schedule"`
}

// A Difference is the first place where the observed run differs: for a Race from
// the predicted one, and else from the closest. One of the two may have nothing there.
type Difference struct {
	In    string `json:"in"` // "lines", "errors" or "exit"
	Index int    `json:"index"`
	Step  int32  `json:"step"` // in the run that the Schedule gives
}

// A Remark is a code to translate, with its meaning in English.
type Remark struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

var (
	clockNote   = Remark{"clock", "Readings of the clock differ, as they do from run to run."}
	layoutNote  = Remark{"layout", "Objects are laid out differently, and a page cannot look inside promises or the browser's own objects."}
	wordingNote = Remark{"wording", "The browser words a built-in error differently."}
	rowsNote    = Remark{"rows", "Stack traces, reports of uncaught errors and blank lines at either end are not compared."}
	prefixNote  = Remark{"prefix", "Neither run came to an end, so they are compared as far as both went."}
)

// cuts says why a native run was cut short.
var cuts = map[string]string{
	"time":      "The snippet is still running in the browser.",
	"hidden":    "The browser renders nothing that is out of sight. Keep the snippet's frame on screen.",
	"blocked":   "The snippet's frame did not start. This page's content security policy may forbid it.",
	"silent":    "The snippet's frame no longer answers.",
	"left":      "The snippet left its page, as by a reload.",
	"stopped":   "The run was stopped.",
	"damaged":   "The snippet's frame sent something that Twinloop could not read.",
	"guard":     "The snippet did not return to the event loop, so Twinloop ended it.",
	"output":    "The snippet printed more than Twinloop keeps.",
	"flood":     "The snippet scheduled more than Twinloop keeps track of.",
	"unguarded": "The snippet made code that Twinloop could not guard against running for ever, so it was ended.",
}

// obstacles says what the browser's run met and the model's did not.
var obstacles = map[string]string{
	"hidden":   "The snippet's frame was out of sight, and browsers slow such frames down",
	"sandbox":  "The sandbox forbids something that the snippet uses",
	"focus":    "The snippet's frame did not have the focus, so it got other focus events",
	"viewport": "The snippet's frame is smaller than a window, so less of its page is in view",
	"input":    "The browser got input that the model did not",
}

func inconclusive(code, message string) Judgement {
	return Judgement{Verdict: Inconclusive, Cause: &Remark{code, message}, Notes: []Remark{}, Schedule: []int{}}
}

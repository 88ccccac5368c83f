package explore

import (
	"cmp"
	"slices"
	"strings"

	"twinloop/engine/console"
	"twinloop/engine/inspect"
	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// An Observation is what a native run has shown so far. The page's side of it is
// in site/src/native/types.ts.
type Observation struct {
	Records []Record `json:"records"`
	Cut     string   `json:"cut"` // why the run was cut short, if it was

	// Enough is that of the Plan: how far a check need follow an endless snippet.
	Enough int32 `json:"enough"`
}

// A Record is one thing that happened in a native run.
type Record struct {
	Type  string `json:"type"`
	Agent int    `json:"agent"` // 0 is the page; workers count from 1

	console.Call // "console"

	Value     inspect.Value `json:"value"` // "error"
	Rejection bool          `json:"rejection"`

	registration // "fire"

	Readings []float64 `json:"readings"` // "clock": by turns a loop.Clock and what it showed

	Code   string `json:"code"` // "obstacle", "halt"
	Detail string `json:"detail"`

	task int // how many of its agent's callbacks had fired before it
}

// A row is a line or an error of a native run.
type row struct {
	text    string
	pattern string // text, with a wildcard for each part that a page cannot see into
}

// Observed is a real run as text.
type Observed struct {
	lines, errors []row
	native        bool // it is from the native lane, so the errors are known
	seeded        bool // Math.random had the model's sequence
	partial       bool // the run went on after this
	trimmed       bool // of blank lines at either end
	cut           string
	enough        int32 // steps of the model, if it is known to go on in silence after them
	exit          *int  // of a process, if known
	obstacle      *Remark

	// What the native lane has recorded beside the output.
	fired   []registration // by the page, in order
	workers bool
	clocks  []loop.Reading
}

// FromLines is a run of which only the printed lines are known: all of them or, with
// prefix, the first.
func FromLines(lines []string, prefix bool) Observed {
	seen := Observed{partial: prefix}
	for _, text := range lines {
		seen.lines = append(seen.lines, row{text, text})
	}
	return seen
}

// FromText is FromLines for an output as one text. Blank lines around it may be the
// snippet's or the editor's, so they count only if the model prints them.
func FromText(text string, prefix bool) Observed {
	seen := FromLines(nil, prefix)
	if text = strings.Trim(text, "\n"); text != "" {
		seen = FromLines(strings.Split(text, "\n"), prefix)
	}
	seen.trimmed = true
	return seen
}

// WithExit adds the status that a process ended with.
func (o Observed) WithExit(status int) Observed {
	o.exit = &status
	return o
}

// Seeded says that the run's Math.random had the model's sequence.
func (o Observed) Seeded() Observed {
	o.seeded = true
	return o
}

// Lines returns what the run printed.
func (o Observed) Lines() []string { return texts(o.lines) }

// Errors returns the run's uncaught errors.
func (o Observed) Errors() []string { return texts(o.errors) }

func texts(rows []row) []string {
	all := make([]string, len(rows))
	for i, row := range rows {
		all[i] = row.text
	}
	return all
}

const wildcard = "\uFFFF" // no character, so in no real text

// A printer is the console of one agent.
type printer struct {
	*console.Printer
	rows []string
}

func newPrinter() *printer {
	p := &printer{}
	p.Printer = console.NewPrinter(console.Browser, func(_ trace.Reason, text string) {
		p.rows = append(p.rows, strings.Split(text, "\n")...)
	})
	return p
}

func (p *printer) print(call console.Call) []string {
	p.rows = nil
	p.Do(call)
	return p.rows
}

// ranAway reports whether the run was ended for going on too long.
func (o Observed) ranAway() bool {
	return slices.Contains([]string{"time", "guard", "output", "flood"}, o.cut)
}

// FromRecords is a run of the native lane.
func FromRecords(native Observation) Observed {
	t := Observed{native: true, seeded: true, partial: native.Cut != "", cut: native.Cut}
	if t.ranAway() {
		t.enough = native.Enough
	}
	var calls []Record
	fired := map[int]int{}
	for _, record := range native.Records {
		t.workers = t.workers || record.Agent != 0 || record.API == "worker"
		switch record.Type {
		case "fire":
			if fired[record.Agent]++; record.Agent == 0 && numbered[record.API] {
				t.fired = append(t.fired, record.registration)
			}
		case "clock":
			for rest := record.Readings; len(rest) >= 2; rest = rest[2:] {
				t.clocks = append(t.clocks, loop.Reading{Agent: uint8(record.Agent), Clock: loop.Clock(rest[0]), Value: rest[1]})
			}
		case "console":
			record.task = fired[record.Agent]
			calls = append(calls, record)
		case "error":
			text := "Uncaught "
			if record.Rejection {
				text += "(in promise) "
			}
			t.errors = append(t.errors, row{text + inspect.Chromium(record.Value), text + inspect.Chromium(mask(record.Value))})
		case "obstacle":
			message := strings.TrimSuffix(obstacles[record.Code]+": "+record.Detail, ": ") + "."
			t.obstacle = cmp.Or(t.obstacle, &Remark{record.Code, message})
		}
	}
	if t.workers {
		t.fired = slices.DeleteFunc(t.fired, func(r registration) bool { return r.API == portMessage })
	}
	calls = byTime(calls)
	if t.lines = printCalls(calls); tasksCross(calls) {
		t.obstacle = cmp.Or(t.obstacle, &Remark{"threads", "Two threads printed at the same time, and the model cannot take turns between their running tasks."})
	}
	return t
}

// tasksCross reports whether two tasks print by turns, as in ABAB. The model can run
// one thread's task inside another's, but only to its end.
func tasksCross(calls []Record) bool {
	var stack [][2]int
	open := map[[2]int]bool{}
	for _, call := range calls {
		task := [2]int{call.Agent, call.task}
		if isOpen, known := open[task]; !known {
			stack, open[task] = append(stack, task), true
		} else if !isOpen {
			return true
		}
		for ; stack[len(stack)-1] != task; stack = stack[:len(stack)-1] {
			open[stack[len(stack)-1]] = false
		}
	}
	return false
}

// byTime moves each call of a worker back to when it was made, since its record
// waits for as long as the page is busy. The agents' clocks are coarse, so calls
// that are close keep the order of their arrival, which respects messages.
func byTime(calls []Record) []Record {
	const slack = 3 // milliseconds
	for i, call := range calls {
		at := i
		for call.Agent != 0 && at > 0 && calls[at-1].Agent != call.Agent && calls[at-1].Time > call.Time+slack {
			at--
		}
		copy(calls[at+1:i+1], calls[at:i])
		calls[at] = call
	}
	return calls
}

func printCalls(calls []Record) []row {
	var rows []row
	printers := map[int][2]*printer{}
	for _, record := range calls {
		pair, ok := printers[record.Agent]
		if !ok {
			pair = [2]*printer{newPrinter(), newPrinter()}
			printers[record.Agent] = pair
		}
		masked := record.Call
		masked.Args = maskAll(masked.Args)
		texts, patterns := pair[0].print(record.Call), pair[1].print(masked)
		if len(patterns) != len(texts) {
			patterns = texts
		}
		for i, text := range texts {
			rows = append(rows, row{text, patterns[i]})
		}
	}
	return rows
}

// mask puts a wildcard in place of what a page cannot see as the model does: the
// state of a promise, and the browser's own objects, whose Tag is their Class.
func mask(v inspect.Value) inspect.Value {
	switch {
	case v.Kind == inspect.Promise:
		return inspect.Value{Kind: inspect.Verbatim, Text: v.Class + " {" + wildcard + "}"}
	case v.Kind == inspect.Verbatim, v.Kind == inspect.Object && v.Tag != "" && v.Tag == v.Class:
		return inspect.Value{Kind: inspect.Verbatim, Text: wildcard}
	}
	v.Items, v.Properties = maskAll(v.Items), slices.Clone(v.Properties)
	for i := range v.Properties {
		v.Properties[i].Value = mask(v.Properties[i].Value)
	}
	return v
}

func maskAll(values []inspect.Value) []inspect.Value {
	masked := make([]inspect.Value, len(values))
	for i, v := range values {
		masked[i] = mask(v)
	}
	return masked
}

package explore

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"twinloop/engine/console"
	"twinloop/engine/inspect"
	"twinloop/engine/trace"
)

func call(method string, time float64, args ...inspect.Value) Record {
	return Record{Type: "console", Call: console.Call{Method: method, Args: args, Time: time}}
}

func text(s string) inspect.Value { return inspect.Value{Kind: inspect.String, Text: s} }

// logs makes a record for each of the lines between bars. "@clock" reads the clock, and "@hidden" hides the frame.
func logs(lines string) []Record {
	var records []Record
	for line := range strings.SplitSeq(lines, "|") {
		switch line {
		case "":
		case "@clock":
			records = append(records, Record{Type: "clock"})
		case "@hidden":
			records = append(records, Record{Type: "obstacle", Code: "hidden"})
		default:
			records = append(records, call("log", float64(len(records)), text(line)))
		}
	}
	return records
}

func summary(j Judgement) string {
	words := []string{string(j.Verdict)}
	if j.Cause != nil {
		words = append(words, j.Cause.Code)
	}
	if j.Difference != nil {
		words = append(words, fmt.Sprintf("%s[%d]", j.Difference.In, j.Difference.Index))
	}
	for _, note := range j.Notes {
		words = append(words, "+"+note.Code)
	}
	return strings.Join(words, " ")
}

func TestVerdicts(t *testing.T) {
	for _, test := range []struct {
		source, model, native string
		stop                  trace.StopReason
		cut, want             string
	}{
		{model: "a|b", native: "a|b", want: "match"},
		{model: "a|b|c", native: "a|c|b", want: "divergence lines[1]"},
		{model: "a|b", native: "a", want: "divergence lines[1]"},
		{model: "a", native: "a|b", want: "divergence lines[1]"},
		{model: "a|b", native: "@hidden|b|a", want: "inconclusive hidden lines[0]"},
		{model: "a|b", native: "@hidden|a|b", want: "match"},

		{model: "a|b", native: "a", cut: "time", want: "inconclusive time"},
		{model: "a", native: "a|b", cut: "time", want: "divergence lines[1]"},
		{model: "a|a|a", native: "a|a", stop: trace.Budget, cut: "time", want: "match +prefix"},
		{model: "a|a|a", native: "a|b", stop: trace.Budget, cut: "guard", want: "divergence lines[1]"},
		{model: "a|a", native: "a", stop: trace.Budget, cut: "stopped", want: "inconclusive stopped"},
		{model: "a", native: "", stop: trace.Budget, cut: "guard", want: "inconclusive guard"},
		{model: "a", native: "a|b", stop: trace.Budget, want: "inconclusive budget"},
		{model: "a", native: "b", stop: trace.NotModelled, want: "inconclusive not-modelled"},

		{model: "took 100 ms", native: "@clock|took 101.5 ms", want: "match +clock"},
		{model: "took 100 ms", native: "took 101 ms|@clock", want: "divergence lines[0]"},
		{model: "12:00:00 PM", native: "@clock|8:45:13 AM", want: "match +clock"},
		{model: "timer 1|timer 2", native: "@clock|timer 2|timer 1", want: "divergence lines[0]"},
		{source: "log('step 1')", model: "step 1", native: "@clock|step 2", want: "divergence lines[0]"},

		{model: "got TypeError: one way", native: "got TypeError: another", want: "match +wording"},
		{model: "got TypeError: one way", native: "got RangeError: another", want: "divergence lines[0]"},
		{source: "new TypeError(x)", model: "TypeError: a", native: "TypeError: b", want: "divergence lines[0]"},
		{model: "a: Assignment to constant variable.", native: "a: invalid assignment to const 'x'", want: "match +wording"},
		{model: "a: Assignment to constant variable.", native: "b: invalid assignment to const 'x'", want: "divergence lines[0]"},
	} {
		model := trace.Result{Lines: strings.Split(test.model, "|")}
		if test.stop != "" {
			model.Stopped = &trace.Stopped{Reason: test.stop}
		}
		if got := summary(Compare(test.source, model, Observation{logs(test.native), test.cut}).Judgement); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestOnlyWhatAPageCannotSeeMayDiffer(t *testing.T) {
	native := Observation{Records: []Record{call("log", 0, inspect.Value{
		Kind: inspect.Array, Class: "Array", Size: 2,
		Items: []inspect.Value{{Kind: inspect.Promise, Class: "Promise"}, {Kind: inspect.Number, Text: "1"}},
	})}}
	for line, want := range map[string]string{
		"[Promise {<fulfilled>: 7}, 1]": "match +layout",
		"[Promise {<fulfilled>: 7}, 2]": "divergence lines[0]",
		"[{}, 1]":                       "divergence lines[0]",
	} {
		if got := summary(Compare("", trace.Result{Lines: []string{line}}, native).Judgement); got != want {
			t.Errorf("%s: got %s, want %s", line, got, want)
		}
	}
}

func TestErrorsAreCompared(t *testing.T) {
	native := Observation{Records: []Record{{Type: "error", Value: text("no"), Rejection: true}}}
	for message, want := range map[string]string{"Uncaught (in promise) no": "match", "Uncaught no": "divergence errors[0]"} {
		if got := summary(Compare("", trace.Result{Errors: []trace.Problem{{Message: message}}}, native).Judgement); got != want {
			t.Errorf("%s: got %s, want %s", message, got, want)
		}
	}
}

func TestAWorkerPrintsWhileThePageIsBusy(t *testing.T) {
	late := call("log", 20, text("worker"))
	late.Agent = 1
	records := []Record{call("group", 0, text("before")), call("log", 100, text("after")), late}
	got := Compare("", trace.Result{}, Observation{Records: records}).Lines
	if want := []string{"before", "worker", "  after"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSwappedLinesAreNeverExcused(t *testing.T) {
	line := rapid.StringMatching(`(timer |TypeError: |x is not a function )?[0-9]{1,2}`)
	for seed := range 300 {
		lines := rapid.SliceOfNDistinct(line, 2, 6, rapid.ID).Example(seed)
		swapped, at := slices.Clone(lines), seed%(len(lines)-1)
		swapped[at], swapped[at+1] = swapped[at+1], swapped[at]
		got := Compare("", trace.Result{Lines: lines}, Observation{Records: logs("@clock|" + strings.Join(swapped, "|"))})
		if want := fmt.Sprintf("divergence lines[%d]", at); summary(got.Judgement) != want {
			t.Fatalf("%q against %q: got %s, want %s", lines, swapped, summary(got.Judgement), want)
		}
	}
}

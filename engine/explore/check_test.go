package explore_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"twinloop/engine"
	"twinloop/engine/console"
	. "twinloop/engine/explore"
	"twinloop/engine/inspect"
	"twinloop/engine/loop"
)

func call(method string, time float64, args ...inspect.Value) Record {
	return Record{Type: "console", Call: console.Call{Method: method, Args: args, Time: time}}
}

func text(s string) inspect.Value { return inspect.Value{Kind: inspect.String, Text: s} }

// logs makes a record for each of the lines between bars. "@hidden" hides the frame.
func logs(lines string) []Record {
	var records []Record
	for line := range strings.SplitSeq(lines, "|") {
		switch line {
		case "":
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

// small limits let endless snippets stop soon.
var small = func() *loop.Limits {
	limits := loop.DefaultLimits
	limits.Steps = 2000
	return &limits
}()

func check(source, host string, seen Observed) Judgement {
	return engine.Check("const log = console.log;"+source, engine.Options{Host: host, Limits: small}, seen)
}

func TestVerdicts(t *testing.T) {
	const (
		endless = "for (;;) log('a')"
		timed   = "const t = Date.now(); setTimeout(() => log('step 1 took', Date.now() - t, 'ms'), 100)"
		frame   = "requestAnimationFrame(() => log('frame')); setTimeout(log, 0, 'timer');"
	)
	for _, test := range []struct{ source, native, cut, want string }{
		{"log('a'); log('b')", "a|b", "", "match"},
		{"log('a'); log('b'); log('c')", "a|c|b", "", "divergence lines[1]"},
		{"log('a'); log('b')", "a", "", "divergence lines[1]"},
		{"log('a')", "a|b", "", "divergence lines[1]"},
		{"log('a'); log('b')", "@hidden|b|a", "", "inconclusive hidden lines[0]"},
		{"log('a'); log('b')", "@hidden|a|b", "", "match"},

		{frame, "timer|frame", "", "match"},
		{frame, "frame|timer", "", "race lines[0]"},
		{frame + "setTimeout(log, 0, 'second')", "frame|second|timer", "", "divergence lines[1]"},
		{"setTimeout(log, 500, 'slow'); setTimeout(log, 10, 'quick')", "slow|quick", "", "race lines[0]"},
		{"setTimeout(log, 10, 'quick'); setTimeout(log, 500, 'slow')", "slow|quick", "", "divergence lines[0]"},
		{"let n = 0; requestAnimationFrame(() => n = 1); setTimeout(() => log(n))", "1", "", "race lines[0]"},

		{"log('a'); log('b')", "a", "time", "inconclusive time"},
		{"log('a')", "a|b", "time", "divergence lines[1]"},
		{endless, "a|a", "time", "match +prefix"},
		{endless, "a|b", "guard", "divergence lines[1]"},
		{endless, "a", "stopped", "inconclusive stopped"},
		{endless, "", "guard", "inconclusive guard"},
		{"log('a'); for (;;) {}", "a|b", "", "inconclusive budget"},
		{"log(location.href)", "about:srcdoc", "", "inconclusive machine lines[0]"},
		{"location.href; log('a'); log('b')", "b|a", "", "divergence lines[0]"},
		{"log('a'); indexedDB", "b", "", "inconclusive not-modelled"},

		{timed, "step 1 took 101.5 ms", "", "match +clock"},
		{timed, "step 2 took 101 ms", "", "divergence lines[0]"},
		{"const t = Date.now(); log(1); log(2); setTimeout(() => log(Date.now() - t), 100)", "1|2|107", "", "match +clock"},
		{"const t = Date.now(); log(1); log(2); setTimeout(() => log(Date.now() - t), 100)", "7|8|107", "", "divergence lines[0]"},
		{"log('[a] b c')", "[a]bc", "", "divergence lines[0]"},
		{"log('took', 100, 'ms')", "took 101 ms", "", "divergence lines[0]"},
		{"log(new Date().toString())", "Sat Mar 07 2031 08:45:13 GMT+0800 (China Standard Time)", "", "match +clock"},
		{"requestAnimationFrame(log)", "93.4", "", "match +clock"},
		{"let n = 0; const end = Date.now() + 9; while (Date.now() < end) n++; log(n)", "123456", "", "match +clock"},
		{"Date.now(); for (const n of [1, 2]) setTimeout(log, 0, 'timer', n)", "timer 2|timer 1", "", "divergence lines[0]"},
		{"const t = Date.now(); setTimeout(() => log(Date.now() - t < 50 ? 'quick' : 'slow'))", "slow", "", "inconclusive clock lines[0]"},
		{"const t = Date.now(); for (let n = 1; n < 4 && Date.now() - t < 50; n++) log(n); log('end')", "1|end", "", "inconclusive clock lines[1]"},

		{"try { null.x } catch (e) { log('got', e) }", "got TypeError: another", "", "match +wording"},
		{"try { null.x } catch (e) { log('got', e, 1) }", "got TypeError: another 2", "", "divergence lines[0]"},
		{"try { new Array(-1) } catch (e) { log('got', e.message) }", "got invalid array length", "", "match +wording"},
		{"try { null.x } catch (e) { log('got', e) }", "got RangeError: another", "", "divergence lines[0]"},
		{"log(new TypeError('a'))", "TypeError: b", "", "divergence lines[0]"},
		{"try { log = 1 } catch (e) { log('a:', e.message) }", "a: invalid assignment to const 'x'", "", "match +wording"},
		{"try { log = 1 } catch (e) { log('a:', e.message) }", "b: invalid assignment to const 'x'", "", "divergence lines[0]"},
		{"log({a: 'x'}, [1, 2])", `Object { a: "x" } Array(2) [ 1, 2 ]`, "", "match +layout"},
		{"try { null.x } catch (e) { log({a: e.message}) }", "{a: `can't access property \"x\" of null`}", "", "match +wording +layout"},
		{"log({a: 'x'})", `{ a: "y" }`, "", "divergence lines[0]"},
	} {
		seen := FromRecords(Observation{Records: logs(test.native), Cut: test.cut})
		if got := summary(check(test.source, "chrome", seen)); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestADivergenceNamesItsRule(t *testing.T) {
	const (
		awaits = "(async () => { await Promise.resolve(); log('a') })(); Promise.resolve().then(() => log('b'))"
		frames = "for (let n = 1; n <= 5; n++) setTimeout(() => { log(n); requestAnimationFrame(() => log('frame')) })"
	)
	for _, test := range []struct{ host, source, seen, rule string }{
		{"chrome", "log('a'); log('b')", "b|a", "next-statement"},
		{"chrome", "queueMicrotask(() => log('a')); log('b')", "a|b", "run-to-completion"},
		{"chrome", "setTimeout(log, 0, 'a'); queueMicrotask(() => log('b'))", "a|b", "microtasks-first"},
		{"chrome", awaits, "b|a", "microtask-order"},
		{"chrome72", awaits, "a|b", "three-tick-await"},
		{"chrome", "setTimeout(log, 0, 'a'); setTimeout(log, 0, 'b')", "b|a", "queue-order"},
		{"chrome", "setTimeout(() => { log('a'); requestAnimationFrame(() => log('b')) })", "b|a", "caused-by"},
		{"textbook", frames, "1|2|3|4|5|frame|frame|frame|frame|frame", "render-always"},
		{"node", "queueMicrotask(() => log('a')); process.nextTick(log, 'b')", "a|b", "drain-ticks"},
		{"chrome", "log('a')", "b", "unknown-line"},
		{"chrome", "log('a')", "a|a", "extra-line"},
		{"chrome", "log('a'); log('b')", "a", "missing-line"},
	} {
		j := check(test.source, test.host, FromLines(strings.Split(test.seen, "|"), false))
		if j.Rule == nil || j.Rule.Code != test.rule {
			t.Errorf("%+v: got %s, rule %v", test, j.Verdict, j.Rule)
		}
	}
}

func TestARaceNamesBothCallbacksAndGivesItsSchedule(t *testing.T) {
	const source = "requestAnimationFrame(() => console.log('frame'))\nsetTimeout(() => console.log('timer'))"
	j := engine.Check(source, engine.Options{}, FromText("\nframe\ntimer\n\n", false))
	if j.Race == nil || j.Race.Usual.Line != 2 || j.Race.Winner.Line != 1 {
		t.Fatalf("got %+v", j)
	}
	replayed := engine.Run(source, engine.Options{Chooser: &loop.Schedule{Answers: j.Schedule}})
	if text := replayed.Trace.Texts[replayed.Trace.At(j.Difference.Step).Text]; text != "frame" || replayed.Lines[0] != "frame" {
		t.Errorf("the schedule prints %q, with %q at the difference", replayed.Lines, text)
	}
}

func TestPastedOutput(t *testing.T) {
	const stack = "\n    at Object.<anonymous> (/srv/a.js:1:16)\n    at node:internal/main/run_main_module:33:47"
	const nullish = "try { null.x } catch (e) { log(String(e), 1) }"
	for _, test := range []struct{ host, source, text, want string }{
		{"node", "log(new Error('x')); log(1)", "Error: x" + stack + "\n1", "match +rows"},
		{"node", "log(new Error('x')); log(1)", "Error: x" + stack + "\n2", "divergence lines[3] +rows"},
		{"chrome", "log(1); throw Error('x')", "1\nUncaught Error: x" + stack, "match +rows"},
		{"chrome", "log(''); log(1); log('')", "1", "match +rows"},
		{"node", "console.time('a'); setTimeout(() => console.timeEnd('a'), 100)", "a: 101.3ms", "match +clock"},
		{"node", "console.time('a'); setTimeout(() => console.timeEnd('a'), 61e3)", "a: 1:01.003 (m:ss.mmm)", "match +clock"},
		{"node", "const t = Date.now(); setTimeout(() => log(Date.now() - t > 1e9 ? 'late' : 'soon'))", "late", "inconclusive clock lines[0]"},
		{"chrome", nullish, `TypeError: can't access property "x" of null 1`, "match +wording"},
		{"chrome", nullish, `TypeError: null is not an object (evaluating 'null.x') 1`, "match +wording"},
		{"chrome", nullish, `TypeError: can't access property "x" of null 2`, "divergence lines[0]"},
		{"chrome", nullish, `TypeError: can't access property "y" of null 1`, "divergence lines[0]"},
		{"chrome", nullish, `TypeError: x is not a function 1`, "divergence lines[0]"},
		{"chrome", nullish, `TypeError: anything 1`, "divergence lines[0]"},
		{"chrome", "try { a } catch (e) { log(String(e)) }", "ReferenceError: b is not defined", "divergence lines[0]"},
		{"chrome", "try { new Array(-1) } catch (e) { log(String(e), 1) }", "RangeError: invalid array length 1", "match +wording"},
		{"chrome", "try { new Array(-1) } catch (e) { log(String(e), 1) }", "RangeError: invalid array length 2", "divergence lines[0]"},
		{"chrome", "try { new Array(-1) } catch (e) { log(e.message) }", "anything", "divergence lines[0]"},
		{"chrome", "try { JSON.parse('{a') } catch (e) { log(e.message, 1) }", "JSON.parse: expected property name or '}' at line 1 column 2 of the JSON data 1", "match +wording"},
		{"chrome", "log({ a: ['1', 'b c'] }, new Map([[1, 2]]))", `{ "a": [ "1", "b c" ] } Map(1) { 1 => 2 }`, "match +layout"},
		{"chrome", "log('Failed to fetch')", "Load failed", "divergence lines[0]"},
		{"chrome", "try { throw TypeError('not ' + [1, 2]) } catch (e) { log(String(e)) }", "TypeError: not 2,1", "divergence lines[0]"},
		{"chrome", "log(['1'])", "[1]", "divergence lines[0]"},
		{"chrome", "log(['b c'])", "['bc']", "divergence lines[0]"},
		{"chrome", "log('[a] b c [d]')", "[a] bc [d]", "divergence lines[0]"},
		{"node", "log(Math.random() < 2 ? 'a' : 'b')", "b", "inconclusive random lines[0]"},
	} {
		if got := summary(check(test.source, test.host, FromText(test.text, false))); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestTheSizeOfTheStackIsNoRule(t *testing.T) {
	const source = "let n = 0; const f = () => f(n++); try { f() } catch { console.log(n) }"
	if got := summary(engine.Check(source, engine.Options{}, FromText("12345", false))); got != "inconclusive stack lines[0]" {
		t.Errorf("got %s", got)
	}
}

func TestOnlyAnEndlessRecursionIsSureToOverflow(t *testing.T) {
	for depth, want := range map[string]Certainty{"11000": Unknown, "Infinity": Guaranteed} {
		source := "const sum = (n) => n && n + sum(n - 1); try { sum(" + depth + ") } catch (e) { console.log(e.name) }"
		if got := engine.Orders(source, engine.Options{}).Certainty; got != want {
			t.Errorf("%s: got %s", depth, got)
		}
	}
}

func TestAPrefixNeedsNoEnd(t *testing.T) {
	const source = "requestAnimationFrame(() => log('frame')); setInterval(log, 0, 'tick')"
	for seen, want := range map[string]Verdict{"": Match, "tick": Match, "frame\ntick": Race, "frame\nframe": Divergence} {
		if got := check(source, "chrome", FromText(seen, true)); got.Verdict != want {
			t.Errorf("%q: got %s, want %s", seen, summary(got), want)
		}
	}
}

func TestOnlyWhatAPageCannotSeeMayDiffer(t *testing.T) {
	native := Observation{Records: []Record{call("log", 0, inspect.Value{
		Kind: inspect.Array, Class: "Array", Size: 2,
		Items: []inspect.Value{{Kind: inspect.Promise, Class: "Promise"}, {Kind: inspect.Number, Text: "1"}},
	})}}
	for source, want := range map[string]string{
		"log([Promise.resolve(7), 1])": "match +layout",
		"log([Promise.resolve(7), 2])": "divergence lines[0]",
		"log([{}, 1])":                 "divergence lines[0]",
	} {
		if got := summary(check(source, "chrome", FromRecords(native))); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestErrorsAreCompared(t *testing.T) {
	native := Observation{Records: []Record{{Type: "error", Value: text("no"), Rejection: true}}}
	for source, want := range map[string]string{"Promise.reject('no')": "match", "throw 'no'": "divergence errors[0]"} {
		if got := summary(check(source, "chrome", FromRecords(native))); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestAnUncaughtBuiltInErrorMayHaveOtherWords(t *testing.T) {
	native := Observation{Records: []Record{{Type: "error", Value: text("SyntaxError: in other words")}}}
	if got := summary(check("setTimeout('(')", "chrome", FromRecords(native))); got != "match +wording" {
		t.Errorf("got %s", got)
	}
}

func TestAnotherEngineMayRenameAnErrorOrRewordAKnownOne(t *testing.T) {
	for source, record := range map[string]Record{
		"(function f() { f() })()":                            {Type: "error", Value: text("InternalError: too much recursion")},
		"Promise.all(1).catch((e) => console.log(e.message))": call("log", 0, text("Argument of Promise.all is not iterable")),
	} {
		j := engine.Check(source, engine.Options{Host: "firefox"}, FromRecords(Observation{Records: []Record{record}}))
		if got := summary(j); got != "match +wording" {
			t.Errorf("%s: got %s", source, got)
		}
	}
}

func TestAWorkerPrintsWhileThePageIsBusy(t *testing.T) {
	late := call("log", 20, text("worker"))
	late.Agent = 1
	records := []Record{call("group", 0, text("before")), call("log", 100, text("after")), late}
	got := FromRecords(Observation{Records: records}).Lines()
	if want := []string{"before", "worker", "  after"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSwappedLinesAreNeverExcused(t *testing.T) {
	line := rapid.StringMatching(`(timer |TypeError: |x is not a function )?[0-9]{1,2}`)
	for seed := range 200 {
		lines := rapid.SliceOfNDistinct(line, 2, 6, rapid.ID).Example(seed)
		swapped, at := slices.Clone(lines), seed%(len(lines)-1)
		swapped[at], swapped[at+1] = swapped[at+1], swapped[at]
		got := check(fmt.Sprintf("Date.now(); %q.split('|').forEach(line => log(line))", strings.Join(lines, "|")), "chrome", FromLines(swapped, false))
		if want := fmt.Sprintf("divergence lines[%d]", at); summary(got) != want {
			t.Fatalf("%q against %q: got %s, want %s", lines, swapped, summary(got), want)
		}
	}
}

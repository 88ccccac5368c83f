package web

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"twinloop/engine/trace"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

// summary is the lines, then each error, then why the run stopped.
func summary(source string, o Options) string {
	result := runUsual(source, o).Result
	parts := result.Lines
	for _, e := range result.Errors {
		parts = append(parts, strings.TrimSpace(fmt.Sprintf("%s @%d %s", e.Message, e.Line, e.Hint)))
	}
	if s := result.Stopped; s != nil {
		parts = append(parts, fmt.Sprintf("%s @%d: %s", s.Reason, s.Line, s.Message))
	}
	return strings.Join(parts, "|")
}

func TestResults(t *testing.T) {
	const worker = "new Worker(URL.createObjectURL(new Blob([%q])))"
	for _, test := range []struct{ host, kind, source, want string }{
		{"chrome", "js", "\nthrow new Error('x')", "Uncaught Error: x @2"},
		{"firefox", "js", "\nPromise.reject(new Error('x'))", "Uncaught (in promise) Error: x @2"},
		{"chrome", "js", "onerror = () => true; onunhandledrejection = (e) => e.preventDefault(); Promise.reject(); throw 1", ""},
		{"chrome", "js", "onerror = () => { throw 'inner' }; throw 'outer'", "Uncaught inner @1|Uncaught outer @1"},
		{"chrome", "mjs", "await 0;\nthrow new RangeError('x')", "Uncaught RangeError: x @2"},
		{"chrome", "js", fmt.Sprintf(worker, "throw new Error('x')"), "Uncaught Error: x @1"},

		{"chrome", "js", "setImmediate(() => {})", "Uncaught ReferenceError: setImmediate is not defined @1 Browsers have no setImmediate; the node host has it."},
		{"chrome72", "js", "scheduler", "Uncaught ReferenceError: scheduler is not defined @1 The chrome host has scheduler."},
		{"chrome72", "js", "structuredClone(1)", "not-modelled @1: On chrome72, globalThis.structuredClone is not modelled."},
		{"chrome72", "js", "AbortSignal.timeout(1)", "not-modelled @1: On chrome72, AbortSignal.timeout is not modelled."},
		{"chrome72", "mjs", "await 0", "not-modelled @0: Top-level await, which chrome72 lacks, is not modelled."},
		{"chrome72", "js", "const b = document.body; for (const c of [false, true]) b.addEventListener('x', () => console.log(c), c); b.dispatchEvent(new Event('x'))", "false|true"},
		{"firefox", "js", "console.log(typeof fetchLater, typeof nothing)", "undefined undefined"},
		{"chrome", "js", "console.log(1);\nindexedDB.x", "1|not-modelled @2: indexedDB is not modelled."},
		{"chrome", "js", "new MutationObserver((r) => r[1].oldValue).observe(document.body, { attributeOldValue: true }); document.body.style.top = '1px'; document.body.removeAttribute('style')",
			"not-modelled @1: Reading back the style top: 1px; is not modelled."},
		{"chrome", "js", "typeof Intl", "not-modelled @1: Intl is not modelled."},
		{"chrome", "js", "new Blob().stream()", "not-modelled @1: Blob.stream is not modelled."},
		{"chrome", "js", "console.profile()", "not-modelled @1: console.profile is not modelled."},
		{"chrome", "js", "location.href = '/next'", "not-modelled @1: Setting Location.href is not modelled."},
		{"chrome", "js", "screen = 1; function open() {} console.log(screen, typeof open)", "1 function"},
		{"chrome", "mjs", "\nimport _ from 'lodash'", `not-modelled @2: Importing "lodash" is not modelled: a snippet has no other files or packages.`},
		{"chrome", "js", "// @response /a dealy=1", `input @1: @response takes delay=, status=, type=, fail and, last, body=; not "dealy=1".`},

		{"chrome", "js", "alert(1); console.log(confirm('sure?'), prompt('name', 'x'))", "alert: 1|confirm: sure?|prompt: name|true x"},
		{"chrome", "js", "setTimeout(() => console.log(Math.round(performance.now())), 600000)", "600000"},
		{"chrome72", "js", "setTimeout(console.log, 1, 'one'); setTimeout(console.log, 0, 'zero')", "one|zero"},
		{"chrome", "js", "for (const t of [50, 150]) setTimeout(console.log, t, t);" +
			fmt.Sprintf(worker, "console.log('busy'); while (performance.now() < 100); console.log('free')"), "busy|50|free|150"},

		{"textbook", "js", "for (const n of [1, 2]) setTimeout(() => { console.log(n); requestAnimationFrame(() => console.log('frame')) })", "1|frame|2|frame"},
		{"textbook", "js", "fetch('/?delay=0').then(() => console.log('network')); setTimeout(console.log, 5, 'timer');" +
			"onmessage = () => console.log('message'); while (performance.now() < 10); postMessage(0)", "timer|message|network"},
	} {
		if got := summary(test.source, Options{Host: test.host, Kind: test.kind}); got != test.want {
			t.Errorf("%s on %s\n got %s\nwant %s", test.source, test.host, got, test.want)
		}
	}
}

func TestEndlessSnippetsStopAtABudget(t *testing.T) {
	for _, source := range []string{"setInterval(() => {}, 10_000)", "(function f() { requestAnimationFrame(f) })()"} {
		if stopped := runUsual(source, Options{Host: "chrome", Kind: "js"}).Result.Stopped; stopped == nil || stopped.Reason != trace.Budget {
			t.Errorf("%s: stopped = %v", source, stopped)
		}
	}
}

func TestAClickReachesAPageThatIsNeverIdle(t *testing.T) {
	const source = `<button onclick="clearInterval(timer); console.log('stopped')">b</button><script>timer = setInterval(() => {}, 1000)</script>`
	if got := summary(source, Options{Host: "chrome", Kind: "html", Clicks: []string{"button"}}); got != "stopped" {
		t.Error(got)
	}
}

var manyTimers = map[string]string{
	"chain":   "let n = 0; (function f() { if (++n < 100000) setTimeout(f); else console.log(n) })()",
	"at once": "let n = 0; const f = () => ++n == 100000 && console.log(n); for (let i = 0; i < 100000; i++) setTimeout(f, i * 7 % 1000)",
}

func TestAHundredThousandTimers(t *testing.T) {
	for name, source := range manyTimers {
		if got := summary(source, Options{Host: "chrome", Kind: "js"}); got != "100000" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func BenchmarkRun(b *testing.B) {
	for name, source := range map[string]string{
		"small": "setTimeout(() => console.log(1))", "chain": manyTimers["chain"], "at once": manyTimers["at once"],
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				runUsual(source, Options{Host: "chrome", Kind: "js"})
			}
		})
	}
}

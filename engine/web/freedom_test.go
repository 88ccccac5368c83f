package web

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

const prelude = `const log = (text) => () => console.log(text);
const port = (callback) => { const c = new MessageChannel(); c.port1.onmessage = callback; c.port2.postMessage(0); };
`

// allOrders runs every schedule, and lists each output with the least stall that gives it.
func allOrders(source string, o Options) string {
	stalls := map[string]time.Duration{}
	var visit func(answers []int, stall time.Duration)
	visit = func(answers []int, stall time.Duration) {
		r := runWith(prelude+source, o, answers)
		order := strings.Join(r.run.Result.Lines, "")
		if least, seen := stalls[order]; !seen || stall < least {
			stalls[order] = stall
		}
		for choice := len(answers); choice < len(r.Asked); choice++ {
			for i, option := range r.Asked[choice].Options[1:] {
				visit(r.answering(choice, i+1), max(stall, option.Stall))
			}
		}
	}
	visit(nil, 0)
	var orders []string
	for _, order := range slices.Sorted(maps.Keys(stalls)) {
		if stalls[order] > 0 {
			order += fmt.Sprint("+", stalls[order].Milliseconds())
		}
		orders = append(orders, order)
	}
	return strings.Join(orders, " ")
}

func TestWhatEachHostPermits(t *testing.T) {
	// An order that needs a stall is followed by the milliseconds.
	for _, test := range []struct{ source, chrome, firefox, html string }{
		{`setTimeout(log('a'), 10); setTimeout(log('b'), 10); setTimeout(log('c'), 500)`, "abc", "abc", "abc"},
		{`setTimeout(log('a'), 200); setTimeout(log('b'), 100)`, "ab+100 ba", "ab+100 ba", "ab+100 ba"},
		{`setTimeout(log('a'), 1); setTimeout(log('b'))`, "ba", "ab+1 ba", "ab+1 ba"},
		{`setTimeout(log('a'), 150); setTimeout(() => setTimeout(log('b'), 100), 100)`, "ab", "ab", "ab ba+50"},
		{`setTimeout(() => setTimeout(log('b'), 100), 100); setTimeout(log('a'), 150)`, "ab ba+50", "ab ba+50", "ab ba+50"},
		{`setTimeout(() => setTimeout(log('b')), 10); setTimeout(log('a'), 20)`, "ab+10 ba", "ab+10 ba", "ab+10 ba"},
		{`const i = setInterval(() => { console.log('b'); clearInterval(i) }, 20); setTimeout(log('a'), 20)`, "ba", "ba", "ba"},
		{`onmessage = log('b'); setTimeout(log('a')); postMessage(0)`, "ab", "ab ba+20", "ab ba"},
		{`setTimeout(log('a')); port(log('b'))`, "ab ba+20", "ab ba+20", "ab ba"},
		{`requestAnimationFrame(log('a')); setTimeout(log('b'), 10)`, "ab ba", "ab ba", "ab ba"},
		{`requestAnimationFrame(log('a')); requestAnimationFrame(log('b'))`, "ab", "ab", "ab"},
		{`requestAnimationFrame(log('a')); setTimeout(log('b'), 100)`, "ab ba+83", "ab ba+83", "ab ba+83"},
		{`requestIdleCallback(log('b')); requestIdleCallback(log('c')); setTimeout(log('a'))`,
			"abc bac+20 bca+20", "abc bac+20 bca+20", "abc bac+20 bca+20"},
		{`scheduler.postTask(log('b')); scheduler.postTask(log('a'), {priority: 'user-blocking'}); scheduler.postTask(log('c'))`, "abc", "abc", "abc"},
		{`fetch('/?delay=10').then(log('a')); fetch('/?delay=20').then(log('b'))`, "ab ba", "ab ba", "ab ba"},
		{`fetch('/?delay=10').then(log('a')); fetch('/?delay=100').then(log('b'))`, "ab ba+65", "ab ba+65", "ab ba+65"},
		{`const w = new Worker(URL.createObjectURL(new Blob(['postMessage("a"); postMessage("b")'])));
		  w.onmessage = (e) => console.log(e.data); setTimeout(log('c'), 10)`, "abc acb cab", "abc acb cab", "abc acb cab"},
	} {
		for host, want := range map[string]string{"chrome": test.chrome, "firefox": test.firefox, "html": test.html} {
			if got := allOrders(test.source, Options{Host: host, Kind: "js"}); got != want {
				t.Errorf("%s\n%s permits %q, want %q", test.source, host, got, want)
			}
		}
		if got := allOrders(test.source, Options{Host: "textbook", Kind: "js"}); strings.Contains(got, " ") {
			t.Errorf("%s\ntextbook permits %q, want one order", test.source, got)
		}
	}
}

func TestOnlyAnObservedClickMayComeBeforeThePageIsIdle(t *testing.T) {
	const source = `document.body.innerHTML = '<button>b</button>'; onclick = log('b'); setTimeout(log('a'), 100);`
	if got := allOrders(source+"// @click button", Options{Host: "chrome", Kind: "js"}); got != "ab" {
		t.Errorf("a declared click gives %q", got)
	}
	if got := allOrders(source, Options{Host: "chrome", Kind: "js", Clicks: []string{"button"}}); got != "ab ba+20" {
		t.Errorf("an observed click gives %q", got)
	}
}

var calls = []string{
	"setTimeout(%s)", "setTimeout(%s, 1)", "setTimeout(%s, 40)", "clearTimeout(setTimeout(%s, 5) - 1)",
	"{ let n = 0; const i = setInterval(() => { (%s)(); if (++n > 1) clearInterval(i) }, 2) }",
	"port(%s)", "queueMicrotask(%s)", "requestAnimationFrame(%s)", "requestIdleCallback(%s, {timeout: 3})",
	"scheduler.postTask(%s)", "scheduler.postTask(%s, {priority: 'background', delay: 2})", "scheduler.yield().then(%s)",
	"fetch('/?delay=1').then((r) => r.json()).then(%s)", "Promise.reject().finally(%s)",
	"{ (%s)(); const end = Date.now() + 6; while (Date.now() < end); }",
	"new Worker(URL.createObjectURL(new Blob(['console.log(0); postMessage(0)']))).onmessage = %s",
}

func drawProgram(t *rapid.T, depth int) string {
	var code strings.Builder
	for range rapid.IntRange(0, depth).Draw(t, "calls") {
		callback := fmt.Sprintf("() => { console.log(%d); %s}", rapid.IntRange(1, 999).Draw(t, "line"), drawProgram(t, depth-1))
		fmt.Fprintf(&code, rapid.SampledFrom(calls).Draw(t, "call")+";\n", callback)
	}
	return code.String()
}

type randomChooser func(loop.Choice) int

func (choose randomChooser) Choose(choice loop.Choice) int { return choose(choice) }

func TestAnyScheduleGivesASoundTrace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		source := prelude + drawProgram(t, 3)
		o := Options{Host: rapid.SampledFrom([]string{"chrome", "firefox", "html", "textbook"}).Draw(t, "host"), Kind: "js"}
		if usual, first := output(runUsual(source, o)), output(runWith(source, o, nil).run); usual != first {
			t.Fatalf("%s\nthe usual run gives %s, but the first options give %s", source, usual, first)
		}
		state := rapid.Uint32().Draw(t, "schedule")
		run := finish(newRun(source, randomChooser(func(choice loop.Choice) int {
			state = state*1664525 + 1013904223
			return int(state>>16) % len(choice.Options)
		})), o)
		if fault := faultIn(run); fault != "" {
			t.Fatalf("%s\n%s", source, fault)
		}
	})
}

// faultIn checks that the run ended, that no clock went back, and that no job is left over.
func faultIn(run *loop.Run) string {
	if run.Result.Stopped != nil {
		return run.Result.Stopped.Message
	}
	clocks, pending := map[uint8]float64{}, map[int32]bool{}
	for i := range run.Trace.Len() {
		step := run.Trace.At(i)
		if step.Time < clocks[step.Agent] {
			return fmt.Sprint("the clock goes back at step ", i)
		}
		clocks[step.Agent] = step.Time
		switch step.Kind {
		case trace.Wait, trace.Enqueue:
			pending[step.ID] = true
		case trace.Start, trace.Cancel:
			if !pending[step.ID] {
				return fmt.Sprint("the job of step ", i, " was not pending")
			}
			delete(pending, step.ID)
		}
	}
	if len(pending) > 0 {
		return fmt.Sprint("jobs are left over: ", pending)
	}
	return ""
}

func TestEarlyFramesMaySkipCallbacksOnFirefox(t *testing.T) {
	const page = `<body><script>
		new ResizeObserver(() => console.log("r")).observe(document.body);
		requestAnimationFrame(() => console.log("f"));
	</script>`
	for host, want := range map[string]string{"chrome": "fr", "firefox": "fr rf+16"} {
		if got := allOrders(page, Options{Host: host, Kind: "html"}); got != want {
			t.Errorf("%s: got %q, want %q", host, got, want)
		}
	}
}

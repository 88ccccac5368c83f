package rewrite_test

import (
	"testing"

	. "twinloop/engine/rewrite"
)

func TestUseOfClock(t *testing.T) {
	const start = "const t = Date.now(); const log = console.log;"
	for want, sources := range map[ClockUse][]string{
		ClockPrinted: {
			"setTimeout(() => log(`took ${(Date.now() - t).toFixed(1)} ms`, { at: Math.round(t) }), 5)",
			"const since = () => performance.now() - t; function say(...all) { console.log(since(), ...all) } say(since())",
			"function say(ms) { log(ms) } say(Date.now() - t); const sleep = (ms) => new Promise((r) => setTimeout(r, ms))",
			"{ let t = 0; if (t) log(1) } for (let t = 0; t < 3; t++) log(t)",
			"const [s, ns] = process.hrtime(); log(s * 1e9 + ns, new Date().toISOString().slice(11), new Date(0) > 5)",
			"function block(ms) { const end = Date.now() + ms; while (Date.now() < end); }",
			"const now = () => +new Date(); let n = 0; for (const from = now(); now() - from < 9; ) n++; log(n)",
			"const end = Date.now() + 9; for (;;) if (Date.now() > end) break;",
			"async function f() { await new Promise((r) => requestAnimationFrame(r)); log(await new Promise(requestAnimationFrame)) }",
			"requestAnimationFrame(function step(at) { log(at); requestAnimationFrame(step) }); setTimeout(log, task.time)",
		},
		ClockWaitedFor: {"setTimeout(log, 5); while (Date.now() - t < 9);", "setTimeout(() => { const end = t + 9; while (Date.now() < end); })"},
		ClockEscapes: {
			"setTimeout(log, t % 7)", "o.at = t", "list.push(t)", "use({ t })", "throw t", "log('#'.repeat(t))", "log(`${t}`.includes('7'))",
			"(function (f) { f(t) })(g)", "const raf = requestAnimationFrame", "function* g() { yield t }", "class A { at() { return t } }",
			"const { requestAnimationFrame: raf } = window", "const raf = window['request' + name]", "BigInt(t / 2)",
			"eval(text)", "console.log = check; console.log(t)", "console.assert(t)", "function f(a, b, c) { if (c) a() } f(...list, t)",
			"new Promise(requestAnimationFrame).then((at) => at > 5)", "async function f() { if (await Promise.resolve(t)) f() }",
		},
		ClockDecides: {
			"if (Date.now() - t > 6e5) log(1)", "log(t % 2 ? 'a' : 'b')", "t % 2 && log(1)", "log(['a', 'b'][t % 2])", "switch (t) {}", "log(!t)",
			"let a, b; setTimeout(() => { if (b) log(1) }); setTimeout(() => { b = a }); a = t",
			"function check(a, b) { return b > 5 } check(1, t)", "function f() { if (arguments[0]) f() } f(t)",
			"const { now } = Date; log(now() > 5)", "onclick = ({ timeStamp: at }) => at > 5", "onclick = (e) => e['timeStamp'] > 5",
			"var at = t; log(window.at > 5)", "log(globalThis['Da' + 'te'].now() > 5)", "log(new Date().getHours() < 12)",
			"requestAnimationFrame(step); function step(at) { if (at < 9) step() }",
			"while (Date.now() < t + 9) log(1)", "while (Date.now() !== t + 9);", "let done; while (Date.now() < t + 9) done = true",
			"let n = 0; while (Date.now() < t + 9) n++; log(n > 5)", "function work() { log(1); return Date.now() } while (work() < t);",
			"requestIdleCallback((d) => { while (d.timeRemaining() > 0 && list.length) list.pop() })",
			"new PerformanceObserver((list) => list.getEntries()[0].duration > 5)", "function f(...[x = t]) { return x > 5 }",
			"new IntersectionObserver(([entry]) => entry.time > 5)",
		},
	} {
		for _, source := range sources {
			tree, err := Parse("", start+source, Script, 20)
			if err != nil {
				t.Fatal(source, err)
			}
			if got := UseOfClock([]*Tree{tree}, nil); got != want {
				t.Errorf("%s: got %d, want %d", source, got, want)
			}
		}
	}
}

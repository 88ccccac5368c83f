package explore_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"twinloop/engine"
	. "twinloop/engine/explore"
	"twinloop/engine/loop"
)

func orders(source, host string) Orders {
	return engine.Orders("const log = console.log;"+source, engine.Options{Host: host, Limits: small})
}

func TestCertainty(t *testing.T) {
	for _, test := range []struct{ host, source, want string }{
		{"chrome", "log(1); queueMicrotask(() => log(2)); setTimeout(log, 0, 3)", "guaranteed 1"},
		{"chrome", "setTimeout(log, 10, 1); setTimeout(log, 20, 2)", "guaranteed 1"},
		{"chrome", "const t = Date.now(); setTimeout(() => log(Date.now() - t), 20)", "guaranteed 1"},
		{"chrome", "setTimeout(log, 50, 1); setTimeout(log, 20, 2)", "stable 1 after 3"},
		{"chrome", "let n = 0; setTimeout(() => n = 1, 50); setTimeout(() => log(n), 20)", "stable 1 after 3"},
		{"chrome", "const t = Date.now(); setTimeout(() => log(Date.now() - t > 99), 20)", "stable-clock 1"},
		{"chrome", "setTimeout(log, 0, 1); requestAnimationFrame(() => log(2))", "racy 2"},
		{"chrome", "const a = []; setTimeout(a.push.bind(a), 0, 1); requestAnimationFrame(() => a.push(2)); setTimeout(() => log(a), 99)", "racy 2"},
		{"firefox", "setTimeout(log, 50, 1); for (let i = 0; i < 1e8; i++); setTimeout(log, 0, 2)", "racy 2"},
		{"node", "log(Date.now()); setTimeout(log, 0, 1); setImmediate(log, 2)", "racy 2"},
		{"node", "setTimeout(() => process.exit(1)); setImmediate(() => process.exit(2))", "racy 2"},
		{"node", "console.time('a'); setTimeout(() => console.timeEnd('a'), 100)", "guaranteed 1"},
		{"chrome", "for (const n of 'ab') setTimeout(log, Math.random() * 1000, n)", "random 1"},
		{"chrome", "const t = Date.now(); setTimeout(() => log(Date.now() - t > 5000), 20)", "stable-clock 1"},
		{"chrome", "let n = 0; const t = Date.now(); while (Date.now() - t < 9) n++; log(n > 1e4)", "stable-clock 1"},
		{"chrome", "const t = Date.now(); setTimeout(() => log(Date.now() - t > 1e9), 20)", "stable-clock 1"},
		{"chrome", "eval('var t = Date.now()'); setTimeout(() => log(t - Date.now() < -1e9))", "stable-clock 1"},
		{"chrome", "const end = Date.now() + 30; setTimeout(log, 9, 1); while (Date.now() < end);", "guaranteed 1"},
		{"node", "const end = Date.now() + 30; setTimeout(log, 9, 1); while (Date.now() < end); setImmediate(log, 2)", "stable-clock 1"},
		{"node", "setTimeout(log, 9, 1); const end = Date.now() + 30; while (Date.now() < end); setImmediate(log, 2)", "guaranteed 1"},
		{"chrome", "let n = 0; setTimeout(() => n = 1, 50); setTimeout(() => log(n && Math.random() > 2 || 0), 20)", "random 1"},
		{"chrome", `const on = (text) => { log('on'); addEventListener('a', () => log(text)) }
			setTimeout(on, 0, 1); requestAnimationFrame(() => on(2)); setTimeout(() => dispatchEvent(new Event('a')), 99)`, "racy 2"},
		{"textbook", "setTimeout(log, 0, 1); requestAnimationFrame(() => log(2))", "guaranteed 1"},
		{"node", "setTimeout(log, 0, 1); setImmediate(log, 2)", "racy 2"},
		{"node", "setTimeout(() => { setTimeout(log, 0, 1); setImmediate(log, 2) })", "guaranteed 1"},
		{"chrome", "setInterval(log, 1, 1)", "stopped 1"},
		{"chrome", "const e = new Event('a'); log(e.timeStamp, e['timeStamp'], new Date, performance.now())", "guaranteed 1"},
		{"chrome", "new Promise(requestAnimationFrame).then(log); new IntersectionObserver(([e]) => log(e.time)).observe(document.body)", "guaranteed 1"},
		{"chrome", "const { ['time' + 'Stamp']: t } = new Event('a'); log(t > 1e12)", "stable-clock 1"},
		{"chrome", "const e = new Event('a'); log(e.timeStamp, Reflect.get(e, 'time' + 'Stamp') > 1e12)", "stable-clock 1"},
		{"chrome", "const w = frames; w['request' + 'AnimationFrame']((t) => log(t > 1e12))", "stable-clock 1"},
		{"node", "import 'node:fs'; log(Date.now() < 0)", "stable-clock 1"},
		{"node", "log(process.pid % 2 ? 'odd' : 'even')", "machine 1"},
		{"node", "import { env } from 'node:process'; log(env.HOME ? 1 : 2)", "machine 1"},
		{"node", "import process from 'node:process'; process.nextTick(log, 1)", "guaranteed 1"},
		{"node", "log(__dirname.length)", "machine 1"},
		{"node", "require('fs').stat(__filename, (e, stats) => log(stats.mtime))", "machine 1"},
		{"node", "require('fs').stat(__filename, (e, stats) => log(stats.size, new Error('a')))", "guaranteed 1"},
		{"node", "log(Math.sin(1))", "machine 1"},
		{"node", "log(Math.sin(1).toFixed(9), Math.hypot(3, 4), 2 ** -3, 10 ** 15)", "guaranteed 1"},
		{"node", "log(setTimeout(Object))", "machine 1"},
		{"node", "log(new Date(2024, 0, 15).toISOString())", "machine 1"},
		{"node", "log(new Date('2024-01-15').getHours())", "machine 1"},
		{"node", "log(new Date(2024, 0, 15).toLocaleDateString())", "machine 1"},
		{"node", "log(new Date(2024, 0, 15).getDate(), new Date('2024-01-15T10:00Z'), Date.parse('2024-01-15'), new Date() instanceof Date)", "guaranteed 1"},
		{"node", "log(new Date().toLocaleString(), String(new Date()), new Date().getHours())", "guaranteed 1"},
		{"chrome", "log(window === top)", "machine 1"},
		{"chrome", "log(new Error('a').stack)", "guaranteed 1"},
		{"firefox", "log(new Error('a').stack)", "machine 1"},
		{"chrome", "log(location.hostname === 'blog')", "machine 1"},
		{"chrome", "fetch('/a').then((r) => log(r.url))", "machine 1"},
		{"html", "let n = 0; [3, 1, 2, 5, 4, 9, 0].sort((a, b) => (n++, a - b)); log(n)", "machine 1"},
	} {
		o := orders(test.source, test.host)
		got := fmt.Sprint(o.Summary.Code, " ", len(o.Orders))
		if o.Stalled != nil {
			got += fmt.Sprint(" after ", o.Stalled.Race.Stall, " ms")
		}
		if !strings.HasPrefix(got, test.want) {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

const eightCallbacks = `
	const { port1, port2 } = new MessageChannel();
	port1.onmessage = (event) => console.log('port', event.data);
	onmessage = (event) => console.log('window', event.data);
	for (const n of [1, 2]) {
		setTimeout(() => console.log('timer', n));
		port2.postMessage(n);
		postMessage(n, '*');
		scheduler.postTask(() => console.log('task', n));
	}`

func TestEquivalentSchedulesArePruned(t *testing.T) {
	budget := DefaultBudget
	budget.Runs = 200
	o := engine.Orders(eightCallbacks, engine.Options{Host: "html", Budget: &budget})
	if want := 8 * 7 * 6 * 5 * 4 * 3 * 2 / 16; len(o.Orders) != want || !o.Complete {
		t.Errorf("got %d orders, complete %v; want all %d", len(o.Orders), o.Complete, want)
	}
}

func TestAListThatIsCutShortSaysSo(t *testing.T) {
	for _, budget := range []Budget{{Runs: 5, Work: 1e6, Orders: 5000}, {Runs: 500, Work: 1e6, Orders: 7}} {
		o := engine.Orders(eightCallbacks, engine.Options{Host: "html", Budget: &budget})
		if o.Complete || o.Certainty != Racy || len(o.Orders) > budget.Orders {
			t.Errorf("%+v: got %d orders, %s, complete %v", budget, len(o.Orders), o.Certainty, o.Complete)
		}
	}
}

// everyOutput tries each schedule within the slack, with no pruning.
func everyOutput(source string, o engine.Options, answers []int, found map[string]bool) {
	schedule := &loop.Schedule{Answers: answers}
	o.Chooser = schedule
	found[strings.Join(engine.Run(source, o).Lines, "|")] = true
	for depth := len(answers); depth < len(schedule.Asked); depth++ {
		for answer, option := range schedule.Asked[depth].Options {
			if answer > 0 && option.Stall <= Slack {
				everyOutput(source, o, slices.Concat(answers, make([]int, depth-len(answers)), []int{answer}), found)
			}
		}
	}
}

func TestPruningLosesNoOrder(t *testing.T) {
	action := rapid.SampledFrom([]string{
		"console.log('ID')", "console.log('ID', n)", "n = n * 2 + 1", "n++, console.log('ID')", "resolve('ID')",
		"queueMicrotask(() => console.log('micro ID'))", "{ const seen = n; setTimeout(() => console.log('ID saw', seen)) }",
	})
	source := rapid.SampledFrom([]string{"setTimeout(F)", "setTimeout(F, 1)", "requestAnimationFrame(F)", "scheduler.postTask(F)", "post(F)"})
	program := rapid.Custom(func(t *rapid.T) string {
		text := "let n = 0; const { promise, resolve } = Promise.withResolvers(); promise.then(console.log);" +
			"function post(f) { const c = new MessageChannel(); c.port1.onmessage = f; c.port2.postMessage(0) }\n"
		for id := range 4 {
			callback := "() => { " + strings.ReplaceAll(action.Draw(t, "action"), "ID", fmt.Sprint(id)) + " }"
			text += strings.Replace(source.Draw(t, "source"), "(F", "("+callback, 1) + ";\n"
		}
		return text
	})
	for seed := range 60 {
		text, o := program.Example(seed), engine.Options{Host: []string{"chrome", "firefox", "html"}[seed%3]}
		want, got := map[string]bool{}, map[string]bool{}
		everyOutput(text, o, nil, want)
		for _, order := range engine.Orders(text, o).Orders {
			got[strings.Join(order.Lines, "|")] = true
		}
		if !maps.Equal(got, want) {
			t.Errorf("%s on %s:\n got %v\nwant %v", text, o.Host, got, want)
		}
	}
}

func TestListingOptionsCountsAsWork(t *testing.T) {
	const source = "for (let i = 0; i < 2000; i++) setTimeout(Object)"
	o := engine.Orders(source, engine.Options{Budget: &Budget{Runs: 9, Work: 100_000, Orders: 9}})
	if o.Summary.Code != "cut" {
		t.Errorf("got %s", o.Summary.Code)
	}
}

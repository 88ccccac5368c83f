package engine

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

func tight() *loop.Limits {
	limits := loop.DefaultLimits
	limits.Steps, limits.Spins, limits.Lines, limits.OutputBytes, limits.SourceBytes = 50_000, 5_000, 5_000, 100_000, 10_000
	limits.Pending = 1000
	return &limits
}

func TestRunawaysStopAndSayWhy(t *testing.T) {
	for source, want := range map[string]string{
		"for (;;) {}":                         "step budget",
		"for (let i = 0; i >= 0; i += 0);":    "step budget",
		"for (let i = 1; i > 0; i++);":        "step budget",
		"for (;;) try { for (;;); } catch {}": "step budget",
		"eval('while (true) {}')":             "step budget",
		"for (const x of (function* () { try { for (;;) yield } finally { console.log('ran') } })());": "step budget",
		"new Worker(URL.createObjectURL(new Blob(['for (;;);'])))":                                     "step budget",
		"(function again() { Promise.resolve().then(again) })()":                                       "starves",
		"(async () => { for (;;) await 0 })()":                                                         "starves",
		"(function twice() { setTimeout(twice); setTimeout(twice) })()":                                "pending tasks",
		"setInterval(() => {}, 1000)":                                                                  "virtual time budget",
		"while (Date.now());":                                                                          "busy-wait budget",
		"for (;;) console.log()":                                                                       "5000 lines",
		"for (;;) console.log('x'.repeat(999))":                                                        "100000 bytes",
		"for (;;) eval('1' + ' '.repeat(999))":                                                         "source made at run time",
		"function f(a = f()) {} f()":                                                                   "call stack budget",
		strings.Repeat("(", 300) + "1" + strings.Repeat(")", 300):                                      "nested",
		"0" + strings.Repeat("+1", 3000):                                                               "nested",
	} {
		o := Run("console.log('first');\n"+source, Options{Limits: tight()})
		if s := o.Stopped; s == nil || s.Reason != trace.Budget || !strings.Contains(s.Message, want) || s.Line != 2 {
			t.Errorf("%.60s: stopped with %+v, want %q on line 2", source, s, want)
		} else if last := o.Trace.At(o.Trace.Len() - 1); last.Kind != trace.Stop || slices.Contains(o.Lines, "ran") || want != "nested" && o.Lines[0] != "first" {
			t.Errorf("%.60s: ends in %s, having printed %.5q", source, last.Kind, o.Lines)
		}
	}
}

func TestLongWaitsCostNothing(t *testing.T) {
	o := Run(`
		const start = Date.now();
		for (let i = 0; i < 1e9; i++) {}
		while (Date.now() - start < 4000);
		setTimeout(() => console.log(Math.round((Date.now() - start) / 100)), 600_000);`, Options{})
	var busy []trace.Reason
	for i := range o.Trace.Len() {
		if step := o.Trace.At(i); step.Kind == trace.Busy {
			busy = append(busy, step.Reason)
		}
	}
	if !slices.Equal(busy, []trace.Reason{trace.CountedLoop, trace.BusyWait}) || o.Trace.Len() > 30 || !slices.Equal(o.Lines, []string{"6040"}) {
		t.Errorf("got %q in %d steps, busy %v", o.Lines, o.Trace.Len(), busy)
	}
}

func TestRefusalsNameTheCauseAndThePlace(t *testing.T) {
	for _, test := range []struct {
		kind         Kind
		source, want string
		line, column int
	}{
		{Script, "let a = 1\nlet b = ;", "Unexpected token ';'", 2, 9},
		{Script, "'😀'; let a, a", "already been declared", 1, 14},
		{Script, "function f(a) { let a }", "already been declared", 1, 21},
		{Script, "setTimeout(() => {\n", "Unexpected end of input", 1, 19},
		{Script, "console.log(“hi”)", "curly quote", 1, 13},
		{Script, "console.log('你好')；", "full-width", 1, 18},
		{Script, "\n```js\nconsole.log(1)\n```", "Markdown", 2, 1},
		{Script, "Here it is:\n~~~js\nf()\n~~~", "Markdown", 2, 1},
		{Markup, "```html\n<p>\n```", "Markdown", 1, 1},
		{Script, "f('it’s’)", "curly quote", 1, 8},
		{Script, "\x1b[31mf()", "colour code", 1, 1},
		{Script, "f(() =&gt; 1)", "escaped HTML", 1, 6},
		{Script, "1 f()\n2 g()", "line number", 1, 3},
		{Script, "new Promise<number>((r) => r(1))", "TypeScript", 1, 12},
		{Script, "function f(a?: string) {}", "TypeScript", 1, 13},
		{Script, "f(a!.b)", "TypeScript", 1, 4},
		{Script, "const n: number = 1", "TypeScript", 1, 8},
		{Script, "const b = <b/>", "JSX", 1, 11},
		{Script, "<script></script>", "markup", 1, 1},
		{Script, "await sleep(1)", "top level of a module", 1, 7},
		{Script, "import _ from 'lodash'", "outside a module", 1, 1},
		{Script, "'\xb9\xfe'", "not UTF-8", 1, 2},
		{Module, "\nimport _ from 'lodash'", "lodash", 2, 1},
		{Module, "return", "Illegal return", 1, 1},
		{Module, "});(function () {", "Unexpected token '}'", 1, 1},
		{Markup, "<p>\n<script>let = = 1</script>", "Unexpected token '='", 2, 15},
		{Script, "\n\nindexedDB.open('x')", "indexedDB", 3, 1},
	} {
		s := Run(test.source, Options{Kind: test.kind}).Stopped
		if s == nil || !strings.Contains(s.Message, test.want) || s.Position != (trace.Position{Line: test.line, Column: test.column}) {
			t.Errorf("%+v: got %+v", test, s)
		}
	}
}

func TestWhatOnlyLooksForeignRuns(t *testing.T) {
	o := Run("/*\n```js\nnew Promise<T>\n*/ console.log(`\n~~~`.trim(), 'new Promise<T>')", Options{})
	if !slices.Equal(o.Lines, []string{"~~~ new Promise<T>"}) {
		t.Errorf("got %+v", o.Result)
	}
}

func TestNoSourceMapIsRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "broken.map")
	if err := os.WriteFile(path, []byte("reading this is a syntax error"), 0o600); err != nil {
		t.Fatal(err)
	}
	comment := "\n//# sourceMappingURL=" + filepath.ToSlash(path)
	o := Run(fmt.Sprintf("eval(%q); eval(%q); Function(%q); console.log('ran')%s", comment, "`"+comment+"#`", comment, comment), Options{})
	if !slices.Equal(o.Lines, []string{"ran"}) {
		t.Errorf("got %+v", o.Result)
	}
}

func TestErrorsAreReportedWhereTheyAreMade(t *testing.T) {
	for source, want := range map[string]trace.Problem{
		"async function f() {\n  await 0;\n  throw new Error('late');\n}\nf()": {Message: "Uncaught (in promise) Error: late", Position: trace.Position{Line: 3, Column: 9}},
		"setTimeout(() => {\n  throw 'text' })":                                {Message: "Uncaught text", Position: trace.Position{Line: 2, Column: 3}},
		"const 名 = {};\n名.缺少()":                                                {Message: "Uncaught TypeError: 名.缺少 is not a function", Position: trace.Position{Line: 2, Column: 3}},
		"\nPromise.reject(1).then(() => {})":                                   {Message: "Uncaught (in promise) 1", Position: trace.Position{Line: 2, Column: 1}},
		"\neval('\\n\\n\\nthrow Error(1)')":                                    {Message: "Uncaught Error: 1", Position: trace.Position{Line: 2, Column: 1}},
	} {
		if got := Run(source, Options{}).Errors; !slices.Equal(got, []trace.Problem{want}) {
			t.Errorf("%s\n got %+v\nwant %+v", source, got, want)
		}
	}
}

func TestStacksShowOnlyTheSnippetsFrames(t *testing.T) {
	got := Run(`class Refused extends Error { constructor() { super('no'); Error.captureStackTrace(this, Refused) } }
async function inner() { console.log(new Refused().stack); await 0; console.log(new Error('later').stack) }
const outer = async () => inner();
outer()`, Options{}).Lines
	want := []string{
		"Error: no", "    at inner (snippet.js:2:38)", "    at outer (snippet.js:3:27)", "    at snippet.js:4:1",
		"Error: later", "    at inner (snippet.js:2:81)",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAnAnonymousDefaultExportIsADeclaration(t *testing.T) {
	for _, declaration := range []string{"function(){}", "async function*(){}", "class extends Object{}", "function named(){}", "1;"} {
		if o := Run("export default "+declaration+"\n[1].forEach((n) => console.log(n))", Options{Kind: Module}); !slices.Equal(o.Lines, []string{"1"}) {
			t.Errorf("%s: got %+v", declaration, o.Result)
		}
	}
}

func encode(o Outcome) []byte {
	var out bytes.Buffer
	_ = o.Trace.WriteJSON(&out, o.Result)
	return out.Bytes()
}

func TestSavedFormsGiveTheSameTrace(t *testing.T) {
	const clean = "#!/usr/bin/env node\nconst f = () => `a\nb`;\nconsole.log(f(), String(f), Math.random())\n"
	want := Run(clean, Options{})
	if len(want.Lines) != 3 {
		t.Fatalf("got %+v", want.Result)
	}
	for _, saved := range []string{clean, "\uFEFF" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r")} {
		if got := Run(saved, Options{}); !bytes.Equal(encode(got), encode(want)) {
			t.Errorf("%q gives %+v", saved, got.Result)
		}
	}
	if got := Run(strings.ReplaceAll(clean, ", ", ",\u00A0"), Options{}); !slices.Equal(got.Lines, want.Lines) {
		t.Errorf("with non-breaking spaces: %+v", got.Result)
	}
}

func TestTheTraceShowsHiddenTicksAndWrites(t *testing.T) {
	o := Run("let n = 1; n++; new Promise((resolve) => resolve(Promise.resolve(n))).then()", Options{})
	var ticks, writes []string
	for i := range o.Trace.Len() {
		switch step := o.Trace.At(i); {
		case step.Kind == trace.Enqueue && step.Queue == trace.Microtasks:
			ticks = append(ticks, step.Reason.String())
		case step.Kind == trace.Write && o.Trace.Sites[step.Site].Name == "n":
			writes = append(writes, o.Trace.Texts[step.Text])
		}
	}
	if !slices.Equal(ticks, []string{"thenable-job", "reaction", "pass-through"}) || !slices.Equal(writes, []string{"1", "2"}) {
		t.Errorf("got ticks %q and writes %q", ticks, writes)
	}
}

func TestEachWayToSearchIsReportedOnce(t *testing.T) {
	var got []string
	o := Run(`const text = "xaxa", all = /a/g;
		/1/.test(text); /2/.exec(text)?.[0]; text.match(/3/); [...text.matchAll(/4/g)]; text.replace(/5/, ""); text.search(/6/); text.split(/7/);
		while (all.exec(text)) console.log(all.lastIndex); ({ exec() {} }).exec(text); null?.exec(text); null?.a.exec(text)`, Options{Watch: func(run *loop.Run) {
		run.OnMatch = func(pattern, _, _ string) func() { got = append(got, pattern); return func() {} }
	}})
	if strings.Join(got, "") != "1234567a" || !slices.Equal(o.Lines, []string{"2", "4"}) || len(o.Errors) > 0 {
		t.Errorf("got %q and %+v", got, o.Result)
	}
}

func TestAScheduleOfRelease020GivesItsOrder(t *testing.T) {
	const page = `<body><script>setTimeout(() => console.log("timer")); requestAnimationFrame(() => console.log("frame"))</script><p>a</p>`
	for _, answers := range [][]int{{0, 1}, Orders(page, Options{Kind: Markup}).Orders[1].Schedule} {
		if o := Run(page, Options{Kind: Markup, Chooser: &loop.Schedule{Answers: answers}}); !slices.Equal(o.Lines, []string{"frame", "timer"}) {
			t.Errorf("%v gives %+v", answers, o.Result)
		}
	}
}

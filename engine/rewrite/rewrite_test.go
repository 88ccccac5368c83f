package rewrite_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dop251/goja"
	"pgregory.net/rapid"

	"twinloop/engine"
	"twinloop/engine/loop"
	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// expand fills each E and S of a template with a random expression or statement.
func expand(t *rapid.T, template string, depth int) string {
	expressions := []string{
		"a", "b", "1", "o.x", "a++", "--b", "o?.y?.z",
		"(a = E)", "(b -= E)", "(o.x ||= E)", "(E, E)", "(E ? E : E)", "(E) / (E)", "log(E)", "`${E}`", "(([a, b = E] = [E]), a)",
		"(x => (E))(E)", "((x, { y = E }) => x + y + (({}) => 0).length)(E, o)", "(({ set s([v]) { S } }).s = [E])[0]", "(async x => E)(0).constructor.name", "(function (p = E) { S return p })()", "[...(function* () { S yield E })()].length",
		"({ m() { S return this.v }, v: E }).m()", "new (class { f = E })().f", "(async () => { S log(await (E)) })().constructor.name",
	}
	statements := []string{
		"log(E);", "E\n;", ";",
		"if (E) S else S", "if (E) while (turns++ < 3) log(E); else log(E);", "{ let a = 2; S }", "for (let i = 0; i < 2; i++) S", "for (const [k] of [[E]]) S",
		"do log(E); while (false)\n", "switch (E) { case 1: S default: S }", "try { S throw E } catch (e) { log(e); S } finally { S }",
		"(function () { 'use strict'\n; return inner(); function inner() { S } })();", "(function () { for (const v of [1]) try { return log(E) } finally { S } })();",
	}
	return regexp.MustCompile(`\b[ES]\b`).ReplaceAllStringFunc(template, func(hole string) string {
		choices, leaves := expressions, 7
		if hole == "S" {
			choices, leaves = statements, 3
		}
		if depth <= 0 {
			choices = choices[:leaves]
		}
		return expand(t, rapid.SampledFrom(choices).Draw(t, hole), depth-1)
	})
}

// bare runs a program on goja alone, with guards that do nothing.
func bare(source string) (lines []string, err error) {
	vm := goja.New()
	_ = vm.Set("console", map[string]any{"log": func(line string) { lines = append(lines, line) }})
	_, err = vm.RunString("const __twinloop = { enter() {}, loop() {}, count() {}, spin() {}, chain() {}, caught() {}, waits: (test) => test };" + source)
	return lines, err
}

var insertions = regexp.MustCompile(` ?/\*<tl\*/.*?/\*tl>\*/`)

func TestProbesAndGuardsChangeNoOutput(t *testing.T) {
	program := rapid.Custom(func(t *rapid.T) string {
		return expand(t, "var turns = 0, a = 0, b = 1, o = { x: 0 }; function log(v) { console.log('' + v); return v }\nS S log(a + ' ' + b)", 4)
	})
	for seed := range 300 {
		source := program.Example(seed)
		want, err := bare(source)
		if err != nil {
			t.Fatalf("%s\n%v", source, err)
		}
		native, refusal := engine.Native(source, engine.Options{}, trace.New(trace.Source{}, 0))
		guarded, err := bare(native.Code)
		if refusal != nil || err != nil || strings.ReplaceAll(insertions.ReplaceAllString(native.Code, ""), " ", "") != strings.ReplaceAll(source, " ", "") {
			t.Fatalf("%s\nis guarded as %s\n%v %v", source, native.Code, refusal, err)
		}
		for form, got := range map[string][]string{
			"guarded": guarded,
			"lowered": engine.Run(source, engine.Options{}).Lines,
			"printed": engine.Run("eval("+strconv.Quote(source)+")", engine.Options{}).Lines,
		} {
			if !slices.Equal(got, want) {
				t.Fatalf("%s\n%s gives %q\nwant %q", source, form, got, want)
			}
		}
	}
}

func TestEachLoopAndFunctionIsGuarded(t *testing.T) {
	tree, err := rewrite.Parse("", "async function f() { 'use strict'\n for (;;) (a)/await new B(); while ((now()) < 1/a) {} try {} catch { eval(x => (1)) } }", rewrite.Script, 10)
	if err != nil {
		t.Fatal(err)
	}
	got := strings.NewReplacer("/*<tl*/", "«", "/*tl>*/", "»", "__twinloop.", "").Replace(tree.Guard())
	want := "async function f() { 'use strict'«;enter();»\n for (;;) «if(void spin());else »(a)/await new B(); while («waits(»(now()) < 1/a«)») {«loop();»} " +
		"try {} catch {«caught();» «direct()(»eval(«source(»x => «(enter(),»(1)«))»«)») } }"
	if got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

// FuzzRewrite checks that no text makes the rewriter fail, and that what it makes of code
// that compiles also compiles: with guards, and printed for eval.
func FuzzRewrite(f *testing.F) {
	for _, seed := range []string{
		"", "`${", "export default class {}", "import {a as b, 'c' as d} from", "async\nfunction f() {}", "a: b: for await (x of y) continue a",
		"class A extends B { static async *#m() { yield* super.m?.() } }", "x = /[/]/g; with (o) if (a) function g() {}", "for (var i = 0 in {}) ; #!",
	} {
		f.Add(seed)
	}
	limits := loop.DefaultLimits
	limits.Steps, limits.Spins = 2000, 100
	f.Fuzz(func(t *testing.T, source string) {
		// compiles runs a text, which may go wrong in any way but by the engine's fault.
		compiles := func(text string, o engine.Options) (engine.Outcome, bool) {
			outcome := engine.Run(text, o)
			if outcome.Stopped != nil && outcome.Stopped.Reason == trace.Internal {
				t.Fatalf("%s\n%s", text, outcome.Stopped.Message)
			}
			return outcome, outcome.Stopped == nil || outcome.Trace.Len() > 3 && outcome.Stopped.Reason != trace.SyntaxError
		}
		for _, kind := range []engine.Kind{engine.Script, engine.Module} {
			o := engine.Options{Limits: &limits, Kind: kind}
			outcome, valid := compiles(source, o)
			native, refusal := engine.Native(source, o, outcome.Trace)
			if !valid {
				continue
			}
			if guarded, valid := compiles(native.Code, o); refusal != nil || !valid && guarded.Stopped.Reason == trace.SyntaxError {
				t.Fatalf("guarded as %s\n%v %v", native.Code, refusal, guarded.Stopped)
			}
			quoted, _ := json.Marshal(source)
			printed, _ := compiles("(0, eval)("+string(quoted)+")", o)
			if kind == engine.Script && len(outcome.Errors) == 0 && len(printed.Errors) > 0 && strings.Contains(printed.Errors[0].Message, "SyntaxError") {
				t.Fatalf("in eval: %s", printed.Errors[0].Message)
			}
		}
	})
}

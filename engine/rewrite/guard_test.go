package rewrite_test

import (
	"strings"
	"testing"

	"twinloop/engine/rewrite"
)

func TestCodeWithNoVisibleEndIsToldFromLongCode(t *testing.T) {
	for want, sources := range map[bool][]string{
		true: {
			"while (true) {}",
			"for (;;) try { work(); } catch {}",
			"do console.log(i); while (i < 10)",
			"for (let i = 0; i < 10; i--) work(i)",
			"for (let i = 0; i < Infinity; i++);",
			"let done; setTimeout(() => done = true); while (!done) work();",
			"let done; p.then(() => done = true); while (true) if (done) break;",
			"while (!state.done);",
			"for (;;) switch (n++) { case 1: break; }",
			"async function f() { while (true) await null; }",
			"const f = () => Promise.resolve().then(f)",
			"function f() { if (++n % 9) console.log(n); queueMicrotask(() => f()); }",
			"async function a() { await 0; b(); } function b() { a(); }",
			"class A { tick() { queueMicrotask(() => this.tick()); } }",
			"let stop; setTimeout(() => stop = true); function f() { if (stop) return; queueMicrotask(f); }",
			"new MutationObserver(() => { node.data++; })",
		},
		false: {
			"for (let i = 0; i < 1e8; i++) sum += i",
			"while (i < 1e8) sum += i++",
			"while (true) if (++i > 1e8) break;",
			"while (queue.length) queue.pop()",
			"while (Date.now() < end);",
			"function step() { done = ++n > 1e8; } while (!done) step();",
			"async function f() { p.then(() => done = true); while (!done) await null; }",
			"function* ids() { while (true) yield n++; }",
			"outer: for (;;) { do { if (n++) break outer; } while (n); }",
			"do work(); while (0)",
			"const fib = (n) => n < 2 ? n : fib(n - 1) + fib(n - 2)",
			"function f() { if (++n < 1e6) queueMicrotask(f); }",
			"async function f(n) { if (!n) return; await 0; f(n - 1); }",
			"function f() { f(); }",
			"const retry = () => work().catch(retry)",
			"function walk(node) { queueMicrotask(() => node.children.forEach(walk)); }",
			"list.map(async (item) => { await item; })",
		},
	} {
		for _, source := range sources {
			tree, err := rewrite.Parse("", source, rewrite.Script, 10)
			if err != nil {
				t.Fatal(source, err)
			}
			guarded := tree.Guard()
			if got := strings.Contains(guarded, ".spin()") || strings.Contains(guarded, ".chain()"); got != want {
				t.Errorf("endless is %t for %s", got, guarded)
			}
		}
	}
}

package console_test

import (
	"encoding/json"
	"strings"
	"testing"

	"twinloop/engine/console"
	"twinloop/engine/inspect"
	"twinloop/engine/loop"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// printed runs code on bare goja with a console and a function preview.
func printed(t *testing.T, style console.Style, code string) string {
	t.Helper()
	run := loop.NewRun(trace.Source{}, loop.DefaultLimits, nil)
	run.Do(func() {
		r := realm.New(run.NewAgent(0), 1)
		console.Install(r, inspect.New(r), style)
		realm.Check(r.VM.Set("preview", r.Preview))
		_, err := r.VM.RunString(code)
		realm.Check(err)
	})
	if stopped := run.Result.Stopped; stopped != nil {
		t.Errorf("%s: %s", code, stopped.Message)
	}
	return strings.Join(run.Result.Lines, "\n")
}

func TestBrowser(t *testing.T) {
	for code, want := range map[string]string{
		`console.log('a', 1, -0, 2n, null, undefined, Symbol('s'))`:                 `a 1 -0 2n null undefined Symbol(s)`,
		`console.log({a: 1, b: 'x', c: [1, , , "it's"], f() {}, get g() {}})`:       `{a: 1, b: 'x', c: [1, empty × 2, "it's"], f: ƒ, g: (...)}`,
		`console.log(new Map([['a', 1]]), new Set([1]), new Uint8Array(2))`:         `Map(1) {'a' => 1} Set(1) {1} Uint8Array(2) [0, 0]`,
		`class Foo { x = 1 }; console.log(new Foo(), Foo, function f() {})`:         `Foo {x: 1} class Foo ƒ f()`,
		`console.log(new TypeError('boom'), /a/gi, Object(1), Object(Symbol('s')))`: `TypeError: boom /a/gi Number {1} Symbol {Symbol(s)}`,
		`const a = {}; a.a = a; console.log(a, [[[[[1]]]]])`:                        `{a: [Circular]} [[[[Array(1)]]]]`,
		`console.log('%s is %d%% %c%o %s', 'a', '4.5px', 'color: red', 'b')`:        `a is 4% 'b' %s`,
		`console.log('%s', {toString: () => 'mine'}, 1)`:                            `mine 1`,
		`console.group('g'); console.count(); console.groupEnd(); console.count()`:  "g\n  default: 1\ndefault: 2",
		`console.assert(1, 'no'); console.assert(0, 'is %d', 1)`:                    `Assertion failed: is 1`,
		`console.time('t'); console.timeEnd('t'); console.timeEnd('t')`:             "t: 0.001 ms\nTimer 't' does not exist",
		`console.table([{a: '中'}, 2])`: "┌─────────┬──────┬───────┐\n│ (index) │ a    │ Value │\n├─────────┼──────┼───────┤\n" +
			"│ 0       │ '中' │       │\n│ 1       │      │ 2     │\n└─────────┴──────┴───────┘",
		`console.log(preview('a'), preview(() => {}), preview([1, {a: 1}, 3, 4, 5, 6]))`: `'a' ƒ () [1, {…}, 3, 4, 5, …]`,
	} {
		if got := printed(t, console.Browser, code); got != want {
			t.Errorf("%s\n got %s\nwant %s", code, got, want)
		}
	}
}

func TestSnapshotRunsNoCode(t *testing.T) {
	got := printed(t, console.Browser, `
		let ran = 0;
		const spy = { get() { ran++; }, enumerable: true };
		const proxy = new Proxy({ a: 1 }, new Proxy({}, spy));
		const error = Object.defineProperties(new Error(), { name: spy, message: spy, cause: spy });
		const revoked = Proxy.revocable({}, {});
		revoked.revoke();
		const values = [proxy, Object.create(proxy), error, revoked.proxy, new Map([[1, 2]]), new Set([1]), /a/, new Date(0),
			Object.defineProperty([], 0, spy), Object.defineProperty(() => {}, 'name', spy), Object('s'), new Array(2 ** 32 - 1),
			Object.defineProperties({}, { constructor: spy, [Symbol.toStringTag]: spy }), new Uint8Array(1)];
		for (const type of [Map, Set, RegExp, Date, String])
			for (const key of Reflect.ownKeys(type.prototype))
				if (key !== 'length') Object.defineProperty(type.prototype, key, spy);
		for (const value of values) console.log(value, preview(value));
		console.log(ran);`)
	if !strings.HasSuffix(got, "\n0") {
		t.Errorf("code of the snippet ran:\n%s", got)
	}
}

func TestPrinterTakesNativeRecords(t *testing.T) {
	var call console.Call
	record := `{"method": "warn", "args": [{"kind": "promise", "class": "Promise", "text": "fulfilled", "items": [{"kind": "number", "text": "1"}]}]}`
	if err := json.Unmarshal([]byte(record), &call); err != nil {
		t.Fatal(err)
	}
	var got string
	console.NewPrinter(console.Browser, func(level trace.Reason, text string) { got = level.String() + " " + text }).Do(call)
	if want := "warn Promise {<fulfilled>: 1}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

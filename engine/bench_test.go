package engine

import "testing"

const lesson = `
console.log('script start');
async function outer() { await inner(); console.log('outer end'); }
async function inner() { console.log('inner end'); }
outer();
setTimeout(() => console.log('timeout'), 0);
new Promise((resolve) => { console.log('executor'); resolve(); })
  .then(() => console.log('then 1')).then(() => console.log('then 2'));
console.log('script end');`

func BenchmarkRun(b *testing.B) {
	for _, c := range []struct{ name, host, source string }{
		{"lesson", "chrome", lesson},
		{"lessonnode", "node", lesson},
		{"thens", "chrome", "let p = Promise.resolve(0); for (let i = 0; i < 100000; i++) p = p.then(n => n + 1); p.then(console.log)"},
		{"awaits", "chrome", "(async () => { let s = 0; for (let i = 0; i < 100000; i++) s += await i; console.log(s) })()"},
		{"calls", "chrome", "const f = async n => n + 1; (async () => { let s = 0; for (let i = 0; i < 100000; i++) s = await f(s); console.log(s) })()"},
		{"micro", "chrome", "let n = 0; (function f() { if (++n < 100000) queueMicrotask(f) })()"},
		{"timers", "chrome", "let n = 0; (function f() { if (++n < 100000) setTimeout(f) })()"},
		{"sleeps", "chrome", "(async () => { for (let i = 0; i < 100000; i++) await new Promise(r => setTimeout(r)) })()"},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if o := Run(c.source, Options{Host: c.host}); o.Stopped != nil {
					b.Fatal(o.Stopped)
				}
			}
		})
	}
}

package realhost

import (
	"encoding/json"
	"slices"
	"testing"

	"twinloop/engine"
	"twinloop/engine/explore"
	"twinloop/engine/loop"
)

const (
	script = "const s = document.createElement('script'); "
	button = "const b = document.createElement('button'); "

	// The model stops at this, and so sees nothing of what follows.
	unmodelled = "navigator.geolocation.watchPosition; "
	// The model's clock starts before this date, so it runs to its end without what follows.
	unseen = "if (Date.now() > new Date(2026, 1)) "

	// Code with a visible end gets the whole of the plan's time. The rest must end without that limit.
	slow = "slow"
)

// runaways maps code that does not end by itself to why the frame must end it.
var runaways = map[string]string{
	"for (;;) try { for (;;); } catch {} finally { continue; }":               "guard",
	"(function again() { Promise.resolve().then(again).catch(again); })();":   "guard",
	"(function again() { queueMicrotask(again); queueMicrotask(again); })();": "guard",
	"(async () => { while (true) await null; })();":                           "guard",
	"while (Date.now() > 0);":                                                 slow,
	"for (let i = 0; i < 1e15; i++) self.n = i;":                              slow,
	"eval('for (;;);');":                                                             "guard",
	"(0, eval)('for (;;);');":                                                        "guard",
	"eval('1'); self.eval('for (;;);');":                                             "guard",
	"new Function('a', 'while (a);')(true);":                                         "guard",
	"setTimeout('for (;;);');":                                                       "guard",
	"new Worker(URL.createObjectURL(new Blob(['for (;;);'])));":                      slow,
	script + "s.text = 'for (;;);'; document.body.appendChild(s);":                   "guard",
	script + "document.body.append(s); s.textContent = 'for (;;);';":                 "guard",
	script + "document.body.append(s); s.append('for (;;);');":                       "guard",
	script + "s.src = '/a'; document.body.append(s); // @response /a body=for (;;);": "guard",
	button + "b.setAttribute('onclick', 'while (tagName);'); b.click();":             "guard",
	button + "b.innerHTML = '<i onclick=for(;;);>'; b.firstChild.click();":           "guard",
	"for (let i = 0; i <= 100_000; i++) setTimeout(Object, 1e4);":                    "flood",
	"(function twice() { setTimeout(twice); setTimeout(twice); })();":                "flood",
	"for (let i = 0; i < 1e9; i++) console.log('before'.repeat(1000));":              "output",
	unseen + "for (;;);":                                                             "guard",
	unseen + "eval('for (;;) try { for (;;); } catch {}');":                          "guard",
	unseen + "Function('const f = () => queueMicrotask(f); f()')();":                 "guard",
	unseen + "setTimeout('let n = 1; do n++; while (n)');":                           slow,
	unseen + "new Worker(URL.createObjectURL(new Blob(['for (;;);'])));":             slow,
	unseen + "{" + script + "s.text = 'for (;;);'; document.body.append(s); }":       "guard",
	unseen + "eval('eval(`for (;;);`)');":                                            "unguarded",
	unmodelled + "/^(a+)+$/.test('a'.repeat(60) + '!');":                             "unguarded",
}

func TestGuardsEndWhatWouldNeverEnd(t *testing.T) {
	limits := loop.DefaultLimits
	limits.Steps, limits.Spins = 500, 500
	for _, name := range []string{"chrome", "firefox"} {
		t.Run(name, func(t *testing.T) {
			executable, err := Find(name, "")
			if err != nil {
				t.Fatal(err)
			}
			host, err := Open(t.Context(), name, executable)
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = host.Close() }()
			for code, want := range runaways {
				s, refused := Prepare(name, "console.log('before');"+code, engine.Options{Host: name, Limits: &limits})
				if refused != nil {
					t.Fatal(code, refused)
				}
				limit := 3_600_000.0
				if want == slow {
					want, limit = "guard", 100
				}
				s.plan.BlockLimit, s.plan.CountLimit, s.plan.Patience = limit, limit, 60_000
				run, err := host.Run(t.Context(), s)
				var native explore.Observation
				if err != nil || json.Unmarshal(run.Observation, &native) != nil {
					t.Fatal(code, err, run.Cut)
				}
				seen := explore.FromRecords(native)
				if native.Cut != want || !slices.Contains(seen.Lines(), "before") {
					t.Errorf("%s: cut by %q after %d lines, want %q", code, native.Cut, len(seen.Lines()), want)
				}
				if j := s.Judge(run, seen); s.plan.Endless && j.Verdict != explore.Match {
					t.Errorf("%s: %s %v", code, j.Verdict, j.Cause)
				}
			}
		})
	}
}

//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"twinloop/cmd/twinloop/realhost"
	"twinloop/engine/explore"
)

var realHosts = []string{"chrome", "firefox", "node"}

// processesIn lists the processes that work in a folder, or name it in their arguments.
func processesIn(folder string) (found []string) {
	processes, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range processes {
		cwd, _ := os.Readlink(process + "/cwd")
		args, _ := os.ReadFile(process + "/cmdline")
		if strings.HasPrefix(cwd, folder) || bytes.Contains(args, []byte(folder)) {
			found = append(found, process+" "+string(args))
		}
	}
	return found
}

// compareText runs compare on a snippet, and checks that it leaves nothing behind.
func compareText(t *testing.T, source string, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	var out, errs bytes.Buffer
	status = execute(append([]string{"compare", "-"}, args...), strings.NewReader(source), &out, &errs)
	// A process that has been killed may take a moment to go.
	for wait := 0; wait < 600 && processesIn(folder) != nil; wait++ {
		time.Sleep(50 * time.Millisecond)
	}
	if files, _ := os.ReadDir(folder); len(files) > 0 || processesIn(folder) != nil {
		t.Errorf("left behind: %v %q", files, processesIn(folder))
	}
	return status, out.String(), errs.String()
}

func compareJSON(t *testing.T, source string, args ...string) (status int, c comparison) {
	t.Helper()
	status, stdout, stderr := compareText(t, source, append(args, "--json")...)
	if err := json.Unmarshal([]byte(stdout), &c); err != nil || stderr != "" {
		t.Fatalf("%v\nstdout: %s\nstderr: %s", err, stdout, stderr)
	}
	return status, c
}

func wantOneOrder(t *testing.T, c comparison, verdict explore.Verdict, count int, lines ...string) {
	t.Helper()
	if len(c.Orders) != 1 || c.Verdict != verdict || c.Orders[0].Count != count || !slices.Equal(c.Orders[0].Lines, lines) {
		got, _ := json.Marshal(c)
		t.Fatalf("want %s, %d times %q; got %s", verdict, count, lines, got)
	}
}

func TestCompareClicksForReal(t *testing.T) {
	// Only a real click lets microtasks run between two listeners.
	const page = `<!-- @click #a -->
		<!-- @click #a -->
		<!-- @click #far -->
		<button id="a">a</button><div style="height: 3000px"></div><button id="far" onclick="console.log('far')">far</button>
		<script>
			a.addEventListener("click", (event) => { console.log(event.isTrusted); queueMicrotask(() => console.log("microtask")); }, { once: true });
			a.addEventListener("click", () => console.log("second"));
		</script>`
	for _, with := range realHosts[:2] {
		t.Run(with, func(t *testing.T) {
			status, c := compareJSON(t, page, "--with", with, "--kind", "html", "--runs", "2")
			wantOneOrder(t, c, explore.Match, 2, "true", "microtask", "second", "second", "far")
			if status != statusOK || c.Host != with || c.Version == "" {
				t.Errorf("status %d, %+v", status, c)
			}
		})
	}
}

func TestCompareKeepsTheErrorOfAWorkerThatCloses(t *testing.T) {
	const source = `const work = () => { onunhandledrejection = () => { setTimeout(close); }; Promise.reject(new Error("lost")); };
		new Worker(URL.createObjectURL(new Blob(["(" + work + ")()"])));`
	_, c := compareJSON(t, source, "--with", "chrome")
	wantOneOrder(t, c, explore.Match, 1)
	if got := c.Orders[0].Errors; !slices.Equal(got, []string{"Uncaught (in promise) Error: lost"}) {
		t.Errorf("errors: %q", got)
	}
}

func TestCompareGivesNodeTheModelsWorld(t *testing.T) {
	const source = `// @file data/a.txt hello
		const fs = require("fs");
		console.log(fs.readFileSync("data/a.txt", "utf8"), __filename, fs.existsSync("new.txt"));
		fs.writeFileSync("new.txt", "");
		console.error(Math.random() === Math.random(), Math.random() > 0);
		process.stdout.write("half ");
		console.log("a row");
		setTimeout(() => { throw new Error("the end"); });`
	status, c := compareJSON(t, source, "--with", "node", "--runs", "2")
	wantOneOrder(t, c, explore.Match, 2, "hello /app/snippet.js false", "false true", "half a row")
	if status != statusOK || c.Orders[0].Exit != 1 {
		t.Errorf("status %d, exit %d", status, c.Orders[0].Exit)
	}
	if _, c := compareJSON(t, `setTimeout(() => [1].map(() => console.log(Math.random(), Object.assign(new Error("shown"), { a: 1 }))))`, "--with", "node", "--seed", "7"); c.Verdict != explore.Match {
		t.Errorf("%s: %q", c.Verdict, c.Orders[0].Lines)
	}
}

func TestCompareReportsADivergence(t *testing.T) {
	const source = `(async () => { await Promise.resolve(); console.log("await"); })(); Promise.resolve().then(() => console.log("then"));`
	status, stdout, stderr := compareText(t, source, "--with", "chrome", "--host", "chrome72")
	if status != statusDivergence || !strings.HasPrefix(stdout, "divergence: chrome ") || !strings.Contains(stdout, "> await") || stderr != "" {
		t.Errorf("status %d\n%s%s", status, stdout, stderr)
	}
}

func TestCompareEndsAnEndlessSnippet(t *testing.T) {
	for _, with := range realHosts {
		t.Run(with, func(t *testing.T) {
			status, c := compareJSON(t, `console.log("first"); for (;;) {}`, "--with", with)
			if len(c.Orders) != 1 || !slices.Equal(c.Orders[0].Lines, []string{"first"}) || status == statusDivergence {
				t.Errorf("status %d, %+v", status, c)
			}
		})
	}
}

func TestCompareCleansUpWhenInterrupted(t *testing.T) {
	for _, with := range realHosts {
		t.Run(with, func(t *testing.T) {
			// compare listens for the signal from before it starts any process.
			parent := filepath.Dir(t.TempDir())
			go func() {
				for t.Context().Err() == nil {
					if running := processesIn(parent); len(running) > 2 || with == "node" && running != nil {
						_ = syscall.Kill(os.Getpid(), syscall.SIGINT)
						return
					}
					time.Sleep(50 * time.Millisecond)
				}
			}()
			status, c := compareJSON(t, `setTimeout(() => {}, 5000)`, "--with", with, "--runs", "100")
			if status != statusNoVerdict || c.Verdict != explore.Inconclusive || c.Runs == 100 {
				t.Errorf("status %d, %+v", status, c)
			}
		})
	}
}

func TestCompareRefuses(t *testing.T) {
	for _, test := range []struct{ source, args, message string }{
		{"", "", "needs --with"},
		{"", "--with safari", "there are chrome, firefox and node"},
		{"", "--with node --runs 0", "above 0"},
		{"", "--with chrome --executable /no/such/chrome", "/no/such/chrome"},
		{"", "--with firefox --executable false", "quit before it was ready"},
		{"", "--with node --executable true", "does not answer as Node does"},
		{"", "--with node --host ie6", "There is no host"},
		{"<p>", "--with node --kind html", "no HTML"},
		{"let let", "--with node", "SyntaxError"},
		{"// @file ../outside.txt text", "--with node", "inside the snippet's folder"},
	} {
		status, _, stderr := compareText(t, test.source, strings.Fields(test.args)...)
		if status != statusNoVerdict || !strings.Contains(stderr, test.message) {
			t.Errorf("%s: status %d: %s", test.args, status, stderr)
		}
	}
	t.Setenv("PATH", t.TempDir())
	t.Setenv("TWINLOOP_FIREFOX", "")
	if status, c := compareJSON(t, "", "--with", "firefox"); status != statusNoVerdict || !strings.Contains(c.Cause.Message, "found no firefox on PATH") {
		t.Errorf("status %d, %+v", status, c.Cause)
	}
}

func TestCompareHelpWarnsOfNode(t *testing.T) {
	if _, stdout, _ := compareText(t, "", "--help"); !strings.Contains(stdout, "node really executes it") {
		t.Error(stdout)
	}
}

func TestNearestHost(t *testing.T) {
	for _, test := range [][3]string{{"node", "10.22.1", "node10"}, {"node", "11.0.0", "node"}, {"chrome", "72.0.3626.0", "chrome72"}, {"chrome", "156.0.1.2", "chrome"}} {
		if got := realhost.Model(test[0], test[1]); got != test[2] {
			t.Errorf("%s %s: got %s", test[0], test[1], got)
		}
	}
}

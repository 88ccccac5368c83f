package node_test

import (
	"slices"
	"strings"
	"testing"

	"twinloop/engine/trace"
)

func TestStopsAtWhatIsNotModelled(t *testing.T) {
	for _, c := range []struct{ kind, source, name string }{
		{"js", `require('node:http')`, "node:http"},
		{"js", `require('fs').createReadStream('a')`, "fs.createReadStream"},
		{"js", `try { process.memoryUsage() } catch {}`, "process.memoryUsage"},
		{"js", `fetch('/')`, "fetch"},
		{"js", `Buffer.from('a').readInt8()`, "readInt8"},
		{"mjs", `import net from 'net'`, "net"},
		{"mjs", `import { Worker } from 'node:worker_threads'`, "worker_threads.Worker"},
	} {
		stopped := script{"node", c.kind, "\n" + c.source}.run().Result.Stopped
		if stopped == nil || stopped.Reason != trace.NotModelled || !strings.Contains(stopped.Message, c.name) || stopped.Line != 2 {
			t.Errorf("%s: %+v", c.source, stopped)
		}
	}
}

func TestHintsAtWhatNodeLacks(t *testing.T) {
	for _, c := range []struct {
		script
		hint string
	}{
		{script{"node", "js", `document.body`}, "chrome"},
		{script{"node10", "js", `queueMicrotask(() => {})`}, "host node"},
		{script{"node10", "js", `require('timers/promises')`}, "host node"},
		{script{"node", "mjs", `require('fs')`}, "import"},
		{script{"node", "js", `require('express')`}, "packages"},
		{script{"node", "js", `require('fs').readFile('./a.txt', (error) => { throw error })`}, "// @file ./a.txt"},
	} {
		result := c.run().Result
		if result.Exit != 1 || len(result.Errors) != 1 || !strings.Contains(result.Errors[0].Hint, c.hint) || result.Errors[0].Line != 1 {
			t.Errorf("%s: %+v", c.source, result)
		}
	}
}

func TestDeclaredFiles(t *testing.T) {
	result := script{"node", "js", "// @file ./a.txt Hello, world\r\n" + `
		// @file "in/b c.txt" "one\ntwo"
		// @file in/empty/
		const fs = require('fs');
		console.log(fs.readFileSync('a.txt', 'utf8'), fs.readdirSync('in'));
		console.log(fs.readFileSync(__dirname + '/in/b c.txt', 'utf8'));
		fs.readFile('absent', (error) => console.log(error.code));`}.run().Result
	if want := []string{"Hello, world [ 'b c.txt', 'empty' ]", "one", "two", "ENOENT"}; !slices.Equal(result.Lines, want) {
		t.Errorf("got %+v", result)
	}
	if len(result.Hints) != 1 || !strings.Contains(result.Hints[0].Message, "// @file absent") || result.Hints[0].Line != 8 {
		t.Errorf("hints: %+v", result.Hints)
	}
}

func TestStopsWhereNodeWouldNot(t *testing.T) {
	for s, want := range map[script]trace.StopReason{
		{"node", "js", `new MessageChannel().port1.onmessage = () => {}`}: trace.Budget,
		{"node", "js", `setInterval(() => {}, 10000)`}:                    trace.Budget,
		{"node", "js", `// @file`}:                                        trace.BadInput,
		{"node", "html", `<p>`}:                                           trace.BadInput,
		{"node10", "mjs", ``}:                                             trace.BadInput,
		{"node10", "js", `import 'fs'`}:                                   trace.SyntaxError,
	} {
		if stopped := s.run().Result.Stopped; stopped == nil || stopped.Reason != want {
			t.Errorf("%v: %+v", s, stopped)
		}
	}
}

func TestPhasesAreSteps(t *testing.T) {
	run := script{"node10", "js", `setImmediate(() => process.nextTick(() => {}))`}.run()
	var phases []string
	for i := range run.Trace.Len() {
		if step := run.Trace.At(i); step.Kind == trace.Phase {
			phases = append(phases, strings.TrimPrefix(step.Reason.String(), "phase-"))
		}
	}
	if got, want := strings.Join(phases, " "), "timers pending poll check drain-ticks close"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLongChainsFitTheBudget(t *testing.T) {
	for _, next := range []string{"setTimeout", "setImmediate", "process.nextTick"} {
		source := `let n = 0; (function turn() { if (++n < 100000) ` + next + `(turn); else console.log(n); })()`
		if result := (script{"node10", "js", source}).run().Result; !slices.Equal(result.Lines, []string{"100000"}) {
			t.Errorf("%s: %+v", next, result.Stopped)
		}
	}
}

// The page rebuilds the queues from the steps, so each job must move in order.
func TestJobsMoveInOrder(t *testing.T) {
	eachRecording(t, func(t *testing.T, s script, _ []order) {
		run, held := s.run(), map[int32]trace.Kind{}
		for i := range run.Trace.Len() {
			step := run.Trace.At(i)
			was, isHeld := held[step.ID]
			switch step.Kind {
			case trace.Wait, trace.Enqueue:
				if isHeld && (was == trace.Enqueue || step.Kind == trace.Wait) {
					t.Fatalf("step %d: %v after %v", i, step.Kind, was)
				}
				held[step.ID] = step.Kind
			case trace.Start, trace.Cancel:
				if !isHeld && step.Queue != trace.NodeProcess {
					t.Fatalf("step %d: %v of a job that nothing holds", i, step.Kind)
				}
				delete(held, step.ID)
			}
		}
	})
}

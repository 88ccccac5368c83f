package watch_test

import (
	"strings"
	"testing"

	"twinloop/engine"
	"twinloop/engine/loop"
	"twinloop/engine/trace"
	"twinloop/engine/watch"
)

func TestRunawayMemoryStopsTheRunAndNotTheNext(t *testing.T) {
	o := engine.Options{Watch: (&watch.Worker{Report: func(watch.Report) {}}).Watch}
	greedy := engine.Run("console.log('first'); for (const kept = []; ; ) kept.push(new ArrayBuffer(1 << 26))", o)
	if greedy.Stopped == nil || !strings.Contains(greedy.Stopped.Message, "memory budget") || len(greedy.Lines) != 1 {
		t.Errorf("got %+v", greedy.Result)
	}
	if next := engine.Run("for (let i = 0; i < 4; i++) new ArrayBuffer(1 << 24)", o); next.Stopped != nil {
		t.Errorf("the next run stopped: %+v", next.Stopped)
	}
}

func TestAnAbandonedRunKeepsItsTrace(t *testing.T) {
	stuck, release := make(chan *loop.Run), make(chan struct{})
	defer close(release)
	go func() { (<-stuck).Abandon(trace.Stopped{Reason: trace.Budget, Message: "stuck"}) }()
	got := engine.Run("console.log('first');\nconsole.log('second')", engine.Options{Watch: func(run *loop.Run) {
		run.Poll = func() int32 {
			if len(run.Result.Lines) == 1 {
				stuck <- run
				<-release
			}
			return 1
		}
	}})
	if got.Stopped == nil || got.Stopped.Message != "stuck" || len(got.Lines) != 1 {
		t.Errorf("got %+v", got.Result)
	}
}

func TestAWorkerFindsTheStepOfAHazardAndStopsThere(t *testing.T) {
	const source = "for (let i = 0; i < 9000; i++) i;\nconsole.log('first');\n/fatal/.test('');\nconsole.log('second')"
	// attempt gives the last report before the search, as if that had ended the worker.
	attempt := func(hazard *watch.Report) (outcome engine.Outcome, last watch.Report) {
		w := &watch.Worker{Hazard: hazard, Report: func(report watch.Report) { last = report }}
		outcome = engine.Run(source, engine.Options{Watch: func(run *loop.Run) {
			w.Watch(run)
			run.OnMatch = func(_, _, _ string) func() { run.Halt(); return nil }
		}})
		return outcome, last
	}
	_, near := attempt(nil)
	_, at := attempt(&near)
	got, _ := attempt(&at)
	if near.Exact || !at.Exact || !watch.Gave(got.Stopped) || got.Stopped.Line != 3 || len(got.Lines) != 1 {
		t.Errorf("after %+v and %+v, got %+v %+v", near, at, got.Result, got.Stopped)
	}
}

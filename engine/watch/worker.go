package watch

import (
	"runtime"
	"time"

	"twinloop/engine/loop"
)

// A Worker watches the runs of one call in wasm, which has no second thread. If an
// operation hangs or crashes, all is lost with the Web Worker. So the runs report where
// they are, and the page repeats the call in a new one with the last Report as the Hazard:
// if that is not exact, to find the step, and then to stop at it.
type Worker struct {
	Report func(Report)
	Hazard *Report

	pacer
	runs     int32
	searched int // steps after the Hazard
	risks    int
	reported time.Time
	wasExact bool
}

// A Report says how far a call has come.
type Report struct {
	Run  int32 `json:"run"`
	Step int32 `json:"step"`

	// Exact promises another report before the next step.
	Exact bool `json:"exact"`

	// Crashed is set by the page, in a Hazard.
	Crashed bool `json:"crashed"`
}

// Each report costs the page a task, so ordinarily they are this far apart.
const (
	reportSteps = 4096
	reportTime  = 100 * time.Millisecond
)

// Watch is for engine.Options.
func (w *Worker) Watch(run *loop.Run) {
	if w.runs++; w.runs == 1 && heap("/gc/heap/live:bytes") > leastRoom {
		runtime.GC() // that was live in the last call, and is garbage now
	}
	w.pause = 0
	var clock stopwatch
	start, reportedStep := time.Now(), int32(0)
	run.Poll = func() int32 {
		w.stopAtHazard(run)
		pause, look := w.next()
		if look {
			collect()
			checkMemory(run)
		}
		now, step, exact := time.Now(), run.Trace.Len(), false
		if why := clock.read(now.Sub(start)); why != nil {
			run.Stop(*why)
		}
		switch h := w.Hazard; {
		case h == nil || w.runs < h.Run:
		case w.runs == h.Run && step < h.Step:
			pause = min(pause, h.Step-step)
		case !h.Exact && w.searched < 2*reportSteps:
			w.searched++
			pause, exact = 1, true
		}
		if exact || w.wasExact || step-reportedStep >= reportSteps || now.Sub(w.reported) >= reportTime {
			reportedStep, w.reported = step, now
			w.report(run, exact)
		}
		clock.steps += int(pause)
		return pause
	}
}

func (w *Worker) report(run *loop.Run, exact bool) {
	w.wasExact = exact
	w.Report(Report{Run: w.runs, Step: run.Trace.Len(), Exact: exact})
}

// Risk is called before an operation that is likely to hang, which saves finding its step.
// What it returns is called afterwards.
func (w *Worker) Risk(run *loop.Run) (over func()) {
	const mostRisks = 1000
	w.stopAtHazard(run)
	if w.risks++; w.risks > mostRisks {
		return func() {}
	}
	wasExact := w.wasExact
	w.report(run, true)
	return func() { w.report(run, wasExact) }
}

func (w *Worker) stopAtHazard(run *loop.Run) {
	switch h := w.Hazard; {
	case h == nil || !h.Exact || h.Run != w.runs || h.Step != run.Trace.Len():
	case h.Crashed:
		run.Stop(crashed)
	default:
		run.Stop(stuck)
	}
}

// Garbage may take this much room. Wasm memory never shrinks.
const leastRoom, mostRoom = 32 << 20, 48 << 20

// A run that keeps more than this alive is on its way to a limit, and should get there soon.
const runaway = 176 << 20

// collect collects the garbage between two steps, if there is much. Go's concurrent
// collector would have to share the thread, and slows all code while it is under way.
func collect() {
	live := heap("/gc/heap/live:bytes")
	room := max(min(2*live, mostRoom), leastRoom)
	if live > runaway {
		room = live
	}
	if heap(objects) > live+room {
		runtime.GC()
	}
}

package web

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/dom"
	"twinloop/engine/loop"
	"twinloop/engine/trace"
	"twinloop/engine/web/scope"
	"twinloop/engine/web/tasks"
	"twinloop/engine/web/timing"
)

const (
	frameInterval   = time.Second / 60
	fastestInterval = time.Second / 240 // of the displays that count as no stall
	longAgo         = -time.Hour
	earlyFrames     = 3 // bounds the search
)

// A renderer updates the rendering of a window, in a frame that is a task of its own.
//
// https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering
type renderer struct {
	*window
	source        tasks.Source
	intersections tasks.Source

	callbacks []*frameCallback
	byID      map[int32]*frameCallback
	lastID    int32

	frame            *tasks.Task   // the latest
	last, beforeLast time.Duration // when frames began
	rendering        bool
	rendered         bool // by the running task
	afterInput       bool
	skips            int            // how many more frames may skip their callbacks
	assumed          *time.Duration // when a frame that the trace leaves out is due
}

type frameCallback struct {
	job      loop.Job
	id       int32
	callback goja.Value
}

func newRenderer(w *window) *renderer {
	r := &renderer{
		window:        w,
		source:        tasks.Source{Queue: trace.RenderingTasks},
		intersections: tasks.Source{Queue: trace.DOMTasks, Priority: w.DOMTasks.Priority},
		byID:          map[int32]*frameCallback{},
		last:          longAgo,
		beforeLast:    longAgo,
	}
	w.Function("requestAnimationFrame", 1, r.request)
	w.Function("cancelAnimationFrame", 1, r.cancel)
	w.Loop.BeforeTask = r.prioritize
	if w.Rules.Textbook {
		w.Loop.EndOfTask = r.renderAfterEveryTask
	}
	return r
}

// https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#dom-animationframeprovider-requestanimationframe
func (r *renderer) request(call goja.FunctionCall) goja.Value {
	c := &frameCallback{callback: r.Callback(call, "requestAnimationFrame"), job: r.Agent.NewJob(trace.AnimationFrames, "requestAnimationFrame")}
	r.lastID++
	c.id, r.byID[r.lastID] = r.lastID, c
	r.callbacks = append(r.callbacks, c)
	r.Agent.Wait(&c.job, loop.NoDeadline, trace.FrameRequested)
	r.invalidate()
	return r.Realm.VM.ToValue(c.id)
}

func (r *renderer) cancel(call goja.FunctionCall) goja.Value {
	if c := r.byID[timing.Long(call.Argument(0))]; c != nil {
		delete(r.byID, c.id)
		r.Agent.Cancel(&c.job, trace.TaskCancelled)
	}
	return nil
}

// invalidate asks for a frame, unless one is coming.
func (r *renderer) invalidate() {
	if r.rendering || r.frame.Pending() {
		return
	}
	now := r.Agent.Now
	due := r.last + frameInterval
	switch {
	case r.afterInput:
		due = now
	case !r.Rules.FramesOnDemand:
		due = (now/frameInterval + 1) * frameInterval
	case due < now:
		due = now + r.Rules.FrameLatency
	}
	// The display's phase is unknown, so a frame may come at once; but not three in a row.
	earliest := min(max(now, r.beforeLast+fastestInterval), due)
	r.frame = r.Loop.NewTask(&r.source, "frame", r.update)
	r.frame.Why = trace.RenderFrame
	r.Loop.Expect(r.frame, tasks.Window{Earliest: earliest, Due: due, Latest: now + frameInterval}, trace.FrameWaits, trace.FrameDue)
}

// assumeFrame stands for the frame that follows the insertion of the snippet's script.
// It would show nothing, so it has no steps, but the next frame comes later for it.
func (r *renderer) assumeFrame() {
	if r.Rules.FramesOnDemand {
		r.assumed = new(max(r.Agent.Now, r.Rules.FrameLatency))
	}
}

// renderAfterInput puts a frame ahead of the tasks that a click's listeners queued.
func (r *renderer) renderAfterInput() {
	if r.afterInput = r.Rules.FramesOnDemand; r.afterInput {
		r.Loop.Cancel(r.frame, trace.RenderAfterInput)
		r.invalidate()
		r.frame.Why = trace.RenderAfterInput
	}
}

func (r *renderer) renderAfterEveryTask() {
	r.EndTask()
	if !r.rendered {
		r.Loop.Cancel(r.frame, trace.RenderAlways)
		r.frame = r.Loop.NewTask(&tasks.Source{Queue: trace.RenderingTasks, Priority: tasks.Continuing + 1}, "frame", r.update)
		r.frame.Why = trace.RenderAlways
		r.Loop.Post(r.frame, tasks.Posted, trace.RenderAlways)
	}
	r.rendered = false
}

func (r *renderer) prioritize() {
	if r.frame == nil && r.assumed != nil && *r.assumed <= r.Agent.Now {
		r.last = *r.assumed
	}
	if !r.frame.Pending() {
		return
	}
	r.frame.Silent = len(r.byID) == 0 && !r.document.Observed()
	priority := r.Rules.Priority(tasks.Normal + 1)
	if !r.Rules.Textbook && (r.afterInput || r.Agent.Now-r.last >= r.Rules.FrameOverdue) {
		priority = tasks.Rendering
	}
	r.Loop.SetPriority(&r.source, priority)
}

func (r *renderer) update() {
	r.beforeLast, r.last = r.last, r.Agent.Now
	r.rendering, r.rendered, r.afterInput = true, true, false
	r.document.Autofocus()
	if !r.skipsCallbacks() {
		r.runCallbacks()
	}
	undelivered := r.document.DeliverResizeObservations()
	if undelivered {
		// Browsers tell the error listeners, and not the console.
		r.ReportFailure(scope.Failure{EventMessage: dom.ResizeLoopMessage}, goja.Null())
	}
	r.document.FixUpFocus()
	if notify := r.document.UpdateIntersections(); notify != nil {
		r.Loop.Post(r.Loop.NewTask(&r.intersections, "IntersectionObserver", notify), tasks.Relayed, trace.Intersections)
	}
	r.Agent.Note(trace.Paint, r.document.TakeChanges())
	r.rendering = false
	if undelivered || len(r.byID) > 0 {
		r.invalidate()
	}
}

// skipsCallbacks decides whether this frame is one of EarlyFramesSkipCallbacks.
func (r *renderer) skipsCallbacks() bool {
	if r.skips == 0 || len(r.byID) == 0 || !r.document.Observed() {
		return false
	}
	if r.Agent.Choose("frame-skips-callbacks", loop.Option{}, loop.Option{Stall: frameInterval}) == 0 {
		r.skips = 0
		return false
	}
	r.skips--
	return true
}

// https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#run-the-animation-frame-callbacks
func (r *renderer) runCallbacks() {
	callbacks, timestamp := r.callbacks, r.Time()
	r.callbacks = nil
	for _, c := range callbacks {
		if r.byID[c.id] != nil {
			delete(r.byID, c.id)
			r.Agent.Start(&c.job, trace.FrameCallback)
			r.Call(c.callback, nil, r.Realm.VM.ToValue(r.Agent.Reading(loop.FrameClock, timestamp)))
			r.Agent.End()
		}
	}
}

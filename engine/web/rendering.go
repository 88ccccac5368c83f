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
	w             *window
	source        tasks.Source
	intersections tasks.Source

	callbacks []*frameCallback
	byID      map[int32]*frameCallback
	lastID    int32

	frame            *tasks.Task   // the latest
	last, beforeLast time.Duration // when frames began
	rendering        bool
	rendered         bool           // by the running task
	urgent           bool           // the next frame goes ahead of other tasks
	onDemand         bool           // the pending frame is one that an idle page asked for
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
		w:             w,
		source:        tasks.Source{Queue: trace.RenderingTasks},
		intersections: tasks.Source{Queue: trace.DOMTasks, Priority: w.DOMTasks.Priority},
		byID:          map[int32]*frameCallback{},
		lastID:        w.HandlesTaken(),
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
	c := &frameCallback{callback: r.w.Callback(call, "requestAnimationFrame"), job: r.w.Agent.NewJob(trace.AnimationFrames, "requestAnimationFrame")}
	r.lastID++
	c.id, r.byID[r.lastID] = r.lastID, c
	r.callbacks = append(r.callbacks, c)
	r.w.Agent.NoteReader()
	r.w.Agent.Wait(&c.job, loop.NoDeadline, trace.FrameRequested)
	r.invalidate()
	return r.w.Realm.VM.ToValue(c.id)
}

func (r *renderer) cancel(call goja.FunctionCall) goja.Value {
	if c := r.byID[timing.Long(call.Argument(0))]; c != nil {
		delete(r.byID, c.id)
		r.w.Agent.Cancel(&c.job, trace.TaskCancelled)
	}
	return nil
}

// invalidate asks for a frame, unless one is coming.
func (r *renderer) invalidate() {
	if r.rendering || r.frame.Pending() {
		return
	}
	now := r.w.Agent.Now
	due := r.last + frameInterval
	r.onDemand = false
	switch {
	case r.urgent:
		due = now
	case !r.w.Rules.FramesOnDemand:
		due = (now/frameInterval + 1) * frameInterval
	case due < now:
		due, r.onDemand = now+r.w.Rules.FrameLatency, true
	}
	// The display's phase is unknown, so a frame may come at once; but not three in a row.
	earliest := min(max(now, r.beforeLast+fastestInterval), due)
	r.frame = r.w.Loop.NewTask(&r.source, "frame", r.update)
	r.frame.Why = trace.RenderFrame
	r.w.Loop.Expect(r.frame, tasks.Window{Earliest: earliest, Due: due, Latest: now + frameInterval}, trace.FrameWaits, trace.FrameDue)
}

// aroundInsertion runs the snippet's script, whose insertion has asked for a frame already.
// If that frame would show nothing it has no steps, but the next one comes later for it.
func (r *renderer) aroundInsertion(isModule bool, run func()) {
	rules := r.w.Rules
	if rules.FramesOnDemand && isModule {
		r.last = r.w.Agent.Now // it has come while the module was loading
	}
	if run(); !rules.FramesOnDemand {
		return
	}
	r.assumed = new(max(r.w.Agent.Now, rules.FrameLatency))
	if rules.FrameLatency == 0 || !r.onDemand || !r.frame.Waiting() || len(r.byID) == 0 && !r.w.document.Observed() {
		return
	}
	if r.w.Agent.Now > rules.FrameLatency || rules.PromptFirstFrame && r.w.Loop.HasBackgroundWork() {
		r.renderAtOnce(trace.FrameAtOnce)
	}
}

// Next implements timing.Frames.
func (r *renderer) Next() (due time.Duration, foreseen, ok bool) {
	if !r.frame.Waiting() {
		return 0, false, false
	}
	return r.frame.Due(), !r.onDemand || !r.w.Loop.Overtaken(r.frame), true
}

// renderAfterInput puts a frame ahead of the tasks that a click's listeners queued.
func (r *renderer) renderAfterInput() {
	if r.w.Rules.FramesOnDemand {
		r.renderAtOnce(trace.RenderAfterInput)
	}
}

func (r *renderer) renderAtOnce(why trace.Reason) {
	r.urgent = true
	r.w.Loop.Cancel(r.frame, why)
	r.invalidate()
	r.frame.Why = why
}

func (r *renderer) renderAfterEveryTask() {
	r.w.EndTask()
	if !r.rendered {
		r.w.Loop.Cancel(r.frame, trace.RenderAlways)
		r.frame = r.w.Loop.NewTask(&tasks.Source{Queue: trace.RenderingTasks, Priority: tasks.Continuing + 1}, "frame", r.update)
		r.frame.Why = trace.RenderAlways
		r.w.Loop.Post(r.frame, tasks.Posted, trace.RenderAlways)
	}
	r.rendered = false
}

func (r *renderer) prioritize() {
	if r.frame == nil && r.assumed != nil && *r.assumed <= r.w.Agent.Now {
		r.last = *r.assumed
	}
	if !r.frame.Pending() {
		return
	}
	r.frame.Silent = len(r.byID) == 0 && !r.w.document.Observed()
	priority := r.w.Rules.Priority(tasks.Normal + 1)
	if !r.w.Rules.Textbook && (r.urgent || r.w.Agent.Now-r.last >= r.w.Rules.FrameOverdue) {
		priority = tasks.Rendering
	}
	r.w.Loop.SetPriority(&r.source, priority)
}

func (r *renderer) update() {
	r.beforeLast, r.last = r.last, r.w.Agent.Now
	r.rendering, r.rendered, r.urgent = true, true, false
	r.w.document.Autofocus()
	r.w.document.FireFrameEvents()
	if len(r.byID) > 0 && !r.w.Rules.Tasks.NoFreedom {
		r.w.document.MayFlushEarly(tasks.UnusualStall)
	}
	if !r.skipsCallbacks() {
		r.runCallbacks()
	}
	undelivered := r.w.document.DeliverResizeObservations()
	if undelivered {
		// Browsers tell the error listeners, and not the console.
		r.w.ReportFailure(scope.Failure{EventMessage: dom.ResizeLoopMessage}, goja.Null())
	}
	r.w.document.FixUpFocus()
	if notify := r.w.document.UpdateIntersections(); notify != nil {
		r.w.Loop.Post(r.w.Loop.NewTask(&r.intersections, "IntersectionObserver", notify), tasks.Relayed, trace.Intersections)
	}
	r.w.Agent.Note(trace.Paint, r.w.document.TakeChanges())
	r.rendering = false
	if undelivered || len(r.byID) > 0 || r.w.document.HasFrameEvents() {
		r.invalidate()
	}
}

// skipsCallbacks decides whether this frame is one of EarlyFramesSkipCallbacks.
func (r *renderer) skipsCallbacks() bool {
	if r.skips == 0 || len(r.byID) == 0 || !r.w.document.Observed() {
		return false
	}
	if r.w.Agent.Choose(loop.Option{}, loop.Option{Stall: frameInterval}) == 0 {
		r.skips = 0
		return false
	}
	r.skips--
	return true
}

// https://html.spec.whatwg.org/multipage/imagebitmap-and-animations.html#run-the-animation-frame-callbacks
func (r *renderer) runCallbacks() {
	callbacks, timestamp := r.callbacks, r.w.Time()
	r.callbacks = nil
	for _, c := range callbacks {
		if r.byID[c.id] != nil {
			delete(r.byID, c.id)
			r.w.Agent.Start(&c.job, trace.FrameCallback)
			r.w.Call(c.callback, nil, r.w.Realm.VM.ToValue(r.w.Agent.Reading(loop.FrameClock, timestamp)))
			r.w.Agent.End()
		}
	}
}

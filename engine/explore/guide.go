package explore

import (
	"strings"

	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// A registration names a callback alike in both lanes: the page's Nth call of an API.
type registration struct {
	API string `json:"api"`
	N   int    `json:"n"`
}

// numbered are the APIs whose calls the native lane counts, by the labels of their jobs.
var numbered = map[string]bool{
	"setTimeout": true, "setInterval": true, frameCallback: true, idleCallback: true, postedTask: true,
	"AbortSignal.timeout": true, portMessage: true, "broadcast": true, "postMessage": true, "fetch": true, bodyRead: true,
}

const (
	frameCallback = "requestAnimationFrame"
	idleCallback  = "requestIdleCallback"
	postedTask    = "postTask"
	portMessage   = "message"
	bodyRead      = "body"
)

// A guide follows one run of the model along the callbacks that a native run fired.
type guide struct {
	ahead   []registration // what the model has not run yet
	workers bool           // their messages are labelled as those of ports, so none is counted

	scanned int32
	counts  map[string]int
	jobs    map[int32]registration
	frames  map[int32]bool // the frame callbacks that wait
	delayed *registration  // the posted task whose delay has just ended
}

func newGuide(seen Observed) *guide {
	return &guide{
		ahead: seen.fired, workers: seen.workers,
		counts: map[string]int{}, jobs: map[int32]registration{}, frames: map[int32]bool{},
	}
}

func (g *guide) catchUp(t *trace.Trace) {
	for g.scanned = min(g.scanned, t.Len()); g.scanned < t.Len(); g.scanned++ {
		step := t.At(g.scanned)
		if step.Agent != 0 || step.Kind < trace.Wait || step.Kind > trace.Start || !isTask(step.Queue) {
			continue
		}
		job, known := g.jobs[step.ID]
		switch label := t.Texts[step.Text]; {
		case step.Kind == trace.Start && label == "postTask delay":
			g.delayed = &job
		case step.Kind == trace.Start && known && len(g.ahead) > 0 && g.ahead[0] == job:
			g.ahead = g.ahead[1:]
		case step.Kind < trace.Cancel && !known:
			g.register(step, label)
		}
		if step.Kind >= trace.Cancel {
			delete(g.frames, step.ID)
		}
	}
}

func (g *guide) register(step *trace.Step, label string) {
	api, _, _ := strings.Cut(label, " ")
	switch {
	case label == "idle timeout":
		g.jobs[step.ID] = registration{idleCallback, g.counts[idleCallback]}
		return
	case g.delayed != nil:
		g.jobs[step.ID], g.delayed = *g.delayed, nil
		return
	case step.Queue == trace.BodyTasks:
		api = bodyRead
	case api == frameCallback:
		g.frames[step.ID] = true
	}
	if numbered[api] && (api != portMessage || !g.workers) {
		g.counts[api]++
		g.jobs[step.ID] = registration{api, g.counts[api]}
	}
}

// A turn says how an option stands to the native run.
type turn int

const (
	anyTurn turn = iota // the records do not tell
	inTurn
	outOfTurn
)

func (g *guide) turnOf(job *loop.Job) turn {
	if g == nil || job == nil || len(g.ahead) == 0 {
		return anyTurn
	}
	registered, known := g.jobs[job.ID]
	switch {
	case job.Queue == trace.RenderingTasks && len(g.frames) > 0:
		if g.ahead[0].API == frameCallback {
			return inTurn
		}
	case !known || job.Label == "postTask delay":
		return anyTurn
	case registered == g.ahead[0]:
		return inTurn
	}
	return outOfTurn
}

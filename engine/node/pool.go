package node

import (
	"slices"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// A file operation is a chain of requests to libuv's thread pool, and each request
// is handed back in a later poll phase than the one before it.
//
// Every request may be late, but most need no choice for that. A request that only
// reads, and is not the last, is handed back as early as it can be, since delaying
// the last one has the same effect. It is also carried out at once; should the file
// then change, the choice is whether it had better be carried out again. A request
// that writes is carried out as late as it can be, unless something touches its
// file sooner, and then the choice is which comes first.
type operation struct {
	loop.Job
	api    string
	paths  []string
	steps  []step
	result func() goja.Value // nil if there is none
	signal *event.Signal
	finish func()

	at        int // the step that is with the pool
	performed bool
	submitted time.Duration
	err       *systemError
	failedAt  int
}

// A step is one request.
type step struct {
	syscall string
	writes  bool
	run     func() errno // may be nil
}

type pool struct {
	requests []*operation // oldest first
	started  bool
	finished int
	writes   int // requests that are not carried out yet

	// wholeReads is set once a choice has said whether readFile takes one request, as
	// it does from Node 26 on.
	wholeReads *bool
}

const (
	poolThreads   = 4
	poolStartCost = time.Millisecond
	requestCost   = 30 * time.Microsecond

	// The first requests run code that is not compiled yet.
	coldRequests    = 12
	coldRequestCost = 350 * time.Microsecond
)

// last reports whether the caller hears of the present request's end. A file that
// was opened is closed first, even after an error.
func (op *operation) last() bool { return op.at == len(op.steps)-1 || op.err != nil && op.at == 0 }

func (op *operation) quiet() bool { return !op.last() && !op.steps[op.at].writes && op.signal == nil }

func (p *process) submit(op *operation) {
	if !p.pool.started {
		p.pool.started = true
		p.clock.spend(poolStartCost)
	}
	label := op.api
	if len(op.steps) > 1 {
		label += " (" + op.steps[op.at].syscall + ")"
	}
	op.Job, op.performed, op.submitted = p.Agent.NewJob(trace.NodePoll, label), false, p.Agent.Now
	p.Agent.Wait(&op.Job, loop.NoDeadline, trace.InThreadPool)
	if op.steps[op.at].writes {
		p.pool.writes++
	} else {
		p.perform(op, true)
	}
	p.pool.requests = append(p.pool.requests, op)
}

// perform carries out the present step, in the pool or on the main thread.
func (p *process) perform(op *operation, pooled bool) {
	s := op.steps[op.at]
	if pooled && s.writes {
		p.pool.writes--
	}
	if op.performed = true; s.run == nil || op.err != nil {
		return
	}
	p.performRivals(op, pooled)
	if code := s.run(); code != "" {
		op.err, op.failedAt = &systemError{code, s.syscall}, op.at
	} else if s.writes {
		p.repeatReads(op)
	}
}

// performRivals lets the pool's writes to the same files go before op. They usually
// do if they had a head start.
func (p *process) performRivals(op *operation, pooled bool) {
	for p.pool.writes > 0 {
		var early, late []*operation
		older := true
		for _, rival := range p.pool.requests {
			switch older = older && rival != op; {
			case rival.performed || !overlap(rival.paths, op.paths):
			case older && (pooled || p.Agent.Now-rival.submitted >= time.Millisecond):
				early = append(early, rival)
			default:
				late = append(late, rival)
			}
		}
		order := slices.Concat(early, []*operation{op}, late)
		options := make([]loop.Option, len(order))
		for i, next := range order[1:] {
			if len(early) > 0 && next == op {
				options[i+1].Stall = lateness(p.Agent.Now - early[0].submitted)
			}
		}
		next := order[p.Agent.Choose(options...)]
		if next == op {
			return
		}
		p.perform(next, true)
	}
}

// repeatReads lets the reads of unfinished operations turn out to come after a write.
func (p *process) repeatReads(write *operation) {
	if !p.Agent.Choosing() {
		return
	}
	for _, op := range p.pool.requests {
		if !overlap(op.paths, write.paths) || slices.ContainsFunc(op.steps, func(s step) bool { return s.writes }) {
			continue
		}
		options, from := []loop.Option{{}}, []int{-1}
		for i, s := range op.steps[:op.at+1] {
			if s.run != nil && (op.err == nil || i <= op.failedAt) {
				options, from = append(options, loop.Option{Stall: lateness(p.Agent.Now - op.submitted)}), append(from, i)
			}
		}
		if i := from[p.Agent.Choose(options...)]; i >= 0 {
			op.at, op.err = i, nil
			p.perform(op, true)
		}
	}
}

// lateness is the stall that a delay amounts to. A request may well take a millisecond.
func lateness(delay time.Duration) time.Duration {
	return max(delay-time.Millisecond, 0).Truncate(time.Millisecond)
}

// pollPool is uv__work_done: it hands back requests that were made before this poll
// phase, and reports whether there was one.
func (p *process) pollPool(idle bool) (woken bool) {
	batch := slices.Clone(p.pool.requests)
	for len(batch) > 0 {
		i := 0
		if !batch[0].quiet() && p.Agent.Choosing() {
			i = p.chooseRequest(batch, idle && !woken)
		}
		if i < 0 {
			batch = slices.DeleteFunc(batch, func(op *operation) bool { return !op.quiet() })
			continue
		}
		op := batch[i]
		batch, woken = without(batch, i), true
		p.handBack(op)
	}
	return woken
}

// without removes an item, in constant time if it is the first.
func without[T any](items []T, i int) []T {
	copy(items[1:], items[:i])
	return items[1:]
}

// chooseRequest returns the index of the request to finish next, or -1 if the rest
// are not finished yet.
func (p *process) chooseRequest(batch []*operation, wouldSleep bool) int {
	var options []loop.Option
	var indices []int
	busyThreads := 0
	for i, op := range batch {
		if op.quiet() {
			wouldSleep = false
			continue
		}
		if busyThreads < poolThreads {
			options = append(options, loop.Option{Job: &op.Job, Stall: lateness(op.submitted - batch[0].submitted)})
			indices = append(indices, i)
		}
		if op.at == 0 { // a later step may not have been asked for yet
			busyThreads++
		}
	}
	if wait := p.Agent.Now - batch[0].submitted; !wouldSleep || p.earlyWakeShows() {
		options = append(options, loop.Option{Stall: lateness(wait)})
	} else if p.timers.Len() > 0 {
		options = append(options, loop.Option{Stall: lateness(wait + p.timers.untilNext())})
	}
	return append(indices, -1)[p.Agent.Choose(options...)]
}

func (p *process) handBack(op *operation) {
	if !op.performed {
		p.perform(op, true)
	}
	p.pool.requests = without(p.pool.requests, slices.Index(p.pool.requests, op))
	if p.pool.finished++; p.pool.finished <= coldRequests {
		p.clock.spend(coldRequestCost)
	} else {
		p.clock.spend(requestCost)
	}
	p.announce()
	p.Agent.Enqueue(&op.Job, trace.RequestFinished)
	job := op.Job
	if op.last() {
		p.finishCallback(p.runJob(&job, trace.RequestDone, op.finish))
		return
	}
	if op.at++; op.signal != nil && op.signal.Aborted() && op.at < len(op.steps)-1 {
		op.err = &systemError{code: aborted}
	}
	if op.err != nil {
		op.at = len(op.steps) - 1
	}
	p.finishCallback(p.runJob(&job, trace.RequestGoesOn, func() { p.submit(op) }))
}

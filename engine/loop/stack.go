package loop

import "twinloop/engine/trace"

// Depth returns the number of frames on the call stack.
func (a *Agent) Depth() int { return len(a.stack) }

// Top returns the ID of the running frame, or 0.
func (a *Agent) Top() int32 {
	if len(a.stack) == 0 {
		return 0
	}
	return a.stack[len(a.stack)-1].id
}

// Statement records that the running frame has reached site.
func (a *Agent) Statement(site int32) {
	cause := a.cause
	if len(a.stack) > 0 {
		cause = a.stack[len(a.stack)-1].step
	}
	a.cause = a.RecordAfter(cause, trace.Step{Kind: trace.Statement, Reason: trace.NextStatement, Site: site})
	a.site = site
}

// Call pushes a new frame for the function or script at site, and returns its ID.
func (a *Agent) Call(site int32, why trace.Reason) int32 {
	id := a.Run.NewID()
	a.push(&a.stack, a.cause, trace.Step{Kind: trace.Call, Reason: why, Site: site, ID: id})
	return id
}

// Resume pushes the frame that paused at site.
func (a *Agent) Resume(frame, site int32) {
	a.push(&a.stack, a.cause, trace.Step{Kind: trace.Resume, Reason: trace.Resumed, Site: site, ID: frame})
}

// Return pops the running frame for good.
func (a *Agent) Return() {
	a.pop(&a.stack, trace.Step{Kind: trace.Return, Reason: trace.Finished})
}

// Suspend pops the running frame, which pauses at site to wait for a promise or,
// if that is 0, to yield.
func (a *Agent) Suspend(site, promise int32) {
	why := trace.Awaits
	if promise == 0 {
		why = trace.Yields
	}
	a.pop(&a.stack, trace.Step{Kind: trace.Suspend, Reason: why, Site: site, Ref: promise})
}

// At moves the running code to site, within the current statement.
func (a *Agent) At(site int32) { a.site = site }

func (a *Agent) push(onto *[]activation, cause int32, step trace.Step) {
	index := a.RecordAfter(cause, step)
	*onto = append(*onto, activation{step.ID, step.Site, index, a.site, a.cause})
	a.site, a.cause = step.Site, index
}

func (a *Agent) pop(from *[]activation, step trace.Step) {
	top := (*from)[len(*from)-1]
	step.ID = top.id
	if a.spinning == top.id {
		a.spinning = 0
	}
	if step.Kind == trace.End {
		start := a.Run.Trace.At(top.step)
		step.Queue, step.Text = start.Queue, start.Text
	}
	if step.Site == 0 {
		step.Site = top.site
	}
	a.RecordAfter(top.step, step)
	*from = (*from)[:len(*from)-1]
	a.site, a.cause = top.callerSite, top.callerCause
}

package loop

import (
	"fmt"
	"math"
	"time"

	"twinloop/engine/trace"
)

// A Job is the trace's view of a callback that the host will run. A host embeds
// one in each of its tasks, keeps its own queues, and reports every move here.
type Job struct {
	ID    int32
	Site  int32 // the code that asked for it
	Cause int32 // its latest step; before that, the step that asked for it
	Queue trace.Queue
	Label string // such as "setTimeout"; may be empty

	text  int32 // Label in the trace, once it is there
	taken bool  // it has started or been cancelled
}

// NewJob makes a job that the running code asks for. It records no step.
func (a *Agent) NewJob(queue trace.Queue, label string) Job {
	if r := a.Run; queue != trace.Microtasks {
		if r.pending++; r.pending > r.Limits.Pending {
			r.overBudget("The budget of %d pending tasks is used up: callbacks may be multiplying.", r.Limits.Pending)
		}
	}
	return Job{ID: a.Run.NewID(), Site: a.site, Cause: a.cause, Queue: queue, Label: label}
}

func (a *Agent) jobStep(kind trace.Kind, job *Job, why trace.Reason) trace.Step {
	if job.text == 0 {
		job.text = a.Run.Trace.AddLabel(job.Label)
	}
	return trace.Step{Kind: kind, Reason: why, Queue: job.Queue, Site: job.Site, ID: job.ID, Text: job.text}
}

// NoDeadline is the delay of a job that waits for something other than time.
const NoDeadline = -time.Millisecond

// Wait records that the host holds the job for delay, outside any queue.
func (a *Agent) Wait(job *Job, delay time.Duration, why trace.Reason) {
	step := a.jobStep(trace.Wait, job, why)
	step.Ref = int32(min(delay.Round(time.Millisecond).Milliseconds(), math.MaxInt32))
	job.Cause = a.RecordAfter(job.Cause, step)
}

// Enqueue records that the job joins its queue.
func (a *Agent) Enqueue(job *Job, why trace.Reason) {
	job.Cause = a.RecordAfter(job.Cause, a.jobStep(trace.Enqueue, job, why))
}

// Cancel records that the running code drops a job that waits or is queued.
func (a *Agent) Cancel(job *Job, why trace.Reason) {
	step := a.jobStep(trace.Cancel, job, why)
	step.Site = 0
	a.Run.noLongerPending(job)
	a.Record(step)
}

// Start records that the job runs; why says why it is the next one. The host
// calls End when the job has run.
func (a *Agent) Start(job *Job, why trace.Reason) {
	if r := a.Run; len(a.jobs) == 0 && !a.inCheckpoint {
		r.tasks++
		if r.tasks > r.Limits.Tasks && a.Now > r.Limits.Time {
			r.Stop(trace.Stopped{
				Reason:   trace.Budget,
				Message:  fmt.Sprintf("The virtual time budget of %.0f minutes is used up: a timer may repeat for ever.", r.Limits.Time.Minutes()),
				Position: a.positionOf(job),
			})
		}
		a.clockReads = 0
	}
	a.Run.running++
	a.Run.noLongerPending(job)
	a.push(&a.jobs, job.Cause, a.jobStep(trace.Start, job, why))
	job.Cause = a.cause
}

func (r *Run) noLongerPending(job *Job) {
	if job.Queue != trace.Microtasks && !job.taken {
		r.pending, job.taken = r.pending-1, true
	}
}

func (a *Agent) positionOf(job *Job) trace.Position {
	asker := Agent{Run: a.Run, site: job.Site, cause: job.Cause}
	return asker.Position()
}

// End records that the job started last has run.
func (a *Agent) End() {
	a.Run.running--
	a.pop(&a.jobs, trace.Step{Kind: trace.End, Reason: trace.JobDone})
}

package realm

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/loop"
)

// epoch is the date at which every run begins.
var epoch = time.Date(2026, time.January, 1, 12, 0, 0, 0, time.UTC)

// otherEpoch differs from it in each part.
var otherEpoch = epoch.AddDate(1, 1, 2).Add(time.Hour + time.Minute)

// EpochAfter returns the date of a moment of the run in milliseconds, without reading the clock.
func (r *Realm) EpochAfter(moment time.Duration) int64 {
	return loop.OnMachine(r.Agent.Run, epoch, otherEpoch).Add(moment).UnixMilli()
}

func (r *Realm) installClock() {
	start := epoch
	if r.Agent.Run.Skew != 0 {
		start = otherEpoch
	}
	r.VM.SetTimeSource(func() time.Time {
		return time.UnixMilli(int64(r.Agent.Reading(loop.DateClock, float64(start.Add(r.Agent.ReadClock()).UnixMilli()))))
	})
	if readers := r.Agent.Run.Readers; readers != nil {
		r.watchReaders(readers)
	}
}

// watchReaders collects the code that reads the clock.
func (r *Realm) watchReaders(readers map[loop.Reader]bool) {
	const depth = 4 // past the frames of a built-in
	buffer, known := make([]goja.StackFrame, 0, depth), map[goja.StackFrame]bool{}
	r.Agent.OnReading = func() {
		for _, frame := range r.VM.CaptureCallStack(depth, buffer) {
			if known[frame] {
				return
			}
			if u, offset := r.locate(&frame); u != nil {
				known[frame], readers[loop.Reader{Source: u.source.Text, Offset: offset}] = true, true
				return
			}
		}
		readers[loop.Reader{}] = true
	}
}

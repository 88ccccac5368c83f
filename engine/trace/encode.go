package trace

import (
	"encoding/binary"
	"iter"
	"math"
)

// Version is the version of the trace format.
const Version = 1

// StepSize is the length of a step in binary form. Its fields are little-endian
// and in the order in which Step declares them, without padding.
const StepSize = 32

// A Header holds all that binary steps refer to by number.
type Header struct {
	Version  int      `json:"version"`
	Length   int32    `json:"length"`
	Previews int32    `json:"previews"`
	Kinds    []string `json:"kinds"`
	Reasons  []Term   `json:"reasons"`
	Queues   []Term   `json:"queues"`
	Sources  []Source `json:"sources"`
	Sites    []Site   `json:"sites"`
	Texts    []string `json:"texts"`
}

// Header returns the tables of the trace.
func (t *Trace) Header() Header {
	return Header{Version, t.length, t.Previews, kindNames, reasons, queues, t.Sources, t.Sites, t.Texts}
}

// Binary yields the steps in binary form, a run of them at a time. Each slice
// is valid until the next one.
func (t *Trace) Binary() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		buffer := make([]byte, min(t.length, chunkSize)*StepSize)
		for start := int32(0); start < t.length; start += chunkSize {
			steps := t.chunks[start/chunkSize][:min(t.length-start, chunkSize)]
			for i := range steps {
				steps[i].encode((*[StepSize]byte)(buffer[i*StepSize:]))
			}
			if !yield(buffer[:len(steps)*StepSize]) {
				return
			}
		}
	}
}

func (s *Step) encode(b *[StepSize]byte) {
	binary.LittleEndian.PutUint64(b[0:], math.Float64bits(s.Time))
	b[8], b[9], b[10], b[11] = byte(s.Kind), byte(s.Reason), byte(s.Queue), s.Agent
	binary.LittleEndian.PutUint32(b[12:], uint32(s.Site))
	binary.LittleEndian.PutUint32(b[16:], uint32(s.Cause))
	binary.LittleEndian.PutUint32(b[20:], uint32(s.ID))
	binary.LittleEndian.PutUint32(b[24:], uint32(s.Ref))
	binary.LittleEndian.PutUint32(b[28:], uint32(s.Text))
}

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
		buffer := make([]byte, 0, min(t.length, chunkSize)*StepSize)
		for i := range t.length {
			buffer = t.At(i).appendBinary(buffer)
			if len(buffer) == cap(buffer) || i == t.length-1 {
				if !yield(buffer) {
					return
				}
				buffer = buffer[:0]
			}
		}
	}
}

func (s *Step) appendBinary(b []byte) []byte {
	b = binary.LittleEndian.AppendUint64(b, math.Float64bits(s.Time))
	b = append(b, byte(s.Kind), byte(s.Reason), byte(s.Queue), s.Agent)
	for _, field := range [...]int32{s.Site, s.Cause, s.ID, s.Ref, s.Text} {
		b = binary.LittleEndian.AppendUint32(b, uint32(field))
	}
	return b
}

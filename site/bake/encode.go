package bake

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"

	"twinloop/engine"
	"twinloop/engine/trace"
)

// The attribute holds the format's version, a dot, and a payload in zlib and base64url.
// The payload is a line of JSON that lists the runs, followed by the binary steps of
// each. site/src/widget/baked.ts reads it, and must go on reading every version.
const (
	attribute = "trace"
	prefix    = "1."

	// maxPayload keeps a post editable. It is some 5,000 steps on each of three hosts.
	maxPayload = 512 << 10

	reasonOffset = 9 // within a binary step
)

// A run carries all the tables that its steps refer to, so it reads the same in any release.
type run struct {
	Host   string       `json:"host"`
	Kind   engine.Kind  `json:"kind"`
	Result trace.Result `json:"result"`
	Header trace.Header `json:"header"`
	trace  *trace.Trace
}

// encode returns the payload for some runs, or nil if it would be too long.
func encode(runs []run) []byte {
	var steps []byte
	for i := range runs {
		header, start := runs[i].trace.Header(), len(steps)
		if start+int(header.Length)*trace.StepSize > maxPayload {
			return nil
		}
		for chunk := range runs[i].trace.Binary() {
			steps = append(steps, chunk...)
		}
		header.Reasons = renumber(steps[start:], header.Reasons)
		runs[i].Header = header
	}
	tables, _ := json.Marshal(runs) // they hold only text and integers
	if len(tables)+len(steps) > maxPayload {
		return nil
	}
	return slices.Concat(tables, []byte("\n"), steps)
}

// renumber makes the steps refer to a table of just their own reasons, and returns it.
func renumber(steps []byte, all []trace.Term) []trace.Term {
	used := []trace.Term{{}}
	for step := range slices.Chunk(steps, trace.StepSize) {
		term := all[step[reasonOffset]]
		if !slices.Contains(used, term) {
			used = append(used, term)
		}
		step[reasonOffset] = byte(slices.Index(used, term))
	}
	return used
}

func pack(payload []byte) string {
	var packed bytes.Buffer
	// The level is valid, and a buffer takes any write.
	writer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression)
	_, _ = writer.Write(payload)
	_ = writer.Close()
	return prefix + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// unpack returns the payload of an attribute, or nil if it is damaged or of another version.
func unpack(stored string) []byte {
	text, ok := strings.CutPrefix(stored, prefix)
	packed, err := base64.RawURLEncoding.DecodeString(text)
	if !ok || err != nil {
		return nil
	}
	rest := bytes.NewReader(packed)
	reader, err := zlib.NewReader(rest)
	if err != nil {
		return nil
	}
	// A browser refuses bytes after the end of the data.
	payload, err := io.ReadAll(io.LimitReader(reader, 2*maxPayload))
	if err != nil || rest.Len() > 0 {
		return nil
	}
	return payload
}

// isNewer reports whether an attribute is of a later version of the format.
func isNewer(stored string) bool {
	head, _, _ := strings.Cut(stored, ".")
	version, err := strconv.Atoi(head)
	return err == nil && version > 1
}

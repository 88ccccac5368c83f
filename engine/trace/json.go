package trace

import (
	"encoding/json"
	"io"
)

// A jsonStep is a Step with what it refers to written out.
type jsonStep struct {
	Kind   string    `json:"kind"`
	Reason string    `json:"reason"`
	Time   float64   `json:"time"`
	Cause  *int32    `json:"cause"`
	Site   *jsonSite `json:"site"`
	Agent  uint8     `json:"agent,omitempty"`
	Queue  string    `json:"queue,omitempty"`
	ID     int32     `json:"id,omitempty"`
	Ref    int32     `json:"ref,omitempty"`
	Text   string    `json:"text,omitempty"`
}

// A jsonSite keeps its index, by which a variable's Scope names a function.
type jsonSite struct {
	ID int32 `json:"id"`
	Site
}

// WriteJSON writes a run as one JSON object, with a line for each step. It streams,
// as a long trace takes many times more room in this form.
func (t *Trace) WriteJSON(w io.Writer, result Result) error {
	head, err := json.Marshal(struct {
		Version int `json:"version"`
		Result
		Previews int32    `json:"previews"`
		Sources  []Source `json:"sources"`
	}{Version, result, t.Previews, t.Sources})
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	_, err = w.Write(append(head[:len(head)-1], ",\"steps\":[\n"...))
	for i := int32(0); i < t.length && err == nil; i++ {
		if i > 0 {
			_, _ = io.WriteString(w, ",") // Encode meets the same error
		}
		err = encoder.Encode(t.jsonStep(t.At(i)))
	}
	if err == nil {
		_, err = io.WriteString(w, "]}\n")
	}
	return err
}

func (t *Trace) jsonStep(s *Step) jsonStep {
	step := jsonStep{s.Kind.String(), s.Reason.String(), s.Time, nil, nil, s.Agent, s.Queue.String(), s.ID, s.Ref, t.Texts[s.Text]}
	if s.Cause != NoCause {
		step.Cause = &s.Cause
	}
	if s.Site != 0 {
		step.Site = &jsonSite{s.Site, t.Sites[s.Site]}
	}
	return step
}

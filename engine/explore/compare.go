package explore

import (
	"cmp"
	"slices"

	"twinloop/engine/trace"
)

// A Comparison is what a native run printed, and how that stands to the model.
type Comparison struct {
	Lines     []string  `json:"lines"`
	Errors    []string  `json:"errors"`
	Judgement Judgement `json:"judgement"`
}

// Compare sets a native run of a snippet against the model's result. It knows
// only the predicted order, so it gives no Race: any other order is a Divergence.
func Compare(source string, model trace.Result, native Observation) Comparison {
	seen := transcribe(native.Records)
	return Comparison{texts(seen.lines), texts(seen.errors), judge(source, model, seen, native.Cut)}
}

// Refusal is the Judgement on a snippet that cannot be run natively.
func Refusal(why *trace.Stopped) Judgement { return inconclusive(string(why.Reason), why.Message) }

func texts(rows []row) []string {
	all := make([]string, len(rows))
	for i, row := range rows {
		all[i] = row.text
	}
	return all
}

func judge(source string, model trace.Result, seen transcript, cut string) Judgement {
	if model.Stopped != nil && model.Stopped.Reason != trace.Budget {
		return Refusal(model.Stopped)
	}
	modelEnded, nativeEnded := model.Stopped == nil, cut == ""
	errors := make([]string, len(model.Errors))
	for i, problem := range model.Errors {
		errors[i] = problem.Message
	}

	m := matcher{source: source, notes: []Remark{}}
	differ := func(in string, predicted []string, observed []row) *Difference {
		index := m.commonPrefix(predicted, observed)
		// A run that has not ended may yet print what it lacks.
		if index == len(predicted) && (index == len(observed) || !modelEnded) || index == len(observed) && !nativeEnded {
			return nil
		}
		return &Difference{in, index}
	}
	difference := cmp.Or(differ("lines", model.Lines, seen.lines), differ("errors", errors, seen.errors))
	shared := min(len(model.Lines), len(seen.lines)) + min(len(errors), len(seen.errors))
	endless := !modelEnded && slices.Contains([]string{"time", "guard", "output", "flood"}, cut)

	judgement := Judgement{Verdict: Match}
	switch {
	case difference != nil && seen.obstacle != nil:
		judgement = inconclusive(seen.obstacle.Code, seen.obstacle.Message)
	case difference != nil:
		judgement.Verdict = Divergence
	case endless && shared > 0:
		m.note(prefixNote)
	case !nativeEnded:
		judgement = inconclusive(cut, cuts[cut])
	case !modelEnded:
		judgement = Refusal(model.Stopped)
	}
	judgement.Difference, judgement.Notes = difference, m.notes
	return judgement
}

package explore

import (
	"slices"
	"strings"

	"twinloop/engine/trace"
)

var stackRow = lazily(`^\s+(?:at .*(?::\d+:\d+|\)|<anonymous>)\)?|\.\.\. \d+ lines matching cause stack trace \.\.\.)(?: \{|,)?$`,
	`^    (?:--> starting at |\|     |--- .* closes the circle$)`) // V8's way through a circular structure

// fitted gives an observed output the model's version of the rows that no two hosts
// share: the frames of stack traces and, in pasted text, the console's reports of
// uncaught errors and the blank lines at either end. It also returns, for each row and
// for the end, its index in the output as it was.
func (o Observed) fitted(model *trace.Result) (fitted Observed, origins []int) {
	fitted = o
	fitted.lines = nil
	add := func(origin int, rows ...string) {
		for _, text := range rows {
			fitted.lines, origins = append(fitted.lines, row{text, text}), append(origins, origin)
		}
	}
	before, after := o.margins(model.Lines)
	add(0, before...)
	stacks := stacksOf(model.Lines)
	dropsReports := !o.native && len(model.Errors) > 0 && !slices.ContainsFunc(model.Lines, isReport)
	for i, r := range o.lines {
		if i > 0 && isStackRow(r.text) || dropsReports && isReport(r.text) {
			continue
		}
		fitted.lines, origins = append(fitted.lines, r), append(origins, i)
		if rest := stacks[r.text]; len(rest) > 0 {
			add(i, rest[0]...)
			stacks[r.text] = rest[1:]
		}
	}
	add(len(o.lines), after...)
	return fitted, append(origins, len(o.lines))
}

func isReport(line string) bool { return strings.HasPrefix(line, "Uncaught ") }

func isStackRow(line string) bool {
	return strings.HasPrefix(line, "  ") && stackRow().MatchString(line)
}

// stacksOf maps each line that heads a stack trace to its frames, each time it is printed.
func stacksOf(lines []string) map[string][][]string {
	stacks := map[string][][]string{}
	for i := 0; i < len(lines); {
		end := i + 1
		for end < len(lines) && isStackRow(lines[end]) {
			end++
		}
		if end > i+1 {
			stacks[lines[i]] = append(stacks[lines[i]], lines[i+1:end])
		}
		i = end
	}
	return stacks
}

// margins returns the blank lines around the predicted output, if the observed one
// has been trimmed of its own.
func (o Observed) margins(predicted []string) (before, after []string) {
	if !o.trimmed {
		return nil, nil
	}
	first, last := 0, len(predicted)
	for first < last && predicted[first] == "" {
		first++
	}
	for last > first && predicted[last-1] == "" && !o.partial {
		last--
	}
	return predicted[:first], predicted[last:]
}

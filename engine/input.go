package engine

import (
	"strings"
	"unicode/utf8"

	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Clean drops a byte-order mark and makes every line break a line feed, as an
// editor does. The positions in a trace refer to the clean text.
func Clean(source string) string {
	return lineBreaks.Replace(strings.TrimPrefix(source, "\uFEFF"))
}

// refuse says why a clean snippet cannot be run at all, if it cannot.
func refuse(source string, o Options) *trace.Stopped {
	if refusal := checkOptions(o); refusal != nil {
		return refusal
	}
	if len(source) > o.Limits.SourceBytes {
		return badInput("The snippet is longer than the limit of %d bytes.", o.Limits.SourceBytes)
	}
	refusal, offset := badInput("The snippet is not UTF-8 text. Save it as UTF-8."), firstNonText(source)
	if offset < 0 {
		code := source
		if o.Kind == Markup { // of which only the start can be told from text
			code, _, _ = strings.Cut(source, "<")
		}
		foreign := rewrite.Foreign(code)
		if foreign == nil {
			return nil
		}
		refusal, offset = &trace.Stopped{Reason: trace.SyntaxError, Message: "SyntaxError: " + foreign.Message}, foreign.Offset
	}
	refusal.Position = rewrite.NewLines(source).Position(offset)
	return refusal
}

// firstNonText returns the offset of the first byte that is not UTF-8, or -1.
func firstNonText(source string) int {
	for i, c := range source {
		if _, size := utf8.DecodeRuneInString(source[i:]); c == utf8.RuneError && size == 1 {
			return i
		}
	}
	return -1
}

package directive

import (
	"regexp"
	"strconv"
	"strings"

	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// A File is what a comment declares for Node's virtual file system. The path and
// the text may each be in double quotes, with escapes.
//
//	// @file ./file.txt Hello, world
//	// @file "two lines.txt" "one\ntwo\n"
//	// @file uploads/
type File struct{ Path, Text string }

var fileComment = regexp.MustCompile(`(?m)^[ \t]*//[ \t]*(@file)(?:[ \t]+("[^"\n]*"|'[^'\n]*'|\S+)?(.*))?$`)

// Files reads the @file comments of a snippet.
func Files(source string) (files []File, stopped *trace.Stopped) {
	if !strings.Contains(source, "@file") {
		return nil, nil
	}
	for _, match := range fileComment.FindAllStringSubmatchIndex(source, -1) {
		if match[4] < 0 {
			message := "@file needs a path, as in @file ./file.txt Hello."
			return nil, &trace.Stopped{Reason: trace.BadInput, Message: message, Position: rewrite.NewLines(source).Position(match[2])}
		}
		file := File{strings.Trim(source[match[4]:match[5]], `"'`), strings.TrimSpace(source[match[6]:match[7]])}
		if text, err := strconv.Unquote(file.Text); err == nil && file.Text[0] == '"' {
			file.Text = text
		}
		files = append(files, file)
	}
	return files, nil
}

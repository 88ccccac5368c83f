// Package directive reads the comments by which a snippet describes the world
// around it: where the user clicks, and what the network answers. The model and
// the native lane both follow them.
//
//	// @click #save
//	// @response /api/user delay=200 status=404 type=text/plain body=No such user
//	// @response /down fail
package directive

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf16"

	"twinloop/engine/trace"
)

// A Set is the directives of one snippet, in the order in which they stand.
type Set struct {
	Clicks    []string   `json:"clicks"` // selectors
	Responses []Response `json:"responses"`
}

// A directive is the first thing in a comment, or in a line of a block comment.
var comment = regexp.MustCompile(`(?m)(?:(//)|/\*+|<!--|^[ \t]*\*)[ \t]*@(click|response)(?:[ \t]+(.*)|\r?$)`)

// Parse reads the directives in a snippet of any kind.
func Parse(source string) (Set, *trace.Stopped) {
	set := Set{Clicks: []string{}, Responses: []Response{}}
	if !strings.Contains(source, "@click") && !strings.Contains(source, "@response") {
		return set, nil
	}
	for _, match := range comment.FindAllStringSubmatchIndex(source, -1) {
		name, text := source[match[4]:match[5]], ""
		if match[6] >= 0 {
			text = source[match[6]:match[7]]
		}
		if isLineComment := match[2] >= 0; !isLineComment {
			text, _, _ = strings.Cut(text, "*/")
			text, _, _ = strings.Cut(text, "-->")
		}
		if err := set.add(name, strings.TrimSpace(text)); err != nil {
			message := fmt.Sprintf("@%s %v.", name, err)
			return set, &trace.Stopped{Reason: trace.BadInput, Message: message, Position: positionAt(source, match[4]-1)}
		}
	}
	return set, nil
}

func (s *Set) add(name, text string) error {
	if name == "response" {
		response, err := parseResponse(text)
		s.Responses = append(s.Responses, response)
		return err
	}
	if text == "" {
		return fmt.Errorf("needs a selector, as in @click #save")
	}
	s.Clicks = append(s.Clicks, text)
	return nil
}

func positionAt(source string, offset int) trace.Position {
	before := source[:offset]
	row := before[strings.LastIndexByte(before, '\n')+1:]
	return trace.Position{Line: strings.Count(before, "\n") + 1, Column: len(utf16.Encode([]rune(row))) + 1}
}

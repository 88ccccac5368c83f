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

	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// A Set is the directives of one snippet, in the order in which they stand.
type Set struct {
	Clicks    []string   `json:"clicks"` // selectors
	Responses []Response `json:"responses"`
}

// A directive is the first thing in a comment, or in a line of a block comment.
var comment = regexp.MustCompile(`(?m)//[ \t]*@(click|response)(?:[ \t]+(.*)|$)` +
	`|(?:/\*+|<!--|^[ \t]*\*)[ \t]*@(click|response)(?:[ \t]+(.*?))?(?:\*/|-->|$)`)

// Parse reads the directives in a clean snippet of any kind.
func Parse(source string) (Set, *trace.Stopped) {
	set := Set{Clicks: []string{}, Responses: []Response{}}
	if !strings.Contains(source, "@click") && !strings.Contains(source, "@response") {
		return set, nil
	}
	for _, match := range comment.FindAllStringSubmatchIndex(source, -1) {
		groups := match[2:6]
		if isLineComment := groups[0] >= 0; !isLineComment {
			groups = match[6:]
		}
		name, text := source[groups[0]:groups[1]], ""
		if groups[2] >= 0 {
			text = source[groups[2]:groups[3]]
		}
		if err := set.add(name, strings.TrimSpace(text)); err != nil {
			message := fmt.Sprintf("@%s %v.", name, err)
			return set, &trace.Stopped{Reason: trace.BadInput, Message: message, Position: rewrite.NewLines(source).Position(groups[0] - 1)}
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

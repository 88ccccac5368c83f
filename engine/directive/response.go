package directive

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// A Response is what a @response comment declares. What it leaves out is nil.
type Response struct {
	Pattern string  `json:"pattern"` // "*", or a part of the URL
	Delay   *int    `json:"delay,omitempty"`
	Status  *int    `json:"status,omitempty"`
	Type    *string `json:"type,omitempty"`
	Body    *string `json:"body,omitempty"`
	Fail    bool    `json:"fail,omitempty"`
}

// An Answer is what the network does with one request.
type Answer struct {
	Delay  int // milliseconds
	Status int
	Type   string
	Body   string
	Fail   bool // a network error, after the delay
}

// DefaultBody is that of a response for which the snippet declares none.
const DefaultBody = `{"ok":true}`

var bodyField = regexp.MustCompile(`\sbody=`)

func parseResponse(text string) (Response, error) {
	var response Response
	if at := bodyField.FindStringIndex(text); at != nil {
		response.Body = new(text[at[1]:])
		text = text[:at[0]]
	}
	words := strings.Fields(text)
	if len(words) == 0 {
		return response, errors.New("needs a URL, as in @response /api/user delay=200 status=404")
	}
	response.Pattern = words[0]
	for _, word := range words[1:] {
		if err := response.set(word); err != nil {
			return response, err
		}
	}
	return response, nil
}

func (r *Response) set(field string) error {
	name, value, _ := strings.Cut(field, "=")
	switch {
	case field == "fail":
		r.Fail = true
	case name == "type":
		r.Type = &value
	case name == "delay":
		if r.Delay = parseDelay(strings.TrimSuffix(value, "ms")); r.Delay == nil {
			return fmt.Errorf("needs a delay in whole milliseconds, not %q", value)
		}
	case name == "status":
		if r.Status = parseStatus(value); r.Status == nil {
			return fmt.Errorf("needs a status from 200 to 599, not %q", value)
		}
	default:
		return fmt.Errorf("takes delay=, status=, type=, fail and, last, body=; not %q", field)
	}
	return nil
}

func parseDelay(text string) *int  { return parseWithin(text, 0, 1<<31-1) }
func parseStatus(text string) *int { return parseWithin(text, 200, 599) }

func parseWithin(text string, least, most int) *int {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return nil
	}
	return &n
}

// Answer returns the answer to a URL, as the snippet wrote it. Each field comes
// from the first response that matches, else from the URL's query, else from the
// default.
func (s Set) Answer(address string) Answer {
	answer := Answer{Delay: 50, Status: 200, Type: "application/json", Body: DefaultBody}
	beforeFragment, _, _ := strings.Cut(address, "#")
	_, search, _ := strings.Cut(beforeFragment, "?")
	query, _ := url.ParseQuery(search) // it keeps the pairs that are well formed
	override(&answer.Delay, parseDelay(query.Get("delay")))
	override(&answer.Status, parseStatus(query.Get("status")))
	for _, declared := range s.Responses {
		if declared.Pattern == "*" || strings.Contains(address, declared.Pattern) {
			override(&answer.Delay, declared.Delay)
			override(&answer.Status, declared.Status)
			override(&answer.Type, declared.Type)
			override(&answer.Body, declared.Body)
			answer.Fail = declared.Fail
			break
		}
	}
	return answer
}

func override[T any](field, with *T) {
	if with != nil {
		*field = *with
	}
}

// StatusTexts holds the phrase that goes with each common status.
var StatusTexts = map[int]string{
	200: "OK", 201: "Created", 202: "Accepted", 204: "No Content", 205: "Reset Content", 206: "Partial Content",
	301: "Moved Permanently", 302: "Found", 304: "Not Modified",
	400: "Bad Request", 401: "Unauthorized", 402: "Payment Required", 403: "Forbidden", 404: "Not Found",
	405: "Method Not Allowed", 408: "Request Timeout", 409: "Conflict", 410: "Gone", 422: "Unprocessable Entity",
	429: "Too Many Requests", 500: "Internal Server Error", 501: "Not Implemented", 502: "Bad Gateway",
	503: "Service Unavailable", 504: "Gateway Timeout",
}

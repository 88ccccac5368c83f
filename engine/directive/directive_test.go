package directive

import (
	"slices"
	"strings"
	"testing"
)

func TestClicksInEveryKindOfComment(t *testing.T) {
	set, stopped := Parse("// @click #a\r\n<!-- @click .b > p --><p>\n/* @click #c */\n/**\n * @click #d\n */\n<a @click=\"go\">")
	if want := []string{"#a", ".b > p", "#c", "#d"}; stopped != nil || !slices.Equal(set.Clicks, want) {
		t.Errorf("got %q, %v; want %q", set.Clicks, stopped, want)
	}
}

func TestAnswers(t *testing.T) {
	set, stopped := Parse("// @response /user status=404 type=text/plain body=no such */ user\n// @response /down fail delay=5ms\n// @response /user delay=1")
	if stopped != nil {
		t.Fatal(stopped)
	}
	const json, ok = "application/json", `{"ok":true}`
	for address, want := range map[string]Answer{
		"/other":                      {50, 200, json, ok, false},
		"/other?delay=0&status=500":   {0, 500, json, ok, false},
		"/other?status=active":        {50, 200, json, ok, false},
		"https://a.test/user?delay=7": {7, 404, "text/plain", "no such */ user", false},
		"/down?delay=9":               {5, 200, json, ok, true},
	} {
		if got := set.Answer(address); got != want {
			t.Errorf("%s: got %v, want %v", address, got, want)
		}
	}
}

func TestMistakesNameTheirCause(t *testing.T) {
	for line, want := range map[string]string{
		"// @click":                  "needs a selector",
		"// @response":               "needs a URL",
		"// @response /a delay=soon": `not "soon"`,
		"// @response /a status=99":  "from 200 to 599",
		"// @response /a dealy=1":    `not "dealy=1"`,
	} {
		_, stopped := Parse("\n" + line)
		if stopped == nil || !strings.Contains(stopped.Message, want) || stopped.Line != 2 || stopped.Column != 4 {
			t.Errorf("%s: got %v, want %q at 2:4", line, stopped, want)
		}
	}
}

func TestCommentsMayShareALine(t *testing.T) {
	set, stopped := Parse("<!-- @click #a --><!-- @click b > c--> /* @click #d */")
	if got := strings.Join(set.Clicks, "|"); stopped != nil || got != "#a|b > c|#d" {
		t.Errorf("got %q, %v", got, stopped)
	}
}

package build

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"regexp"
	"slices"

	"twinloop/engine"
	"twinloop/engine/trace"
)

// visitorHosts are those that a first visit may start on.
var visitorHosts = []string{"chrome", "firefox", "html"}

var example = regexp.MustCompile(`(?s)<pre><code>(.*?)</code></pre>`)

// baked is the format that site/src/view/baked.ts reads.
type baked struct {
	Version int        `json:"version"`
	Runs    []bakedRun `json:"runs"`
}

type bakedRun struct {
	Code   string       `json:"code"`
	Host   string       `json:"host"`
	Kind   string       `json:"kind"`
	Result trace.Result `json:"result"`
	Header trace.Header `json:"header"`
	Steps  []byte       `json:"steps"`
}

// bake stores the traces of the page's example beside it, so that a visitor can
// step through it while the engine loads.
func bake(page []byte) ([]byte, error) {
	match := example.FindSubmatchIndex(page)
	if match == nil {
		return nil, errors.New("index.html has no example in <pre><code>")
	}
	code := html.UnescapeString(string(page[match[2]:match[3]]))
	stored := baked{Version: 1}
	for _, host := range visitorHosts {
		outcome := engine.Run(code, engine.Options{Host: host, Kind: "js"})
		if outcome.Stopped != nil {
			return nil, fmt.Errorf("the example in index.html stops on %s: %s", host, outcome.Stopped.Message)
		}
		run := bakedRun{Code: code, Host: host, Kind: "js", Result: outcome.Result, Header: outcome.Trace.Header()}
		for steps := range outcome.Trace.Binary() {
			run.Steps = append(run.Steps, steps...)
		}
		stored.Runs = append(stored.Runs, run)
	}
	// Marshal escapes "<", so no text can close the element.
	text, err := json.Marshal(stored)
	return slices.Concat(page[:match[1]], []byte(`<script type="application/json">`), text, []byte(`</script>`), page[match[1]:]), err
}

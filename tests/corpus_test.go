// Package tests holds the tests that span the whole engine.
package tests

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"twinloop/engine"
)

// A recordedCase is a snippet of the corpus, and what real hosts did with it.
type recordedCase struct {
	name, source string
	kind         engine.Kind
	hosts        map[string]struct{ Orders []recordedOrder }
}

type recordedOrder struct {
	Lines []string
	Exit  int
}

func readCorpus(t testing.TB) (cases []recordedCase) {
	paths, _ := filepath.Glob("corpus/*/*")
	for _, path := range paths {
		ending := filepath.Ext(path)
		if ending == ".json" {
			continue
		}
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		c := recordedCase{name: strings.TrimPrefix(filepath.ToSlash(path), "corpus/"), source: string(source), kind: engine.Kind(ending[1:])}
		recording, err := os.ReadFile(strings.TrimSuffix(path, ending) + ".json")
		if err == nil {
			err = json.Unmarshal(recording, &c.hosts)
		}
		if err != nil {
			t.Fatal(path, err)
		}
		cases = append(cases, c)
	}
	if len(cases) == 0 {
		t.Fatal("the corpus is empty")
	}
	return cases
}

func (c recordedCase) run(host string) engine.Outcome {
	return engine.Run(c.source, engine.Options{Host: host, Kind: c.kind})
}

// expectRecorded checks that a host of the model gives an order that a real one gave.
func (c recordedCase) expectRecorded(t *testing.T, host, real string) {
	got, orders := c.run(host), c.hosts[real].Orders
	if got.Stopped != nil {
		t.Fatalf("stopped: %+v", *got.Stopped)
	}
	if !slices.ContainsFunc(orders, func(o recordedOrder) bool { return slices.Equal(o.Lines, got.Lines) && o.Exit == got.Exit }) {
		t.Errorf("\n got %q, exit %d, errors %v\nwant %q, exit %d", got.Lines, got.Exit, got.Errors, orders[0].Lines, orders[0].Exit)
	}
}

func TestEachHostGivesARecordedOrder(t *testing.T) {
	for _, c := range readCorpus(t) {
		for _, host := range engine.Hosts() {
			if _, recorded := c.hosts[host]; recorded {
				t.Run(host+"/"+c.name, func(t *testing.T) { c.expectRecorded(t, host, host) })
			}
		}
	}
}

// Node 10 is the oracle for the old await. Its async iteration is older still.
func TestChrome72AwaitsAsNode10Does(t *testing.T) {
	asyncIteration := regexp.MustCompile(`async (function ?)?\*|for await`)
	for _, c := range readCorpus(t) {
		_, inBrowsers := c.hosts["chrome"]
		if _, recorded := c.hosts["node10"]; recorded && inBrowsers && slices.Contains(engine.Hosts(), "chrome72") && !asyncIteration.MatchString(c.source) {
			t.Run(c.name, func(t *testing.T) { c.expectRecorded(t, "chrome72", "node10") })
		}
	}
}

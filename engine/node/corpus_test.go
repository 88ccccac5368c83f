package node_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"twinloop/engine/node"
	"twinloop/engine/trace"
)

var cases = flag.String("cases", "../../tests/corpus/*/*js", "pattern of the corpus cases to run")

type order struct {
	Lines []string
	Exit  int
}

func (o order) matches(result trace.Result) bool {
	return slices.Equal(o.Lines, result.Lines) && o.Exit == result.Exit && result.Stopped == nil
}

// reaches reports whether some schedule gives an order, and whether the search ended.
func (s script) reaches(want order) (found, complete bool) {
	complete = s.search(func(a *attempt) (good int) {
		if found = want.matches(a.Result); found {
			return -1
		}
		for got := a.Result.Lines; good < min(len(got), len(want.Lines)) && got[good] == want.Lines[good]; {
			good++
		}
		return good
	})
	return found, complete
}

func eachRecording(t *testing.T, test func(*testing.T, script, []order)) {
	files, _ := filepath.Glob(*cases)
	if len(files) == 0 {
		t.Fatal("no cases match ", *cases)
	}
	for _, file := range files {
		kind := filepath.Ext(file)[1:]
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		data, err := os.ReadFile(strings.TrimSuffix(file, kind) + "json")
		if err != nil {
			t.Fatal(err)
		}
		var recordings map[string]struct{ Orders []order }
		if err := json.Unmarshal(data, &recordings); err != nil {
			t.Fatal(file, err)
		}
		for _, host := range node.Hosts() {
			if orders := recordings[host].Orders; orders != nil {
				t.Run(filepath.Base(file)+"/"+host, func(t *testing.T) { test(t, script{host, kind, string(source)}, orders) })
			}
		}
	}
}

func TestFirstOptionsGiveTheUsualRun(t *testing.T) {
	eachRecording(t, func(t *testing.T, s script, _ []order) {
		usual, first := s.run(), s.attempt(nil)
		if !slices.Equal(usual.Result.Lines, first.Result.Lines) || usual.Trace.Len() != first.Trace.Len() {
			t.Errorf("with no chooser %q, with one %q", usual.Result.Lines, first.Result.Lines)
		}
	})
}

package web

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

type recording map[string]struct {
	Orders []struct{ Lines []string }
}

// Every order that a real browser has shown must be one that its host permits.
// TWINLOOP_CASES names another folder of cases to check.
func TestEveryRecordedOrderHasASchedule(t *testing.T) {
	pattern := "../../tests/corpus/[bs]*/*.json"
	if other := os.Getenv("TWINLOOP_CASES"); other != "" {
		pattern = filepath.Join(other, "*.json")
	}
	files, _ := filepath.Glob(pattern)
	if len(files) == 0 {
		t.Fatal("no cases match", pattern)
	}
	for _, file := range files {
		source, kind, recorded := readCase(t, file)
		for _, host := range []string{"chrome", "firefox"} {
			for _, order := range recorded[host].Orders {
				if !reachable(source, Options{Host: host, Kind: kind}, order.Lines) {
					t.Errorf("%s: no schedule of %s gives %s", filepath.Base(file), host, strings.Join(order.Lines, "|"))
				}
			}
		}
	}
}

func readCase(t *testing.T, file string) (source, kind string, recorded recording) {
	data, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(data, &recorded)
	}
	for _, kind := range []string{"js", "mjs", "html"} {
		if text, missing := os.ReadFile(strings.TrimSuffix(file, "json") + kind); missing == nil && err == nil {
			return string(text), kind, recorded
		}
	}
	t.Fatalf("%s: no case, or %v", file, err)
	return
}

// reachable searches for a schedule, trying first those that branch from the runs
// which got furthest.
func reachable(source string, o Options, want []string) bool {
	const maxRuns = 5000
	byProgress := make([][][]int, len(want)+1)
	byProgress[0] = [][]int{nil}
	for range maxRuns {
		best := len(want)
		for ; len(byProgress[best]) == 0; best-- {
			if best == 0 {
				return false
			}
		}
		r := runWith(source, o, byProgress[best][0])
		byProgress[best] = byProgress[best][1:]
		got := r.run.Result.Lines
		if slices.Equal(got, want) && r.run.Result.Stopped == nil {
			return true
		}
		matched := 0
		for matched < min(len(got), len(want)) && got[matched] == want[matched] {
			matched++
		}
		for choice := len(r.Answers); choice < len(r.Asked) && r.linesAt[choice] <= matched; choice++ {
			for option := 1; option < len(r.Asked[choice].Options); option++ {
				byProgress[r.linesAt[choice]] = append(byProgress[r.linesAt[choice]], r.answering(choice, option))
			}
		}
	}
	return false
}

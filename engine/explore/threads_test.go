package explore

import "testing"

func TestOnlyTasksThatPrintByTurnsAreAnObstacle(t *testing.T) {
	// A letter is a line of that agent, and a dot is a callback of the page that fires.
	for run, want := range map[string]bool{"aabb": false, "abba": false, "ab.ab": false, "abab": true, "a.baba": true} {
		var records []Record
		for _, c := range run {
			record := Record{Type: "fire"}
			if c != '.' {
				record.Type, record.Agent, record.Method = "console", int(c-'a'), "log"
			}
			records = append(records, record)
		}
		if got := FromRecords(Observation{Records: records}).obstacle != nil; got != want {
			t.Errorf("%s: got %v", run, got)
		}
	}
}

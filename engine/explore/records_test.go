package explore_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"twinloop/engine"
	. "twinloop/engine/explore"
	"twinloop/engine/loop"
)

func fire(t *testing.T, api string, n int) (record Record) {
	if err := json.Unmarshal(fmt.Appendf(nil, `{"type": "fire", "api": %q, "n": %d}`, api, n), &record); err != nil {
		t.Fatal(err)
	}
	return record
}

func TestReplayFollowsCallbacksThatPrintNothing(t *testing.T) {
	const source = `let order = '';
		const { port1, port2 } = new MessageChannel();
		port1.onmessage = () => order += 'm';
		const frame = () => { order += 'f'; if (order.split('f').length <= 12) requestAnimationFrame(frame) };
		requestAnimationFrame(frame);
		for (let i = 0; i < 12; i++) { setTimeout(() => order += 't', 5); port2.postMessage(i) }
		setTimeout(() => console.log(order), 500)`
	order, records := "", []Record{}
	for n := 1; n <= 12; n++ {
		order += "ftm"
		records = append(records, fire(t, "requestAnimationFrame", n), fire(t, "setTimeout", n), fire(t, "message", n))
	}
	records = append(records, fire(t, "setTimeout", 13))
	o := engine.Options{Host: "html", Budget: &Budget{Runs: 20, Work: 1e6}}
	if j := engine.Check(source, o, FromRecords(Observation{Records: slices.Concat(records, logs(order))})); j.Verdict != Race {
		t.Errorf("with the records: got %s", summary(j))
	}
	if j := engine.Check(source, o, FromRecords(Observation{Records: logs(order)})); j.Verdict != Inconclusive {
		t.Errorf("without them: got %s", summary(j))
	}
}

func TestReplayTakesTheRealReadingsOfTheClock(t *testing.T) {
	const source = "const t = performance.now(); setTimeout(() => console.log(performance.now() - t < 50 ? 'quick' : 'slow'))"
	seen := func(second float64) Observed {
		clock := Record{Type: "clock", Readings: []float64{float64(loop.PerformanceClock), 7.1, float64(loop.PerformanceClock), second}}
		return FromRecords(Observation{Records: append(logs("slow"), clock)})
	}
	j := engine.Check(source, engine.Options{}, seen(57.2))
	if j.Verdict != Race || j.Race.Why.Code != "clock" {
		t.Fatalf("got %+v", j)
	}
	if got := engine.Run(source, engine.Options{Chooser: &loop.Schedule{Answers: j.Schedule}}).Lines; !slices.Equal(got, []string{"slow"}) {
		t.Errorf("the schedule prints %q", got)
	}
	if j := engine.Check(source, engine.Options{}, seen(57)); j.Verdict == Race {
		t.Errorf("readings that do not explain the line give %s", summary(j))
	}
}

func TestRandomNumbersExcuseNoRunThatSharesTheSeed(t *testing.T) {
	const source = "log(Math.random() < 2 ? 'a' : 'b')"
	for _, seen := range []Observed{FromRecords(Observation{Records: logs("b")}), FromText("b", false).Seeded()} {
		if j := check(source, "chrome", seen); j.Verdict != Divergence {
			t.Errorf("got %s", summary(j))
		}
	}
}

func TestRivalsOnOneLineAreNamedByWhatTheyPrint(t *testing.T) {
	j := check("for (const ms of [9, 5]) setTimeout(() => log(ms), ms)", "chrome", FromText("9\n5", false))
	if j.Race == nil || j.Race.Winner.String() != `the setTimeout callback that prints "9"` {
		t.Errorf("got %+v", j.Race)
	}
}

func TestACheckLeavesOutTheSilentEndOfAnEndlessRun(t *testing.T) {
	const source = "console.log('a'); for (;;);"
	model := engine.Run(source, engine.Options{})
	seen := FromRecords(Observation{Records: logs("a"), Cut: "guard", Enough: BoundsOf(model.Result, model.Trace).Enough})
	var last *loop.Run
	j := engine.Check(source, engine.Options{Watch: func(run *loop.Run) { last = run }}, seen)
	if summary(j) != "match +prefix" || last.Trace.Len() > model.Trace.Len()/10 {
		t.Errorf("got %s after %d steps", summary(j), last.Trace.Len())
	}
}

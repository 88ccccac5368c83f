package node_test

import (
	"maps"
	"math"
	"strings"
	"testing"
	"time"
)

const prelude = `
const fs = require('fs');
const say = (word) => () => console.log(word);
function busy(ms) { const end = Date.now() + ms; while (Date.now() < end); }
`

// orders tries every schedule. It returns each output with the least stall, in
// milliseconds, that gives it.
func (s script) orders(t *testing.T) map[string]int64 {
	found := map[string]int64{}
	complete := s.search(func(a *attempt) int {
		var stall time.Duration
		for i, answer := range a.Answers {
			stall = max(stall, a.Asked[i].Options[answer].Stall)
		}
		if least, ok := found[a.output()]; !ok || stall.Milliseconds() < least {
			found[a.output()] = stall.Milliseconds()
		}
		return math.MaxInt
	})
	if !complete {
		t.Error("too many schedules")
	}
	return found
}

func TestPermittedOrders(t *testing.T) {
	for _, c := range []struct {
		name, host, source string
		want               map[string]int64
	}{
		{"a zero timer races with an immediate", "node",
			`setTimeout(say('t')); setImmediate(say('i'))`,
			map[string]int64{"t i": 0, "i t": 0}},
		{"but not inside I/O", "node",
			`fs.readFile(__filename, () => { setTimeout(say('t')); setImmediate(say('i')) })`,
			map[string]int64{"i t": 0}},
		{"nor after a busy-wait", "node10",
			`setImmediate(say('i')); setTimeout(say('t')); busy(5)`,
			map[string]int64{"t i": 0}},
		{"a shorter timer that is set first always wins", "node",
			`setTimeout(say('a'), 10); setTimeout(say('b'), 10); setTimeout(say('c'), 500)`,
			map[string]int64{"a b c": 0}},
		{"one that is set later can be held up", "node",
			`setTimeout(say('a'), 100); setTimeout(say('b'), 10)`,
			map[string]int64{"b a": 0, "a b": 89}},
		{"a stall can be longer than any one comparison needs", "node",
			`setTimeout(() => { console.log('a'); setTimeout(say('c'), 10) }, 100); setTimeout(say('b'), 50)`,
			map[string]int64{"b a c": 0, "a b c": 49, "a c b": 49}},
		{"Node 10 may split a list", "node10",
			`for (const n of [1, 2]) setTimeout(() => { console.log(n); process.nextTick(say('t')) }, 5)`,
			map[string]int64{"1 2 t t": 0, "1 t 2 t": 0}},
		{"I/O can be slower than any timer", "node",
			`fs.stat(__filename, say('s')); setTimeout(say('t'), 100)`,
			map[string]int64{"s t": 0, "t s": 98}},
		{"readFile takes one request in later versions", "node",
			`fs.readFile(__filename, say('r')); setImmediate(say('i'))`,
			map[string]int64{"i r": 0, "r i": 0}},
		{"but never in Node 10", "node10",
			`fs.readFile(__filename, say('r')); setImmediate(say('i'))`,
			map[string]int64{"i r": 0}},
		{"a write in the pool races with the script", "node",
			`fs.writeFile('f', 'x', () => {}); console.log(fs.existsSync('f'))`,
			map[string]int64{"false": 0, "true": 0}},
		{"a read may come before or after a write", "node10",
			`fs.stat('f', (error) => console.log(!error)); fs.mkdirSync('f')`,
			map[string]int64{"false": 0, "true": 0}},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := (script{c.host, "js", prelude + c.source}).orders(t); !maps.Equal(got, c.want) {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}

func TestFifthRequestWaitsForAThread(t *testing.T) {
	s := script{"node", "js", prelude + `for (const n of 'abcde') fs.stat(__filename, say(n))`}
	for lines, want := range map[string]bool{"d e c b a": true, "e a b c d": false} {
		if found, complete := s.reaches(order{Lines: strings.Fields(lines)}); found != want || !complete {
			t.Errorf("%s: found %v, complete %v", lines, found, complete)
		}
	}
}

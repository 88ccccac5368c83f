package generated

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"sync"
	"testing"

	"twinloop/cmd/twinloop/realhost"
	"twinloop/engine"
	"twinloop/engine/explore"
	"twinloop/engine/loop"
)

var (
	programs = flag.Int("programs", 30, "how many programs to run on each host")
	seed     = flag.Uint64("seed", 1, "the seed of the first program")
	jobs     = flag.Int("jobs", 2, "programs at a time")
	tries    = flag.Int("tries", 3, "real runs of each shorter program while shrinking; 0 does not shrink")
	keep     = flag.String("keep", "", "a file to add each real run to")
	rejudge  = flag.String("rejudge", "", "a file from -keep, for TestKeptRuns")
)

// A sample is one real run of a program.
type sample struct {
	Real, Version string
	Seed          uint64
	Program
	Run realhost.Run
}

func (s sample) prepare() (*realhost.Snippet, error) {
	snippet, refused := realhost.Prepare(s.Real, s.Source, engine.Options{Host: realhost.Model(s.Real, s.Version), Kind: s.Kind})
	if refused == nil {
		refused = snippet.Model.Stopped
	}
	if refused != nil {
		return nil, fmt.Errorf("the model stops: %s", refused.Message)
	}
	return snippet, nil
}

// judge names the outcome of a sample, and describes it if it is a fault.
func (s sample) judge(snippet *realhost.Snippet) (outcome, fault string) {
	seen, err := s.Run.Seen()
	if err != nil {
		return "unreadable", err.Error()
	}
	j := snippet.Judge(s.Run, seen)
	describe := func(what string) string {
		o := snippet.Options
		o.Chooser = &loop.Schedule{Answers: j.Schedule}
		model := engine.Run(s.Source, o)
		return fmt.Sprintf("%s\nreal:  %q %q exit %d\nmodel: %q %v exit %d", what, seen.Lines(), seen.Errors(), s.Run.Exit, model.Lines, model.Errors, model.Exit)
	}
	switch j.Verdict {
	case explore.Inconclusive:
		return "inconclusive: " + j.Cause.Code, ""
	case explore.Divergence:
		return "divergence", describe(fmt.Sprintf("%+v %+v", j.Difference, j.Rule))
	case explore.Race:
		if !slices.Equal(seen.Lines(), snippet.Model.Lines) && guaranteed(s.Source, snippet.Options) {
			return "false guarantee", describe(fmt.Sprintf("guaranteed: %q", snippet.Model.Lines))
		}
	}
	return string(j.Verdict), ""
}

// guaranteed tries a short search first, since one other order settles the question.
func guaranteed(source string, o engine.Options) bool {
	for _, runs := range []int{8, 64, 512} {
		short := o
		short.Budget = &explore.Budget{Runs: runs, Work: explore.DefaultBudget.Work, Orders: 2}
		if orders := engine.Orders(source, short); orders.Certainty == explore.Racy || orders.Stalled != nil {
			return false
		}
	}
	return engine.Orders(source, o).Certainty == explore.Guaranteed
}

// A tally lists the seeds of each outcome.
type tally struct {
	sync.Mutex
	seeds map[string][]uint64
}

func (c *tally) add(outcome string, seed uint64) {
	c.Lock()
	defer c.Unlock()
	c.seeds[outcome] = append(c.seeds[outcome], seed)
}

func newTally(t *testing.T) *tally {
	c := &tally{seeds: map[string][]uint64{}}
	t.Cleanup(func() {
		all := 0
		for _, outcome := range slices.Sorted(maps.Keys(c.seeds)) {
			seeds := c.seeds[outcome]
			all += len(seeds)
			t.Logf("%6d %s, as of seeds %v", len(seeds), outcome, seeds[:min(len(seeds), 8)])
		}
		if decided := len(c.seeds["match"]) + len(c.seeds["race"]); decided*2 <= all {
			t.Errorf("only %d of %d programs are a match or a race", decided, all)
		}
	})
	return c
}

// inParallel calls f for 0 to n-1, -jobs at a time.
func inParallel(ctx context.Context, n int, f func(int)) {
	var group sync.WaitGroup
	slots := make(chan struct{}, max(*jobs, 1))
	for i := 0; i < n && ctx.Err() == nil; i++ {
		slots <- struct{}{}
		group.Go(func() { f(i); <-slots })
	}
	group.Wait()
}

func open(ctx context.Context, t *testing.T, name string) realhost.Host {
	executable, err := realhost.Find(name, "")
	if err != nil {
		t.Fatal(err)
	}
	host, err := realhost.Open(ctx, name, executable)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := host.Close(); err != nil {
			t.Error(err)
		}
	})
	return host
}

func TestRealHosts(t *testing.T) {
	for _, name := range []string{"chrome", "firefox", "node"} {
		t.Run(name, func(t *testing.T) {
			ctx, stop := signal.NotifyContext(t.Context(), os.Interrupt)
			defer stop()
			host := open(ctx, t, name)
			counts := newTally(t)
			target := Target{Node: name == "node", Old: name == "node" && realhost.Major(host.Version()) < 24}
			inParallel(ctx, *programs, func(i int) {
				s := sample{Real: name, Version: host.Version(), Seed: *seed + uint64(i)}
				s.Program = Generate(s.Seed, target)
				if outcome, err := try(ctx, t, host, s); err == nil {
					counts.add(outcome, s.Seed)
				} else if ctx.Err() == nil {
					t.Errorf("seed %d: %v\n%s", s.Seed, err, s.Source)
				}
			})
		})
	}
}

// try runs a program, and reports a fault with the shortest program that shows it.
func try(ctx context.Context, t *testing.T, host realhost.Host, s sample) (string, error) {
	snippet, err := s.prepare()
	if err != nil {
		return "", err
	}
	if s.Run, err = host.Run(ctx, snippet); err != nil {
		return "", err
	}
	outcome, fault := s.judge(snippet)
	if fault != "" {
		short, shortFault := shrink(ctx, host, s, outcome, *tries)
		t.Errorf("seed %d (%s): %s: %s\n%s", s.Seed, s.Kind, outcome, cmp.Or(shortFault, fault), short.Source)
	}
	return outcome, store(s)
}

// shrink returns the shortest program found that has the same outcome on the real
// host, and describes its fault.
func shrink(ctx context.Context, host realhost.Host, s sample, outcome string, tries int) (short Program, fault string) {
	short = Shrink(s.Program, func(p Program) bool {
		shorter := sample{Real: s.Real, Version: s.Version, Program: p}
		snippet, err := shorter.prepare()
		if err != nil || strings.Contains(fmt.Sprint(snippet.Model.Errors), "ReferenceError") {
			return false
		}
		for range tries {
			if shorter.Run, err = host.Run(ctx, snippet); err != nil {
				return false
			}
			if again, description := shorter.judge(snippet); again == outcome {
				fault = description
				return true
			}
		}
		return false
	})
	return short, fault
}

func store(s sample) error {
	if *keep == "" {
		return nil
	}
	file, err := os.OpenFile(*keep, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666)
	if err != nil {
		return err
	}
	if err := json.NewEncoder(file).Encode(s); err != nil {
		_ = file.Close()
		return err
	}
	return file.Close()
}

// TestKeptRuns judges earlier real runs by today's model, which needs no browser.
func TestKeptRuns(t *testing.T) {
	if *rejudge == "" {
		t.Skip("needs -rejudge")
	}
	text, err := os.ReadFile(*rejudge)
	if err != nil {
		t.Fatal(err)
	}
	rows, counts := slices.Collect(strings.Lines(string(text))), newTally(t)
	inParallel(t.Context(), len(rows), func(i int) {
		var s sample
		if err := json.Unmarshal([]byte(rows[i]), &s); err != nil {
			t.Errorf("line %d: %v", i+1, err)
			return
		}
		snippet, err := s.prepare()
		if err != nil {
			t.Errorf("seed %d: %v", s.Seed, err)
			return
		}
		outcome, fault := s.judge(snippet)
		if counts.add(outcome, s.Seed); fault != "" {
			t.Errorf("seed %d (%s): %s: %s\n%s", s.Seed, s.Kind, outcome, fault, s.Source)
		}
	})
}

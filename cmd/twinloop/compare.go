package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/pflag"

	"twinloop/cmd/twinloop/realhost"
	"twinloop/engine/explore"
	"twinloop/engine/trace"
)

// A comparison is the outcome of all real runs of a snippet.
type comparison struct {
	Verdict explore.Verdict `json:"verdict"` // the worst
	Orders  []*realOrder    `json:"orders"`  // the commonest first
	Cause   *explore.Remark `json:"cause"`   // of an inconclusive verdict
	With    string          `json:"with"`
	Version string          `json:"version"`
	Host    string          `json:"host"`
	Runs    int             `json:"runs"`
}

// A realOrder is what some of the runs printed.
type realOrder struct {
	Lines  []string `json:"lines"`
	Errors []string `json:"errors"`
	Exit   int      `json:"exit"`
	Count  int      `json:"count"`
	explore.Judgement
}

var bestToWorst = []explore.Verdict{explore.Match, explore.Race, explore.Inconclusive, explore.Divergence}

func refusedComparison(why *trace.Stopped) any {
	return comparison{Verdict: explore.Inconclusive, Orders: []*realOrder{}, Cause: explore.Refusal(why).Cause}
}

// A refusal is the model's reason not to run a snippet on a real host.
type refusal struct{ *trace.Stopped }

func (r refusal) Error() string { return r.Message }

func compareFlags(flags *pflag.FlagSet) func(*invocation) int {
	with := flags.String("with", "", "chrome, firefox or node. A browser runs the file in a sandbox, but\nnode really executes it, with all your rights: use only code that you trust")
	runs := flags.Int("runs", 1, "how many times to run it")
	executable := flags.String("executable", "", "of the real host (default: its usual names on PATH)")
	return func(in *invocation) int {
		if *with == "" {
			return in.refuse(errors.New("compare needs --with chrome, --with firefox or --with node"))
		}
		if *runs < 1 {
			return in.refuse(errors.New("--runs needs a number above 0"))
		}
		if !flags.Changed("host") {
			in.options.Host = ""
		}
		c, err := in.compare(*with, *executable, *runs)
		if why, ok := errors.AsType[refusal](err); ok && in.json {
			in.printJSON(refusedComparison(why.Stopped))
			return statusNoVerdict
		} else if ok {
			in.complain(trace.Problem{Message: why.Message, Position: why.Position})
			return statusNoVerdict
		} else if err != nil {
			return in.refuse(err)
		}
		if in.json {
			in.printJSON(c)
		} else {
			in.printComparison(c)
		}
		return verdictStatus[c.Verdict]
	}
}

// compare runs the snippet on a real host. An interrupt ends it with the runs so far.
func (in *invocation) compare(with, executable string, runs int) (c *comparison, err error) {
	if executable, err = realhost.Find(with, executable); err != nil {
		return nil, err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	defer in.progress("")
	in.progress("Starting " + with)
	host, err := realhost.Open(ctx, with, executable)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, host.Close()) }()
	if in.options.Host == "" {
		in.options.Host = realhost.Model(with, host.Version())
	}
	snippet, refused := realhost.Prepare(with, in.source, in.options)
	if refused != nil {
		return nil, refusal{refused}
	}

	c = &comparison{Verdict: explore.Match, With: with, Version: host.Version(), Host: in.options.Host}
	for c.Runs < runs {
		in.progress(fmt.Sprintf("Run %d of %d in %s %s", c.Runs+1, runs, with, c.Version))
		run, err := host.Run(ctx, snippet)
		if ctx.Err() != nil && c.Runs > 0 {
			c.worsen(explore.Inconclusive, &explore.Remark{Code: "stopped", Message: fmt.Sprintf("Interrupted after %d of %d runs.", c.Runs, runs)})
			break
		} else if err != nil {
			return nil, err
		}
		if err := c.add(snippet, run); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(c.Orders, func(a, b *realOrder) int { return b.Count - a.Count })
	return c, nil
}

func (c *comparison) add(snippet *realhost.Snippet, run realhost.Run) error {
	seen, err := run.Seen()
	if err != nil {
		return err
	}
	c.Runs++
	order := &realOrder{seen.Lines(), seen.Errors(), run.Exit, 1, snippet.Judge(run, seen)}
	c.worsen(order.Verdict, order.Cause)
	for _, o := range c.Orders {
		if o.Verdict == order.Verdict && o.Exit == order.Exit && slices.Equal(o.Lines, order.Lines) && slices.Equal(o.Errors, order.Errors) {
			o.Count++
			return nil
		}
	}
	c.Orders = append(c.Orders, order)
	return nil
}

func (c *comparison) worsen(verdict explore.Verdict, cause *explore.Remark) {
	if slices.Index(bestToWorst, verdict) > slices.Index(bestToWorst, c.Verdict) {
		c.Verdict, c.Cause = verdict, cause
	}
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// progress replaces the last line on a terminal, and writes nothing elsewhere.
func (in *invocation) progress(text string) {
	if in.terminal {
		_, _ = fmt.Fprintf(in.stderr, "\r\x1b[K%s", plain(text))
		_ = in.stderr.Flush()
	}
}

// shownLines is as much of an output as fits on a screen; --json gives all.
const shownLines = 40

func (in *invocation) printComparison(c *comparison) {
	in.print("%s: %s %s against the host %s", c.Verdict, c.With, plain(c.Version), c.Host)
	if c.Cause != nil && c.Cause.Code == "stopped" {
		in.print("%s", c.Cause.Message)
	}
	shown := map[explore.Verdict]int{} // so that no common order crowds out a divergence
	hidden := 0
	for _, order := range c.Orders {
		if shown[order.Verdict]++; shown[order.Verdict] > shownOrders/len(bestToWorst) {
			hidden++
			continue
		}
		in.print("\n%d of %d runs:", order.Count, c.Runs)
		in.printLines(order.Lines[:min(len(order.Lines), shownLines)], -1)
		if more := len(order.Lines) - shownLines; more > 0 {
			in.print("    … and %d more lines", more)
		}
		in.printLines(order.Errors[:min(len(order.Errors), shownLines)], -1)
		if order.Exit != 0 {
			in.print("    (exit status %d)", order.Exit)
		}
		in.printJudgement(order.Judgement, order.Lines)
	}
	if hidden > 0 {
		in.print("\n… and %d more orders, which --json lists.", hidden)
	}
	if major := realhost.Major(c.Version); c.Verdict == explore.Divergence && c.With == "node" && major != 10 && major != 24 {
		in.print("\nThe hosts node and node10 follow Node 24 and Node 10, from which Node %d may differ.", major)
	}
}

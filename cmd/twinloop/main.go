// Command twinloop runs a snippet on Twinloop's model of the event loop.
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"twinloop/engine"
	"twinloop/engine/explore"
	"twinloop/engine/trace"
	"twinloop/engine/watch"
)

// The command's exit statuses.
const (
	statusOK         = 0
	statusDivergence = 1
	statusNoVerdict  = 2 // bad input, or a run that was cut short
)

// A command is one of twinloop's verbs.
type command struct {
	name, summary string

	// define adds the command's own flags, and returns what runs it once they are parsed.
	define func(*pflag.FlagSet) func(*invocation) int

	// refusal is what --json prints for input that cannot be run.
	refusal func(*trace.Stopped) any
}

var commands = []command{
	{"run", "print what the snippet prints", scheduled(runCommand), refusedRun},
	{"trace", "print every step, and why it comes next", scheduled(traceCommand), refusedRun},
	{"orders", "list the orders that the host permits, and say if one is guaranteed", func(*pflag.FlagSet) func(*invocation) int { return ordersCommand },
		func(why *trace.Stopped) any {
			return explore.Orders{Orders: []explore.Order{}, Certainty: explore.Unknown, Stopped: why}
		}},
	{"check", "say whether an output can happen, and how, or why not", checkFlags, func(why *trace.Stopped) any { return explore.Refusal(why) }},
	{"bake", "store traces in the widgets of POST..., and check the outputs that they claim", nil, refusedRun},
	{"compare", "run it on real Chrome, Firefox or Node (which really executes it), and check that", compareFlags, refusedComparison},
}

func refusedRun(why *trace.Stopped) any {
	return trace.Result{Lines: []string{}, Errors: []trace.Problem{}, Stopped: why}
}

// An invocation is one use of a command.
type invocation struct {
	command
	stdin          io.Reader
	stdout, stderr *bufio.Writer
	terminal       bool // is where stderr goes
	json           bool
	options        engine.Options
	path, source   string
}

func main() {
	// A run makes much short-lived garbage and little that lasts.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(watch.SoftLimit)
	os.Exit(execute(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func execute(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	in := &invocation{command: command{refusal: refusedRun}, stdin: stdin, stdout: bufio.NewWriter(stdout), stderr: bufio.NewWriter(stderr)}
	defer func() {
		if err := in.stdout.Flush(); err != nil {
			in.warn("twinloop: %v", err)
			status = statusNoVerdict
		}
	}()
	in.terminal = isTerminal(stderr)
	in.options.Watch = watch.Process
	in.json = slices.Contains(args, "--json") // parsing may fail before it gets there
	switch {
	case len(args) == 0:
		in.warn("%s", usage())
		return statusNoVerdict
	case slices.Contains([]string{"help", "-h", "--help"}, args[0]):
		in.print("%s", usage())
		return statusOK
	}
	found := slices.IndexFunc(commands, func(c command) bool { return c.name == args[0] })
	if found < 0 {
		return in.refuse(fmt.Errorf("there is no command %q; see twinloop --help", args[0]))
	}
	in.command = commands[found]
	return in.parseAndRun(args[1:])
}

func (in *invocation) parseAndRun(args []string) int {
	flags := pflag.NewFlagSet(in.name, pflag.ContinueOnError)
	flags.SortFlags, flags.Usage = false, func() {}
	flags.SetOutput(io.Discard)
	if in.name == "bake" {
		return bakeCommand(in, flags, args)
	}
	run := in.define(flags)
	flags.StringVar(&in.options.Host, "host", engine.DefaultHost, "one of "+strings.Join(engine.Hosts(), ", "))
	flags.Bool("json", false, "print JSON, whatever the outcome")
	kind := flags.String("kind", "", "js, mjs or html (default: the file's ending, or js)")
	flags.Uint32Var(&in.options.Seed, "seed", 0, "the seed of Math.random")

	switch err := flags.Parse(args); {
	case errors.Is(err, pflag.ErrHelp):
		in.print("Usage: twinloop %s FILE [flags]\n\nTo %s.\n%s\n\n%s\n%s", in.name, in.summary, aboutFile, flags.FlagUsages(), aboutStatus)
		return statusOK
	case err != nil:
		return in.refuse(fmt.Errorf("%w; see twinloop %s --help", err, in.name))
	case flags.NArg() != 1:
		return in.refuse(fmt.Errorf("%s takes one FILE, or - for standard input", in.name))
	}
	in.json, _ = flags.GetBool("json")
	if err := in.read(flags.Arg(0), *kind); err != nil {
		return in.refuse(err)
	}
	return run(in)
}

const (
	aboutFile   = "FILE is a script (.js), a module (.mjs), markup (.html), or - for standard input."
	aboutStatus = "The exit status is 0 for a finished run (even one that throws), a match or a race;\n" +
		"1 for a divergence; and 2 for bad input, a run that was cut short, or no verdict."
)

func usage() string {
	var list strings.Builder
	for _, c := range commands {
		fmt.Fprintf(&list, "  %-8s %s\n", c.name, c.summary)
	}
	return fmt.Sprintf("Twinloop runs JavaScript on a model of the event loop.\n\nUsage: twinloop COMMAND FILE [--host HOST] [--json]\n\n%s\n%s\n"+
		"HOST is one of %s.\nFor a command's other flags, see twinloop COMMAND --help.\n\n%s", &list, aboutFile, strings.Join(engine.Hosts(), ", "), aboutStatus)
}

// refuse reports input that could not be run.
func (in *invocation) refuse(err error) int {
	if in.json {
		in.printJSON(in.refusal(&trace.Stopped{Reason: trace.BadInput, Message: err.Error()}))
	} else {
		in.warn("twinloop: %s", plain(err.Error()))
	}
	return statusNoVerdict
}

// A bufio.Writer keeps its first error for Flush, so these need not look at any.

func (in *invocation) print(format string, args ...any) {
	_, _ = fmt.Fprintf(in.stdout, format+"\n", args...)
}

func (in *invocation) warn(format string, args ...any) {
	_ = in.stdout.Flush() // so that the two streams keep their order on a terminal
	_, _ = fmt.Fprintf(in.stderr, format+"\n", args...)
	_ = in.stderr.Flush()
}

func (in *invocation) printJSON(value any) {
	encoder := json.NewEncoder(in.stdout)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value)
}

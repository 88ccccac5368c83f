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
	"twinloop/engine/trace"
)

// The command's exit statuses.
const (
	statusOK        = 0
	statusNoVerdict = 2 // bad input, or a run that was cut short
)

// A command is one of twinloop's verbs.
type command struct {
	name, summary string
	run           func(*invocation) int
}

var commands = []command{
	{"run", "print what the snippet prints", runCommand},
	{"trace", "print every step, and why it comes next", traceCommand},
}

// An invocation is one use of a command.
type invocation struct {
	stdin          io.Reader
	stdout, stderr *bufio.Writer
	json           bool
	options        engine.Options
	source         string
}

func main() {
	// A run makes much short-lived garbage and little that lasts.
	debug.SetGCPercent(400)
	os.Exit(execute(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func execute(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	in := &invocation{stdin: stdin, stdout: bufio.NewWriter(stdout), stderr: bufio.NewWriter(stderr)}
	defer func() {
		if err := in.stdout.Flush(); err != nil {
			in.warn("twinloop: %v", err)
			status = statusNoVerdict
		}
		_ = in.stderr.Flush() // there is nowhere left to complain
	}()

	flags := pflag.NewFlagSet("twinloop", pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Usage = func() {}
	flags.SetOutput(io.Discard)
	flags.StringVar(&in.options.Host, "host", engine.DefaultHost, "one of "+strings.Join(engine.Hosts(), ", "))
	flags.BoolVar(&in.json, "json", false, "print JSON, whatever the outcome")
	kind := flags.String("kind", "", "js, mjs or html (default: the file's ending, or js)")
	flags.Uint32Var(&in.options.Seed, "seed", 0, "the seed of Math.random")

	err := flags.Parse(args)
	if errors.Is(err, pflag.ErrHelp) || flags.Arg(0) == "help" {
		in.print("%s", usage(flags))
		return statusOK
	}
	if len(args) == 0 {
		in.warn("%s", usage(flags))
		return statusNoVerdict
	}
	if err != nil {
		in.json = slices.Contains(args, "--json") // parsing may have ended before it
		return in.refuse(fmt.Errorf("%w; see twinloop --help", err))
	}
	for _, c := range commands {
		if c.name != flags.Arg(0) {
			continue
		}
		if flags.NArg() != 2 {
			return in.refuse(fmt.Errorf("%s takes one FILE, or - for standard input", c.name))
		}
		if err := in.read(flags.Arg(1), *kind); err != nil {
			return in.refuse(err)
		}
		return c.run(in)
	}
	return in.refuse(fmt.Errorf("there is no command %q; see twinloop --help", flags.Arg(0)))
}

func usage(flags *pflag.FlagSet) string {
	var text strings.Builder
	text.WriteString("Twinloop runs JavaScript on a model of the event loop.\n\nUsage: twinloop COMMAND FILE [flags]\n\n")
	for _, c := range commands {
		fmt.Fprintf(&text, "  %-8s %s\n", c.name, c.summary)
	}
	text.WriteString("\nFILE is a script (.js), a module (.mjs), markup (.html), or - for standard input.\n\n")
	text.WriteString(flags.FlagUsages())
	text.WriteString("\nThe exit status is 0 for a finished run, even one that throws, and 2 for bad input\nor a run that was cut short.")
	return text.String()
}

// refuse reports input that could not be run.
func (in *invocation) refuse(err error) int {
	if in.json {
		in.printJSON(trace.Result{Lines: []string{}, Errors: []trace.Problem{}, Stopped: &trace.Stopped{Reason: trace.BadInput, Message: err.Error()}})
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

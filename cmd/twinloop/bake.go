package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"

	"twinloop/site/bake"
)

const aboutBake = `Usage: twinloop bake POST... [--check]

To store the trace of each <twin-loop> in its trace attribute, so that a reader can step
through it without loading the engine. A second code block in a widget claims an output,
which is checked. POST is Markdown (.md, .markdown, .mdx) or HTML (.html, .htm).

%s
The exit status is 0 if all is well; 1 if --check finds a stale trace or an impossible
output; and 2 if a post or a widget cannot be read, or --check cannot judge an output.`

var formats = map[string]bake.Format{
	".md": bake.Markdown, ".markdown": bake.Markdown, ".mdx": bake.MDX, ".html": bake.HTML, ".htm": bake.HTML,
}

// checkStatus is the exit status that each fault gives under --check.
var checkStatus = map[bake.Fault]int{
	bake.Stale: statusDivergence, bake.Impossible: statusDivergence, bake.Unchecked: statusNoVerdict, bake.Invalid: statusNoVerdict,
}

// bakeCommand takes posts rather than a snippet, so it has none of the common flags.
func bakeCommand(in *invocation, flags *pflag.FlagSet, args []string) int {
	check := flags.Bool("check", false, "write nothing, and fail if a trace is stale or a claimed output impossible")
	switch err := flags.Parse(args); {
	case errors.Is(err, pflag.ErrHelp):
		in.print(aboutBake, flags.FlagUsages())
		return statusOK
	case err != nil:
		return in.refuse(fmt.Errorf("%w; see twinloop bake --help", err))
	case flags.NArg() == 0:
		return in.refuse(errors.New("bake takes one or more posts, in Markdown or HTML"))
	}
	worst := statusOK
	for _, path := range flags.Args() {
		status, err := in.bakePost(path, *check)
		if err != nil {
			status = in.refuse(err)
		}
		worst = max(worst, status)
	}
	return worst
}

func (in *invocation) bakePost(path string, check bool) (status int, err error) {
	text, err := os.ReadFile(path)
	format, known := formats[strings.ToLower(filepath.Ext(path))]
	switch {
	case err != nil:
		return 0, err
	case !known:
		return 0, fmt.Errorf("%s is not a post: its name must end in .md, .markdown, .mdx, .html or .htm", path)
	case bytes.HasPrefix(text, []byte("\xff\xfe")) || bytes.HasPrefix(text, []byte("\xfe\xff")):
		return 0, fmt.Errorf("%s is UTF-16: save it as UTF-8", path)
	}
	baked, stale := bake.Post(text, format), 0
	for _, finding := range baked.Findings {
		if finding.Fault == bake.Stale {
			if stale++; !check {
				continue
			}
			finding.Message += " Run twinloop bake."
		}
		in.warn("%s:%d: %s", plain(path), finding.Line, plain(finding.Message))
		if check || finding.Fault == bake.Invalid {
			status = max(status, checkStatus[finding.Fault])
		}
	}
	outcome := "checked"
	if !check {
		outcome = fmt.Sprint(stale, " updated")
		if stale > 0 {
			if err := replaceFile(path, text, baked.Text); err != nil {
				return 0, fmt.Errorf("%s is left as it was: %w", path, err)
			}
		}
	}
	if baked.Widgets == 1 {
		in.print("%s: 1 widget, %s", plain(path), outcome)
	} else if baked.Widgets > 1 {
		in.print("%s: %d widgets, %s", plain(path), baked.Widgets, outcome)
	} else {
		in.print("%s: no widgets", plain(path))
	}
	return status, nil
}

// replaceFile gives a file new text all at once, unless it no longer holds the old.
// The file keeps its mode, and a link to it stays a link.
func replaceFile(path string, old, text []byte) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".twinloop-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }() // it is gone if all went well
	_, err = draft.Write(text)
	if err := errors.Join(err, draft.Chmod(info.Mode()), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if now, err := os.ReadFile(path); err != nil || !bytes.Equal(now, old) {
		return errors.New("it changed while it was being baked")
	}
	return os.Rename(draft.Name(), path)
}

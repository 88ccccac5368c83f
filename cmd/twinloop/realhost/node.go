package realhost

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"twinloop/engine/directive"
)

// modelFolder is the working directory on the model's Node hosts.
const modelFolder = "/app"

// The native lane has the same limits.
const mostLines, mostBytes = 50_000, 8 << 20

// A node runs each snippet in a new process, and in a new folder that holds what the
// model's does: the snippet, and the files that it declares.
type node struct {
	executable, version string
	folder              string
}

func openNode(ctx context.Context, executable string) (Host, error) {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	// A version manager's shim picks a Node by the folder, so ask from this one.
	answer, err := nodeCommand(ctx, "", executable, "-p", `process.version + " " + process.execPath`).Output()
	found := regexp.MustCompile(`^v(\d\S+) (.+)`).FindSubmatch(answer)
	if err != nil || found == nil {
		return nil, fmt.Errorf("%s does not answer as Node does: %w", executable, cmp.Or(err, errors.New("it gave no version")))
	}
	n := &node{version: string(found[1]), executable: strings.TrimSpace(string(found[2]))}
	if n.folder, err = os.MkdirTemp("", "twinloop-"); err != nil {
		return nil, err
	}
	if err := n.furnish(); err != nil {
		return nil, errors.Join(err, n.Close())
	}
	return n, nil
}

func nodeCommand(ctx context.Context, folder, executable string, args ...string) *exec.Cmd {
	cmd := command(ctx, folder, executable, args...)
	cmd.Env = append(cmd.Environ(), "NODE_OPTIONS=", "FORCE_COLOR=0")
	return cmd
}

func (n *node) furnish() error {
	preload, err := bundle("src/driver/node.ts", api.ES2017)
	if err != nil {
		return err
	}
	// Node prints real paths.
	folder, err := filepath.EvalSymlinks(n.folder)
	if err != nil {
		return err
	}
	if n.folder, err = filepath.Abs(folder); err != nil {
		return err
	}
	// This package.json hides any further up, which could make a script a module.
	return errors.Join(
		os.WriteFile(filepath.Join(n.folder, "package.json"), []byte("{}"), 0o600),
		os.WriteFile(filepath.Join(n.folder, "preload.js"), []byte(preload), 0o600),
	)
}

func (n *node) Version() string { return n.version }

func (n *node) Close() error { return os.RemoveAll(n.folder) }

func (n *node) Run(ctx context.Context, s *Snippet) (run Run, err error) {
	folder, err := os.MkdirTemp(n.folder, "")
	if err != nil {
		return run, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	name := s.fileName()
	if err := writeFiles(folder, append([]directive.File{{Path: name, Text: s.Source}}, s.files...)); err != nil {
		return run, err
	}

	life, end := context.WithTimeout(ctx, s.patience())
	defer end()
	cmd := nodeCommand(life, folder, n.executable, "--no-warnings", "--require", filepath.Join(n.folder, "preload.js"), filepath.Join(folder, name))
	cmd.Env = append(cmd.Env, fmt.Sprint("TWINLOOP_SEED=", s.Options.Seed))
	lines, counted := 0, 0
	stdout := &output{limit: mostBytes, onWrite: func(text string, full bool) {
		lines, counted = lines+strings.Count(text[counted:], "\n"), len(text)
		if full || lines > mostLines {
			run.Cut = &tooMuch
			end()
		}
	}}
	cmd.Stdout = stdout
	if err := cmd.Start(); err != nil {
		return run, err
	}
	_ = cmd.Wait() // its state tells all
	_ = killGroup(cmd.Process)
	if ctx.Err() != nil {
		return run, context.Cause(ctx)
	}

	text := stdout.String()
	if run.Exit = cmd.ProcessState.ExitCode(); run.Exit < 0 && life.Err() == nil {
		run.Cut = killed(cmd.ProcessState)
	} else if run.Exit < 0 {
		run.Cut = cmp.Or(run.Cut, &stillRunning)
	}
	if run.Cut != nil {
		text, run.Exit = text[:strings.LastIndexByte(text, '\n')+1], 0
	}
	if text != "" {
		rows := strings.Split(strings.ReplaceAll(strings.TrimSuffix(text, "\n"), folder, modelFolder), "\n")
		run.Lines = inModelsWords(rows[:min(len(rows), mostLines)], s.Model.Lines)
	}
	return run, nil
}

func writeFiles(folder string, files []directive.File) error {
	for _, file := range files {
		name, isFolder := strings.CutSuffix(file.Path, "/")
		if !filepath.IsLocal(name) {
			return fmt.Errorf("@file %s: for real Node, a declared file needs a relative path inside the snippet's folder", file.Path)
		}
		name = filepath.Join(folder, name)
		if isFolder {
			if err := os.MkdirAll(name, 0o777); err != nil {
				return err
			}
		} else if err := cmp.Or(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(file.Text), 0o666)); err != nil {
			return err
		}
	}
	return nil
}

// inModelsWords gives the stacks in Node's output the frames that the model prints.
// Node has frames of its own too, and names the snippet's after what called them.
func inModelsWords(lines, model []string) []string {
	frame := regexp.MustCompile(`^( {4,})at (?:.*[/( ])?([^/( ]+:\d+:\d+|<anonymous>|index \d+)\)?( \{|,)?$`)
	known, printed := map[string]string{}, map[string]bool{} // frames by their place, and all lines
	for _, line := range model {
		printed[line] = true
		if match := frame.FindStringSubmatch(line); match != nil {
			known[match[2]] = strings.TrimSpace(strings.TrimSuffix(line, match[3]))
		}
	}
	var out []string
	for _, line := range lines {
		switch match := frame.FindStringSubmatch(line); {
		case match == nil || out == nil || printed[line]:
			out = append(out, line)
		case known[match[2]] != "":
			out = append(out, match[1]+known[match[2]]+match[3])
		case match[3] != "" && !frame.MatchString(out[len(out)-1]): // the heading must stay as it is
			out = append(out, line)
		default:
			out[len(out)-1] += match[3]
		}
	}
	return out
}

// Package realhost runs snippets on the real Chromium, Firefox or Node that is
// installed, and sets each run against the model.
package realhost

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// A Host is a real host that has been started.
type Host interface {
	// Version is the host's own, such as "24.16.0".
	Version() string

	// Run runs a snippet once. Several runs may go on at a time.
	Run(context.Context, *Snippet) (Run, error)

	// Close ends the host's processes and removes its files.
	Close() error
}

// programs has the usual names of each host's executable.
var programs = map[string][]string{
	"chrome": {
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
	},
	"firefox": {"firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"},
	"node":    {"node", "nodejs"},
}

// Find returns the executable of "chrome", "firefox" or "node": the given one, or
// the one in the variable TWINLOOP_CHROME and its like, or else one on PATH.
func Find(name, given string) (string, error) {
	usual, ok := programs[name]
	if !ok {
		return "", fmt.Errorf("there is no real host %q; there are chrome, firefox and node", name)
	}
	variable := "TWINLOOP_" + strings.ToUpper(name)
	if given = cmp.Or(given, os.Getenv(variable)); given != "" {
		return exec.LookPath(given)
	}
	for _, program := range usual {
		if path, err := exec.LookPath(program); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("found no %s on PATH; install it, or name its executable with --executable or %s", usual[0], variable)
}

// Open starts a host from the executable that Find gave.
func Open(ctx context.Context, name, executable string) (Host, error) {
	switch name {
	case "chrome":
		return openBrowser(ctx, executable, chromium{})
	case "firefox":
		return openBrowser(ctx, executable, firefox{new(sync.Mutex)})
	}
	return openNode(ctx, executable)
}

// Major returns the first number in a version.
func Major(version string) int {
	major, _ := strconv.Atoi(regexp.MustCompile(`\d+`).FindString(version))
	return major
}

// Model returns the model's host that is nearest to a version of a real one.
func Model(name, version string) string {
	switch {
	case name == "chrome" && Major(version) <= 72:
		return "chrome72"
	case name == "node" && Major(version) <= 10:
		return "node10"
	}
	return name
}

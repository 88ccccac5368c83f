// Package build makes dist/, the whole static site. It works in the current
// directory, which must be the root of the checkout.
package build

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const (
	// Dist is the directory that holds the site.
	Dist = "dist"

	cache = ".cache"
	stamp = cache + "/dist.stamp"
)

// inputs are the files and directories that the site is made from.
var inputs = []string{"engine", "wasm", "site", "go.mod", "go.sum", "package-lock.json", "LICENSE"}

// files maps paths within a directory to their contents.
type files map[string][]byte

// Stale reports whether Dist is missing or was made from other sources.
func Stale() bool {
	sum, err := fingerprint()
	built, _ := os.ReadFile(stamp)
	_, missing := os.Stat(filepath.Join(Dist, "twinloop.js"))
	return err != nil || missing != nil || !bytes.Equal(sum, built)
}

// Site builds Dist. A build that fails leaves the last one in place.
func Site() error {
	sum, err := fingerprint()
	if err != nil {
		return fmt.Errorf("run this from the root of the checkout: %w", err)
	}
	if err := installPackages(); err != nil {
		return err
	}
	log.Print("Compiling the engine to WebAssembly")
	engine, err := compileEngine()
	if err != nil {
		return err
	}
	log.Print("Bundling the page")
	site, bundled, err := bundle(engine)
	if err != nil {
		return err
	}
	if site["index.html"], err = bakeExample(site["index.html"]); err != nil {
		return err
	}
	if site["NOTICES.txt"], err = notices(bundled); err != nil {
		return err
	}
	if err := site.write(Dist); err != nil {
		return err
	}
	return os.WriteFile(stamp, sum, 0o644)
}

func (f files) write(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	for name, contents := range f {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, contents, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

func fingerprint() ([]byte, error) {
	hash := sha256.New()
	hash.Write([]byte(runtime.Version()))
	for _, input := range inputs {
		err := filepath.WalkDir(input, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() || strings.HasSuffix(path, "_test.go") {
				return err
			}
			contents, err := os.ReadFile(path)
			hash.Write(fmt.Appendf(nil, "%s %x\n", path, sha256.Sum256(contents)))
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return hash.Sum(nil), nil
}

// goWasm runs the go command for the js/wasm target, and returns its output.
func goWasm(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}

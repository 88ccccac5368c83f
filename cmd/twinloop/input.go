package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"twinloop/engine"
	"twinloop/engine/loop"
)

var kinds = map[string]engine.Kind{".mjs": engine.Module, ".html": engine.Markup, ".htm": engine.Markup}

// read loads the snippet, and takes its name and kind from its path.
func (in *invocation) read(path, kind string) error {
	in.options.Kind = cmp.Or(engine.Kind(kind), kinds[strings.ToLower(filepath.Ext(path))])
	if path != "-" {
		in.options.Name = filepath.Base(path)
	}
	var err error
	in.path = path
	in.source, err = in.readText(path, loop.DefaultLimits.SourceBytes)
	return err
}

// readText reads a file, or standard input for "-". It gives up on one that is
// far past the limit, which the engine applies once the text is clean.
func (in *invocation) readText(path string, limit int) (string, error) {
	reader := in.stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer func() { _ = file.Close() }()
		reader = file
	}
	decoded := transform.NewReader(reader, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, 3*int64(limit)))
	if len(text) == 3*limit {
		return "", fmt.Errorf("%s is longer than the limit of %d bytes", path, limit)
	}
	return string(text), err
}

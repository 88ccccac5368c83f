package main

import (
	"cmp"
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
	in.source, err = in.readText(path)
	return err
}

// readText reads a file, or standard input for "-". It reads only enough of a huge
// one for the engine to refuse it.
func (in *invocation) readText(path string) (string, error) {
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
	text, err := io.ReadAll(io.LimitReader(decoded, 3*int64(loop.DefaultLimits.SourceBytes)))
	return string(text), err
}

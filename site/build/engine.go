package build

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// hot are the packages in which a run spends its time. Inlining is off in all
// others, which saves 5% of the download; off in these too, runs take twice as long.
var hot = []string{"runtime", "internal/...", "github.com/dop251/goja", "github.com/dop251/goja/unistring",
	"twinloop/engine/loop", "twinloop/engine/trace", "twinloop/engine/realm", "twinloop/engine/promise"}

// compileEngine returns the WebAssembly program, gzipped: some hosts do not
// compress wasm, and some refuse a file of its full size.
func compileEngine() ([]byte, error) {
	program := filepath.Join(cache, "engine.wasm")
	args := []string{"build", "-o", program, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range hot {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := goWasm(append(args, "./wasm")...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(program)
	if err != nil {
		return nil, err
	}

	// Compressing takes longer than all the rest of a warm build, so the last result is kept.
	saved, sum := program+".gz", fmt.Sprintf("%x", sha256.Sum256(wasm))
	if packed, err := os.ReadFile(saved); err == nil {
		if reader, err := gzip.NewReader(bytes.NewReader(packed)); err == nil && reader.Comment == sum {
			return packed, nil
		}
	}
	var packed bytes.Buffer
	writer, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	writer.Comment = sum
	_, err = writer.Write(wasm)
	if err := errors.Join(err, writer.Close(), os.WriteFile(saved+".new", packed.Bytes(), 0o644)); err != nil {
		return nil, err
	}
	return packed.Bytes(), os.Rename(saved+".new", saved)
}

package build

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
)

// inlined are the only packages compiled with inlining. In goja it would add
// 330 kB to the download, and save less than a tenth of a run's time.
var inlined = []string{
	"runtime", "internal/...", "sync/atomic", "encoding/binary", "math", "container/heap",
	"twinloop/engine/loop", "twinloop/engine/trace", "twinloop/engine/realm", "twinloop/engine/promise",
	"twinloop/engine/web/tasks", "twinloop/engine/web/timing", "twinloop/engine/web/scope",
}

// compileEngine returns the WebAssembly program, gzipped: some hosts do not
// compress wasm, and some refuse a file of its full size.
func compileEngine() ([]byte, error) {
	program := filepath.Join(cache, "engine.wasm")
	args := []string{"build", "-o", program, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-gcflags=all=-l"}
	for _, pattern := range inlined {
		args = append(args, "-gcflags="+pattern+"=")
	}
	if _, err := goWasm(append(args, "./wasm")...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(program)
	if err == nil {
		wasm, err = shrink(wasm)
	}
	if err != nil {
		return nil, err
	}

	// Compressing takes longer than all the rest of a warm build, so the last result
	// is kept, followed by the hash of its input.
	saved, sum := program+".packed", sha256.Sum256(wasm)
	last, _ := os.ReadFile(saved)
	if packed, ok := bytes.CutSuffix(last, sum[:]); ok {
		return packed, nil
	}
	packed, err := compress(wasm)
	if err != nil {
		return nil, err
	}
	return packed, os.WriteFile(saved, append(packed, sum[:]...), 0o644)
}

// compress gzips with libdeflate, whose output is 8% smaller than that of compress/gzip.
func compress(data []byte) ([]byte, error) {
	const script = `import { gzip } from "libdeflate"; import { buffer } from "node:stream/consumers";
		process.stdout.write(gzip(await buffer(process.stdin), 10));`
	log.Print("Compressing the engine")
	node := exec.Command("node", "--input-type=module", "--eval", script)
	node.Stdin, node.Stderr = bytes.NewReader(data), os.Stderr
	packed, err := node.Output()
	if errors.Is(err, exec.ErrNotFound) {
		return nil, fmt.Errorf("the build needs Node.js 20 or later (https://nodejs.org): %w", err)
	}
	return packed, err
}

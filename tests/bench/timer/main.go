//go:build !js

package main

import (
	"encoding/json"
	"io"
	"log"
	"os"
	"runtime"
	"time"

	"twinloop/engine"
)

// main runs the snippet on standard input. Given "once", it does so on the baseline.
// Otherwise it prints the best times of the baseline and of engine.Run.
func main() {
	source, err := io.ReadAll(os.Stdin)
	if err == nil {
		_, err = bare(string(source))
	}
	if err != nil {
		log.Fatal(err)
	}
	if len(os.Args) > 1 {
		return
	}
	var outcome engine.Outcome
	bareTime, _ := best(func() { _, _ = bare(string(source)) })
	traced, allocated := best(func() { outcome = engine.Run(string(source), engine.Options{}) })
	if outcome.Stopped != nil {
		log.Fatal(outcome.Stopped.Message)
	}
	report := map[string]any{"bare": bareTime, "traced": traced, "steps": outcome.Trace.Len(), "allocated": allocated}
	if err := json.NewEncoder(os.Stdout).Encode(report); err != nil {
		log.Fatal(err)
	}
}

// best returns the shortest of three runs in milliseconds, and the bytes that one allocates.
func best(run func()) (milliseconds float64, allocated uint64) {
	shortest := time.Hour
	var before, after runtime.MemStats
	for range 3 {
		runtime.GC()
		runtime.ReadMemStats(&before)
		start := time.Now()
		run()
		shortest = min(shortest, time.Since(start))
		runtime.ReadMemStats(&after)
	}
	return shortest.Seconds() * 1000, after.TotalAlloc - before.TotalAlloc
}

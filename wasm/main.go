//go:build js && wasm

// Command wasm is the engine in a Web Worker. It defines one global function,
//
//	twinloop(method, json) -> [json, steps], or a string that says what went wrong
//
// whose other side is site/src/engine/worker.ts.
package main

import (
	"encoding/json"
	"errors"
	"runtime/debug"

	"github.com/hack-pad/safejs"

	"twinloop/engine/trace"
	"twinloop/engine/watch"
)

func main() {
	// watch.Worker collects between steps. The limit is for a built-in that takes none.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(watch.SoftLimit)

	bridge, err := safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		reply, err := call(args[0], args[1])
		if err != nil {
			return err.Error()
		}
		return reply
	})
	if err == nil {
		err = safejs.Global().Set("twinloop", bridge)
	}
	if err != nil {
		panic(err)
	}
	select {}
}

func call(method, argument safejs.Value) ([]any, error) {
	name, nameErr := method.String()
	text, textErr := argument.String()
	var r request
	if err := errors.Join(nameErr, textErr, json.Unmarshal([]byte(text), &r)); err != nil {
		return nil, err
	}
	value, t, err := r.answer(name)
	if err != nil {
		return nil, err
	}
	encoded, encodeErr := json.Marshal(value)
	steps, stepsErr := copySteps(t)
	return []any{string(encoded), safejs.Unsafe(steps)}, errors.Join(encodeErr, stepsErr)
}

// copySteps returns the steps as a Uint8Array, without a second copy in Go's memory.
func copySteps(t *trace.Trace) (safejs.Value, error) {
	class, err := safejs.Global().Get("Uint8Array")
	if err != nil {
		return class, err
	}
	steps, err := class.New(int(t.Len()) * trace.StepSize)
	if err != nil {
		return steps, err
	}
	offset := 0
	for chunk := range t.Binary() {
		rest, err := steps.Call("subarray", offset)
		if err == nil {
			_, err = safejs.CopyBytesToJS(rest, chunk)
		}
		if err != nil {
			return steps, err
		}
		offset += len(chunk)
	}
	return steps, nil
}

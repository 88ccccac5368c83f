// Command timer is the Go side of the benchmark. It holds the baseline: goja with no
// tracing, its own promises, Go's default settings and the simplest queue for the rest.
package main

import "github.com/dop251/goja"

// bare runs a snippet and returns the last line that it prints.
func bare(source string) (last string, err error) {
	vm := goja.New()
	var queue []goja.Callable
	enqueue := func(call goja.FunctionCall) goja.Value {
		callback, _ := goja.AssertFunction(call.Argument(0))
		queue = append(queue, callback)
		return goja.Undefined()
	}
	log := func(call goja.FunctionCall) goja.Value {
		last = call.Argument(0).String()
		return goja.Undefined()
	}
	for name, value := range map[string]any{"setTimeout": enqueue, "queueMicrotask": enqueue, "console": map[string]any{"log": log}} {
		if err := vm.Set(name, value); err != nil {
			return "", err
		}
	}
	_, err = vm.RunString(source)
	for ; len(queue) > 0 && err == nil; queue = queue[1:] {
		_, err = queue[0](goja.Undefined())
	}
	return last, err
}

package main

import (
	"fmt"

	"github.com/hack-pad/safejs"
)

// main defines the global function bare(source).
func main() {
	run, err := safejs.FuncOf(func(_ safejs.Value, args []safejs.Value) any {
		source, _ := args[0].String()
		last, err := bare(source)
		if err != nil {
			return fmt.Sprint(err)
		}
		return last
	})
	if err == nil {
		err = safejs.Global().Set("bare", run)
	}
	if err != nil {
		panic(err)
	}
	select {}
}

// Command digest prints, for each snippet file, the SHA-256 of its trace as the
// native engine makes it. The browser tests compare that with the wasm engine's.
//
//	go run ./tests/browser/digest HOST FILE...
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"twinloop/engine"
)

func main() {
	for _, path := range os.Args[2:] {
		source, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		t := engine.Run(string(source), engine.Options{Host: os.Args[1], Kind: engine.Kind(filepath.Ext(path)[1:])}).Trace
		hash := sha256.New()
		for steps := range t.Binary() {
			hash.Write(steps)
		}
		for _, text := range t.Texts {
			hash.Write([]byte(text + "\n"))
		}
		for _, site := range t.Sites {
			hash.Write(fmt.Appendln(nil, site.Source, site.Start, site.End, site.Line, site.Column))
		}
		fmt.Printf("%x\n", hash.Sum(nil))
	}
}

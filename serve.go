// Command serve builds dist/ if it is stale, and serves it on loopback:
//
//	go run serve.go
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"twinloop/site/build"
)

func main() {
	port := flag.Int("port", 8080, "the port to try first; 0 takes any free one")
	buildOnly := flag.Bool("build", false, "build dist/ afresh, pack it into release/ and exit")
	flag.Parse()
	log.SetFlags(0)

	if *buildOnly || build.Stale() {
		if err := build.Site(); err != nil {
			log.Fatal(err)
		}
	}
	if *buildOnly {
		archives, err := build.Release()
		if err != nil {
			log.Fatal(err)
		}
		log.Printf("Built %s/, %s", build.Dist, strings.Join(archives, " and "))
		return
	}
	listener, err := listen(*port)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Twinloop is at http://%s/ (Ctrl+C stops it)\n", listener.Addr())
	server := http.Server{Handler: serveFiles(build.Dist), ReadHeaderTimeout: time.Minute}
	log.Fatal(server.Serve(listener))
}

// listen takes the port on loopback, or any free one if that is busy.
func listen(port int) (net.Listener, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port))
	if err == nil {
		return listener, nil
	}
	log.Printf("Taking another port: %v", err)
	return net.Listen("tcp", "127.0.0.1:0")
}

// serveFiles serves a directory and nothing outside it, even through a link.
func serveFiles(dir string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// A build replaces the directory, so each request opens it anew.
		root, err := os.OpenRoot(dir)
		if err != nil {
			http.Error(w, "The site is not built: run ./build.sh", http.StatusServiceUnavailable)
			return
		}
		defer func() { _ = root.Close() }()
		w.Header().Set("Cache-Control", "no-cache")
		http.FileServerFS(root.FS()).ServeHTTP(w, r)
	}
}

package main

import (
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestServesNothingOutsideTheDirectory(t *testing.T) {
	t.Chdir(t.TempDir())
	err := errors.Join(
		os.Mkdir("dist", 0o755),
		os.WriteFile(filepath.Join("dist", "index.html"), []byte("inside"), 0o644),
		os.WriteFile("notes.txt", []byte("outside"), 0o644),
		os.Symlink(filepath.Join("..", "notes.txt"), filepath.Join("dist", "link")),
	)
	if err != nil {
		t.Fatal(err)
	}
	for path, served := range map[string]bool{"/": true, "/notes.txt": false, "/../notes.txt": false, "/link": false} {
		response := httptest.NewRecorder()
		serveFiles("dist")(response, httptest.NewRequest(http.MethodGet, path, nil))
		if body := response.Body.String(); (body == "inside") != served || strings.Contains(body, "outside") {
			t.Errorf("%s gave %d %q", path, response.Code, body)
		}
	}
}

func TestTakesAnotherLoopbackPortIfOneIsBusy(t *testing.T) {
	port := 0
	for range 2 {
		listener, err := listen(port)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = listener.Close() })
		address := listener.Addr().(*net.TCPAddr)
		if !address.IP.IsLoopback() || address.Port == port {
			t.Errorf("asked for port %d, got %v", port, address)
		}
		port = address.Port
	}
}

package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const post = "# Post\r\n\r\n<twin-loop>\r\n\r\n```js\r\nsetTimeout(console.log, 0, 2); console.log(1)\r\n```\r\n\r\n```\r\n1\r\n2\r\n```\r\n\r\n</twin-loop>\r\n"

func wantBake(t *testing.T, status int, says string, args ...string) {
	t.Helper()
	var output bytes.Buffer
	if got := execute(append([]string{"bake"}, args...), nil, &output, &output); got != status || !strings.Contains(output.String(), says) {
		t.Errorf("bake %v gave %d and %q, want %d and %q", args, got, &output, status, says)
	}
}

func readPost(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func writePost(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o640); err != nil {
		t.Fatal(err)
	}
}

func TestBakeAndCheck(t *testing.T) {
	t.Chdir(t.TempDir())
	writePost(t, "a.md", post)
	wantBake(t, 1, "a.md:3: The widget has no trace", "--check", "a.md")
	if readPost(t, "a.md") != post {
		t.Error("--check wrote to the post")
	}
	wantBake(t, 0, "1 widget, 1 updated", "a.md")
	wantBake(t, 0, "1 widget, 0 updated", "a.md")
	wantBake(t, 0, "checked", "a.md", "--check")

	baked := readPost(t, "a.md")
	writePost(t, "a.md", strings.Replace(baked, ", 0, ", ", 5, ", 1))
	wantBake(t, 1, "a.md:3: The trace is stale", "a.md", "--check")
	writePost(t, "a.md", strings.Replace(baked, "1\r\n2", "2\r\n1", 1))
	wantBake(t, 1, "a.md:3: The claimed output is impossible on chrome", "a.md", "--check")
	wantBake(t, 0, "impossible", "a.md")
}

func TestBakeNamesWhatItCannotReadAndGoesOn(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"a.md": post, "wide.md": "\xff\xfe<\x00", "a.js": "", "open.md": "<twin-loop>"} {
		writePost(t, name, text)
	}
	wantBake(t, 2, "a.md: 1 widget, 1 updated", "missing.md", "a.md")
	wantBake(t, 2, "UTF-16", "wide.md")
	wantBake(t, 2, "not a post", "a.js")
	wantBake(t, 2, "open.md:1: This <twin-loop> is not closed", "open.md")
	wantBake(t, 2, "one or more posts")
}

func TestBakeReplacesTheFileWhole(t *testing.T) {
	t.Chdir(t.TempDir())
	writePost(t, "a.md", post)
	// Whoever has the old file open goes on reading all of it, as through this link.
	if err := errors.Join(os.Chmod("a.md", 0o750), os.Link("a.md", "old.md"), os.Symlink("a.md", "link.md")); err != nil {
		t.Fatal(err)
	}
	wantBake(t, 0, "1 updated", "link.md")
	info, err := os.Stat("a.md")
	if err != nil || info.Mode() != 0o750 || readPost(t, "old.md") != post || !strings.Contains(readPost(t, "a.md"), "trace=") {
		t.Errorf("the post was not replaced with its mode: %v, %v", info, err)
	}
	if replaceFile("old.md", []byte("what was read"), nil) == nil || readPost(t, "old.md") != post {
		t.Error("an edit made during the baking was lost")
	}
	if names, _ := filepath.Glob("*"); len(names) != 3 {
		t.Errorf("files were left behind: %v", names)
	}
}

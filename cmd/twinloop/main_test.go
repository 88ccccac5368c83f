package main

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// twinloop runs the command in a folder with the given files.
func twinloop(t *testing.T, files map[string]string, line string) (stdout, stderr string, status int) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(filepath.Clean(name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var out, errs bytes.Buffer
	status = execute(strings.Fields(line), strings.NewReader(files["stdin"]), &out, &errs)
	return out.String(), errs.String(), status
}

func TestCommands(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("console.log('你好')\r\n")
	files := map[string]string{
		"stdin":     "console.log('piped')",
		"race.js":   "setTimeout(() => console.log('timer')); requestAnimationFrame(() => console.log('frame'))",
		"throws.js": "console.log('\x1b[2J');\n\t'宽' + nothing",
		"syntax.js": "let a = ;",
		"top.mjs":   "console.log(await 1)",
		"page.html": "<p id=p>text</p><script>console.log(p.textContent)</script>",
		"utf16.js":  utf16,
		"exit.js":   "process.exitCode = 3",
		"huge.js":   strings.Repeat("// padding\n", 400_000),
		"usual":     "timer\r\nframe\r\n",
		"other":     "\uFEFFframe\ntimer",
		"first":     "frame\n",
	}
	for _, test := range []struct {
		line, stdout, stderr string
		status               int
	}{
		{"run race.js", "timer\nframe\n", "", 0},
		{"run --host firefox race.js", "frame\ntimer\n", "", 0},
		{"run race.js --json", `{"lines":["timer","frame"],"errors":[],"exit":0,"stopped":null}`, "", 0},
		{"run race.js --schedule 1", "frame\ntimer\n", "", 0},
		{"run race.js --schedule 9", "", "does not fit", 2},
		{"run -", "piped\n", "", 0},
		{"run top.mjs", "1\n", "", 0},
		{"run page.html", "text\n", "", 0},
		{"run utf16.js", "你好\n", "", 0},
		{"run exit.js --host node --json", `"exit":3`, "", 0},
		{"run throws.js", `\x1b[2J`, "throws.js:2:8: Uncaught ReferenceError: nothing is not defined\n    \t'宽' + nothing\n    \t       ^\n", 0},
		{"run syntax.js", "", "syntax.js:1:9: SyntaxError: Unexpected token ';'\n    let a = ;\n            ^\n", 2},
		{"run syntax.js --json", `"stopped":{"reason":"syntax","message":"SyntaxError: Unexpected token ';'","line":1,"column":9}`, "", 2},
		{"run huge.js", "", "longer than the limit", 2},
		{"run missing.js --json", `"reason":"input"`, "", 2},
		{"run race.js --host opera", "", "The hosts are chrome", 2},
		{"run race.js --nope --json", "unknown flag", "", 2},
		{"run", "", "takes one FILE", 2},
		{"walk race.js", "", "no command", 2},
		{"--help", "orders", "", 0},
		{"check --help", "--prefix", "", 0},
		{"trace race.js", "PRINT timer", "", 0},
		{"trace race.js --json", `"kind":"print"`, "", 0},
		{"orders race.js", "permits 2 outputs", "", 0},
		{"orders race.js --json", `"complete":true,"certainty":"racy"`, "", 0},
		{"orders syntax.js --json", `"certainty":"unknown"`, "", 2},
		{"check race.js --lines usual", "match: ", "", 0},
		{"check race.js --lines other --json", `"verdict":"race"`, "", 0},
		{"check race.js --lines first", "divergence: ", "", 1},
		{"check race.js --lines first --prefix", "race: ", "", 0},
		{"check syntax.js --lines first --json", `"verdict":"inconclusive"`, "", 2},
		{"check race.js --json", "needs --lines", "", 2},
	} {
		t.Run(test.line, func(t *testing.T) {
			stdout, stderr, status := twinloop(t, files, test.line)
			if !strings.Contains(stdout, test.stdout) || !strings.Contains(stderr, test.stderr) || test.stderr == "" && stderr != "" || status != test.status {
				t.Errorf("status %d, stdout:\n%s\nstderr:\n%s", status, stdout, stderr)
			}
			if strings.Contains(test.line, "--json") && !json.Valid([]byte(stdout)) {
				t.Errorf("not JSON: %s", stdout)
			}
		})
	}
}

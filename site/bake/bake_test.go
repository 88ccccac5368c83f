package bake

import (
	"bytes"
	"encoding/json"
	"flag"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	os.Exit(m.Run())
}

var stored = regexp.MustCompile(` trace="1\.[\w-]+"`)

// codeOf returns the code in each trace of a post.
func codeOf(t rapid.TB, post []byte) []string {
	var code []string
	for _, attribute := range stored.FindAll(post, -1) {
		tables, _, _ := bytes.Cut(unpack(strings.Split(string(attribute), `"`)[1]), []byte("\n"))
		var runs []run
		if err := json.Unmarshal(tables, &runs); err != nil {
			t.Fatalf("%v", err)
		}
		code = append(code, runs[0].Header.Sources[0].Text)
	}
	return code
}

// bakes checks that a post gets traces of just this code, and that nothing else changes.
func bakes(t rapid.TB, post string, format Format, code ...string) {
	t.Helper()
	once := Post([]byte(post), format)
	if got := codeOf(t, once.Text); !slices.Equal(got, code) {
		t.Errorf("baked %q, want %q, in %q: %v", got, code, post, once.Findings)
	}
	if rest := stored.ReplaceAll(once.Text, nil); string(rest) != post {
		t.Errorf("other bytes changed: %q became %q", post, rest)
	}
	twice := Post(once.Text, format)
	if !bytes.Equal(twice.Text, once.Text) || slices.Contains(faults(twice), Stale) {
		t.Errorf("a second baking changed %q", post)
	}
}

func faults(baked Baked) []Fault {
	var all []Fault
	for _, finding := range baked.Findings {
		all = append(all, finding.Fault)
	}
	return all
}

// fenced lets a test write fences and code spans as ' in a raw string.
func fenced(post string) string { return strings.ReplaceAll(post, "'", "`") }

func TestFindsWidgetsAsPeopleWriteThem(t *testing.T) {
	const w = "<twin-loop>\n\n'''js\nf(1)\n'''\n\n</twin-loop>\n"
	indented := func(by string) string { return by + strings.ReplaceAll(strings.TrimSpace(w), "\n", "\n"+by) + "\n" }
	for name, c := range map[string]struct {
		format Format
		post   string
		code   []string
	}{
		"fence":             {Markdown, "# 标题\n\n" + w + "text\n\n" + w, []string{"f(1)", "f(1)"}},
		"no blank lines":    {Markdown, "<twin-loop>\n'''js\na\n\nb\n'''\n</twin-loop>\n\n" + w, []string{"a\n\nb", "f(1)"}},
		"longer fence":      {Markdown, "<twin-loop>\n\n~~~~\n/*\n~~~\n</twin-loop>\n*/\n~~~~\n</twin-loop>", []string{"/*\n~~~\n</twin-loop>\n*/"}},
		"entity in a fence": {Markdown, "<twin-loop>\n\n'''\nf(\"&lt;<b>\")\n'''\n</twin-loop>", []string{`f("&lt;<b>")`}},
		"raw on one line":   {Markdown, "<twin-loop><pre><code>a * b * c &lt; '1'\n\n  d</code></pre></twin-loop> <twin-loop code=e></twin-loop>", []string{"a * b * c < `1`\n\n  d", "e"}},
		"in a list":         {Markdown, "1. First\n\n" + indented("    ") + "\n" + indented("    "), []string{"f(1)", "f(1)"}},
		"in a quote":        {Markdown, indented("> ") + ">\n" + indented("> "), []string{"f(1)", "f(1)"}},
		"indented in MDX":   {MDX, "<Tab>\n\n" + indented("    ") + "\n</Tab>\n", []string{"f(1)"}},
		"quoted in MDX":     {MDX, "<Tab>\n''''md\n" + w + "''''\n</Tab>\n", nil},
		"quoted":            {Markdown, "''''md\n" + w + "''''\n\n" + indented("    ") + "\n'<twin-loop>' \\<twin-loop> <!-- <twin-loop> -->\n\n" + w, []string{"f(1)"}},
		"front matter":      {Markdown, "---\ntitle: <twin-loop>\n---\n" + w, []string{"f(1)"}},
		"template tags":     {Markdown, "{% highlight html %}\n<twin-loop>\n{% endhighlight %}\n\n<twin-loop>\n{{< highlight js >}}\nf(2)\n{{< /highlight >}}\n</twin-loop>", []string{"f(2)"}},
		"html":              {HTML, "<p>\xe9<TWIN-LOOP\n  title=\"a > trace=b\"\n  host=node\n><pre>\n    if (a &amp;&amp; b)\n      c\n  </pre></TWIN-LOOP>", []string{"if (a && b)\n  c"}},
		"quoted in html":    {HTML, `<!-- <twin-loop> --><script>"<twin-loop>"</script><textarea><twin-loop></textarea><a title="<twin-loop>">&lt;twin-loop>`, nil},
	} {
		t.Run(name, func(t *testing.T) {
			post := fenced(c.post)
			bakes(t, post, c.format, c.code...)
			bakes(t, "\uFEFF"+strings.ReplaceAll(post, "\n", "\r\n"), c.format, c.code...)
			if slices.Contains(faults(Post([]byte(post), c.format)), Invalid) {
				t.Error("it was reported as invalid")
			}
		})
	}
}

func TestReadsWhatGeneratorsEmit(t *testing.T) {
	code, err := os.ReadFile("../../tests/generators/code.txt")
	pages, _ := filepath.Glob("../../tests/generators/*.html")
	if err != nil || len(pages) != 5 {
		t.Fatal(err, pages)
	}
	for _, path := range pages {
		page, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		count := bytes.Count(page, []byte("<twin-loop"))
		bakes(t, string(page), HTML, slices.Repeat([]string{strings.TrimSpace(string(code))}, count)...)
		if got := faults(Post(page, HTML)); !slices.Equal(got, slices.Repeat([]Fault{Stale}, count)) {
			t.Errorf("%s: the claimed outputs gave %v", path, got)
		}
	}
}

func TestReportsEachFault(t *testing.T) {
	const order = `<pre>setTimeout(console.log, 0, "b"); console.log("a")</pre>`
	for content, want := range map[string][]Fault{
		">" + order + "<pre>a\nb</pre>":                    {Stale},
		">" + order + "<pre>b\na</pre>":                    {Impossible, Stale},
		">" + order + "<pre>a</pre>":                       {Impossible, Stale},
		` trace="1.broken">` + order:                       {Stale},
		"><pre>new OffscreenCanvas()</pre><pre>a</pre>":    {Remark, Unchecked, Stale},
		"><pre>for (let i = 0; i &lt; 1e4; i++) i++</pre>": {Remark},
		` host="opera">` + order:                           {Invalid},
		` compare="opera">` + order:                        {Invalid},
		">console.log(1)":                                  {Invalid},
		">" + order + "<twin-loop>":                        {Invalid, Remark},

		` host=node><pre>setTimeout(console.log, 0, 1); setImmediate(console.log, 2)</pre><pre>` + "2\n1</pre>": {Remark, Stale},
	} {
		if baked := Post([]byte("<twin-loop"+content+"</twin-loop>"), HTML); !slices.Equal(faults(baked), want) {
			t.Errorf("%s gave %v, want the faults %v", content, baked.Findings, want)
		}
	}
}

func TestSaysWhatIsWrongWithATrace(t *testing.T) {
	post := string(Post([]byte("<twin-loop host=node><pre>f()</pre></twin-loop>"), HTML).Text)
	for _, c := range []struct{ old, new, want string }{
		{"f()", "g()", "stale"},
		{`"1.`, `"2.`, "newer"},
		{`"1.`, `"1.AAAA`, "damaged"},
		{`">`, `AAAA">`, "damaged"},
	} {
		found := Post([]byte(strings.Replace(post, c.old, c.new, 1)), HTML).Findings
		if len(found) != 1 || !strings.Contains(found[0].Message, c.want) {
			t.Errorf("with %s: got %v, want %s", c.new, found, c.want)
		}
	}
}

func TestReplacesAStaleTraceWhereItStands(t *testing.T) {
	for _, tag := range []string{"<twin-loop%s host=node>", "<twin-loop\r\n %s\r\n  host=node\r\n>"} {
		post := strings.Replace(tag, "%s", " trace='1.old'", 1) + "<pre>f()</pre></twin-loop>"
		if got := stored.ReplaceAllString(string(Post([]byte(post), HTML).Text), " trace='1.old'"); got != post {
			t.Errorf("%q became %q", post, got)
		}
	}
}

func TestAnyPostKeepsItsOtherBytes(t *testing.T) {
	pieces := strings.Split(fenced("<twin-loop>|<twin-loop code=1 />|</twin-loop>|<pre>|</pre>|'''|'|~~~|\n|\n\n|\r\n|> |    |- |<!--|-->|---|a|\xff|\t"), "|")
	rapid.Check(t, func(t *rapid.T) {
		post := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30).Draw(t, "post"), "")
		format := rapid.SampledFrom([]Format{HTML, Markdown, MDX}).Draw(t, "format")
		bakes(t, post, format, codeOf(t, Post([]byte(post), format).Text)...)
		code := "/*" + strings.ToValidUTF8(strings.ReplaceAll(post, "\r", ""), "") + "*/"
		bakes(t, "<twin-loop host=node>\n\n<pre>"+html.EscapeString(code)+"</pre></twin-loop>", format, code)
	})
}

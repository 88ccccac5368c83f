package build

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// litScope makes Lit take its globals from site/src/widget/lit-scope.ts.
var litScope = api.Plugin{Name: "lit-scope", Setup: func(build api.PluginBuild) {
	const files = `node_modules[\\/](lit-html|lit-element|@lit[\\/]reactive-element)[\\/].*\.js$`
	build.OnLoad(api.OnLoadOptions{Filter: files}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		scope, err := filepath.Abs("site/src/widget/lit-scope.ts")
		if err != nil {
			return api.OnLoadResult{}, err
		}
		source, err := os.ReadFile(args.Path)
		contents := fmt.Sprintf("import { globalThis, document, HTMLElement, litPropertyMetadata } from %q;", scope) +
			strings.ReplaceAll(string(source), "Symbol.metadata", "globalThis.metadata")
		return api.OnLoadResult{Contents: &contents}, err
	})
}}

var assetPath = regexp.MustCompile(`"\.[./\w]*/(engine-\w+\.bin|worker-\w+\.js|frame-\w+\.html)"`)

// resolveAssets turns esbuild's relative paths into addresses, in the form from which
// Vite and webpack learn to copy a file.
func resolveAssets(script []byte) []byte {
	return assetPath.ReplaceAll(script, []byte(`new URL($0,import.meta.url).href`))
}

// An output is what esbuild's metafile says of a file that it wrote.
type output struct {
	EntryPoint string
	Imports    []struct{ Path, Kind string }
}

// preload has a page fetch at once all that its stepper needs, and run it before the
// element is defined. A post leaves that until a widget opens.
func preload(page []byte, outputs map[string]output) []byte {
	const script = `<script type="module"`
	var tags []byte
	for path, out := range outputs {
		if out.EntryPoint != "site/src/view/app.ts" {
			continue
		}
		for _, imported := range out.Imports {
			if imported.Kind == "import-statement" {
				tags = fmt.Appendf(tags, `<link rel="modulepreload" href=%q>`, strings.TrimPrefix(imported.Path, Dist+"/"))
			}
		}
		tags = fmt.Appendf(tags, `%s src=%q></script>`, script, strings.TrimPrefix(path, Dist+"/"))
	}
	return bytes.Replace(page, []byte(script), append(tags, script...), 1)
}

package build

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// pages are copied as they are.
var pages = map[string]string{"index.html": "site/index.html", "embed.html": "site/embed.html", "frame.html": "site/src/native/frame.html"}

// public holds further files for the root of the site.
const public = "site/public"

// A module is one of the imports that site/src/assets.d.ts declares.
type module struct {
	contents string
	loader   api.Loader
}

// bundle returns the files of the site, and the paths of the sources in its scripts.
func bundle(engine []byte) (files, []string, error) {
	root, err := goWasm("env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	glue, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, nil, err
	}
	worker, workerErr := script("site/src/engine/worker.ts", map[string]module{"wasm_exec": {string(glue), api.LoaderJS}})
	runtime, runtimeErr := script("site/src/native/runtime/main.ts", nil)
	frame, frameErr := os.ReadFile(pages["frame.html"])
	if err := errors.Join(workerErr, runtimeErr, frameErr); err != nil {
		return nil, nil, err
	}

	// The engine is not named .gz: some hosts would have the browser inflate it.
	options := common("site/src/twinloop.ts", map[string]module{
		"engine":     {fmt.Sprintf(`export { default as url } from "twinloop:engine.bin"; export const bytes = %d`, len(engine)), api.LoaderJS},
		"engine.bin": {string(engine), api.LoaderFile},
		"worker":     {`export { default } from "twinloop:worker.js"`, api.LoaderJS},
		"worker.js":  {worker, api.LoaderFile},
		"frame":      {`export { default } from "twinloop:frame.html"`, api.LoaderJS},
		"frame.html": {string(frame), api.LoaderFile},
		"runtime":    {runtime, api.LoaderText},
	})
	options.Format, options.Splitting, options.Metafile = api.FormatESModule, true, true
	options.ChunkNames, options.AssetNames = "assets/[name]-[hash]", "assets/[name]-[hash]"
	options.Plugins = append(options.Plugins, litScope)
	result := api.Build(options)
	if err := failure(result); err != nil {
		return nil, nil, err
	}
	var meta struct {
		Inputs  map[string]struct{}
		Outputs map[string]output
	}
	if err := json.Unmarshal([]byte(result.Metafile), &meta); err != nil {
		return nil, nil, err
	}
	site, err := gather(result.OutputFiles)
	if err != nil {
		return nil, nil, err
	}
	for _, page := range []string{"index.html", "embed.html"} {
		site[page] = preload(site[page], meta.Outputs)
	}
	return site, slices.Collect(maps.Keys(meta.Inputs)), nil
}

// gather adds the static files to esbuild's.
func gather(outputs []api.OutputFile) (files, error) {
	dist, err := filepath.Abs(Dist)
	if err != nil {
		return nil, err
	}
	site := files{}
	for _, output := range outputs {
		if filepath.Ext(output.Path) == ".js" {
			output.Contents = resolveAssets(output.Contents)
		}
		site[filepath.ToSlash(output.Path[len(dist)+1:])] = output.Contents
	}
	sources := maps.Clone(pages)
	extras, _ := fs.Glob(os.DirFS(public), "*") // the pattern is valid
	for _, name := range extras {
		sources[name] = filepath.Join(public, name)
	}
	for name, source := range sources {
		if site[name], err = os.ReadFile(source); err != nil {
			return nil, err
		}
	}
	return site, nil
}

// script bundles an entry point into one classic script.
func script(entry string, modules map[string]module) (string, error) {
	options := common(entry, modules)
	options.Format = api.FormatIIFE
	result := api.Build(options)
	if err := failure(result); err != nil {
		return "", err
	}
	return string(result.OutputFiles[0].Contents), nil
}

func common(entry string, modules map[string]module) api.BuildOptions {
	const namespace = "twinloop"
	provide := func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^" + namespace + ":"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Namespace: namespace, Path: strings.TrimPrefix(args.Path, namespace+":")}, nil
		})
		build.OnLoad(api.OnLoadOptions{Namespace: namespace, Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			module, ok := modules[args.Path]
			if !ok {
				return api.OnLoadResult{}, fmt.Errorf("%s cannot import %s:%s", entry, namespace, args.Path)
			}
			return api.OnLoadResult{Contents: &module.contents, Loader: module.loader}, nil
		})
	}
	return api.BuildOptions{
		EntryPoints:       []string{entry},
		Outdir:            Dist,
		Bundle:            true,
		Target:            api.ES2022,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		LegalComments:     api.LegalCommentsNone, // NOTICES.txt has them in full
		Loader:            map[string]api.Loader{".html": api.LoaderText, ".css": api.LoaderText},
		Plugins:           []api.Plugin{{Name: namespace, Setup: provide}},
	}
}

func failure(result api.BuildResult) error {
	if len(result.Errors) == 0 {
		return nil
	}
	return errors.New(strings.Join(api.FormatMessages(result.Errors, api.FormatMessagesOptions{}), ""))
}

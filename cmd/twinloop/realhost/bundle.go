package realhost

import (
	"fmt"
	"path"

	"github.com/evanw/esbuild/pkg/api"

	"twinloop/site"
)

// bundle compiles a script in site.Sources, and what it imports, to one classic script.
func bundle(entry string, target api.Target) (string, error) {
	const runtime = "twinloop:runtime" // see site/src/assets.d.ts
	resolve := func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		if args.Path != runtime {
			args.Path = path.Join(path.Dir(args.Importer), args.Path)
		}
		return api.OnResolveResult{Namespace: "site", Path: args.Path}, nil
	}
	load := func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		if args.Path == runtime {
			text, err := bundle("src/native/runtime/main.ts", target)
			return api.OnLoadResult{Contents: &text, Loader: api.LoaderText}, err
		}
		data, err := site.Sources.ReadFile(args.Path)
		loader := api.LoaderText
		if path.Ext(args.Path) == ".ts" {
			loader = api.LoaderTS
		}
		return api.OnLoadResult{Contents: new(string(data)), Loader: loader}, err
	}
	result := api.Build(api.BuildOptions{
		EntryPoints:      []string{entry},
		Bundle:           true,
		Format:           api.FormatIIFE,
		Target:           target,
		MinifyWhitespace: true,
		Plugins: []api.Plugin{{Name: "site", Setup: func(build api.PluginBuild) {
			build.OnResolve(api.OnResolveOptions{Filter: "."}, resolve)
			build.OnLoad(api.OnLoadOptions{Filter: "."}, load)
		}}},
	})
	if len(result.Errors) > 0 {
		return "", fmt.Errorf("compiling %s: %s", entry, result.Errors[0].Text)
	}
	return string(result.OutputFiles[0].Contents), nil
}

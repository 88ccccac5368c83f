package build

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	npmDirectory = regexp.MustCompile(`^.*node_modules/(@[^/]+/)?[^/]+`)
	licenceFile  = regexp.MustCompile(`(?i)^(licen[cs]e|notice|copying)`)
)

// notices returns the licences of Twinloop and of all that the site bundles: the
// npm packages among the given sources, and the Go code in the engine.
func notices(sources []string) ([]byte, error) {
	components, err := goComponents()
	if err != nil {
		return nil, err
	}
	for _, source := range sources {
		if dir := npmDirectory.FindString(source); dir != "" {
			p, err := readPackage(filepath.Join(dir, "package.json"))
			if err != nil {
				return nil, err
			}
			components[p.Name+" "+p.Version] = dir
		}
	}
	text := []byte("The licences of Twinloop and of the software that this site bundles.\n")
	for _, name := range slices.Sorted(maps.Keys(components)) {
		licence, err := licences(components[name])
		if err != nil {
			return nil, err
		}
		if licence == "" && !strings.HasPrefix(name, "package ") {
			return nil, fmt.Errorf("%s has no licence file", name)
		}
		if licence != "" {
			text = fmt.Appendf(text, "\n==== %s ====\n\n%s", name, licence)
		}
	}
	return text, nil
}

// goComponents maps the modules in the engine to their directories. It also has
// their inner packages, of which a few carry a licence of their own.
func goComponents() (map[string]string, error) {
	const format = "{{with .Module}}{{.Path}} {{.Version}}\t{{.Dir}}\n" +
		"{{if ne .Dir $.Dir}}package {{$.ImportPath}}\t{{$.Dir}}{{end}}{{else}}Go\t{{.Root}}{{end}}"
	list, err := goWasm("list", "-deps", "-f", format, "./wasm")
	components := map[string]string{}
	for line := range strings.SplitSeq(list, "\n") {
		if name, dir, ok := strings.Cut(line, "\t"); ok {
			components[strings.TrimSpace(name)] = dir
		}
	}
	// Debian's and Homebrew's Go keep the licence outside GOROOT. The x/ modules have the same one.
	if licence, _ := licences(components["Go"]); licence == "" && err == nil {
		components["Go"], err = goWasm("list", "-m", "-f", "{{.Dir}}", "golang.org/x/text")
	}
	return components, err
}

func licences(dir string) (string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	var all strings.Builder
	for _, entry := range entries {
		if licenceFile.MatchString(entry.Name()) && !entry.IsDir() && filepath.Ext(entry.Name()) != ".go" {
			text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return "", err
			}
			all.WriteString(strings.TrimSpace(string(text)) + "\n")
		}
	}
	return all.String(), nil
}

package build

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const release = "release"

// stamped is the date of every packed file, so that the same sources give the same
// archives. It is the one that npm uses.
var stamped = time.Date(1985, time.October, 26, 8, 15, 0, 0, time.UTC)

// packed are the files that the npm package has beside dist/. The two sources hold
// only types, and so serve as declarations.
var packed = map[string]string{
	"LICENSE":                 "LICENSE",
	"README.md":               "docs/widget.md",
	"types/widget/api.d.ts":   "site/src/widget/api.ts",
	"types/engine/types.d.ts": "site/src/engine/types.ts",
}

const manifest = `{
  "name": %q,
  "version": %q,
  "description": "A live, steppable JavaScript event loop for any blog post",
  "license": %q,
  "type": "module",
  "main": "./dist/twinloop.js",
  "types": "./types/twinloop.d.ts",
  "exports": {
    ".": { "types": "./types/twinloop.d.ts", "default": "./dist/twinloop.js" },
    "./dist/*": "./dist/*",
    "./package.json": "./package.json"
  }
}
`

const declarations = `import type { Upgrade } from "./widget/api.js";

export type * from "./widget/api.js";
export declare const upgrade: Upgrade;
`

// Release packs Dist as an npm package and as an archive of the site, and returns their paths.
func Release() ([]string, error) {
	project, err := readPackage("package.json")
	if err != nil {
		return nil, err
	}
	site := files{}
	npm := files{
		"package.json":        fmt.Appendf(nil, manifest, project.Name, project.Version, project.License),
		"types/twinloop.d.ts": []byte(declarations),
	}
	err = fs.WalkDir(os.DirFS(Dist), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			site[name], err = os.ReadFile(filepath.Join(Dist, name))
			npm[Dist+"/"+name] = site[name]
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for name, source := range packed {
		if npm[name], err = os.ReadFile(source); err != nil {
			return nil, err
		}
	}

	tarball, tarErr := npm.tarball()
	archive, zipErr := site.zip()
	if err := errors.Join(tarErr, zipErr); err != nil {
		return nil, err
	}
	tarName, zipName := project.Name+"-"+project.Version+".tgz", project.Name+"-site-"+project.Version+".zip"
	paths := []string{filepath.Join(release, tarName), filepath.Join(release, zipName)}
	return paths, files{tarName: tarball, zipName: archive}.write(release)
}

// tarball packs the files as npm does, in a directory named "package".
func (f files) tarball() ([]byte, error) {
	var out bytes.Buffer
	zipper := gzip.NewWriter(&out)
	archive := tar.NewWriter(zipper)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := tar.Header{Name: "package/" + name, Mode: 0o644, Size: int64(len(f[name])), ModTime: stamped}
		if err := archive.WriteHeader(&header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), zipper.Close())
	return out.Bytes(), err
}

func (f files) zip() ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		header := zip.FileHeader{Name: name, Method: zip.Deflate, Modified: stamped}
		header.SetMode(0o644)
		file, err := archive.CreateHeader(&header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

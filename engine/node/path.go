package node

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/dop251/goja"
)

// https://nodejs.org/api/path.html
func (p *process) pathModule() *goja.Object {
	m := p.record("sep", "/", "delimiter", ":")
	define := func(name string, length int, body func(args []string) any) {
		p.export(m, name, length, func(call goja.FunctionCall) goja.Value {
			args := make([]string, max(length, len(call.Arguments)))
			for i := range args {
				// map(path.dirname) passes more, and a suffix is optional.
				if v := call.Argument(i); i < length || length == 0 || goja.IsString(v) {
					args[i] = p.stringArgument(v, "path")
				}
			}
			return p.VM.ToValue(body(append(args, "")))
		})
	}
	define("join", 0, func(args []string) any {
		return normalize(strings.Join(slices.DeleteFunc(args, func(s string) bool { return s == "" }), "/"))
	})
	define("resolve", 0, func(args []string) any { return p.resolvePath(args) })
	define("normalize", 1, func(args []string) any { return normalize(args[0]) })
	define("isAbsolute", 1, func(args []string) any { return path.IsAbs(args[0]) })
	define("relative", 2, func(args []string) any { return relative(p.absolute(args[0]), p.absolute(args[1])) })
	define("dirname", 1, func(args []string) any { return cmp.Or(splitPath(args[0]).dir, ".") })
	define("extname", 1, func(args []string) any { return splitPath(args[0]).ext })
	define("basename", 1, func(args []string) any { return strings.TrimSuffix(splitPath(args[0]).base, args[1]) })
	define("parse", 1, func(args []string) any {
		parts := splitPath(args[0])
		return p.record("root", parts.root, "dir", parts.dir, "base", parts.base, "ext", parts.ext, "name", strings.TrimSuffix(parts.base, parts.ext))
	})
	p.export(m, "format", 1, p.formatPath)
	p.put(m, "posix", m)
	return m
}

func normalize(name string) string {
	clean := path.Clean(name)
	if strings.HasSuffix(name, "/") && clean != "/" {
		return clean + "/"
	}
	return clean
}

func (p *process) resolvePath(names []string) string {
	result := p.directory
	for _, name := range names {
		if path.IsAbs(name) {
			result = ""
		}
		result = path.Join(result, name)
	}
	return result
}

func relative(from, to string) string {
	up := ""
	for ; from != to && !inside(to, from); from = path.Dir(from) {
		up += "../"
	}
	return strings.TrimSuffix(up+strings.TrimPrefix(to[len(from):], "/"), "/")
}

type pathParts struct{ root, dir, base, ext string }

func splitPath(name string) (parts pathParts) {
	if path.IsAbs(name) {
		parts.root = "/"
	}
	parts.dir, parts.base = path.Split(strings.TrimRight(name, "/"))
	parts.dir = cmp.Or(strings.TrimSuffix(parts.dir, "/"), parts.root)
	if ext := path.Ext(parts.base); ext != parts.base && parts.base != ".." {
		parts.ext = ext
	}
	return parts
}

func (p *process) formatPath(call goja.FunctionCall) goja.Value {
	part := func(name string) string {
		if v := p.option(call.Argument(0), name); v.ToBoolean() {
			return v.String()
		}
		return ""
	}
	dir, ext := cmp.Or(part("dir"), part("root")), part("ext")
	if dir != part("root") {
		dir += "/"
	}
	if ext != "" && ext[0] != '.' && !p.legacy {
		ext = "." + ext
	}
	return p.VM.ToValue(dir + cmp.Or(part("base"), part("name")+ext))
}

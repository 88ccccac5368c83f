package node

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

func (p *process) plans() []plan {
	all := []plan{
		{"readFile", (*fsCall).readFile, true},
		{"writeFile", func(c *fsCall) { c.writeFile("w") }, true},
		{"appendFile", func(c *fsCall) { c.writeFile("a") }, true},
		{"open", (*fsCall).open, true},
		{"close", (*fsCall).close, false},
		{"read", (*fsCall).read, false},
		{"write", (*fsCall).write, false},
		{"fstat", (*fsCall).fstat, false},
		{"stat", func(c *fsCall) { c.stat("stat") }, true},
		{"lstat", func(c *fsCall) { c.stat("lstat") }, true},
		{"access", (*fsCall).access, true},
		{"readdir", (*fsCall).readdir, true},
		{"mkdir", (*fsCall).mkdir, true},
		{"rmdir", func(c *fsCall) { c.remove("rmdir") }, true},
		{"unlink", func(c *fsCall) { c.remove("unlink") }, true},
		{"rename", (*fsCall).rename, true},
		{"copyFile", (*fsCall).copyFile, true},
	}
	if !p.legacy {
		all = append(all, plan{"rm", (*fsCall).rm, true})
	}
	return all
}

// path reads argument i as a path, and returns it in absolute form.
func (c *fsCall) path(i int) string {
	v := c.args.Argument(i)
	if bytes, ok := bytesOf(v); ok {
		v = c.decode(bytes, "utf8")
	}
	if address, ok := realm.Slot[*url.URL](c.Realm, v); ok {
		v = c.VM.ToValue(address.Path)
	}
	if !goja.IsString(v) && c.legacy {
		panic(c.wrongType("path", "one of type string, Buffer, or URL", v))
	} else if !goja.IsString(v) {
		panic(c.wrongType("path", "of type string or an instance of Buffer or URL", v))
	}
	name := c.absolute(v.String())
	if v.String() == "" {
		name = "/\x00/\x00" // nothing can be at the empty path
	}
	c.given, c.paths = append(c.given, v.String()), append(c.paths, name)
	return name
}

func (c *fsCall) reads(syscall string, run func() errno) {
	c.steps = append(c.steps, step{syscall, false, run})
}

func (c *fsCall) writes(syscall string, run func() errno) {
	c.steps = append(c.steps, step{syscall, true, run})
}

// unmodelled stops the run if the options in argument i ask for one of names.
func (c *fsCall) unmodelled(i int, names ...string) {
	for _, name := range names {
		if c.option(c.args.Argument(i), name).ToBoolean() {
			c.Agent.NotModelled("The option " + name + " of " + c.api)
		}
	}
}

func (c *fsCall) access() {
	name := c.path(0)
	c.reads("access", func() errno {
		_, code := c.files.find(name)
		return code
	})
}

func (c *fsCall) stat(syscall string) {
	name := c.path(0)
	c.statWith(syscall, func() (*file, errno) { return c.files.find(name) })
}

func (c *fsCall) statWith(syscall string, find func() (*file, errno)) {
	c.unmodelled(1, "bigint")
	var seen file
	c.reads(syscall, func() errno {
		f, code := find()
		if code == "" {
			seen = *f
		}
		return code
	})
	c.result = func() goja.Value { return c.newStats(&seen) }
}

func (c *fsCall) readdir() {
	name, withTypes := c.path(0), c.option(c.args.Argument(1), "withFileTypes").ToBoolean()
	c.unmodelled(1, "recursive")
	var entries []goja.Value
	c.reads("scandir", func() errno {
		if f, code := c.files.find(name); code != "" {
			return code
		} else if !f.isDir {
			return notDirectory
		}
		entries = nil
		for _, child := range c.files.below(name) {
			if entry := c.VM.ToValue(path.Base(child)); path.Dir(child) != name {
				continue
			} else if withTypes {
				entries = append(entries, c.newDirent(c.files.entries[child], entry, c.given[0]))
			} else {
				entries = append(entries, entry)
			}
		}
		return ""
	})
	c.result = func() goja.Value { return c.Array(entries) }
}

func (c *fsCall) mkdir() {
	name, recursive := c.path(0), c.option(c.args.Argument(1), "recursive").ToBoolean()
	c.writes("mkdir", func() errno {
		if !recursive {
			return c.files.create(name, &file{isDir: true})
		}
		first, code := c.files.makeAll(name)
		if first != "" && !c.legacy {
			c.result = func() goja.Value { return c.VM.ToValue(first) }
		}
		return code
	})
}

func (c *fsCall) remove(syscall string) {
	name := c.path(0)
	c.unmodelled(1, "recursive")
	c.writes(syscall, func() errno { return c.files.remove(name, syscall == "rmdir") })
}

func (c *fsCall) rm() {
	name, options := c.path(0), c.args.Argument(1)
	force, recursive := c.option(options, "force").ToBoolean(), c.option(options, "recursive").ToBoolean()
	c.reads("lstat", func() errno {
		switch f, code := c.files.find(name); {
		case code == noEntry && force:
		case code != "":
			return code
		case f.isDir && !recursive:
			return isDirectory
		}
		return ""
	})
	c.reads("lstat", nil)
	c.writes("unlink", func() errno {
		for _, gone := range append(c.files.below(name), name) {
			delete(c.files.entries, gone)
		}
		return ""
	})
}

func (c *fsCall) rename() {
	from, to := c.path(0), c.path(1)
	c.writes("rename", func() errno { return c.files.rename(from, to) })
}

func (c *fsCall) copyFile() {
	from, to := c.path(0), c.path(1)
	c.writes("copyfile", func() errno {
		source, code := c.files.find(from)
		if code != "" {
			return code
		} else if source.isDir {
			return isDirectory
		}
		data := source.data
		target, code := c.files.open(to, "w")
		if code != "" {
			return code
		}
		return target.write(data, c.Agent.Now)
	})
}

// flags reads the way to open a file, such as "r" or "wx+".
func (c *fsCall) flags(v goja.Value, usual string) string {
	if !v.ToBoolean() {
		return usual
	}
	if !goja.IsString(v) {
		c.Agent.NotModelled("Numeric flags for " + c.api)
	}
	flags := strings.ReplaceAll(v.String(), "s", "")
	if !slices.Contains([]string{"r", "w", "wx", "a", "ax"}, strings.TrimSuffix(flags, "+")) {
		panic(c.codedError("TypeError", "ERR_INVALID_ARG_VALUE", "The argument 'flags' is invalid. Received '%s'", v))
	}
	return flags
}

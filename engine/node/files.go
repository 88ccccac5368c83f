package node

import (
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"twinloop/engine/directive"
	"twinloop/engine/loop"
)

const temporaryDirectory = "/tmp"

// A fileSystem is all the files that a snippet can reach. None is on any disk.
type fileSystem struct {
	entries     map[string]*file // by absolute path
	descriptors map[int]*descriptor
}

type file struct {
	isDir    bool
	data     []byte
	modified time.Duration
}

// An errno is the code of a system error. The empty one is success.
type errno string

const (
	noEntry      errno = "ENOENT"
	badFile      errno = "EBADF"
	exists       errno = "EEXIST"
	notDirectory errno = "ENOTDIR"
	isDirectory  errno = "EISDIR"
	invalid      errno = "EINVAL"
	notEmpty     errno = "ENOTEMPTY"
	aborted      errno = "ABORT_ERR"
)

// errnos holds what Linux and libuv say of each code.
var errnos = map[errno]struct {
	number int
	text   string
}{
	noEntry:      {2, "no such file or directory"},
	badFile:      {9, "bad file descriptor"},
	exists:       {17, "file already exists"},
	notDirectory: {20, "not a directory"},
	isDirectory:  {21, "illegal operation on a directory"},
	invalid:      {22, "invalid argument"},
	notEmpty:     {39, "directory not empty"},
}

func (p *process) mountFiles(kind string) {
	snippet := p.Agent.Run.Trace.Sources[0]
	declared, stopped := directive.Files(snippet.Text)
	if stopped != nil {
		p.Agent.Run.Stop(*stopped)
	}
	p.directory = loop.OnMachine(p.Agent.Run, "/app", "/home/a/project")
	p.filename = p.absolute(path.Base(snippet.Name))
	if path.Ext(p.filename) == "" || snippet.Name == "" {
		p.filename = p.absolute("snippet." + kind)
	}
	p.files = fileSystem{map[string]*file{}, map[int]*descriptor{}}
	p.files.makeAll(temporaryDirectory)
	for _, f := range append(declared, directive.File{Path: p.filename, Text: snippet.Text}) {
		if strings.HasSuffix(f.Path, "/") {
			p.files.makeAll(p.absolute(f.Path))
		} else {
			p.files.makeAll(path.Dir(p.absolute(f.Path)))
			p.files.entries[p.absolute(f.Path)] = &file{data: []byte(f.Text)}
		}
	}
}

func (p *process) absolute(name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(p.directory, name)
}

func inside(name, directory string) bool {
	return len(name) > len(directory) && strings.HasPrefix(name, directory) && (name[len(directory)] == '/' || directory == "/")
}

// overlap reports whether work on one set of paths can affect work on the other.
func overlap(some, others []string) bool {
	for _, a := range some {
		for _, b := range others {
			if a == b || inside(a, b) || inside(b, a) {
				return true
			}
		}
	}
	return false
}

func (fs *fileSystem) find(name string) (*file, errno) {
	if f := fs.entries[name]; f != nil {
		return f, ""
	}
	if code := fs.checkParent(name); code != "" {
		return nil, code
	}
	return nil, noEntry
}

func (fs *fileSystem) checkParent(name string) errno {
	if name == "/" {
		return ""
	}
	parent, code := fs.find(path.Dir(name))
	if code == "" && !parent.isDir {
		return notDirectory
	}
	return code
}

func (fs *fileSystem) create(name string, f *file) errno {
	if fs.entries[name] != nil {
		return exists
	}
	code := fs.checkParent(name)
	if code == "" {
		fs.entries[name] = f
	}
	return code
}

// makeAll makes a directory and those above it, and returns the first that it made.
func (fs *fileSystem) makeAll(name string) (first string, code errno) {
	if f := fs.entries[name]; f != nil && f.isDir {
		return "", ""
	}
	if name != "/" {
		first, _ = fs.makeAll(path.Dir(name))
	}
	if first == "" {
		first = name
	}
	return first, fs.create(name, &file{isDir: true})
}

// below lists the paths of all that a directory holds, at any depth.
func (fs *fileSystem) below(directory string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(fs.entries)), func(name string) bool { return !inside(name, directory) })
}

func (fs *fileSystem) remove(name string, asDirectory bool) errno {
	switch f, code := fs.find(name); {
	case code != "":
		return code
	case f.isDir && !asDirectory:
		return isDirectory
	case !f.isDir && asDirectory:
		return notDirectory
	case f.isDir && len(fs.below(name)) > 0:
		return notEmpty
	}
	delete(fs.entries, name)
	return ""
}

func (fs *fileSystem) rename(from, to string) errno {
	f, code := fs.find(from)
	if code == "" {
		code = fs.checkParent(to)
	}
	switch {
	case code != "" || from == to:
		return code
	case inside(to, from):
		return invalid
	case fs.entries[to] != nil:
		if code := fs.remove(to, f.isDir); code != "" {
			return code
		}
	}
	for _, name := range append(fs.below(from), from) {
		fs.entries[to+name[len(from):]] = fs.entries[name]
		delete(fs.entries, name)
	}
	return ""
}

// A descriptor is an open file.
type descriptor struct {
	*file
	path     string
	flags    string // such as "r" or "wx+"
	position int
}

func (fs *fileSystem) open(name, flags string) (*descriptor, errno) {
	f, code := fs.find(name)
	switch {
	case code == noEntry && flags[0] != 'r':
		f = &file{}
		code = fs.create(name, f)
	case code != "":
	case strings.Contains(flags, "x"):
		code = exists
	case f.isDir && flags != "r":
		code = isDirectory
	case flags[0] == 'w':
		f.data = nil
	}
	return &descriptor{file: f, path: name, flags: flags}, code
}

// read returns up to length bytes from a position, or from the descriptor's own if
// that is negative.
func (d *descriptor) read(position, length int) ([]byte, errno) {
	switch {
	case d.file == nil || d.flags[0] != 'r' && !strings.Contains(d.flags, "+"):
		return nil, badFile
	case d.isDir:
		return nil, isDirectory
	}
	start := min(position, len(d.data))
	if position < 0 {
		start = min(d.position, len(d.data))
	}
	data := slices.Clone(d.data[start : start+min(length, len(d.data)-start)])
	if position < 0 {
		d.position += len(data)
	}
	return data, ""
}

func (d *descriptor) write(data []byte, now time.Duration) errno {
	if d.file == nil || d.flags == "r" {
		return badFile
	}
	if d.flags[0] == 'a' {
		d.position = len(d.data)
	}
	d.data = append(d.data, make([]byte, max(d.position+len(data)-len(d.data), 0))...)
	d.position += copy(d.data[d.position:], data)
	d.modified = now
	return ""
}

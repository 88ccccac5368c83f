package node

import (
	"math"
	"slices"

	"github.com/dop251/goja"

	"twinloop/engine/loop"
	"twinloop/engine/realm"
)

// firstDescriptor is above those that Node has opened for itself.
const firstDescriptor = 17

// descriptor reads the first argument as a file descriptor. One that is not open
// has no file.
func (c *fsCall) descriptor() *descriptor {
	fd := c.args.Argument(0)
	if !goja.IsNumber(fd) {
		panic(c.wrongType("fd", "of type number", fd))
	}
	if n := fd.ToInteger(); n >= 0 && n <= 2 {
		c.Agent.NotModelled(c.api + " on a standard stream")
	}
	d := c.files.descriptors[int(fd.ToInteger())]
	if d == nil {
		return &descriptor{}
	}
	c.paths = []string{d.path}
	return d
}

// opened adds the step that opens the first argument, and returns where the
// descriptor will be.
func (c *fsCall) opened(flags string) *descriptor {
	name, d := c.path(0), &descriptor{}
	c.steps = append(c.steps, step{"open", flags[0] != 'r', func() errno {
		opened, code := c.files.open(name, flags)
		*d = *opened
		return code
	}})
	return d
}

// around plans work on the first argument: a descriptor, or a path to open and close.
func (c *fsCall) around(options goja.Value, flags string, work func(*descriptor)) {
	if c.flavour != blocking {
		c.signal = c.signalOption(options)
	}
	if goja.IsNumber(c.args.Argument(0)) {
		work(c.descriptor())
		return
	}
	work(c.opened(c.flags(c.option(options, "flag"), flags)))
	c.reads("close", nil)
}

// encodingOption reads options that may be just the name of an encoding.
func (c *fsCall) encodingOption(options goja.Value) string {
	if !goja.IsString(options) {
		options = c.option(options, "encoding")
	}
	if !options.ToBoolean() {
		return ""
	}
	return c.encoding(options)
}

func (c *fsCall) readFile() {
	encoding := c.encodingOption(c.args.Argument(1))
	var data []byte
	c.around(c.args.Argument(1), "r", func(d *descriptor) {
		start := d.position
		c.reads("fstat", nil)
		c.reads("read", func() (code errno) {
			d.position = start
			data, code = d.read(-1, math.MaxInt)
			return code
		})
		if c.legacy && c.flavour == withPromise { // it reads until there is no more
			c.reads("read", nil)
		}
	})
	if c.flavour != blocking && !c.legacy && c.readsWhole() {
		c.mergeSteps()
	}
	c.result = func() goja.Value {
		if encoding == "" {
			return c.newBuffer(data)
		}
		return c.decode(data, encoding)
	}
}

func (p *process) readsWhole() bool {
	if p.pool.wholeReads == nil {
		p.pool.wholeReads = new(p.Agent.Choose(loop.Option{}, loop.Option{}) == 1)
	}
	return *p.pool.wholeReads
}

func (c *fsCall) mergeSteps() {
	steps := c.steps
	c.steps = []step{{steps[0].syscall, steps[0].writes, func() errno {
		for _, s := range steps {
			if s.run == nil {
				continue
			}
			if code := s.run(); code != "" {
				c.steps[0].syscall = s.syscall
				return code
			}
		}
		return ""
	}}}
}

// data reads argument i as what to write. Node 10 turns anything into a string.
func (c *fsCall) data(i int, encoding string) []byte {
	v := c.args.Argument(i)
	if bytes, ok := bytesOf(v); ok {
		return slices.Clone(bytes)
	}
	if !goja.IsString(v) && !c.legacy {
		panic(c.wrongType("data", "of type string or an instance of Buffer, TypedArray, or DataView", v))
	}
	return encode(v, encoding)
}

func (c *fsCall) writeFile(flags string) {
	data := c.data(1, c.encodingOption(c.args.Argument(2)))
	c.unmodelled(2, "flush")
	c.around(c.args.Argument(2), flags, func(d *descriptor) {
		if len(data) > 0 || c.flavour != withPromise || len(c.steps) == 0 {
			c.writes("write", func() errno { return d.write(data, c.Agent.Now) })
		}
	})
}

func (c *fsCall) open() {
	d := c.opened(c.flags(c.args.Argument(1), "r"))
	c.result = func() goja.Value {
		fd := firstDescriptor + loop.OnMachine(c.Agent.Run, 0, 1)
		for c.files.descriptors[fd] != nil {
			fd++
		}
		if c.files.descriptors[fd] = d; c.flavour == withPromise {
			return c.Wrap(c.once("FileHandle", c.fileHandlePrototype), &fileHandle{fd})
		}
		return c.VM.ToValue(fd)
	}
}

func (c *fsCall) close() {
	d := c.descriptor()
	delete(c.files.descriptors, int(c.args.Argument(0).ToInteger()))
	c.reads("close", d.check)
}

func (d *descriptor) check() errno {
	if d.file == nil {
		return badFile
	}
	return ""
}

func (c *fsCall) fstat() {
	d := c.descriptor()
	c.statWith("fstat", func() (*file, errno) { return d.file, d.check() })
}

// counted makes the result a number of bytes, with the buffer that they are in.
func (c *fsCall) counted(name string, count *int) {
	c.extra = c.args.Argument(1)
	c.result = func() goja.Value {
		if c.flavour == withPromise {
			return c.record(name, *count, "buffer", c.extra)
		}
		return c.VM.ToValue(*count)
	}
}

func (c *fsCall) read() {
	d, count := c.descriptor(), 0
	buffer, ok := bytesOf(c.args.Argument(1))
	if _, hasOptions := c.args.Argument(2).(*goja.Object); !ok || hasOptions {
		c.Agent.NotModelled(c.api + " with an options object")
	}
	buffer = buffer[clamp(c.args.Argument(2), 0, len(buffer)):]
	buffer = buffer[:clamp(c.args.Argument(3), len(buffer), len(buffer))]
	position := -1
	if v := c.args.Argument(4); !realm.IsNullish(v) {
		position = int(v.ToInteger())
	}
	c.writes("read", func() errno { // it changes the buffer and the position
		data, code := d.read(position, len(buffer))
		count = copy(buffer, data)
		return code
	})
	c.counted("bytesRead", &count)
}

func (c *fsCall) write() {
	d, data := c.descriptor(), c.data(1, "")
	if len(c.args.Arguments) > 2 {
		c.Agent.NotModelled(c.api + " with an offset or a position")
	}
	c.writes("write", func() errno { return d.write(data, c.Agent.Now) })
	c.counted("bytesWritten", new(len(data)))
}

// https://nodejs.org/api/fs.html#class-filehandle
type fileHandle struct{ fd int }

func (p *process) fileHandlePrototype() *goja.Object {
	m := newMembers[*fileHandle](p, "FileHandle")
	m.Getter("fd", func(h *fileHandle) any { return h.fd })
	for _, plan := range p.plans() {
		name := plan.name
		if name == "fstat" {
			name = "stat"
		} else if !slices.Contains([]string{"readFile", "writeFile", "appendFile", "read", "write", "close"}, name) {
			continue
		}
		m.Method(name, 0, func(h *fileHandle, call goja.FunctionCall) any {
			if h.fd < 0 && name == "close" {
				return p.promises.Resolved(goja.Undefined()).Object()
			}
			args := append([]goja.Value{p.VM.ToValue(h.fd)}, call.Arguments...)
			if name == "close" {
				h.fd = -1
			}
			return p.promiseOf(plan, args)
		})
	}
	return m.finish()
}

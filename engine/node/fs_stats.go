package node

import (
	"github.com/dop251/goja"

	"twinloop/engine/loop"
	"twinloop/engine/realm"
)

// fileTypePrototype makes the prototype of Stats or Dirent.
func (p *process) fileTypePrototype(class string) *goja.Object {
	return p.once(class, func() *goja.Object {
		m := newMembers[*file](p, class)
		m.Method("isFile", 0, func(f *file, _ goja.FunctionCall) any { return !f.isDir })
		m.Method("isDirectory", 0, func(f *file, _ goja.FunctionCall) any { return f.isDir })
		for _, name := range []string{"isSymbolicLink", "isBlockDevice", "isCharacterDevice", "isFIFO", "isSocket"} {
			m.Method(name, 0, func(*file, goja.FunctionCall) any { return false })
		}
		return m.Class.Prototype
	})
}

// https://nodejs.org/api/fs.html#class-fsstats
func (p *process) newStats(f *file) goja.Value {
	const blockSize, sectorSize, fileMode, directoryMode = 4096, 512, 0o100644, 0o40755
	mode, size := fileMode, len(f.data)
	if f.isDir {
		mode, size = directoryMode, blockSize
	}
	id := loop.OnMachine(p.Agent.Run, 0, 1)
	stats := p.record("dev", 1+id, "mode", mode+id, "nlink", 1, "uid", id, "gid", id, "rdev", 0, "blksize", blockSize,
		"ino", 1+id, "size", size, "blocks", (size+blockSize-1)/blockSize*(blockSize/sectorSize))
	modified := p.VM.ToValue(p.EpochAfter(f.modified))
	times := []string{"atime", "mtime", "ctime", "birthtime"}
	for _, name := range times {
		p.put(stats, name+"Ms", modified)
	}
	for _, name := range times {
		if date := p.Construct(p.made["Date"], modified); p.legacy {
			p.put(stats, name, date)
		} else {
			realm.Define(stats, name, date)
		}
	}
	realm.Check(stats.SetPrototype(p.fileTypePrototype("Stats")))
	p.SetSlot(stats, f)
	return stats
}

// https://nodejs.org/api/fs.html#class-fsdirent
func (p *process) newDirent(f *file, name goja.Value, parent string) goja.Value {
	entry := p.Wrap(p.fileTypePrototype("Dirent"), f)
	if p.put(entry, "name", name); !p.legacy {
		p.put(entry, "parentPath", parent)
	}
	return entry
}

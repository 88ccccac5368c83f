package network

import (
	"cmp"
	"encoding/base64"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/tasks"
)

// https://w3c.github.io/FileAPI/#APIASynch
type fileReader struct {
	event.Target
	state  int
	result any
}

// blobRead is the time that another process takes to hand over a blob.
var blobRead = tasks.Window{Due: time.Millisecond, Latest: 25 * time.Millisecond}

func (n *Network) defineFileReader() *realm.Class {
	r := n.Realm
	m := event.Members[*fileReader]{Realm: r, Class: r.NewClass("FileReader", 0, n.Events.TargetClass(), func(call goja.ConstructorCall) any {
		return &fileReader{Target: event.Target{Object: call.This, Name: "reader"}}
	})}
	event.Constants(m.Realm, m.Class, 0, "EMPTY", "LOADING", "DONE")
	m.Getter("readyState", func(f *fileReader) any { return f.state })
	m.Getter("result", func(f *fileReader) any { return f.result })
	n.Events.DefineHandlers(m.Class.Prototype, "loadstart", "progress", "load", "loadend", "error", "abort")
	for _, method := range [][2]string{{"readAsText", "text"}, {"readAsArrayBuffer", "arrayBuffer"}, {"readAsDataURL", ""}} {
		m.Method(method[0], 1, func(f *fileReader, call goja.FunctionCall) any {
			blob, ok := realm.Slot[*Blob](r, call.Argument(0))
			if !ok {
				panic(r.TypeError("Failed to execute '%s' on 'FileReader': parameter 1 is not of type 'Blob'.", method[0]))
			}
			if f.state == 1 {
				panic(n.Events.Exception("InvalidStateError", "The object is already busy reading Blobs."))
			}
			if method[1] == "text" {
				n.RequireUTF8(call.Arguments[1:])
			}
			n.readBlob(f, blob, method[1])
			return nil
		})
	}
	return m.Class
}

// https://w3c.github.io/FileAPI/#readOperation
func (n *Network) readBlob(f *fileReader, blob *Blob, format string) {
	f.state, f.result = 1, nil
	source, size := n.newSource(trace.BodyTasks), len(blob.Data)
	n.expect(source, "FileReader", blobRead, func() {
		n.fireProgress(&f.Target, "loadstart", 0, size)
		n.expect(source, "FileReader", nextPart, func() {
			if size > 0 {
				n.fireProgress(&f.Target, "progress", size, size)
			}
			f.state, f.result = 2, "data:"+cmp.Or(blob.Type, "application/octet-stream")+";base64,"+base64.StdEncoding.EncodeToString([]byte(blob.Data))
			if format != "" {
				f.result = n.convert(*blob, format)
			}
			if n.fireProgress(&f.Target, "load", size, size); f.state == 2 {
				n.fireProgress(&f.Target, "loadend", size, size)
			}
		})
	})
}

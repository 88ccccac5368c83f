package network

import (
	"fmt"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
)

// A Blob is immutable bytes, which belong to no realm.
//
// https://w3c.github.io/FileAPI/#blob-section
type Blob struct{ Data, Type string }

// A BlobStore holds the blob URLs of a page and its workers.
type BlobStore struct {
	byURL map[string]*Blob
	made  int
}

func (s *BlobStore) add(origin string, blob *Blob) string {
	if s.byURL == nil {
		s.byURL = map[string]*Blob{}
	}
	s.made++
	address := fmt.Sprintf("blob:%s/00000000-0000-4000-8000-%012x", origin, s.made)
	s.byURL[address] = blob
	return address
}

func (n *Network) defineObjectURLs(constructor *goja.Object) {
	r := n.Realm
	r.Method(constructor, "createObjectURL", 1, func(call goja.FunctionCall) goja.Value {
		blob, ok := realm.Slot[*Blob](r, call.Argument(0))
		if !ok {
			panic(r.TypeError("Failed to execute 'createObjectURL' on 'URL': Overload resolution failed."))
		}
		return r.VM.ToValue(n.blobs.add(n.Origin(), blob))
	})
	r.Method(constructor, "revokeObjectURL", 1, func(call goja.FunctionCall) goja.Value {
		delete(n.blobs.byURL, r.ToString(call.Argument(0)))
		return goja.Undefined()
	})
}

// NewBlob makes this realm's object for a blob.
func (n *Network) NewBlob(blob *Blob) *goja.Object {
	return n.Realm.Wrap(n.blobClass().Prototype, blob)
}

// toBytes converts a part of a blob, or a body.
func (n *Network) toBytes(v goja.Value) string {
	if blob, ok := realm.Slot[*Blob](n.Realm, v); ok {
		return blob.Data
	}
	if bytes, ok := n.Bytes(v); ok {
		return string(bytes)
	}
	return n.Realm.ToString(v)
}

func (n *Network) constructBlob(call goja.ConstructorCall) any {
	var data strings.Builder
	if parts := call.Argument(0); !goja.IsUndefined(parts) {
		for _, part := range event.Sequence(n.Realm, parts) {
			data.WriteString(n.toBytes(part))
		}
	}
	return &Blob{data.String(), strings.ToLower(n.Text(event.Member(n.Realm, call.Argument(1), "type"), ""))}
}

func (n *Network) defineBlob() *realm.Class {
	m := event.Members[*Blob]{Realm: n.Realm, Class: n.Realm.NewClass("Blob", 0, nil, n.constructBlob)}
	m.Getter("size", func(b *Blob) any { return len(b.Data) })
	m.Getter("type", func(b *Blob) any { return b.Type })
	m.Method("slice", 0, func(b *Blob, call goja.FunctionCall) any {
		start, end := relativeIndex(call.Argument(0), 0, len(b.Data)), relativeIndex(call.Argument(1), len(b.Data), len(b.Data))
		return n.NewBlob(&Blob{b.Data[start:max(start, end)], strings.ToLower(n.Text(call.Argument(2), ""))})
	})
	for _, format := range []string{"text", "arrayBuffer", "bytes"} {
		m.Method(format, 0, func(b *Blob, _ goja.FunctionCall) any {
			return n.Promise(func(result *promise.Promise) { n.read(&body{Blob: *b}, format, result) })
		})
	}
	return m.Class
}

func relativeIndex(v goja.Value, otherwise, length int) int {
	if goja.IsUndefined(v) {
		return otherwise
	}
	index := int(v.ToInteger())
	if index < 0 {
		index += length
	}
	return min(max(index, 0), length)
}

package scope

import (
	"strings"

	"twinloop/engine/realm"

	"github.com/dop251/goja"
)

// Text converts an optional argument or member, which may be nil, to a string.
func (s *Scope) Text(v goja.Value, otherwise string) string {
	if v == nil || goja.IsUndefined(v) {
		return otherwise
	}
	return s.Realm.ToString(v)
}

// RequireUTF8 stops the run unless the arguments are at most the label of UTF-8.
func (s *Scope) RequireUTF8(args []goja.Value) {
	if len(args) == 0 {
		return
	}
	if label := strings.ToLower(s.Text(args[0], "utf8")); label != "utf8" && label != "utf-8" || len(args) > 1 {
		s.Agent.NotModelled("Decoding with options, or another encoding than UTF-8,")
	}
}

// JSON calls JSON.parse or JSON.stringify.
func (s *Scope) JSON(method string, v goja.Value) goja.Value {
	return s.Realm.Call(s.Realm.Get(s.Realm.Global.Get("JSON"), method), nil, v)
}

// Uint8Array wraps bytes.
func (s *Scope) Uint8Array(bytes []byte) goja.Value {
	vm := s.Realm.VM
	return s.Realm.Construct(s.Realm.Global.Get("Uint8Array"), vm.ToValue(vm.NewArrayBuffer(bytes)))
}

// Bytes returns the contents of an ArrayBuffer or of a view on one.
func (s *Scope) Bytes(v goja.Value) (bytes []byte, ok bool) {
	object, ok := v.(*goja.Object)
	if !ok {
		return nil, false
	}
	if object.ExportType() != realm.BufferType {
		isView := s.Realm.Get(s.Realm.Global.Get("ArrayBuffer"), "isView")
		if !s.Realm.Call(isView, nil, v).ToBoolean() {
			return nil, false
		}
	}
	err := s.Realm.VM.ExportTo(v, &bytes)
	return bytes, err == nil
}

package web

import (
	"encoding/base64"
	"strings"
	"unicode/utf8"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/web/scope"
)

// installEncodings defines atob, btoa, and TextEncoder and TextDecoder for UTF-8.
func installEncodings(s *scope.Scope) {
	r := s.Realm
	s.Function("btoa", 1, func(call goja.FunctionCall) goja.Value { return r.VM.ToValue(btoa(s, r.ToString(call.Argument(0)))) })
	s.Function("atob", 1, func(call goja.FunctionCall) goja.Value { return r.VM.ToValue(atob(s, r.ToString(call.Argument(0)))) })
	s.Class("TextEncoder", func() *realm.Class {
		m := utf8Class(r, "TextEncoder", func(goja.ConstructorCall) {})
		m.Method("encode", 0, func(_ utf8Codec, call goja.FunctionCall) any {
			return s.Uint8Array([]byte(s.Text(call.Argument(0), "")))
		})
		return m.Class
	})
	s.Class("TextDecoder", func() *realm.Class {
		m := utf8Class(r, "TextDecoder", func(call goja.ConstructorCall) { s.RequireUTF8(call.Arguments) })
		m.Method("decode", 0, func(_ utf8Codec, call goja.FunctionCall) any { return decode(s, call) })
		return m.Class
	})
}

type utf8Codec struct{}

func utf8Class(r *realm.Realm, name string, check func(goja.ConstructorCall)) event.Members[utf8Codec] {
	m := event.Members[utf8Codec]{Realm: r, Class: r.NewClass(name, 0, nil, func(call goja.ConstructorCall) any {
		check(call)
		return utf8Codec{}
	})}
	m.Getter("encoding", func(utf8Codec) any { return "utf-8" })
	return m
}

func decode(s *scope.Scope, call goja.FunctionCall) string {
	bytes, ok := s.Bytes(call.Argument(0))
	if event.Flag(s.Realm, call.Argument(1), "stream") && !utf8.Valid(bytes) {
		s.Agent.NotModelled("Decoding a character that is split between chunks")
	}
	if !ok && !goja.IsUndefined(call.Argument(0)) {
		panic(s.Realm.TypeError("Failed to execute 'decode' on 'TextDecoder': parameter 1 is not of type 'ArrayBuffer'."))
	}
	return strings.TrimPrefix(string(bytes), "\uFEFF")
}

// https://html.spec.whatwg.org/multipage/webappapis.html#dom-btoa
func btoa(s *scope.Scope, text string) string {
	var bytes []byte
	for _, c := range text {
		if c > 0xFF {
			panic(s.Events.Exception("InvalidCharacterError", "The string to be encoded contains characters outside of the Latin1 range."))
		}
		bytes = append(bytes, byte(c))
	}
	return base64.StdEncoding.EncodeToString(bytes)
}

// https://infra.spec.whatwg.org/#forgiving-base64-decode
func atob(s *scope.Scope, text string) string {
	text = strings.Join(strings.Fields(text), "")
	if len(text)%4 == 0 {
		text = strings.TrimSuffix(strings.TrimSuffix(text, "="), "=")
	}
	bytes, err := base64.RawStdEncoding.DecodeString(text)
	if err != nil {
		panic(s.Events.Exception("InvalidCharacterError", "The string to be decoded is not correctly encoded."))
	}
	characters := make([]rune, len(bytes))
	for i, b := range bytes {
		characters[i] = rune(b)
	}
	return string(characters)
}

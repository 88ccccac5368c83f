package node

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"reflect"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

var byteListType = reflect.TypeFor[[]byte]()

// bytesOf returns the memory of a Buffer or Uint8Array.
func bytesOf(v goja.Value) ([]byte, bool) {
	if object, ok := v.(*goja.Object); ok && object.ExportType() == byteListType {
		return object.Export().([]byte), true
	}
	return nil, false
}

// clamp reads an index of at most limit.
func clamp(v goja.Value, usual, limit int) int {
	if realm.IsNullish(v) {
		return usual
	}
	return int(min(max(v.ToInteger(), 0), int64(limit)))
}

// encoding returns the usual name of an encoding, or throws.
func (p *process) encoding(v goja.Value) string {
	switch name := strings.ToLower(v.String()); name {
	case "undefined", "utf8", "utf-8":
		return "utf8"
	case "latin1", "binary":
		return "latin1"
	case "ascii", "hex", "base64":
		return name
	case "base64url", "utf16le", "utf-16le", "ucs2", "ucs-2", "buffer":
		p.Agent.NotModelled("The encoding " + name)
	}
	panic(p.codedError("TypeError", "ERR_UNKNOWN_ENCODING", "Unknown encoding: %s", v))
}

// encode turns a string into bytes. As in Node, what precedes bad hex or base64 stays.
func encode(v goja.Value, encoding string) (data []byte) {
	switch text := v.String(); encoding {
	case "hex":
		data, _ = hex.DecodeString(text)
	case "base64":
		data, _ = base64.RawStdEncoding.DecodeString(strings.TrimRight(text, "="))
	case "latin1", "ascii":
		for _, c := range text {
			data = append(data, byte(c))
		}
	default:
		data = []byte(text)
	}
	return data
}

func (p *process) decode(data []byte, encoding string) goja.Value {
	switch encoding {
	case "hex":
		return p.VM.ToValue(hex.EncodeToString(data))
	case "base64":
		return p.VM.ToValue(base64.StdEncoding.EncodeToString(data))
	case "latin1", "ascii":
		units := make([]uint16, len(data))
		for i, b := range data {
			if units[i] = uint16(b); encoding == "ascii" {
				units[i] &= 0x7f
			}
		}
		return goja.StringFromUTF16(units)
	}
	return p.VM.ToValue(strings.ToValidUTF8(string(data), "\uFFFD"))
}

func (p *process) newBuffer(data []byte) *goja.Object {
	return p.bufferFrom(p.VM.ToValue(p.VM.NewArrayBuffer(data)))
}

// bufferFrom takes a string and its encoding, or what a Uint8Array is made from.
func (p *process) bufferFrom(args ...goja.Value) *goja.Object {
	if call := (goja.FunctionCall{Arguments: args}); goja.IsString(call.Argument(0)) {
		return p.newBuffer(encode(args[0], p.encoding(call.Argument(1))))
	}
	buffer := p.Construct(p.made["Uint8Array"], args...)
	realm.Check(buffer.SetPrototype(p.bufferClass().Get("prototype").(*goja.Object)))
	return buffer
}

func (p *process) bufferArgument(v goja.Value, name string) []byte {
	data, ok := bytesOf(v)
	if !ok {
		panic(p.wrongType(name, "an instance of Buffer or Uint8Array", v))
	}
	return data
}

// https://nodejs.org/api/buffer.html
func (p *process) bufferClass() *goja.Object {
	return p.once("Buffer", func() *goja.Object {
		class := p.Constructor("Buffer", 3, func(call goja.ConstructorCall) *goja.Object { return p.bufferFrom(call.Arguments...) })
		prototype := class.Get("prototype").(*goja.Object)
		realm.Check(class.SetPrototype(p.made["Uint8Array"]))
		realm.Check(prototype.SetPrototype(p.made["Uint8Array"].Get("prototype").(*goja.Object)))
		p.defineBufferStatics(class)
		p.defineBufferMethods(prototype)
		p.complete(prototype, "Buffer.prototype")
		return p.complete(class, "Buffer")
	})
}

func (p *process) defineBufferStatics(class *goja.Object) {
	p.export(class, "from", 3, func(call goja.FunctionCall) goja.Value { return p.bufferFrom(call.Arguments...) })
	p.export(class, "isBuffer", 1, func(call goja.FunctionCall) goja.Value { return p.VM.ToValue(p.VM.InstanceOf(call.Argument(0), class)) })
	p.export(class, "byteLength", 2, func(call goja.FunctionCall) goja.Value { return p.bufferFrom(call.Arguments...).Get("length") })
	p.export(class, "alloc", 3, func(call goja.FunctionCall) goja.Value {
		buffer := p.bufferFrom(call.Argument(0).ToNumber())
		pattern := []byte{byte(call.Argument(1).ToInteger())}
		if goja.IsString(call.Argument(1)) {
			pattern = encode(call.Argument(1), p.encoding(call.Argument(2)))
		}
		for data, _ := bytesOf(buffer); len(data) > 0 && len(pattern) > 0; {
			data = data[copy(data, pattern):]
		}
		return buffer
	})
	p.export(class, "concat", 2, func(call goja.FunctionCall) goja.Value {
		var all []byte
		for _, part := range realm.List(call.Argument(0).ToObject(p.VM)) {
			all = append(all, p.bufferArgument(part, "list")...)
		}
		return p.newBuffer(all[:clamp(call.Argument(1), len(all), len(all))])
	})
}

func (p *process) defineBufferMethods(prototype *goja.Object) {
	define := func(name string, body func([]byte, goja.FunctionCall) any) {
		p.export(prototype, name, 0, func(call goja.FunctionCall) goja.Value {
			return p.VM.ToValue(body(p.bufferArgument(call.This, "this"), call))
		})
	}
	define("toString", func(data []byte, call goja.FunctionCall) any {
		data = data[:clamp(call.Argument(2), len(data), len(data))]
		return p.decode(data[clamp(call.Argument(1), 0, len(data)):], p.encoding(call.Argument(0)))
	})
	define("equals", func(data []byte, call goja.FunctionCall) any {
		return bytes.Equal(data, p.bufferArgument(call.Argument(0), "otherBuffer"))
	})
	define("toJSON", func(_ []byte, call goja.FunctionCall) any {
		return p.record("type", "Buffer", "data", p.Array(realm.List(call.This.(*goja.Object))))
	})
	subarray := prototype.Get("subarray")
	p.put(prototype, "subarray", subarray)
	p.put(prototype, "slice", subarray)
}

func (p *process) showBuffer(data []byte) string {
	const most = 50
	text := fmt.Sprintf("<Buffer % x", data[:min(len(data), most)])
	switch more := len(data) - most; {
	case more > 0 && p.legacy:
		text += " ... "
	case more == 1:
		text += " ... 1 more byte"
	case more > 1:
		text += fmt.Sprintf(" ... %d more bytes", more)
	}
	return text + ">"
}

package network

import (
	"strings"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/directive"
	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/web/timing"
)

func (n *Network) installXHR() {
	n.Events.Expose(progressEvent)
	progressKinds := []string{"loadstart", "progress", "abort", "error", "load", "timeout", "loadend"}
	uploadClass := n.Class("XMLHttpRequestUpload", func() *realm.Class {
		class := n.Realm.NewClass("XMLHttpRequestUpload", 0, n.Events.TargetClass(), nil)
		n.Events.DefineHandlers(class.Prototype, progressKinds...)
		return class
	})
	n.Class("XMLHttpRequest", func() *realm.Class {
		r := n.Realm
		class := r.NewClass("XMLHttpRequest", 0, n.Events.TargetClass(), func(call goja.ConstructorCall) any {
			return &xhr{Target: event.Target{Object: call.This, Name: "xhr"}, n: n}
		})
		m := event.Members[*xhr]{Realm: r, Class: class}
		event.Constants(m.Realm, m.Class, 0, "UNSENT", "OPENED", "HEADERS_RECEIVED", "LOADING", "DONE")
		n.Events.DefineHandlers(class.Prototype, append(progressKinds, "readystatechange")...)
		m.Getter("upload", func(x *xhr) any {
			if x.upload == nil {
				x.upload = &event.Target{Name: "upload"}
				x.upload.Object = r.Wrap(uploadClass().Prototype, x.upload)
			}
			return x.upload
		})
		defineXHRRequest(m)
		defineXHRResponse(m)
		return class
	})
}

func defineXHRRequest(m event.Members[*xhr]) {
	m.Getter("readyState", func(x *xhr) any { return x.state })
	m.Method("open", 2, (*xhr).open)
	m.Method("send", 0, (*xhr).send)
	m.Method("abort", 0, (*xhr).abort)
	m.Method("setRequestHeader", 2, func(x *xhr, _ goja.FunctionCall) any {
		x.mustBeOpen("setRequestHeader")
		return nil // the simulated network reads no header
	})
	m.Attribute("withCredentials",
		func(x *xhr) any { return x.withCredentials },
		func(x *xhr, v goja.Value) { x.withCredentials = v.ToBoolean() })
	m.Attribute("timeout",
		func(x *xhr) any { return x.timeout.Milliseconds() },
		func(x *xhr, v goja.Value) {
			if x.sent {
				x.n.Agent.NotModelled("Setting XMLHttpRequest.timeout after send")
			}
			x.timeout = time.Duration(uint32(timing.Long(v))) * time.Millisecond
		})
}

var responseFormats = map[string]string{"": "text", "text": "text", "json": "json", "blob": "blob", "arraybuffer": "arrayBuffer"}

func defineXHRResponse(m event.Members[*xhr]) {
	r := m.Realm
	m.Getter("status", func(x *xhr) any { return x.reply.status })
	m.Getter("statusText", func(x *xhr) any { return directive.StatusTexts[x.reply.status] })
	m.Getter("responseURL", func(x *xhr) any { return x.reply.url })
	m.Getter("response", (*xhr).responseValue)
	m.Getter("responseText", func(x *xhr) any {
		if responseFormats[x.responseType] != "text" {
			panic(x.invalidState("responseText", "The value is only accessible if the object's 'responseType' is '' or 'text'."))
		}
		return x.responseValue()
	})
	m.Attribute("responseType",
		func(x *xhr) any { return x.responseType },
		func(x *xhr, v goja.Value) {
			switch kind := r.ToString(v); {
			case kind == "document":
				x.n.Agent.NotModelled("The responseType document")
			case x.state >= loading:
				panic(x.invalidState("responseType", "The response type cannot be set if the object's state is LOADING or DONE."))
			case responseFormats[kind] != "":
				x.responseType = kind
			}
		})
	m.Method("getResponseHeader", 1, func(x *xhr, call goja.FunctionCall) any {
		return headers{x.reply.headers.Clone()}.get(r.ToString(call.Argument(0)))
	})
	m.Method("getAllResponseHeaders", 0, func(x *xhr, _ goja.FunctionCall) any {
		var rows []string
		for _, pair := range (headers{x.reply.headers.Clone()}).sorted() {
			rows = append(rows, pair[0]+": "+pair[1]+"\r\n")
		}
		return strings.Join(rows, "")
	})
}

// https://xhr.spec.whatwg.org/#the-response-attribute
func (x *xhr) responseValue() any {
	format, content := responseFormats[x.responseType], Blob{Data: x.reply.body}
	switch {
	case format == "text" && x.state < loading:
		return ""
	case format == "text":
		return x.n.convert(content, format)
	case x.state != done || x.reply.status == 0:
		return goja.Null()
	}
	if x.response == nil {
		x.response, content.Type = goja.Null(), x.reply.headers.All("content-type")[0]
		x.n.Realm.Try(func() { x.response = x.n.convert(content, format) }) // bad JSON stays null
	}
	return x.response
}

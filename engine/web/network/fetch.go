package network

import (
	"github.com/dop251/goja"

	"twinloop/engine/directive"
	"twinloop/engine/event"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/urls"
)

const plainText = "text/plain;charset=UTF-8"

// https://fetch.spec.whatwg.org/#request-class
type request struct {
	message
	address string // as the snippet wrote it
	method  string
	abort   *event.Signal // may be nil
}

// https://fetch.spec.whatwg.org/#response-class
type response struct {
	message
	kind       string
	status     int
	statusText string
}

// https://fetch.spec.whatwg.org/#dom-global-fetch
func (n *Network) fetch(call goja.FunctionCall) goja.Value {
	return n.Promise(func(result *promise.Promise) {
		if n.RequireGlobal(call.This); len(call.Arguments) == 0 {
			panic(n.Realm.TypeError("Failed to execute 'fetch': 1 argument required, but only 0 present."))
		}
		request := n.newRequest(call.Argument(0), call.Argument(1))
		if request.abort != nil && request.abort.Aborted() {
			panic(request.abort.Reason)
		}
		reply := n.ask(request.method, request.address)
		task := n.expect(n.newSource(trace.NetworkTasks), "fetch "+request.address, roundTrip.After(reply.delay), func() {
			if reply.failed {
				result.Reject(n.Realm.TypeError("%s", n.Rules.Wording("Failed to fetch", "NetworkError when attempting to fetch resource.")))
				return
			}
			body := body{Blob: Blob{Data: reply.body}, signal: request.abort}
			message := message{body: body, url: reply.url, headers: reply.headers}
			result.Resolve(n.wrapResponse(&response{message, "basic", reply.status, directive.StatusTexts[reply.status]}))
		})
		n.abortWith(request.abort, task, result)
	})
}

func (n *Network) newRequest(input, init goja.Value) *request {
	r := n.Realm
	q := &request{method: "GET", message: message{body: body{absent: true}, headers: &urls.Pairs{}}}
	if original, ok := realm.Slot[*request](r, input); ok {
		*q = *original
		q.message = n.copy(&original.message, "Request")
		original.used = !original.absent
	} else {
		q.address = r.ToString(input)
		q.url = urls.Absolute(n.Scope, q.address)
	}
	if v := event.Member(r, init, "headers"); v != nil {
		q.headers = n.toHeaders(v)
	}
	if v := event.Member(r, init, "method"); v != nil {
		q.method = n.toMethod(v)
	}
	if v := event.Member(r, init, "signal"); !realm.IsNullish(v) {
		// A dependent signal is aborted after the event of the one that it follows.
		q.abort = n.Events.NewSignal()
		q.abort.Follow(r.VM.NewArray(v))
	}
	if v := event.Member(r, init, "body"); !realm.IsNullish(v) {
		if q.method == "GET" || q.method == "HEAD" {
			panic(r.TypeError("Request with GET/HEAD method cannot have body."))
		}
		n.setBody(&q.message, v, plainText)
	}
	return q
}

func (n *Network) defineRequest() *realm.Class {
	r := n.Realm
	class := r.NewClass("Request", 1, nil, func(call goja.ConstructorCall) any { return n.newRequest(call.Argument(0), call.Argument(1)) })
	n.defineMessage(class)
	m := event.Members[*request]{Realm: r, Class: class}
	m.Getter("method", func(q *request) any { return q.method })
	m.Getter("signal", func(q *request) any {
		if q.abort == nil {
			q.abort = n.Events.NewSignal()
		}
		return q.abort.Object
	})
	m.Method("clone", 0, func(q *request, _ goja.FunctionCall) any {
		return r.Wrap(class.Prototype, &request{n.copy(&q.message, "Request"), q.address, q.method, q.abort})
	})
	return class
}

func (n *Network) wrapResponse(p *response) *goja.Object {
	return n.Realm.Wrap(n.responseClass().Prototype, p)
}

// https://fetch.spec.whatwg.org/#initialize-a-response
func (n *Network) newResponse(content, init goja.Value, textType string) *response {
	r := n.Realm
	p := &response{kind: "default", status: 200, statusText: n.Text(event.Member(r, init, "statusText"), "")}
	p.headers = n.toHeaders(event.Member(r, init, "headers"))
	if v := event.Member(r, init, "status"); v != nil {
		p.status = int(v.ToInteger())
	}
	if p.status < 200 || p.status > 599 {
		panic(r.NewError("RangeError", "Failed to construct 'Response': The status provided (%d) is outside the range [200, 599].", p.status))
	}
	if n.setBody(&p.message, content, textType); !p.absent && hasNoBody(p.status) {
		panic(r.TypeError("Failed to construct 'Response': Response with null body status cannot have body"))
	}
	return p
}

func (n *Network) defineResponse() *realm.Class {
	r := n.Realm
	class := r.NewClass("Response", 0, nil, func(call goja.ConstructorCall) any {
		return n.newResponse(call.Argument(0), call.Argument(1), plainText)
	})
	r.Method(class.Constructor, "json", 1, func(call goja.FunctionCall) goja.Value {
		return n.wrapResponse(n.newResponse(n.JSON("stringify", call.Argument(0)), call.Argument(1), "application/json"))
	})
	n.defineMessage(class)
	m := event.Members[*response]{Realm: r, Class: class}
	m.Getter("type", func(p *response) any { return p.kind })
	m.Getter("redirected", func(*response) any { return false })
	m.Getter("status", func(p *response) any { return p.status })
	m.Getter("ok", func(p *response) any { return p.status < 300 })
	m.Getter("statusText", func(p *response) any { return p.statusText })
	m.Method("clone", 0, func(p *response, _ goja.FunctionCall) any {
		return n.wrapResponse(&response{n.copy(&p.message, "Response"), p.kind, p.status, p.statusText})
	})
	return class
}

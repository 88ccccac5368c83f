package network

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/tasks"
	"twinloop/engine/web/timing"
	"twinloop/engine/web/urls"
)

// The values of readyState.
const (
	unsent = iota
	opened
	headersReceived
	loading
	done
)

var progressEvent = &event.Interface{Name: "ProgressEvent", Fields: []event.Field{
	{Name: "lengthComputable", Default: false}, {Name: "loaded", Default: 0}, {Name: "total", Default: 0},
}}

// An xhr is the state behind an XMLHttpRequest.
//
// https://xhr.spec.whatwg.org/
type xhr struct {
	event.Target
	n *Network

	state           int
	method, address string
	async, sent     bool
	abortedEarly    bool
	timeout         time.Duration
	responseType    string
	withCredentials bool

	upload    *event.Target // once a script has asked for it
	uploading *tasks.Task

	attempt     int // counts the times that a request was dropped, which a listener can do
	next, timer *tasks.Task
	reply       reply      // zero until the headers have come
	response    goja.Value // made once
}

func (x *xhr) invalidState(method, why string) *goja.Object {
	return x.n.Events.Exception("InvalidStateError", "Failed to execute '"+method+"' on 'XMLHttpRequest': "+why)
}

// drop forgets the request that is under way.
func (x *xhr) drop() {
	x.n.Loop.Cancel(x.next, trace.TaskCancelled)
	x.n.Loop.Cancel(x.timer, trace.TaskCancelled)
	x.n.Loop.Cancel(x.uploading, trace.TaskCancelled)
	x.attempt++
	x.sent, x.abortedEarly, x.reply, x.response = false, false, reply{}, nil
}

// enter changes the state. It reports whether the request outlived the listeners.
func (x *xhr) enter(state int) bool {
	attempt := x.attempt
	x.state = state
	x.n.Events.Fire(&x.Target, "readystatechange")
	return attempt == x.attempt
}

func (x *xhr) progress(kind string, loaded int) bool {
	attempt := x.attempt
	x.n.fireProgress(&x.Target, kind, loaded, loaded)
	return attempt == x.attempt
}

func (n *Network) fireProgress(target *event.Target, kind string, loaded, total int) {
	fields := event.Fields{"lengthComputable": total > 0, "loaded": loaded, "total": total}
	n.Events.Dispatch(target, n.Events.New(progressEvent, kind, event.Init{Fields: fields}))
}

// https://xhr.spec.whatwg.org/#the-open()-method
func (x *xhr) open(call goja.FunctionCall) any {
	x.drop()
	x.method, x.address = x.n.toMethod(call.Argument(0)), x.n.Realm.ToString(call.Argument(1))
	x.async = len(call.Arguments) < 3 || call.Argument(2).ToBoolean()
	if x.state != opened {
		x.enter(opened)
	}
	return nil
}

func (x *xhr) mustBeOpen(method string) {
	if x.state != opened || x.sent {
		panic(x.invalidState(method, "The object's state must be OPENED."))
	}
}

// https://xhr.spec.whatwg.org/#the-send()-method
func (x *xhr) send(call goja.FunctionCall) any {
	x.mustBeOpen("send")
	n := x.n
	x.sent = true
	reply := n.ask(x.method, x.address)
	if !x.async {
		x.sendSynchronously(reply)
		return nil
	}
	if !x.progress("loadstart", 0) {
		return nil
	}
	source := n.newSource(trace.NetworkTasks)
	if x.upload != nil && x.upload.HasListeners() && !realm.IsNullish(call.Argument(0)) && x.method != "GET" && x.method != "HEAD" {
		x.startUpload(source, call.Argument(0), reply)
	}
	if x.timeout > 0 {
		x.timer = timing.After(n.Scope, &n.Loop.Timers, "XMLHttpRequest timeout", x.timeout, func() { x.fail("timeout") })
	}
	x.next = n.expect(source, "XMLHttpRequest "+x.address, roundTrip.After(reply.delay), func() {
		x.receiveHeaders(reply)
	})
	return nil
}

// startUpload sends a body in one part, whose events come by the time of the response.
func (x *xhr) startUpload(source *tasks.Source, body goja.Value, reply reply) {
	n := x.n
	if reply.failed || urls.IsFormData(n.Realm, body) {
		n.Agent.NotModelled("The events of an upload that fails, or of a FormData,")
	}
	size := len(n.toBytes(body))
	window := tasks.Window{Due: roundTrip.Due + reply.delay, Latest: roundTrip.Latest + reply.delay}
	if poll := n.Rules.UploadPoll; poll > 0 {
		window.Due = min(window.Due, poll)
	}
	x.uploading = n.expect(source, "upload", window, func() {
		for _, kind := range []string{"progress", "load", "loadend"} {
			n.fireProgress(x.upload, kind, size, size)
		}
	})
	n.fireProgress(x.upload, "loadstart", 0, size)
}

func (x *xhr) sendSynchronously(reply reply) {
	a := x.n.Agent
	a.Block(a.Site(), reply.delay+roundTrip.Due, trace.SyncRequest)
	if reply.failed {
		x.state, x.sent = done, false
		panic(x.n.Events.Exception("NetworkError", "Failed to execute 'send' on 'XMLHttpRequest': Failed to load '"+reply.url+"'."))
	}
	x.reply = reply
	x.finish()
}

func (x *xhr) receiveHeaders(reply reply) {
	switch {
	case x.abortedEarly:
		x.fail("abort")
		return
	case reply.failed:
		x.fail("error")
		return
	}
	x.reply = reply
	// The body comes with the headers, so it is queued ahead of what their listeners queue.
	x.then(tasks.Window{Latest: nextPart.Latest}, x.receiveBody)
	x.enter(headersReceived)
}

// then expects the next part. If the page is late for the last, this one has arrived too.
func (x *xhr) then(window tasks.Window, run func()) {
	late := max(x.n.Agent.Now-x.next.Due(), 0)
	if late >= time.Millisecond {
		late += window.Due + 1 // it came with the last, ahead of what any listener queued
	}
	window.Earliest, window.Due = window.Earliest-late, window.Due-late
	x.next = x.n.expect(x.next.Source, x.next.Label, window, run)
}

func (x *xhr) receiveBody() {
	size := len(x.reply.body)
	if size > 0 && !x.enter(loading) {
		return
	}
	if (size > 0 || !x.n.Rules.NoEmptyProgress) && !x.progress("progress", size) {
		return
	}
	x.then(nextPart, x.finish)
}

// https://xhr.spec.whatwg.org/#handle-response-end-of-body
func (x *xhr) finish() {
	x.n.Loop.Cancel(x.timer, trace.TaskCancelled)
	x.sent = false
	x.end("load", len(x.reply.body))
}

// https://xhr.spec.whatwg.org/#request-error-steps
func (x *xhr) fail(kind string) {
	if x.uploading.Pending() {
		x.n.Agent.NotModelled("The events of an upload that fails, or of a FormData,")
	}
	x.drop()
	x.end(kind, 0)
}

func (x *xhr) end(kind string, size int) {
	x.enter(done)
	x.progress(kind, size)
	x.progress("loadend", size)
}

// https://xhr.spec.whatwg.org/#the-abort()-method
func (x *xhr) abort(goja.FunctionCall) any {
	if x.sent {
		x.fail("abort")
	} else {
		x.abortedEarly = x.n.Rules.EarlyAbortSticks
	}
	if x.state == done {
		x.drop()
		x.state = unsent
	}
	return nil
}

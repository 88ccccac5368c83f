// Package network is fetch, XMLHttpRequest and the objects around them, on a
// simulated network that answers as the snippet's comments declare.
package network

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/directive"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
	"twinloop/engine/web/scope"
	"twinloop/engine/web/tasks"
	"twinloop/engine/web/urls"
)

var (
	// roundTrip is what a request takes on top of its declared delay.
	roundTrip = tasks.Window{Due: 2 * time.Millisecond, Latest: 25 * time.Millisecond}

	// nextPart is the time from a response's headers to its body.
	nextPart = tasks.Window{Due: 200 * time.Microsecond, Latest: 5 * time.Millisecond}
)

// Network is the network APIs of one scope.
type Network struct {
	*scope.Scope
	blobs *BlobStore

	blobClass, headersClass, requestClass, responseClass func() *realm.Class
	streamClass, controllerClass                         func() *realm.Class
}

// Install defines fetch, XMLHttpRequest, Blob, URL and their kin.
func Install(s *scope.Scope, blobs *BlobStore) *Network {
	n := &Network{Scope: s, blobs: blobs}
	n.blobClass = s.Class("Blob", n.defineBlob)
	n.headersClass = s.Class("Headers", n.defineHeaders)
	n.requestClass = s.Class("Request", n.defineRequest)
	n.responseClass = s.Class("Response", n.defineResponse)
	s.Lazy("fetch", func() goja.Value { return s.Realm.Function("fetch", 1, n.fetch) }) // it rejects where others throw
	s.Class("FileReader", n.defineFileReader)
	n.installStreams()
	n.installXHR()
	urls.Install(s, n.defineObjectURLs)
	return n
}

// A reply is what the network gives for one request.
type reply struct {
	delay   time.Duration
	failed  bool
	url     string
	status  int
	headers *urls.Pairs
	body    string
}

func (n *Network) ask(method, address string) reply {
	r := reply{url: address, status: 200, headers: &urls.Pairs{}}
	var kind string
	switch scheme, _, _ := strings.Cut(address, ":"); strings.ToLower(scheme) {
	case "blob", "data":
		blob := n.Local(address)
		if r.failed = blob == nil || method != "GET"; !r.failed {
			r.body, kind = blob.Data, blob.Type
		}
	case "file", "about":
		n.Agent.NotModelled("A request for a " + scheme + ": URL")
	default:
		if n.Moved && !strings.HasPrefix(address, "/") && !strings.Contains(address, "://") {
			n.Agent.NotModelled("A relative URL after the page's path has changed")
		}
		answer := n.Directives.Answer(address)
		r.delay, r.failed, r.status = time.Duration(answer.Delay)*time.Millisecond, answer.Fail, answer.Status
		r.url, r.body, kind = urls.Absolute(n.Scope, address), answer.Body, answer.Type
	}
	r.headers.Append("content-length", strconv.Itoa(len(r.body)))
	r.headers.Append("content-type", kind)
	if method == "HEAD" || hasNoBody(r.status) {
		r.body = ""
	}
	return r
}

// Local returns what a blob: or data: URL holds, or nil.
//
// https://fetch.spec.whatwg.org/#data-url-processor
func (n *Network) Local(address string) *Blob {
	rest, isData := strings.CutPrefix(address, "data:")
	if !isData {
		return n.blobs.byURL[address]
	}
	kind, data, ok := strings.Cut(rest, ",")
	if !ok || strings.HasSuffix(kind, "base64") || strings.ContainsAny(data, "#\n") {
		n.Agent.NotModelled("This data: URL")
	}
	return &Blob{urls.PercentDecode(data), cmp.Or(kind, "text/plain;charset=US-ASCII")}
}

// Load fetches a script or an image. The network's default answer is neither, so the
// snippet must declare another.
func (n *Network) Load(address string, done func(body string, ok bool)) {
	reply := n.ask("GET", address)
	ok := !reply.failed && reply.status < 300
	if ok && reply.body == directive.DefaultBody {
		n.Agent.NotModelled("Loading " + address + ", whose body no @response declares,")
	}
	n.expect(n.newSource(trace.NetworkTasks), "load "+address, roundTrip.After(reply.delay), func() { done(reply.body, ok) })
}

func hasNoBody(status int) bool { return status == 204 || status == 205 || status == 304 }

// newSource makes the source of one request, whose tasks run in order.
func (n *Network) newSource(queue trace.Queue) *tasks.Source {
	return &tasks.Source{Queue: queue, Priority: n.Rules.Priority(tasks.BelowNormal)}
}

// expect queues run when the network has taken the given time from now.
func (n *Network) expect(source *tasks.Source, label string, window tasks.Window, run func()) *tasks.Task {
	task := n.Loop.NewTask(source, label, run)
	n.Loop.Expect(task, window.After(n.Agent.Now), trace.RequestSent, trace.NetworkAnswers)
	return task
}

func (n *Network) toMethod(v goja.Value) string {
	method := n.Realm.ToString(v)
	switch upper := strings.ToUpper(method); upper {
	case "DELETE", "GET", "HEAD", "OPTIONS", "POST", "PUT":
		return upper
	}
	return method
}

package network

import (
	"github.com/dop251/goja"

	"twinloop/engine/promise"
	"twinloop/engine/realm"
)

// A stream is a ReadableStream with its default controller.
//
// https://streams.spec.whatwg.org/#rs-model
type stream struct {
	n      *Network
	source func(method string, argument goja.Value) goja.Value // may give nil
	limit  float64                                             // the high water mark

	decoded    func() *goja.Object // makes the stream of a body's text
	controller *goja.Object
	queue      []goja.Value
	reader     *reader
	failure    goja.Value

	started, pulling, pullAgain, closing, closed bool
}

type streamController struct{ *stream }

// A reader is a ReadableStreamDefaultReader, or the state of an async iterator.
type reader struct {
	stream *stream // nil once released
	closed *promise.Promise
	reads  []*promise.Promise

	iterating bool // so it is released when a read finds the end
}

// https://streams.spec.whatwg.org/#set-up-readable-stream-default-controller
func (s *stream) start() {
	n := s.n
	s.controller = n.Realm.Wrap(n.controllerClass().Prototype, streamController{s})
	result := realm.OrUndefined(s.source("start", s.controller))
	var started *promise.Promise
	if n.Rules.Streams.WrapsStart {
		started = n.Promises.New()
		started.Resolve(result)
	} else {
		started = n.Promises.Resolved(result)
	}
	s.upon(started, func() {
		s.started = true
		s.pullIfNeeded()
	})
}

func (s *stream) upon(p *promise.Promise, fulfilled func()) {
	p.Then(func(goja.Value) goja.Value {
		fulfilled()
		return goja.Undefined()
	}, func(reason goja.Value) goja.Value {
		s.fail(reason)
		return goja.Undefined()
	})
}

// call calls a method of the source for a promise.
func (s *stream) call(method string, argument goja.Value) *promise.Promise {
	ps := s.n.Promises
	return ps.Attempt(func() *promise.Promise { return ps.Resolved(realm.OrUndefined(s.source(method, argument))) })
}

func (s *stream) takesChunks() bool { return !s.closing && !s.closed }

// https://streams.spec.whatwg.org/#readable-stream-default-controller-call-pull-if-needed
func (s *stream) pullIfNeeded() {
	switch awaited := s.reader != nil && len(s.reader.reads) > 0; {
	case !s.takesChunks() || !s.started || !awaited && float64(len(s.queue)) >= s.limit:
	case s.pulling:
		s.pullAgain = true
	default:
		s.pulling = true
		s.upon(s.call("pull", s.controller), func() {
			if s.pulling = false; s.pullAgain {
				s.pullAgain = false
				s.pullIfNeeded()
			}
		})
	}
}

func (s *stream) enqueue(chunk goja.Value) {
	if r := s.reader; r != nil && len(r.reads) > 0 {
		read := r.reads[0]
		r.reads = r.reads[1:]
		read.Resolve(s.n.iteration(chunk, false))
	} else {
		s.queue = append(s.queue, chunk)
	}
	s.pullIfNeeded()
}

func (s *stream) close() {
	if s.closing = true; len(s.queue) == 0 {
		s.closed = true
		s.settleReader()
	}
}

func (s *stream) fail(reason goja.Value) {
	if !s.closed {
		s.failure, s.queue = reason, nil
		s.close()
	}
}

func (s *stream) settleReader() {
	if r := s.reader; r != nil && s.closed {
		ends := r.iterating && len(r.reads) > 0
		if r.settle(s.n, s.failure); ends {
			r.release()
		}
	}
}

func (r *reader) settle(n *Network, failure goja.Value) {
	reads := r.reads
	if r.reads, r.closed.Handled = nil, true; failure == nil {
		r.closed.Resolve(goja.Undefined())
	}
	for _, p := range append([]*promise.Promise{r.closed}, reads...) {
		if failure != nil {
			p.Reject(failure)
		} else {
			p.Resolve(n.iteration(goja.Undefined(), true))
		}
	}
}

// https://streams.spec.whatwg.org/#readable-stream-cancel
func (s *stream) cancel(reason goja.Value) *promise.Promise {
	if s.closed {
		p := s.n.Promises.New()
		if s.failure != nil {
			p.Reject(s.failure)
		}
		p.Resolve(goja.Undefined())
		return p
	}
	s.queue = nil
	s.close()
	return after(s.call("cancel", reason), s.n.Rules.Streams.CancelTicks, goja.Undefined())
}

// after returns a promise that follows p by a number of ticks, with another value unless
// that is nil.
func after(p *promise.Promise, ticks int, value goja.Value) *promise.Promise {
	for range ticks {
		p = p.Then(func(own goja.Value) goja.Value {
			if value == nil {
				return own
			}
			return value
		}, nil)
	}
	return p
}

func (n *Network) iteration(value goja.Value, done bool) *goja.Object {
	result := n.Realm.VM.NewObject()
	realm.CreateDataProperty(result, "done", n.Realm.VM.ToValue(done))
	realm.CreateDataProperty(result, "value", value)
	return result
}

func (s *stream) mustBeUnlocked() {
	if s.reader != nil {
		panic(s.n.Realm.TypeError("The ReadableStream is locked to a reader."))
	}
}

func (s *stream) acquireReader() *reader {
	s.mustBeUnlocked()
	s.reader = &reader{stream: s, closed: s.n.Promises.New()}
	s.settleReader()
	return s.reader
}

// https://streams.spec.whatwg.org/#readable-stream-default-reader-read
func (r *reader) read() *promise.Promise {
	s := r.stream
	p := s.n.Promises.New()
	if len(s.queue) == 0 {
		r.reads = append(r.reads, p)
		s.settleReader()
		s.pullIfNeeded()
		return p
	}
	chunk := s.queue[0]
	if s.queue = s.queue[1:]; s.closing {
		s.close()
	}
	s.pullIfNeeded()
	p.Resolve(s.n.iteration(chunk, false))
	return p
}

func (r *reader) release() {
	if s := r.stream; s != nil {
		r.stream, s.reader = nil, nil
		if r.closed.State != promise.Pending {
			r.closed = s.n.Promises.New()
		}
		r.settle(s.n, s.n.Realm.TypeError("The reader has been released."))
	}
}

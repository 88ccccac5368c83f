package network

import (
	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// A textDecoderStream can only be given to the pipeThrough of a body.
type textDecoderStream struct{}

func (n *Network) installStreams() {
	n.Class("TextDecoderStream", func() *realm.Class {
		return n.Realm.NewClass("TextDecoderStream", 0, nil, func(call goja.ConstructorCall) any {
			n.RequireUTF8(call.Arguments)
			return textDecoderStream{}
		})
	})
	readerClass := n.Class("ReadableStreamDefaultReader", n.defineReader)
	n.controllerClass = n.Class("ReadableStreamDefaultController", n.defineController)
	n.streamClass = n.Class("ReadableStream", func() *realm.Class {
		r := n.Realm
		m := event.Members[*stream]{Realm: r, Class: r.NewClass("ReadableStream", 0, nil, n.constructStream)}
		m.Getter("locked", func(s *stream) any { return s.reader != nil })
		m.Method("getReader", 0, func(s *stream, call goja.FunctionCall) any {
			if event.Member(r, call.Argument(0), "mode") != nil {
				n.Agent.NotModelled("A BYOB reader")
			}
			return r.Wrap(readerClass().Prototype, s.acquireReader())
		})
		m.Method("pipeThrough", 1, func(s *stream, call goja.FunctionCall) any {
			if _, ok := realm.Slot[textDecoderStream](r, call.Argument(0)); !ok || s.decoded == nil || s.closing || len(call.Arguments) > 1 {
				n.Agent.NotModelled("Piping anything but an unread body through a TextDecoderStream")
			}
			s.acquireReader()
			return s.decoded()
		})
		m.Method("cancel", 0, func(s *stream, call goja.FunctionCall) any {
			if s.reader != nil {
				return n.Promise(func(*promise.Promise) { s.mustBeUnlocked() })
			}
			return s.cancel(call.Argument(0)).Object()
		})
		r.SymbolMethod(m.Class.Prototype, n.asyncIterator(), 0, func(call goja.FunctionCall) goja.Value {
			if event.Member(r, call.Argument(0), "preventCancel") != nil {
				n.Agent.NotModelled("preventCancel")
			}
			return n.iterate(realm.This[*stream](r, call))
		})
		return m.Class
	})
}

func (n *Network) asyncIterator() *goja.Symbol {
	return n.Realm.Get(n.Realm.Global.Get("Symbol"), "asyncIterator").(*goja.Symbol)
}

func (n *Network) constructStream(call goja.ConstructorCall) any {
	r, source, strategy := n.Realm, call.Argument(0), call.Argument(1)
	if event.Member(r, source, "type") != nil || event.Member(r, strategy, "size") != nil {
		n.Agent.NotModelled("A ReadableStream of bytes, or with a size function,")
	}
	s := &stream{n: n, limit: 1, source: func(name string, argument goja.Value) goja.Value {
		if method := event.Member(r, source, name); method != nil {
			return r.Call(method, source, argument)
		}
		return nil
	}}
	if limit := event.Member(r, strategy, "highWaterMark"); limit != nil {
		if s.limit = limit.ToFloat(); !(s.limit >= 0) {
			panic(r.NewError("RangeError", "Failed to construct 'ReadableStream': A queuing strategy's highWaterMark property must be a nonnegative, non-NaN number"))
		}
	}
	s.start()
	return s
}

// bodyStream returns the body as a stream of one chunk. The chunk and the end each take a task.
func (n *Network) bodyStream(b *body) goja.Value {
	if b.absent {
		return goja.Null()
	}
	if b.stream != nil {
		return b.streamObject
	}
	if b.local || b.used {
		n.Agent.NotModelled("The stream of a body that is used, or was not fetched,")
	}
	b.stream, b.streamObject = n.streamOf(b, "bytes")
	b.stream.decoded = func() *goja.Object {
		_, object := n.streamOf(b, "text")
		return object
	}
	return b.streamObject
}

func (n *Network) streamOf(b *body, format string) (*stream, *goja.Object) {
	s, rest, source := &stream{n: n, started: true}, b.Data, n.newSource(trace.BodyTasks)
	s.source = func(method string, _ goja.Value) goja.Value {
		if b.used, s.decoded = true, nil; method == "pull" {
			n.expect(source, "read()", nextPart, func() {
				if chunk := rest; s.takesChunks() && chunk != "" {
					rest = ""
					s.enqueue(n.convert(Blob{Data: chunk}, format))
				} else if s.takesChunks() {
					s.close()
				}
			})
		}
		return nil
	}
	if b.signal != nil && b.signal.Aborted() {
		s.fail(b.signal.Reason)
	} else if b.signal != nil {
		b.signal.OnAbort(func() { s.fail(b.signal.Reason) })
	}
	return s, n.Realm.Wrap(n.streamClass().Prototype, s)
}

func (n *Network) defineController() *realm.Class {
	m := event.Members[streamController]{Realm: n.Realm, Class: n.Realm.NewClass("ReadableStreamDefaultController", 0, nil, nil)}
	m.Getter("desiredSize", func(c streamController) any {
		switch {
		case c.failure != nil:
			return nil
		case c.closed:
			return 0
		}
		return c.limit - float64(len(c.queue))
	})
	for _, name := range []string{"enqueue", "close", "error"} {
		m.Method(name, 0, func(c streamController, call goja.FunctionCall) any {
			switch {
			case name == "error":
				c.fail(call.Argument(0))
			case !c.takesChunks():
				panic(n.Realm.TypeError("Failed to execute '%s' on 'ReadableStreamDefaultController': The stream is closed.", name))
			case name == "close":
				c.close()
			default:
				c.enqueue(call.Argument(0))
			}
			return nil
		})
	}
	return m.Class
}

func (n *Network) defineReader() *realm.Class {
	m := event.Members[*reader]{Realm: n.Realm, Class: n.Realm.NewClass("ReadableStreamDefaultReader", 0, nil, nil)}
	m.Getter("closed", func(r *reader) any { return r.closed.Object() })
	m.Method("releaseLock", 0, func(r *reader, _ goja.FunctionCall) any {
		r.release()
		return nil
	})
	for _, name := range []string{"read", "cancel"} {
		m.Method(name, 0, func(r *reader, call goja.FunctionCall) any {
			switch {
			case r.stream == nil:
				return n.Promise(func(*promise.Promise) { panic(n.Realm.TypeError("The reader has been released.")) })
			case name == "read":
				return r.read().Object()
			}
			return r.stream.cancel(call.Argument(0)).Object()
		})
	}
	return m.Class
}

// iterate serves for await, which calls one method at a time.
//
// https://streams.spec.whatwg.org/#rs-asynciterator
func (n *Network) iterate(s *stream) goja.Value {
	r, reader, iterator := n.Realm, s.acquireReader(), n.Realm.VM.NewObject()
	r.SymbolMethod(iterator, n.asyncIterator(), 0, func(call goja.FunctionCall) goja.Value { return call.This })
	r.Method(iterator, "next", 0, func(goja.FunctionCall) goja.Value {
		if reader.stream == nil || len(reader.reads) > 0 {
			n.Agent.NotModelled("Calling a stream's iterator out of turn")
		}
		reader.iterating = true
		return after(reader.read(), n.Rules.Streams.NextTicks, nil).Object()
	})
	r.Method(iterator, "return", 1, func(call goja.FunctionCall) goja.Value {
		cancelled := s.cancel(call.Argument(0))
		reader.release()
		return after(cancelled, n.Rules.Streams.ReturnTicks, n.iteration(call.Argument(0), true)).Object()
	})
	return iterator
}

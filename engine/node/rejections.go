package node

import (
	"github.com/dop251/goja"

	"twinloop/engine/promise"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// rejections tracks the promises that were rejected with no handler.
//
// https://github.com/nodejs/node/blob/v24.x/lib/internal/process/promises.js
type rejections struct {
	pending     []*promise.Promise
	reported    map[*promise.Promise]bool
	handledLate []*promise.Promise
}

func (r *rejections) track(rejected *promise.Promise, handled bool) {
	if !handled {
		r.pending = append(r.pending, rejected)
	} else if r.reported[rejected] {
		r.handledLate = append(r.handledLate, rejected)
	}
}

// processRejections emits the events for rejections, and reports whether the
// queues need another look.
func (p *process) processRejections() (again bool, thrown *realm.Thrown) {
	r := &p.rejections
	for len(r.handledLate) > 0 && thrown == nil {
		handled := r.handledLate[0]
		r.handledLate, again = r.handledLate[1:], !p.legacy
		if p.listens("rejectionHandled") {
			thrown = p.emitOwn("rejectionHandled", trace.RejectionEvent, handled.Object())
		} else {
			p.warn("PromiseRejectionHandledWarning", "Promise rejection was handled asynchronously")
		}
	}
	if thrown != nil || len(r.pending) == 0 {
		return again, thrown
	}
	if r.reported == nil {
		r.reported = map[*promise.Promise]bool{}
	}
	// Node 24 fixes the batch first, so a handler that a listener adds is too late.
	var batch []*promise.Promise
	for _, rejected := range r.pending {
		if !rejected.Handled {
			batch = append(batch, rejected)
		}
	}
	r.pending = nil
	for i, rejected := range batch {
		if rejected.Handled && p.legacy {
			continue
		}
		r.reported[rejected] = true
		if thrown = p.unhandled(rejected); thrown != nil {
			if p.legacy {
				r.pending = append(batch[i+1:], r.pending...)
			}
			return true, thrown
		}
	}
	return again || len(batch) > 0, nil
}

func (p *process) unhandled(rejected *promise.Promise) *realm.Thrown {
	if p.listens("unhandledRejection") {
		return p.emitOwn("unhandledRejection", trace.RejectionEvent, rejected.Result, rejected.Object())
	}
	thrown := rejected.Thrown()
	switch {
	case p.legacy:
		p.Agent.Report(trace.Unhandled, p.problem(thrown))
		p.warn("UnhandledPromiseRejectionWarning", p.inspector.Uncaught(thrown.Value))
	case p.isError(thrown.Value) || !p.listens("uncaughtException") && !p.listens("uncaughtExceptionMonitor"):
		p.uncaught(thrown, fromPromise)
	default:
		p.uncaught(&realm.Thrown{Value: p.rejectionError(thrown.Value), Position: thrown.Position}, fromPromise)
	}
	return nil
}

// rejectionError stands in for a reason that is no error.
func (p *process) rejectionError(reason goja.Value) *goja.Object {
	text := p.inspector.Uncaught(reason)
	if snapshot := p.inspector.Snapshot(reason); snapshot.Kind == "object" {
		text = "#<" + snapshot.Class + ">"
	}
	err := p.codedError("Error", "ERR_UNHANDLED_REJECTION", "This error originated either by throwing inside of an async function "+
		"without a catch block, or by rejecting a promise which was not handled with .catch(). "+
		`The promise rejected with the reason "%s".`, text)
	realm.CreateDataProperty(err, "name", p.VM.ToValue("UnhandledPromiseRejection"))
	return err
}

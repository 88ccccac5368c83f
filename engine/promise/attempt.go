package promise

import "github.com/dop251/goja"

// Rejected returns a new promise that is rejected with reason.
func (ps *Promises) Rejected(reason goja.Value) *Promise {
	p := ps.New()
	p.Reject(reason)
	return p
}

// Attempt returns the promise that start gives, or one rejected with what it throws.
func (ps *Promises) Attempt(start func() *Promise) (p *Promise) {
	if thrown := ps.Try(func() { p = start() }); thrown != nil {
		return ps.Rejected(thrown.Value)
	}
	return p
}

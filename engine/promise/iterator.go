package promise

import (
	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// An iterator is an Iterator Record. If fromSync is set, it is an async one whose
// object is a sync iterator, and stands for the wrapper that no script can see.
//
// https://tc39.es/ecma262/#sec-iterator-records
type iterator struct {
	*Promises
	object   *goja.Object
	next     goja.Value
	fromSync bool
	open     bool // a for-await loop is in its body, so leaving it must close the iterator
}

// method is GetMethod, given the property's value. It returns nil for no method.
func (ps *Promises) method(value goja.Value) goja.Value {
	if realm.IsNullish(value) {
		return nil
	}
	if !realm.IsCallable(value) {
		panic(ps.TypeError("%s is not a function", ps.Preview(value)))
	}
	return value
}

func (ps *Promises) symbolMethod(value goja.Value, key *goja.Symbol) goja.Value {
	if realm.IsNullish(value) {
		panic(ps.NotIterable(value))
	}
	return ps.method(value.ToObject(ps.VM).GetSymbol(key))
}

// https://tc39.es/ecma262/#sec-getiteratorfrommethod
func (ps *Promises) iteratorFrom(iterable, method goja.Value) *iterator {
	if method == nil {
		panic(ps.NotIterable(iterable))
	}
	object, ok := ps.Call(method, iterable).(*goja.Object)
	if !ok {
		panic(ps.TypeError("Result of the Symbol.iterator method is not an object"))
	}
	return &iterator{Promises: ps, object: object, next: realm.OrUndefined(object.Get("next"))}
}

func (ps *Promises) getIterator(iterable goja.Value) *iterator {
	return ps.iteratorFrom(iterable, ps.symbolMethod(iterable, goja.SymIterator))
}

// https://tc39.es/ecma262/#sec-getiterator
func (ps *Promises) getAsyncIterator(iterable goja.Value) *iterator {
	if method := ps.symbolMethod(iterable, goja.SymAsyncIterator); method != nil {
		return ps.iteratorFrom(iterable, method)
	}
	it := ps.getIterator(iterable)
	it.fromSync = true
	return it
}

// IteratorResult makes the object that an iterator gives for a step.
func (ps *Promises) IteratorResult(value goja.Value, done bool) goja.Value {
	result := ps.VM.NewObject()
	realm.CreateDataProperty(result, "value", value)
	realm.CreateDataProperty(result, "done", ps.VM.ToValue(done))
	return result
}

func (ps *Promises) resultObject(result goja.Value) *goja.Object {
	object, ok := result.(*goja.Object)
	if !ok {
		panic(ps.TypeError("Iterator result %s is not an object", ps.Preview(result)))
	}
	return object
}

func (ps *Promises) isDone(result goja.Value) bool {
	return ps.Get(ps.resultObject(result), "done").ToBoolean()
}

// stepValue reads an iterator result, and returns false if it is the last.
func (ps *Promises) stepValue(result goja.Value) (goja.Value, bool) {
	if ps.isDone(result) {
		return nil, false
	}
	return ps.Get(result, "value"), true
}

// step is IteratorStepValue on a sync iterator.
func (it *iterator) step() (goja.Value, bool) { return it.stepValue(it.Call(it.next, it.object)) }

// close is IteratorClose on a sync iterator.
func (it *iterator) close() {
	if method := it.method(it.object.Get("return")); method != nil {
		it.resultObject(it.Call(method, it.object))
	}
}

// send calls next, throw or return on an async iterator, and returns what there is
// to await, or nil if the iterator has no such method.
func (it *iterator) send(kind completion, args ...goja.Value) goja.Value {
	if it.fromSync {
		return it.sendToSync(kind, args).Object()
	}
	if method := it.methodFor(kind); method != nil {
		return it.Call(method, it.object, args...)
	}
	return nil
}

func (it *iterator) methodFor(kind completion) goja.Value {
	if kind == normal {
		return it.next
	}
	return it.method(it.object.Get(kind.method()))
}

// https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects
func (it *iterator) sendToSync(kind completion, args []goja.Value) *Promise {
	answer := it.create(trace.FromSyncPromise)
	thrown := it.Try(func() {
		method := it.methodFor(kind)
		switch {
		case method != nil:
			it.continueFromSync(it.resultObject(it.Call(method, it.object, args...)), answer, kind != returning)
		case kind == returning:
			answer.Resolve(it.IteratorResult(goja.FunctionCall{Arguments: args}.Argument(0), true))
		case it.rules.Edition != 0:
			panic(args[0])
		default:
			it.close()
			panic(it.TypeError("The iterator does not provide a 'throw' method"))
		}
	})
	if thrown != nil {
		answer.rejectWith(thrown)
	}
	return answer
}

// https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation
func (it *iterator) continueFromSync(result *goja.Object, answer *Promise, closeOnRejection bool) {
	done := it.isDone(result)
	unwrap := &reaction{derived: capability{own: answer}, onFulfilled: func(call goja.FunctionCall) goja.Value {
		return it.IteratorResult(call.Argument(0), done)
	}}
	if closeOnRejection && !done && it.rules.Edition == 0 {
		unwrap.onRejected = func(call goja.FunctionCall) goja.Value {
			it.Try(it.close)
			panic(call.Argument(0))
		}
	}
	wrapper, thrown := it.awaited(it.Get(result, "value"))
	if thrown == nil {
		wrapper.performThen(unwrap, "unwrap value")
		return
	}
	if unwrap.onRejected != nil {
		it.Try(it.close)
	}
	answer.rejectWith(thrown)
}

package clone_test

import (
	"testing"

	"twinloop/engine/clone"
	"twinloop/engine/event"
	"twinloop/engine/loop"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

func newRealm() (*realm.Realm, *clone.Cloner) {
	r := realm.New(loop.NewRun(trace.Source{}, loop.DefaultLimits, nil).NewAgent(0), 1)
	return r, clone.Install(event.Install(r, event.Host{}), clone.Host{})
}

func TestValuesCrossRealms(t *testing.T) {
	for _, c := range []struct{ value, check string }{
		{`var a = {n: 1}; a.self = a; a`, `v.self === v && v.n === 1 && v instanceof Object`},
		{`var s = {}; [s, , s]`, `v.length === 3 && v[0] === v[2] && !(1 in v)`},
		{`new (class { x = 1; get y() { return 2 } })`, `v.constructor === Object && v.x === 1 && !('y' in v)`},
		{`var m = new Map; m.set(m, new Set([1n]))`, `v.get(v).has(1n)`},
		{`[new Date(5), /a/gi, Object('s'), Object(2n)]`, `+v[0] === 5 && v[1].flags === 'gi' && v[2] instanceof String && v[3] instanceof BigInt`},
		{`new RangeError('r', {cause: [1]})`, `v instanceof RangeError && v.message === 'r' && v.cause[0] === 1`},
		{`AbortSignal.abort().reason`, `v instanceof DOMException && v.code === 20`},
		{`var b = new Uint8Array([1, 2, 3, 4]); [b.subarray(1), new DataView(b.buffer, 2)]`, `v[0].join() === '2,3,4' && v[1].buffer === v[0].buffer && v[1].getUint8(0) === 3`},
	} {
		from, writer := newRealm()
		to, reader := newRealm()
		value, err := from.VM.RunString(c.value)
		if err != nil {
			t.Fatal(err)
		}
		copied, _ := reader.Deserialize(writer.Serialize(value, nil))
		realm.Define(to.Global, "v", copied)
		if ok, err := to.VM.RunString(c.check); err != nil || !ok.ToBoolean() {
			t.Errorf("after cloning %s, %s is false (%v)", c.value, c.check, err)
		}
	}
}

func TestRefusalsAndTransfers(t *testing.T) {
	for code, want := range map[string]string{
		`structuredClone({f() {}})`:            "DataCloneError",
		`structuredClone(Symbol())`:            "DataCloneError",
		`structuredClone(new WeakMap)`:         "DataCloneError",
		`structuredClone(new Proxy({}, {}))`:   "DataCloneError",
		`structuredClone(AbortSignal.abort())`: "DataCloneError",
		`structuredClone(1, {transfer: [{}]})`: "DataCloneError",
		`var b = new ArrayBuffer(8); [structuredClone(new Int32Array(b), {transfer: [b]}).length, b.byteLength].join()`: "2,0",
	} {
		r, _ := newRealm()
		if got, err := r.VM.RunString("try {" + code + "} catch (e) { e.name }"); err != nil || got.String() != want {
			t.Errorf("%s gives %v (%v), want %s", code, got, err, want)
		}
	}
}

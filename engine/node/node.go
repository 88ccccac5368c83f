// Package node is Node.js: libuv's loop, the queues that Node drains around each
// callback, the life of the process, and the modules that put work on the loop.
//
// https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop
package node

import (
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/clone"
	"twinloop/engine/console"
	"twinloop/engine/event"
	"twinloop/engine/inspect"
	"twinloop/engine/loop"
	"twinloop/engine/order"
	"twinloop/engine/promise"
	"twinloop/engine/realm"
	"twinloop/engine/trace"
)

// Options say how to run a snippet.
type Options struct {
	Host string // one of Hosts
	Kind string // "js" or "mjs"
	Seed uint32
}

// A version is what tells one host from the other.
type version struct {
	host         string
	number       string
	legacy       bool // Node 10
	promiseRules promise.Rules
	style        console.Style
	layout       inspect.Node
	names        *catalogue
	firstWrite   time.Duration // to set up the stream behind the console
}

var (
	node24 = version{
		host: "node", number: "24.16.0", names: newCatalogue("24"),
		style: console.Node, layout: inspect.Node24, firstWrite: 4 * time.Millisecond,
	}
	node10 = version{
		host: "node10", number: "10.22.0", names: newCatalogue("10"), legacy: true, promiseRules: promise.Rules{OldAwait: true, Edition: 2018},
		style: console.Node10, layout: inspect.Node10, firstWrite: 2 * time.Millisecond,
	}
)

// Hosts lists the hosts that Run knows.
func Hosts() []string { return []string{node24.host, node10.host} }

// A process is one run of Node.
type process struct {
	version
	*realm.Realm
	promises  *promise.Promises
	inspector *inspect.Inspector
	console   *console.Console
	events    *event.Events // nil in Node 10, as is cloner
	cloner    *clone.Cloner

	clock       clock
	unannounced trace.Reason // a phase that is recorded only if it has work
	ticks       loop.FIFO[*task]
	timers      timers
	immediates  immediates
	pool        pool
	handles     handles
	rejections  rejections
	life        life

	files      fileSystem
	directory  string // holds the snippet and the files that it declares
	filename   string
	hasWritten bool
	lastWrite  *writeTick
	isModule   bool
	made       map[string]*goja.Object // modules, classes and such, by name
	symbols    map[string]*goja.Symbol
	hints      map[goja.Value]string // for errors that this package threw
}

// Run runs the snippet of run to the end of its process. Call it inside run.Do.
func Run(run *loop.Run, o Options) {
	p := &process{version: node24, made: map[string]*goja.Object{}, symbols: map[string]*goja.Symbol{}, hints: map[goja.Value]string{}}
	if o.Host == node10.host {
		p.version = node10
	}
	switch {
	case o.Kind == "html":
		run.Stop(trace.Stopped{Reason: trace.BadInput, Message: "Node runs no HTML. Choose a browser host, such as chrome."})
	case o.Kind == "mjs" && p.legacy:
		run.Stop(trace.Stopped{Reason: trace.BadInput, Message: "Node 10 runs no ES modules. Choose the host node, or use require."})
	}
	p.Realm = realm.New(run.NewAgent(0), o.Seed)
	if p.legacy {
		p.InstallSort(order.QuickSort)
	} else {
		p.InstallSort(order.TimSort)
	}
	p.clock.agent = p.Agent
	p.timers.init(&p.clock)
	p.mountFiles(o.Kind)
	p.installGlobals()
	p.runMain(o.Kind)
	p.live()
}

// once returns the object of that name, calling create the first time.
func (p *process) once(name string, create func() *goja.Object) *goja.Object {
	if p.made[name] == nil {
		p.made[name] = create()
	}
	return p.made[name]
}

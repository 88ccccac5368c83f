// Package web is the browser hosts: the HTML event loop with a page, its workers
// and their APIs. This package puts the parts together.
//
//	rules      how each host departs from the standards
//	tasks      which task runs next, and what else could have
//	scope      a realm on a loop: callbacks, scripts, errors, global names
//	timing     timers, the scheduler, idle callbacks, performance
//	messaging  ports, window messages, broadcasts
//	network    fetch, XMLHttpRequest, blobs
//	urls       URL and URLSearchParams
package web

import (
	"slices"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/clone"
	"twinloop/engine/directive"
	"twinloop/engine/loop"
	"twinloop/engine/realm"
	"twinloop/engine/surface"
	"twinloop/engine/web/messaging"
	"twinloop/engine/web/network"
	"twinloop/engine/web/rules"
	"twinloop/engine/web/scope"
	"twinloop/engine/web/tasks"
	"twinloop/engine/web/timing"
)

// Options say how to run a snippet.
type Options struct {
	Host   string // one of Hosts
	Kind   string // "js", "mjs" or "html"
	Seed   uint32
	Clicks []string // selectors of real clicks, after those that the snippet declares
}

// Hosts returns the names of the browser hosts.
func Hosts() []string {
	names := make([]string, len(rules.Hosts))
	for i, host := range rules.Hosts {
		names[i] = host.Name
	}
	return names
}

// Run runs the snippet of a run until nothing is left to do. Call it inside run.Do.
func Run(run *loop.Run, o Options) {
	directives, stopped := directive.Parse(run.Trace.Sources[0].Text)
	if stopped != nil {
		run.Stop(*stopped)
	}
	host := rules.Hosts[slices.Index(Hosts(), o.Host)]
	b := &browser{Browser: scope.Browser{Run: run, Rules: host, Group: tasks.Group{Rules: host.Tasks}, Directives: directives, Seed: o.Seed}}
	w := b.newWindow()
	w.open(o.Kind, func() { w.clickWhenIdle(directives.Clicks, o.Clicks) })
	b.Group.Run()
}

type browser struct {
	scope.Browser
	hub   messaging.Hub
	blobs network.BlobStore
}

// A global is a window or a worker, with the APIs that both have.
type global struct {
	*scope.Scope
	browser   *browser
	messaging *messaging.Messaging
	network   *network.Network
	workers   []*worker
}

func (b *browser) newGlobal(start time.Duration, class string, names surface.Globals) *global {
	g := &global{browser: b}
	g.Scope = scope.New(&b.Browser, start, class, names, g.cloneable())
	g.messaging = messaging.Install(g.Scope, &b.hub)
	g.network = network.Install(g.Scope, &b.blobs)
	timing.Install(g.Scope)
	installEncodings(g.Scope)
	g.Class("Worker", g.defineWorker)
	return g
}

// cloneable tells structured cloning of blobs and ports.
func (g *global) cloneable() clone.Host {
	return clone.Host{
		Serialize: func(object *goja.Object) any {
			if blob, ok := realm.Slot[*network.Blob](g.Realm, object); ok {
				return blob
			}
			return nil
		},
		Transferable: func(object *goja.Object) bool { return g.messaging.Transferable(object) },
		Transfer:     func(object *goja.Object) any { return g.messaging.Transfer(object) },
		Deserialize: func(data any) *goja.Object {
			if blob, ok := data.(*network.Blob); ok {
				return g.network.NewBlob(blob)
			}
			return g.messaging.NewPort(data.(*messaging.Endpoint))
		},
	}
}

package node

import (
	"net/url"

	"github.com/dop251/goja"

	"twinloop/engine/event"
)

// A module has no __dirname, and finds its files through URLs. Only those are modelled.
//
// https://nodejs.org/api/url.html
func (p *process) urlModule() *goja.Object {
	m := p.record("URL", p.urlClass())
	p.export(m, "fileURLToPath", 1, func(call goja.FunctionCall) goja.Value {
		return p.VM.ToValue(p.parseFileURL(call.Argument(0), goja.Undefined()).Path)
	})
	p.export(m, "pathToFileURL", 1, func(call goja.FunctionCall) goja.Value {
		return p.Construct(p.urlClass(), p.VM.ToValue(fileURL(p.absolute(p.stringArgument(call.Argument(0), "path"))).String()))
	})
	return m
}

func fileURL(name string) *url.URL { return &url.URL{Scheme: "file", Path: name} }

func (p *process) parseFileURL(reference, base goja.Value) *url.URL {
	parsed, err := url.Parse(p.ToString(reference))
	if err == nil && !goja.IsUndefined(base) {
		parsed = p.parseFileURL(base, goja.Undefined()).ResolveReference(parsed)
	}
	if err != nil || parsed.Scheme != "file" {
		p.Agent.NotModelled("A URL that is no file: URL")
	}
	return parsed
}

func (p *process) urlClass() *goja.Object {
	return p.once("URL", func() *goja.Object {
		class := p.NewClass("URL", 1, nil, func(call goja.ConstructorCall) any { return p.parseFileURL(call.Argument(0), call.Argument(1)) })
		m := members[*url.URL]{event.Members[*url.URL]{Realm: p.Realm, Class: class}, p}
		m.Getter("href", func(u *url.URL) any { return u.String() })
		m.Getter("protocol", func(u *url.URL) any { return u.Scheme + ":" })
		m.Getter("pathname", func(u *url.URL) any { return u.EscapedPath() })
		m.Method("toString", 0, func(u *url.URL, _ goja.FunctionCall) any { return u.String() })
		m.finish()
		return p.complete(class.Constructor, "URL")
	})
}

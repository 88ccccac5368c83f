// Package urls is URL, URLSearchParams and location. It parses with net/url, and
// stops the run for the unusual URLs that the URL standard reads otherwise.
//
// https://url.spec.whatwg.org/
package urls

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/realm"
	"twinloop/engine/web/scope"
)

var defaultPorts = map[string]string{"http": "80", "https": "443", "ws": "80", "wss": "443"}

// ordinary matches the texts on which net/url and the standard agree.
var ordinary = regexp.MustCompile(`^(?:[\w\-.~:/?#!$&()*+,;=]|%[3-9A-Fa-f][[:xdigit:]]|%2[0-9A-DFa-df])*$`)

func pageURL(s *scope.Scope) *url.URL {
	scheme, host, _ := strings.Cut(s.Origin(), "://")
	return &url.URL{Scheme: scheme, Host: host, Path: "/"}
}

func resolve(text string, base *url.URL) (*url.URL, bool) {
	u, err := base.Parse(text)
	if err != nil || defaultPorts[u.Scheme] == "" || u.Host == "" {
		return nil, false
	}
	u.Host = strings.TrimSuffix(strings.ToLower(u.Host), ":"+defaultPorts[u.Scheme])
	if u.Path == "" {
		u.Path = "/"
	}
	return u, true
}

// Absolute returns the URL of a request that the page makes.
func Absolute(s *scope.Scope, address string) string {
	u, ok := resolve(address, pageURL(s))
	if !ok {
		return address
	}
	u.Fragment = ""
	return u.String()
}

// An address is the state behind a URL or the location.
type address struct {
	*url.URL
	params       *searchParams
	paramsObject *goja.Object
}

// Install defines URL and URLSearchParams. It calls statics with URL's constructor.
func Install(s *scope.Scope, statics func(*goja.Object)) {
	r := s.Realm
	paramsClass := s.Class("URLSearchParams", func() *realm.Class { return defineSearchParams(r) })
	s.Class("URL", func() *realm.Class {
		class := r.NewClass("URL", 1, nil, func(call goja.ConstructorCall) any { return construct(s, call) })
		m := defineParts(s, class)
		m.Method("toJSON", 0, func(a *address, _ goja.FunctionCall) any { return a.String() })
		m.Getter("searchParams", func(a *address) any {
			if a.params == nil {
				a.params = &searchParams{Pairs: parseQuery(a.RawQuery), owner: a.URL}
				a.paramsObject = r.Wrap(paramsClass().Prototype, a.params)
			}
			return a.paramsObject
		})
		m.Attribute("search", func(a *address) any { return prefixed("?", a.RawQuery) }, func(a *address, v goja.Value) {
			a.RawQuery, a.ForceQuery = strings.ReplaceAll(strings.TrimPrefix(checked(s, v), "?"), "#", "%23"), false
			if a.params != nil {
				a.params.Pairs = parseQuery(a.RawQuery)
			}
		})
		statics(class.Constructor)
		return class
	})
}

func (a *address) hash() string { return prefixed("#", a.EscapedFragment()) }

func checked(s *scope.Scope, v goja.Value) string {
	text := strings.ReplaceAll(strings.TrimSpace(s.Realm.ToString(v)), " ", "%20")
	if !ordinary.MatchString(text) {
		s.Agent.NotModelled("Parsing the URL " + text)
	}
	return text
}

func construct(s *scope.Scope, call goja.ConstructorCall) *address {
	u := &url.URL{}
	for _, v := range []goja.Value{call.Argument(1), call.Argument(0)} {
		if goja.IsUndefined(v) && v != call.Argument(0) {
			continue
		}
		text := checked(s, v)
		next, ok := resolve(text, u)
		if !ok && strings.Contains(text, ":") {
			s.Agent.NotModelled("Parsing the URL " + text)
		} else if !ok {
			panic(s.Realm.TypeError("%s", s.Rules.Wording("Failed to construct 'URL': Invalid URL", "URL constructor: "+v.String()+" is not a valid URL.")))
		}
		u = next
	}
	return &address{URL: u}
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

func defineParts(s *scope.Scope, class *realm.Class) event.Members[*address] {
	m := event.Members[*address]{Realm: s.Realm, Class: class}
	part := func(name string, get func(*address) string) {
		m.Attribute(name, func(a *address) any {
			if class.Name == "Location" && name != "search" && name != "hash" && (name != "pathname" || !s.Moved) {
				s.Run.Machine.Read = true
			}
			return get(a)
		}, func(*address, goja.Value) {
			s.Agent.NotModelled("Setting " + class.Name + "." + name)
		})
	}
	part("href", (*address).String)
	part("origin", func(a *address) string { return a.Scheme + "://" + a.Host })
	part("protocol", func(a *address) string { return a.Scheme + ":" })
	part("host", func(a *address) string { return a.Host })
	part("hostname", (*address).Hostname)
	part("port", (*address).Port)
	part("pathname", (*address).EscapedPath)
	part("search", func(a *address) string { return prefixed("?", a.RawQuery) })
	part("hash", (*address).hash)
	m.Method("toString", 0, func(a *address, _ goja.FunctionCall) any { return a.String() })
	return m
}

package urls

import (
	"strings"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
	"twinloop/engine/web/scope"
)

// A Location is the address of the page, which can change only within the document.
type Location struct {
	address address
	scope   *scope.Scope
}

// InstallLocation defines location. Setting its hash calls goToFragment.
func InstallLocation(s *scope.Scope, goToFragment func(string)) *Location {
	l := &Location{address{URL: pageURL(s)}, s}
	class := s.Class("Location", func() *realm.Class {
		m := defineParts(s, s.Realm.NewClass("Location", 0, nil, nil))
		m.Attribute("hash", func(a *address) any { return a.hash() }, func(a *address, v goja.Value) {
			if fragment := strings.TrimPrefix(s.Realm.ToString(v), "#"); fragment != a.Fragment {
				goToFragment("#" + fragment)
			}
		})
		return m.Class
	})
	s.Lazy("location", func() goja.Value { return s.Realm.Wrap(class().Prototype, &l.address) })
	return l
}

// Resolve returns a URL of the page's origin in full.
func (l *Location) Resolve(text string) string {
	base := *l.address.URL
	base.Fragment, base.RawFragment = "", ""
	u, ok := resolve(checked(l.scope, l.scope.Realm.VM.ToValue(text)), &base)
	if !ok || u.Scheme != base.Scheme || u.Host != base.Host {
		l.scope.Agent.NotModelled("Going to " + text)
	}
	if strings.HasSuffix(text, "#") && u.Fragment == "" {
		return u.String() + "#" // net/url drops an empty fragment
	}
	return u.String()
}

// Set takes what Resolve has returned.
func (l *Location) Set(resolved string) {
	l.address.URL, _ = resolve(resolved, l.address.URL)
	l.scope.Moved = l.address.Path != "/"
}

// DifferInFragment reports whether two URLs differ in their fragments alone.
func DifferInFragment(a, b string) bool {
	restOfA, _, _ := strings.Cut(a, "#")
	restOfB, _, _ := strings.Cut(b, "#")
	return a != b && restOfA == restOfB
}

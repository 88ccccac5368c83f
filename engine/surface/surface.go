// Package surface knows the names that real browsers have, so that a run which
// touches one that the model lacks stops instead of going on with undefined.
//
// names.txt is recorded by tests/record/surface.mjs. Each line is an owner and its
// members; one that only Chromium or only Firefox has ends in ":c" or ":f".
package surface

import (
	_ "embed"
	"iter"
	"strings"
	"sync"

	"github.com/dop251/goja"

	"twinloop/engine/realm"
)

//go:embed names.txt
var recording string

// Browsers is a set of the recorded browsers.
type Browsers uint8

// The browsers.
const (
	Chromium Browsers = 1 << iota
	Firefox
	Any = Chromium | Firefox
)

var rows = sync.OnceValue(func() map[string]string {
	rows := map[string]string{}
	for line := range strings.Lines(recording) {
		owner, members, _ := strings.Cut(line, " ")
		rows[owner] = members
	}
	return rows
})

func members(owner string) iter.Seq2[string, Browsers] {
	return func(yield func(string, Browsers) bool) {
		for word := range strings.FieldsSeq(rows()[owner]) {
			name, only, _ := strings.Cut(word, ":")
			in := Any
			switch only {
			case "c":
				in = Chromium
			case "f":
				in = Firefox
			}
			if !yield(name, in) {
				return
			}
		}
	}
}

// Globals tells which browsers have a name in one kind of global scope.
type Globals func(name string) Browsers

// The kinds of global scope.
var Window, Worker = globals("window"), globals("worker")

func globals(owner string) Globals {
	names := sync.OnceValue(func() map[string]Browsers {
		names := map[string]Browsers{}
		for name, in := range members(owner) {
			names[name] = in
		}
		return names
	})
	return func(name string) Browsers { return names()[name] }
}

// Guard makes each member that the real class has, and the model's lacks, stop the run.
func (b Browsers) Guard(r *realm.Realm, class *realm.Class) {
	b.guard(r, class.Constructor, class.Name)
	b.guard(r, class.Prototype, class.Name+".prototype")
}

func (b Browsers) guard(r *realm.Realm, object *goja.Object, owner string) {
	for name, in := range missing(object, owner) {
		if in&b != 0 {
			r.NotModelled(object, strings.TrimSuffix(owner, ".prototype"), name)
		}
	}
}

// missing yields the recorded members that object neither has nor inherits.
func missing(object *goja.Object, owner string) iter.Seq2[string, Browsers] {
	return func(yield func(string, Browsers) bool) {
		if rows()[owner] == "" {
			return
		}
		has := map[string]bool{}
		for o := object; o == object || o != nil && o.Prototype() != nil; o = o.Prototype() {
			for _, name := range o.GetOwnPropertyNames() {
				has[name] = true
			}
		}
		for name, in := range members(owner) {
			if !has[name] && !yield(name, in) {
				return
			}
		}
	}
}

// MissingName returns the name that an error's text says is not defined, or "".
func MissingName(text string) string {
	rest, isReference := strings.CutPrefix(text, "ReferenceError: ")
	if name, isMissing := strings.CutSuffix(rest, " is not defined"); isReference && isMissing {
		return name
	}
	return ""
}

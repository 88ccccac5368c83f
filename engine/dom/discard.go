package dom

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf16"
)

// bareRead matches a statement that reads one property, and at most scrolls to it.
var bareRead = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(void |[\w$.]+\.scroll(Top|Left) *= *)?(window\.)?(getComputedStyle\([\w$.]+\)|[\w$.]+)\.(\w+(\(\))?|removeProperty\([^()]*\));?$`)
})

// valueIsDiscarded reports whether the running statement drops the size that it reads,
// as "void box.offsetWidth" does to force a layout. The size then need not be known.
func (d *Document) valueIsDiscarded() bool {
	index := d.realm.Agent.Site()
	if discarded, ok := d.discards[index]; ok {
		return discarded
	}
	t := d.realm.Agent.Run.Trace
	site := t.Sites[index]
	source := utf16.Encode([]rune(t.Sources[site.Source].Text))
	before := strings.TrimRight(string(utf16.Decode(source[:site.Start])), whitespace+"(")
	d.discards[index] = !strings.HasSuffix(before, "=>") && bareRead().MatchString(string(utf16.Decode(source[site.Start:site.End])))
	return d.discards[index]
}

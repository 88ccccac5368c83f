package dom

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"twinloop/engine/event"
	"twinloop/engine/loop"
)

// A transition is a running CSS transition. The model follows when it ends, and not the
// values on its way.
//
// https://drafts.csswg.org/css-transitions/#starting
type transition struct {
	element        *Node
	property, from string
	seconds, delay float64
	ends           time.Duration
	cancel         func()
}

var transitionEvents = []string{"transitionrun", "transitionstart", "transitionend", "transitioncancel"}

// transitionStarts are the values from which an undeclared property sets out; "" means
// that it cannot.
var transitionStarts = style{
	"opacity": "1", "transform": "none", "background-color": "transparent", "color": "black",
	"width": "", "height": "", "max-height": "", "max-width": "", "top": "", "right": "", "bottom": "", "left": "",
	"margin-left": "0px", "margin-top": "0px",
}

// discreteFamilies have no transitions, or only through longhands that are compared.
var discreteFamilies = strings.Fields("transition display position cursor pointer overflow will user float content")

// flushStyles is a style change event: the styles as they are now take effect.
func (d *Document) flushStyles() {
	d.flushes++
	if !d.followsTransitions {
		return
	}
	for _, t := range slices.Clone(d.transitions) {
		if !t.element.rendered() {
			t.stop()
		}
	}
	styles := map[*Node]style{}
	for _, n := range d.root.findAll((*Node).rendered) {
		styles[n] = n.style()
		before := d.flushed[n]
		if before == nil || n.insertedAt == d.flushes-1 {
			continue
		}
		names := maps.Clone(before)
		maps.Copy(names, styles[n])
		for _, name := range slices.Sorted(maps.Keys(names)) {
			if before[name] != styles[n][name] && !slices.Contains(discreteFamilies, family(name)) {
				n.transit(name, before[name])
			}
		}
	}
	d.flushed, d.flushedAt = styles, d.version
}

// MayFlushEarly lets the styles take effect before a frame's callbacks, as they do if the
// browser has tested for the pointer or moved the focus since they changed.
func (d *Document) MayFlushEarly(stall time.Duration) {
	if d.followsTransitions && d.flushedAt != d.version && d.realm.Agent.Choose(loop.Option{}, loop.Option{Stall: stall}) == 1 {
		d.flushStyles()
	}
}

// transitionOf returns the duration and the delay, in seconds, that a property has.
func (n *Node) transitionOf(property string) (duration, delay float64) {
	s := n.style()
	if s["transition-property"]+s["transition-duration"]+s["transition-delay"] != "" || strings.Contains(s["transition"], "var(") {
		n.doc.notModelled("A CSS transition that has longhands or variables")
	}
	applies, times := true, []float64(nil)
	for _, word := range words(strings.ReplaceAll(s["transition"], ",", " ,") + " ,") {
		switch number, unit := splitDimension(word); {
		case unit == "s":
			times = append(times, number)
		case unit == "ms":
			times = append(times, number/1000)
		case word == ",":
			if times = append(times, 0, 0); applies {
				duration, delay = times[0], times[1]
			}
			applies, times = true, nil
		case isProperty(word) && word != "all":
			applies = covers(word, property)
		}
	}
	return duration, delay
}

// transit follows the change of one property.
func (n *Node) transit(property, from string) {
	d, to := n.doc, n.style()[property]
	duration, delay := n.transitionOf(property)
	if i := slices.IndexFunc(d.transitions, func(t *transition) bool { return t.element == n && t.property == property }); i >= 0 {
		if duration > 0 && (d.transitions[i].from == to || d.transitions[i].ends-d.realm.Agent.Now >= d.transitions[i].length()) {
			d.notModelled("Reversing a CSS transition, or replacing one that has not begun,")
		}
		d.transitions[i].stop()
	}
	start, known := transitionStarts[property]
	inherited := property == "color" && (from == "" || to == "" || n.find(func(e *Node) bool { return e.style()["transition"] != "" }) != nil)
	values := []string{cmp.Or(from, start), cmp.Or(to, start)}
	switch {
	case duration+delay <= 0 || property == "background" && n.style()["background-color"] == to:
		return
	case !known || inherited || strings.Contains(from+to, "var(") || n.isControl() && (from == "" || to == "") && property == "background-color":
		d.notModelled("A CSS transition of " + property)
	case values[0] == values[1] || slices.Contains(values, "") || slices.Contains(values, "auto") || property != "transform" && slices.Contains(values, "none"):
		return
	}
	if n.hearsBubbling("transitionrun") || n.hearsBubbling("transitionstart") {
		d.notModelled("The transitionrun and transitionstart events")
	}
	t := &transition{element: n, property: property, from: from, seconds: duration, delay: delay}
	t.ends = d.realm.Agent.Now + t.length()
	t.cancel = d.host.After("transition", t.length(), t.finish)
	d.transitions = append(d.transitions, t)
}

func (t *transition) length() time.Duration {
	return time.Duration((t.seconds + t.delay) * float64(time.Second))
}

// finish ends the transition, and those that end with it.
func (t *transition) finish() {
	d := t.element.doc
	var events []func()
	for _, other := range slices.Clone(d.transitions) {
		if other.ends == t.ends {
			events = append(events, other.end("transitionend", other.seconds))
		}
	}
	for _, fire := range events {
		d.whenFinished(fire)
	}
}

func (t *transition) stop() {
	d := t.element.doc
	d.inNextFrame(t.end("transitioncancel", unknown{d, "The elapsedTime of a cancelled transition"}))
}

// end forgets the transition, and returns the way to fire its event.
func (t *transition) end(kind string, elapsed any) func() {
	d := t.element.doc
	t.cancel()
	d.transitions = slices.DeleteFunc(d.transitions, func(other *transition) bool { return other == t })
	if seconds, ok := elapsed.(float64); ok && d.host.SinglePrecisionTimes {
		elapsed = float64(float32(seconds))
	}
	return func() {
		t.element.fire(transitionEvent, kind, event.Init{Bubbles: true, Fields: event.Fields{"propertyName": t.property, "elapsedTime": elapsed}})
	}
}

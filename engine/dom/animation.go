package dom

import (
	"math"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/event"
	"twinloop/engine/promise"
)

// An animation is the result of element.animate. The model follows when it ends, and not
// the styles that it gives.
//
// https://drafts.csswg.org/web-animations-1/#the-animation-interface
type animation struct {
	event.Target
	finished *promise.Promise
	state    string
}

func (n *Node) animate(call goja.FunctionCall) any {
	d, options := n.doc, call.Argument(1)
	number := func(name string, otherwise float64) float64 {
		if goja.IsNumber(options) {
			if name == "duration" {
				return options.ToFloat()
			}
		} else if v := event.Member(d.realm, options, name); v != nil {
			return v.ToFloat()
		}
		return otherwise
	}
	length := number("delay", 0) + number("duration", 0)*number("iterations", 1) + number("endDelay", 0)
	if !(length > 0) {
		d.notModelled("An animation that takes no time")
	}
	a := &animation{finished: d.host.Promises.New(), state: "running"}
	a.Name, a.Object = "animation", d.wrap("Animation", a)
	d.animated = true
	d.version++
	if length < math.MaxInt64/4/float64(time.Millisecond) { // or it is endless
		d.host.After("animation", time.Duration(length*float64(time.Millisecond)), func() { d.whenFinished(func() { a.finish(d) }) })
	}
	return a.Object
}

// whenFinished runs steps for an animation or a transition whose time is up.
func (d *Document) whenFinished(steps func()) {
	if d.host.AnimationsFinishAlone {
		steps()
	} else {
		d.inNextFrame(steps)
	}
}

// https://drafts.csswg.org/web-animations-1/#finish-notification-steps
func (a *animation) finish(d *Document) {
	a.state = "finished"
	a.finished.Resolve(a.Object)
	d.checkpoint()
	d.events.Fire(&a.Target, "finish")
}

func defineAnimation(d *Document, m event.Members[*animation]) {
	d.events.DefineHandlers(m.Class.Prototype, "finish", "cancel")
	m.Getter("finished", func(a *animation) any { return a.finished.Object() })
	m.Getter("playState", func(a *animation) any { return a.state })
}

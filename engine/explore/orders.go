package explore

import (
	"fmt"
	"time"

	"twinloop/engine/loop"
	"twinloop/engine/rewrite"
	"twinloop/engine/trace"
)

// A Certainty says how far the predicted order can be relied on.
type Certainty string

// The certainties.
const (
	Guaranteed Certainty = "guaranteed" // under any lateness
	Stable     Certainty = "stable"     // unless the host stalls
	Racy       Certainty = "racy"       // the host may give another order at any time
	Unknown    Certainty = "unknown"    // the model or the search was cut short
)

// Orders are the outputs that a host permits when no task is later than Slack.
type Orders struct {
	Orders    []Order   `json:"orders"` // the predicted one first
	Complete  bool      `json:"complete"`
	Certainty Certainty `json:"certainty"`
	Summary   Remark    `json:"summary"`
	Slack     float64   `json:"slack"` // in milliseconds

	// Stalled is the order that the shortest stall brings, if the predicted one is
	// Stable and the search found one.
	Stalled *Order         `json:"stalled"`
	Stopped *trace.Stopped `json:"stopped"`
}

// An Order is one output.
type Order struct {
	Lines    []string `json:"lines"`
	Schedule []int    `json:"schedule"` // the answers of a loop.Schedule that gives it
	Race     *Contest `json:"race"`     // how it parts from the predicted order
}

// ListOrders finds the distinct outputs, and how certain the predicted one is.
func ListOrders(m Model) Orders {
	s := newSearch(m)
	usual := s.usual.result()
	o := Orders{Orders: []Order{{Lines: usual.Lines, Schedule: []int{}}}, Slack: loop.Milliseconds(Slack), Stopped: usual.Stopped}
	if usual.Stopped != nil {
		return o.conclude(Unknown, "stopped", "The model did not finish, so nothing is known of other orders.")
	}
	s.findReadings()
	g := newGraph(s)
	next, more := g.next()
	for ; more && next.stall <= Slack && !s.exhausted(); next, more = g.next() {
		g.try(next)
	}
	o.Complete = !g.broken && (!more || next.stall > Slack)
	g.list(&o)
	switch {
	case len(o.Orders) > 1 && o.Complete:
		return o.conclude(Racy, "racy", fmt.Sprintf("The order races: the host permits %d outputs.", len(o.Orders)))
	case len(o.Orders) > 1:
		return o.conclude(Racy, "racy-cut", fmt.Sprintf("The order races: the host permits at least %d outputs. The list is cut short.", len(o.Orders)))
	case s.drawsRandom:
		return o.byChance()
	case !o.Complete:
		return o.conclude(Unknown, "cut", "No other order was found, but the search was cut short.")
	case s.dependsOnMachine():
		return o.byMachine()
	}

	// Proof that no stall matters can take far longer than it is worth.
	s.Budget.Runs = min(s.Budget.Runs, s.spent.Runs+s.Budget.Runs/5)
	for ; more && g.deviation == nil && !s.exhausted(); next, more = g.next() {
		g.try(next)
	}
	switch {
	case g.deviation != nil:
		c := s.follow(g.deviation.answers(), nil)
		o.Stalled = &Order{c.result().Lines, s.schedule(c.trail.answers()), s.contest(c.lines(), s.endOf(c), c.stall)}
		return o.conclude(Stable, "stable", fmt.Sprintf("The order holds unless the host stalls for about %s.", roughly(c.stall)))
	case s.drawsRandom:
		return o.byChance()
	case s.readsMachine:
		return o.byMachine()
	case s.readings.steered || s.useOfClock() != rewrite.ClockPrinted:
		return o.conclude(Stable, "stable-clock", "The order holds unless the clock decides otherwise: the snippet may act on what it says.")
	case more || g.broken:
		return o.conclude(Stable, "stable-cut", "The order holds unless the host stalls. The search found no stall that changes it, but was cut short.")
	}
	return o.conclude(Guaranteed, "guaranteed", "The order is guaranteed: it holds however late any task is.")
}

func (o Orders) byChance() Orders {
	return o.conclude(Unknown, "random", "The snippet uses Math.random. This order is for the model's seed, and other numbers may give another.")
}

func (o Orders) byMachine() Orders {
	return o.conclude(Unknown, "machine", onMachine+" This order is for the model's.")
}

const onMachine = "The output may depend on the machine: its environment, address, locale, time zone, stack size or the host's internals."

func (o Orders) conclude(certainty Certainty, code, message string) Orders {
	o.Certainty, o.Summary = certainty, Remark{code, message}
	return o
}

// list adds the outputs in the graph that are not the predicted one.
func (g *graph) list(o *Orders) {
	room := g.Budget.Work / 10 // lines, in all orders together
	for _, e := range g.endings(&g.root, 0, 0) {
		lines, answers := e.unfold()
		race := g.contest(lines, e.end, e.stall)
		if race == nil {
			continue
		}
		if room -= len(lines); len(o.Orders) == g.Budget.Orders || room < 0 && len(o.Orders) > 1 {
			o.Complete = false
			return
		}
		order := Order{Lines: make([]string, len(lines)), Schedule: g.schedule(answers), Race: race}
		for i, l := range lines {
			order.Lines[i] = l.text
		}
		o.Orders = append(o.Orders, order)
	}
}

func (c *course) lines() []line {
	lines := make([]line, len(c.result().Lines))
	for i, text := range c.result().Lines {
		lines[i] = line{text, c.printed[i].by}
	}
	return lines
}

// roughly words a stall with the precision that it has.
func roughly(stall time.Duration) string {
	return fmt.Sprintf("%d ms", max(stall.Round(time.Millisecond).Milliseconds(), 1))
}

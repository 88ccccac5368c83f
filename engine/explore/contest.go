package explore

import (
	"cmp"
	"fmt"
	"time"

	"twinloop/engine/loop"
)

// A Contest is the race that makes an order differ from the predicted one.
type Contest struct {
	Line int `json:"line"` // the index of the first line that differs

	// The callbacks that print that line in the predicted order and in this one. Either
	// is nil if its order has no such line.
	Usual  *Callback `json:"usual"`
	Winner *Callback `json:"winner"`

	Stall float64 `json:"stall"` // how late a task must be, in milliseconds
	Why   Remark  `json:"why"`
}

func (c *Callback) String() string {
	name := cmp.Or(c.Label, c.Queue)
	if c.Prints != "" {
		return fmt.Sprintf("the %s callback that prints %q", name, c.Prints)
	}
	if c.Line == 0 {
		return "the " + name + " task"
	}
	return fmt.Sprintf("the %s callback on line %d", name, c.Line)
}

// contest describes how an output parts from the predicted one, or returns nil.
func (s *search) contest(lines []line, end uint64, stall time.Duration) *Contest {
	usual, at := s.usual.result().Lines, 0
	for at < min(len(usual), len(lines)) && s.readings.without(usual[at]) == s.readings.without(lines[at].text) {
		at++
	}
	same := at == len(usual) && at == len(lines)
	if same && end == s.endOf(s.usual) {
		return nil
	}
	c := &Contest{Line: at, Stall: loop.Milliseconds(stall)}
	if at < len(usual) {
		c.Usual = s.usual.printed[at].by
	}
	if at < len(lines) {
		c.Winner = lines[at].by
	}
	if c.Usual != nil && c.Winner != nil && c.Usual.identity != c.Winner.identity && c.Usual.String() == c.Winner.String() {
		c.Usual, c.Winner = new(*c.Usual), new(*c.Winner)
		c.Usual.Prints, c.Winner.Prints = usual[at], lines[at].text
	}
	switch {
	case same:
		c.Why = Remark{"ending", "The lines are the same, but a race decides the uncaught errors or the exit status."}
	case c.Usual == nil || c.Winner == nil || c.Usual.identity == c.Winner.identity:
		c.Why = Remark{"earlier-race", fmt.Sprintf("What %s prints depends on a race among the tasks before it.", cmp.Or(c.Winner, c.Usual))}
	case stall > Slack:
		c.Why = Remark{"late", fmt.Sprintf("No rule keeps %s behind %s, and it comes first if the host is about %s late.", c.Winner, c.Usual, roughly(stall))}
	case c.Usual.Queue == c.Winner.Queue:
		c.Why = Remark{"close", fmt.Sprintf("Since they are ready at nearly the same moment, %s can come before %s.", c.Winner, c.Usual)}
	default:
		c.Why = Remark{"sources", fmt.Sprintf("They wait in different queues and no rule orders them, so %s can come before %s.", c.Winner, c.Usual)}
	}
	return c
}

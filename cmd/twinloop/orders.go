package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"twinloop/engine"
	"twinloop/engine/explore"
	"twinloop/engine/loop"
	"twinloop/engine/trace"
)

// shownOrders is as many as a reader will look through; --json gives all.
const shownOrders = 24

func ordersCommand(in *invocation) int {
	orders := engine.Orders(in.source, in.options)
	if in.json {
		in.printJSON(orders)
	} else {
		in.printOrders(orders)
	}
	if orders.Stopped != nil {
		return statusNoVerdict
	}
	return statusOK
}

func (in *invocation) printOrders(orders explore.Orders) {
	if orders.Stopped != nil {
		in.complain(trace.Problem{Message: orders.Stopped.Message, Position: orders.Stopped.Position})
		in.print("%s: %s", orders.Certainty, orders.Summary.Message)
		return
	}
	in.print("%s: %s", orders.Certainty, orders.Summary.Message)
	for i, order := range orders.Orders[:min(len(orders.Orders), shownOrders)] {
		in.printOrder(fmt.Sprint("Order ", i+1), order)
	}
	if more := len(orders.Orders) - shownOrders; more > 0 {
		in.print("\n… and %d more, which --json lists.", more)
	}
	if orders.Stalled != nil {
		in.printOrder("After such a stall", *orders.Stalled)
	}
}

func (in *invocation) printOrder(title string, order explore.Order) {
	if order.Race == nil {
		in.print("\n%s (predicted)", title)
		in.printLines(order.Lines, -1)
		return
	}
	in.print("\n%s (%s)\n%s", title, scheduleFlag(order.Schedule), plain(order.Race.Why.Message))
	in.printLines(order.Lines, order.Race.Line)
}

// printLines prints an output, and points at one line of it.
func (in *invocation) printLines(lines []string, marked int) {
	for i, line := range lines {
		mark := " "
		if i == marked {
			mark = ">"
		}
		in.print("  %s %s", mark, plain(line))
	}
	if marked == len(lines) {
		in.print("  > (the output ends)")
	}
}

// scheduleFlag is how run and trace are told to follow a schedule.
func scheduleFlag(schedule []int) string {
	answers := []string{}
	for _, answer := range schedule {
		answers = append(answers, strconv.Itoa(answer))
	}
	return "--schedule " + strings.Join(answers, ",")
}

func checkFlags(flags *pflag.FlagSet) func(*invocation) int {
	path := flags.String("lines", "", "a text file with the observed output, or - for standard input")
	prefix := flags.Bool("prefix", false, "the file holds only the beginning of the output")
	return func(in *invocation) int {
		if *path == "" {
			return in.refuse(errors.New("check needs --lines, a text file with the observed output"))
		}
		if *path == "-" && in.path == "-" {
			return in.refuse(errors.New("the snippet and its output cannot both come from standard input"))
		}
		text, err := in.readText(*path, loop.DefaultLimits.OutputBytes)
		if err != nil {
			return in.refuse(err)
		}
		seen := explore.FromText(engine.Clean(text), *prefix)
		judgement := engine.Check(in.source, in.options, seen)
		if in.json {
			in.printJSON(judgement)
		} else {
			in.printJudgement(judgement, seen.Lines())
		}
		return verdictStatus[judgement.Verdict]
	}
}

var verdictStatus = map[explore.Verdict]int{explore.Divergence: statusDivergence, explore.Inconclusive: statusNoVerdict}

func (in *invocation) printJudgement(j explore.Judgement, seen []string) {
	switch j.Verdict {
	case explore.Match:
		in.print("match: This is the predicted order. %s", engine.Orders(in.source, in.options).Summary.Message)
	case explore.Race:
		in.print("race: This is not the predicted order, but %s permits it.", in.options.Host)
	case explore.Divergence:
		in.print("divergence: No schedule that %s permits gives this output.\n%s", in.options.Host, plain(j.Rule.Message))
	case explore.Inconclusive:
		in.print("inconclusive: %s", plain(j.Cause.Message))
	}
	if j.Race != nil {
		in.print("%s", plain(j.Race.Why.Message))
	}
	if d := j.Difference; d != nil && d.In == "lines" {
		const context = 3
		at := min(d.Index, len(seen))
		from := max(at-context, 0)
		in.print("\nIt first differs at line %d:", d.Index+1)
		in.printLines(seen[from:min(at+context+1, len(seen))], at-from)
		in.print("\nThat is step %d of: %s", d.Step, strings.TrimSuffix("twinloop trace FILE --host "+in.options.Host+" "+scheduleFlag(j.Schedule), " --schedule "))
	}
	for _, note := range j.Notes {
		in.print("Note: %s", note.Message)
	}
}

// Package console is the console of every host. Its Printer works from snapshots
// alone, so the model and the native lane print the same call alike.
//
// https://console.spec.whatwg.org/
package console

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"twinloop/engine/inspect"
	"twinloop/engine/trace"
)

// A Style is a host's way to word and lay out what it prints.
type Style int

// The styles.
const (
	Browser Style = iota
	Node
	Node10
)

// Methods lists the methods that a Printer knows.
var Methods = []string{
	"log", "info", "debug", "warn", "error", "dir", "dirxml", "trace", "assert", "table",
	"group", "groupCollapsed", "groupEnd", "time", "timeLog", "timeEnd", "count", "countReset", "clear",
}

// A Call is a call of one of the Methods.
type Call struct {
	Method string          `json:"method"`
	Args   []inspect.Value `json:"args"`
	Time   float64         `json:"time"` // in milliseconds; only the timers need it
}

// A Printer is a console's groups, counters and timers.
type Printer struct {
	// Output takes all that is printed.
	Output func(level trace.Reason, text string)

	// Warn tells of a misused counter or timer. At first it prints a warning.
	Warn func(message string)

	style  Style
	indent string
	counts map[string]int
	timers map[string]float64
}

// NewPrinter makes a console that prints through print. The text may hold line breaks.
func NewPrinter(style Style, print func(level trace.Reason, text string)) *Printer {
	p := &Printer{style: style, Output: print, counts: map[string]int{}, timers: map[string]float64{}}
	p.Warn = func(message string) { p.Print(trace.LevelWarn, message) }
	return p
}

// Print prints text inside the open groups.
func (p *Printer) Print(level trace.Reason, text string) {
	if p.indent != "" {
		text = p.indent + strings.ReplaceAll(text, "\n", "\n"+p.indent)
	}
	p.Output(level, text)
}

func (p *Printer) log(level trace.Reason, args []inspect.Value) { p.Print(level, p.style.Format(args)) }

// logLevels are the levels of the methods that only format and print.
var logLevels = map[string]trace.Reason{
	"log": trace.LevelLog, "info": trace.LevelLog, "debug": trace.LevelLog, "dirxml": trace.LevelLog,
	"warn": trace.LevelWarn, "error": trace.LevelError,
}

const groupIndent = "  "

// Do carries out a call.
func (p *Printer) Do(call Call) {
	if level, ok := logLevels[call.Method]; ok {
		p.log(level, call.Args)
		return
	}
	first, rest := inspect.Value{Kind: inspect.Undefined, Text: "undefined"}, call.Args
	if len(rest) > 0 {
		first, rest = rest[0], rest[1:]
	}
	switch call.Method {
	case "dir":
		p.Print(trace.LevelLog, p.style.show(first))
	case "trace":
		p.trace(call.Args)
	case "assert":
		if !truthy(first) {
			p.failAssertion(rest)
		}
	case "table":
		p.table(first, rest)
	case "group", "groupCollapsed":
		if len(call.Args) > 0 {
			p.log(trace.LevelLog, call.Args)
		} else if p.style == Browser {
			p.Print(trace.LevelLog, "console."+call.Method)
		}
		p.indent += groupIndent
	case "groupEnd":
		p.indent = strings.TrimSuffix(p.indent, groupIndent)
	case "clear": // what was printed stays, since it is the result of the run
		if p.style == Browser {
			p.indent = ""
		}
	case "count", "countReset":
		p.count(call.Method, label(first))
	case "time":
		p.startTimer(label(first), call.Time)
	case "timeLog", "timeEnd":
		p.readTimer(call, label(first), rest)
	}
}

func text(s string) inspect.Value { return inspect.Value{Kind: inspect.String, Text: s} }

func label(v inspect.Value) string {
	if v.Kind == inspect.Undefined {
		return "default"
	}
	return toString(v)
}

func truthy(v inspect.Value) bool {
	switch v.Kind {
	case inspect.Undefined, inspect.Null:
		return false
	case inspect.String:
		return v.Text != ""
	case inspect.Boolean, inspect.Number, inspect.BigInt:
		return v.Text != "false" && v.Text != "0" && v.Text != "-0" && v.Text != "NaN"
	}
	return true
}

func (p *Printer) trace(args []inspect.Value) {
	switch message := p.style.Format(args); {
	case p.style != Browser:
		p.Print(trace.LevelError, strings.TrimSuffix("Trace: "+message, ": "))
	case len(args) == 0:
		p.Print(trace.LevelLog, "console.trace")
	default:
		p.Print(trace.LevelLog, message)
	}
}

// https://console.spec.whatwg.org/#assert
func (p *Printer) failAssertion(args []inspect.Value) {
	message, level := "Assertion failed", trace.LevelWarn
	if len(args) > 0 && args[0].Kind == inspect.String {
		message, args = message+": "+args[0].Text, args[1:]
	} else if len(args) > 0 && p.style != Node {
		message += ":"
	}
	if p.style == Browser {
		level = trace.LevelError
	}
	p.log(level, append([]inspect.Value{text(message)}, args...))
}

func (p *Printer) count(method, label string) {
	if method == "count" {
		p.counts[label]++
		p.Print(trace.LevelLog, label+": "+strconv.Itoa(p.counts[label]))
		return
	}
	if p.counts[label] == 0 && p.style != Node10 {
		p.Warn("Count for '" + label + "' does not exist")
	}
	delete(p.counts, label)
}

func (p *Printer) startTimer(label string, now float64) {
	switch _, running := p.timers[label]; {
	case !running || p.style == Node10:
		p.timers[label] = now
	case p.style == Browser:
		p.Warn("Timer '" + label + "' already exists")
	default:
		p.Warn("Label '" + label + "' already exists for console.time()")
	}
}

func (p *Printer) readTimer(call Call, label string, data []inspect.Value) {
	start, running := p.timers[label]
	switch {
	case running:
		if call.Method == "timeEnd" {
			delete(p.timers, label)
			data = nil
		}
		reading := []inspect.Value{text("%s: %s"), text(label), text(p.style.duration(call.Time - start))}
		p.log(trace.LevelLog, append(reading, data...))
	case p.style == Browser:
		p.Warn("Timer '" + label + "' does not exist")
	default:
		p.Warn("No such label '" + label + "' for console." + call.Method + "()")
	}
}

func (s Style) duration(ms float64) string {
	const second, minute, hour = 1000, 60_000, 3_600_000
	short := strconv.FormatFloat(math.Round(ms*1000)/1000, 'f', -1, 64)
	seconds := math.Mod(ms, minute) / second
	switch {
	case s == Browser:
		return short + " ms"
	case s == Node10:
		return fmt.Sprintf("%.3fms", ms)
	case ms >= hour:
		return fmt.Sprintf("%d:%02d:%06.3f (h:mm:ss.mmm)", int(ms/hour), int(ms/minute)%60, seconds)
	case ms >= minute:
		return fmt.Sprintf("%d:%06.3f (m:ss.mmm)", int(ms/minute), seconds)
	case ms >= second:
		return fmt.Sprintf("%.3fs", seconds)
	}
	return short + "ms"
}

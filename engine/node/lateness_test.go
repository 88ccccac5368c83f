package node_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"twinloop/engine/node"
)

// A generator writes a program that calls stall between any two of its statements.
type generator struct {
	*rapid.T
	callbacks, stalls int
}

func (g *generator) body(statements int) string {
	const mostCallbacks = 7
	code := ""
	for ; statements > 0 && g.callbacks < mostCallbacks; statements-- {
		g.callbacks++
		g.stalls++
		form := rapid.SampledFrom([]string{
			"timers.push(setTimeout(F, D))", "setTimeout(F, D)", "setTimeout(F, D).unref()", "setImmediate(F)", "process.nextTick(F)",
			"fs.stat(__filename, F)", "fs.readFile(__filename, F)", "clearTimeout(timers.pop())", "timers.splice(0).map((t) => t.refresh())",
			"{ let n = 0; const v = setInterval(() => { if (n++) clearInterval(v); (F)() }, D) }",
		}).Draw(g.T, "form")
		code += fmt.Sprintf("stall(%d); ", g.stalls)
		head := fmt.Sprintf("() => { console.log(%d); ", g.callbacks)
		delay := rapid.SampledFrom([]string{"0", "2", "5", "10"}).Draw(g.T, "delay")
		code += strings.NewReplacer("(F", "("+head+g.body(rapid.IntRange(0, 2).Draw(g.T, "length"))+" }", ", F", ", "+head+"}", "D", delay).Replace(form) + ";\n"
	}
	g.stalls++
	return code + fmt.Sprintf("stall(%d);", g.stalls)
}

// A run that really stalls needs no chooser, so it is an independent witness of what
// the choices must offer.
func TestChoicesCoverAnyLateness(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1")
	}
	rapid.Check(t, func(t *rapid.T) {
		g := &generator{T: t}
		host, code := rapid.SampledFrom(node.Hosts()).Draw(t, "host"), prelude+"const timers = [];\n"+g.body(4)
		stalls := rapid.SliceOfN(rapid.SampledFrom([]string{"0", "0", "1", "3", "7", "15"}), g.stalls+1, g.stalls+1).Draw(t, "stalls")
		late := script{host, "js", code + "function stall(i) { busy([" + strings.Join(stalls, ", ") + "][i]) }"}.run().Result
		if late.Stopped != nil || len(late.Errors) > 0 {
			t.Fatalf("%s\n%+v", code, late)
		}
		if found, complete := (script{host, "js", code + "function stall() {}"}).reaches(order{Lines: late.Lines}); complete && !found {
			t.Fatalf("no schedule of\n%s\ngives %q", code, late.Lines)
		}
	})
}

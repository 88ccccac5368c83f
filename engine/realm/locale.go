package realm

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dop251/goja"

	"twinloop/engine/loop"
)

// installLocale replaces goja's toLocale methods, which follow no locale, by those
// of en-US. Options and other locales would need Intl.
func (r *Realm) installLocale() {
	requireEnglish := func(method string, locale, options goja.Value) {
		if !goja.IsUndefined(options) || !goja.IsUndefined(locale) && locale.String() != "en-US" && locale.String() != "en" {
			r.Agent.NotModelled(method + " with a locale or options")
		}
	}
	define := func(class, name string, format func(value float64) string) {
		prototype := r.Global.Get(class).(*goja.Object).Get("prototype").(*goja.Object)
		valueOf := prototype.Get("valueOf")
		r.Method(prototype, name, 0, func(call goja.FunctionCall) goja.Value {
			requireEnglish(class+"."+name, call.Argument(0), call.Argument(1))
			return r.VM.ToValue(format(r.Call(valueOf, call.This).ToFloat()))
		})
	}
	date := func(layout string) func(float64) string {
		return func(milliseconds float64) string {
			if math.IsNaN(milliseconds) {
				return "Invalid Date"
			}
			return time.UnixMilli(int64(milliseconds)).Format(layout)
		}
	}
	day, hour := loop.OnMachine(r.Agent.Run, "1/2/2006", "2.1.2006"), loop.OnMachine(r.Agent.Run, "3:04:05 PM", "15:04:05")
	define("Date", "toLocaleString", date(day+", "+hour))
	define("Date", "toLocaleDateString", date(day))
	define("Date", "toLocaleTimeString", date(hour))
	separator := loop.OnMachine(r.Agent.Run, ",", ".")
	define("Number", "toLocaleString", func(number float64) string { return groupDigits(number, separator) })

	text := r.Global.Get("String").(*goja.Object).Get("prototype").(*goja.Object)
	compare := text.Get("localeCompare")
	r.Method(text, "localeCompare", 1, func(call goja.FunctionCall) goja.Value {
		requireEnglish("String.localeCompare", call.Argument(1), call.Argument(2))
		return r.Call(compare, call.This, call.Argument(0))
	})
}

// groupDigits writes a number in groups of three, and at most three decimals.
func groupDigits(number float64, separator string) string {
	if math.IsNaN(number) || math.IsInf(number, 0) {
		return strings.NewReplacer("+", "", "Inf", "∞").Replace(strconv.FormatFloat(number, 'f', -1, 64))
	}
	if math.Abs(number) < 1e12 {
		number = math.Round(number*1000) / 1000
	}
	text := strconv.FormatFloat(number, 'f', -1, 64)
	whole, _, _ := strings.Cut(text, ".")
	for i := len(whole) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + separator + text[i:]
	}
	return text
}

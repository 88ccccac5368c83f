package realm

import (
	"math"
	"slices"
	"strconv"

	"github.com/dop251/goja"
)

// A Sort is an engine's way to sort. The standard leaves the order of comparisons open,
// which shows if a comparator prints, shuffles, or returns a boolean. It reports false,
// having compared nothing, for a list of a length at which the model does not know it.
type Sort func(list []goja.Value, compare comparator) bool

type comparator = func(a, b goja.Value) float64

// TimSort is V8's, from Chrome 70 to Node 24.
func TimSort(list []goja.Value, compare comparator) bool {
	const shortestMerged = 64
	if len(list) >= shortestMerged {
		return false
	}
	run, descending := 2, compare(list[1], list[0]) < 0
	for run < len(list) && compare(list[run], list[run-1]) < 0 == descending {
		run++
	}
	if descending {
		slices.Reverse(list[:run])
	}
	binaryInsertion(list, run, compare)
	return true
}

// ChromiumSort looks for no run in a short list.
func ChromiumSort(list []goja.Value, compare comparator) bool {
	if len(list) >= 16 {
		return TimSort(list, compare)
	}
	binaryInsertion(list, 1, compare)
	return true
}

func binaryInsertion(list []goja.Value, sorted int, compare comparator) {
	for ; sorted < len(list); sorted++ {
		pivot, low, high := list[sorted], 0, sorted
		for low < high {
			if middle := (low + high) / 2; compare(pivot, list[middle]) < 0 {
				high = middle
			} else {
				low = middle + 1
			}
		}
		copy(list[low+1:sorted+1], list[low:sorted])
		list[low] = pivot
	}
}

// QuickSort is V8's in Node 10.
func QuickSort(list []goja.Value, compare comparator) bool {
	if len(list) > 10 {
		return false
	}
	insertion(list, compare)
	return true
}

func insertion(list []goja.Value, compare comparator) {
	for i := range list {
		for j := i; j > 0 && compare(list[j-1], list[j]) > 0; j-- {
			list[j-1], list[j] = list[j], list[j-1]
		}
	}
}

// MergeSort is SpiderMonkey's.
func MergeSort(list []goja.Value, compare comparator) bool {
	width := 4
	if len(list) <= 8 {
		width = len(list)
	}
	for run := range slices.Chunk(list, width) {
		insertion(run, compare)
	}
	for ; width < len(list); width *= 2 {
		for pair := range slices.Chunk(list, 2*width) {
			if len(pair) > width && compare(pair[width-1], pair[width]) > 0 {
				merge(pair, width, compare)
			}
		}
	}
	return true
}

func merge(pair []goja.Value, middle int, compare comparator) {
	left, right := slices.Clone(pair[:middle]), pair[middle:]
	for i := 0; len(left) > 0; i++ {
		if len(right) == 0 || compare(left[0], right[0]) <= 0 {
			pair[i], left = left[0], left[1:]
		} else {
			pair[i], right = right[0], right[1:]
		}
	}
}

// InstallSort has arrays sorted in that way, which is nil if it is not known.
//
// https://tc39.es/ecma262/#sec-array.prototype.sort
func (r *Realm) InstallSort(sort Sort) {
	prototype := r.Global.Get("Array").(*goja.Object).Get("prototype").(*goja.Object)
	for _, name := range []string{"sort", "toSorted"} {
		original := prototype.Get(name)
		r.Method(prototype, name, 1, func(call goja.FunctionCall) goja.Value {
			function := Callable(call.Argument(0))
			if function == nil {
				return r.Call(original, call.This, call.Argument(0))
			}
			compare := func(a, b goja.Value) goja.Value {
				return OrUndefined(function(goja.FunctionCall{This: undefined, Arguments: []goja.Value{a, b}}))
			}
			list := denseList(call.This)
			if len(list) < 2 || sort == nil || !sort(list, func(a, b goja.Value) float64 { return orZero(compare(a, b).ToFloat()) }) {
				return r.sortUnseen(original, call.This, compare)
			}
			if name == "toSorted" {
				return r.Array(list)
			}
			for i, value := range list {
				Check(call.This.(*goja.Object).Set(strconv.Itoa(i), value))
			}
			return call.This
		})
	}
}

func orZero(number float64) float64 {
	if math.IsNaN(number) {
		return 0
	}
	return number
}

// denseList returns the elements of an array that has no hole and no undefined, or else nil.
func denseList(value goja.Value) (list []goja.Value) {
	array, ok := value.(*goja.Object)
	if !ok || IsProxy(array) || array.ClassName() != "Array" {
		return nil
	}
	for i := range array.Get("length").ToInteger() {
		element := OrUndefined(array.GetIdx(i))
		if goja.IsUndefined(element) {
			return nil
		}
		list = append(list, element)
	}
	return list
}

// sortUnseen sorts in goja's way, as long as the comparator does nothing to show it.
func (r *Realm) sortUnseen(original, list goja.Value, compare func(a, b goja.Value) goja.Value) goja.Value {
	run := r.Agent.Run
	return r.Call(original, list, r.Function("", 2, func(call goja.FunctionCall) goja.Value {
		draws, lines := run.Draws, len(run.Result.Lines)
		result := compare(call.Argument(0), call.Argument(1))
		if run.Draws != draws || len(run.Result.Lines) != lines || result.StrictEquals(r.VM.ToValue(true)) {
			r.Agent.NotModelled("This host's way to sort this list, with a comparator that prints, shuffles or returns a boolean,")
		}
		return result
	}))
}

package realm

import (
	"math"
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"twinloop/engine/loop"
	"twinloop/engine/order"
)

// InstallSort has arrays sorted in a host's way, which is nil if it is not known. The standard
// leaves the order of comparisons open, which shows if a comparator has effects or is inconsistent.
//
// https://tc39.es/ecma262/#sec-array.prototype.sort
func (r *Realm) InstallSort(way order.Way) {
	r.replaceSorts(r.Get(r.Global.Get("Array"), "prototype").(*goja.Object), way, false)
	r.replaceSorts(r.Get(r.Global.Get("Uint8Array"), "prototype").(*goja.Object).Prototype(), nil, true)
}

func (r *Realm) replaceSorts(prototype *goja.Object, way order.Way, typed bool) {
	for _, name := range []string{"sort", "toSorted"} {
		original := prototype.Get(name)
		r.Method(prototype, name, 1, func(call goja.FunctionCall) goja.Value {
			compare := Callable(call.Argument(0))
			if compare == nil {
				return r.Call(original, call.This, call.Argument(0))
			}
			object := call.This.ToObject(r.VM)
			list, length := r.sortIndexedProperties(object, way, compare, name == "sort")
			if typed { // the original checks the receiver, and makes the copy
				object = r.Call(original, object).(*goja.Object)
			} else if name == "toSorted" {
				return r.Array(list)
			}
			for i, value := range list {
				Check(object.Set(strconv.Itoa(i), value))
			}
			for i := int64(len(list)); i < length; i++ {
				Check(object.Delete(strconv.FormatInt(i, 10)))
			}
			return object
		})
	}
}

// https://tc39.es/ecma262/#sec-sortindexedproperties
func (r *Realm) sortIndexedProperties(object *goja.Object, way order.Way, compare Native, skipHoles bool) (sorted []goja.Value, length int64) {
	var values, last []goja.Value
	var places []int
	length = r.Get(object, "length").ToInteger()
	for i := range length {
		switch value := object.GetIdx(i); {
		case value == nil && skipHoles:
		case value == nil || goja.IsUndefined(value):
			last = append(last, undefined)
		default:
			places, values = append(places, len(values)), append(values, value)
		}
	}
	known := way != nil
	if !known {
		way = loop.OnMachine(r.Agent.Run, order.TimSort, func(list []int, compare func(a, b int) float64) {
			order.TimSort(slices.Clone(list), compare) // so that their number differs too
			order.MergeSort(list, compare)
		})
	}
	if run := r.Agent.Run; len(values) > 1 {
		way(places, func(a, b int) float64 {
			draws, lines := run.Draws, len(run.Result.Lines)
			result := OrUndefined(compare(goja.FunctionCall{This: undefined, Arguments: []goja.Value{values[a], values[b]}}))
			if !known && (run.Draws != draws || len(run.Result.Lines) != lines || result.StrictEquals(r.VM.ToValue(true))) {
				r.Agent.NotModelled("This host's way to sort this list, with a comparator that prints, shuffles or returns a boolean,")
			}
			if number := result.ToFloat(); !math.IsNaN(number) {
				return number
			}
			return 0
		})
	}
	for _, place := range places {
		sorted = append(sorted, values[place])
	}
	return append(sorted, last...), length
}

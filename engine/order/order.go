// Package order sorts: the engine's own lists, and a snippet's in the way of its host.
package order

import "sort"

// Sort is slices.SortStableFunc, and returns the list. Each use of that with another type of
// element adds kilobytes to the WebAssembly download, where this adds almost nothing.
func Sort[T any](list []T, compare func(a, b T) int) []T {
	sort.Stable(sorter{
		len(list),
		func(i, j int) bool { return compare(list[i], list[j]) < 0 },
		func(i, j int) { list[i], list[j] = list[j], list[i] },
	})
	return list
}

type sorter struct {
	length int
	less   func(i, j int) bool
	swap   func(i, j int)
}

func (s sorter) Len() int           { return s.length }
func (s sorter) Less(i, j int) bool { return s.less(i, j) }
func (s sorter) Swap(i, j int)      { s.swap(i, j) }

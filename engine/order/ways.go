package order

import "slices"

// A Way is how one JavaScript engine sorts, comparison for comparison. The list has at
// least two items, and the comparator may be inconsistent.
type Way func(list []int, compare comparator)

type comparator = func(a, b int) float64

func insertion(list []int, compare comparator) {
	for i := range list {
		for j := i; j > 0 && compare(list[j-1], list[j]) > 0; j-- {
			list[j-1], list[j] = list[j], list[j-1]
		}
	}
}

// MergeSort is SpiderMonkey's.
func MergeSort(list []int, compare comparator) {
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
}

func merge(pair []int, middle int, compare comparator) {
	left, right := slices.Clone(pair[:middle]), pair[middle:]
	for i := 0; len(left) > 0; i++ {
		if len(right) == 0 || compare(left[0], right[0]) <= 0 {
			pair[i], left = left[0], left[1:]
		} else {
			pair[i], right = right[0], right[1:]
		}
	}
}

// QuickSort is V8's in Node 10. It is not stable.
func QuickSort(list []int, compare comparator) {
	const longestInserted = 10
	for len(list) > longestInserted {
		below, above := partition(list, compare)
		if len(above) < len(below) {
			below, above = above, below
		}
		QuickSort(below, compare)
		list = above
	}
	insertion(list, compare)
}

// partition puts the items that equal a pivot in the middle, and returns those on either side.
func partition(list []int, compare comparator) (below, above []int) {
	third, last := thirdIndex(list, compare), len(list)-1
	least, pivot, most := list[0], list[last], list[third]
	if compare(least, pivot) > 0 {
		least, pivot = pivot, least
	}
	if compare(least, most) >= 0 {
		least, pivot, most = most, least, pivot
	} else if compare(pivot, most) > 0 {
		pivot, most = most, pivot
	}
	list[0], list[last], list[third] = least, most, list[1]
	list[1] = pivot
	low, high := 1, last
	for i := 2; i < high; i++ {
		sign := compare(list[i], pivot)
		if sign > 0 {
			for sign > 0 {
				if high--; high == i {
					return list[:low], list[high:]
				}
				sign = compare(list[high], pivot)
			}
			list[i], list[high] = list[high], list[i]
		}
		if sign < 0 {
			list[i], list[low] = list[low], list[i]
			low++
		}
	}
	return list[:low], list[high:]
}

// thirdIndex picks the candidate for the pivot beside the two ends: in a long list, the
// median of a sample.
func thirdIndex(list []int, compare comparator) int {
	if len(list) <= 1000 {
		return len(list) / 2
	}
	var sample []int
	for i := 1; i < len(list)-1; i += 200 + len(list)%16 {
		sample = append(sample, i)
	}
	QuickSort(sample, func(a, b int) float64 { return compare(list[a], list[b]) })
	return sample[len(sample)/2]
}

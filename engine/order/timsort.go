package order

import (
	"math/bits"
	"slices"
)

// TimSort is V8's, from Chrome 70 to Node 24.
//
// https://v8.dev/blog/array-sort
func TimSort(list []int, compare comparator) {
	s := newRuns(list, compare)
	for s.findRun((len(list)-1)>>s.halvings + 1) {
		for n := s.count(); n > 1; n = s.count() {
			fits := func(i int) bool { return i < 2 || s.length(i-2) > s.length(i-1)+s.length(i) }
			if !fits(n-1) || !fits(n-2) {
				s.mergeShorter()
			} else if s.length(n-2) <= s.length(n-1) {
				s.mergeAt(n - 2)
			} else {
				break
			}
		}
	}
	s.mergeAll()
}

// PowerSort is today's Chromium's. It looks for no run in a short list, spreads the lengths of
// runs evenly, and merges them by the depth of their boundary in a binary tree over the list.
func PowerSort(list []int, compare comparator) {
	if len(list) < 16 {
		binaryInsertion(list, 1, compare)
		return
	}
	s := newRuns(list, compare)
	var powers []int
	for n := 0; s.findRun((n+1)*len(list)>>s.halvings - n*len(list)>>s.halvings); n++ {
		if n == 0 {
			continue
		}
		middle := func(i int) uint64 { return uint64(s.starts[i]+s.starts[i+1]) << 31 / uint64(len(list)) }
		power := bits.LeadingZeros64(middle(s.count()-2) ^ middle(s.count()-1))
		for ; len(powers) > 0 && powers[len(powers)-1] > power; powers = powers[:len(powers)-1] {
			s.mergeAt(s.count() - 3)
		}
		powers = append(powers, power)
	}
	s.mergeAll()
}

func binaryInsertion(list []int, sorted int, compare comparator) {
	for ; sorted < len(list); sorted++ {
		pivot := list[sorted]
		place := bisect(list, 0, sorted, func(item int) bool { return compare(pivot, item) >= 0 })
		copy(list[place+1:sorted+1], list[place:sorted])
		list[place] = pivot
	}
}

// bisect returns the first index from low to high whose item does not go before a key.
func bisect(list []int, low, high int, before func(item int) bool) int {
	for low < high {
		if middle := (low + high) / 2; before(list[middle]) {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}

// runs are the sorted stretches at the start of a list.
type runs struct {
	list      []int
	compare   comparator
	starts    []int // of each run, and of the rest
	halvings  int   // that take the length of the list below 64, to that of a run
	minGallop int
}

// gallopWins is how many items in a row must come from one run for galloping to pay.
const gallopWins = 7

func newRuns(list []int, compare comparator) *runs {
	return &runs{list, compare, []int{0}, max(bits.Len(uint(len(list)))-6, 0), gallopWins}
}

func (s *runs) count() int       { return len(s.starts) - 1 }
func (s *runs) length(i int) int { return s.starts[i+1] - s.starts[i] }

// findRun adds the next run, which it lengthens if it is short.
func (s *runs) findRun(shortest int) bool {
	start := s.starts[s.count()]
	rest := s.list[start:]
	if len(rest) == 0 {
		return false
	}
	run := min(len(rest), 2)
	descending := run == 2 && s.compare(rest[1], rest[0]) < 0
	for run < len(rest) && s.compare(rest[run], rest[run-1]) < 0 == descending {
		run++
	}
	if descending {
		slices.Reverse(rest[:run])
	}
	end := max(run, min(shortest, len(rest)))
	binaryInsertion(rest[:end], run, s.compare)
	s.starts = append(s.starts, start+end)
	return true
}

// mergeShorter merges the last run but one with the shorter of its neighbours.
func (s *runs) mergeShorter() {
	i := s.count() - 2
	if i > 0 && s.length(i-1) < s.length(i+1) {
		i--
	}
	s.mergeAt(i)
}

func (s *runs) mergeAll() {
	for s.count() > 1 {
		s.mergeShorter()
	}
}

// mergeAt merges run i with the next, but for the items at either end that are in place.
func (s *runs) mergeAt(i int) {
	start, middle, end := s.starts[i], s.starts[i+1], s.starts[i+2]
	s.starts = slices.Delete(s.starts, i+1, i+2)
	m := merger{runs: s, sides: [2][]int{s.list[start:middle], s.list[middle:end]}}
	if start += m.gallop(0, s.list[middle], false); start == middle {
		return
	}
	if end = middle + m.gallop(1, s.list[middle-1], true); end == middle {
		return
	}
	m.sides, m.out = [2][]int{slices.Clone(s.list[start:middle]), slices.Clone(s.list[middle:end])}, s.list[start:end]
	m.backwards = middle-start > end-middle
	m.merge()
}

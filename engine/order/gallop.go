package order

// A merger merges two runs as TimSort does: from the end at which the shorter one is, and
// by exponential searches while one side keeps winning.
type merger struct {
	*runs
	sides     [2][]int // what is left of each run
	out       []int    // the places that are left
	backwards bool
}

// gallop returns how many items of a side go before a key from the other, searching from one end.
func (m *merger) gallop(side, key int, fromEnd bool) int {
	items := m.sides[side]
	before := func(item int) bool {
		if side == 0 {
			return m.compare(key, item) >= 0
		}
		return m.compare(item, key) < 0
	}
	passed, next := 0, 0 // counted from that end
	for next < len(items) && (fromEnd && !before(items[len(items)-1-next]) || !fromEnd && before(items[next])) {
		passed, next = next+1, 2*next+1
	}
	if next = min(next, len(items)); fromEnd {
		return bisect(items, len(items)-next, len(items)-passed, before)
	}
	return bisect(items, passed, next, before)
}

func (m *merger) head(side int) int {
	if m.backwards {
		return m.sides[side][len(m.sides[side])-1]
	}
	return m.sides[side][0]
}

// leader is the side that is known to give the first item. The other gives the last.
func (m *merger) leader() int {
	if m.backwards {
		return 0
	}
	return 1
}

// take moves items from a side to their places, and reports whether more need comparing.
func (m *merger) take(side, n int) bool {
	if items := m.sides[side]; m.backwards {
		copy(m.out[len(m.out)-n:], items[len(items)-n:])
		m.out, m.sides[side] = m.out[:len(m.out)-n], items[:len(items)-n]
	} else {
		copy(m.out, items[:n])
		m.out, m.sides[side] = m.out[n:], items[n:]
	}
	return len(m.sides[m.leader()]) > 0 && len(m.sides[1-m.leader()]) > 1
}

func (m *merger) merge() {
	for more := m.take(m.leader(), 1); more; {
		more = m.takeSingly() && m.takeGalloping()
	}
	for _, side := range []int{m.leader(), 1 - m.leader()} {
		m.take(side, len(m.sides[side]))
	}
}

func (m *merger) takeSingly() (more bool) {
	for last, wins := 0, 0; wins < m.minGallop; wins++ {
		side := 1 - m.leader()
		if m.compare(m.head(1), m.head(0)) < 0 {
			side = m.leader()
		}
		if side != last {
			last, wins = side, 0
		}
		if !m.take(side, 1) {
			return false
		}
	}
	return true
}

func (m *merger) takeGalloping() (more bool) {
	m.minGallop++
	for pays := true; pays; {
		m.minGallop, pays = max(m.minGallop-1, 1), false
		for side := range m.sides {
			n := m.gallop(side, m.head(1-side), m.backwards)
			if m.backwards {
				n = len(m.sides[side]) - n
			}
			if pays = pays || n >= gallopWins; !m.take(side, n) || !m.take(1-side, 1) {
				return false
			}
		}
	}
	m.minGallop++
	return true
}

package build

import (
	"bytes"
	"slices"
	"testing"
)

func TestStraighten(t *testing.T) {
	const void = 0x40
	var (
		block, loop, ifSet, end = []byte{opBlock, void}, []byte{opLoop, void}, []byte{opIf, void}, []byte{opEnd}
		table                   = slices.Concat(getPlace, []byte{opBrTable, 3, 0, 1, 1, 2})
		skipTable               = slices.Concat(getPlace, []byte{opI32Eqz, opBrIf, 0})

		// The operands look like jumps and ends.
		work = []byte{opI64Const, 0x80 | opBr, opEnd, opF32Const, opBr, opEnd, opIf, opLoop, opPrefix, opMemoryFill, 0, opFirstLoad, 2, opBr}
	)
	jump := func(place, label byte) []byte { return []byte{opI32Const, place, opLocalSet, 0, opBr, label} }
	function := func(outer, entry, first, second []byte) []byte {
		return slices.Concat(outer, block, block, block, entry, table, end, first, end, second, end, work, end, end)
	}
	for name, c := range map[string]struct{ before, after []byte }{
		"forwards": {
			function(loop, nil, slices.Concat(work, jump(3, 2)), work),
			function(block, skipTable, slices.Concat(work, branch(opBr, 1)), work),
		},
		"on a condition": {
			function(loop, nil, slices.Concat(work, ifSet, jump(2, 3), end), work),
			function(block, skipTable, slices.Concat(work, branch(opBrIf, 0)), work),
		},
		"back to the start of its own part": {
			function(loop, nil, work, jump(1, 1)),
			function(loop, skipTable, work, jump(1, 1)),
		},
		"in a loop that has no table": {
			slices.Concat(loop, jump(1, 0), end, end),
			slices.Concat(loop, jump(1, 0), end, end),
		},
	} {
		if got := straightenFunction(c.before); !bytes.Equal(got, c.after) {
			t.Errorf("%s:\n got % x\nwant % x", name, got, c.after)
		}
	}
}

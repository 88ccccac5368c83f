package build

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Go gives each function a table of the places where a goroutine can resume, and sends
// every jump through that table too:
//
//	loop
//	  block block block  (br_table PLACE)  end
//	    FIRST PART  (PLACE = 2) (br to the loop)  end
//	    SECOND PART  end
//	  THIRD PART
//	end
//
// A browser makes an indirect jump of that, and these took a third of a run's time. But a
// call, whose place is 0, can skip the table, and a jump forwards can just leave a block.
//
// https://github.com/golang/go/blob/go1.26.0/src/cmd/internal/obj/wasm/wasmobj.go (preprocess)

// https://webassembly.github.io/spec/core/binary/instructions.html
const (
	opBlock, opLoop, opIf, opEnd         = 0x02, 0x03, 0x04, 0x0b
	opBr, opBrIf, opBrTable              = 0x0c, 0x0d, 0x0e
	opCall, opCallIndirect               = 0x10, 0x11
	opLocalGet, opLocalSet, opGlobalSet  = 0x20, 0x21, 0x24
	opFirstLoad, opLastStore             = 0x28, 0x3e
	opMemorySize, opI32Const, opI64Const = 0x3f, 0x41, 0x42
	opF32Const, opF64Const, opI32Eqz     = 0x43, 0x44, 0x45
	opPrefix, opMemoryCopy, opMemoryFill = 0xfc, 10, 11
)

var getPlace, setPlace = []byte{opLocalGet, 0}, []byte{opLocalSet, 0}

// straighten rewrites the jumps of each function in a code section.
func straighten(section []byte) []byte {
	count, rest := uvarint(section)
	out := binary.AppendUvarint(nil, uint64(count))
	for range count {
		size, after := uvarint(rest)
		groups, code := uvarint(after[:size]) // of locals: a count and a type
		code = skipNumbers(code, 2*groups)
		body := slices.Concat(after[:size-len(code)], straightenFunction(code))
		out, rest = append(binary.AppendUvarint(out, uint64(len(body))), body...), after[size:]
	}
	return out
}

func straightenFunction(code []byte) []byte {
	var f function
	for len(code) > 0 {
		rest := skipInstruction(code)
		f.add(code[:len(code)-len(rest)])
		code = rest
	}
	if f.parts != nil && f.loop != 0 && !f.goesBack {
		f.code[f.loopAt] = []byte{opBlock, f.code[f.loopAt][1]}
	}
	return slices.Concat(f.code...)
}

// A function is one that is being rewritten. A block is known by its depth.
type function struct {
	code  [][]byte // the instructions so far
	depth int

	parts        []int // the part that each place is in; nil before the table
	first, next  int   // the blocks at whose ends the first part and the next one begin
	loop, loopAt int   // the loop around the table, and its index in code
	goesBack     bool
}

func (f *function) add(instruction []byte) {
	n := len(f.code)
	switch instruction[0] {
	case opBlock, opLoop, opIf:
		if f.depth++; instruction[0] == opLoop && f.parts == nil {
			f.loop, f.loopAt = f.depth, n
		}
	case opEnd:
		f.depth--
		f.next = min(f.next, f.depth)
		if last := f.code[n-1]; last[0] == opBr && immediate(last) > 0 && f.code[n-2][0] == opIf {
			f.code, instruction = f.code[:n-2], branch(opBrIf, immediate(last)-1)
		}
	case opBrTable:
		if f.parts == nil && bytes.Equal(f.code[n-1], getPlace) {
			if f.parts, f.first, f.next = labels(instruction), f.depth, f.depth; f.parts[0] == 0 {
				f.code = append(f.code, []byte{opI32Eqz}, branch(opBrIf, 0), getPlace)
			}
		}
	case opBr:
		if f.parts == nil || f.depth-immediate(instruction) != f.loop {
			break
		}
		if block, ok := f.blockBeforeTarget(); ok {
			f.code, instruction = f.code[:n-2], branch(opBr, f.depth-block)
		} else {
			f.goesBack = true
		}
	}
	f.code = append(f.code, instruction)
}

// blockBeforeTarget returns the block that ends at the place which has just been set, if
// that block is still open.
func (f *function) blockBeforeTarget() (block int, ok bool) {
	place, set := f.code[len(f.code)-2], f.code[len(f.code)-1]
	if place[0] != opI32Const || !bytes.Equal(set, setPlace) {
		return 0, false
	}
	block = f.first - f.parts[min(immediate(place), len(f.parts)-1)]
	return block, block <= f.next
}

func branch(op byte, label int) []byte { return binary.AppendUvarint([]byte{op}, uint64(label)) }

// immediate returns the first number in an instruction, which must not be negative.
func immediate(instruction []byte) int {
	value, _ := uvarint(instruction[1:])
	return value
}

// labels returns those of a br_table, with the default last.
func labels(instruction []byte) []int {
	count, rest := uvarint(instruction[1:])
	table := make([]int, count+1)
	for i := range table {
		table[i], rest = uvarint(rest)
	}
	return table
}

// skipInstruction knows the instructions that Go emits.
func skipInstruction(code []byte) []byte {
	switch op, rest := code[0], code[1:]; {
	case op == opBrTable:
		return skipNumbers(rest, immediate(code)+2)
	case op == opF32Const:
		return rest[4:]
	case op == opF64Const:
		return rest[8:]
	case op == opPrefix && rest[0] == opMemoryCopy:
		return rest[3:]
	case op == opCallIndirect, opFirstLoad <= op && op <= opLastStore, op == opPrefix && rest[0] == opMemoryFill:
		return skipNumbers(rest, 2)
	case opBlock <= op && op <= opIf, op == opBr, op == opBrIf, op == opCall, opLocalGet <= op && op <= opGlobalSet,
		opMemorySize <= op && op <= opI64Const, op == opPrefix:
		return skipNumbers(rest, 1)
	default:
		return rest
	}
}

// skipNumbers skips n numbers in LEB128, signed or not.
func skipNumbers(b []byte, n int) []byte {
	for ; n > 0; b = b[1:] {
		if b[0] < 0x80 {
			n--
		}
	}
	return b
}

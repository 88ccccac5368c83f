package build

import (
	"bytes"
	"encoding/binary"
)

// The layout of Go's table of functions, which -s and -w leave in.
//
// https://github.com/golang/go/blob/go1.26.0/src/runtime/symtab.go (pcHeader)
// https://github.com/golang/go/blob/go1.26.0/src/runtime/runtime2.go (_func)
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08" // changes with the layout

	headerCount, headerNames, headerUnits, headerValues, headerFunctions = 1, 4, 5, 7, 8 // in 8-byte words

	funcName, funcStack, funcFile, funcLine, funcCount, funcStartLine, funcData = 1, 4, 5, 6, 7, 9, 11 // in 4-byte words
)

// dropSymbols zeroes the names, files and lines of functions, which only a Go traceback
// shows. The runtime knows its own goroutines by name, so its names stay.
func dropSymbols(memory []byte) error {
	start := bytes.Index(memory, []byte(tableMagic))
	if start < 0 {
		return errLayout
	}
	table, order := memory[start:], binary.LittleEndian
	header := func(field int) int { return int(order.Uint64(table[8*field:])) }
	names, values := table[header(headerNames):header(headerUnits)], table[header(headerValues):header(headerFunctions)]
	for name := range bytes.SplitSeq(names, []byte{0}) {
		if !bytes.HasPrefix(name, []byte("runtime.")) {
			clear(name)
		}
	}

	// Functions share their sequences of values, so clear all and put back those in use.
	original, functions := bytes.Clone(values), table[header(headerFunctions):]
	clear(values)
	for i := range header(headerCount) {
		function := functions[order.Uint32(functions[8*i+4:]):]
		field := func(n int) int { return int(order.Uint32(function[4*n:])) }
		keep := func(at int) { copy(values[at:], sequence(original[at:])) }
		keep(field(funcStack))
		for n := range field(funcCount) {
			keep(field(funcData + n))
		}
		if names[field(funcName)] == 0 {
			order.PutUint32(function[4*funcName:], 0)
		}
		for _, n := range []int{funcFile, funcLine, funcStartLine} {
			order.PutUint32(function[4*n:], 0)
		}
	}
	return nil
}

// sequence returns the pairs of varints at the start of b. After the first, a zero ends them.
func sequence(b []byte) []byte {
	rest := b
	for first := true; first || rest[0] != 0; first = false {
		_, rest = uvarint(rest)
		_, rest = uvarint(rest)
	}
	return b[:len(b)-len(rest)]
}

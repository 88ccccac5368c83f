package build

import (
	"bytes"
	"encoding/binary"
	"errors"
	"reflect"
	"slices"
	"unicode"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// Sections of a module.
//
// https://webassembly.github.io/spec/core/binary/modules.html#sections
const (
	preambleSize = 8
	codeSection  = 10
	dataSection  = 11
)

var errLayout = errors.New("the engine's wasm is not laid out as the build expects")

// shrink rewrites a Go program so that it compresses better and jumps faster.
func shrink(wasm []byte) ([]byte, error) {
	out := slices.Clone(wasm[:preambleSize])
	for rest := wasm[preambleSize:]; len(rest) > 0; {
		id := rest[0]
		size, after := uvarint(rest[1:])
		section := after[:size]
		switch rest = after[size:]; id {
		case codeSection:
			section = straighten(section)
		case dataSection:
			memory, err := readData(section)
			if err == nil {
				err = errors.Join(dropTailorings(memory), dropSymbols(memory))
			}
			if err != nil {
				return nil, err
			}
			section = writeData(memory)
		}
		out = append(binary.AppendUvarint(append(out, id), uint64(len(section))), section...)
	}
	return out, nil
}

func uvarint(b []byte) (int, []byte) {
	value, length := binary.Uvarint(b)
	return int(value), b[length:]
}

// A data segment is: memory 0, i32.const, its address, end, and its bytes.
var segmentStart, segmentEnd = []byte{0x00, 0x41}, []byte{0x0b}

// readData returns the memory with which a program starts.
func readData(section []byte) ([]byte, error) {
	var memory []byte
	for count, rest := uvarint(section); count > 0; count-- {
		var address, size int
		var started, ended bool
		rest, started = bytes.CutPrefix(rest, segmentStart)
		address, rest = uvarint(rest) // signed, but never negative
		if rest, ended = bytes.CutPrefix(rest, segmentEnd); !started || !ended {
			return nil, errLayout
		}
		size, rest = uvarint(rest)
		memory = append(memory, make([]byte, max(address+size-len(memory), 0))...)
		copy(memory[address:], rest[:size])
		rest = rest[size:]
	}
	return memory, nil
}

// writeData makes one segment of it all. The linker makes 100,000 in order to skip
// runs of zeros, and their addresses compress far worse than the zeros do.
func writeData(memory []byte) []byte {
	head := slices.Concat([]byte{1}, segmentStart, []byte{0}, segmentEnd)
	return append(binary.AppendUvarint(head, uint64(len(memory))), memory...)
}

// dropTailorings zeroes the collation elements that the root locale cannot reach.
// They are for 94 other locales, and goja's localeCompare uses only the root.
func dropTailorings(memory []byte) error {
	trie := reflect.ValueOf(collate.New(language.Und)).Elem().FieldByName("t").Elem().Elem().FieldByName("Index")
	index0, index, values := trie.FieldByName("Index0"), trie.FieldByName("Index"), trie.FieldByName("Values")
	const width, blockSize = 4, 64

	var table []byte
	for _, value := range values.Seq2() {
		table = binary.LittleEndian.AppendUint32(table, uint32(value.Uint()))
	}
	start := bytes.Index(memory, table)
	if start < 0 {
		return errLayout
	}
	clear(memory[start : start+len(table)])

	// This follows Trie.lookup in golang.org/x/text/internal/colltab.
	for r := range unicode.MaxRune + 1 {
		text := string(r)
		at := values.Len() - trie.FieldByName("Values0").Len() + int(text[0])
		if last := len(text) - 1; last > 0 {
			block := index0.Index(int(text[0])).Uint()
			for _, b := range []byte(text[1:last]) {
				block = index.Index(int(block)*blockSize + int(b)).Uint()
			}
			at = int(block)*blockSize + int(text[last])
		}
		copy(memory[start+at*width:], table[at*width:][:width])
	}
	return nil
}

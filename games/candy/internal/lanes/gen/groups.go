package main

import "fmt"

// The kernels in this file run over the cells in order, counting them in CX. SI points to the current cell of the
// grid, and DI as far into the groups as that cell is into a layer. R8 is the distance to the cell below, in a layer.

var (
	groupsArgument = argument{"s", "*groups", "DI"}
	cellsArgument  = argument{"cells", "int", "CX"}
	sizeArgument   = argument{"size", "int", "R8"}
)

// layer is the address of a plane of one of the layers, so many cells further on.
func layer(name string, ahead int) string {
	return fmt.Sprintf("(groups_%s+(const_margin%+d)*%d)(DI)", name, ahead, planeBytes)
}

// bySize starts a function of the groups and the box's size. R9 is the distance to the cell above.
func (a *assembler) bySize(name string) {
	a.function(name, 0, "", groupsArgument, sizeArgument)
	a.op("MOVQ", "R8", "CX")
	a.op("IMULQ", "R8", "CX")
	a.op("IMUL3Q", number(-planeBytes), "R8", "R9")
	a.op("IMUL3Q", number(planeBytes), "R8", "R8")
}

const below, above = "(R8*1)", "(R9*1)"

func (a *assembler) advance(cells int) {
	a.op("ADDQ", number(cells*cellBytes), "SI")
	a.op("ADDQ", number(cells*planeBytes), "DI")
}

func (a *assembler) match() string {
	const name = "matchVector"
	a.function(name, 0, "", argument{"same", "*layer", "DI"}, gridArgument, cellsArgument, argument{"behind", "int", "R8"})
	a.op("SUBQ", "R8", "CX")
	a.op("IMUL3Q", number(planeBytes), "R8", "R8")
	a.label("cell")
	a.load(2, pairAt(0)) // R8 counts in planes, which are half as long as cells
	a.or("Y0", "Y1", "Y2")
	a.xor(at(0, 0), "Y0", "Y0")
	a.xor(at(0, 1), "Y1", "Y1")
	a.or("Y0", "Y1", "Y0")
	a.andNot("Y2", "Y0", "Y0")
	a.move("Y0", fmt.Sprintf("(const_margin*%d)(DI)%s", planeBytes, below))
	a.advance(1)
	a.repeat("cell", "CX")
	a.end()
	return name
}

func (a *assembler) openPairs() string {
	return a.open("openPairsVector", func() { a.or(layer("up", 0), "Y0", "Y0") })
}

func (a *assembler) openBlocks() string {
	return a.open("openBlocksVector", func() {
		a.and(layer("up", 0), "Y0", "Y0")
		a.and(layer("left", 0)+above, "Y0", "Y0")
	})
}

// open calls decide to turn Y0 from a cell's link to the left into whether it is open.
func (a *assembler) open(name string, decide func()) string {
	a.bySize(name)
	a.zero("Y1")
	a.label("cell")
	a.move(layer("left", 0), "Y0")
	decide()
	a.move("Y0", layer("open", 0))
	a.move("Y1", layer("reached", 0))
	a.op("ADDQ", number(planeBytes), "DI")
	a.repeat("cell", "CX")
	a.end()
	return name
}

func (a *assembler) seed() string {
	const name, open = "seedVector", "Y6"
	is, seen := [3]string{"Y0", "Y1", "Y2"}, [3]string{"Y3", "Y4", "Y5"}
	a.function(name, 0, "int", groupsArgument, gridArgument, cellsArgument)
	for _, register := range seen {
		a.zero(register)
	}
	a.label("cell")
	a.move(layer("reached", 0), open)
	a.andNot(layer("open", 0), open, open)
	a.move(open, layer("open", 0))
	a.and(at(0, 0), open, is[0])
	a.xor(is[0], open, is[1])
	a.and(at(0, 1), is[0], is[2])
	a.xor(is[2], is[0], is[0])
	for i := range is {
		a.andNot(is[i], seen[i], y(7+i))
		a.or(is[i], seen[i], seen[i])
	}
	a.or("Y8", "Y7", "Y7")
	a.or("Y9", "Y7", "Y7")
	a.move("Y7", layer("reached", 0))
	a.advance(1)
	a.repeat("cell", "CX")
	a.op("XORL", "AX", "AX")
	for i := range seen {
		a.op("VPTEST", seen[2-i], seen[2-i])
		a.op("SETNE", "CX")
		a.op("LEAQ", "(CX)(AX*2)", "AX")
	}
	a.op("MOVQ", "AX", "ret+24(FP)")
	a.end()
	return name
}

func (a *assembler) flood() string {
	const name, last, old, spread, grew = "floodVector", "Y0", "Y1", "Y2", "Y3"
	// Whatever does not depend on the last cell comes first, since that chain sets the pace.
	visit := func(neighbour, vertical, horizontal string) {
		a.move(layer("reached", 0), old)
		a.move(layer("reached", 0)+neighbour, spread)
		a.and(vertical, spread, spread)
		a.or(old, spread, spread)
		a.and(horizontal, last, last)
		a.or(spread, last, last)
		a.move(last, layer("reached", 0))
	}
	a.bySize(name)
	a.zero(last)
	a.label("sweep")
	a.op("MOVQ", "CX", "AX")
	a.label("forward")
	visit(above, layer("up", 0), layer("left", 0))
	a.op("ADDQ", number(planeBytes), "DI")
	a.repeat("forward", "AX")
	a.op("MOVQ", "CX", "AX")
	a.zero(grew)
	a.label("back")
	a.op("SUBQ", number(planeBytes), "DI")
	visit(below, layer("up", 0)+below, layer("left", 1))
	a.xor(last, old, old)
	a.or(old, grew, grew)
	a.repeat("back", "AX")
	a.op("VPTEST", grew, grew)
	a.op("JNZ", "sweep")
	a.end()
	return name
}

// countBits is the number of binary digits in a group's size. Digit i is counted in register i.
const countBits = 8

// tally counts four cells at a time with carry-save adders. It may read three cells too many, which are not reached.
func (a *assembler) tally(flavour int) string {
	name := fmt.Sprintf("tally%dVector", flavour)
	a.function(name, countBits*planeBytes, "", groupsArgument, gridArgument, cellsArgument,
		argument{"squares", "*Squares", "BX"}, argument{"loose", "int", "DX"})
	for digit := range countBits {
		a.zero(y(digit))
	}
	a.label("cells")
	for i := range 4 {
		// A reached cell is not empty, so one clear bit is enough to tell flavours 1 and 2.
		low, high, in := fmt.Sprintf("%d(SI)", i*cellBytes), fmt.Sprintf("%d(SI)", i*cellBytes+planeBytes), y(8+i)
		switch flavour {
		case 1:
			a.move(high, in)
			a.andNot(layer("reached", i), in, in)
		case 2:
			a.move(low, in)
			a.andNot(layer("reached", i), in, in)
		default:
			a.move(low, in)
			a.and(high, in, in)
			a.and(layer("reached", i), in, in)
		}
	}
	a.addTwo("Y0", "Y8", "Y9")
	a.addTwo("Y0", "Y10", "Y11")
	a.addTwo("Y1", "Y8", "Y10")
	for digit := 2; digit < countBits; digit++ {
		a.xor("Y8", y(digit), y(digit))
		a.andNot("Y8", y(digit), "Y8")
	}
	a.advance(4)
	a.op("SUBQ", number(4), "CX")
	a.op("JG", "cells")
	a.addSquares()
	a.end()
	return name
}

// addTwo adds two planes to a digit, and leaves the carry in the first.
func (a *assembler) addTwo(digit, first, second string) {
	a.xor(first, second, second)
	a.andNot(first, second, first)
	a.and(second, digit, "Y15")
	a.xor(second, digit, digit)
	a.or("Y15", first, first)
}

// addSquares turns the digits' planes into a number for each lane, sixteen lanes at a time.
func (a *assembler) addSquares() {
	const size, bit, laneBits, loose = "Y0", "Y1", "Y2", "Y3"
	for digit := range countBits {
		a.move(y(digit), fmt.Sprintf("%d(SP)", digit*planeBytes))
	}
	a.move("laneBits<>(SB)", laneBits)
	a.op("VMOVQ", "DX", "X3")
	a.op("VPBROADCASTW", "X3", loose)
	a.op("XORL", "CX", "CX")
	a.label("lanes")
	a.zero(size)
	for digit := countBits - 1; digit >= 0; digit-- {
		a.op("VPBROADCASTW", fmt.Sprintf("%d(SP)(CX*2)", digit*planeBytes), bit)
		a.and(laneBits, bit, bit)
		a.op("VPCMPEQW", laneBits, bit, bit)
		a.op("VPADDW", size, size, size)
		a.op("VPSUBW", bit, size, size)
	}
	a.op("VPSUBW", loose, size, bit)
	a.op("VPMULLW", bit, size, size)
	a.op("VPADDW", "(BX)", size, size)
	a.move(size, "(BX)")
	a.op("ADDQ", number(planeBytes), "BX")
	a.op("INCQ", "CX")
	a.op("CMPQ", "CX", number(16))
	a.op("JNE", "lanes")
}

// laneBits writes sixteen 16-bit numbers, each with only the bit of its own index.
func (a *assembler) laneBits() {
	a.text.WriteString("\n")
	for i := range 16 {
		fmt.Fprintf(&a.text, "DATA laneBits<>+%d(SB)/2, $%d\n", 2*i, 1<<i)
	}
	a.text.WriteString("GLOBL laneBits<>(SB), RODATA|NOPTR, $32\n")
}

package main

import (
	"fmt"
	"math/bits"
)

// The kernels in this file keep the first cell of the current line in SI and the way to the next line in DX, and
// count the lines in CX. R8 holds the step along a line, and R9 to R13 its odd multiples.

const depthBits = 4

var (
	gridArgument    = argument{"boxes", "*grid", "SI"}
	walkArgument    = argument{"w", "*walk", "AX"}
	landingArgument = argument{"l", "*landing", "DI"}
)

// at is the address of one plane of cell i of the current line.
func at(i, bit int) string {
	if i == 0 {
		return fmt.Sprintf("%d(SI)", bit*planeBytes)
	}
	twos := bits.TrailingZeros(uint(i))
	return fmt.Sprintf("%d(SI)(R%d*%d)", bit*planeBytes, 8+i>>twos/2, 1<<twos)
}

func (a *assembler) lineFunction(kernel string, n int, more ...argument) string {
	name := fmt.Sprintf("%s%dVector", kernel, n)
	a.function(name, 0, "", append([]argument{gridArgument, walkArgument}, more...)...)
	for _, field := range [][2]string{{"first", "CX"}, {"step", "R8"}, {"across", "DX"}} {
		a.op("IMUL3Q", number(cellBytes), "walk_"+field[0]+"(AX)", field[1])
	}
	a.op("ADDQ", "CX", "SI")
	for odd := 3; odd < n; odd += 2 {
		a.op("LEAQ", fmt.Sprintf("(R%d)(R8*2)", 7+odd/2), fmt.Sprintf("R%d", 8+odd/2))
	}
	a.op("MOVQ", number(n), "CX")
	return name
}

// eachLine ends a function with its loop over the lines.
func (a *assembler) eachLine(body func()) {
	a.label("line")
	body()
	a.op("ADDQ", "DX", "SI")
	a.repeat("line", "CX")
	a.end()
}

// pair is the two registers that hold a cell.
type pair [2]string

func pairAt(i int) pair { return pair{y(2 * i), y(2*i + 1)} }

func (a *assembler) load(i int, p pair) {
	a.move(at(i, 0), p[0])
	a.move(at(i, 1), p[1])
}

func (a *assembler) store(p pair, i int) {
	a.move(p[0], at(i, 0))
	a.move(p[1], at(i, 1))
}

// pack makes its first round through memory, since a whole line does not fit in the registers. Half of one does.
func (a *assembler) pack(n int) string {
	name := a.lineFunction("pack", n)
	a.eachLine(func() {
		// The even cells are left where their half is packed; the odd ones pass through two spare pairs.
		line := make([]pair, n)
		for i := range line {
			line[i] = pairAt(i / 2)
			if i%2 == 1 {
				line[i] = pairAt(6)
			}
		}
		a.load(0, line[0])
		a.closeOddGaps(line, func(i int) { a.load(i, line[i]) }, func(i int) {
			if i%2 == 1 {
				a.store(line[i], i)
			}
		})
		for offset := range 2 {
			var half []pair
			for i := offset; i < n; i += 2 {
				half = append(half, pairAt(i/2))
				if offset == 1 {
					a.load(i, pairAt(i/2))
				}
			}
			a.packRegisters(half)
			for i, p := range half {
				a.store(p, 2*i+offset)
			}
		}
	})
	return name
}

func (a *assembler) packRegisters(line []pair) {
	if len(line) < 2 {
		return
	}
	a.closeOddGaps(line, func(int) {}, func(int) {})
	var halves [2][]pair
	for i, p := range line {
		halves[i%2] = append(halves[i%2], p)
	}
	a.packRegisters(halves[0])
	a.packRegisters(halves[1])
}

// closeOddGaps calls need before it reads a cell other than the first, and done when it has finished with one.
// It keeps the parity of the full cells, which saves a negation: at odd cells that is the parity of the empty ones,
// and at even cells its opposite.
func (a *assembler) closeOddGaps(line []pair, need, done func(i int)) {
	const parity, spare = "Y14", "Y15"
	moving, staying := a.andNot, a.and
	last := len(line) - 1
	for i, here := range line[:last] {
		need(i + 1)
		if i == 0 {
			a.or(here[0], here[1], parity)
		} else {
			a.or(here[0], here[1], spare)
			a.xor(spare, parity, parity)
			moving, staying = staying, moving
		}
		for bit := range here {
			moving(line[i+1][bit], parity, spare)
			if i > 0 {
				staying(here[bit], parity, here[bit])
			}
			a.or(spare, here[bit], here[bit])
		}
		done(i)
	}
	for _, half := range line[last] {
		staying(half, parity, half)
	}
	done(last)
}

func (a *assembler) pick(n int) string {
	name := a.lineFunction("pick", n, landingArgument, argument{"d", "*deck", "BX"}, argument{"word", "int", "R14"})
	const full, borrow, differ, ones = "Y12", "Y13", "Y14", "Y15"
	digits := max(depthBits, bits.Len(uint(n*n)))
	for digit := range digits {
		a.move(fmt.Sprintf("(deck_digits+%d*(const_deckCuts+const_words)*8)(BX)(R14*8)", digit), y(digit))
	}
	a.ones(ones)
	a.op("LEAQ", "landing_depth(DI)", "BX")
	a.eachLine(func() {
		count := func(digit int) string { return y(8 + digit) }
		for depth := 1; depth <= n; depth++ {
			a.move(at(n-depth, 0), full)
			a.or(at(n-depth, 1), full, full)
			for digit := range bits.TrailingZeros(uint(depth)) + 1 {
				// A digit starts as the empty cells' parity would if none were full.
				switch {
				case depth > 1<<digit:
					a.xor(full, count(digit), count(digit))
				case n>>digit%2 == 1:
					a.xor(full, ones, count(digit))
				default:
					a.move(full, count(digit))
				}
			}
		}
		for digit := range digits {
			rank := y(digit)
			if digit < depthBits {
				a.move(rank, fmt.Sprintf("%d(BX)", digit*planeBytes))
			}
			switch {
			case digit == 0:
				a.xor(count(0), rank, rank)
				a.and(count(0), rank, borrow)
			case 1<<digit <= n:
				a.xor(count(digit), rank, differ)
				a.xor(borrow, differ, rank)
				a.andNot(borrow, differ, borrow)
				a.and(count(digit), differ, differ)
				a.or(differ, borrow, borrow)
			default:
				a.xor(borrow, rank, rank)
				a.and(borrow, rank, borrow)
			}
		}
		a.move(borrow, "landing_hit(DI)")
		a.op("ADDQ", number(planeBytes), "DI")
		a.op("ADDQ", number(depthBits*planeBytes), "BX")
	})
	return name
}

// flavour loads the landing candy into every lane.
func (a *assembler) flavour() pair {
	candy := pairAt(7)
	a.op("VPBROADCASTQ", "landing_flavour(DI)", candy[0])
	a.op("VPBROADCASTQ", "(landing_flavour+8)(DI)", candy[1])
	return candy
}

func (a *assembler) nextHit(to string) {
	a.move("landing_hit(DI)", to)
	a.op("ADDQ", number(planeBytes), "DI")
}

func (a *assembler) stack(n int) string {
	name := a.lineFunction("stack", n, landingArgument)
	const falling, full, rests, spare = "Y2", "Y3", "Y4", "Y5"
	candy, here := a.flavour(), pairAt(0)
	a.eachLine(func() {
		a.nextHit(falling)
		for i := range n {
			a.load(i, here)
			a.or(here[0], here[1], full)
			a.andNot(falling, full, rests)
			a.and(falling, full, falling)
			for bit := range here {
				a.and(rests, candy[bit], spare)
				a.or(spare, here[bit], here[bit])
			}
			a.store(here, i)
		}
	})
	return name
}

func (a *assembler) shove(n int) string {
	name := a.lineFunction("shove", n, landingArgument)
	const hit = "Y6"
	candy, result := a.flavour(), pairAt(2)
	a.eachLine(func() {
		a.nextHit(hit)
		before := candy
		for i := range n {
			here := pairAt(i % 2)
			a.load(i, here)
			for bit := range here {
				a.xor(before[bit], here[bit], result[bit])
				a.and(hit, result[bit], result[bit])
				a.xor(here[bit], result[bit], result[bit])
			}
			a.store(result, i)
			before = here
		}
	})
	return name
}

// scatter keeps the lanes that land at each depth in the register of that number.
func (a *assembler) scatter(n int) string {
	name := a.lineFunction("scatter", n, landingArgument, argument{"bit", "int", "BX"})
	const set, spare = "Y14", "Y15"
	a.op("IMUL3Q", number(planeBytes), "BX", "BX")
	a.op("ADDQ", "BX", "SI")
	a.ones(y(0))
	for digit := range bits.Len(uint(n - 1)) {
		a.zero(set)
		for line := range n {
			a.move(fmt.Sprintf("(landing_hit+%d)(DI)", line*planeBytes), spare)
			a.and(fmt.Sprintf("(landing_depth+%d)(DI)", (line*depthBits+digit)*planeBytes), spare, spare)
			a.or(spare, set, set)
		}
		for depth := range min(1<<digit, n-1<<digit) {
			a.and(y(depth), set, y(depth+1<<digit))
			a.andNot(y(depth), set, y(depth))
		}
	}
	a.eachLine(func() {
		a.nextHit(set)
		for depth := range n {
			a.and(y(depth), set, spare)
			a.or(at(n-1-depth, 0), spare, spare)
			a.move(spare, at(n-1-depth, 0))
		}
	})
	return name
}

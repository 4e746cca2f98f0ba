package lanes

// portable is the kernels in plain Go. Each works through the lanes one word at a time.
var portable = kernels{
	bySize:     [...]lineKernels{3: anySize, anySize, anySize, anySize, anySize, anySize, anySize, anySize, anySize, anySize},
	match:      match,
	openPairs:  openPairs,
	openBlocks: openBlocks,
	seed:       seed,
	flood:      flood,
	tally:      [...]func(*groups, *grid, int, *Squares, int){tallyOf(1), tallyOf(2), tallyOf(3)},
}

var anySize = lineKernels{pack, pick, stack, shove, scatter}

// pack closes the gaps in a line in rounds. The first moves each candy up by one if an odd number of cells before it
// are empty. The gaps left are all even, so the odd and the even cells can then be packed as lines of their own.
func pack(g *grid, w *walk) {
	for line := range w.size {
		start := w.first + line*w.across
		for stride := 1; stride < w.size; stride *= 2 {
			for offset := range min(stride, w.size-stride) {
				closeOddGaps(g, start+offset*w.step, stride*w.step, (w.size-offset+stride-1)/stride)
			}
		}
	}
}

func closeOddGaps(g *grid, first, step, cells int) {
	for word := range words {
		here := &g[first]
		low, high, odd := here[0][word], here[1][word], uint64(0)
		for i := 1; i < cells; i++ {
			next := &g[first+i*step]
			nextLow, nextHigh := next[0][word], next[1][word]
			odd ^= ^(low | high)
			here[0][word], here[1][word] = low^(low^nextLow)&odd, high^(high^nextHigh)&odd
			here, low, high = next, nextLow, nextHigh
		}
		here[0][word], here[1][word] = low&^odd, high&^odd
	}
}

// pick takes each line's empty cells off the rank. The candy lands in the line that takes it below zero.
func pick(g *grid, w *walk, l *landing, d *deck, first int) {
	for word := range words {
		var rank [rankBits]uint64
		for digit := range rank {
			rank[digit] = d.digits[digit][first+word]
		}
		for line := range w.size {
			end, borrow := w.first+line*w.across+w.size*w.step, uint64(0)
			for digit := range depthBits {
				// The empty cells are all at the end, so a digit of their count flips at each multiple of its value.
				var count uint64
				for depth := 1 << digit; depth <= w.size; depth += 1 << digit {
					c := &g[end-depth*w.step]
					count ^= ^(c[0][word] | c[1][word])
				}
				l.depth[line][digit][word] = rank[digit]
				differ := rank[digit] ^ count
				rank[digit], borrow = differ^borrow, differ&count|borrow&^differ
			}
			for digit := depthBits; digit < rankBits; digit++ {
				rank[digit], borrow = rank[digit]^borrow, borrow&^rank[digit]
			}
			l.hit[line][word] = borrow
		}
	}
}

func stack(g *grid, w *walk, l *landing) {
	for line := range w.size {
		for word, falling := range l.hit[line] {
			for i, at := 0, w.first+line*w.across; i < w.size; i, at = i+1, at+w.step {
				c := &g[at]
				rests := falling &^ (c[0][word] | c[1][word])
				c[0][word] |= rests & l.flavour[0]
				c[1][word] |= rests & l.flavour[1]
				falling ^= rests
			}
		}
	}
}

func shove(g *grid, w *walk, l *landing) {
	for line := range w.size {
		for word, hit := range l.hit[line] {
			low, high := l.flavour[0], l.flavour[1]
			for i, at := 0, w.first+line*w.across; i < w.size; i, at = i+1, at+w.step {
				c := &g[at]
				low, c[0][word] = c[0][word], c[0][word]&^hit|low&hit
				high, c[1][word] = c[1][word], c[1][word]&^hit|high&hit
			}
		}
	}
}

func scatter(g *grid, w *walk, l *landing, bit int) {
	for word := range words {
		at := [1 << depthBits]uint64{^uint64(0)} // the lanes that land at each depth
		for digit := range depthBits {
			var set uint64
			for line := range w.size {
				set |= l.hit[line][word] & l.depth[line][digit][word]
			}
			for depth := range 1 << digit {
				at[depth], at[depth+1<<digit] = at[depth]&^set, at[depth]&set
			}
		}
		for line := range w.size {
			last := w.first + line*w.across + (w.size-1)*w.step
			for depth, lanes := range at[:w.size] {
				g[last-depth*w.step][bit][word] |= lanes & l.hit[line][word]
			}
		}
	}
}

func match(same *layer, g *grid, cells, behind int) {
	for i := behind; i < cells; i++ {
		a, b := &g[i], &g[i-behind]
		for word := range words {
			same[margin+i][word] = (a[0][word] | a[1][word]) &^ ((a[0][word] ^ b[0][word]) | (a[1][word] ^ b[1][word]))
		}
	}
}

func openPairs(s *groups, size int) {
	for i := margin; i < margin+size*size; i++ {
		for word := range words {
			s.open[i][word], s.reached[i][word] = s.left[i][word]|s.up[i][word], 0
		}
	}
}

func openBlocks(s *groups, size int) {
	for i := margin; i < margin+size*size; i++ {
		for word := range words {
			s.open[i][word], s.reached[i][word] = s.left[i][word]&s.up[i][word]&s.left[i-size][word], 0
		}
	}
}

func seed(s *groups, g *grid, cells int) (seeded int) {
	for word := range words {
		var seen1, seen2, seen3 uint64
		for i := range cells {
			open := s.open[margin+i][word] &^ s.reached[margin+i][word]
			low, high := g[i][0][word], g[i][1][word]
			is1, is2, is3 := open&^high, open&^low, open&low&high
			s.open[margin+i][word], s.reached[margin+i][word] = open, is1&^seen1|is2&^seen2|is3&^seen3
			seen1, seen2, seen3 = seen1|is1, seen2|is2, seen3|is3
		}
		seeded |= int(min(seen1, 1) | min(seen2, 1)<<1 | min(seen3, 1)<<2)
	}
	return seeded
}

// flood sweeps forward and back until that reaches nothing new.
func flood(s *groups, size int) {
	end := margin + size*size
	for word := range words {
		for grew := uint64(1); grew != 0; {
			var last uint64
			for i := margin; i < end; i++ {
				last = s.reached[i][word] | s.reached[i-size][word]&s.up[i][word] | last&s.left[i][word]
				s.reached[i][word] = last
			}
			grew = 0
			for i := end - 1; i >= margin; i-- {
				last = s.reached[i][word] | s.reached[i+size][word]&s.up[i+size][word] | last&s.left[i+1][word]
				grew |= last ^ s.reached[i][word]
				s.reached[i][word] = last
			}
		}
	}
}

func tallyOf(flavour uint64) func(*groups, *grid, int, *Squares, int) {
	notLow, notHigh := flavour&1-1, flavour>>1-1
	return func(s *groups, g *grid, cells int, squares *Squares, loose int) {
		// Byte j of counts[k] is the count of lane 8j + k, which a byte is enough for.
		for word := range words {
			var counts [8]uint64
			for i := range cells {
				if in := s.reached[margin+i][word] & (g[i][0][word] ^ notLow) & (g[i][1][word] ^ notHigh); in != 0 {
					for k := range counts {
						counts[k] += in >> k & lowBits
					}
				}
			}
			for lane := range 64 {
				n := uint16(uint8(counts[lane%8] >> (lane / 8 * 8)))
				squares[word*64+lane] += n * (n - uint16(loose))
			}
		}
	}
}

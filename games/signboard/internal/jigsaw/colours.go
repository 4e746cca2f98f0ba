package jigsaw

// worths takes a closer look at a picture in colours or greys than its gains do, to settle what they leave in doubt
// about a layout.
func (m *seams) worths(s Sheet, layout []int) *worths {
	w := &worths{grid: s.Grid}
	for d := range left {
		facing := s.outermost(d.opposite())
		for a, side := range s.outermost(d) {
			for b, other := range facing {
				w.seam[d][a][b] = 13*m.gain[d][a][b]/2 - roughness(side, other)
			}
		}
	}
	if m.split(layout) {
		w.preferSky(s)
	}
	return w
}

// split reports whether two rows of a layout meet badly on the whole, as they do where a horizon lies on a seam.
func (m *seams) split(layout []int) bool {
	for row := 1; row < m.grid; row++ {
		var sum int32
		for place := row * m.grid; place < (row+1)*m.grid; place++ {
			sum += m.gain[down][layout[place-m.grid]][layout[place]]
		}
		if sum < 0 {
			return true
		}
	}
	return false
}

// preferSky settles which of two halves is the upper one: that whose edge is calm and a deep blue, like the sky overhead.
func (w *worths) preferSky(s Sheet) {
	for piece := range s.Pieces() {
		top, foot := s.rim(piece, up).border(), s.rim(piece, down).border()
		var busy, deepTop, deepFoot int32
		for i := range s.Side() {
			busy += log(top[0][i].variance) - log(level*level)
			deepTop += 15*top[1][i].value - 13*top[0][i].value
			deepFoot += 15*foot[1][i].value - 13*foot[0][i].value
		}
		w.addEdge(up, piece, (deepTop-15*busy)/int32(s.Side()))
		w.addEdge(down, piece, -deepFoot/int32(s.Side()))
	}
}

// roughness compares two lines of pixels. It is low where they have just the same colour, and where they change at the
// same spots, which they do even across an outline that lies on the seam.
func roughness(a, b []uint8) int32 {
	var sum int32
	for at := 0; at < len(a); at += 3 {
		var gap, unshared, changes int32
		for i := at; i < at+3; i++ {
			across := int32(a[i]) - int32(b[i])
			gap += across * across
			if at > 0 {
				u, v := int32(a[i])-int32(a[i-3]), int32(b[i])-int32(b[i-3])
				unshared, changes = unshared+(u-v)*(u-v), changes+u*u+v*v
			}
		}
		sum += 10*(log(2+gap)-log(2)) + 28*(log(50+unshared)-log(50+changes))
	}
	return sum / int32(len(a)/3)
}

// crisp reports whether a picture is like a poster, with sharp outlines between smooth fills. In a photograph or a JPEG
// file, the pixels beside an outline are noisy or blurred.
func (s Sheet) crisp() bool {
	outlines, clean := 0, 0
	for y := range s.Pixels.Rect.Dy() {
		row := s.Pixels.Pix[y*s.Pixels.Stride:]
		step := func(x int) (most int32) {
			for i := 4 * x; i < 4*x+3; i++ {
				most = max(most, abs(int32(row[i])-int32(row[i+4])))
			}
			return most
		}
		for x := 2; x < s.Pixels.Rect.Dx()-3; x++ {
			if step(x) > 32 {
				if outlines++; max(step(x-2), step(x+2)) <= 2 {
					clean++
				}
			}
		}
	}
	return 5*clean > outlines
}

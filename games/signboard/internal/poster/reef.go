package poster

import "tiltyard/games/signboard/internal/paint"

// reef is a view under water, with sunlight coming down through the waves.
func (a artist) reef() {
	tones := pick(a,
		[3]paint.Colour{0x6fe6dc, 0x1478c2, 0x14307a},
		[3]paint.Colour{0xa8f0c4, 0x0f94a3, 0x0f3d66},
		[3]paint.Colour{0x8fd6ff, 0x4a5fd6, 0x3a1c7a},
	)
	sunX := a.between(150, 874)
	a.sky(tones[0], tones[1], tones[2], span)
	for y := 50; y < 700; y += a.between(90, 140) {
		a.Glaze(beneath(a.swell(y, 34), 900), tones[2], 18)
	}
	a.Glaze(a.rays(sunX, -160, 30), white, 30)
	a.Glow(sunX, 0, 480, 0xfffbd0, 150)
	a.Fade(beneath(a.swell(730, 70), span), tones[2].Mix(tones[1], 90), tones[2].Dark(80))
	a.scatter(8, 1, 900, 940, func(x, y int) {
		a.kelp(x, y, a.between(220, 520), paint.Colour(0x2fb86b).Mix(pick(a, gold, tones[1], tones[2]), a.between(0, 120)))
	})
	a.Fade(beneath(a.swell(890, 34), span), 0xf7dfa0, 0xc9925a)
	a.Glaze(beneath(a.swell(965, 26), span), 0x8a5227, 60)
	a.scatter(4, 1, 920, 980, func(x, y int) {
		colour := pick(a, brights[0], brights[1], brights[6], brights[7])
		a.Fade(a.coral(paint.Point{X: x, Y: y}, -90, a.between(56, 84), 3), colour.Light(110), colour.Dark(30))
	})
	a.scatter(9, 1, 950, 1010, func(x, y int) {
		at := paint.Pose{X: x, Y: y, Percent: a.between(60, 120), Degrees: a.between(-30, 30)}
		colour := a.bright()
		a.Fade(at.Put(pick(a, paint.Star(0, 0, 42, 17, 5), paint.Oval(0, 0, 30, 19))), colour.Light(90), colour.Dark(40))
	})
	a.scatter(8, 6, 0, 800, func(x, y int) {
		radius := a.between(9, 24)
		a.Glaze(paint.Ring(x, y, radius, radius, 5), white, 150)
	})
	a.scatter(3, 4, 40, 800, func(x, y int) {
		a.fish(paint.Pose{X: x, Y: y, Percent: a.between(42, 108), Degrees: a.between(-22, 22), Mirror: a.toss()})
	})
}

func (a artist) kelp(x, foot, height int, colour paint.Colour) {
	const steps = 20
	phase, lean := a.between(0, 359), a.between(-70, 70)
	outline := make([]paint.Point, 2*steps+2)
	for i := range steps + 1 {
		middle, y := x+lean*i/steps+paint.Sin(phase+i*height/14, 20), foot-height*i/steps
		half := paint.Sin(40+i*140/steps, 20)
		outline[i], outline[len(outline)-1-i] = paint.Point{X: middle - half, Y: y}, paint.Point{X: middle + half, Y: y}
	}
	a.Fade(paint.Shape{outline}, colour.Light(40), colour.Dark(80))
}

// coral is a branch that forks a number of times.
func (a artist) coral(from paint.Point, degrees, length, forks int) paint.Shape {
	to := paint.Point{X: from.X + paint.Cos(degrees, length), Y: from.Y + paint.Sin(degrees, length)}
	s := paint.Line(11+4*forks, from, to)
	if forks > 0 {
		s = append(s, a.coral(to, degrees-a.between(18, 42), length*3/4, forks-1)...)
		s = append(s, a.coral(to, degrees+a.between(18, 42), length*3/4, forks-1)...)
	}
	return s
}

package poster

import "tiltyard/games/signboard/internal/paint"

// city is a harbour town on a night of fireworks.
func (a artist) city() {
	tones := pick(a,
		[3]paint.Colour{0x141a5c, 0x7a3fa8, 0xff9a6b},
		[3]paint.Colour{0x0b2452, 0x1c85a8, 0xffdf8f},
		[3]paint.Colour{0x2e1257, 0xc2407f, 0xffbf5e},
	)
	quay, moonX, moonY := a.between(780, 850), a.between(120, 904), a.between(110, 230)
	a.sky(tones[0], tones[1], tones[2], quay)
	a.Glow(a.between(0, span), a.between(0, 300), 520, a.bright(), 60)
	for radius := 900; radius > 100; radius -= a.between(80, 130) {
		a.Glaze(paint.Ring(moonX, moonY, radius, radius, 44), white, 16)
	}
	a.stars(6, 560)
	a.Glow(moonX, moonY, 250, white, 110)
	a.moon(moonX, moonY, a.between(62, 84), 0xfff1c4)
	for i := range 3 {
		a.firework((moonX+256*(i+1)+a.between(-40, 40))%span, a.between(90, 340), a.between(100, 170))
	}
	for x := a.between(-60, 0); x < span; {
		width, top := a.between(50, 100), a.between(370, 560)
		a.Fade(append(paint.Box(x, top, width, quay-top), paint.Points(x+width/2, top-a.between(0, 90), x+width-14, top, x+14, top)),
			tones[1].Dark(a.between(60, 120)), tones[2].Mix(tones[1], 140))
		x += width - a.between(0, 12)
	}
	a.waters(quay, tones[1].Mix(tones[2], 70), tones[0], moonX, gold)
	for x := a.between(-80, -10); x < span; {
		width := a.between(96, 164)
		a.house(x, a.between(500, 670), width, quay)
		x += width - a.between(2, 10)
	}
	a.Fade(paint.Box(0, quay-6, span, 22), 0x8f7a8c, night)
	a.scatter(3, 1, quay+90, span-30, func(x, y int) {
		a.boat(paint.Pose{X: x, Y: y, Percent: a.between(55, 85), Mirror: a.toss()})
	})
}

func (a artist) moon(x, y, radius int, colour paint.Colour) {
	a.Fade(paint.Disc(x, y, radius), colour.Light(110), colour.Dark(50))
	for angle := a.between(0, 90); angle < 360; angle += a.between(70, 130) {
		out := radius * a.between(30, 64) / 100
		crater := paint.Disc(x+paint.Cos(angle, out), y+paint.Sin(angle, out), radius*a.between(12, 26)/100)
		a.Glaze(crater, colour.Dark(150), 70)
	}
}

func (a artist) firework(x, y, radius int) {
	colour := a.bright().Light(50)
	a.Glow(x, y, radius*3/2, colour, 100)
	var trails, sparks paint.Shape
	for angle := a.between(0, 14); angle < 360; angle += 18 {
		reach := radius * a.between(65, 100) / 100
		ray := paint.Pose{X: x, Y: y, Percent: 100, Degrees: angle}
		trails = append(trails, ray.Put(paint.Polygon(12, 0, reach-18, -5, reach-18, 5))...)
		sparks = append(sparks, ray.Put(paint.Disc(reach, 0, 7))...)
	}
	a.Fill(trails, colour)
	a.Fill(sparks, colour.Light(170))
}

func (a artist) house(x, top, width, foot int) {
	wall, middle := a.bright().Mix(0xc9a08a, 70).Dark(a.between(20, 80)), x+width/2
	a.Glaze(paint.Box(x+8, foot, width-16, (foot-top)/2), wall.Light(40), 70)
	roof := pick(a,
		paint.Polygon(x-8, top+2, middle, top-width*2/3, x+width+8, top+2),
		paint.Polygon(x-6, top+2, x+22, top-48, x+width-22, top-48, x+width+6, top+2),
		append(paint.Shape{paint.Arc(middle, top+2, width/2-6, width/2, 180, 360)}, paint.Box(middle-4, top-width/2-36, 8, 40)...),
	)
	a.Fade(roof, wall.Dark(70), wall.Dark(160))
	a.Fade(paint.Box(x, top, width, foot-top), wall.Light(20), wall.Dark(70))
	a.Fill(paint.Disc(middle, top-22, 10), gold)
	columns, storey := a.between(2, 3), a.between(52, 70)
	pitch := (width - 12) / columns
	for y := top + 20; y < foot-50; y += storey {
		for column := range columns {
			pane := pick(a, gold, gold.Light(120), 0xffa94d, wall.Dark(170))
			a.Fill(paint.Box(x+6+column*pitch+pitch/4, y, pitch/2, storey*4/7), pane)
		}
	}
}

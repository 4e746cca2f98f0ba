package poster

import "tiltyard/games/signboard/internal/paint"

// space is a travel poster for other planets.
func (a artist) space() {
	a.Fade(paint.Box(0, 0, span, span), pick[paint.Colour](a, 0x12164d, 0x2a1152, 0x0a2a4d), 0x3a2a85)
	a.scatter(2, 2, 0, span, func(x, y int) { a.Glow(x, y, a.between(380, 520), a.bright(), 120) })
	x, y, radius := pick(a, 330, 694)+a.between(-40, 40), a.between(420, 520), a.between(150, 190)
	a.Glaze(a.rays(x, y, 15), white, 16)
	tilt := paint.Pose{X: x, Y: y, Percent: 100, Degrees: pick(a, -28, -18, 18, 28)}
	for orbit := 360; orbit < 1200; orbit += a.between(100, 150) {
		a.Glaze(tilt.Put(paint.Ring(0, 0, orbit, orbit*2/3, 7)), a.bright().Light(150), 130)
	}
	a.stars(10, 900)
	a.scatter(3, 2, 230, 820, func(x, y int) { a.moon(x, y, a.between(26, 58), a.bright()) })
	a.planet(tilt, radius)

	ground := pick[paint.Colour](a, 0xe8763f, 0x3fb8a0, 0xd95f9c)
	a.Fade(beneath(a.swell(850, 46), span), ground.Dark(80), ground.Dark(160))
	a.Fade(beneath(a.swell(910, 36), span), ground.Light(50), ground.Dark(70))
	a.Glow(a.between(0, span), span, 300, gold, 110)
	a.scatter(7, 1, 950, 1010, func(x, y int) {
		size := a.between(28, 60)
		a.Fill(paint.Oval(x, y+3, size+8, size/3+7), ground.Light(90))
		a.Fade(paint.Oval(x, y, size, size/3), ground.Dark(170), ground.Dark(70))
	})
	ship := paint.Pose{X: span - x + (span/2-x)/2, Y: a.between(520, 620), Percent: a.between(120, 150), Degrees: a.between(-30, 30)}
	a.Glaze(ship.Put(paint.Polygon(-26, 100, 26, 100, 90, 420, -90, 420)), gold.Light(120), 70)
	a.rocket(ship)
	heading := paint.Pose{X: span / 2, Y: a.between(115, 150), Degrees: a.between(-5, 5)}
	word := pick(a, "SATURN", "EXPLORE", "COSMOS", "LIFT OFF", "VOYAGE", "GALAXY")
	a.title(word, heading, 840, a.between(0, 40), pick(a, gold, brights[4], brights[7]), night)
}

// planet is a banded globe inside its rings.
func (a artist) planet(at paint.Pose, radius int) {
	colour, other, rings := a.bright().Light(40), a.bright(), a.bright().Light(120)
	halfRings := func(from int) {
		for i, outer := range []int{190, 160} {
			out, in := radius*outer/100, radius*(outer-24)/100
			band := paint.Arc(0, 0, out, out*3/10, from, from+180)
			for _, p := range paint.Arc(0, 0, in, in*3/10, from, from+180) {
				band = append(band, paint.Point{X: -p.X, Y: p.Y})
			}
			a.Fill(at.Put(paint.Shape{band}), rings.Mix(other, 90*i))
		}
	}
	halfRings(180)
	a.Fill(at.Put(paint.Disc(0, 0, radius)), colour.Light(70))
	for latitude := -56; latitude < 70; latitude += a.between(12, 24) {
		south := paint.Shape{paint.Arc(0, 0, radius, radius, latitude, 180-latitude)}
		a.Fill(at.Put(south), colour.Mix(other, a.between(0, 170)).Dark(latitude+30))
	}
	a.Glow(at.X-radius/3, at.Y-radius/3, radius*3/4, white, 90)
	halfRings(0)
}

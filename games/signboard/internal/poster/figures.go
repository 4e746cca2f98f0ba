package poster

import "tiltyard/games/signboard/internal/paint"

// Each figure is drawn around the origin, about 200 units across, and put in its place by a pose.

func (a artist) cloud(at paint.Pose, top, bottom paint.Colour) {
	s := paint.Line(44, paint.Points(-110, 0, 110, 0)...)
	for i := range 4 {
		radius := a.between(26, 38) + 16*min(i, 3-i)
		s = append(s, paint.Disc(-75+50*i, 18-radius, radius)...)
	}
	a.Fade(at.Put(s), top, bottom)
}

func (a artist) balloon(at paint.Pose) {
	colour := a.bright()
	a.Fill(at.Put(paint.Line(5, paint.Points(-24, 100, -14, 140, 14, 140, 24, 100)...)), 0x4a2c1a)
	a.Fill(at.Put(paint.Polygon(-21, 132, 21, 132, 16, 162, -16, 162)), 0x8a5227)
	for i, width := range []int{88, 68, 44, 16} {
		gore := append(paint.Arc(0, 0, width, 88, 145, 395), paint.Points(width*3/10, 106, -width*3/10, 106)...)
		stripe := [2]paint.Colour{colour, white}[i%2]
		a.Fade(at.Put(paint.Shape{gore}), stripe.Light(30), stripe.Dark(50))
	}
}

func (a artist) bird(at paint.Pose, colour paint.Colour) {
	a.Fill(at.Put(paint.Polygon(-100, 0, -50, -42, 0, -4, 50, -42, 100, 0, 48, -16, 0, 26, -48, -16)), colour)
}

func (a artist) pine(at paint.Pose, colour paint.Colour) {
	a.Fill(at.Put(paint.Box(-8, -30, 16, 44)), 0x4a2c1a)
	for tier := range 4 {
		foot, half := -20-42*tier, 66-12*tier
		a.Fill(at.Put(paint.Polygon(0, foot-84, half, foot, 0, foot-8, -half, foot)), colour.Dark(70-14*tier))
		a.Fill(at.Put(paint.Polygon(0, foot-84, 0, foot-8, -half, foot)), colour.Light(10*tier))
	}
}

func (a artist) boat(at paint.Pose) {
	colour := a.bright()
	a.Glaze(at.Put(paint.Polygon(-80, 24, 80, 24, 0, 120)), white, 50)
	a.Fade(at.Put(paint.Polygon(-6, -190, -6, -14, -92, -14)), white, 0xe6d8c3)
	a.Fade(at.Put(paint.Polygon(6, -164, 84, -14, 6, -14)), colour.Light(70), colour)
	a.Fill(at.Put(paint.Box(-4, -200, 8, 200)), 0x4a2c1a)
	a.Fade(at.Put(paint.Polygon(-100, -6, 106, -6, 68, 30, -76, 30)), 0xb5452a, 0x5e2417)
}

func (a artist) flower(x, y, radius int, colour paint.Colour) {
	var petals paint.Shape
	for angle := x; angle < x+360; angle += 72 {
		petals = append(petals, paint.Disc(x+paint.Cos(angle, radius), y+paint.Sin(angle, radius), 3*radius/4)...)
	}
	a.Fade(petals, colour.Light(90), colour)
	a.Fill(paint.Disc(x, y, 2*radius/3), gold.Light(90))
}

func (a artist) fish(at paint.Pose) {
	colour, fins := a.bright(), a.bright()
	a.Fade(at.Put(paint.Polygon(-60, 0, -132, -52, -112, 0, -132, 52)), fins.Light(60), fins.Dark(30))
	a.Fill(at.Put(paint.Polygon(36, -42, -34, -86, -50, -30, -36, 72, 14, 44)), fins)
	a.Fade(at.Put(paint.Oval(0, 0, 88, 54)), colour, colour.Light(130))
	stripes := append(paint.Oval(-42, 0, 8, 46), paint.Oval(-10, 0, 10, 53)...)
	a.Glaze(at.Put(append(stripes, paint.Oval(24, 0, 7, 51)...)), pick(a, white, night), 200)
	a.Fill(at.Put(paint.Disc(54, -12, 15)), white)
	a.Fill(at.Put(paint.Disc(57, -12, 8)), night)
}

func (a artist) rocket(at paint.Pose) {
	colour := pick(a, brights[0], brights[1], brights[4], brights[7])
	a.Fill(at.Put(paint.Polygon(-28, 84, 28, 84, 34, 130, 0, 230, -34, 130)), 0xff7a2e)
	a.Fill(at.Put(paint.Polygon(-16, 84, 16, 84, 18, 120, 0, 176, -18, 120)), gold.Light(90))
	a.Fill(at.Put(paint.Polygon(0, -20, 78, 66, 78, 120, 30, 82, -30, 82, -78, 120, -78, 66)), colour.Dark(30))
	a.Fade(at.Put(paint.Shape{paint.Arc(0, 0, 46, 130, 137, 403)}), white, 0xb9bfdc)
	a.Fill(at.Put(paint.Shape{paint.Arc(0, 0, 47, 132, 213, 327)}), colour)
	a.Fill(at.Put(paint.Disc(0, -22, 27)), colour.Dark(70))
	a.Fade(at.Put(paint.Disc(0, -22, 19)), 0xc5f4ff, 0x2b8fd6)
	a.Fill(at.Put(paint.Box(-5, 36, 10, 76)), colour)
}

func (a artist) cup(at paint.Pose) {
	colour := pick(a, brights[0], brights[1], brights[5], brights[6])
	a.Fade(at.Put(paint.Oval(0, 78, 104, 20)), white, 0xc9b8a0)
	a.Fill(at.Put(paint.Ring(76, 16, 38, 34, 13)), colour.Dark(50))
	a.Fade(at.Put(paint.Shape{paint.Arc(0, -20, 80, 102, 0, 180)}), colour.Light(40), colour.Dark(50))
	a.Fill(at.Put(paint.Oval(0, -20, 80, 17)), white)
	a.Fill(at.Put(paint.Oval(0, -19, 69, 11)), 0x5e2f14)
	a.Fill(at.Put(paint.Star(0, 34, 26, 11, 5)), white)
	for x := -36; x <= 36; x += 36 {
		a.Glaze(at.Put(paint.Line(9, paint.Points(x, -48, x+8, -62, x+4, -76, x-6, -90, x-2, -104)...)), 0x8a5227, 150)
	}
}

func (a artist) cone(at paint.Pose) {
	a.Fade(at.Put(paint.Polygon(-52, 0, 52, 0, 0, 122)), 0xf0b865, 0xb06f28)
	a.Fill(at.Put(paint.Line(4, paint.Points(-40, 22, 22, 66, -10, 94, -22, 66, 40, 22)...)), 0x8a5227)
	for _, spot := range paint.Points(-32, -14, 32, -14, 0, -58) {
		colour := a.bright()
		a.Fade(at.Put(paint.Disc(spot.X, spot.Y, 42)), colour.Light(130), colour.Dark(15))
	}
	a.Fill(at.Put(paint.Disc(6, -106, 14)), 0xd41f3a)
}

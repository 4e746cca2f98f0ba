package poster

import "tiltyard/games/signboard/internal/paint"

type shop struct {
	name, motto string
	emblem      func(artist, paint.Pose)
}

// sign is a shop's signboard: a badge on a sunburst, under bunting.
func (a artist) sign() {
	s := pick(a,
		shop{"COFFEE", "OPEN LATE", artist.cup}, shop{"TEA ROOM", "COME IN", artist.cup},
		shop{"GELATO", "HOME MADE", artist.cone}, shop{"SUNDAES", "ICE COLD", artist.cone},
		shop{"MARKET", "FRESH FISH", artist.fish},
		shop{"REGATTA", "SET SAIL", func(a artist, at paint.Pose) { at.Y, at.Percent = at.Y+115, 140; a.boat(at) }},
		shop{"FUNFAIR", "FLY HIGH", func(a artist, at paint.Pose) { at.Y, at.Percent = at.Y-54, 145; a.balloon(at) }},
	)
	tones := pick(a, // the ground from top to bottom, the ribbon, and the badge
		[4]paint.Colour{0xffc93d, 0xf2553f, 0x14667a, 0xbdeee6},
		[4]paint.Colour{0x3fd0c4, 0x1c56a8, 0xd93a3f, 0xffe6a8},
		[4]paint.Colour{0xff9ab8, 0x7a3fc2, 0x0f7a6b, 0xfff0c2},
		[4]paint.Colour{0xc4e05a, 0x14856b, 0xb8326b, 0xffe3cf},
	)
	x, y, ribbon := a.between(450, 574), a.between(540, 590), tones[2]
	a.Fade(paint.Box(0, 0, span, span), tones[0], tones[1])
	a.Glow(pick(a, 0, span), a.between(200, 824), 700, a.bright(), 110)
	a.Glaze(a.rays(x, y, 19), white, 60)
	for radius := 330; radius < 760; radius += a.between(70, 110) {
		a.Glaze(paint.Ring(x, y, radius, radius, 12), ribbon, 60)
	}
	a.scatter(7, 7, 0, span, func(x, y int) {
		at := paint.Pose{X: x, Y: y, Percent: a.between(60, 130), Degrees: a.between(0, 71)}
		a.Fill(at.Put(pick(a, paint.Star(0, 0, 26, 11, 5), paint.Ring(0, 0, 16, 16, 7))), a.bright().Light(130))
	})
	a.Glaze(paint.Star(x+10, y+14, 276, 246, 20), night, 80)
	a.Fade(paint.Star(x, y, 276, 246, 20), gold.Light(110), 0xe8952a)
	a.Fade(paint.Disc(x, y, 228), ribbon.Light(30), ribbon.Dark(70))
	a.Fade(paint.Disc(x, y, 210), white, tones[3].Mix(tones[0], 70))
	s.emblem(a, paint.Pose{X: x, Y: y, Percent: 150, Degrees: a.between(-8, 8)})
	a.bunting(a.between(-20, 30), a.between(-20, 30))
	heading := paint.Pose{X: span / 2, Y: a.between(205, 235), Degrees: a.between(-4, 4)}
	a.title(s.name, heading, 860, 70, gold, ribbon.Dark(130))

	band := paint.Pose{X: span / 2, Y: a.between(850, 890), Percent: 100, Degrees: pick(a, -6, -4, 4, 6)}
	a.Fill(band.Put(paint.Polygon(-480, -30, 480, -30, 440, 28, 480, 86, -480, 86, -440, 28)), ribbon.Dark(100))
	a.Fade(band.Put(paint.Box(-400, -62, 800, 124)), ribbon.Light(40), ribbon.Dark(30))
	a.Fill(band.Put(paint.Lettering(s.motto, 8, 15, 0)), white)
}

// bunting hangs a string of flags between two heights at the picture's edges.
func (a artist) bunting(left, right int) {
	sag, first := a.between(30, 60), a.between(0, len(brights)-1)
	var cord []paint.Point
	for x := a.between(-80, -10); x < span+90; x += 90 {
		cord = append(cord, paint.Point{X: x, Y: left + (right-left)*x/span + paint.Sin(x*180/span, sag)})
	}
	for i, p := range cord[1:] {
		q, colour := cord[i], brights[(first+3*i)%len(brights)]
		a.Fill(paint.Polygon(q.X, q.Y, p.X, p.Y, q.X+45, q.Y+100), white)
		a.Fade(paint.Polygon(q.X+9, q.Y+2, p.X-9, p.Y+2, q.X+45, q.Y+82), colour, colour.Dark(40))
	}
	a.Fill(paint.Line(8, cord...), night)
}

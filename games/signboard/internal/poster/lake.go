package poster

import "tiltyard/games/signboard/internal/paint"

type weather struct{ top, middle, low, sun, rock, grass, water paint.Colour }

// lake is a landscape: balloons over mountains, boats on the water, and a meadow in front.
func (a artist) lake() {
	w := pick(a,
		weather{0x2470d0, 0x7fd0f2, 0xfff0c2, 0xfff3a8, 0x5d6fb3, 0x58b04a, 0x1c8fc4},
		weather{0x43308f, 0xf0698c, 0xffc266, 0xfff0b0, 0x693f94, 0x3d8f63, 0x7a4fb0},
		weather{0x14808f, 0x9fdcc0, 0xffd9a0, 0xff8a4d, 0x8a5a78, 0xd0922e, 0x178a9c},
		weather{0x5a6fd6, 0xf5b0d0, 0xffe9c9, 0xffffff, 0x4f5aa8, 0x2fa37c, 0x3f86d6},
	)
	shore, sunX, sunY := a.between(640, 700), a.between(150, 874), a.between(150, 290)
	a.sky(w.top, w.middle, w.low, shore)
	a.Glaze(a.rays(sunX, sunY, 17), white, 34)
	a.Glow(sunX, sunY, 460, w.sun, 170)
	a.Fade(paint.Disc(sunX, sunY, a.between(62, 88)), w.sun.Light(150), w.sun)
	a.scatter(3, 2, 50, 400, func(x, y int) {
		a.cloud(paint.Pose{X: x, Y: y, Percent: a.between(60, 115)}, white, w.middle.Light(110))
	})
	a.scatter(3, 1, 0, 1, func(x, _ int) { a.mountain(x, a.between(290, 420), shore, w.rock.Mix(w.low, 70), w.low) })
	a.scatter(3, 1, 0, 1, func(x, _ int) { a.mountain(x, a.between(400, 500), shore, w.rock, w.middle) })
	hills := a.swell(shore-56, 30)
	a.Fade(beneath(hills, shore+8), w.grass.Mix(w.low, 70), w.grass.Dark(70))
	for i := a.between(0, 2); i < len(hills); i += a.between(2, 5) {
		a.pine(paint.Pose{X: hills[i].X, Y: hills[i].Y + a.between(10, 30), Percent: a.between(22, 40)}, w.grass.Dark(80))
	}
	a.waters(shore, w.water.Mix(w.low, 130), w.water.Dark(40), sunX, w.sun)
	a.scatter(2, 1, shore+60, shore+130, func(x, y int) {
		a.boat(paint.Pose{X: x, Y: y, Percent: a.between(55, 85), Mirror: a.toss()})
	})
	a.meadow(w.grass)
	a.scatter(5, 2, 20, 380, func(x, y int) {
		a.bird(paint.Pose{X: x, Y: y, Percent: a.between(20, 36), Degrees: a.between(-20, 20)}, w.top.Dark(140))
	})
	a.scatter(3, 1, 90, 380, func(x, y int) {
		a.balloon(paint.Pose{X: x, Y: y, Percent: a.between(50, 105), Degrees: a.between(-6, 6)})
	})
}

func (a artist) mountain(x, top, foot int, rock, haze paint.Colour) {
	left, right := a.between(105, 150), a.between(105, 150) // the slopes, as a run for a drop of 100
	drop, snow, kink := foot-top, a.between(70, 110), a.between(-50, 50)
	a.Fade(paint.Polygon(x, top, x+drop*right/100, foot, x-drop*left/100, foot), rock.Light(30), rock.Mix(haze, 130))
	a.Fill(paint.Polygon(x, top, x+snow*right/100, top+snow, x+snow/2, top+snow*3/4, x+snow/6, top+snow*5/4,
		x-snow/3, top+snow*3/4, x-snow*left/100, top+snow), white)
	a.Glaze(paint.Polygon(x, top, x+drop*right/100, foot, x+kink+70, foot, x+kink-20, top+drop*2/3, x+34, top+drop/3),
		rock.Dark(130), 90)
}

// waters covers the foot of the picture with waves, and the reflection of a light.
func (a artist) waters(shore int, far, near paint.Colour, lightX int, light paint.Colour) {
	a.Fade(paint.Box(0, shore, span, span-shore), far, near)
	for y := shore + 36; y < span; y += a.between(44, 66) {
		a.Glaze(beneath(a.swell(y, 16), y+60), near.Dark(40), 46)
	}
	a.Glow(lightX, shore+60, 260, light, 80)
	a.scatter(7, 5, shore+10, span, func(x, y int) {
		a.Glaze(paint.Oval(x, y, a.between(24, 70), 4), light.Light(90), a.between(70, 170))
	})
}

func (a artist) meadow(grass paint.Colour) {
	back := a.swell(890, 44)
	a.Fade(beneath(back, span), grass.Light(50), grass.Dark(50))
	a.Fade(beneath(a.swell(960, 34), span), grass, grass.Dark(100))
	for _, i := range []int{a.between(1, 6), a.between(8, 14), a.between(54, 63)} {
		a.pine(paint.Pose{X: back[i].X, Y: back[i].Y + 30, Percent: a.between(85, 135)}, grass.Mix(0x0f6b4d, 170))
	}
	a.scatter(13, 2, 930, span, func(x, y int) { a.flower(x, y, a.between(8, 15), a.bright()) })
}

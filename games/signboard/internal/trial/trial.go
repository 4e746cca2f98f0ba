// Package trial makes shuffled pictures whose answers are known, to test and measure the solver on.
package trial

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"math/rand/v2"

	"tiltyard/games/signboard/internal/jigsaw"
)

// The contest's sizes.
const (
	Side = 256
	Grid = 8
)

// Shuffle cuts up a picture. The answer has, for each place, the piece of the shuffled sheet that belongs there.
func Shuffle(picture *image.RGBA, dice *rand.Rand) (shuffled jigsaw.Sheet, answer []int) {
	homes := dice.Perm(Grid * Grid)
	answer = make([]int, len(homes))
	for piece, home := range homes {
		answer[home] = piece
	}
	return jigsaw.Sheet{Pixels: picture, Grid: Grid}.Arrange(homes), answer
}

// Smooth is a picture with no edges in it: a few long waves in each colour, under noise of a standard deviation.
func Smooth(dice *rand.Rand, noise float64) *image.RGBA {
	const waves = 4
	picture := image.NewRGBA(image.Rect(0, 0, Side, Side))
	draw.Draw(picture, picture.Rect, image.Black, image.Point{}, draw.Src)
	for channel := range 3 {
		var across, down, phase [waves]float64
		for i := range waves {
			across[i], down[i], phase[i] = (dice.Float64()-0.5)/12, (dice.Float64()-0.5)/12, 2*math.Pi*dice.Float64()
		}
		for at := range Side * Side {
			value := 128 + noise*dice.NormFloat64()
			for i := range waves {
				value += 28 * math.Sin(across[i]*float64(at%Side)+down[i]*float64(at/Side)+phase[i])
			}
			picture.Pix[4*at+channel] = uint8(min(max(value, 0), 255))
		}
	}
	return picture
}

// Shrink scales a square of a picture, at least Side wide, down to Side by averaging.
func Shrink(picture image.Image, square image.Rectangle) *image.RGBA {
	small := image.NewRGBA(image.Rect(0, 0, Side, Side))
	size := square.Dx()
	for at := range Side * Side {
		x, y := at%Side, at/Side
		block := image.Rect(x*size/Side, y*size/Side, (x+1)*size/Side, (y+1)*size/Side).Add(square.Min)
		var red, green, blue uint64
		for v := block.Min.Y; v < block.Max.Y; v++ {
			for u := block.Min.X; u < block.Max.X; u++ {
				r, g, b, _ := picture.At(u, v).RGBA()
				red, green, blue = red+uint64(r), green+uint64(g), blue+uint64(b)
			}
		}
		n := uint64(block.Dx() * block.Dy())
		small.Set(x, y, color.RGBA64{uint16(red / n), uint16(green / n), uint16(blue / n), 0xffff})
	}
	return small
}

// JPEG is a picture as a JPEG file of some quality.
func JPEG(picture image.Image, quality int) (*bytes.Buffer, error) {
	var file bytes.Buffer
	return &file, jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality})
}

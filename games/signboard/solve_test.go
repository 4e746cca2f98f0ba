package signboard

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/color/palette"
	"image/draw"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tiltyard/games/signboard/internal/trial"
)

func asPNG(picture image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		panic(err)
	}
	return file.Bytes()
}

func answerText(answer []int) string {
	var text string
	for place, piece := range answer {
		text += fmt.Sprint(piece+1) + [2]string{" ", "\n"}[place%8/7]
	}
	return text
}

func TestSolveReadsEveryKindOfPicture(t *testing.T) {
	whole := original(deal(contestGrid, 2)).Pixels
	sheet, answer := trial.Shuffle(whole, rand.New(rand.NewPCG(1, 1)))
	box := whole.Rect
	copied := func(blank func() draw.Image) func(*image.RGBA) image.Image {
		return func(from *image.RGBA) image.Image {
			to := blank()
			draw.Draw(to, box, from, image.Point{}, draw.Src)
			return to
		}
	}
	tinted := func(tint func(color.RGBA) color.NRGBA) func(*image.RGBA) image.Image {
		return func(from *image.RGBA) image.Image {
			to := image.NewNRGBA(box)
			for at := range 256 * 256 {
				to.SetNRGBA(at%256, at/256, tint(from.RGBAAt(at%256, at/256)))
			}
			return to
		}
	}
	for name, convert := range map[string]func(*image.RGBA) image.Image{
		"colour":        copied(func() draw.Image { return image.NewRGBA(box) }),
		"16-bit colour": copied(func() draw.Image { return image.NewNRGBA64(box) }),
		"grey":          copied(func() draw.Image { return image.NewGray(box) }),
		"16-bit grey":   copied(func() draw.Image { return image.NewGray16(box) }),
		"palette":       copied(func() draw.Image { return image.NewPaletted(box, palette.Plan9) }),
		"translucent":   tinted(func(c color.RGBA) color.NRGBA { return color.NRGBA{c.R, c.G, c.B, 100} }),
		"only alpha":    tinted(func(c color.RGBA) color.NRGBA { return color.NRGBA{A: c.G} }),
	} {
		solution := must(solve(bytes.NewReader(asPNG(convert(sheet.Pixels)))))
		if solution.Text != answerText(answer) {
			t.Errorf("%s: got\n%swant\n%s", name, solution.Text, answerText(answer))
		}
		want := convert(whole)
		got := must(png.Decode(bytes.NewReader(asPNG(solution.Picture))))
		for at := range 256 * 256 {
			if x, y := at%256, at/256; color.NRGBA64Model.Convert(got.At(x, y)) != color.NRGBA64Model.Convert(want.At(x, y)) {
				t.Fatalf("%s: the restored picture has %v at %d, %d, want %v", name, got.At(x, y), x, y, want.At(x, y))
			}
		}
	}
	if got := must(solve(must(trial.JPEG(sheet.Pixels, 75)))).Text; got != answerText(answer) {
		t.Errorf("JPEG: got\n%swant\n%s", got, answerText(answer))
	}
}

func TestSolveRestoresSmoothPicturesUnderNoise(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for _, noise := range []float64{0, 2, 5, 10, 15, 20} {
		sheet, answer := trial.Shuffle(trial.Smooth(dice, noise), dice)
		if got := must(solve(bytes.NewReader(asPNG(sheet.Pixels)))).Text; got != answerText(answer) {
			t.Errorf("noise %v: got\n%swant\n%s", noise, got, answerText(answer))
		}
	}
}

// In these, single pixels speak for a wrong layout.
func TestSolveSeesThroughHeavyNoise(t *testing.T) {
	for _, seed := range []uint64{1000, 1014, 1023} {
		dice := rand.New(rand.NewPCG(seed, 1))
		sheet, answer := trial.Shuffle(trial.Smooth(dice, 30), dice)
		if got := must(solve(bytes.NewReader(asPNG(sheet.Pixels)))).Text; got != answerText(answer) {
			t.Errorf("seed %d: got\n%swant\n%s", seed, got, answerText(answer))
		}
	}
}

func TestSolveCutsASheetByTheGridThatItRecords(t *testing.T) {
	s := deal(5, 1)
	// Decoders skip what follows a PNG's last chunk, so the text need not be a chunk of its own here.
	file := append(asPNG(s.seen.sheet.Pixels), "tEXtParameters\x00{\"grid\":5}"...)
	if got := must(solve(bytes.NewReader(file))); !samePixels(got.Picture, original(s).Pixels) || strings.Count(got.Text, "\n") != 5 {
		t.Errorf("got\n%s", got.Text)
	}
}

func TestSolveUsesEachPieceOnceWhateverThePicture(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	for _, side := range []int{8, 24, 200, maxSide} {
		blank, static := image.NewGray(image.Rect(0, 0, side, side)), image.NewGray(image.Rect(0, 0, side, side))
		for i := range static.Pix {
			static.Pix[i] = uint8(255 * dice.IntN(2))
		}
		for _, picture := range []image.Image{blank, static} {
			pieces := strings.Fields(must(solve(bytes.NewReader(asPNG(picture)))).Text)
			if want := strings.Fields(answerText(inOrder(64))); !slices.Equal(slices.Sorted(slices.Values(pieces)), slices.Sorted(slices.Values(want))) {
				t.Errorf("side %d: the answer is %v", side, pieces)
			}
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestSolveSaysWhatIsWrong(t *testing.T) {
	blank := func(width, height int) []byte { return asPNG(image.NewGray(image.Rect(0, 0, width, height))) }
	pixels := deal(contestGrid, 0).seen.sheet.Pixels
	for want, input := range map[string]io.Reader{
		"the input is empty":                       strings.NewReader(""),
		"not a PNG or JPEG":                        strings.NewReader("GIF89a and so on"),
		"over 16 MiB":                              endless{},
		"256 × 128 pixels, and must be square":     bytes.NewReader(blank(256, 128)),
		"250 × 250 pixels, and its side must be a": bytes.NewReader(blank(250, 250)),
		// Only the header is there, so the size must have been checked before the pixels were wanted.
		"1032 × 1032 pixels, and the limit is 1024 × 1024": bytes.NewReader(blank(1032, 1032)[:60]),
		"the PNG file is cut short":                        bytes.NewReader(asPNG(pixels)[:5000]),
		"the JPEG file is cut short":                       io.LimitReader(must(trial.JPEG(pixels, 75)), 5000),
	} {
		if _, err := solve(input); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

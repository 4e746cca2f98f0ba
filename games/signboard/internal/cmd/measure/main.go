// Measure shuffles pictures, hands each to the solver as a file, and counts those that come back with all 64 pieces in
// place. The figures in docs/games/signboard.md come from it.
//
// Given a folder, it takes the PNG and JPEG files in it. Otherwise it takes the game's own pictures, smooth ones or scrawls.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/games/signboard"
	"tiltyard/games/signboard/internal/poster"
	"tiltyard/games/signboard/internal/trial"
)

type tally struct {
	quality         int
	dice            *rand.Rand
	tried, restored int
	// warned counts the answers that the solver called unsure: those that were wrong, and those that were right.
	warned struct{ wrong, right int }
}

func main() {
	first := flag.Uint64("from", 0, "the first seed")
	cases := flag.Uint64("cases", 100, "how many pictures to draw, without a folder")
	noise := flag.Float64("noise", 0, "draw smooth pictures, under noise of this standard deviation")
	drawn := flag.Bool("drawn", false, "take the game's hand-drawn signs, and not its posters")
	scrawls := flag.Bool("scrawls", false, "draw line art in another way than the game does, in four styles by turns")
	crops := flag.Int("crops", 0, "how many random squares to take from each file, in place of its middle square")
	quality := flag.Int("quality", 0, "save each shuffled picture as a JPEG of this quality, and not as a PNG")
	flag.Parse()
	log.SetFlags(0)

	t := tally{quality: *quality, dice: rand.New(rand.NewPCG(*first, 0))}
	for _, folder := range flag.Args() {
		t.folder(folder, *crops)
	}
	for i := uint64(0); flag.NArg() == 0 && i < *cases; i++ {
		seed := *first + i
		name, dice := fmt.Sprint("seed ", seed), rand.New(rand.NewPCG(seed, 1))
		switch style := trial.Style(seed % uint64(trial.Styles)); {
		case *noise > 0:
			t.try(name, trial.Smooth(dice, *noise))
		case *scrawls:
			t.try(fmt.Sprintf("%s (%v)", name, style), trial.Scrawl(dice, style))
		case *drawn:
			t.try(name, poster.DrawByHand(games.NewStream(seed), trial.Side, trial.Grid))
		default:
			t.try(name, poster.Draw(games.NewStream(seed), trial.Side))
		}
	}
	if t.tried == 0 {
		log.Fatal("there are no pictures to try")
	}
	fmt.Printf("restored %d of %d (%.1f%%)\n", t.restored, t.tried, 100*float64(t.restored)/float64(t.tried))
	fmt.Printf("unsure of %d of the %d wrong answers, and of %d right ones\n", t.warned.wrong, t.tried-t.restored, t.warned.right)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func (t *tally) folder(folder string, crops int) {
	for _, entry := range must(os.ReadDir(folder)) {
		name := entry.Name()
		if !slices.Contains([]string{".png", ".jpg", ".jpeg"}, strings.ToLower(filepath.Ext(name))) {
			continue
		}
		picture, _, err := image.Decode(bytes.NewReader(must(os.ReadFile(filepath.Join(folder, name)))))
		if err != nil {
			log.Fatalf("%s: %v", name, err)
		}
		size := picture.Bounds().Size()
		full := min(size.X, size.Y)
		if full < trial.Side {
			log.Printf("%s: skipped, as it is under %d pixels", name, trial.Side)
			continue
		}
		if crops == 0 {
			middle := image.Rect(0, 0, full, full).Add(size.Sub(image.Pt(full, full)).Div(2))
			t.try(name, trial.Shrink(picture, middle))
		}
		for range crops {
			side := max(full-t.dice.IntN(full/2), trial.Side)
			square := image.Rect(0, 0, side, side).Add(image.Pt(t.dice.IntN(size.X-side+1), t.dice.IntN(size.Y-side+1)))
			t.try(fmt.Sprint(name, " ", square), trial.Shrink(picture, square))
		}
	}
}

// try counts a piece as in place if the right one has the same pixels in the file, as in a blank sky.
func (t *tally) try(name string, picture *image.RGBA) {
	sheet, answer := trial.Shuffle(picture, t.dice)
	file := new(bytes.Buffer)
	if t.quality > 0 {
		file = must(trial.JPEG(sheet.Pixels, t.quality))
	} else if err := png.Encode(file, sheet.Pixels); err != nil {
		log.Fatal(err)
	}
	saved, _, err := image.Decode(bytes.NewReader(file.Bytes()))
	draw.Draw(sheet.Pixels, sheet.Pixels.Rect, must(saved, err), image.Point{}, draw.Src)
	solution := must(signboard.Game.Solve(file))
	text, wrong := strings.NewReader(solution.Text), 0
	for _, want := range answer {
		var piece int
		must(fmt.Fscan(text, &piece))
		if !sheet.Alike(piece-1, want) {
			wrong++
		}
	}
	warned := &t.warned.right
	if t.tried++; wrong == 0 {
		t.restored++
	} else {
		warned = &t.warned.wrong
		fmt.Printf("%s: %d pieces out of place\n", name, wrong)
	}
	if solution.Unsure {
		*warned++
	}
}

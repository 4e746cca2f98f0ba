// Measure shuffles pictures, hands each to the solver as a file, and counts those that come back with all 64 pieces in
// place. The figures in docs/games/signboard.md come from it.
//
// Given a folder, it takes the PNG and JPEG files in it. Otherwise it takes the game's own pictures, or smooth ones.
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
}

func main() {
	first := flag.Uint64("from", 0, "the first seed")
	cases := flag.Uint64("cases", 100, "how many pictures to draw, without a folder")
	noise := flag.Float64("noise", 0, "draw smooth pictures, under noise of this standard deviation")
	crops := flag.Int("crops", 0, "how many random squares to take from each file, in place of its middle square")
	quality := flag.Int("quality", 0, "save each shuffled picture as a JPEG of this quality, and not as a PNG")
	flag.Parse()
	log.SetFlags(0)

	t := tally{quality: *quality, dice: rand.New(rand.NewPCG(*first, 0))}
	for _, folder := range flag.Args() {
		t.folder(folder, *crops)
	}
	for i := uint64(0); flag.NArg() == 0 && i < *cases; i++ {
		if name := fmt.Sprint("seed ", *first+i); *noise > 0 {
			t.try(name, trial.Smooth(rand.New(rand.NewPCG(*first+i, 1)), *noise))
		} else {
			t.try(name, poster.Draw(games.NewStream(*first+i), trial.Side))
		}
	}
	if t.tried == 0 {
		log.Fatal("there are no pictures to try")
	}
	fmt.Printf("restored %d of %d (%.1f%%)\n", t.restored, t.tried, 100*float64(t.restored)/float64(t.tried))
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
	solution, wrong := strings.NewReader(must(signboard.Game.Solve(file)).Text), 0
	for _, want := range answer {
		var piece int
		must(fmt.Fscan(solution, &piece))
		if !sheet.Alike(piece-1, want) {
			wrong++
		}
	}
	if t.tried++; wrong == 0 {
		t.restored++
	} else {
		fmt.Printf("%s: %d pieces out of place\n", name, wrong)
	}
}

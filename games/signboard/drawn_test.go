package signboard

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"slices"
	"testing"

	"tiltyard/games"
	"tiltyard/games/signboard/internal/jigsaw"
	"tiltyard/games/signboard/internal/trial"
)

// Stored matches hold only a seed, so a failure here means that they would open with another picture.
func TestHandDrawnSignsNeverChange(t *testing.T) {
	hash := sha256.New()
	for seed := range uint64(36) {
		s := drawn(minGrid+int(seed%6), seed)
		hash.Write(s.seen.sheet.Pixels.Pix)
		hash.Write(fmt.Append(nil, s.homes))
		if slices.ContainsFunc(s.seen.sheet.Pixels.Pix, func(value uint8) bool { return value != 0 && value != 0xff }) {
			t.Errorf("seed %d has a tone between black and white", seed)
		}
	}
	if got, want := fmt.Sprintf("%.8x", hash.Sum(nil)), "0ba8ef9482bad01e"; got != want {
		t.Errorf("the signs hash to %s, want %s", got, want)
	}
}

func TestAPostersParametersAreStoredWithoutDrawn(t *testing.T) {
	if got := string(must(json.Marshal(must(Game.Params([]byte(`{"grid":4}`)))))); got != `{"grid":4}` {
		t.Errorf("they are stored as %s", got)
	}
}

func TestBestRestoresHandDrawnSignsAndHardPosters(t *testing.T) {
	for raw, seeds := range map[string][]uint64{
		`{"grid":8}`:              {1181, 1255, 1287}, // two meadows of like flowers, and a shore that lies on a seam
		`{"grid":3,"drawn":true}`: {1}, `{"grid":4,"drawn":true}`: {2}, `{"grid":5,"drawn":true}`: {3},
		`{"grid":6,"drawn":true}`: {4}, `{"grid":7,"drawn":true}`: {5}, `{"grid":8,"drawn":true}`: {6},
	} {
		for _, seed := range seeds {
			players := []games.Player{must(Game.Player(games.Best))}
			if score := must(Game.Run(must(Game.Params([]byte(raw))), games.Deal{Seed: seed}, players, games.Budget{})).Scores[0]; score != fullScore {
				t.Errorf("%s, seed %d: it scored %d", raw, seed, score)
			}
		}
	}
}

func TestTheCoachsHintsRestoreAHandDrawnSign(t *testing.T) {
	s := drawn(contestGrid, 6)
	for turn(s) == 0 {
		s = must(play(s, hint(s.seen, games.Thinking{}).Move))
		if m := s.seen.maths(); m.Fitting() != trueSeams(s) || m.Needed != swapsToGo(s) {
			t.Fatalf("swap %d: %d seams fit and %d swaps are needed, but got %+v", s.seen.swaps, trueSeams(s), swapsToGo(s), m)
		}
	}
	if s.score() != fullScore {
		t.Errorf("it scored %d", s.score())
	}
}

func TestScrawlsOfEveryStyleAreRestored(t *testing.T) {
	for style := range trial.Styles {
		dice := rand.New(rand.NewPCG(uint64(style), 1))
		whole := trial.Scrawl(dice, style)
		sheet, _ := trial.Shuffle(whole, dice)
		if got := must(solve(bytes.NewReader(asPNG(sheet.Pixels)))); !samePixels(got.Picture, whole) {
			t.Errorf("%v: got\n%s", style, got.Text)
		}
	}
}

func TestLineArtIsSolvedHoweverItWasSaved(t *testing.T) {
	sheet, answer := trial.Shuffle(original(drawn(contestGrid, 7)).Pixels, rand.New(rand.NewPCG(5, 5)))
	redrawn := func(zoom int, paper, ink color.Color) []byte {
		picture := image.NewPaletted(image.Rect(0, 0, 256*zoom, 256*zoom), color.Palette{ink, paper})
		for at := range picture.Pix {
			picture.Pix[at] = sheet.Pixels.RGBAAt(at%picture.Stride/zoom, at/picture.Stride/zoom).R & 1
		}
		return asPNG(picture)
	}
	for name, file := range map[string][]byte{
		"as a JPEG":                must(trial.JPEG(sheet.Pixels, 75)).Bytes(),
		"in chalk, twice the size": redrawn(2, color.RGBA{20, 60, 40, 255}, color.White),
		"on clear film":            redrawn(1, color.Transparent, color.Black),
	} {
		if got := must(solve(bytes.NewReader(file))).Text; got != answerText(answer) {
			t.Errorf("%s: got\n%swant\n%s", name, got, answerText(answer))
		}
	}
}

// Two marks that touch no seam could change places, and no pixel would tell.
func TestAnAnswerThatCannotBeKnownIsUnsure(t *testing.T) {
	for name, whole := range map[string]*image.RGBA{"line art": original(drawn(contestGrid, 3)).Pixels, "poster": original(deal(contestGrid, 2)).Pixels} {
		if name == "poster" && jigsaw.Assemble(jigsaw.Sheet{Pixels: whole, Grid: contestGrid}).Unsure {
			t.Error("the poster is unsure as it is")
		}
		for i, corner := range []image.Point{{64, 96}, {160, 96}} {
			piece := image.Rect(0, 0, 32, 32).Add(corner)
			draw.Draw(whole, piece.Inset(-16), image.White, image.Point{}, draw.Src)
			draw.Draw(whole, piece.Inset(14-i), image.Black, image.Point{}, draw.Src)
		}
		sheet, _ := trial.Shuffle(whole, rand.New(rand.NewPCG(6, 6)))
		if !must(solve(bytes.NewReader(asPNG(sheet.Pixels)))).Unsure {
			t.Errorf("%s: the answer is called sure", name)
		}
	}
}

func BenchmarkDrawn(b *testing.B) {
	b.Run("deal", func(b *testing.B) {
		for seed := uint64(0); b.Loop(); seed++ {
			drawn(contestGrid, seed)
		}
	})
	b.Run("plan", func(b *testing.B) {
		sheet := drawn(contestGrid, 1).seen.sheet
		for b.Loop() {
			jigsaw.Assemble(sheet)
		}
	})
}

package request

import (
	"bytes"
	"image/png"
	"testing"

	"tiltyard/games"
	"tiltyard/games/signboard"
)

func TestAPagesPictureIsLightAndCloseToTheOriginal(t *testing.T) {
	params, err := signboard.Game.Params([]byte(`{"grid":6}`))
	if err != nil {
		t.Fatal(err)
	}
	for _, seed := range []uint64{4, 30, 42, 54, 64} { // of the first hundred, the lightest, a middling one and the heaviest
		position, err := signboard.Game.Start(params, games.Deal{Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		exact := signboard.Game.Picture(position.View(0))
		file, err := CoarsePNG(exact)
		if err != nil || len(file) > heaviestPicture {
			t.Errorf("seed %d: %d bytes, %v", seed, len(file), err)
		}
		coarse, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		for at := range exact.Bounds().Dx() {
			_, want, _, _ := exact.At(at, at).RGBA()
			_, got, _, alpha := coarse.At(at, at).RGBA()
			if max(got, want)-min(got, want) >= 1<<12 || alpha != 0xffff {
				t.Fatalf("seed %d: pixel %d is %v, and was %v", seed, at, coarse.At(at, at), exact.At(at, at))
			}
		}
	}
}

package request

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"net/http"

	"tiltyard/games"
	"tiltyard/server/internal/refusal"
)

// How long a browser may keep a picture.
const (
	ForGood   = "private, max-age=31536000, immutable" // of a stored deal
	ForAnHour = "private, max-age=3600"                // a lesson's or a seed's, which another release may change
)

// WritePicture sends a deal's picture. A program gets its exact pixels, and a page asks for less.
func WritePicture(w http.ResponseWriter, r *http.Request, game *games.Game, view games.View, keep string) error {
	picture := game.Picture(view)
	if picture == nil {
		return refusal.New(refusal.NotFound, messages.Get("no-picture", "game", game.TitleText()))
	}
	encode := encodePNG
	if r.URL.Query().Has("coarse") {
		encode = CoarsePNG
	}
	file, err := encode(picture)
	if err != nil {
		return err
	}
	Keep(w, keep)
	Write(w, http.StatusOK, "image/png", file)
	return nil
}

func encodePNG(picture image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := png.Encode(&file, picture)
	return file.Bytes(), err
}

// heaviestPicture is a picture's share of a page's weight, in bytes.
const heaviestPicture = 42_000

// CoarsePNG keeps five bits of each colour, which nearly halves the file, or four if that is still too heavy. JPEG would
// smear one piece into the next.
func CoarsePNG(picture image.Image) ([]byte, error) {
	file, err := encodePNG(withBits(picture, 5))
	if len(file) > heaviestPicture {
		return encodePNG(withBits(picture, 4))
	}
	return file, err
}

func withBits(picture image.Image, bits int) image.Image {
	c := image.NewNRGBA(picture.Bounds())
	draw.Draw(c, c.Rect, picture, c.Rect.Min, draw.Src)
	for i, level := range c.Pix {
		c.Pix[i] = level&^(0xff>>bits) | level>>bits // black stays black, and opaque stays opaque
	}
	return c
}

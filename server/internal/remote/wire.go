package remote

import (
	"bytes"
	"compress/zlib"
	"errors"
	"image"
	"image/draw"

	"tiltyard/games"
	"tiltyard/games/play"
	"tiltyard/server/internal/refusal"
)

// ErrGarbled ends a series whose line said something that is no answer to the turn that it was sent.
var ErrGarbled = refusal.New(refusal.Invalid, messages.Get("garbled"))

// startJSON opens a game, as web/bot/run.js takes it.
type startJSON struct {
	// Dice seeds the bot's Math.random, so that a game can be played again. It is a hash away from the deal.
	Dice    uint32       `json:"dice"`
	Picture *pictureJSON `json:"picture,omitempty"`

	// These are for a program's line, which makes other messages of them.
	game     *games.Game
	position games.Position
	seat     int
}

// pictureJSON is not a PNG, because some browsers add noise to whatever is read back from a canvas.
type pictureJSON struct {
	Width    int    `json:"width"`
	Height   int    `json:"height"`
	Deflated []byte `json:"deflated"` // red, green, blue and alpha, row by row
}

type turnJSON struct {
	Ply  int        `json:"ply"`
	View games.View `json:"view"`

	game *play.State // for a program's line; it has every move since the start
}

type answerJSON struct {
	Ply   int        `json:"ply"`
	Move  *string    `json:"move"`
	Fault play.Fault `json:"fault"`
}

func pack(picture image.Image) (*pictureJSON, error) {
	if picture == nil {
		return nil, nil
	}
	size := picture.Bounds().Size()
	pixels := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(pixels, pixels.Rect, picture, picture.Bounds().Min, draw.Src)
	var deflated bytes.Buffer
	w := zlib.NewWriter(&deflated)
	_, err := w.Write(pixels.Pix)
	err = errors.Join(err, w.Close())
	return &pictureJSON{size.X, size.Y, deflated.Bytes()}, err
}

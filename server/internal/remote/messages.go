package remote

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"context"
	"encoding/json"
	"errors"
	"image"
	"image/draw"

	"tiltyard/games"
	"tiltyard/server/internal/refusal"
)

// ErrGarbled ends a series whose line said something that is no answer to the turn that it was sent.
var ErrGarbled = refusal.Newf(refusal.Invalid, "the bot's page sent neither a move nor a fault for this turn")

// startJSON opens a game, as web/bot/run.js takes it.
type startJSON struct {
	// Dice seeds the bot's Math.random, so that a game can be played again. It is a hash away from the deal.
	Dice    uint32       `json:"dice"`
	Picture *pictureJSON `json:"picture,omitempty"`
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
}

type answerJSON struct {
	Ply   int     `json:"ply"`
	Move  *string `json:"move"`
	Fault Fault   `json:"fault"`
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

// ask sends the bot its view, and returns its move or what became of it.
func (s Series) ask(ctx context.Context, line Line, now Moment) (string, Fault, error) {
	if err := line.Send(map[string]any{"turn": turnJSON{now.Ply, now.View}}); err != nil {
		return "", "", err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, cmp.Or(s.Patience, Patience), ErrSilent)
	defer cancel()
	message, err := line.Receive(ctx)
	if err != nil {
		return "", "", cmp.Or(context.Cause(ctx), err)
	}
	answer := answerJSON{Ply: -1}
	if json.Unmarshal(message, &answer) == nil && answer.Ply == now.Ply {
		switch {
		case answer.Fault == Crashed || answer.Fault == TimeLimit:
			return "", answer.Fault, nil
		case answer.Fault == "" && answer.Move != nil:
			return *answer.Move, "", nil
		}
	}
	return "", "", ErrGarbled
}

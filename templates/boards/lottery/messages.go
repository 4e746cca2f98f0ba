// Package lottery draws the board of games/lottery.
package lottery

import (
	"embed"

	"tiltyard/games/text"
)

//go:embed messages
var messageFiles embed.FS

var messages = text.NewBundle(messageFiles)

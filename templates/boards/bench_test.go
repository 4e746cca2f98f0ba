package boards_test

import (
	"io"
	"testing"

	"tiltyard/games"
	"tiltyard/templates/boards"
	"tiltyard/templates/boards/candy"
	"tiltyard/templates/boards/nim"
)

func BenchmarkDraw(b *testing.B) {
	for _, c := range []struct {
		board        *boards.Board
		params, move string
		plies        int
	}{{candy.Board, `{}`, "L", 50}, {nim.Board, `{"piles":[27]}`, "1 1", 13}} {
		params, err := c.board.Game.Params([]byte(c.params))
		if err != nil {
			b.Fatal(err)
		}
		position, err := c.board.Game.Start(params, games.Deal{})
		for ply := 0; ply < c.plies && err == nil; ply++ {
			position, _, err = position.Play(c.move)
		}
		b.Run(c.board.Game.ID, func(b *testing.B) {
			b.ReportAllocs()
			for err == nil && b.Loop() {
				err = c.board.Draw(boards.Scene{View: position.View(0), ID: "m", Active: true}).Render(b.Context(), io.Discard)
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}

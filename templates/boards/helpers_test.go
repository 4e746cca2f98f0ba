package boards_test

import (
	"context"
	"testing"

	"github.com/a-h/templ"

	"tiltyard/games"
	"tiltyard/templates/boards"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, board *boards.Board, params string) games.Position {
	t.Helper()
	p, err := board.Game.Params([]byte(params))
	must(t, err)
	position, err := board.Game.Start(p, games.Deal{Seed: 1})
	must(t, err)
	return position
}

// render gives "" for no component.
func render(ctx context.Context, t *testing.T, c templ.Component) string {
	t.Helper()
	if c == nil {
		return ""
	}
	html, err := templ.ToGoHTML(ctx, c)
	must(t, err)
	return string(html)
}

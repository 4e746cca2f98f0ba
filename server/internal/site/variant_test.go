package site

import (
	"net/http"
	"testing"
)

func TestAMatchIsNamedForItsRules(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.want("GET /play/nim?piles=3,4&misere", "", "", http.StatusOK, "<title>Misère Nim")
	c.want("GET /play/nim?piles=3,4", "", "", http.StatusOK, "<title>Nim")
	c.want("GET /play/schnitzel?k=30&n=3&m=7", "", "", http.StatusOK, "a move takes from 3 to 6.")
}

func TestPuzzlesKeepTheRulesInTheirAddress(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	const puzzle = "GET /learn/schnitzel/puzzles/2/5?m=30&n=7"
	c.want(puzzle, "", "", http.StatusOK, "a move takes from 7 to 29.")
	c.want(puzzle, "", "", http.StatusOK, `href="/yard/learn/schnitzel/puzzles/3?m=30&amp;n=7"`)
	c.want(puzzle, "", "", http.StatusOK, `data-url="/yard/learn/schnitzel/puzzles/2/5?m=30&amp;n=7"`)
	c.want("GET /learn/schnitzel/puzzles/2/5?m=4&n=3", "", "", http.StatusUnprocessableEntity, "give no puzzle")
	c.want("GET /learn/schnitzel/puzzles/2/5?m=x", "", "", http.StatusUnprocessableEntity, "whole number")
}

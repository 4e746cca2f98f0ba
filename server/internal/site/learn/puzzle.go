package learn

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
)

// puzzleSeeds bounds the seed of a new puzzle, to keep its address short enough to write on a blackboard.
const puzzleSeeds = 1_000_000

func levelPath(game *games.Game, level int) string {
	return fmt.Sprintf("/learn/%s/puzzles/%d", game.ID, level)
}

func (s *server) newPuzzle(w http.ResponseWriter, r *http.Request) error {
	l, err := s.lessonOf(r)
	if err != nil {
		return err
	}
	level, err := levelOf(r, l.Game)
	if err == nil {
		http.Redirect(w, r, fmt.Sprintf("%s%s/%d%s", s.Paths.Base, levelPath(l.Game, level), rand.IntN(puzzleSeeds), queryOf(l.Game, r)), http.StatusFound)
	}
	return err
}

func levelOf(r *http.Request, game *games.Game) (int, error) {
	level, err := strconv.Atoi(chi.URLParam(r, "level"))
	switch {
	case !game.HasPuzzles():
		return 0, refusal.New(refusal.NotFound, messages.Get("no-puzzles", "game", game.TitleText()))
	case err != nil || level < 1 || level > games.PuzzleLevels:
		return 0, refusal.New(refusal.NotFound, messages.Get("bad-level", "last", games.PuzzleLevels))
	}
	return level, nil
}

// dealPuzzle makes the exercise the puzzle that a request's path names.
func (e *exercise) dealPuzzle(r *http.Request) (err error) {
	if e.level, err = levelOf(r, e.game); err != nil {
		return err
	}
	seed, err := strconv.ParseUint(chi.URLParam(r, "seed"), 10, 64)
	if err != nil {
		return refusal.New(refusal.NotFound, messages.Get("bad-puzzle"))
	}
	e.path = fmt.Sprintf("%s/%d", levelPath(e.game, e.level), seed)
	var like games.Params
	if e.query = queryOf(e.game, r); e.query != "" {
		if like, err = e.game.TypedParams(settings(e.game, r)); err != nil {
			return refusal.Wrap(refusal.Invalid, err)
		}
	}
	return e.think(e.ctx, func() (err error) {
		e.step, err = lesson.Puzzle(e.game, e.level, seed, like)
		return refusal.Wrap(refusal.Invalid, err)
	})
}

// settings are the game's parameters in a request's query. A puzzle keeps the rules that they set.
func settings(game *games.Game, r *http.Request) map[string]string {
	query, texts := r.URL.Query(), map[string]string{}
	for _, field := range game.Fields {
		if typed := query.Get(field.Name); typed != "" {
			texts[field.Name] = typed
		}
	}
	return texts
}

// queryOf passes a request's settings on to another puzzle. It starts with "?", or is empty.
func queryOf(game *games.Game, r *http.Request) string {
	query := url.Values{}
	for name, typed := range settings(game, r) {
		query.Set(name, typed)
	}
	if len(query) == 0 {
		return ""
	}
	return "?" + query.Encode()
}

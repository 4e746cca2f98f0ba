package editor

import (
	"cmp"
	"net/http"

	"github.com/go-chi/chi/v5"

	"tiltyard/games"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/site/gameform"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/think"
	pages "tiltyard/templates/editor"
	"tiltyard/templates/fields"
	"tiltyard/templates/table"
	"tiltyard/web"
)

// workerPolicy lets a visitor's code be evaluated, and lets it load and reach nothing. A worker takes its policy from
// its own script's response, and not from its page.
const workerPolicy = "default-src 'none'; script-src 'unsafe-eval'"

func worker(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", workerPolicy)
	http.ServeFileFS(w, r, web.Files, "bot/worker.js")
}

func (s *server) gamesPage(w http.ResponseWriter, r *http.Request) error {
	return request.WritePage(w, r, http.StatusOK, pages.GamesPage(s.Paths, catalog.Boards))
}

func (s *server) page(w http.ResponseWriter, r *http.Request) error {
	board, form, err := gameform.Read(r)
	if err != nil {
		return err
	}
	game := board.Game
	example, err := game.Params([]byte(game.Presets[0].Params))
	if err != nil {
		return err
	}
	for _, field := range game.Fields {
		if name := fields.Input(field); !form.Has(name) {
			form.Set(name, example.Text(field.Name))
		}
	}
	form.Set("seeds", cmp.Or(form.Get("seeds"), "0-49"))
	position, err := s.deal(r, game, example, 0)
	if err != nil {
		return err
	}
	scene := s.scene(game, example, remote.Setup{}, form.Get("opponent"))
	scene.View = position.View(0)
	s.Welcome(w, r) // a socket cannot give the cookie that its runs belong to
	return request.WritePage(w, r, http.StatusOK, pages.Page(s.Paths, pages.Editor{
		Rules: catalog.Rules(game), Frame: table.Frame{Board: board, Scene: scene, Headline: messages.Get("press-play")},
		Values: form, MostSeeds: mostSeeds,
	}))
}

func (s *server) deal(r *http.Request, game *games.Game, params games.Params, seed match.Seed) (position games.Position, err error) {
	err = s.Pool.Do(r.Context(), request.VisitorToken(r), think.Play, func() (err error) {
		position, err = game.Start(params, games.Deal{Seed: uint64(seed)})
		return refusal.Wrap(refusal.Invalid, err)
	})
	return position, err
}

// picture is the picture of a deal that is not stored yet. Its seed is the asker's own choice, and no secret.
func (s *server) picture(w http.ResponseWriter, r *http.Request) error {
	board, form, err := gameform.Read(r)
	if err != nil {
		return err
	}
	params, err := board.Game.Params([]byte(form.Get("params")))
	if err != nil {
		return refusal.Wrap(refusal.Invalid, err)
	}
	seed, err := match.ParseSeed(chi.URLParam(r, "seed"))
	if err != nil {
		return err
	}
	position, err := s.deal(r, board.Game, params, seed)
	if err != nil {
		return err
	}
	return request.WritePicture(w, r, board.Game, position.View(games.Nobody), request.ForAnHour)
}

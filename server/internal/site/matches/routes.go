// Package matches serves matches and watching, as pages and in the API.
package matches

import (
	"encoding/json"
	"net/http"

	"github.com/go-chi/chi/v5"

	"tiltyard/server/internal/arena"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/limit"
	"tiltyard/server/internal/site/live"
	"tiltyard/server/internal/site/request"
)

// Config is what the feature needs.
type Config struct {
	*request.Responder
	Sockets *live.Sockets
	Host    *match.Host
	Arena   *arena.Arena // asked only what budget one of its games had
}

type server struct {
	Config
	pushes       live.Shared[pushKey, sharedPush]
	descriptions live.Shared[*match.Match, json.RawMessage]
}

func newServer(c Config) *server {
	return &server{c, live.NewShared[pushKey, sharedPush](), live.NewShared[*match.Match, json.RawMessage]()}
}

func matchID(r *http.Request) string { return chi.URLParam(r, "id") }

// Mount adds the feature's routes. Uploads is for those that take a whole file.
func Mount(r, uploads chi.Router, limits *limit.Limits, c Config) {
	s := newServer(c)
	uploads = uploads.With(request.Compress, limits.Slow)
	uploads.Post("/watch/open", s.Handle(s.open))
	uploads.Post("/api/v1/replays", s.API(http.StatusCreated, s.apiImport))

	r.Get("/m/{id}/ws", s.Handle(s.pageSocket))
	r.Get("/api/v1/matches/{id}/ws", s.Handle(s.apiSocket))
	// Compressing its short answer would cost more than all the rest of a move.
	r.Post("/api/v1/matches/{id}/moves", s.API(http.StatusOK, s.apiMove))

	r = r.With(request.Compress)
	slow := r.With(limits.Slow)

	r.Get("/play/{game}", s.Handle(s.playPage))
	slow.Post("/play/{game}/drafts/{ticket}", s.Handle(s.keepDraft))
	slow.Get("/play/{game}/drafts/{ticket}/picture", s.Handle(s.draftPicture))
	r.Post("/play/{game}", s.Handle(s.start))
	slow.Get("/embed/{game}", s.framed(s.embedPosition))
	slow.Post("/embed/{game}/drafts/{ticket}", s.Handle(s.keepEmbedded))
	r.Get("/watch", s.Handle(s.watchPage))
	r.Get("/watch/lists", s.Handle(s.watchLists))
	r.Post("/watch", s.Handle(s.startWatching))
	r.Get("/m/{id}/beside/{other}", s.Handle(s.pairPage))
	slow.Get("/m/{id}/beside/{other}/frames", s.Handle(s.pairFrames))
	r.Get("/m/{id}", s.Handle(s.matchPage))
	r.Get("/m/{id}/latest", s.Handle(s.latest))
	slow.Get("/m/{id}/frames", s.Handle(s.frames))
	slow.Get("/m/{id}/comparison", s.Handle(s.comparison))
	r.Get("/m/{id}/replay", s.replayFile(request.Visitor))
	slow.Get("/m/{id}/replay.html", s.Handle(s.savedReplay))
	r.Get("/m/{id}/position", s.Handle(s.toPosition))
	r.Get("/m/{id}/embed", s.framed(s.embedMatch))
	slow.Get("/m/{id}/review", s.Handle(s.review))
	r.Post("/m/{id}/poll", s.Handle(s.pagePoll))
	slow.Post("/m/{id}/maths", s.API(http.StatusOK, s.maths))
	slow.Post("/m/{id}/hint", s.API(http.StatusOK, s.hint(request.Visitor)))
	slow.Post("/m/{id}/assessment", s.API(http.StatusOK, s.assessment))
	r.Post("/m/{id}/retry", s.Handle(s.retry))
	r.Post("/m/{id}/list", s.act(s.list))
	r.Get("/m/{id}/invite/{token}", s.Handle(s.invitation))
	r.Post("/m/{id}/invite/{token}", s.act(s.join))
	r.Post("/m/{id}/undo", s.act(s.undo))
	r.Post("/m/{id}/branch", s.act(s.branch))
	r.Post("/m/{id}/rematch", s.act(s.rematch))
	r.Post("/m/{id}/resign", s.act(s.resign))

	r.Get("/api/v1/games", s.API(http.StatusOK, apiGames))
	r.Post("/api/v1/matches", s.API(http.StatusCreated, s.apiCreate))
	r.Get("/api/v1/matches/{id}", s.apiRead(apiMatch))
	r.Get("/api/v1/matches/{id}/moves", s.apiRead(apiLog))
	r.Get("/api/v1/matches/{id}/truth", s.apiRead(apiTruth))
	r.Get("/api/v1/matches/{id}/replay", s.replayFile(request.Bearer))
	slow.Get("/api/v1/matches/{id}/comparison", s.apiRead(s.apiComparison))
	slow.Get("/api/v1/matches/{id}/review", s.apiRead(s.apiReview))
	slow.Post("/api/v1/matches/{id}/hint", s.API(http.StatusOK, s.hint(request.Bearer)))
	slow.Get("/api/v1/matches/{id}/picture", s.Handle(s.apiPicture))
	r.Post("/api/v1/matches/{id}/autoplay", s.API(http.StatusOK, s.apiAutoPlay))
	r.Post("/api/v1/matches/{id}/resign", s.API(http.StatusOK, s.apiResign))
	r.Post("/api/v1/matches/{id}/branches", s.API(http.StatusCreated, s.apiBranch))
	r.Post("/api/v1/matches/{id}/rematches", s.API(http.StatusCreated, s.apiRematch))
}

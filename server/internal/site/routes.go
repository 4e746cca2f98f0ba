package site

import (
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"
)

// compress is not for a socket, which would have to take over its writer.
var compress = middleware.Compress(5)

func (s *Site) routes(r chi.Router, files *assets) {
	r.MethodNotAllowed(s.handle(func(http.ResponseWriter, *http.Request) error { return errWrongMethod }))
	uploads := r.With(compress, s.slow, s.limitBody(maxReplay))
	uploads.Post("/watch/open", s.handle(s.open))
	uploads.Post("/api/v1/replays", s.api(http.StatusCreated, s.apiImport))

	r = r.With(s.limitBody(maxBody))
	r.Get("/healthz", s.handle(s.health))
	r.Get("/m/{id}/ws", s.handle(s.pageSocket))
	r.Get("/api/v1/matches/{id}/ws", s.handle(s.apiSocket))
	// Compressing its short answer would cost more than all the rest of a move.
	r.Post("/api/v1/matches/{id}/moves", s.api(http.StatusOK, s.apiMove))

	s.arenaRoutes(r)
	s.editorRoutes(r)
	s.learnRoutes(r)
	s.classRoutes(r)

	r = r.With(compress)
	slow := r.With(s.slow)
	r.Get("/assets/{version}/{tree}/*", files.ServeHTTP)

	r.Get("/", s.handle(s.home))
	r.Get("/play/{game}", s.handle(s.setupPage))
	r.Post("/play/{game}", s.handle(s.start))
	r.Get("/watch", s.handle(s.watchPage))
	r.Get("/watch/lists", s.handle(s.watchLists))
	r.Post("/watch", s.handle(s.startWatching))
	r.Get("/m/{id}/beside/{other}", s.handle(s.pairPage))
	slow.Get("/m/{id}/beside/{other}/frames", s.handle(s.pairFrames))
	r.Get("/m/{id}", s.handle(s.matchPage))
	r.Get("/m/{id}/latest", s.handle(s.latest))
	slow.Get("/m/{id}/frames", s.handle(s.frames))
	slow.Get("/m/{id}/comparison", s.handle(s.comparison))
	r.Get("/m/{id}/replay", s.replayFile(visitor))
	r.Get("/m/{id}/embed", s.handle(s.embedPage))
	slow.Get("/m/{id}/review", s.handle(s.review))
	r.Post("/m/{id}/poll", s.handle(s.pagePoll))
	slow.Post("/m/{id}/maths", s.api(http.StatusOK, s.maths))
	slow.Post("/m/{id}/hint", s.api(http.StatusOK, s.hint(visitor)))
	slow.Post("/m/{id}/verdict", s.api(http.StatusOK, s.verdict))
	r.Post("/m/{id}/retry", s.handle(s.retry))
	r.Post("/m/{id}/list", s.act(s.list))
	r.Get("/m/{id}/invite/{token}", s.handle(s.invitation))
	r.Post("/m/{id}/invite/{token}", s.act(s.join))
	r.Post("/m/{id}/undo", s.act(s.undo))
	r.Post("/m/{id}/branch", s.act(s.branch))
	r.Post("/m/{id}/rematch", s.act(s.rematch))
	r.Post("/m/{id}/resign", s.act(s.resign))

	r.Get("/api/v1/games", s.api(http.StatusOK, apiGames))
	r.Post("/api/v1/matches", s.api(http.StatusCreated, s.apiCreate))
	r.Get("/api/v1/matches/{id}", s.apiRead(apiMatch))
	r.Get("/api/v1/matches/{id}/moves", s.apiRead(apiLog))
	r.Get("/api/v1/matches/{id}/truth", s.apiRead(apiTruth))
	r.Get("/api/v1/matches/{id}/replay", s.replayFile(bearer))
	slow.Get("/api/v1/matches/{id}/comparison", s.apiRead(s.apiComparison))
	slow.Get("/api/v1/matches/{id}/review", s.apiRead(s.apiReview))
	slow.Post("/api/v1/matches/{id}/hint", s.api(http.StatusOK, s.hint(bearer)))
	slow.Get("/api/v1/matches/{id}/picture", s.handle(s.apiPicture))
	r.Post("/api/v1/matches/{id}/autoplay", s.api(http.StatusOK, s.apiAutoPlay))
	r.Post("/api/v1/matches/{id}/resign", s.api(http.StatusOK, s.apiResign))
	r.Post("/api/v1/matches/{id}/branches", s.api(http.StatusCreated, s.apiBranch))
	r.Post("/api/v1/matches/{id}/rematches", s.api(http.StatusCreated, s.apiRematch))
}

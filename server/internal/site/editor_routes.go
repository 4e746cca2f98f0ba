package site

import "github.com/go-chi/chi/v5"

func (s *Site) editorRoutes(r chi.Router) {
	r.Get("/editor/{game}/match", s.handle(s.editorMatch))
	r.Get("/editor/{game}/seeds", s.handle(s.editorSeeds))

	r = r.With(compress)
	r.Get("/editor", s.handle(s.editorShelf))
	r.Get("/editor/worker.js", editorWorker)
	r.With(s.slow).Get("/editor/{game}", s.handle(s.editorPage))
	r.With(s.slow).Get("/editor/{game}/pictures/{seed}", s.handle(s.editorPicture))
}

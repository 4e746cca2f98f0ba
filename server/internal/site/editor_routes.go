package site

import "github.com/go-chi/chi/v5"

func (s *Site) editorRoutes(chi.Router) {}

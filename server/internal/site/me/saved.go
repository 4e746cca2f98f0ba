package me

import (
	"fmt"
	"net/http"

	"tiltyard/server/internal/player"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/store"
)

type itemJSON struct {
	Value    string `json:"value"`
	Revision int    `json:"revision"`
}

type savedJSON struct {
	Items map[string]itemJSON `json:"items"`
	// Again asks the browser to send its change again, with the cookie that this answer gives it.
	Again bool `json:"again,omitempty"`
}

func savedOf(items []store.Item) savedJSON {
	saved := savedJSON{Items: map[string]itemJSON{}}
	for _, item := range items {
		saved.Items[item.Name] = itemJSON{item.Value, item.Revision}
	}
	return saved
}

func (s *server) saved(r *http.Request) (any, error) {
	items, err := s.Players.Saved(r.Context(), request.Visitor(r), r.URL.Query().Get("prefix"))
	return savedOf(items), err
}

// savedScript is a script, so that a page's modules have the items as they start.
func (s *server) savedScript(w http.ResponseWriter, r *http.Request) error {
	saved, err := s.saved(r)
	if err != nil {
		return err
	}
	return request.Encode(saved, func(body []byte) error {
		// Otherwise a page on another port of this host could load it with the visitor's cookie.
		w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
		request.Write(w, http.StatusOK, "text/javascript; charset=utf-8", fmt.Appendf(nil, "window.SAVED = %s", body))
		return nil
	})
}

// save stores nothing for a browser that has not shown that it keeps cookies, since it deletes its own copy afterwards.
func (s *server) save(w http.ResponseWriter, r *http.Request) error {
	var change player.Change
	if err := request.ReadJSON(r, &change); err != nil {
		return err
	}
	you := s.Welcome(w, r)
	if request.Visitor(r).Player() == "" {
		return request.WriteJSON(w, http.StatusOK, savedJSON{Again: true})
	}
	items, err := s.Players.Save(r.Context(), you, change)
	if err != nil {
		return err
	}
	return request.WriteJSON(w, http.StatusOK, savedOf(items))
}

func (s *server) forgetLessons(r *http.Request) (any, error) {
	return savedOf(nil), s.Players.ForgetLessons(r.Context(), request.Visitor(r))
}

package site

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"

	"github.com/go-chi/chi/v5"

	"tiltyard/games/text"
	"tiltyard/server/internal/site/request"
	"tiltyard/static"
	"tiltyard/web"
)

// assets serves the embedded files under a path that changes with their content, so that browsers can keep them.
type assets struct {
	version  string
	trees    map[string]fs.FS
	sheets   map[string][]byte // what is served in place of the style sheets in static
	scripts  map[string][]byte // and in place of the scripts in web
	messages map[string][]byte // a script for each language, by its file name
}

func newAssets() (*assets, error) {
	sheets, err := static.Sheets()
	if err != nil {
		return nil, err
	}
	scripts, err := web.Scripts()
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	for _, tree := range []fs.FS{static.Files, web.Files} {
		err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := fs.ReadFile(tree, name)
			hash.Write(content)
			hash.Write(sheets[name])
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	a := &assets{fmt.Sprintf("%x", hash.Sum(nil)[:6]), map[string]fs.FS{"static": static.Files, "web": web.Files}, sheets, scripts, map[string][]byte{}}
	for _, language := range text.Languages() {
		script, err := web.Messages(language)
		if err != nil {
			return nil, err
		}
		a.messages[string(language)+".js"] = script
	}
	return a, fixTypes()
}

func (a *assets) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	tree, name := chi.URLParam(r, "tree"), chi.URLParam(r, "*")
	keep := func() {
		if chi.URLParam(r, "version") == a.version {
			request.Keep(w, "public, max-age=31536000, immutable")
		}
	}
	switch {
	case tree == "messages" && a.messages[name] != nil:
		keep()
		request.Write(w, http.StatusOK, scriptType, a.messages[name])
	case tree == "static" && a.sheets[name] != nil:
		keep()
		request.Write(w, http.StatusOK, "text/css; charset=utf-8", a.sheets[name])
	case tree == "web" && a.scripts[name] != nil:
		keep()
		request.Write(w, http.StatusOK, scriptType, a.scripts[name])
	case tree == "static" && isGzipped(static.Files, name):
		keep()
		serveGzipped(w, r, static.Files, name)
	case a.trees[tree] != nil && path.Ext(name) != "":
		keep()
		http.ServeFileFS(w, r, a.trees[tree], name)
	default:
		http.NotFound(w, r)
	}
}

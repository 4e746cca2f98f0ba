package site

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"

	"github.com/go-chi/chi/v5"

	"tiltyard/static"
	"tiltyard/web"
)

// assets serves the embedded files under a path that changes with their content, so that browsers can keep them.
type assets struct {
	version string
	trees   map[string]fs.FS
}

func newAssets() (*assets, error) {
	hash := sha256.New()
	for _, tree := range []fs.FS{static.Files, web.Files} {
		err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := fs.ReadFile(tree, name)
			hash.Write(content)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	// Some Windows machines register .js as plain text, which browsers refuse to run as a module.
	err := mime.AddExtensionType(".js", "text/javascript; charset=utf-8")
	return &assets{fmt.Sprintf("%x", hash.Sum(nil)[:6]), map[string]fs.FS{"static": static.Files, "web": web.Files}}, err
}

func (a *assets) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	tree, name := a.trees[chi.URLParam(r, "tree")], chi.URLParam(r, "*")
	if tree == nil || path.Ext(name) == "" {
		http.NotFound(w, r)
		return
	}
	if chi.URLParam(r, "version") == a.version {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeFileFS(w, r, tree, name)
}

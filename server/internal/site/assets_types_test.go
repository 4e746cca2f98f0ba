package site

import (
	"io/fs"
	"mime"
	"net/http/httptest"
	"path"
	"testing"

	"tiltyard/static"
	"tiltyard/web"
)

// It is not parallel, since the table of types belongs to the whole process.
func TestAssetsKeepTheirTypesWhateverTheSystemSays(t *testing.T) {
	want := map[string]string{
		".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8", ".svg": "image/svg+xml", ".woff2": "font/woff2",
	}
	for extension := range want {
		must(t, mime.AddExtensionType(extension, "text/plain"))
	}
	site := bareSite(t)
	for name, tree := range map[string]fs.FS{"static": static.Files, "web": web.Files} {
		must(t, fs.WalkDir(tree, ".", func(file string, _ fs.DirEntry, err error) error {
			if kind := want[path.Ext(file)]; kind != "" {
				answer := httptest.NewRecorder()
				site.ServeHTTP(answer, httptest.NewRequest("GET", "/yard/assets/any/"+name+"/"+file, nil))
				if got := answer.Header().Get("Content-Type"); got != kind {
					t.Errorf("%s/%s is served as %s", name, file, got)
				}
			}
			return err
		}))
	}
}

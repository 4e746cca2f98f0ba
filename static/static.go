// Package static embeds the style sheets, icons and vendored files, and lowers the sheets for older browsers.
package static

import (
	"embed"
	"io/fs"
	"path"
	"sync"
)

// Files is served under /assets, but with Sheets in place of its style sheets.
//
//go:embed *.svg */*.css boards previews vendor
var Files embed.FS

// Sheets returns every style sheet as browsers get it, by its name in Files.
var Sheets = sync.OnceValues(func() (map[string][]byte, error) {
	sheets := map[string][]byte{}
	return sheets, fs.WalkDir(Files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".css" {
			return err
		}
		source, err := Files.ReadFile(name)
		if err != nil {
			return err
		}
		css, err := lower(name, string(source))
		sheets[name] = []byte(css)
		return err
	})
})

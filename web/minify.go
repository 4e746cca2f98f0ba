package web

import (
	"fmt"
	"io/fs"
	"path"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
)

// Scripts returns every script as browsers get it, without its comments and spaces, by its name in Files.
var Scripts = sync.OnceValues(func() (map[string][]byte, error) {
	scripts := map[string][]byte{}
	return scripts, fs.WalkDir(Files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".js" {
			return err
		}
		source, err := Files.ReadFile(name)
		result := api.Transform(string(source), api.TransformOptions{Sourcefile: name, MinifyWhitespace: true, Charset: api.CharsetUTF8})
		if len(result.Errors) > 0 {
			return fmt.Errorf("minifying a script: %s", api.FormatMessages(result.Errors, api.FormatMessagesOptions{})[0])
		}
		scripts[name] = result.Code
		return err
	})
})

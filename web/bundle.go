package web

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"tiltyard/static"
)

// Bundle makes one script of a module, such as "matches/saved", and all that it imports. It holds one game's board.
func Bundle(module, game string) (string, error) {
	trees := map[string]fs.FS{"web": Files, "static": static.Files}
	embedded := api.Plugin{Name: "embedded", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "."}, func(to api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: path.Join(path.Dir(to.Importer), to.Path), Namespace: "embedded"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: "."}, func(file api.OnLoadArgs) (api.OnLoadResult, error) {
			tree, name, _ := strings.Cut(file.Path, "/")
			source, err := fs.ReadFile(trees[tree], name)
			// table/stage.js works out the name of a board's module, and a bundler can follow only a fixed one.
			return api.OnLoadResult{Contents: new(strings.ReplaceAll(string(source), "/boards/${game}/", "/boards/"+game+"/"))}, err
		})
	}}
	result := api.Build(api.BuildOptions{
		Stdin:  &api.StdinOptions{Contents: fmt.Sprintf("import %q", "web/"+module+".js")},
		Bundle: true, Format: api.FormatESModule, Plugins: []api.Plugin{embedded},
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, Engines: static.Oldest,
	})
	if len(result.Errors) > 0 {
		return "", fmt.Errorf("bundling %s: %s", module, api.FormatMessages(result.Errors, api.FormatMessagesOptions{})[0])
	}
	return string(result.OutputFiles[0].Contents), nil
}

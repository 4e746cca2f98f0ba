// Package web embeds the browser's modules and their messages. Its tests drive the whole program in a real browser.
package web

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"

	"tiltyard/games/text"
)

// Files is served under /assets, but with Scripts in place of its scripts.
//
//go:embed */*.js bot/*.py */messages boards
var Files embed.FS

// Messages makes the script that gives layout/messages.js every folder's messages in one language.
func Messages(language text.Language) ([]byte, error) {
	all := map[string]text.Forms{}
	err := fs.WalkDir(Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != "messages" {
			return err
		}
		folder, err := fs.Sub(Files, path.Dir(name))
		if err != nil {
			return err
		}
		for _, l := range []text.Language{text.English, language} { // what is not translated stays in English
			file, err := text.ReadFile(folder, l)
			if err != nil {
				return err
			}
			for id, forms := range file {
				all[path.Base(path.Dir(name))+"."+id] = forms
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	object, err := json.Marshal(all)
	return fmt.Appendf(nil, "const MESSAGES = %s;\n", object), err
}

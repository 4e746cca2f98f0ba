package static

import (
	"cmp"
	"encoding/base64"
	"path"
	"regexp"
	"sync"
)

var fontURL = regexp.MustCompile(`url\("?([^"()]+\.woff2)"?\)`)

// Inline is [Sheets] for a page that fetches nothing: each sheet has its fonts inside it.
var Inline = sync.OnceValues(func() (map[string]string, error) {
	sheets, err := Sheets()
	inline := map[string]string{}
	for name, sheet := range sheets {
		inline[name] = fontURL.ReplaceAllStringFunc(string(sheet), func(found string) string {
			font, errFont := Files.ReadFile(path.Join(path.Dir(name), fontURL.FindStringSubmatch(found)[1]))
			err = cmp.Or(err, errFont)
			return "url(data:font/woff2;base64," + base64.StdEncoding.EncodeToString(font) + ")"
		})
	}
	return inline, err
})

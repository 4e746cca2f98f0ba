package matches

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"mime"
	"net/http"
	"strings"

	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	"tiltyard/static"
	"tiltyard/templates/layout"
	pages "tiltyard/templates/matches"
	"tiltyard/templates/table"
	"tiltyard/web"
)

// maxSavedFrames is the most HTML that a saved replay's frames may unpack to. A phone has to hold it all.
const maxSavedFrames = 48 << 20

// savedReplay answers with a match as one page that needs no server. Like a replay file, it waits until the deal is open.
func (s *server) savedReplay(w http.ResponseWriter, r *http.Request) error {
	from := perspective{viewer: request.Visitor(r), saved: true}
	m, err := s.Host.Get(r.Context(), matchID(r), from.viewer)
	if err != nil {
		return err
	}
	if err := m.May(from.viewer, match.Reveal); err != nil {
		return err
	}
	page, err := s.savedPage(r, m, from)
	if err != nil {
		return err
	}
	sheets, err := static.Inline()
	if err != nil {
		return err
	}
	name := fileName(m.Now(from.viewer), ".html")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("inline", map[string]string{"filename": name}))
	w.Header().Set("Content-Security-Policy", page.Policy+"; frame-ancestors 'none'")
	return request.WritePage(w, r, http.StatusOK, pages.SavedPage(layout.Site{Inline: sheets}, page))
}

func (s *server) savedPage(r *http.Request, m *match.Match, from perspective) (page pages.Saved, err error) {
	v, first, err := s.tableAt(m, from, 0, false)
	if err != nil {
		return page, err
	}
	end := from.view(m, m.Plies())
	page = pages.Saved{
		Match: pages.Match{
			Title: titleOf(v), Rules: catalog.RulesWith(v.Game, v.Params),
			Frame: first, Plies: end.Ply, Shown: new(0), Over: true, Studied: true, Pace: first.Board.Pace,
		},
		Players: frame.Players(end), Notes: marksOf(end),
	}
	if link, ok := linkTo(v); ok {
		page.Play = s.Absolute(r, linkPath("/play", link))
	}
	if page.Table, err = request.Render(r.Context(), table.Draw(first)); err != nil {
		return page, err
	}
	if picture := v.Game.Picture(v.Board); picture != nil {
		file, err := request.CoarsePNG(picture)
		if err != nil {
			return page, err
		}
		page.Table = strings.ReplaceAll(page.Table, first.Scene.Picture, "data:image/png;base64,"+base64.StdEncoding.EncodeToString(file))
	}
	if page.Frames, err = s.savedFrames(r.Context(), m, from, first.Scene.Picture); err != nil {
		return page, err
	}
	page.Scripts, err = savedScripts(v.Game.ID, text.LanguageOf(r.Context()))
	page.Policy = policyFor(page.Scripts)
	return page, err
}

// noPicture stands for the picture in a saved frame. web/matches/saved.js puts the page's one copy in its place.
const noPicture = "data:,"

// savedFrames is every frame, as lines of JSON in zlib in base64. Those of the all-seeing view follow, where it differs.
func (s *server) savedFrames(ctx context.Context, m *match.Match, from perspective, pictureURL string) (string, error) {
	var packed bytes.Buffer
	lines, size := zlib.NewWriter(&packed), 0
	sights := []bool{false}
	if pages.HasTruth(m.Now(from.viewer).Game) {
		sights = append(sights, true)
	}
	for _, from.truth = range sights {
		for ply := 0; ply <= m.Plies(); ply++ {
			f, err := s.renderFrame(ctx, m, from, ply, false)
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return "", err
			}
			if size += len(f.HTML); size > maxSavedFrames {
				return "", refusal.New(refusal.Invalid, messages.Get("saved.too-large"))
			}
			f.HTML = strings.ReplaceAll(f.HTML, pictureURL, noPicture)
			if err := writeLine(lines, f); err != nil {
				return "", err
			}
		}
	}
	err := lines.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes()), err
}

func writeLine(lines *zlib.Writer, f frame.JSON) error {
	return request.Encode(f, func(line []byte) error {
		_, err := lines.Write(line)
		return err
	})
}

// savedScripts are what a page would otherwise fetch. The last is a module.
func savedScripts(game string, language text.Language) ([]string, error) {
	idiomorph, errMorph := static.Files.ReadFile("vendor/idiomorph/idiomorph.min.js")
	words, errWords := web.Messages(language)
	module, errModule := web.Bundle("matches/saved", game)
	return []string{string(idiomorph), string(words), module}, cmp.Or(errMorph, errWords, errModule)
}

// policyFor lets a page run these scripts alone, and reach nothing outside itself.
func policyFor(scripts []string) string {
	policy := "default-src 'none'; style-src 'unsafe-inline'; img-src data: blob:; font-src data:; form-action 'none'; base-uri 'none'; script-src"
	for _, script := range scripts {
		hash := sha256.Sum256([]byte(script))
		policy += fmt.Sprintf(" 'sha256-%s'", base64.StdEncoding.EncodeToString(hash[:]))
	}
	return policy
}

package site

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/xuri/excelize/v2"

	"tiltyard/games/text"
)

// reads checks a page's language, for a browser that prefers another.
func (c client) reads(language text.Language, request, preferred string) answer {
	c.t.Helper()
	a := c.send(request, "", "", "Accept-Language", preferred)
	if !strings.Contains(a.body, `<html lang="`+string(language)+`"`) || a.Header.Get("Content-Language") != string(language) {
		c.t.Errorf("%s, preferring %q, is not in %s: %d %.100s", request, preferred, language, a.StatusCode, a.body)
	}
	if vary := strings.Join(a.Header.Values("Vary"), ", "); !strings.Contains(vary, "Accept-Language") || !strings.Contains(vary, "Cookie") {
		c.t.Errorf("%s varies by %q", request, vary)
	}
	return a
}

func TestTheBrowsersLanguageIsTheDefaultAndAChoiceIsRemembered(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	for preferred, want := range map[string]text.Language{
		"": "en", "ja": "ja", "ja-JP,en;q=0.8": "ja", "en-US,sk;q=0.9": "en", "tlh,sk-SK;q=0.7,en;q=0.3": "sk", "en;q=0.2,SK": "sk",
		"sk;q=0,tlh": "en", "*": "en", ";;=,": "en", "ja," + strings.Repeat("tlh;q=0.1,", 500): "ja",
	} {
		c.reads(want, "GET /", preferred)
	}
	c.reads("ja", "GET /?lang=tlh", "ja")
	c.reads("sk", "GET /play/nim?piles=1,2&lang=sk&seed=3", "ja") // a position's link refuses names that it does not know
	c.reads("sk", "GET /learn", "ja")
	c.reads("sk", "GET /nowhere", "ja")

	// Neither somebody else's article nor a page's own script chooses for the visitor.
	c.reads("ja", "GET /embed/nim?piles=1,2&lang=ja", "en")
	c.send("GET /nowhere?lang=ja", "", "", "Accept", "application/json")
	page := c.reads("sk", "GET /", "ja")

	script := regexp.MustCompile(`/assets/\w+/messages/sk.js`).FindString(page.body)
	if a := c.want("GET "+script+"?lang=ja", "", "", http.StatusOK, "MESSAGES"); strings.Contains(strings.Join(a.Header.Values("Vary"), ""), "Cookie") || len(a.Cookies()) > 0 {
		t.Errorf("what caches keep has %v", a.Header)
	}
	if a := c.send("GET /api/v1/matches/none?lang=ja", "", "", "Accept-Language", "ja"); a.body != c.stranger().send("GET /api/v1/matches/none", "", "").body {
		t.Errorf("the API says %s", a.body)
	}
}

func TestTheSwitchLeadsToAPageThatExists(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.want("GET /watch?game=nim&lang=en", "", "", http.StatusOK, `href="?game=nim&amp;lang=ja"`)
	for from, want := range map[string]string{
		c.url + "/play/nim?preset=own": "/play/nim?preset=own&amp;lang=ja", c.url + "/m/x/poll": "/?lang=ja", "": "/?lang=ja", c.url + "//elsewhere.test/": "/?lang=ja",
	} {
		if a := c.send("POST /play/nim", "", "preset=own&param.piles=%3F", "Referer", from); !strings.Contains(a.body, `href="/yard`+want+`"`) {
			t.Errorf("a form from %q is refused with no link to %s", from, want)
		}
	}
}

func TestEverybodyAtOneMatchReadsTheirOwnLanguage(t *testing.T) {
	t.Parallel()
	host := newClient(t)
	friend, fan, guest := host.stranger(), host.stranger(), host.stranger()
	made := host.send("POST /play/nim?lang=sk", "", "preset=own&param.piles=5&opponent=friend")
	page := strings.TrimPrefix(made.Request.URL.String(), host.url)
	friend.reads("ja", "POST "+page+regexp.MustCompile(`/invite/\w+`).FindString(made.body)+"?lang=ja", "en")
	fan.reads("sk", "GET "+page+"?lang=sk", "en")
	sockets := []*websocket.Conn{host.dial(page + "/ws"), friend.dial(page + "/ws"), fan.dial(page + "/ws"), guest.dial(page + "/ws")}
	must(t, sockets[0].WriteJSON(map[string]any{"ply": 0, "move": "1 1"}))
	slovak, japanese := regexp.MustCompile(`[ôťľ]`), regexp.MustCompile(`\p{Hiragana}`)
	for i, language := range []string{"sk", "ja", "sk", "en"} {
		heard := strings.Join(host.hear(sockets[i], `"frame":{"ply":1`), "")
		if slovak.MatchString(heard) != (language == "sk") || japanese.MatchString(heard) != (language == "ja") {
			t.Errorf("reader %d, of %s, hears %s", i, language, heard)
		}
	}
}

func TestAClassHasALanguageForTheRoomAndAsItsStudentsDefault(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.want("POST /api/v1/classes", "", `{"language":"tlh"}`, http.StatusUnprocessableEntity, "there is no language")
	c.want("POST /api/v1/classes", "", `{"language":"sk-SK"}`, http.StatusCreated, `"language":"sk"`)

	teacher, student := c.stranger(), c.stranger()
	class := strings.TrimPrefix(teacher.reads("ja", "POST /class", "ja").Request.URL.String(), c.url)
	join := strings.Replace(class, "/class/", "/join/", 1)
	student.reads("ja", "GET "+join, "en")
	student.want("POST "+join, "", "name=Ann", http.StatusOK, `lang="ja"`)

	teacher.want("POST "+class+"/teacher/poll", "", `{"message":{"command":{"do":"language","language":"tlh"}}}`, http.StatusOK, "There is no language")
	teacher.want("POST "+class+"/teacher/poll", "", `{"message":{"command":{"do":"language","language":"sk"}}}`, http.StatusOK, "")
	teacher.reads("en", "GET "+class+"?lang=en", "ja")
	for _, page := range []string{"/projector?", "/cards?", "/worksheet?idea=nim+1&puzzles=2&sheet=1&"} {
		teacher.reads("sk", "GET "+class+page, "ja")
		teacher.reads("ja", "GET "+class+page+"lang=ja", "sk")
	}
	for query, marks := range map[string]string{"": "Hodnotenie", "?lang=ja": "成績"} {
		book, err := excelize.OpenReader(strings.NewReader(teacher.send("GET "+class+"/results.xlsx"+query, "", "").body))
		if must(t, err); book.GetSheetName(0) != marks {
			t.Errorf("the gradebook%s has the sheets %q", query, book.GetSheetList())
		}
	}
	teacher.want("POST "+class+"/projector/poll", "", "{}", http.StatusOK, `"data":"sk"`)
	teacher.reads("en", "GET "+class, "ja")

	student.reads("sk", "GET "+join+"/homework", "en")
	student.reads("sk", "GET "+join+"/homework/9", "en") // a refusal
	student.reads("ja", "GET "+join+"?lang=ja", "en")
	student.want("POST "+class+"/student/poll", "", "{}", http.StatusOK, `"data":"ja"`)
}

func TestNamesAreInTheReadersAlphabet(t *testing.T) {
	t.Parallel()
	teacher := newClient(t)
	class := strings.TrimPrefix(teacher.send("POST /class", "", "").Request.URL.String(), teacher.url)
	teacher.want("POST "+class+"/teacher/poll", "", `{"message":{"command":{"do":"enrol","names":["Iva","Chris","Čeněk","Hana","Cyril"]}}}`, http.StatusOK, "")
	for language, order := range map[string]string{"en": "Čeněk.*Chris.*Cyril.*Hana.*Iva", "sk": "Cyril.*Čeněk.*Hana.*Chris.*Iva"} {
		if page := teacher.send("GET "+class+"/students?lang="+language, "", "").body; !regexp.MustCompile("(?s)" + order).MatchString(page) {
			t.Errorf("in %s the order is not %s", language, order)
		}
	}
}

func TestNamesInKanjiKeepTheRegistersOrder(t *testing.T) {
	t.Parallel()
	teacher := newClient(t)
	class := strings.TrimPrefix(teacher.send("POST /class", "", "").Request.URL.String(), teacher.url)
	teacher.want("POST "+class+"/teacher/poll", "", `{"message":{"command":{"do":"enrol","names":["青木","佐藤","スミス","高橋"]}}}`, http.StatusOK, "")
	if page := teacher.send("GET "+class+"/students?lang=ja", "", "").body; !regexp.MustCompile("(?s)青木.*佐藤.*スミス.*高橋").MatchString(page) {
		t.Error("Aoki, Sato, Smith and Takahashi are not in that order")
	}
}

func TestWhatEarlierReleasesStoredSpeaksFromCatalogues(t *testing.T) {
	t.Parallel()
	p := newProofreader(t)
	folders, err := filepath.Glob("testdata/release?")
	must(t, err)
	for _, folder := range folders {
		r := pseudoReader{openRelease(t, folder), p}
		files, err := filepath.Glob(folder + "/*.json")
		must(t, err)
		for _, file := range files {
			_, id, _ := strings.Cut(strings.TrimSuffix(filepath.Base(file), ".json"), "-")
			for _, part := range []string{"", "/frames", "/embed"} {
				r.open("GET /m/"+id+part, "")
			}
		}
	}

	c, _ := openReleasedClasses(t)
	sequel, err := os.ReadFile(filepath.Join(releasedClasses, "sequel.jsonl"))
	must(t, err)
	read := map[string]bool{}
	for line := range strings.Lines(string(sequel)) {
		var step struct {
			Route, Token string
			Answer       any
		}
		must(t, json.Unmarshal([]byte(line), &step))
		class, _ := step.Answer.(map[string]any)
		if role, _ := class["role"].(string); role != "" && !read[step.Token] {
			read[step.Token] = true
			path := "/class/" + class["code"].(string)
			requests := []string{"POST " + path + "/student/poll"}
			if role == "teacher" {
				requests = []string{"POST " + path + "/teacher/poll", "POST " + path + "/projector/poll", "GET " + path + "/progress"}
			}
			for _, request := range requests {
				if a := p.read(c.stranger().send(request+"?lang=en-XA", "", "{}", "Cookie", "tiltyard="+step.Token)); a.StatusCode != http.StatusOK {
					t.Errorf("%s answers %d", request, a.StatusCode)
				}
			}
		}
	}
	if len(read) < 9 {
		t.Errorf("only %d pages of classes were read", len(read))
	}
}

package site

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"net/http"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/request"
	"tiltyard/server/internal/store/storetest"
)

func changeOf(name, value string, base int) string {
	body, _ := json.Marshal(map[string]any{"name": name, "value": value, "base": base})
	return string(body)
}

// keep saves an item as a page does, which asks again once it has a cookie.
func (c client) keep(name, value string) {
	c.t.Helper()
	if strings.Contains(c.want("POST /me/saved", "", changeOf(name, value, 0), http.StatusOK, "").body, `"again":true`) {
		c.want("POST /me/saved", "", changeOf(name, value, 0), http.StatusOK, name)
	}
}

// privateLink is the path of the client's link. With "replace=true" it is a new one.
func (c client) privateLink(form string) string {
	c.t.Helper()
	c.says("/me")
	return regexp.MustCompile(`/me/key/\w+`).FindString(c.want("POST /me/link", "", form, http.StatusOK, "").body)
}

func (c client) linkTo(link string) {
	c.t.Helper()
	c.says(link, "Continue on this device?")
	c.want("POST "+link, "", "", http.StatusOK, "This device is linked.")
}

func TestALinkJoinsTwoDevicesAndLosesNothingOfEither(t *testing.T) {
	t.Parallel()
	laptop := newClient(t)
	phone := laptop.stranger()
	laptop.winNim("opponent=easy")
	laptop.keep("bot.nim", `"laptop's code"`)
	laptop.keep("learn:/learn/nim/steps/twins", "true")
	score := laptop.playCandy(laptop.begin("/daily", ""), "FLFR")
	going := laptop.begin("/play/candy", "opponent=alone")
	watching := laptop.dial(going + "/ws") // which keeps the match in memory
	laptop.hear(watching, `"ply":0`)
	phone.says(phone.winNim("opponent=hard")+"/standing", "You win the medal")
	phone.keep("bot.nim", `"phone's code"`)
	phone.keep("learn:/learn/nim/steps/copycat", "true")
	phone.playCandy(phone.begin("/daily", ""), "B")
	own := phone.begin("/play/candy", "opponent=alone")

	link := laptop.privateLink("")
	if again := laptop.privateLink(""); again != link {
		t.Errorf("the link changed from %s to %s", link, again)
	}
	phone.says(link)
	phone.says("/me", "1 medal") // looking at a link does nothing
	phone.linkTo(link)
	for ply, device := range []client{laptop, phone} {
		device.says("/me", "2 medals", "2 lesson steps", "1 bot")
		device.says("/me/saved", `"bot.nim":{"value":"\"laptop's code\""`, "phone's code")
		device.says("/daily", grouped(score), "1 of 1")
		device.says("/", going, own, "of the lesson are left")
		device.turn(going, ply, "F")
		device.turn(own, ply, "F")
	}
	laptop.stranger().says("/me/saved", "!code")
	if strings.Contains(laptop.log.String(), path.Base(link)) {
		t.Error("the link is in the log")
	}

	fresh := laptop.privateLink("replace=true")
	phone.want("GET "+link, "", "", http.StatusNotFound, "This link does not work.")
	phone.says("/me", "0 medals", "0 bots")
	phone.want("POST "+going+"/resign", "", "", http.StatusForbidden, "")
	if phone.privateLink("") == link {
		t.Error("a device that was shut out brought the old link back")
	}
	phone.linkTo(fresh)
	phone.want("POST /me/leave", "", "", http.StatusOK, "0 medals")
	laptop.says("/me", "2 medals")
}

func TestAnOpenPageKeepsItsSeatWhenItsPlayerGetsALink(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	page := c.begin("/play/candy", "opponent=alone")
	socket := c.dial(page + "/ws")
	c.hear(socket, `"playing":true`)
	late := c.as(c.cookieNamed(request.CookieName)) // a request that left before the new cookie came
	c.privateLink("")

	if _, push, err := socket.ReadMessage(); !websocket.IsCloseError(err, websocket.CloseTryAgainLater) {
		t.Errorf("the socket was not told to connect again, but got %.60s, %v", push, err)
	}
	c.hear(c.dial(page+"/ws"), `"playing":true`)

	known := regexp.MustCompile(`"known":"[^"]*"`).FindString(late.want("POST "+page+"/poll", "", "{}", http.StatusOK, "").body)
	c.want("POST "+page+"/poll", "", "{"+known+"}", http.StatusOK, `"playing":true`)
}

func TestATryAfterUnlinkingNeverReplacesTheFirst(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.begin(c.begin("/daily", "")+"/resign", "")
	link := c.privateLink("")
	c.want("POST /me/leave", "", "", http.StatusOK, "no longer linked")
	c.playCandy(c.begin("/daily", ""), "FLFR") // the browser may be the next pupil's now
	c.says("/daily", "1 of 1")
	c.linkTo(link)
	c.says("/daily", "it has no score")
	c.stranger().says("/daily", "!so far")
}

func TestAnUnlinkedBrowserCannotMakeItsOldLinkAgain(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	c.keep("bot.nim", `"the first pupil's code"`)
	link := c.privateLink("")
	c.want("POST /me/leave", "", "", http.StatusOK, "no longer linked")
	next := c.as(c.cookieNamed(request.CookieName)) // the same browser, with its other cookies deleted
	if next.privateLink("") == link {
		t.Error("the next pupil got the first one's link")
	}
	next.says("/me", "0 bots")
}

func TestALinkTakesAnotherLinksDataOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	anna := newClient(t)
	ben, school := anna.stranger(), anna.stranger()
	anna.keep("bot.nim", `"Anna's code"`)
	ben.keep("bot.candy", `"Ben's code"`)
	annas, bens := anna.privateLink(""), ben.privateLink("")
	school.linkTo(annas) // and she forgets to unlink it
	school.linkTo(bens)
	anna.says("/me/saved", "Anna's code", "!Ben's code")
	school.says("/me/saved", "Ben's code", "!Anna's code")

	// One person may have made a link on each of two devices.
	anna.says(bens, "another private link", `name="add"`)
	anna.want("POST "+bens, "", "add=true", http.StatusOK, "2 bots")
	school.want("GET "+annas, "", "", http.StatusNotFound, "")
	anna.stranger().says(bens, "!another private link")
}

func TestALinkOpensNoClassAndKeepsTheDevicesOwn(t *testing.T) {
	t.Parallel()
	teacher := newClient(t)
	pupil := teacher.stranger()
	class, other := teacher.send("POST /class", "", "").Request.URL.String(), pupil.send("POST /class", "", "").Request.URL.String()
	pupil.linkTo(teacher.privateLink(""))
	if a := pupil.send("GET "+class, "", ""); a.StatusCode != http.StatusForbidden {
		t.Errorf("a linked device gets %d for the teacher's page", a.StatusCode)
	}
	pupil.want("POST /me/forget", "", "", http.StatusOK, "deleted")
	teacher.says(class)
	pupil.says(other)
}

func TestForgetMeLeavesNothingInTheDatabase(t *testing.T) {
	t.Parallel()
	where := storetest.New(t)
	c := clientOn(t, where)
	friend, phone := c.stranger(), c.stranger()
	won := c.winNim("opponent=easy")
	challenge := c.challengeTo(won)
	answer := friend.begin(challenge, "")
	c.keep("bot.nim", `"my code"`)
	c.playCandy(c.begin("/daily", ""), "FLFR")
	c.says("/daily", "Foresight")
	going, shared := c.begin("/play/candy", ""), c.begin("/play/nim", "opponent=friend")
	friend.begin(regexp.MustCompile(`/m/\w+/invite/\w+`).FindString(c.says(shared)), "")
	link := c.privateLink("")
	phone.linkTo(link)
	c.says("/me", "1 medal", "1 bot")
	keys := []string{match.Bearer(c.cookieNamed(request.CookieName)).Key(), match.Bearer(c.cookieNamed(request.SharedCookie)).Key()}
	if tablesWith(t, where, keys[1]) == nil {
		t.Fatal("the search finds nothing even before")
	}

	c.want("POST /me/forget", "", "", http.StatusOK, "are deleted")
	for _, trace := range append(keys, "my code", path.Base(won)) {
		if tables := tablesWith(t, where, trace); tables != nil {
			t.Errorf("%s is still in %v", trace, tables)
		}
	}
	for _, device := range []client{c, phone} {
		device.says("/me", "0 medals", "0 bots")
		device.says("/", "!/m/")
		for _, gone := range []string{won, going, challenge, link} {
			device.want("GET "+gone, "", "", http.StatusNotFound, "")
		}
	}
	friend.says("/", shared)
	friend.playNim(answer, true)
	friend.says(answer + "/standing")
}

// tablesWith searches every row of a database for a text.
func tablesWith(t *testing.T, where, text string) (found []string) {
	t.Helper()
	db, names := storetest.SQL(t, where), `SELECT name FROM sqlite_master WHERE type = 'table'`
	if strings.Contains(where, "://") {
		names = `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
	}
	cells := func(query string) (all []string) {
		rows, err := db.Query(query)
		must(t, err)
		columns, err := rows.Columns()
		must(t, err)
		for rows.Next() {
			row := make([]any, len(columns))
			for i := range row {
				row[i] = new(sql.NullString)
			}
			must(t, rows.Scan(row...))
			for _, cell := range row {
				all = append(all, cell.(*sql.NullString).String)
			}
		}
		must(t, rows.Err())
		return all
	}
	for _, table := range cells(names) {
		if strings.Contains(strings.Join(cells("SELECT * FROM "+table), " "), text) {
			found = append(found, table)
		}
	}
	return found
}

func TestSavedWorkHasLimitsAndNeedsACookie(t *testing.T) {
	t.Parallel()
	c := newClient(t)
	cookieless := c
	cookieless.http = new(http.Client)
	for range 2 {
		cookieless.want("POST /me/saved", "", changeOf("bot.nim", `"x"`, 0), http.StatusOK, `"again":true`)
	}
	cookieless.want("POST /me/link", "", "", http.StatusForbidden, "does not keep cookies")

	code := func(bytes int) string { return `"` + strings.Repeat("x", bytes-2) + `"` }
	for i := range 5 {
		c.keep(fmt.Sprint("bot.game", i), code(1<<20))
	}
	c.want("POST /me/saved", "", changeOf("bot.game0", code(1<<20+1), 1), http.StatusRequestEntityTooLarge, "at most 1 MiB")
	c.want("POST /me/saved", "", changeOf("bot.nim", `"x"`, 0), http.StatusRequestEntityTooLarge, "5 MiB")
	c.want("POST /me/saved", "", changeOf("bot.game0", `"x"`, 1), http.StatusOK, "")
	for _, bad := range [][2]string{
		{"theme", `"dark"`}, {"bot.nim", "7"}, {"bot.nim", `"open`}, {"bot.nim\x00", `"x"`}, {"", "true"}, {"bot.nim.earlier", `[{"at":1}]`},
		{"learn:/learn/nim/steps/twins", "false"}, {"learn:/learn/nim/puzzles/1", `{"solved":"many"}`},
	} {
		c.want("POST /me/saved", "", changeOf(bad[0], bad[1], 0), http.StatusUnprocessableEntity, "is not a bot")
	}
	if script := c.want("GET /me/saved.js?prefix=bot.game0", "", "", http.StatusOK, "window.SAVED"); script.Header.Get("Cross-Origin-Resource-Policy") != "same-origin" || len(script.body) > 100 {
		t.Errorf("the script has %d bytes and the headers %v", len(script.body), script.Header)
	}
}

package classes

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/classes"
)

// lessonPuzzles is how many puzzles the form offers to add to a lesson.
const lessonPuzzles = 3

// carrierNetwork is private too, although netip does not count it. VPNs such as Tailscale use it.
var carrierNetwork = netip.MustParsePrefix("100.64.0.0/10")

// fromHome reports whether a site's address could work outside the network that it is on. It cannot know of a firewall.
func fromHome(site string) bool {
	u, err := url.Parse(site)
	if err != nil {
		return false
	}
	name := strings.TrimSuffix(strings.ToLower(u.Hostname()), ".")
	if ip, err := netip.ParseAddr(name); err == nil {
		return ip.IsGlobalUnicast() && !ip.IsPrivate() && !carrierNetwork.Contains(ip)
	}
	dot := strings.LastIndexByte(name, '.')
	return dot >= 0 && !slices.Contains([]string{"localhost", "local", "lan", "home", "internal", "intranet", "localdomain", "corp", "test", "arpa"}, name[dot+1:])
}

func (s *server) plannerPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	zone, err := room.Zone("")
	if err != nil {
		return err
	}
	due := time.Now().In(zone).AddDate(0, 0, 7).Format(time.DateOnly) + "T23:59"
	return s.writePlanner(w, r, room, url.Values{"what": {"puzzles"}, "puzzles": {"5"}, "ending": {"on"}, "due": {due}}, nil)
}

// writePlanner shows the class's homework beside the form for more, and says what was wrong with that.
func (s *server) writePlanner(w http.ResponseWriter, r *http.Request, room *classroom.Room, form url.Values, problem error) error {
	planner, err := room.Planner(r.Context(), request.Visitor(r), classroom.TeacherRole)
	if err != nil {
		return err
	}
	page, status := pages.Planner{Class: pages.Class{Code: planner.Code, Name: planner.Name}, Form: form, Homework: homeworkOf(planner.Homework...)}, http.StatusOK
	if refused, ok := refusal.As(problem); ok {
		page.Problem, status = refused.Message, request.StatusOf(w, refused)
	} else if problem != nil {
		return problem
	}
	page.Local, page.MostPuzzles, page.LessonPuzzles = !fromHome(s.addressFor(r).url), classroom.MaxPuzzles, lessonPuzzles
	page.Bots = botChoices()
	for _, game := range catalog.Games() {
		if game.HasPuzzles() {
			page.Games = append(page.Games, game)
		}
	}
	for _, l := range catalog.Course() {
		page.Lessons = append(page.Lessons, pages.Option{Value: l.Game.ID, Label: messages.Get("homework.lesson", "game", l.Game.TitleText(), "idea", l.Idea)})
	}
	plans, err := s.School.Plans(r.Context(), request.Visitor(r))
	if err != nil {
		return err
	}
	for _, p := range plans {
		page.Plans = append(page.Plans, pages.Option{Value: p.ID, Label: p.Title})
	}
	return request.WritePage(w, r, status, pages.PlannerPage(s.Paths, page))
}

func homeworkOf(all ...classroom.Homework) (shown []pages.Homework) {
	for _, h := range all {
		shown = append(shown, pages.Homework{
			ID: h.ID, Title: h.Title, Due: h.Due, Tasks: h.Tasks, Done: h.Done, Missed: h.Missed, Students: h.Students,
			Closed: h.Closed, InClass: h.InClass, Overdue: h.Overdue(),
		})
	}
	return shown
}

// materialOf reads the form that sets homework or prints it.
func materialOf(form url.Values) classroom.Material {
	m := classroom.Material{Title: form.Get("title")}
	switch form.Get("what") {
	case "plan":
		m.Plan = form.Get("plan")
	case "bots":
		botsIn(form, &m)
	case "lesson":
		m.Game, m.Lesson = form.Get("lesson"), true
		if m.Level = levelAfter(m.Game); m.Level > 0 && form.Has("ending") {
			m.Puzzles = lessonPuzzles
		}
	default:
		game, level, _ := strings.Cut(form.Get("idea"), " ")
		m.Game, m.Level, m.Puzzles = game, games.Int(number(level)), games.Int(number(plain.Number(form.Get("puzzles"))))
	}
	return m
}

// levelAfter is the level of puzzles that a game's lesson leads up to, or 0.
func levelAfter(game string) (level games.Int) {
	for _, l := range catalog.Course() {
		for _, step := range l.Steps {
			if l.Game.ID == game {
				level = max(level, games.Int(step.Level))
			}
		}
	}
	return level
}

// clockOf reads the day and the time in a form, which have no zone yet. It is the last second of that minute.
func clockOf(form url.Values) (time.Time, error) {
	clock, err := time.Parse(pages.DueLayout, form.Get("due"))
	if err != nil {
		return clock, refusal.New(refusal.Invalid, messages.Get("homework.bad-date"))
	}
	return clock.Add(time.Minute - time.Second), nil
}

// dueOf reads the date of new homework, by the teacher's own clock.
func dueOf(form url.Values, room *classroom.Room) (time.Time, error) {
	zone, err := room.Zone(form.Get("zone"))
	if err != nil {
		return time.Time{}, err
	}
	clock, err := clockOf(form)
	due := classroom.InZone(clock, zone)
	if err == nil && (classroom.Homework{Due: due}).Overdue() {
		err = refusal.New(refusal.Invalid, messages.Get("homework.past-date"))
	}
	return due, err
}

func (s *server) setHomework(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	due, err := dueOf(r.PostForm, room)
	if err != nil {
		return s.writePlanner(w, r, room, r.PostForm, err)
	}
	id, leftOut, err := room.SetHomework(r.Context(), request.Visitor(r), materialOf(r.PostForm), due, nil)
	if err != nil {
		return s.writePlanner(w, r, room, r.PostForm, err)
	}
	return s.Redirect(w, r, homeworkPath(room, id)+"?set&left-out="+strconv.Itoa(len(leftOut)))
}

func homeworkPath(room *classroom.Room, id int) string {
	return fmt.Sprintf("/class/%s/homework/%d", room.Code(), id)
}

// homeworkPage is one assignment's part of the grid, with what the teacher can do to it.
func (s *server) homeworkPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	grid, err := room.Grid(r.Context(), request.Visitor(r), classroom.Scope{Homework: pathNumber(r, "assignment")})
	if err != nil {
		return err
	}
	tables, err := room.BotTables(r.Context(), request.Visitor(r), grid.Groups[0].Homework.ID)
	if err != nil {
		return err
	}
	at := s.addressFor(r)
	page := pages.Assignment{
		Homework: homeworkOf(grid.Groups[0].Homework)[0], Grid: gridOf(r.Context(), grid, true),
		JustSet: r.Form.Has("set"), LeftOut: number(r.Form.Get("left-out")),
		Link: at.url + "/join/" + grid.Code + "/homework", Local: !fromHome(at.url),
	}
	for _, table := range tables {
		page.Tables = append(page.Tables, botTableOf(table))
	}
	return request.WritePage(w, r, http.StatusOK, pages.HomeworkPage(s.Paths, page))
}

func (s *server) changeHomework(w http.ResponseWriter, r *http.Request, room *classroom.Room) (err error) {
	id, teacher := pathNumber(r, "assignment"), s.caller(r, request.Visitor(r))
	switch do := r.PostForm.Get("do"); do {
	case "due":
		var clock time.Time
		if clock, err = clockOf(r.PostForm); err == nil {
			err = room.MoveDue(r.Context(), teacher.Viewer, id, clock)
		}
	case "close", "reopen":
		err = room.Command(r.Context(), teacher, classroom.Command{Do: "close", Assignment: games.Int(id), On: do == "close"})
	case "hide-names", "show-names":
		err = room.Command(r.Context(), teacher, classroom.Command{Do: "hide-names", On: do == "hide-names"})
	case "begin":
		err = room.Command(r.Context(), teacher, classroom.Command{Do: "self-paced", Assignment: games.Int(id)})
	case "stop":
		err = room.Command(r.Context(), teacher, classroom.Command{Do: "self-paced"})
	default:
		err = errUnknownButton
	}
	if err != nil {
		return err
	}
	return s.Redirect(w, r, homeworkPath(room, id))
}

func (s *server) setPractice(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	form := r.PostForm
	zone, err := room.Zone(form.Get("zone"))
	if err != nil {
		return err
	}
	var students []int
	for id := range strings.FieldsSeq(form.Get("students")) {
		students = append(students, number(id))
	}
	idea := classroom.Idea{Game: form.Get("game"), Level: number(form.Get("level")), Params: form.Get("params")}
	id, err := room.SetPractice(r.Context(), request.Visitor(r), idea, zone, students)
	if err != nil {
		return err
	}
	return s.Redirect(w, r, homeworkPath(room, id)+"?set")
}

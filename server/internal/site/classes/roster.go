package classes

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"tiltyard/games"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/classes"
)

func (s *server) rosterPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	return s.writeRoster(w, r, room, pages.Roster{}, nil)
}

// writeRoster shows the students under a form as it was left, and says what was wrong with that.
func (s *server) writeRoster(w http.ResponseWriter, r *http.Request, room *classroom.Room, page pages.Roster, problem error) error {
	roster, err := room.Roster(r.Context(), request.Visitor(r))
	if err != nil {
		return err
	}
	status := http.StatusOK
	if refused, ok := refusal.As(problem); ok {
		page.Problem, status = refused.Message, request.StatusOf(w, refused)
	} else if problem != nil {
		return problem
	}
	page.Class, page.Locked, page.Life = pages.Class{Code: roster.Code, Name: roster.Name}, roster.Locked, lifeText(s.School.Life())
	for _, m := range roster.Members {
		page.Members = append(page.Members, pages.Member(m))
	}
	return request.WritePage(w, r, status, pages.RosterPage(s.Paths, page))
}

// changeRoster takes the page's forms. A pasted list is shown back as names, and only those are enrolled.
func (s *server) changeRoster(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	form := r.PostForm
	cmd := classroom.Command{Do: form.Get("do"), Student: games.Int(number(form.Get("student"))), Name: form.Get("name"), On: form.Get("on") == "true"}
	page, next := pages.Roster{}, "/class/"+room.Code()+"/students"
	switch cmd.Do {
	case "check":
		names, err := classroom.ReadNames(form.Get("list"))
		return s.writeRoster(w, r, room, pages.Roster{Pasted: form.Get("list"), Names: names}, err)
	case "enrol":
		cmd.Names = slices.DeleteFunc(strings.Split(form.Get("names"), "\n"), func(name string) bool { return strings.TrimSpace(name) == "" })
		page.Names = cmd.Names
	case "new-card":
		next = fmt.Sprintf("/class/%s/cards?student=%d", room.Code(), cmd.Student)
	case "new-cards":
		next = "/class/" + room.Code() + "/cards"
	case "rename", "remove", "lock":
	default:
		return errUnknownButton
	}
	if err := room.Command(r.Context(), s.caller(r, request.Visitor(r)), cmd); err != nil {
		return s.writeRoster(w, r, room, page, err)
	}
	return s.Redirect(w, r, next)
}

var errUnknownButton = refusal.New(refusal.Invalid, messages.Get("refused.unknown-button"))

// cardsPage is for printing: every student's card, or one student's.
func (s *server) cardsPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	roster, err := room.Roster(r.Context(), request.Visitor(r))
	if err != nil {
		return err
	}
	at, only := s.addressFor(r), number(r.FormValue("student"))
	page := pages.Cards{Class: pages.Class{Code: roster.Code, Name: roster.Name}, Links: linksOf(at, classroom.View{Code: roster.Code}), Local: !fromHome(at.url)}
	for _, m := range roster.Members {
		if m.Card != "" && (only == 0 || only == m.ID) {
			page.Cards = append(page.Cards, pages.Card{Name: m.Name, Code: m.Card, Link: page.Links.Join + "?invite=" + roster.Invite + "&pass=" + m.Card})
		}
	}
	return request.WritePage(w, forRoom(w, r, room), http.StatusOK, pages.CardsPage(s.Paths, page))
}

func (s *server) signOut(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	if err := room.Leave(r.Context(), request.Visitor(r)); err != nil {
		return err
	}
	return s.Redirect(w, r, "/join/"+room.Code())
}

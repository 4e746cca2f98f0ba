package classes

import (
	"bytes"
	"cmp"
	"fmt"
	"net/http"
	"slices"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/site/request"
)

type classJSON struct {
	Code     string         `json:"code"`
	Name     string         `json:"name"`
	Language text.Language  `json:"language"`
	Role     classroom.Role `json:"role"`
	Locked   bool           `json:"locked"`
	Paused   bool           `json:"paused"`
	Hints    bool           `json:"hints"`
	Undo     bool           `json:"undo"`
	Round    *roundJSON     `json:"round,omitempty"`
	Me       *studentJSON   `json:"me,omitempty"`
	Students []studentJSON  `json:"students,omitzero"`
	Links    *linksJSON     `json:"links,omitempty"`
}

type linksJSON struct {
	Join      string `json:"join"`
	Teacher   string `json:"teacher"`
	Projector string `json:"projector"`
}

type roundJSON struct {
	Number    int            `json:"number"`
	Kind      string         `json:"kind"`
	Game      string         `json:"game"`
	Params    games.Params   `json:"params"`
	Open      bool           `json:"open"`
	Over      bool           `json:"over"`
	Lockstep  bool           `json:"lockstep"`
	Practice  bool           `json:"practice"`
	Rehearsal bool           `json:"rehearsal"`
	OwnDeals  bool           `json:"own_deals,omitempty"`
	Ply       int            `json:"ply"`
	Turns     int            `json:"turns,omitempty"`
	Going     int            `json:"going,omitempty"`
	LeftMS    int64          `json:"left_ms,omitempty"`
	View      *games.View    `json:"view,omitempty"`
	Prompt    text.Message   `json:"prompt,omitzero"`
	Choices   []text.Message `json:"choices,omitempty"`
	Match     string         `json:"match,omitempty"`
	Votes     []votesJSON    `json:"votes,omitempty"`

	Tournament *tournamentJSON `json:"tournament,omitempty"`
}

type votesJSON struct {
	Answer string `json:"answer"`
	Count  int    `json:"count"`
	Right  bool   `json:"right,omitempty"`
}

type studentJSON struct {
	ID        int        `json:"id"`
	Name      string     `json:"name"`
	Simulated bool       `json:"simulated,omitempty"`
	Status    string     `json:"status"`
	Match     string     `json:"match,omitempty"`
	Answer    string     `json:"answer,omitempty"`
	Result    *gradeJSON `json:"result,omitempty"`
	Points    int        `json:"points"`
	NoPoints  string     `json:"no_points,omitempty"`
	Missed    bool       `json:"missed,omitempty"`
	Unused    bool       `json:"unused,omitempty"`
	Pass      string     `json:"pass,omitempty"`
	Card      string     `json:"card,omitempty"`
}

// gradeJSON has labels in English, where a [classroom.Grade] has codes.
type gradeJSON struct {
	Outcome  string  `json:"outcome"`
	Score    float64 `json:"score"`
	Points   int     `json:"points"`
	Unranked string  `json:"unranked,omitempty"`
	Hinted   bool    `json:"hinted,omitempty"`
	Missed   int     `json:"missed,omitempty"`
	Turns    int     `json:"turns,omitempty"`
	Match    string  `json:"match,omitempty"`
}

func describeStudent(p classroom.Student) studentJSON {
	j := studentJSON{
		ID: p.ID, Name: p.Name, Simulated: p.Simulated, Status: string(p.Status), Answer: p.Answer, Points: p.Total, Pass: p.Pass,
		NoPoints: p.NoPoints.Text().String(), Missed: p.Missed, Unused: p.Unused, Card: p.Card,
	}
	if g := p.Grade; g != nil {
		j.Result = &gradeJSON{g.Finish.Text().String(), g.Score, g.Points, g.Unranked.Text().String(), g.Hinted, g.Missed, g.Turns, g.Match}
	}
	if p.Match != nil {
		j.Match = p.Match.ID
	}
	return j
}

func describeRound(r *classroom.Round) *roundJSON {
	j := &roundJSON{
		Number: r.Number, Kind: string(r.Kind), Game: r.Game.ID, Params: r.Params, Open: r.Open, Over: r.Over, Lockstep: r.Lockstep,
		Practice: r.Practice, Rehearsal: r.Rehearsal, Ply: r.Ply, LeftMS: r.Left.Milliseconds(), View: r.Start,
		OwnDeals: r.OwnDeals, Turns: r.Turns, Going: r.Going,
	}
	if r.Step != nil {
		j.Prompt, j.Choices = r.Step.Prompt, r.Step.Choices
	}
	if r.Board != nil {
		j.Match, j.View = r.Board.ID, &r.Board.Board
	}
	if r.Tournament != nil {
		j.Tournament = describeTournament(r.Tournament)
	}
	tally := r.Tally
	if r.Open {
		tally = r.Running
	}
	for _, votes := range tally {
		j.Votes = append(j.Votes, votesJSON{votes.Answer, votes.Count, votes.Right})
	}
	return j
}

func (s *server) describeClass(r *http.Request, room *classroom.Room, who match.Viewer, role classroom.Role) (classJSON, error) {
	v, err := room.View(r.Context(), who, role)
	j := classJSON{Code: v.Code, Name: v.Name, Language: v.Language, Role: role, Locked: v.Settings.Locked, Paused: v.Paused(), Hints: v.Settings.Hints, Undo: v.Settings.Undo}
	if v.Round != nil {
		j.Round = describeRound(v.Round)
	}
	if v.Me != nil {
		j.Me = new(describeStudent(*v.Me))
		if r := j.Round; r != nil && r.Tournament != nil { // as on the pages, only the teacher sees who is last
			r.Tournament.Table = slices.DeleteFunc(r.Tournament.Table, func(s standingJSON) bool { return !s.Pacesetter && s.ID != v.Me.ID })
		}
	}
	if role == classroom.TeacherRole {
		j.Students = []studentJSON{}
		for _, p := range v.Students {
			j.Students = append(j.Students, describeStudent(p))
		}
		links := linksOf(s.addressFor(r), v)
		j.Links = &linksJSON{links.Join, links.Teacher, links.Projector}
	}
	return j, err
}

func (s *server) apiMakeClass(r *http.Request) (any, error) {
	var body struct{ Name, Language string }
	if r.ContentLength != 0 {
		if err := request.ReadJSON(r, &body); err != nil {
			return nil, err
		}
	}
	language, err := classroom.ParseLanguage(cmp.Or(body.Language, string(text.English)))
	if err != nil {
		return nil, err
	}
	token := match.NewToken()
	room, err := s.createClass(r.WithContext(text.WithLanguage(r.Context(), language)), match.Bearer(token), body.Name)
	if err != nil {
		return nil, err
	}
	class, err := s.describeClass(r, room, match.Bearer(token), classroom.TeacherRole)
	return map[string]any{"code": room.Code(), "name": class.Name, "language": class.Language, "token": token, "links": class.Links}, err
}

// apiRole is for a route that takes a teacher's token or a student's.
func apiRole(r *http.Request, room *classroom.Room) classroom.Role {
	if room.May(r.Context(), request.Bearer(r), classroom.TeacherRole) != nil {
		return classroom.StudentRole
	}
	return classroom.TeacherRole
}

func (s *server) apiClass(r *http.Request, room *classroom.Room) (any, error) {
	room.Heard(request.Bearer(r))
	return s.describeClass(r, room, request.Bearer(r), apiRole(r, room))
}

func apiDeleteClass(r *http.Request, room *classroom.Room) (any, error) {
	return map[string]bool{"deleted": true}, room.Delete(r.Context(), request.Bearer(r))
}

// apiJoinClass makes a token unless the request brings one of that student's, which makes sending it again harmless.
func (s *server) apiJoinClass(r *http.Request, room *classroom.Room) (any, error) {
	var body struct{ Name, Pass string }
	if err := request.ReadJSON(r, &body); err != nil {
		return nil, err
	}
	token := request.BearerToken(r)
	if token == "" || room.May(r.Context(), request.Bearer(r), classroom.StudentRole) != nil {
		token = match.NewToken()
	}
	id, err := enter(r, room, s.caller(r, match.Bearer(token)), body.Name, body.Pass)
	return map[string]any{"token": token, "id": id}, err
}

func enter(r *http.Request, room *classroom.Room, caller classroom.Caller, name, pass string) (int, error) {
	if pass != "" {
		return room.Return(r.Context(), pass, caller)
	}
	return room.Join(r.Context(), name, caller)
}

func (s *server) apiCommand(r *http.Request, room *classroom.Room) (any, error) {
	var command classroom.Command
	if err := cmp.Or(room.May(r.Context(), request.Bearer(r), classroom.TeacherRole), request.ReadJSON(r, &command)); err != nil {
		return nil, err
	}
	if err := room.Command(r.Context(), s.caller(r, request.Bearer(r)), command); err != nil {
		return nil, err
	}
	return s.describeClass(r, room, request.Bearer(r), classroom.TeacherRole)
}

// answerJSON is what a student sends, to the API or from a page.
type answerJSON struct {
	Round  games.Int `json:"round"`
	Ply    games.Int `json:"ply"`
	Answer string    `json:"answer"`
}

func (s *server) apiAnswer(r *http.Request, room *classroom.Room) (any, error) {
	var a answerJSON
	if err := cmp.Or(room.May(r.Context(), request.Bearer(r), classroom.StudentRole), request.ReadJSON(r, &a)); err != nil {
		return nil, err
	}
	room.Heard(request.Bearer(r))
	if err := room.Answer(r.Context(), request.Bearer(r), request.Narrow(a.Round), request.Narrow(a.Ply), a.Answer); err != nil {
		return nil, err
	}
	return s.describeClass(r, room, request.Bearer(r), classroom.StudentRole)
}

func (s *server) results(who func(*http.Request) match.Viewer) func(http.ResponseWriter, *http.Request, *classroom.Room) error {
	return func(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
		var file bytes.Buffer
		if err := room.WriteResults(r.Context(), who(r), &file); err != nil {
			return err
		}
		w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="class-%s.csv"`, room.Code()))
		request.Write(w, http.StatusOK, "text/csv; charset=utf-8", file.Bytes())
		return nil
	}
}

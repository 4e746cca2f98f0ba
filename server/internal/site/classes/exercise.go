package classes

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"

	"tiltyard/games/text"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/frame"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/boards"
	pages "tiltyard/templates/classes"
	"tiltyard/templates/table"
)

// ownHomeworkPage is what a student has to do. Anybody else is sent to the form that lets a student in.
func (s *server) ownHomeworkPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	planner, err := room.Planner(r.Context(), s.Welcome(w, r), classroom.StudentRole)
	if refusal.Is(err, refusal.Forbidden) {
		return s.Redirect(w, r, "/join/"+room.Code())
	} else if err != nil {
		return err
	}
	page := pages.OwnHomework{Class: pages.Class{Code: planner.Code, Name: planner.Name}, Student: planner.Student, HasCard: planner.HasCard, Local: !fromHome(s.Absolute(r, ""))}
	for _, h := range homeworkOf(planner.Homework...) {
		if h.Done+h.Missed < h.Tasks {
			page.ToDo = append(page.ToDo, h)
		} else {
			page.Finished = append(page.Finished, h)
		}
	}
	slices.SortStableFunc(page.ToDo, func(a, b pages.Homework) int { return a.Due.Compare(b.Due) })
	return request.WritePage(w, r, http.StatusOK, pages.OwnHomeworkPage(s.Paths, page))
}

// lessonState tells a page of homework whether the class's self-paced time is still for it.
func (s *server) lessonState(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	v, err := room.View(r.Context(), request.Visitor(r), classroom.StudentRole)
	if err != nil {
		return err
	}
	room.Heard(request.Visitor(r))
	return request.WriteJSON(w, http.StatusOK, map[string]int{"homework": v.SelfPaced})
}

func taskPath(own *classroom.Copy, task int) string {
	return fmt.Sprintf("/join/%s/homework/%d/%d", own.Code, own.ID, task+1)
}

// resume leads to where a student left off.
func (s *server) resume(w http.ResponseWriter, r *http.Request, own *classroom.Copy) error {
	return s.Redirect(w, r, taskPath(own, max(own.Next(-1), 0)))
}

// taskInPath is counted from 1 there, as on the page.
func taskInPath(r *http.Request, own *classroom.Copy) (task int, e classroom.Exercise, err error) {
	if task = pathNumber(r, "task") - 1; task < 0 || task >= own.Tasks {
		return 0, e, request.ErrNoSuchPage
	}
	e, err = own.Task(r.Context(), task)
	return task, e, err
}

func (s *server) taskPage(w http.ResponseWriter, r *http.Request, own *classroom.Copy) error {
	task, e, err := taskInPath(r, own)
	if err != nil {
		return err
	}
	if e.Bots != nil {
		return s.botTaskPage(w, r, own, task, e)
	}
	return request.WritePage(w, r, http.StatusOK, pages.TaskPage(s.Paths, s.taskOf(own, task, e)))
}

func (s *server) taskPicture(w http.ResponseWriter, r *http.Request, own *classroom.Copy) error {
	_, e, err := taskInPath(r, own)
	if err != nil {
		return err
	}
	return writePictureOf(w, r, &e)
}

// writePictureOf is never cached, since the next student at a computer gets another picture from the same address.
func writePictureOf(w http.ResponseWriter, r *http.Request, e *classroom.Exercise) error {
	if e == nil || !e.HasBoard() {
		return request.ErrNoSuchPage
	}
	return request.WritePicture(w, r, e.Game, e.At(0).View, "private, no-cache")
}

func (s *server) taskOf(own *classroom.Copy, task int, e classroom.Exercise) pages.OwnTask {
	page := pages.OwnTask{
		Code: own.Code, Student: own.Student, Homework: homeworkOf(own.Homework)[0], Number: task + 1, Next: own.Next(task) + 1,
		Exercise: exerciseOf(e), Asks: string(e.Asks), Ply: len(e.Moves), Open: !e.Done() && !own.Closed, MayHint: e.MayHint(),
	}
	for _, grade := range own.Grades() {
		page.Finishes = append(page.Finishes, pages.Finish{Code: string(grade.Finish), Label: finishText(grade.Finish)})
	}
	if e.HasBoard() {
		page.Frame = new(s.ownFrame(own, task, e, len(e.Moves)))
	}
	return page
}

func finishText(finish classroom.Finish) text.Message {
	if finish == "" {
		return messages.Get("term.not-done")
	}
	return finish.Text()
}

func (s *server) ownFrame(own *classroom.Copy, task int, e classroom.Exercise, ply int) table.Frame {
	return exerciseFrame(e, ply, boards.Scene{
		ID: "task", Picture: s.Paths.Base + taskPath(own, task) + "/picture?coarse", Active: e.MayHint() && !own.Closed && ply == len(e.Moves),
	}, text.You)
}

// exerciseFrame fills a scene with an exercise's position, and lays the table for it.
func exerciseFrame(e classroom.Exercise, ply int, scene boards.Scene, student text.Message) table.Frame {
	at, opponent := e.At(ply), messages.Get("name.opponent")
	if e.Against != "" {
		opponent = frame.StrategyTitle(e.Game, e.Against)
	}
	scene.View, scene.Names = at.View, slices.Repeat([]text.Message{opponent}, len(e.Game.Seats))
	if scene.Names[e.Seat] = student; ply == len(e.Moves) {
		scene.Maths = e.Maths
	}
	p := frame.Position{Game: e.Game, Scene: scene, Turn: at.Turn, Outcome: at.Outcome}
	if e.Asks == lesson.Play {
		p.Scores = at.Scores
	} else if !scene.Active {
		p.Headline = e.Game.Variant(e.Params).Title
	}
	return p.Frame()
}

// exerciseOf is what is said about an exercise, to its student or to the teacher.
func exerciseOf(e classroom.Exercise) pages.Exercise {
	shown := pages.Exercise{
		Board: catalog.Board(e.Game.ID), Title: e.Title, Text: proseOf(e.Text), Prompt: e.Prompt, Choices: e.Choices,
		Finish: string(e.Grade.Finish), Score: int64(e.Grade.Score), Hinted: e.Grade.Hinted, Late: e.Late, Withheld: e.Withheld,
		Why: proseOf(e.Why), Explain: proseOf(e.Explain), Bots: botWorkOf(e.Bots),
	}
	if e.Answer != "" {
		shown.Answer = choiceText(e.Game, e.Choices, e.Answer)
	}
	for _, right := range e.Right {
		shown.Right = append(shown.Right, choiceText(e.Game, e.Choices, right))
	}
	if e.Slip != nil {
		shown.Why, shown.Slip = proseOf(e.Slip.Why), e.Slip.Ply+1
	}
	return shown
}

// turnJSON is what web/classes/task.js asks: to take an answer, only to put one into words, or for a hint.
type turnJSON struct {
	Answer      string
	Ply         int
	Check, Hint bool
}

// turnReply is what then happens.
type turnReply struct {
	Refusal string       `json:"refusal,omitempty"` // why a move is illegal
	Chosen  string       `json:"chosen,omitempty"`
	Hints   []string     `json:"hints,omitempty"`
	Frames  []frame.JSON `json:"frames,omitempty"`
	Ply     int          `json:"ply"`
	Steps   string       `json:"steps,omitempty"` // HTML
	Foot    string       `json:"foot,omitempty"`  // HTML
}

func (s *server) taskTurn(w http.ResponseWriter, r *http.Request, own *classroom.Copy) error {
	var turn turnJSON
	task, e, err := taskInPath(r, own)
	if err := cmp.Or(err, request.ReadJSON(r, &turn)); err != nil {
		return err
	}
	ctx, reply := r.Context(), turnReply{}
	switch {
	case turn.Hint:
		var hints []text.Message
		hints, err = own.Hint(ctx, task)
		for _, hint := range hints {
			reply.Hints = append(reply.Hints, hint.In(ctx))
		}
	case turn.Check:
		if turn.Answer, err = own.Check(ctx, task, turn.Answer); err == nil {
			reply.Chosen = choiceText(e.Game, e.Choices, turn.Answer).In(ctx)
		}
	default:
		if err = own.Answer(ctx, task, &turn.Ply, turn.Answer); err == nil {
			reply, err = s.after(r, own, max(turn.Ply, 0))
		}
	}
	if refusal.Is(err, refusal.Illegal) {
		reply.Refusal = s.Words(r, err)
	} else if err != nil {
		return err
	}
	return request.WriteJSON(w, http.StatusOK, reply)
}

// after brings a page up to date that has shown a number of moves.
func (s *server) after(r *http.Request, own *classroom.Copy, seen int) (reply turnReply, err error) {
	task, e, err := taskInPath(r, own)
	if err != nil {
		return reply, err
	}
	reply.Ply = len(e.Moves)
	// A page that another device has left far behind gets only the last moves.
	for ply := min(max(seen+1, reply.Ply-1), reply.Ply); ply <= reply.Ply && e.HasBoard(); ply++ {
		f := s.ownFrame(own, task, e, ply)
		packed, err := frame.Pack(r.Context(), f)
		if err != nil {
			return reply, err
		}
		if packed.Ply = ply; reply.Frames != nil {
			packed.Delay = f.Board.Pace.Milliseconds()
		}
		reply.Frames = append(reply.Frames, packed)
	}
	page := s.taskOf(own, task, e)
	if reply.Steps, err = request.Render(r.Context(), pages.TaskSteps(s.Paths, page)); err == nil {
		reply.Foot, err = request.Render(r.Context(), pages.TaskFoot(s.Paths, page))
	}
	return reply, err
}

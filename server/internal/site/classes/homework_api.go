package classes

import (
	"cmp"
	"net/http"
	"time"

	"tiltyard/games"
	"tiltyard/games/plain"
	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/site/request"
)

type assignmentJSON struct {
	ID     int          `json:"id"`
	Title  text.Message `json:"title"`
	Due    string       `json:"due"`
	Closed bool         `json:"closed,omitempty"`
	Count  int          `json:"count"`
	Done   *int         `json:"done,omitempty"` // for a student
	Tasks  []taskJSON   `json:"tasks,omitempty"`
}

type taskJSON struct {
	Kind    lesson.ActivityKind `json:"kind"`
	Game    string              `json:"game"`
	Params  games.Params        `json:"params,omitzero"`
	View    *games.View         `json:"view,omitempty"`
	Prompt  text.Message        `json:"prompt,omitzero"`
	Choices []text.Message      `json:"choices,omitempty"`
	Moves   []string            `json:"moves,omitempty"`
	Answer  string              `json:"answer,omitempty"`
	Right   *bool               `json:"right,omitempty"`
	Outcome string              `json:"outcome,omitempty"`
	Score   float64             `json:"score,omitempty"`
	Hinted  bool                `json:"hinted,omitempty"`
	Late    bool                `json:"late,omitempty"`
	Bots    *botsJSON           `json:"bots,omitempty"`
}

func describeAssignment(h classroom.Homework, role classroom.Role) assignmentJSON {
	j := assignmentJSON{ID: h.ID, Title: h.Title, Due: h.Due.Format(time.RFC3339), Closed: h.Closed, Count: h.Tasks}
	if role == classroom.StudentRole {
		j.Done = &h.Done
	}
	return j
}

func describeTask(r *http.Request, own *classroom.Copy, task int) (taskJSON, error) {
	e, err := own.Task(r.Context(), task)
	if err != nil {
		return taskJSON{}, err
	}
	j := taskJSON{Kind: e.Kind, Game: e.Game.ID, Prompt: e.Prompt, Choices: e.Choices, Moves: e.Moves, Answer: e.Answer, Hinted: e.Grade.Hinted, Late: e.Late}
	if e.HasBoard() {
		j.Params, j.View = e.Params, new(e.At(len(e.Moves)).View)
	}
	if e.Done() {
		j.Outcome = e.Grade.Finish.Text().String()
	}
	if e.Asks == lesson.Play {
		j.Score = e.Grade.Score
	} else if e.Answer != "" {
		j.Right = new(e.Grade.Finish == classroom.Right)
	}
	if e.Bots != nil {
		j.Params = e.Params
		j.Bots, err = describeBots(r, own, task, *e.Bots)
	}
	return j, err
}

func apiSetHomework(r *http.Request, room *classroom.Room) (any, error) {
	var body struct {
		classroom.Material
		Due      string
		Students []int
	}
	if err := cmp.Or(room.May(r.Context(), request.Bearer(r), classroom.TeacherRole), request.ReadJSON(r, &body)); err != nil {
		return nil, err
	}
	due, err := time.Parse(time.RFC3339, body.Due)
	if err != nil {
		return nil, refusal.New(refusal.Invalid, messages.Get("homework.not-rfc-3339", "typed", plain.Quote(body.Due)))
	}
	id, leftOut, err := room.SetHomework(r.Context(), request.Bearer(r), body.Material, due, body.Students)
	return struct {
		ID      int            `json:"id"`
		LeftOut []text.Message `json:"left_out,omitempty"`
	}{id, leftOut}, err
}

func apiAssignments(r *http.Request, room *classroom.Room) (any, error) {
	role := apiRole(r, room)
	planner, err := room.Planner(r.Context(), request.Bearer(r), role)
	all := []assignmentJSON{}
	for _, h := range planner.Homework {
		all = append(all, describeAssignment(h, role))
	}
	return map[string]any{"assignments": all}, err
}

func apiTasks(r *http.Request, own *classroom.Copy) (any, error) {
	j := describeAssignment(own.Homework, classroom.StudentRole)
	for task := range own.Tasks {
		described, err := describeTask(r, own, task)
		if err != nil {
			return nil, err
		}
		j.Tasks = append(j.Tasks, described)
	}
	return j, nil
}

// taskRequest names a task, which is never taken for granted: an answer to the wrong one could not be taken back.
type taskRequest struct {
	Task, Ply *games.Int
	Answer    string
}

func readTask(r *http.Request) (body taskRequest, task int, err error) {
	if err := request.ReadJSON(r, &body); err != nil {
		return body, 0, err
	}
	if body.Task == nil {
		return body, 0, refusal.New(refusal.Invalid, messages.Get("homework.no-task"))
	}
	return body, request.Narrow(*body.Task), nil
}

func apiAnswerTask(r *http.Request, own *classroom.Copy) (any, error) {
	body, task, err := readTask(r)
	if err != nil {
		return nil, err
	}
	var ply *int
	if body.Ply != nil {
		ply = new(request.Narrow(*body.Ply))
	}
	if err := own.Answer(r.Context(), task, ply, body.Answer); err != nil {
		return nil, err
	}
	j, err := describeTask(r, own, task)
	if j.Right != nil {
		return map[string]bool{"right": *j.Right}, err
	}
	return j, err
}

func apiHint(r *http.Request, own *classroom.Copy) (any, error) {
	_, task, err := readTask(r)
	if err != nil {
		return nil, err
	}
	hints, err := own.Hint(r.Context(), task)
	return map[string]any{"hints": hints}, err
}

package classes

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/classes"
)

// unsafeInShell matches what some shell would act on between double quotes, or at the start of a flag's value.
var unsafeInShell = regexp.MustCompile(`[^\pL\pM\pN .]+`)

// programPage shows a student the command that enters their own program, in the lesson or in the query's homework.
func (s *server) programPage(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	name, pass, err := room.ProgramPass(r.Context(), request.Visitor(r))
	if err != nil {
		return err
	}
	back := "/join/" + room.Code()
	if homework, task := number(r.URL.Query().Get("homework")), number(r.URL.Query().Get("task")); homework > 0 && task > 0 {
		back += fmt.Sprintf("/homework/%d/%d", homework, task)
	}
	// The pass says whose seat it is, so the name is only what the command keeps that seat under.
	command := fmt.Sprintf(`tiltyard submit %s --name "%s" --card %s -- python3 bot.py`, s.Absolute(r, back), unsafeInShell.ReplaceAllString(name, "_"), pass)
	return request.WritePage(w, r, http.StatusOK, pages.ProgramPage(s.Paths, command, back))
}

// programSocket is botSocket for a program that `tiltyard submit` runs on its author's computer.
func (s *server) programSocket(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	student := request.Bearer(r)
	if err := room.May(r.Context(), student, classroom.StudentRole); err != nil {
		return err
	}
	return s.Sockets.OpenForBot(w, r, silenceFor(r, room), func(ctx context.Context, line remote.Line) (any, error) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		go keepPresent(ctx, room, student)
		return handIn(ctx, r, room, student, remote.ForProgram(line))
	})
}

// keepPresent does for a program's author what an open page does for other students.
func keepPresent(ctx context.Context, room *classroom.Room, student match.Viewer) {
	for ticks := time.Tick(2 * time.Second); ctx.Err() == nil; <-ticks {
		room.Heard(student)
	}
}

// programPath is that of the programPage, or "" if no program can play the game with these parameters.
func programPath(code string, game *games.Game, params games.Params, query string) string {
	if !game.TakesPrograms(params) {
		return ""
	}
	return "/join/" + code + "/program" + query
}

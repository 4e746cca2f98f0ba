package classes

import (
	"context"
	"net/http"
	"time"

	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/remote"
	"tiltyard/server/internal/site/request"
)

// programSocket is botSocket for a program that `tiltyard submit` runs on its author's computer.
func (s *server) programSocket(w http.ResponseWriter, r *http.Request, room *classroom.Room) error {
	student := request.Bearer(r)
	if err := room.May(r.Context(), student, classroom.StudentRole); err != nil {
		return err
	}
	return s.Sockets.OpenForBot(w, r, func(ctx context.Context, line remote.Line) (any, error) {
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

package classes

import (
	"context"
	"net/http"

	"tiltyard/server/internal/classroom"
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
		return handIn(ctx, r, room, student, remote.ForProgram(line))
	})
}

package classes

import (
	"strings"

	"tiltyard/server/internal/classroom"
	pages "tiltyard/templates/classes"
)

func linksOf(at address, v classroom.View) pages.Links {
	class := at.url + "/class/" + v.Code
	return pages.Links{
		Code: v.Code, Join: at.url + "/join/" + v.Code, Teacher: class + "/key/" + v.TeacherLink, Projector: class + "/key/" + v.ProjectorLink,
		Typed: strings.TrimPrefix(at.url, "http://") + "/join", Reach: at.Reach,
	}
}

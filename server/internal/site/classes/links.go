package classes

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/boombuler/barcode/qr"

	"tiltyard/server/internal/classroom"
	"tiltyard/server/internal/lan"
	"tiltyard/server/internal/site/request"
	pages "tiltyard/templates/classes"
)

// address is how phones get to the site.
type address struct {
	url     string
	others  []string // more addresses of this computer, in case the first is on the wrong network
	problem pages.Unreachable
}

// addressFor starts from the address by which the teacher came, unless that is one that only this computer knows.
func (s *server) addressFor(r *http.Request) address {
	own := address{url: s.Absolute(r, "")}
	switch {
	case s.Public != nil && request.IsLocal(s.Public.Host):
		own.problem = pages.PublicLoopback
	case s.Public != nil || !request.IsLocal(r.Host):
	case s.Listener == nil || s.Listener.IP.IsLoopback():
		own.problem = pages.ListensOnLoopback
	default:
		urls := lan.URLs(s.Listener)
		if len(urls) > 0 {
			return address{url: urls[0], others: urls[1:]}
		}
		own.problem = pages.NoNetwork
	}
	return own
}

func linksOf(at address, v classroom.View) pages.Links {
	class := at.url + "/class/" + v.Code
	return pages.Links{
		Code: v.Code, Join: at.url + "/join/" + v.Code, Teacher: class + "/key/" + v.TeacherLink, Projector: class + "/key/" + v.ProjectorLink,
		Typed: strings.TrimPrefix(at.url, "http://") + "/join", Others: at.others, Unreachable: at.problem,
	}
}

// qrOf draws a QR code as one path, a unit to a module. It is empty for a text too long to hold.
func qrOf(text string) pages.QR {
	code, err := qr.Encode(text, qr.M, qr.Auto)
	if err != nil {
		return pages.QR{}
	}
	var path strings.Builder
	size := code.Bounds().Dx()
	for y := range size {
		for x := range size {
			if light, _, _, _ := code.At(x, y).RGBA(); light == 0 {
				fmt.Fprintf(&path, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return pages.QR{Size: size, Path: path.String()}
}

package classes

import (
	"fmt"
	"strings"

	"github.com/boombuler/barcode/qr"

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

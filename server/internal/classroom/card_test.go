package classroom

import (
	"strings"
	"testing"
	"time"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
)

func (n node) enrol(room *Room, names ...string) map[string]Member {
	n.t.Helper()
	n.do(room, Command{Do: "enrol", Names: names})
	roster, err := room.Roster(n.t.Context(), teacher.Viewer)
	must(n.t, err)
	members := map[string]Member{}
	for _, member := range roster.Members {
		members[member.Name] = member
	}
	return members
}

func (n node) showCard(room *Room, card, device string) {
	n.t.Helper()
	_, err := room.Return(n.t.Context(), card, caller(device))
	must(n.t, err)
}

func TestARosterTakesInThoseWhoJoinedAndKeepsStrangersOut(t *testing.T) {
	inClass(t, "ana zed", func(t *testing.T, n node, room *Room) {
		first := n.enrol(room, "Ana", "Bo")
		if again := n.enrol(room, "ANA", "Bo"); len(again) != 3 || again["Bo"] != first["Bo"] || first["zed"].Card == "" {
			t.Errorf("the roster went from %v to %v", first, again)
		}
		wantText(t, n.seat(room, "ana").Name, "ana")
		_, err := room.Join(t.Context(), "Eve", caller("eve"))
		wantRefusal(t, err, refusal.Forbidden, "by their cards")

		err = room.Command(t.Context(), teacher, Command{Do: "enrol", Names: []string{"Cy", strings.Repeat("x", MaxName+1)}})
		wantRefusal(t, err, refusal.Invalid, "number 2")
		n.do(room, Command{Do: "remove-unused"})
		n.wantNames(room, "ana zed Bo")
	})
}

func TestACardOpensItsSeatOnEveryDeviceUntilItIsReplaced(t *testing.T) {
	inClass(t, "", func(t *testing.T, n node, room *Room) {
		cards := n.enrol(room, "Ana", "Bo")
		seated := func(device string) error { return room.May(t.Context(), match.Bearer(device), StudentRole) }
		n.showCard(room, cards["Ana"].Card, "phone")
		n.showCard(room, strings.ToLower(strings.ReplaceAll(cards["Ana"].Card, "-", " ")), "library")
		room = n.reopen(room)
		n.do(room, round2x9(lesson.SoloActivity))
		n.answer(room, "phone", 0, "1 1")
		wantText(t, n.seat(room, "library").Match.Ply, "2")

		n.showCard(room, cards["Bo"].Card, "library")
		wantText(t, n.seat(room, "library").Name+" "+n.seat(room, "phone").Name, "Bo Ana")
		must(t, room.Leave(t.Context(), match.Bearer("library")))
		wantRefusal(t, seated("library"), refusal.Forbidden, "no seat")

		n.showCard(room, cards["Ana"].Card, "finder")
		n.do(room, Command{Do: "new-card", Student: games.Int(cards["Ana"].ID)})
		wantRefusal(t, seated("finder"), refusal.Forbidden, "replaced")
		wantRefusal(t, seated("phone"), refusal.Forbidden, "replaced")
		for _, wrong := range []string{cards["Ana"].Card, "", "-"} {
			_, err := room.Return(t.Context(), wrong, caller("finder"))
			wantRefusal(t, err, refusal.Forbidden, "wrong")
		}
		n.showCard(room, n.enrol(room)["Ana"].Card, "phone")
		wantText(t, n.seat(room, "phone").Match.Ply, "2")

		n.do(room, Command{Do: "new-cards"})
		wantRefusal(t, seated("phone"), refusal.Forbidden, "replaced")
		_, err := room.Return(t.Context(), cards["Bo"].Card, caller("finder"))
		wantRefusal(t, err, refusal.Forbidden, "wrong")
	})
}

func TestALessonDoesNotWaitForThoseWhoAreIll(t *testing.T) {
	inClass(t, "ana bo cy di ed", func(t *testing.T, n node, room *Room) {
		n.enrol(room, "never came")
		pass(time.Minute, room, "ana", "di")
		n.do(room, round2x9(lesson.PairsActivity))
		if ana, di := n.seat(room, "ana"), n.seat(room, "di"); ana.Match.ID != di.Match.ID {
			t.Error("the two who are here do not play each other")
		}
		n.do(room, start(lesson.SoloActivity, "candy", `{"size":3}`))
		wantText(t, n.view(room).Round.Progress.Of, "2")
		n.answer(room, "ana", 0, "L")
		n.answer(room, "di", 0, "L")
		wantText(t, n.view(room).Round.Turn, "2")
	})
}

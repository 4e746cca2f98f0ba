package classroom

import (
	"slices"
	"testing"
	"testing/synctest"

	"tiltyard/games"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/refusal"
)

// pairUp starts a round for three, and returns the pair in the order of their seats, and the student who is left over.
func (n node) pairUp(room *Room, params string) (first, second, odd Student) {
	n.t.Helper()
	n.do(room, start(lesson.PairsActivity, "nim", params))
	all := n.view(room).Students
	seated := func(paired bool, seat int) Student {
		return all[slices.IndexFunc(all, func(s Student) bool { return s.Match.BetweenPeople() == paired && s.Seat == seat })]
	}
	return seated(true, 0), seated(true, 1), seated(false, 0)
}

func TestPairsPlayEachOtherAndTheOddStudentPlaysAStrategy(t *testing.T) {
	inClass(t, "ana bo cy", func(t *testing.T, n node, room *Room) {
		first, second, odd := n.pairUp(room, `{"piles":[1]}`)
		if first.Match.ID != second.Match.ID || n.seat(room, first.Name).Match.Seats[1].Name != second.Name {
			t.Errorf("the pair is %+v and %+v", first, second)
		}
		wantText(t, n.view(room).Round.EndWarning, "2 games are still going. End this round all the same?")
		wantRefusal(t, n.send(room, second.Name, 0, "1 1"), refusal.Forbidden, "not your turn")
		err := room.Command(t.Context(), teacher, Command{Do: "stand-in", Student: games.Int(odd.ID)})
		wantRefusal(t, err, refusal.Invalid, "not playing against another")

		room = n.reopen(room)
		n.answer(room, first.Name, 0, "1 1")
		n.answer(room, odd.Name, 0, "1 1")
		n.do(room, Command{Do: "end"})
		for name, want := range map[string]Finish{first.Name: Won, second.Name: Lost, odd.Name: Won} {
			if got := n.seat(room, name).Grade; got.Finish != want {
				t.Errorf("%s has %+v, want %s", name, got, want)
			}
		}
	})
}

func TestAStrategyPlaysOnForAStudentWhoIsRemovedOrStoodInFor(t *testing.T) {
	for _, command := range []string{"remove", "stand-in"} {
		inClass(t, "ana bo cy", func(t *testing.T, n node, room *Room) {
			first, second, _ := n.pairUp(room, `{"piles":[1,1]}`)
			n.do(room, Command{Do: command, Student: games.Int(first.ID)})
			synctest.Wait()
			left := "1 1"
			if n.seat(room, second.Name).Match.Entry(0).Move == left {
				left = "2 1"
			}
			n.answer(room, second.Name, 1, left)
			n.do(room, Command{Do: "end"})
			if got := n.seat(room, second.Name); got.Total != fullMarks {
				t.Errorf("after %s the partner has %+v", command, got.Grade)
			}
			if command == "stand-in" && n.seat(room, first.Name).NoPoints != StoodIn {
				t.Error("a student is ranked on a strategy's moves")
			}
		})
	}
}

func TestAGameForOneIsNotPlayedInPairs(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, _ node, room *Room) {
		wantRefusal(t, room.Command(t.Context(), teacher, start(lesson.PairsActivity, "candy", `{}`)), refusal.Invalid, "game for one")
	})
}

package classroom

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode"

	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
)

func TestNothingInvisibleMakesANameOrANewOne(t *testing.T) {
	c := new(class)
	must(t, c.enrol("Anna", "a key"))
	invisible := []rune("\u2800\u3164\uffa0\u115f\u1160\u034f\u17b4\u180e\u00ad\u200b\u2060\ufeff\ufffc\ufffe\ue000\U0001d159\U000e0041\U00013441")
	for _, kind := range []*unicode.RangeTable{unicode.White_Space, unicode.Cc, unicode.Cf, unicode.Variation_Selector} {
		for r := range rune(0xf0000) {
			if unicode.Is(kind, r) {
				invisible = append(invisible, r)
			}
		}
	}
	for _, r := range invisible {
		mark := string(r)
		wantRefusal(t, c.enrol(mark+" "+mark, "b"), refusal.Invalid, "type your name")
		wantRefusal(t, c.enrol(mark+"\u0301", "b"), refusal.Invalid, "type your name")
		for _, twin := range []string{"Anna" + mark, mark + "Anna", "An" + mark + "na"} {
			wantRefusal(t, c.enrol(twin, "b"), refusal.Taken, "is taken")
		}
		if t.Failed() {
			t.Fatalf("with %U", r)
		}
	}
}

func TestNamesThatLookDifferentAreKeptAsTyped(t *testing.T) {
	c := new(class)
	for _, name := range []string{"Anna", "Ánna", "Anna B", "⠁⠝⠁", "ガク", "カク", "한나", "👩\u200d🔬", "علی\u200cرضا", "अनु"} {
		if err := c.enrol(name, name); err != nil || c.Students[len(c.Students)-1].Name != name {
			t.Errorf("%q gives %v, and the class %v", name, err, c.Students)
		}
	}
	for _, twin := range []string{"ＡＮＮＡ", "ｶﾞｸ", "Anna\u3000Ｂ"} {
		wantRefusal(t, c.enrol(twin, "b"), refusal.Taken, "is taken")
	}
	if name, err := c.freeName("\u2800Bo\u3164\u2800Li\u2800", 0); name != "Bo Li" {
		t.Errorf("a name among blanks is stored as %+q, %v", name, err)
	}
	wantRefusal(t, c.enrol(strings.Repeat("\u200b", 1<<20), "b"), refusal.Invalid, "at most 40")
}

func TestARenameIsRefusedInWordsForTheTeacher(t *testing.T) {
	inClass(t, "Ana Bo", func(t *testing.T, _ node, room *Room) {
		rename := func(name string) error {
			return room.Command(t.Context(), teacher, Command{Do: "rename", Student: 2, Name: name})
		}
		wantRefusal(t, rename("ANA"), refusal.Taken, "“Ana” is taken by another student")
		wantRefusal(t, rename(" "), refusal.Invalid, "the student's new name")
		must(t, rename("BO"))
	})
}

func TestAFloodOfNamesGoesInOneStep(t *testing.T) {
	inClass(t, "locked moved", func(t *testing.T, n node, room *Room) {
		pass(time.Second, room, "locked")
		for i := range MaxStudents - 3 {
			if n.join(room, fmt.Sprint("flood", i)); i == 50 {
				n.join(room, "among")
			}
		}
		n.do(room, round2x9(lesson.SoloActivity))
		n.answer(room, "moved", 0, "1 1")
		pass(10*time.Second, room, "among")
		n.do(room, Command{Do: "remove-unused"})
		n.wantNames(room, "locked moved among")
		n.join(room, "next")

		// A flood that keeps its pages open goes from its first name on. The command may come twice.
		n.do(room, Command{Do: "remove-from", Student: 54})
		n.join(room, "since")
		n.do(room, Command{Do: "remove-from", Student: 54})
		n.wantNames(room, "locked moved since")
		wantRefusal(t, room.Command(t.Context(), teacher, Command{Do: "remove-from"}), refusal.NotFound, "no such student")
	})
}

func TestAfterARestartAStudentWithResultsIsNotUnused(t *testing.T) {
	inClass(t, "ana flood", func(_ *testing.T, n node, room *Room) {
		n.do(room, start(lesson.SoloActivity, "nim", `{"piles":[1]}`))
		n.answer(room, "ana", 0, "1 1")
		n.do(room, round2x9(lesson.SoloActivity))
		room = n.reopen(room)
		n.do(room, Command{Do: "remove-unused"})
		n.wantNames(room, "ana")
	})
}

func TestAPhoneIsToldWhyItHasNoSeat(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		_, err := room.Return(t.Context(), n.passFor(room, 1), caller("new phone"))
		must(t, err)
		n.do(room, Command{Do: "remove", Student: 2})
		n.do(room, Command{Do: "revoke"})
		stored, err := n.load(t.Context(), room.id)
		must(t, err)
		for phone, want := range map[string]Departure{"ana": HandedOver, "bo": Removed, "new phone": "", "stranger": ""} {
			if got := stored.departure(match.Bearer(phone)); got != want {
				t.Errorf("%s is told %q, want %q", phone, got, want)
			}
		}
		wantRefusal(t, room.May(t.Context(), match.Bearer("bo"), StudentRole), refusal.Forbidden, "the teacher has removed you")
		if n.join(room, "bo"); room.Departure(match.Bearer("bo")) != "" {
			t.Error("a student who has joined again still counts as removed")
		}
	})
}

func TestASeatThatIsLeftForAPassHoldsNobodyUp(t *testing.T) {
	inClass(t, "ana bo", func(t *testing.T, n node, room *Room) {
		n.do(room, start(lesson.SoloActivity, "candy", `{"size":3}`))
		n.join(room, "ana2")
		n.answer(room, "ana2", 0, "F")
		_, err := room.Return(t.Context(), "CCCC-CCCC-CCCC", caller("ana2"))
		wantRefusal(t, err, refusal.Forbidden, "wrong")
		anas := n.passFor(room, 1)
		for range 2 { // the request may come twice
			if id, err := room.Return(t.Context(), anas, caller("ana2")); id != 1 || err != nil {
				t.Fatalf("the pass gives seat %d, %v", id, err)
			}
		}
		n.wantNames(room, "ana bo")
		n.answer(room, "ana2", 0, "F")
		n.answer(room, "bo", 0, "F")

		// Bo lends his phone to Ana. His game is kept for him, and is not waited for.
		_, err = room.Return(t.Context(), n.passFor(room, 1), caller("bo"))
		must(t, err)
		n.answer(room, "bo", 1, "L")
		if v := n.view(room); v.Round.Ply != 2 || len(v.Students) != 2 || !v.Students[1].Vacant {
			t.Errorf("the class is at ply %d with %+v", v.Round.Ply, v.Students)
		}
		_, err = room.Return(t.Context(), n.passFor(room, 2), caller("bo's other phone"))
		must(t, err)
		if n.answer(room, "bo", 2, "L"); n.view(room).Round.Ply != 2 {
			t.Error("a student who is back is not waited for")
		}
	})
}

func TestARehearsalEndsNoRoundUnasked(t *testing.T) {
	inClass(t, "ana", func(t *testing.T, n node, room *Room) {
		n.do(room, round2x9(lesson.VoteActivity))
		wantRefusal(t, room.Command(t.Context(), teacher, Command{Do: "rehearse", On: true}), refusal.Stale, "end the round")
	})
}

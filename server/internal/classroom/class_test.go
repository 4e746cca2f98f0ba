package classroom

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tiltyard/games"
	"tiltyard/games/text"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
)

// onFakeClock runs a test on a clock that it moves, and then gives a closed store's goroutine the time to end.
func onFakeClock(t *testing.T, test func(*testing.T)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		defer time.Sleep(time.Hour)
		test(t)
	})
}

// inClass runs a test on a class of these students.
func inClass(t *testing.T, names string, test func(t *testing.T, n node, room *Room)) {
	t.Helper()
	onFakeClock(t, func(t *testing.T) {
		n := startNode(t, filepath.Join(t.TempDir(), "db"))
		defer n.stop()
		test(t, n, n.newClass(strings.Fields(names)...))
	})
}

func start(kind lesson.ActivityKind, game, params string) Command {
	return Command{Do: "start", Kind: kind, Game: game, Params: []byte(params)}
}

func (n node) do(room *Room, cmd Command) {
	n.t.Helper()
	must(n.t, room.Command(n.t.Context(), teacher, cmd))
}

func (n node) join(room *Room, name string) {
	n.t.Helper()
	_, err := room.Join(n.t.Context(), name, caller(name))
	must(n.t, err)
}

// answer answers in the latest round, and waits for what follows.
func (n node) answer(room *Room, phone string, ply int, text string) {
	n.t.Helper()
	must(n.t, n.send(room, phone, ply, text))
	synctest.Wait()
}

func (n node) send(room *Room, phone string, ply int, text string) error {
	return room.Answer(n.t.Context(), match.Bearer(phone), len(room.class.Load().rounds), ply, text)
}

// reopen reads a class from the database again, as after a restart.
func (n node) reopen(room *Room) *Room {
	n.t.Helper()
	n.forget(room.id)
	synctest.Wait()
	again, err := n.Find(n.t.Context(), room.Code(), teacher)
	must(n.t, err)
	return again
}

func (n node) viewAs(room *Room, who string, role Role) View {
	n.t.Helper()
	v, err := room.View(n.t.Context(), match.Bearer(who), role)
	must(n.t, err)
	return v
}

func (n node) seat(room *Room, phone string) *Student {
	n.t.Helper()
	return n.viewAs(room, phone, StudentRole).Me
}

func (n node) wantNames(room *Room, want string) {
	n.t.Helper()
	var names []string
	for _, p := range n.view(room).Students {
		names = append(names, p.Name)
	}
	if got := strings.Join(names, " "); got != want {
		n.t.Errorf("the class is %q, want %q", got, want)
	}
}

func (n node) passFor(room *Room, student int) string {
	n.t.Helper()
	n.do(room, Command{Do: "hand-over", Student: games.Int(student)})
	return n.view(room).Students[student-1].Pass
}

// analysed waits for the analysis of a round that is over.
func (n node) analysed(room *Room) *Analysis {
	n.t.Helper()
	for range 100 {
		time.Sleep(time.Second)
		if analysis := n.view(room).Round.Analysis; analysis != nil && analysis.Done {
			return analysis
		}
	}
	n.t.Fatal("the round was never analysed")
	return nil
}

func wantRefusal(t *testing.T, err error, code refusal.Code, text string) {
	t.Helper()
	if refused, ok := refusal.As(err); !ok || refused.Code != code || !strings.Contains(refused.Error(), text) {
		t.Errorf("got %v, want the refusal %s with %q", err, code, text)
	}
}

func wantText(t *testing.T, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

// wantStatuses checks what the students are doing, just after some have been heard from.
func (n node) wantStatuses(room *Room, want string, present ...string) {
	n.t.Helper()
	for _, name := range present {
		room.Heard(match.Bearer(name))
	}
	var got []string
	for _, s := range n.view(room).Students {
		got = append(got, string(s.Status))
	}
	wantText(n.t, strings.Join(got, " "), want)
}

// wantGrades checks the finish and the points of each student who has a grade, and why it is unranked.
func (n node) wantGrades(room *Room, want string) {
	n.t.Helper()
	var got []string
	for _, s := range n.view(room).Students {
		if g := s.Grade; g != nil {
			got = append(got, strings.TrimSpace(fmt.Sprintln(g.Finish, g.Points, g.Unranked)))
		}
	}
	wantText(n.t, strings.Join(got, ", "), want)
}

func (n node) wantActions(room *Room, want ...string) {
	n.t.Helper()
	must(n.t, room.refresh(n.t.Context()))
	var got []string
	for _, action := range n.view(room).Round.Actions {
		got = append(got, action.Label(func(move string) text.Message { return text.Of(move) }).String())
	}
	wantText(n.t, strings.Join(got, "; "), strings.Join(want, "; "))
}

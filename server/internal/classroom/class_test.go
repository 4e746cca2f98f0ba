package classroom

import (
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tiltyard/games"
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

func start(kind Kind, game, params string) Command {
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
	must(n.t, room.Answer(n.t.Context(), match.Bearer(phone), len(room.class.Load().rounds), ply, text))
	synctest.Wait()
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

// studied waits for the study of a round that is over.
func (n node) studied(room *Room) *Analysis {
	n.t.Helper()
	for range 100 {
		time.Sleep(time.Second)
		if study := n.view(room).Round.Analysis; study != nil && study.Done {
			return study
		}
	}
	n.t.Fatal("the round was never studied")
	return nil
}

func wantRefusal(t *testing.T, err error, code refusal.Code, text string) {
	t.Helper()
	if refused, ok := refusal.As(err); !ok || refused.Code != code || !strings.Contains(refused.Error(), text) {
		t.Errorf("got %v, want the refusal %s with %q", err, code, text)
	}
}

package site

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"io"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"tiltyard/games"
	"tiltyard/server/internal/catalog"
	"tiltyard/server/internal/lesson"
	"tiltyard/server/internal/site/request"
	"tiltyard/templates/boards"
)

// These fuzz every game on the shelf, so a new one needs no more than its line there. Besides what each asserts, the
// fuzzer fails an input that panics or takes more than 10 s.

var overlong = strings.Repeat("7", 2*maxRefusal)

func wantDrawn(t *testing.T, board *boards.Board, position games.Position) {
	t.Helper()
	scene := plainScene(board.Game, position)
	board.Tell(scene)
	must(t, board.Draw(scene).Render(t.Context(), io.Discard))
}

func FuzzMoves(f *testing.F) {
	for _, game := range catalog.Games() {
		for ply, e := range sampleOf(f, game).moves {
			f.Add(game.ID, uint8(ply), e.Move)
		}
		for _, move := range spoilt(sampleOf(f, game).moves[0].Move, 2) {
			f.Add(game.ID, uint8(0), move)
		}
		f.Add(game.ID, uint8(0), overlong)
		f.Add(game.ID, uint8(0), "1 "+overlong)
	}
	f.Fuzz(func(t *testing.T, id string, ply uint8, move string) {
		board := boardAt(id)
		positions := sampleOf(t, board.Game).positions
		position := positions[int(ply)%len(positions)]
		before := jsonOf(t, position.Reveal())
		next, stored, err := position.Play(move)
		if jsonOf(t, position.Reveal()) != before {
			t.Fatal("the move changed the position that it was made in")
		}
		if refusedWell(t, err) {
			return
		}
		wantStorable(t, stored)
		again, same, err := position.Play(stored)
		if err != nil || same != stored || jsonOf(t, again.Reveal()) != jsonOf(t, next.Reveal()) {
			t.Fatalf("it is stored as %q, which plays as %q, %v", stored, same, err)
		}
		if board.Name(stored).String() == "" {
			t.Fatalf("%q has no name", stored)
		}
		wantDrawn(t, board, next)
	})
}

// wantPlayable checks parameters that were accepted: both of their written forms read back, and what starts can be played.
func wantPlayable(t *testing.T, board *boards.Board, params games.Params) {
	t.Helper()
	game, stored, typed := board.Game, jsonOf(t, params), map[string]string{}
	position, err := game.Start(params, games.Deal{})
	if refusedWell(t, err) {
		return
	}
	for _, field := range game.Fields {
		typed[field.Name] = params.Text(field.Name)
	}
	fromJSON, err := game.Params([]byte(stored))
	must(t, err)
	fromForm, err := game.TypedParams(typed)
	must(t, err)
	if jsonOf(t, fromJSON) != stored || jsonOf(t, fromForm) != stored {
		t.Fatalf("%s reads back as %s, and from a form as %s", stored, jsonOf(t, fromJSON), jsonOf(t, fromForm))
	}
	wantDrawn(t, board, position)
	if !position.Over() {
		random, err := game.Player("random")
		must(t, err)
		d, err := random.Choose(position.View(position.Turn()), games.Thinking{})
		must(t, err)
		_, _, err = position.Play(d.Move)
		must(t, err)
	}
}

func FuzzParams(f *testing.F) {
	for _, game := range catalog.Games() {
		f.Add(game.ID, "", game.Presets[0].Params)
		for _, field := range game.Fields {
			f.Add(game.ID, field.Name, sampleOf(f, game).params.Text(field.Name))
			f.Add(game.ID, field.Name, jsonOf(f, field.Max))
			f.Add(game.ID, field.Name, overlong)
		}
	}
	f.Fuzz(func(t *testing.T, id, field, text string) {
		board := boardAt(id)
		params, err := board.Game.Params([]byte(text))
		if field != "" {
			params, err = board.Game.TypedParams(map[string]string{field: text})
		}
		if !refusedWell(t, err) {
			wantPlayable(t, board, params)
		}
	})
}

func FuzzStrategyNames(f *testing.F) {
	for _, game := range catalog.Games() {
		f.Add(game.ID, games.Best)
		f.Add(game.ID, overlong)
		for _, s := range game.Strategies() {
			for _, option := range s.Options {
				f.Add(game.ID, s.ID+":"+option.Name+"="+jsonOf(f, option.Min))
				f.Add(game.ID, s.ID+":"+option.Name+"="+jsonOf(f, option.Max))
			}
		}
	}
	f.Fuzz(func(t *testing.T, id, name string) {
		game := boardAt(id).Game
		player, err := game.Player(name)
		if refusedWell(t, err) {
			return
		}
		if again, err := game.Player(player.Name()); err != nil || again.Name() != player.Name() || player.Info().ID == games.Best {
			t.Fatalf("it is stored as %q, which does not name it: %v", player.Name(), err)
		}
		position := sampleOf(t, game).positions[0]
		d, err := player.Choose(position.View(position.Turn()), games.Thinking{Budget: games.Budget{Playouts: 10}})
		must(t, err)
		_, _, err = position.Play(d.Move)
		must(t, err)
	})
}

// FuzzContestInputs gives one file to each of a game's readers: as a deal, as a position, and as a problem to solve.
func FuzzContestInputs(f *testing.F) {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 64, 64))); err != nil {
		f.Fatal(err)
	}
	for _, game := range catalog.Games() {
		input, ok := sampleOf(f, game).positions[0].Input()
		if !ok {
			f.Add(game.ID, picture.String())
		}
		for _, input := range spoilt(input, 4) {
			f.Add(game.ID, input)
		}
		f.Add(game.ID, "1\n"+overlong)
	}
	f.Fuzz(func(t *testing.T, id, input string) {
		board := boardAt(id)
		game, params := board.Game, sampleOf(t, board.Game).params
		if position, err := game.Start(params, games.Deal{Input: input}); input != "" && !refusedWell(t, err) {
			written, _ := position.Input()
			again, err := game.Start(params, games.Deal{Input: written})
			if err != nil || jsonOf(t, again.Reveal()) != jsonOf(t, position.Reveal()) {
				t.Fatalf("it is written as %q, which is another deal: %v", written, err)
			}
			wantDrawn(t, board, position)
		}
		solution, unsolved := game.Solve(strings.NewReader(input))
		if !refusedWell(t, unsolved) && !strings.HasSuffix(solution.Text, "\n") {
			t.Fatalf("the answer is %q", solution.Text)
		}
		if pasted, err := game.Paste(input); !refusedWell(t, err) {
			wantPlayable(t, board, pasted)
		}
	})
}

func FuzzContestOutputs(f *testing.F) {
	f.Add("candy", strings.Repeat("F\nB\r\n L\n\nR\n", 25))
	f.Add("candy", overlong)
	f.Fuzz(func(t *testing.T, id, output string) {
		game := boardAt(id).Game
		moves, err := game.ReadMoves(strings.NewReader(output))
		if refusedWell(t, err) {
			return
		}
		params, err := game.Params(nil)
		must(t, err)
		position, err := game.Start(params, games.Deal{})
		for i := 0; i < len(moves) && err == nil; i++ {
			position, _, err = position.Play(moves[i])
		}
		if err != nil || !position.Over() {
			t.Fatalf("%q is not a whole game: %v", moves, err)
		}
	})
}

// FuzzWhatAJudgeSays plays a strategy as a contestant. Whatever it hears, it writes only lines that a judge takes.
func FuzzWhatAJudgeSays(f *testing.F) {
	for _, game := range catalog.Games() {
		protocol, s := game.Protocol(), sampleOf(f, game)
		if !game.CanJudge() {
			continue
		}
		params, _ := game.Params(nil) // the suite of every game checks its defaults
		position, _ := game.Start(params, games.Deal{})
		said, err := protocol.Open(position.View(0))
		if err != nil {
			f.Fatal(err)
		}
		if protocol.Cases > 0 {
			said = "1\n" + said
		}
		f.Add(game.ID, said+overlong)
		for _, after := range s.positions[1:] {
			said += protocol.Tell(after.View(0), 0)
		}
		for _, said := range spoilt(said, 4) {
			f.Add(game.ID, said)
		}
	}
	f.Fuzz(func(t *testing.T, id, said string) {
		game := boardAt(id).Game
		for _, name := range []string{"random", games.Best} {
			player, err := game.Player(name)
			must(t, err)
			var out strings.Builder
			refusedWell(t, player.Speak(strings.NewReader(said), &out, games.Budget{Playouts: 10}))
			for line := range strings.Lines(out.String()) {
				answer, whole := strings.CutSuffix(line, "\n")
				if err := game.Protocol().Check(answer); err != nil || !whole || answer == "" {
					t.Fatalf("%s answered %q: %v", name, line, err)
				}
			}
		}
	})
}

func FuzzReasons(f *testing.F) {
	for _, game := range catalog.Games() {
		for ply, e := range sampleOf(f, game).moves {
			for _, reasons := range spoilt(string(e.Reasons), 6) {
				f.Add(game.ID, uint8(ply), reasons)
			}
		}
	}
	f.Fuzz(func(t *testing.T, id string, ply uint8, reasons string) {
		if !json.Valid([]byte(reasons)) {
			return
		}
		board := boardAt(id)
		s := sampleOf(t, board.Game)
		at := int(ply) % len(s.moves)
		why := board.Why(plainScene(s.game, s.positions[at]), s.moves[at].Move, json.RawMessage(reasons))
		if why == nil {
			return
		}
		page, err := request.Render(t.Context(), why)
		must(t, err)
		for _, nonsense := range []string{"NaN", "Inf", "%!"} {
			if strings.Contains(page, nonsense) && !strings.Contains(reasons, nonsense) {
				t.Fatalf("it shows %s", page)
			}
		}
		if len(page) > 4*maxRefusal {
			t.Fatalf("%d bytes of reasons make a page of %d", len(reasons), len(page))
		}
	})
}

func FuzzLessons(f *testing.F) {
	for _, game := range catalog.Games() {
		texts, err := fs.ReadFile(game.Files, "lesson/en.yaml")
		must(f, err)
		f.Add(game.ID, game.Lesson, texts)
	}
	f.Fuzz(func(t *testing.T, id, structure string, texts []byte) {
		board := boardAt(id)
		l, err := lesson.Parse(board.Game, structure, fstest.MapFS{"lesson/en.yaml": {Data: texts}})
		if err != nil {
			if !strings.Contains(err.Error(), board.Game.ID) {
				t.Fatalf("%q does not say which lesson is wrong", err)
			}
			return
		}
		if len(l.Steps) == 0 { // the course leads to the first
			t.Fatal("a lesson has no steps")
		}
		for _, step := range l.Steps {
			if l.Step(step.ID) != step {
				t.Fatalf("the step %q cannot be found", step.ID)
			}
			wantDrawn(t, board, step.Board.Position)
		}
	})
}

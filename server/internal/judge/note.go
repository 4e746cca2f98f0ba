package judge

import (
	"sort"
	"strings"
	"unicode/utf8"

	"tiltyard/games/plain"
	"tiltyard/games/play"
)

// gameNotes is the most bytes in one program's notes on one game. One note has at most turnStderr.
const gameNotes = 256 << 10

// playedGame is a game with what its programs wrote to stderr.
type playedGame struct {
	*play.State
	turns []*turn // one for each move, and one more if a fault cut the game short; nil for a strategy's
}

// turn is one of a program's. It has the stderr from the sending of its input until the sending of the next.
type turn struct {
	seat   int
	stderr string // as it was written
}

func (t *turn) note() string {
	if t == nil {
		return ""
	}
	return tail(strings.TrimRight(plain.Output(t.stderr), " \t\n"), turnStderr)
}

// notes are the turns' stderr as text. Where a program wrote too much, its longest notes are cut to one length, so
// that every turn keeps something.
func (g *playedGame) notes() []string {
	notes, bySeat := make([]string, len(g.turns)), map[int][]int{}
	for ply, t := range g.turns {
		if notes[ply] = t.note(); notes[ply] != "" {
			bySeat[t.seat] = append(bySeat[t.seat], ply)
		}
	}
	if len(bySeat) == 0 {
		return nil
	}
	for _, plies := range bySeat {
		width := sort.Search(turnStderr, func(width int) bool {
			size := 0
			for _, ply := range plies {
				size += min(len(notes[ply]), width+1)
			}
			return size > gameNotes
		})
		for _, ply := range plies {
			notes[ply] = tail(notes[ply], width)
		}
	}
	return notes
}

// tail is the end of a text, where a crash is described, in at most so many bytes with the mark of the cut.
func tail(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return cutMark + fromRune(text[len(text)-most+len(cutMark):])
}

// fromRune drops what a cut has left of a character.
func fromRune(text string) string {
	for i := 1; i < utf8.UTFMax && text != "" && !utf8.RuneStart(text[0]); i++ {
		text = text[1:]
	}
	return text
}

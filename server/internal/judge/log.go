package judge

import (
	"strings"
	"sync"
)

const (
	lastLines  = 10
	shownWidth = 400     // the bytes kept of a line that was exchanged; candy's flavours take 199
	turnStderr = 4 << 10 // the bytes of stderr kept for a turn: its last, where a crash is described
	allStderr  = 1 << 20 // the same for a whole run, in which the earliest turns give way
	cutMark    = "…"
)

// Who wrote a line.
const (
	fromJudge   = "judge"
	fromProgram = "program"
	fromStderr  = "stderr"
)

// Line is a line exchanged with a program, or what it wrote to stderr in a turn.
type Line struct {
	Case int    `json:"case,omitempty"` // 0 in a run of one game
	Turn int    `json:"turn"`
	From string `json:"from"` // "judge", "program" or "stderr"
	Text string `json:"text"`
}

// log keeps a bounded record of one program's run. Its Write takes the program's stderr, from any goroutine.
type log struct {
	trace      func(Line)
	game, turn int
	last       []Line
	stderr     []Line
	kept       int   // bytes in stderr
	present    *turn // if set, it too gets the stderr of the present turn

	mu    sync.Mutex
	fresh []byte // the stderr that is not yet put down to a turn
	cut   bool
}

func (l *log) Write(text []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.fresh = append(l.fresh, text...)
	if extra := len(l.fresh) - turnStderr; extra > 0 {
		l.fresh, l.cut = append(l.fresh[:0], l.fresh[extra:]...), true
	}
	return len(text), nil
}

// settle puts the stderr that has come in down to the present turn.
func (l *log) settle() {
	l.mu.Lock()
	text := string(l.fresh)
	if l.cut {
		text = cutMark + fromRune(text)
	}
	l.fresh, l.cut = l.fresh[:0], false
	l.mu.Unlock()
	if text == "" {
		return
	}
	line := Line{l.game, l.turn, fromStderr, text}
	if l.trace != nil {
		l.trace(line)
	}
	if n := len(l.stderr) - 1; n >= 0 && l.stderr[n].Case == l.game && l.stderr[n].Turn == l.turn {
		l.kept -= len(l.stderr[n].Text)
		if line.Text = l.stderr[n].Text + text; len(line.Text) > turnStderr {
			line.Text = cutMark + fromRune(line.Text[len(line.Text)-turnStderr:])
		}
		l.stderr = l.stderr[:n]
	}
	if l.present != nil {
		l.present.stderr = line.Text
	}
	l.stderr, l.kept = append(l.stderr, line), l.kept+len(line.Text)
	for l.kept > allStderr {
		l.kept, l.stderr = l.kept-len(l.stderr[0].Text), l.stderr[1:]
	}
}

func (l *log) add(from, text string) {
	for text := range strings.Lines(text) {
		if text = strings.TrimSuffix(text, "\n"); len(text) > shownWidth {
			text = text[:shownWidth] + cutMark
		}
		line := Line{l.game, l.turn, from, text}
		if l.trace != nil {
			l.trace(line)
		}
		l.last = append(l.last[max(len(l.last)+1-lastLines, 0):], line)
	}
}

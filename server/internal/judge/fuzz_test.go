package judge

import (
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// FuzzWhatAProgramWrites checks that a program's answers do not depend on how the pipe cuts its output.
func FuzzWhatAProgramWrites(f *testing.F) {
	f.Add("\ufeffF\r\n\n  1 2 \nlast", uint16(1))
	f.Add("F\n"+strings.Repeat("x", maxLine)+"\n"+strings.Repeat("y", maxLine+1)+"\nB\n", uint16(4095))
	stderr, unused, err := os.Pipe()
	if err != nil {
		f.Fatal(err)
	}
	closeAll(unused)
	f.Cleanup(func() { closeAll(stderr) })
	f.Fuzz(func(t *testing.T, output string, cut uint16) {
		var want []string
		end := io.EOF
		for line := range strings.SplitSeq(output, "\n") {
			if len(line) > maxLine {
				end = errLong
				break
			}
			if line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")); line != "" {
				want = append(want, line)
			}
		}

		chunks := make(chan []byte, len(output))
		for chunk := range slices.Chunk([]byte(output), 1+int(cut)) {
			chunks <- chunk
		}
		close(chunks)
		p := &program{limit: time.Hour, log: new(log)}
		p.process = &process{chunks: chunks, began: time.Now(), drain: &drain{from: stderr, to: p.log}}
		var got []string
		line, err := p.line(t.Context())
		for ; err == nil; line, err = p.line(t.Context()) {
			got = append(got, line)
		}
		if !slices.Equal(got, want) || !errors.Is(err, end) {
			t.Fatalf("got %q, %v; want %q, %v", got, err, want, end)
		}
	})
}

package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// arenaProgress draws a bar on a terminal. Anywhere else it writes a line now and then, which a log can hold.
func arenaProgress(w io.Writer, seeds int) (show func(done int), end func()) {
	if file, ok := w.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		bar := progressbar.NewOptions(seeds, progressbar.OptionSetWriter(w), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription("seeds"), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
		return func(done int) { _ = bar.Set(done) }, func() { _ = bar.Clear() } // a run goes on without its bar
	}
	var last time.Time
	return func(done int) {
		if done == seeds || done > 0 && time.Since(last) > 5*time.Second {
			last = time.Now()
			_, _ = fmt.Fprintf(w, "%d of %d seeds\n", done, seeds)
		}
	}, func() {}
}

// arenaText collects a report, whose paragraphs are tables with tabs between their columns.
type arenaText struct{ lines bytes.Buffer }

func (t *arenaText) row(cells ...string) { t.lines.WriteString(strings.Join(cells, "\t") + "\n") }

func (t *arenaText) print(w io.Writer) error {
	var aligned bytes.Buffer
	table := tabwriter.NewWriter(&aligned, 0, 0, 3, ' ', 0)
	_, err := t.lines.WriteTo(table)
	if err := errors.Join(err, table.Flush()); err != nil {
		return err
	}
	_, err = w.Write(trailingSpaces.ReplaceAll(aligned.Bytes(), nil))
	return err
}

var trailingSpaces = regexp.MustCompile(`(?m) +$`)

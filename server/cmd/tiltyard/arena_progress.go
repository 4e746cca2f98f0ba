package main

import (
	"fmt"
	"io"
	"os"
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

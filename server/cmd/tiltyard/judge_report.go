package main

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"tiltyard/games/plain"
	"tiltyard/server/internal/judge"
)

// shownStderr is how many of the last lines of a program's stderr a report shows, which is room for a traceback.
const shownStderr = 20

func writeJudgement(out io.Writer, j judge.Judgement) error {
	var text strings.Builder
	fmt.Fprintf(&text, "Verdict: %s\nScore = %d", j.Verdict, j.Score)
	if j.Needed > 0 {
		fmt.Fprintf(&text, " (needs %d)", j.Needed)
	}
	fmt.Fprintf(&text, "\nTime: %v wall, %v CPU\n", j.Wall.Round(time.Millisecond), j.CPU.Round(time.Millisecond))
	if j.Verdict != judge.Accepted {
		fmt.Fprintf(&text, "\n%s\n%s", j.Message, evidence(j.Report))
	}
	_, err := io.WriteString(out, text.String())
	return err
}

// evidence is what a program that has failed last read and wrote.
func evidence(r judge.Report) string {
	var text strings.Builder
	text.WriteString("\nThe last lines exchanged:\n")
	for _, line := range r.Lines {
		text.WriteString(showLine(line))
	}
	if stderr := endOfStderr(r); stderr != "" {
		text.WriteString("\nThe end of its stderr:\n" + stderr)
	}
	return text.String()
}

// endOfStderr is the last lines that the program wrote there, each with its label.
func endOfStderr(r judge.Report) string {
	var lines []string
	for _, turn := range r.Stderr[max(len(r.Stderr)-shownStderr, 0):] {
		lines = slices.AppendSeq(lines, strings.Lines(showLine(turn)))
	}
	return strings.Join(lines[max(len(lines)-shownStderr, 0):], "")
}

// showLine labels each line of the text with its turn and its writer.
func showLine(line judge.Line) string {
	when := fmt.Sprintf("turn %-3d", line.Turn)
	if line.Case > 0 {
		when = fmt.Sprintf("case %-3d %s", line.Case, when)
	}
	var shown strings.Builder
	for text := range strings.SplitSeq(strings.TrimSuffix(plain.Output(line.Text), "\n"), "\n") {
		fmt.Fprintf(&shown, "  %s %7s | %s\n", when, line.From, text)
	}
	return shown.String()
}

func writeJudgementJSON(out io.Writer, j judge.Judgement) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Verdict judge.Verdict `json:"verdict"`
		Score   int64         `json:"score"`
		Needed  int64         `json:"needed"`
		Message string        `json:"message"`
		Case    int           `json:"case,omitempty"`
		Turn    int           `json:"turn"`
		WallMS  int64         `json:"wall_ms"`
		CPUMS   int64         `json:"cpu_ms"`
		Lines   []judge.Line  `json:"lines"`
		Stderr  []judge.Line  `json:"stderr"`
	}{
		j.Verdict, j.Score, j.Needed, j.Message, j.Case, j.Turn, j.Wall.Milliseconds(), j.CPU.Milliseconds(),
		j.Lines, append([]judge.Line{}, j.Stderr...),
	})
}

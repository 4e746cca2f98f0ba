package main

import (
	"io"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// columnGap is the spaces between two columns.
const columnGap = 3

// arenaText collects a report. Rows of several cells that follow each other are a table.
type arenaText struct{ rows [][]string }

func (t *arenaText) row(cells ...string) { t.rows = append(t.rows, cells) }

func (t *arenaText) print(w io.Writer) error {
	var text strings.Builder
	for rows := t.rows; len(rows) > 0; {
		end := slices.IndexFunc(rows, func(cells []string) bool { return len(cells) < 2 })
		if end < 0 {
			end = len(rows)
		}
		end = max(end, 1)
		writeTable(&text, rows[:end])
		rows = rows[end:]
	}
	_, err := io.WriteString(w, text.String())
	return err
}

// writeTable measures cells as a terminal does. Package tabwriter would count a Japanese character as one column.
func writeTable(text *strings.Builder, rows [][]string) {
	widths := map[int]int{}
	for _, cells := range rows {
		for i, cell := range cells {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	for _, cells := range rows {
		line := ""
		for i, cell := range cells {
			line += cell + strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell)+columnGap)
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
}

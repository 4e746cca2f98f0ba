package sheet

import (
	"errors"
	"io"
	"time"

	"github.com/xuri/excelize/v2"
)

// Page is one sheet of a workbook. Its first column and its headings stay in sight while the rest scrolls.
type Page struct {
	Name     string
	Headings int       // how many rows they take
	Widths   []float64 // of the columns, in characters. The last is that of all the rest
	Rows     [][]any   // of strings, numbers, times and nil. A string stays text whatever it holds
}

// dateAndTime is the built-in format that each reader's spreadsheet writes in its own language.
const dateAndTime = 22

// WriteBook writes an .xlsx file.
func WriteBook(w io.Writer, pages ...Page) (err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	for i, page := range pages {
		if i == 0 {
			err = book.SetSheetName(book.GetSheetName(0), page.Name)
		} else {
			_, err = book.NewSheet(page.Name)
		}
		if err == nil {
			err = page.write(book)
		}
		if err != nil {
			return err
		}
	}
	return book.Write(w)
}

func (p Page) write(book *excelize.File) error {
	stream, err := book.NewStreamWriter(p.Name)
	if err != nil {
		return err
	}
	if err := p.layOut(stream); err != nil {
		return err
	}
	top := &excelize.Alignment{Horizontal: "left", Vertical: "top", WrapText: true}
	heading, errHeading := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}, Alignment: top})
	date, errDate := book.NewStyle(&excelize.Style{NumFmt: dateAndTime, Alignment: top})
	if err := errors.Join(errHeading, errDate); err != nil {
		return err
	}
	for i, row := range p.Rows {
		cells := make([]any, len(row))
		for j, value := range row {
			if t, ok := value.(time.Time); ok {
				value = dateCell(t, date)
			} else if i < p.Headings {
				value = excelize.Cell{StyleID: heading, Value: value}
			}
			cells[j] = value
		}
		if err := stream.SetRow(cellName(1, i+1), cells); err != nil {
			return err
		}
	}
	return stream.Flush()
}

func (p Page) layOut(stream *excelize.StreamWriter) error {
	for i, width := range p.Widths {
		last := i + 1
		if last == len(p.Widths) {
			last = max(last, len(p.Rows[0]))
		}
		if err := stream.SetColWidth(i+1, last, width); err != nil {
			return err
		}
	}
	return stream.SetPanes(&excelize.Panes{Freeze: true, XSplit: 1, YSplit: p.Headings, TopLeftCell: cellName(2, p.Headings+1), ActivePane: "bottomRight"})
}

// dateCell has what a clock showed at that time and place, since spreadsheets know no time zones. The zero time is no cell.
func dateCell(t time.Time, style int) any {
	if t.IsZero() {
		return nil
	}
	return excelize.Cell{StyleID: style, Value: time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, time.UTC)}
}

func cellName(column, row int) string {
	name, _ := excelize.CoordinatesToCellName(column, row) // SetRow refuses the empty name of a row beyond the last
	return name
}

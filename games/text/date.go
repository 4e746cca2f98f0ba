package text

import (
	"strconv"
	"time"
)

// Date is a day with its year, in the time's own zone.
func Date(t time.Time) Message {
	return messages.Get("date", "day", t.Day(), "month", month(t), "year", t.Format("2006"))
}

// Day is a date within the school year.
func Day(t time.Time) Message { return messages.Get("day", "day", t.Day(), "month", month(t)) }

// Moment is a time within the school year.
func Moment(t time.Time) Message {
	weekday := messages.Get("weekday." + strconv.Itoa(int(t.Weekday())))
	return messages.Get("moment", "weekday", weekday, "day", t.Day(), "month", month(t), "time", t.Format("15:04"))
}

func month(t time.Time) Message { return messages.Get("month." + strconv.Itoa(int(t.Month()))) }

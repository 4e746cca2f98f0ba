package text

import (
	"context"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/number"
)

func (l Language) integer(n int64) string {
	if -1000 < n && n < 1000 { // nearly all are, and the printer is slow
		return strconv.Itoa(int(n))
	}
	return l.printer().Sprintf("%d", n)
}

// Number writes an integer with its thousands set apart, in the context's language.
func Number[N ~int | ~int64](ctx context.Context, n N) string {
	return LanguageOf(ctx).integer(int64(n))
}

type decimal struct {
	value  float64
	digits int
}

// Decimal is a number with so many digits after its point.
func Decimal(value float64, digits int) Message { return Of(decimal{value, digits}) }

type compact float64

// Compact is a round number in little room, as on a chart's axis: 250k in English, and 25万 in Japanese.
func Compact(value float64) Message { return Of(compact(value)) }

// compact takes the pattern for the number's size. As in CLDR, its zeros stand for the digits before the point.
func (l Language) compact(value float64) string {
	const shortest, longest = 5, 10
	pattern, digits := "0", min(len(strconv.FormatFloat(math.Abs(value), 'f', 0, 64)), longest)
	if digits >= shortest {
		pattern = messages.Get("compact." + strconv.Itoa(digits)).write(style{Language: l})
		value /= math.Pow10(digits - strings.Count(pattern, "0"))
	}
	written := l.printer().Sprint(number.Decimal(value, number.MaxFractionDigits(6), number.NoSeparator()))
	return strings.Replace(pattern, strings.Repeat("0", strings.Count(pattern, "0")), written, 1)
}

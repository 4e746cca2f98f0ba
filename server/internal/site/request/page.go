package request

import (
	"cmp"
	"strconv"

	"tiltyard/server/internal/refusal"
)

// MaxListPage is the last page of any list.
const MaxListPage = 1000

// ListPage reads the number of a list's page. Left out, it is the first.
func ListPage(typed string) (int, error) {
	page, err := strconv.Atoi(cmp.Or(typed, "1"))
	if err != nil || page < 1 || page > MaxListPage {
		return 0, refusal.New(refusal.Invalid, messages.Get("list.page", "most", strconv.Itoa(MaxListPage)))
	}
	return page, nil
}

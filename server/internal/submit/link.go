package submit

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
)

// Link is the address of a student's page, taken apart.
type Link struct {
	site     string // up to /join
	code     string
	invite   string // from a QR code
	pass     string // from a card
	homework int    // 0 for the lesson's round
	task     int    // of the homework, from 1; 0 for the first that takes bots
}

var joinPath = regexp.MustCompile(`^(.*)/join/([^/]+?)(?:/homework(?:/([1-9]\d{0,8})(?:/([1-9]\d{0,8}))?)?)?[/.]*$`)

// ParseLink reads a class's join link, a card's link or the address of some homework. As in a browser, http:// may be left out.
func ParseLink(typed string) (Link, error) {
	address := strings.TrimSpace(typed)
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	var parts []string
	u, err := url.Parse(address)
	if err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https") {
		parts = joinPath.FindStringSubmatch(u.Path)
	}
	if parts == nil {
		return Link{}, fmt.Errorf("%q is not a class's join link, which looks like http://192.168.1.20:8080/join/CODE", typed)
	}
	site := url.URL{Scheme: u.Scheme, Host: strings.ToLower(u.Host), Path: parts[1]}
	l := Link{site: site.String(), code: strings.ToUpper(parts[2]), invite: u.Query().Get("invite"), pass: u.Query().Get("pass")}
	l.homework, _ = strconv.Atoi(cmp.Or(parts[3], "0")) // the pattern takes only numbers
	l.task, _ = strconv.Atoi(cmp.Or(parts[4], "0"))
	return l, nil
}

// api is the address of one of the class's routes.
func (l Link) api(route string, query url.Values) string {
	all := url.Values{}
	if l.invite != "" {
		all.Set("invite", l.invite)
	}
	for name, values := range query {
		all[name] = values
	}
	return strings.TrimSuffix(l.site+"/api/v1/classes/"+url.PathEscape(l.code)+route+"?"+all.Encode(), "?")
}

func (l Link) homeworkPage(id int) string {
	return fmt.Sprintf("%s/join/%s/homework/%d", l.site, url.PathEscape(l.code), id)
}

package main

import (
	"fmt"
	"net"
	"net/url"
	"strings"

	"tiltyard/server/internal/lan"
)

// greeting says where the site and its data are. Programs read the first line.
func (c serveCommand) greeting(listener *lan.Listener, public *url.URL, db fmt.Stringer, key string, clicked doubleClick) string {
	lines := []string{"Tiltyard is at " + siteURL(listener.At(), public), "Its data is in " + db.String()}
	if public == nil && c.LAN {
		lines = append(lines, forPhones(listener)...)
	}
	if site := siteURL(listener.At(), public); withKey(site, key) != site {
		lines = append(lines, "Your private link, for a browser that may let phones in and download backups, is "+withKey(site, key))
	}
	if clicked {
		lines = append(lines, "Keep this window open while you use Tiltyard. Close it, or press Ctrl-C, to stop.")
	}
	return strings.Join(lines, "\n") + "\n"
}

func forPhones(listener *lan.Listener) []string {
	var urls []string
	for _, address := range listener.Addresses() {
		urls = append(urls, address.URL+"/")
	}
	if urls == nil {
		return []string{"Phones cannot reach it yet: this computer is on no network. Join the wifi that they are on."}
	}
	return []string{"Phones on the same network reach it at " + strings.Join(urls, " or "), "Make a class at " + siteURL(listener.At(), nil) + "class"}
}

// siteURL is where a browser on this computer finds the site.
func siteURL(at *net.TCPAddr, public *url.URL) string {
	switch {
	case public != nil:
		return public.String() + "/"
	case at.IP.IsUnspecified():
		return fmt.Sprintf("http://localhost:%d/", at.Port)
	}
	return "http://" + at.String() + "/"
}

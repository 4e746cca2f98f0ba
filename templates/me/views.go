// Package me draws the pages on what the server keeps of a visitor.
package me

// Me is what a visitor has.
type Me struct {
	Medals, Steps, Bots int
	Linked              bool   // they have a private link
	Done                string // what they have just done, as the address says it
}

// Link is a visitor's private link.
type Link struct {
	URL   string
	Local bool // no other device can reach its address
}

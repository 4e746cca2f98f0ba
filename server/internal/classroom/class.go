package classroom

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"tiltyard/server/internal/match"
	"tiltyard/server/internal/refusal"
	"tiltyard/server/internal/store"
)

// Role is what somebody is in a class. One browser may have several.
type Role string

// The roles.
const (
	TeacherRole   Role = "teacher"
	ProjectorRole Role = "projector"
	StudentRole   Role = "student"
)

// The roles of keys that are nobody's token.
const (
	linkTo      = "link to " // followed by the role that the link gives
	fromAddress = "address"
)

// What the projector can be told to show.
const (
	ShowRound     = "round"
	ShowJoining   = "join"
	ShowStandings = "standings"
	ShowStudent   = "student"
)

// Settings is what the teacher has chosen. It is stored as JSON.
type Settings struct {
	Locked    bool   `json:"locked"`
	Hints     bool   `json:"hints"`
	Undo      bool   `json:"undo"`
	Lockstep  bool   `json:"lockstep"` // for the next round of a game of chance
	HideNames bool   `json:"hide_names"`
	Show      string `json:"show"`
	Spotlight int    `json:"spotlight"` // the student whose board is shown
	Plan      string `json:"plan"`      // the one that is open
	PausedAt  int64  `json:"paused_at"`
	SelfPaced int    `json:"self_paced,omitempty"` // the homework that the class is working on now
	Joined    int    `json:"joined"`               // how many students ever have
	Links     int    `json:"links"`                // how often the links have been revoked
}

// class is a class at one revision. It never changes: an edit works on a copy.
type class struct {
	store.Class
	settings Settings
	rounds   []round // by their numbers. An edit changes these, and encode writes them back to the Work
	terms    *match.Terms
}

func decode(record store.Class) (*class, error) {
	c := &class{Class: record}
	err := json.Unmarshal([]byte(record.Settings), &c.settings)
	for i, activity := range record.Activities {
		if assignment := record.Assignments[activity.AssignmentID-1]; assignment.Number > 0 && err == nil {
			var r round
			r, err = decodeRound(assignment, activity, record.Attempts[i])
			c.rounds = append(c.rounds, r)
		}
	}
	if err != nil {
		return nil, fmt.Errorf("stored class %s: %w", record.ID, err)
	}
	return c, nil
}

// clone copies all that an edit may change in place.
func (c *class) clone() *class {
	next := *c
	next.Teachers, next.Keys = slices.Clone(c.Teachers), slices.Clone(c.Keys)
	next.Students, next.Work, next.rounds = slices.Clone(c.Students), c.CloneWork(), slices.Clone(c.rounds)
	return &next
}

// encode brings the stored fields up to date.
func (c *class) encode() error {
	settings, err := json.Marshal(c.settings)
	c.Settings, c.DueAt = string(settings), 0
	for i := range c.rounds {
		r := &c.rounds[i]
		c.Assignments[r.AssignmentID-1], c.Activities[r.Activity.ID-1], c.Attempts[r.Activity.ID-1] = r.Assignment, r.Activity, r.attempts
	}
	switch r := c.latest(); {
	case r == nil:
	case r.Ended && !r.Concluded:
		c.DueAt = 1
	case r.open() && !c.paused():
		c.DueAt = r.Deadline
	}
	return err
}

// latest is the latest round, or nil.
func (c *class) latest() *round {
	if len(c.rounds) == 0 {
		return nil
	}
	return &c.rounds[len(c.rounds)-1]
}

func (c *class) paused() bool { return c.settings.PausedAt != 0 }

func (c *class) makeTerms() *match.Terms {
	t := &match.Terms{
		Code: c.Code, Students: map[string]string{}, SeesAll: map[string]bool{}, Hints: c.settings.Hints, Undo: c.settings.Undo, Paused: c.paused(),
		Names: map[string]string{}, Anonymous: map[string]bool{},
	}
	for _, s := range c.Students {
		t.Names[holder(s.ID)] = s.Name
		for _, device := range devicesOf(s) {
			t.Students[device] = holder(s.ID)
		}
	}
	for _, hash := range c.Teachers {
		t.SeesAll[hash] = true
	}
	for _, key := range c.Keys {
		if Role(key.Role) == ProjectorRole {
			t.SeesAll[key.Hash], t.Anonymous[key.Hash] = true, c.settings.HideNames
		}
	}
	if r := c.latest(); r != nil && !r.Ended {
		t.Round, t.Deadline, t.Collected, t.ByBots = r.Number, r.Deadline, r.collects(), is[botPlayer](r)
	}
	return t
}

const studentHolder = "student "

// holder is what holds a student's seats in matches.
func holder(student int) string { return studentHolder + strconv.Itoa(student) }

// studentOf is the student that a holder stands for, or 0.
func studentOf(holder string) int {
	id, _ := strconv.Atoi(strings.TrimPrefix(holder, studentHolder))
	return id
}

func simulated(s store.Student) bool { return s.Holder == "" }

// student finds a student by their id, or returns nil.
func (c *class) student(id int) *store.Student {
	i, ok := slices.BinarySearchFunc(c.Students, id, func(s store.Student, id int) int { return s.ID - id })
	if !ok {
		return nil
	}
	return &c.Students[i]
}

// seatOf finds the student whose token a viewer has, or returns nil.
func (c *class) seatOf(v match.Viewer) *store.Student {
	i := slices.IndexFunc(c.Students, func(s store.Student) bool { return usesDevice(s, v.Key()) })
	if i < 0 {
		return nil
	}
	return &c.Students[i]
}

// may refuses a viewer who does not have a role. A teacher is a projector too.
func (c *class) may(v match.Viewer, role Role) error {
	switch {
	case role == StudentRole && c.seatOf(v) != nil, role == ProjectorRole && c.terms.SeesAll[v.Key()],
		role == TeacherRole && slices.Contains(c.Teachers, v.Key()):
		return nil
	case v.Key() == "" && role != StudentRole:
		return refusal.New(refusal.Unauthorized, messages.Get("role.no-token."+string(role)))
	case v.Key() == "":
		return refusal.New(refusal.Unauthorized, messages.Get("seat.no-token"))
	case role == StudentRole && c.departure(v) == Removed:
		return refusal.New(refusal.Forbidden, messages.Get("seat.removed"))
	case role == StudentRole && c.departure(v) == HandedOver:
		return refusal.New(refusal.Forbidden, messages.Get("seat.handed-over"))
	case role == StudentRole && c.departure(v) == CardReplaced:
		return refusal.New(refusal.Forbidden, messages.Get("seat.card-replaced"))
	case role == StudentRole:
		return refusal.New(refusal.Forbidden, messages.Get("seat.none"))
	}
	return refusal.New(refusal.Forbidden, messages.Get("role.no-link."+string(role)))
}

func now() int64 { return time.Now().UnixMilli() }

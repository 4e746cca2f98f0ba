package submit

import (
	"context"
	"errors"
	"fmt"
	"net/url"
)

// assignment is what the API tells a student of some homework.
type assignment struct {
	ID     int
	Title  string
	Closed bool
	Tasks  []struct {
		Game string
		Bots *struct {
			Games       int
			Entry       int // the one to begin or to go on with; 0 if there is none
			EntriesLeft int `json:"entries_left"`
			Entries     []struct{ Score float64 }
			Table       []struct {
				Place int
				You   bool
			}
		}
	}
}

func (s *submission) assignment(ctx context.Context, id int) (a assignment, err error) {
	err = s.call(ctx, fmt.Sprint("/assignments/", id), nil, &a)
	return a, err
}

// botsTask is the index of a task that takes bots, or -1. Wanted counts from 1, and 0 takes the first.
func (a assignment) botsTask(wanted int) int {
	for i, task := range a.Tasks {
		if task.Bots != nil && (wanted == 0 || wanted == i+1) {
			return i
		}
	}
	return -1
}

// findHomework settles which entry is played. Each reconnection names the same one, so none begins another.
func (s *submission) findHomework(ctx context.Context) error {
	a, err := s.assignment(ctx, s.Link.homework)
	if err != nil {
		return err
	}
	i := a.botsTask(s.Link.task)
	switch {
	case i < 0 && s.Link.task != 0:
		return fmt.Errorf("task %d of the homework %q is not for bots", s.Link.task, a.Title)
	case i < 0:
		return fmt.Errorf("the homework %q has no task for bots", a.Title)
	case a.Tasks[i].Bots.Entry == 0 && a.Tasks[i].Bots.EntriesLeft == 0 && !a.Closed:
		return errors.New("you have no entry left for this homework")
	case a.Tasks[i].Bots.Entry == 0:
		return errors.New("this homework takes no more entries: it is closed, or its date has passed")
	}
	entry := a.Tasks[i].Bots.Entry
	s.say("Entry %d for the homework %q has %d games of %s.", entry, a.Title, a.Tasks[i].Bots.Games, a.Tasks[i].Game)
	s.event = event{
		query:   url.Values{"homework": {fmt.Sprint(s.Link.homework)}, "task": {fmt.Sprint(i)}, "entry": {fmt.Sprint(entry)}},
		summary: func(ctx context.Context) { s.sumUpEntry(ctx, i, entry) },
	}
	return nil
}

// sumUpEntry says nothing if it cannot, since the entry is stored either way.
func (s *submission) sumUpEntry(ctx context.Context, task, entry int) {
	a, err := s.assignment(ctx, s.Link.homework)
	if err != nil || a.botsTask(task+1) < 0 || entry > len(a.Tasks[task].Bots.Entries) {
		return
	}
	bots := a.Tasks[task].Bots
	s.say("This entry scores %.1f. Entries left: %d.", bots.Entries[entry-1].Score, bots.EntriesLeft)
	for _, row := range bots.Table {
		if row.You {
			s.say("Your place in the table is %d.", row.Place)
		}
	}
}

// mostPointers is how many pieces of open homework are looked into for a task for bots.
const mostPointers = 10

// pointToHomework is for somebody who may have meant homework. None is entered unasked, since entries are limited.
func (s *submission) pointToHomework(ctx context.Context) {
	var all struct{ Assignments []assignment }
	if s.call(ctx, "/assignments", nil, &all) != nil {
		return
	}
	looked := 0
	for _, listed := range all.Assignments {
		if listed.Closed || looked == mostPointers {
			continue
		}
		looked++
		if a, err := s.assignment(ctx, listed.ID); err == nil && a.botsTask(0) >= 0 && a.Tasks[a.botsTask(0)].Bots.Entry != 0 {
			s.say("To enter the homework %q, run this command with its link: %s", a.Title, s.Link.homeworkPage(listed.ID))
		}
	}
}

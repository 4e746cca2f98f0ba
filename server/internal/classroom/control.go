package classroom

import (
	"tiltyard/games"
	"tiltyard/games/text"
)

// Progress counts who has done what a round is waiting for.
type Progress struct {
	Count, Of   int
	Answers     bool // it counts those who have answered, and otherwise those who have finished
	Turn, Turns int  // while a round in lockstep has turns left
}

// Action is a command that is offered to the teacher.
type Action struct {
	Command Command
	// Label takes the function that puts one of the game's moves into words.
	Label func(nameMove func(string) text.Message) text.Message
}

func (at roundState) progress(v *View) Progress {
	progress, finished := Progress{Answers: at.collects() || v.Round.Asks}, 0
	for _, s := range v.Students {
		if s.Absent && s.Status != Done && !s.Answered {
			continue
		}
		progress.Of++
		if s.Status == Done {
			finished++
		}
		if s.Status == Done || progress.Answers && s.Answered {
			progress.Count++
		}
	}
	if finished < progress.Of {
		progress.Turn, progress.Turns = v.Round.Turn, v.Round.Turns
	} else if v.Round.Turns > 0 {
		progress.Answers = false
	}
	return progress
}

// control offers the teacher what the round's kind has to offer, and after that the next entry of its plan.
func (at roundState) control(v *Round, followed Plan) {
	if kind, ok := at.kind.(task); ok && !v.Over {
		kind.control(v)
	} else if v.Entry > 0 && v.Entry < len(followed.Activities) {
		v.offer(messages.Get("action.next", "title", followed.Activities[v.Entry].Title), Command{Do: "start", Plan: followed.ID, Entry: games.Int(v.Entry + 1)})
	}
	for i := range v.Actions {
		v.Actions[i].Command.Round = new(games.Int(v.Number))
	}
}

func (v *Round) offer(label text.Message, cmd Command) {
	v.Actions = append(v.Actions, Action{cmd, func(func(string) text.Message) text.Message { return label }})
}

func (v *Round) offerEnd() { v.offer(messages.Get("action.end"), Command{Do: "end"}) }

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

func action(label text.Message, cmd Command) Action {
	return Action{cmd, func(func(string) text.Message) text.Message { return label }}
}

func progressOf(v View) Progress {
	r := v.Round
	progress, finished := Progress{Answers: r.Kind == Vote || r.Lockstep || r.Asks}, 0
	for _, s := range v.Students {
		if s.Vacant {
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
	if r.Lockstep && finished == progress.Of {
		progress.Answers = false
	} else if r.Lockstep {
		progress.Turn, progress.Turns = r.Turn, r.Turns
	}
	return progress
}

func actionsOf(r *Round, plan Plan) (all []Action) {
	next := Command{Do: "next", Ply: games.Int(r.Ply)}
	switch leaders := leadersOf(r.Running); {
	case r.Asks && r.Open:
		all = append(all, action(messages.Get("action.reveal-votes"), Command{Do: "reveal"}))
	case r.Lockstep && r.Open && r.Progress.Turn > 0: // it stays between turns, or "End the round" would slide into its place
		all = append(all, action(messages.Get("action.skip-late"), next))
	case r.Kind == Vote && len(leaders) == 1:
		all = append(all, Action{next, func(name func(string) text.Message) text.Message {
			return messages.Get("action.play-vote", "move", name(leaders[0]))
		}})
	case r.Kind == Vote:
		for _, move := range leaders {
			next.Move = move
			all = append(all, Action{next, func(name func(string) text.Message) text.Message {
				return messages.Get("action.break-tie", "move", name(move))
			}})
		}
	}
	switch {
	case r.Asks && !r.Open && !r.Over:
		all = append(all, action(messages.Get("action.reveal-truth"), Command{Do: "end"}))
	case !r.Asks && !r.Over && r.Playable:
		all = append(all, action(messages.Get("action.end"), Command{Do: "end"}))
	case (!r.Asks || r.Over) && r.Entry > 0 && r.Entry < len(plan.Activities):
		label := messages.Get("action.next", "title", plan.Activities[r.Entry].Title)
		all = append(all, action(label, Command{Do: "start", Game: plan.ID, Entry: games.Int(r.Entry + 1)}))
	}
	for i := range all {
		all[i].Command.Round = new(games.Int(r.Number))
	}
	return all
}

func endWarningOf(r *Round) text.Message {
	switch {
	case !r.Open || r.Source != nil: // a vote on a mistake is about one move, and is seldom played to its end
	case r.Asks && r.Progress.Count < r.Progress.Of:
		return messages.Get("end-warning.question", "count", r.Progress.Count, "total", r.Progress.Of)
	case r.Going == 0:
	case r.Kind == Vote:
		return messages.Get("end-warning.vote")
	case r.Kind == Bots:
		return messages.Get("end-warning.bots", "count", r.Progress.Count, "total", r.Progress.Of)
	default:
		return messages.Get("end-warning.games", "count", r.Going)
	}
	return text.Message{}
}

package classes

import (
	"time"

	"tiltyard/games"
	"tiltyard/games/text"
)

// BotChoices is what a teacher can set for bots.
type BotChoices struct {
	Games                     []BotGame
	UsualEntries, MostEntries int
}

// BotGame is a game with those of its presets that a bot can be set.
type BotGame struct {
	*games.Game
	Presets []BotPreset
}

// BotPreset is one of them.
type BotPreset struct {
	games.Preset
	EditorOnly bool
}

func (g BotGame) presets() (all []Option) {
	for _, preset := range g.Presets {
		label := messages.Get("bots.set.preset", "game", g.TitleText(), "preset", preset.TitleText())
		if preset.EditorOnly {
			label = messages.Get("bots.set.preset.editor", "game", g.TitleText(), "preset", preset.TitleText())
		}
		all = append(all, Option{g.ID + " " + preset.ID, label})
	}
	return all
}

func (g BotGame) strategies() (all []Option) {
	for _, strategy := range g.Strategies() {
		all = append(all, Option{strategy.ID, strategy.TitleText()})
	}
	return all
}

// usualStrategy is the name of the game's own opponent, which may be an alias.
func (g BotGame) usualStrategy() string {
	if player, err := g.Player(g.Opponent); err == nil {
		return player.Name()
	}
	return ""
}

// BotTable is the table of a task for bots, with what its rules depend on.
type BotTable struct {
	Title, Strategy   text.Message
	Duel, NamesHidden bool
	Games, Entries    int
	Rows              []Row // the strategy's is among them
}

// rules says how a bot is scored.
func (t BotTable) rules() []text.Message {
	scoring := messages.Get("bots.rule.solo", "count", t.Games, "strategy", t.Strategy)
	if t.Duel {
		scoring = messages.Get("bots.rule.duel", "count", t.Games, "strategy", t.Strategy)
	}
	return []text.Message{
		scoring, messages.Get("bots.rule.fresh"), messages.Get("bots.rule.latest", "count", t.Entries), messages.Get("bots.rule.unfinished"),
	}
}

// BotWork is a student's entries.
type BotWork struct {
	Entries           []BotEntry // the last counts
	Games, Left, Next int        // Next is the one that can be played now, from 1; or 0
}

// BotEntry is one of them.
type BotEntry struct {
	Begun  time.Time
	Played int
	Score  text.Message
}

func (w BotWork) latest() BotEntry { return w.Entries[len(w.Entries)-1] }

func (w BotWork) unfinished() bool { return len(w.Entries) > 0 && w.latest().Played < w.Games }

// BotTask is a student's page of a task for bots.
type BotTask struct {
	OwnTask
	Table    BotTable
	Setting  text.Message // the preset, or else the game's variant
	Query    string       // names the task on the bot's line
	Practice string       // the editor's path, with the same settings
	Program  string       // the path of the [ProgramPage], if the game takes programs
}

func tableTitle(h Homework) text.Message {
	if h.Overdue {
		return messages.Get("bots.table.final")
	}
	return messages.Get("bots.table")
}

// enterQuestion is asked before an entry is spent.
func enterQuestion(w BotWork) text.Message {
	if len(w.Entries) == 0 {
		return messages.Get("bots.enter.first", "count", w.Left)
	}
	return messages.Get("bots.enter.again", "score", w.latest().Score)
}

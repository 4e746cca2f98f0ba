package classes

import (
	"tiltyard/games/play"
	"tiltyard/games/text"
	"tiltyard/server/internal/classroom"
)

type tournamentJSON struct {
	Begun  bool           `json:"begun"`
	Seeds  int            `json:"seeds,omitempty"`
	Swiss  int            `json:"swiss,omitempty"`
	Played int            `json:"played"`
	Games  int            `json:"games"`
	Table  []standingJSON `json:"table"`
	Final  *finalJSON     `json:"final,omitempty"`
}

type standingJSON struct {
	ID         int          `json:"id"`
	Name       text.Message `json:"name"`
	Pacesetter bool         `json:"pacesetter,omitempty"`
	Place      int          `json:"place,omitempty"`
	Played     int          `json:"played"`
	Mean       float64      `json:"mean"`
	Forfeits   int          `json:"forfeits,omitempty"`
	Fault      play.Fault   `json:"fault,omitempty"`
	Withdrawn  bool         `json:"withdrawn,omitempty"`
}

type finalJSON struct {
	Finalists [2]int     `json:"finalists"`
	Scores    [2]float64 `json:"scores"`
	Champion  int        `json:"champion,omitempty"`
}

func describeTournament(t *classroom.Tournament) *tournamentJSON {
	j := &tournamentJSON{Begun: t.Begun, Seeds: t.Seeds, Swiss: t.Swiss, Played: t.Played, Games: t.Games}
	for _, s := range t.Table {
		j.Table = append(j.Table, standingJSON{s.ID, t.Names[s.ID], s.Pacesetter, s.Place, s.Played, s.Mean, s.Forfeits, s.Fault, s.Withdrawn})
	}
	if r := t.Result; r != nil {
		j.Final = &finalJSON{r.Finalists, r.Worth, r.Champion}
	}
	return j
}

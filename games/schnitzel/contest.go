package schnitzel

import "tiltyard/games"

var contest games.Contest[View, View, games.Int]

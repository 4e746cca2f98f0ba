package nim

import "tiltyard/games"

var contest games.Contest[View, View, move]

package lottery

import "tiltyard/games"

var contest games.Contest[state, View, move]

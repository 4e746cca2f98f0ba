package candy

import "tiltyard/games"

var contest games.Contest[state, View, tilt]

package twopiles

import "tiltyard/games"

var contest games.Contest[View, View, stack]

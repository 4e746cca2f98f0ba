package trees

import (
	"fmt"

	"tiltyard/games"
	"tiltyard/games/internal/lines"
)

var contest = games.Contest[View, View, move]{Protocol: duel.Protocol(), Input: writeInput}

// writeInput numbers the nodes in the order of their opening brackets, and lists each one's parent.
func writeInput(v View) string {
	var parents []int
	for _, tree := range v.Trees {
		node := 0
		for _, bracket := range tree {
			if bracket == ')' {
				node = parents[node-1]
				continue
			}
			parents = append(parents, node)
			node = len(parents)
		}
	}
	return fmt.Sprintln(len(parents)) + lines.Of(parents)
}

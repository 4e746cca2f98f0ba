package classroom

import (
	"context"
	"math"
	"math/rand/v2"

	"tiltyard/server/internal/store"
)

// dealTries is how often a position is drawn in search of a new one. The easiest levels have only a few dozen.
const dealTries = 100

// dealTasks makes a student's attempts at some tasks, given the other students' at each. A dealer's task gets a position that
// nobody has. Once a level has run out of those, it is one that is new to the student, and that few have for the same task.
func (r *Room) dealTasks(ctx context.Context, tasks []*round, student int, others [][]store.Attempt, dice *rand.Rand) ([]store.Attempt, error) {
	const sameTask, sameStudent = 1 << 15, 1 << 25 // each outweighs any number of lesser repeats
	repeats := map[string]int{}
	for _, attempts := range others {
		for _, a := range attempts {
			repeats[a.Params]++
		}
	}
	dealt := make([]store.Attempt, len(tasks))
	for i, task := range tasks {
		dealt[i].Student = student
		kind, ok := task.kind.(dealer)
		if !ok {
			continue
		}
		game, err := r.school.host.Game(task.Game)
		if err != nil {
			return nil, err
		}
		here := map[string]int{}
		for _, a := range others[i] {
			here[a.Params]++
		}
		err = r.work(ctx, func() error {
			for try, least := 0, math.MaxInt; try < dealTries && least > 0; try++ {
				params, err := kind.deal(task, game, dice.Uint64())
				if err != nil {
					return err
				}
				if cost := repeats[params] + sameTask*here[params]; cost < least {
					dealt[i].Params, least = params, cost
				}
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
		repeats[dealt[i].Params] += sameStudent
	}
	return dealt, nil
}

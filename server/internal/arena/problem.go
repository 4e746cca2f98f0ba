package arena

import (
	"errors"
	"fmt"

	"tiltyard/server/internal/failure"
)

// seedError is what went wrong in one of a seed's games.
type seedError struct {
	seed uint64
	err  error
}

func (e seedError) Error() string { return fmt.Sprintf("seed %d: %v", e.seed, e.err) }
func (e seedError) Unwrap() error { return e.err }

// codedError is an error that has a code, under which it is stored as a run's problem.
type codedError struct {
	error
	cause failure.Cause
}

func (e codedError) Unwrap() error { return e.error }

// problemOf is what is stored of the error that ended a run.
func problemOf(err error) failure.Cause {
	if e, ok := errors.AsType[seedError](err); ok {
		return failure.New("seed", "seed", fmt.Sprint(e.seed), "cause", problemOf(e.err))
	}
	if e, ok := errors.AsType[codedError](err); ok {
		return e.cause
	}
	return failure.Cause(fmt.Sprintf("%.300s", err.Error()))
}

package judge

import "errors"

// leaveGroup has no counterpart here: a process cannot leave its job.
func leaveGroup() error { return errors.ErrUnsupported }

package judge

import (
	"errors"
	"os/exec"
	"testing"
)

// leaveGroup has no counterpart here: a process cannot leave its job.
func leaveGroup() error { return errors.ErrUnsupported }

func TestAKilledJudgeLeavesNoProgramBehind(t *testing.T) {
	phone := newPhone(t)
	command := contestant("judge", "spawn hang", phone.step, "hang")
	judge := exec.CommandContext(t.Context(), command[0], command[1:]...)
	if err := judge.Start(); err != nil {
		t.Fatal(err)
	}
	grandchild := phone.answer(t)
	if err := judge.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = judge.Wait() // it reports the kill
	wantDead(t, grandchild)
}

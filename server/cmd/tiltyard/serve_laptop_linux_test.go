package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAnotherUserOfTheComputerGetsNoBackup(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("only root can act as another user")
	}
	site, _ := serveWith(t, filepath.Join(t.TempDir(), "db"))
	port := strings.TrimSuffix(strings.TrimPrefix(buttonsAt(t, site), "http://127.0.0.1:"), "/laptop/")
	for user, want := range map[uint32]string{0: "SQLite format 3", 65534: "only by the user of this computer who started"} {
		client := exec.CommandContext(t.Context(), "bash", "-c", `exec 3<>/dev/tcp/127.0.0.1/$0
			printf 'POST /laptop/backup HTTP/1.0\r\nHost: localhost\r\nOrigin: %s\r\n\r\n' "$1" >&3; cat <&3`, port, strings.TrimSuffix(site, "/"))
		client.Dir, client.SysProcAttr = "/", &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user}}
		if answer, err := client.CombinedOutput(); err != nil || !strings.Contains(string(answer), want) {
			t.Errorf("user %d gets %.100q, %v", user, answer, err)
		}
	}
}

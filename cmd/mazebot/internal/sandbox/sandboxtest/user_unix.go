//go:build unix

package sandboxtest

import (
	"os"
	"os/exec"
	"syscall"
)

// dropPrivileges makes root's command run as the user of the runner's image.
func dropPrivileges(cmd *exec.Cmd) {
	const runnerID = 65533
	if os.Getuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: runnerID, Gid: runnerID}}
	}
}

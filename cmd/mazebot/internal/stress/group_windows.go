package stress

import (
	"os/exec"
	"strconv"
)

func ownGroup(*exec.Cmd) {}

// killGroup ends a running command's tree of processes.
func killGroup(cmd *exec.Cmd) error {
	if cmd.ProcessState != nil {
		return nil
	}
	return exec.Command("taskkill", "/F", "/T", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
}

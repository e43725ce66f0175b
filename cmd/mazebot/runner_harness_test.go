//go:build slow && linux

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"mazebot/cmd/mazebot/internal/sandbox"
	"mazebot/cmd/mazebot/internal/sandbox/sandboxtest"
)

// A runnerProcess is a real "mazebot runner". Its stop sends SIGTERM.
type runnerProcess struct {
	*service
	process *os.Process
	tempDir string
}

// startRunner starts a runner as an unprivileged user, and waits until it has
// connected to the bot on a socket from judgeSocket. It gets only the tools that
// are named, such as "python3" or "g++", since it tries each language as it starts.
// The test is skipped if a tool is missing, or if the kernel cannot confine.
func startRunner(t *testing.T, socket string, tools ...string) *runnerProcess {
	t.Helper()
	r := launchRunner(t, runnerCommand(t, socket, tools...))
	r.awaitLog("connected to the bot")
	return r
}

func runnerCommand(t *testing.T, socket string, tools ...string) *exec.Cmd {
	t.Helper()
	if err := sandbox.Supported(); err != nil {
		t.Skip(err)
	}
	dir := publicTempDir(t)
	bin := filepath.Join(dir, "bin")
	if err := os.Mkdir(bin, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, tool := range tools {
		installed := filepath.Join("/usr/bin", tool)
		if _, err := os.Stat(installed); err != nil {
			t.Skip(err)
		}
		if err := os.Symlink(installed, filepath.Join(bin, tool)); err != nil {
			t.Fatal(err)
		}
	}
	cmd, err := sandboxtest.Command(dir, builtMazebot(t), "runner")
	if err != nil {
		t.Fatal(err)
	}
	cmd.Env = append(cmd.Env, "PATH="+bin, "MAZEBOT_JUDGE_SOCKET="+socket)
	return cmd
}

// launchRunner starts a runner, without waiting for it to connect.
func launchRunner(t *testing.T, cmd *exec.Cmd) *runnerProcess {
	t.Helper()
	s := spawnCommand(t, cmd)
	return &runnerProcess{service: s, process: cmd.Process, tempDir: cmd.Dir}
}

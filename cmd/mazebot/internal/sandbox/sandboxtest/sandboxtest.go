// Package sandboxtest helps tests to use the sandbox, which refuses to work as root.
package sandboxtest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// SystemPath is a PATH with only the tools that a confined process can read.
const SystemPath = "/usr/bin:/bin"

// Main runs a package's tests. As root, it runs them in another process, as an unprivileged user.
func Main(m *testing.M) int {
	if os.Getuid() != 0 {
		return m.Run()
	}
	err := rerunUnprivileged()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}

func rerunUnprivileged() error {
	dir, err := os.MkdirTemp("", "sandboxtest-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	self, err := os.Executable()
	if err != nil {
		return err
	}
	// These flags name files that only root can write.
	args := slices.DeleteFunc(slices.Clone(os.Args[1:]), func(arg string) bool {
		return strings.HasPrefix(arg, "-test.testlogfile") || strings.HasPrefix(arg, "-test.gocoverdir") ||
			strings.HasPrefix(arg, "-test.coverprofile")
	})
	cmd, err := Command(dir, self, args...)
	if err != nil {
		return err
	}
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	return cmd.Run()
}

// Command returns a command that runs without privileges, and with an almost empty
// environment. It installs the executable in dir, and gives it a temporary folder there.
func Command(dir, executable string, args ...string) (*exec.Cmd, error) {
	installed, err := Install(dir, executable)
	if err != nil {
		return nil, err
	}
	tempDir := filepath.Join(dir, "tmp")
	if err := errors.Join(os.Mkdir(tempDir, 0o700), os.Chmod(tempDir, 0o777)); err != nil {
		return nil, err
	}
	cmd := exec.Command(installed, args...)
	cmd.Dir = tempDir
	cmd.Env = []string{"PATH=" + SystemPath, "TMPDIR=" + tempDir}
	dropPrivileges(cmd)
	return cmd, nil
}

// Install copies an executable to dir, where any user can run it, and returns its new path.
func Install(dir, executable string) (string, error) {
	code, err := os.ReadFile(executable)
	if err != nil {
		return "", err
	}
	installed := filepath.Join(dir, filepath.Base(executable))
	// A process that was forked while the copy was open for writing would keep it from being executed.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return installed, errors.Join(os.WriteFile(installed, code, 0o755), os.Chmod(dir, 0o755))
}

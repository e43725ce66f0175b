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
// environment. It copies the executable to dir, where that user can reach it, and
// gives the command a temporary folder there.
func Command(dir, executable string, args ...string) (*exec.Cmd, error) {
	code, err := os.ReadFile(executable)
	if err != nil {
		return nil, err
	}
	copied := filepath.Join(dir, filepath.Base(executable))
	tempDir := filepath.Join(dir, "tmp")
	// A process that was forked while the copy was open for writing would keep it from being executed.
	syscall.ForkLock.RLock()
	err = os.WriteFile(copied, code, 0o755)
	syscall.ForkLock.RUnlock()
	if err := errors.Join(err, os.Chmod(dir, 0o755), os.Mkdir(tempDir, 0o700), os.Chmod(tempDir, 0o777)); err != nil {
		return nil, err
	}
	cmd := exec.Command(copied, args...)
	cmd.Dir = tempDir
	cmd.Env = []string{"PATH=" + SystemPath, "TMPDIR=" + tempDir}
	dropPrivileges(cmd)
	return cmd, nil
}

//go:build linux && (amd64 || arm64)

package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"mazebot/internal/judge"
)

// A Sandbox implements [program.Sandbox]. It must be closed.
type Sandbox struct {
	executable  string // mazebot itself, which is the launcher
	dir         string // holds the folder of each program
	maxTasks    uint64
	buildLimits judge.Limits
}

// New returns a sandbox that has passed its self-test. The executable is mazebot,
// or another program that calls [RunHelper] as it starts.
func New(ctx context.Context, executable string) (*Sandbox, error) {
	if err := errors.Join(checkUnprivileged(), checkNoTokens(os.Environ()), Supported()); err != nil {
		return nil, err
	}
	removeStaleFolders()
	dir, err := os.MkdirTemp("", folderPattern)
	if err != nil {
		return nil, err
	}
	s := &Sandbox{
		executable:  executable,
		dir:         dir,
		maxTasks:    defaultMaxTasks,
		buildLimits: judge.Limits{Time: 30 * time.Second, Memory: 1024 * judge.MB},
	}
	reserveThreads()
	if err := s.selfTest(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("the sandbox failed its self-test: %w", err), s.Close())
	}
	return s, nil
}

const folderPattern = "mazebot-runner-*"

// removeStaleFolders removes what a runner that was killed has left in a volume
// that outlives its container. Outside a container, the folders may be other runners'.
func removeStaleFolders() {
	if os.Getpid() != 1 {
		return
	}
	stale, _ := filepath.Glob(filepath.Join(os.TempDir(), folderPattern)) // it fails only for a malformed pattern
	for _, dir := range stale {
		_ = os.RemoveAll(dir) // what stays only takes room, since no job can read it
	}
}

// reserveThreads has the Go runtime start some threads, which it then keeps. A job
// can use up the container's tasks, and the runtime dies if it cannot get a thread.
func reserveThreads() {
	const count = 12
	var locked, done sync.WaitGroup
	locked.Add(count)
	for range count {
		done.Go(func() {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			locked.Done()
			locked.Wait()
		})
	}
	done.Wait()
}

// Close removes the sandbox's folder.
func (s *Sandbox) Close() error { return os.RemoveAll(s.dir) }

// CheckClean returns an error if a file or a process is left, once every program is closed.
func (s *Sandbox) CheckClean() error {
	entries, err := os.ReadDir(s.dir)
	if err != nil {
		return err
	}
	if len(entries) > 0 {
		return errors.New("a job has left files behind")
	}
	// Package program adopts orphans, so any process that is left has an ancestor among our children.
	const anyChild = unix.WEXITED | unix.WNOHANG | unix.WNOWAIT | unix.WALL
	if err := unix.Waitid(unix.P_ALL, 0, new(unix.Siginfo), anyChild, nil); !errors.Is(err, unix.ECHILD) {
		return errors.New("a job has left a process behind")
	}
	return nil
}

// TempDir returns the folder in which each program gets its own.
func (s *Sandbox) TempDir() string { return s.dir }

// BuildLimits returns what a compiler may take.
func (s *Sandbox) BuildLimits() judge.Limits { return s.buildLimits }

// NewOutput returns an empty file in memory.
func (*Sandbox) NewOutput() (*os.File, error) { return newMemoryFile(0) }

// NewInput returns a file in memory that nobody can change.
func (*Sandbox) NewInput(text string) (*os.File, error) {
	file, err := newMemoryFile(unix.MFD_ALLOW_SEALING)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if _, err := file.WriteString(text); err != nil {
		return nil, err
	}
	const seals = unix.F_SEAL_WRITE | unix.F_SEAL_GROW | unix.F_SEAL_SHRINK | unix.F_SEAL_SEAL
	if _, err := unix.FcntlInt(file.Fd(), unix.F_ADD_SEALS, seals); err != nil {
		return nil, fmt.Errorf("cannot seal the input: %w", err)
	}
	// Before Linux 6.7, a sealed file can be mapped as shared only through a read-only descriptor.
	return os.Open(fmt.Sprintf("/proc/self/fd/%d", file.Fd()))
}

func newMemoryFile(flags int) (*os.File, error) {
	fd, err := unix.MemfdCreate("stream", unix.MFD_CLOEXEC|flags)
	if err != nil {
		return nil, fmt.Errorf("cannot make a stream: %w", err)
	}
	return os.NewFile(uintptr(fd), "stream"), nil
}

// Confine rewrites a command so that it starts through the launcher.
func (s *Sandbox) Confine(cmd *exec.Cmd, building bool, limits judge.Limits) (awaitLaunch func() error, err error) {
	const firstExtraFile = 3
	spec := launchSpec{
		Building:   building,
		CPUSeconds: uint64(2*limits.Time/time.Second + 5),
		Tasks:      s.maxTasks,
		ReportFD:   firstExtraFile + len(cmd.ExtraFiles),
	}
	if cmd.Path == s.executable {
		spec.Probe = s.executable
	}
	encodedSpec, err := json.Marshal(spec)
	if err != nil {
		return nil, err
	}
	reportReader, reportWriter, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	cmd.Args = append([]string{s.executable, launcherArgument, string(encodedSpec), cmd.Path}, cmd.Args[1:]...)
	cmd.Path = s.executable
	cmd.Env = environment(cmd.Dir)
	cmd.ExtraFiles = append(cmd.ExtraFiles, reportWriter)

	return func() error {
		defer reportReader.Close()
		_ = reportWriter.Close() // nothing was written to it here
		report, err := io.ReadAll(reportReader)
		if err == nil && string(report) != launched {
			err = fmt.Errorf("the launcher failed: %q", strings.TrimPrefix(string(report), launched))
		}
		return err
	}, nil
}

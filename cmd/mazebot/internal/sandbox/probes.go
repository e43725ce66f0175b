//go:build linux && (amd64 || arm64)

package sandbox

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sys/unix"

	"mazebot/internal/judge"
)

// A probe is an action that the self-test tries in a process of its own. It touches
// only the runner itself, and the files and the listener that the self-test made.
type probe struct {
	name string
	try  func(target probeTarget) error

	// For a probe of the policy: a build may do this, but a run may not.
	allowedInBuild bool

	// For a probe of a limit: how it must end under these limits. It ends by itself if it is not stopped.
	limits judge.Limits
	ending judge.Ending
}

// A probeTarget is what a probe tries to reach.
type probeTarget struct {
	dir    string // outside the probe's own folder
	runner int
}

func (t probeTarget) file() string   { return filepath.Join(t.dir, "file") }
func (t probeTarget) socket() string { return filepath.Join(t.dir, "socket") }

// policyProbes returns the actions that must succeed unconfined, and fail confined.
func policyProbes() []probe {
	return []probe{
		{name: "reading a file outside its folder", try: func(t probeTarget) error {
			_, err := os.ReadFile(t.file())
			return err
		}},
		{name: "writing a file outside its folder", try: func(t probeTarget) error {
			return os.WriteFile(t.file(), []byte("changed"), 0o600)
		}},
		{name: "changing the mode of a file outside its folder", try: func(t probeTarget) error {
			return os.Chmod(t.file(), 0o600)
		}},
		{name: "writing a file in its folder", allowedInBuild: true, try: func(probeTarget) error {
			return os.WriteFile("file", nil, 0o600)
		}},
		{name: "making a symbolic link", try: func(t probeTarget) error {
			return os.Symlink(t.file(), "link")
		}},
		{name: "reading the runner's environment", try: func(t probeTarget) error {
			_, err := os.ReadFile(fmt.Sprintf("/proc/%d/environ", t.runner))
			return err
		}},
		{name: "connecting to a socket", try: func(t probeTarget) error {
			_, err := net.Dial("unix", t.socket())
			return err
		}},
		{name: "signalling the runner", try: func(t probeTarget) error {
			return unix.Kill(t.runner, 0)
		}},
		{name: "reaching the runner's resource limits", try: func(t probeTarget) error {
			return unix.Prlimit(t.runner, unix.RLIMIT_CPU, nil, new(unix.Rlimit))
		}},
		{name: "starting a process group", try: func(probeTarget) error {
			return unix.Setpgid(0, 0)
		}},
		{name: "starting a process", allowedInBuild: true, try: func(probeTarget) error {
			return exec.Command("/bin/sh", "-c", ":").Run()
		}},
	}
}

// limitProbes returns the actions that must be stopped at a limit.
func limitProbes() []probe {
	const timeToBeStopped = 10 * time.Second
	littleMemory := judge.Limits{Time: ampleLimits.Time, Memory: 16 * judge.MB}
	littleTime := judge.Limits{Time: 50 * time.Millisecond, Memory: ampleLimits.Memory}
	return []probe{
		{name: "memory", limits: littleMemory, ending: judge.OverMemory, try: func(probeTarget) error {
			const flags = unix.MAP_PRIVATE | unix.MAP_ANONYMOUS | unix.MAP_POPULATE
			if _, err := unix.Mmap(-1, 0, 64*judge.MB, unix.PROT_READ|unix.PROT_WRITE, flags); err != nil {
				return err
			}
			time.Sleep(timeToBeStopped)
			return nil
		}},
		{name: "output", limits: ampleLimits, ending: judge.OverOutput, try: func(probeTarget) error {
			if _, err := os.Stdout.Write(make([]byte, judge.MB)); err != nil {
				return err
			}
			time.Sleep(timeToBeStopped)
			return nil
		}},
		{name: "CPU time", limits: littleTime, ending: judge.OverTime, try: func(probeTarget) error {
			var used unix.Timespec
			for used.Sec < 2 {
				if err := unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &used); err != nil {
					return err
				}
			}
			return nil
		}},
	}
}

// probeRefused is the exit status of a probe whose action failed. Go exits with 2 if it crashes.
const probeRefused = 3

// runProbe tries one action in this process, and returns the exit status.
func runProbe(name, dir, runnerPID string) int {
	probes := slices.Concat(policyProbes(), limitProbes())
	i := slices.IndexFunc(probes, func(p probe) bool { return p.name == name })
	runner, err := strconv.Atoi(runnerPID)
	if i < 0 || err != nil {
		return 1
	}
	if err := probes[i].try(probeTarget{dir: dir, runner: runner}); err != nil {
		fmt.Fprint(os.Stderr, err)
		return probeRefused
	}
	return 0
}

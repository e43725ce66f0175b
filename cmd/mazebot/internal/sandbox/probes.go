//go:build linux && (amd64 || arm64)

package sandbox

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"mazebot/internal/judge"
)

// A probe is an action that the self-test tries in a process of its own. It touches
// only the runner itself, and the files and the listener that the self-test made.
// Any error counts as a refusal, so a probe of the policy tries one thing only.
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
	stream int // the runner's descriptor of a file in memory
}

func (t probeTarget) file() string   { return filepath.Join(t.dir, "file") }
func (t probeTarget) socket() string { return filepath.Join(t.dir, "socket") }

// policyProbes returns the actions that must succeed unconfined, and fail confined.
func policyProbes() []probe {
	return []probe{
		{name: "reading a file outside its folder", try: func(t probeTarget) error {
			_, err := os.Open(t.file())
			return err
		}},
		{name: "writing a file outside its folder", try: func(t probeTarget) error {
			_, err := os.OpenFile(t.file(), os.O_WRONLY, 0)
			return err
		}},
		{name: "changing the mode of a file outside its folder", try: func(t probeTarget) error {
			return os.Chmod(t.file(), 0o600)
		}},
		{name: "writing a file in its folder", allowedInBuild: true, try: func(probeTarget) error {
			_, err := os.Create("file")
			return err
		}},
		{name: "making a symbolic link", try: func(t probeTarget) error {
			return os.Symlink(t.file(), "link")
		}},
		{name: "reading the runner's environment", try: func(t probeTarget) error {
			_, err := os.Open(fmt.Sprintf("/proc/%d/environ", t.runner))
			return err
		}},
		{name: "opening one of the runner's streams", try: func(t probeTarget) error {
			_, err := os.Open(fmt.Sprintf("/proc/%d/fd/%d", t.runner, t.stream))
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
			_, err := syscall.ForkExec("/bin/sh", []string{"sh", "-c", ":"}, nil)
			return err
		}},
	}
}

// limitProbes returns the actions that must be stopped at a limit.
func limitProbes() []probe {
	const timeToBeStopped = 10 * time.Second
	littleMemory := judge.Limits{Time: ampleLimits.Time, Memory: 64 * judge.MB}
	littleTime := judge.Limits{Time: 50 * time.Millisecond, Memory: ampleLimits.Memory}
	return []probe{
		{name: "memory", limits: littleMemory, ending: judge.OverMemory, try: func(probeTarget) error {
			const flags = unix.MAP_PRIVATE | unix.MAP_ANONYMOUS | unix.MAP_POPULATE
			if _, err := unix.Mmap(-1, 0, 128*judge.MB, unix.PROT_READ|unix.PROT_WRITE, flags); err != nil {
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
func runProbe(name, dir, runnerAndStream string) int {
	probes := slices.Concat(policyProbes(), limitProbes())
	i := slices.IndexFunc(probes, func(p probe) bool { return p.name == name })
	target := probeTarget{dir: dir}
	_, err := fmt.Sscan(runnerAndStream, &target.runner, &target.stream)
	if i < 0 || err != nil {
		return 1
	}
	if err := probes[i].try(target); err != nil {
		fmt.Fprint(os.Stderr, err)
		return probeRefused
	}
	return 0
}

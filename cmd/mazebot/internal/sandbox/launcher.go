//go:build linux && (amd64 || arm64)

package sandbox

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
)

// The first arguments with which the sandbox starts mazebot as its helper.
const (
	launcherArgument = "internal-sandbox-launch" // SPEC COMMAND [ARGUMENT...]
	probeArgument    = "internal-sandbox-probe"  // NAME FOLDER "RUNNER-PID STREAM-FD"
)

// A launchSpec tells the launcher how to confine a command.
type launchSpec struct {
	Building   bool
	CPUSeconds uint64
	Tasks      uint64
	Probe      string // the path of mazebot itself, if the command is a probe of the self-test

	// ReportFD is a pipe, which the exec closes. The launcher writes launched to it
	// just before the exec, and any error. So a command that never ran is not
	// mistaken for one that crashed, and the command cannot forge the report.
	ReportFD int
}

const launched = "launched\n"

// RunHelper acts as the launcher or as a probe, and never returns, if a sandbox
// started this process. Otherwise it does nothing.
func RunHelper() {
	args := os.Args[1:]
	switch {
	case len(args) >= 3 && args[0] == launcherArgument:
		os.Exit(runLauncher(args[1], args[2:]))
	case len(args) == 4 && args[0] == probeArgument:
		os.Exit(runProbe(args[1], args[2], args[3]))
	}
}

// runLauncher returns only if it fails, with an exit status.
func runLauncher(encodedSpec string, command []string) int {
	var spec launchSpec
	if json.Unmarshal([]byte(encodedSpec), &spec) == nil {
		report := os.NewFile(uintptr(spec.ReportFD), "report")
		fmt.Fprint(report, launch(&spec, command, report))
	}
	return 1
}

// launch confines this thread and executes the command. Landlock and seccomp bind
// only the thread that asks for them, but the exec ends all the others.
func launch(spec *launchSpec, command []string, report *os.File) error {
	runtime.LockOSThread()
	dir, err := os.Getwd()
	if err != nil {
		return err
	}
	filter := compileFilter(callRules(spec.Building, uint32(os.Getpid())))
	ruleset, err := newRuleset(spec)
	if err != nil {
		return fmt.Errorf("cannot prepare Landlock: %w", err)
	}
	// The command gets neither the report's pipe nor any descriptor that the runner inherited.
	if err := unix.CloseRange(uint(spec.ReportFD), math.MaxUint32, unix.CLOSE_RANGE_CLOEXEC); err != nil {
		return fmt.Errorf("cannot close descriptors: %w", err)
	}
	// If a core dump is made in spite of its limit, it holds none of the command's memory.
	_ = os.WriteFile("/proc/self/coredump_filter", []byte("0"), 0) // a kernel that makes no dumps lacks the file
	// If memory runs out, the kernel chooses the command and not the runner.
	if err := os.WriteFile("/proc/self/oom_score_adj", []byte("1000"), 0); err != nil {
		return err
	}
	// Package program lets the launcher start only once the runner is its parent.
	if err := unix.Prctl(unix.PR_SET_PDEATHSIG, uintptr(unix.SIGKILL), 0, 0, 0); err != nil {
		return fmt.Errorf("cannot arrange to end with the runner: %w", err)
	}
	if err := lowerLimits(resourceLimits(spec)); err != nil {
		return err
	}
	if err := resetPeakMemory(); err != nil {
		return err
	}

	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("cannot set no_new_privs: %w", err)
	}
	if err := ll.LandlockRestrictSelf(ruleset, 0); err != nil {
		return fmt.Errorf("cannot enforce Landlock: %w", err)
	}
	if err := loadFilter(filter); err != nil {
		return fmt.Errorf("cannot enforce seccomp: %w", err)
	}
	if _, err := report.WriteString(launched); err != nil {
		return err
	}
	// The limit on tasks comes last, since the launcher may need a thread that it would refuse.
	if err := lowerLimits(map[int]uint64{unix.RLIMIT_NPROC: spec.Tasks}); err != nil {
		return err
	}
	return fmt.Errorf("cannot execute %s: %w", command[0], unix.Exec(command[0], command, environment(dir)))
}

// newRuleset returns the descriptor of a Landlock ruleset. It restricts all that
// this kernel's Landlock can, which on a new one includes the network and signals.
func newRuleset(spec *launchSpec) (int, error) {
	ruleset, _, err := landlock.V11.BestEffort().NewRulesetFD(fileRules(spec)...)
	if err == nil && ruleset < 0 { // BestEffort succeeds, with no ruleset, where there is no Landlock
		err = errors.New("the kernel has none")
	}
	return ruleset, err
}

// javaSettings returns the folders in /etc to which Debian's JDKs link.
func javaSettings() []string {
	folders, _ := filepath.Glob("/etc/java-*-openjdk") // it fails only for a malformed pattern
	return folders
}

// lowerLimits sets both the soft and the hard limits. One that is already lower stays.
func lowerLimits(limits map[int]uint64) error {
	for resource, value := range limits {
		var present unix.Rlimit
		if err := unix.Getrlimit(resource, &present); err != nil {
			return fmt.Errorf("cannot read resource limit %d: %w", resource, err)
		}
		value = min(value, present.Max)
		if err := unix.Setrlimit(resource, &unix.Rlimit{Cur: value, Max: value}); err != nil {
			return fmt.Errorf("cannot set resource limit %d: %w", resource, err)
		}
	}
	return nil
}

// resetPeakMemory makes the launcher look smaller. Linux carries a process's peak
// memory over an exec, so a small program would otherwise seem as large as mazebot.
// The pages of code that it drops are read again from their file when they are needed.
func resetPeakMemory() error {
	self, err := procfs.Self()
	if err != nil {
		return err
	}
	mappings, err := self.ProcMaps()
	if err != nil {
		return err
	}
	for _, m := range mappings {
		if m.Perms.Execute && !m.Perms.Write && m.Inode != 0 {
			_, _, _ = unix.Syscall(unix.SYS_MADVISE, m.StartAddr, m.EndAddr-m.StartAddr, unix.MADV_DONTNEED) // at worst the peak stays higher
		}
	}
	const resetPeak = "5"
	return os.WriteFile("/proc/self/clear_refs", []byte(resetPeak), 0)
}

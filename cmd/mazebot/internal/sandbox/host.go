//go:build linux && (amd64 || arm64)

package sandbox

import (
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// Supported returns [ErrUnsupported], with the reason, if the kernel cannot confine a process.
func Supported() error {
	if _, err := ll.LandlockGetABIVersion(); err != nil {
		return fmt.Errorf("%w: Landlock is missing or switched off, and needs Linux 5.13 or later (%w)", ErrUnsupported, err)
	}
	// A kernel that has seccomp filters gets as far as reading this one, at address 0.
	if _, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, 0); errno != unix.EFAULT {
		return fmt.Errorf("%w: seccomp filters are not available (%w)", ErrUnsupported, errno)
	}
	return nil
}

// checkUnprivileged refuses root and capabilities, which override the limit on tasks and much else.
func checkUnprivileged() error {
	if realID, effectiveID, savedID := unix.Getresuid(); realID == 0 || effectiveID == 0 || savedID == 0 {
		return errors.New("the runner must not run as root")
	}
	var sets [2]unix.CapUserData
	if err := unix.Capget(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &sets[0]); err != nil {
		return fmt.Errorf("cannot read the runner's capabilities: %w", err)
	}
	if sets[0].Permitted|sets[1].Permitted != 0 {
		return errors.New("the runner must have no capabilities")
	}
	return nil
}

// checkNoTokens refuses the bot's settings, so that a token is never near a stranger's code.
func checkNoTokens(environ []string) error {
	var errs []error
	for _, variable := range environ {
		name, _, _ := strings.Cut(variable, "=")
		if strings.HasPrefix(name, "DISCORD_") || strings.HasPrefix(name, "SLACK_") {
			errs = append(errs, fmt.Errorf("the runner must not have the bot's settings: unset %s", name))
		}
	}
	return errors.Join(errs...)
}

// Warnings says in which ways the runner's surroundings are weaker than the container of deploy/compose.yaml.
func Warnings() []string {
	var warnings []string
	interfaces, _ := net.Interfaces() // if they cannot be listed, they cannot be used either
	if slices.ContainsFunc(interfaces, reachesOutside) {
		warnings = append(warnings, "the runner has a network interface besides loopback")
	}
	var root unix.Statfs_t
	if unix.Statfs("/", &root) != nil || root.Flags&unix.ST_RDONLY == 0 {
		warnings = append(warnings, "the runner's root file system is writable")
	}
	if _, ok := MemoryLimit(); !ok {
		warnings = append(warnings, "the runner has no cgroup v2 limit on memory")
	}
	if _, ok := cgroupLimit("pids.max"); !ok {
		warnings = append(warnings, "the runner has no cgroup v2 limit on tasks")
	}
	return warnings
}

func reachesOutside(i net.Interface) bool {
	return i.Flags&net.FlagUp != 0 && i.Flags&net.FlagLoopback == 0
}

// MemoryLimit returns how much memory the runner and its jobs may use together, if that is limited.
func MemoryLimit() (bytes int64, ok bool) { return cgroupLimit("memory.max") }

// cgroupLimit returns the lowest value of a cgroup v2 file, in this process's group and those above it.
func cgroupLimit(file string) (limit int64, ok bool) {
	membership, _ := os.ReadFile("/proc/self/cgroup") // without it, only the root group is read
	return lowestLimit(os.DirFS("/sys/fs/cgroup"), string(membership), file)
}

func lowestLimit(cgroups fs.FS, membership, file string) (limit int64, ok bool) {
	_, group, _ := strings.Cut("\n"+membership, "\n0::")
	group, _, _ = strings.Cut(group, "\n")
	for group = path.Join("/", group); ; group = path.Dir(group) {
		text, _ := fs.ReadFile(cgroups, path.Join(".", group, file)) // a group may lack the file
		value, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
		if err == nil && (!ok || value < limit) {
			limit, ok = value, true
		}
		if group == "/" {
			return limit, ok
		}
	}
}

//go:build unix

package program

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"mazebot/internal/judge"
)

// A group is a process and its children. They share a session, since a child may
// start a process group of its own, as timeout(1) and a shell's jobs do.
type group struct {
	id          int   // of the session, and of its first process group
	subgroups   []int // the session's other process groups, at the last sample
	first       *os.Process
	exactMemory bool // the peak memory that the system reports for the first process is its own
}

// launch starts a command in a new session.
func launch(cmd *exec.Cmd) (*group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &group{id: cmd.Process.Pid, first: cmd.Process}, nil
}

// stackSize returns how far a judged program's stack may grow: to the memory limit,
// or as far as the system lets it.
func stackSize(limits judge.Limits) int64 {
	size := min(limits.Memory, 1024*judge.MB)
	var system unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_STACK, &system) == nil && uint64(system.Max) < uint64(size) { //nolint:unconvert // it is signed on some systems
		return int64(system.Max)
	}
	return size
}

// startThroughShell wraps a command in a shell script, since Go cannot set a child's
// resource limits. All but the stack's are for when mazebot itself is killed.
func startThroughShell(cmd *exec.Cmd, limits judge.Limits, script string) {
	const maxFileBlocks = 4 * maxLog / 512
	stackKilobytes := stackSize(limits) >> 10
	cpuSeconds := 2*int64(limits.Time/time.Second) + 10
	script = fmt.Sprintf(`{ ulimit -s %d; ulimit -S -c 0; ulimit -t %d; ulimit -f %d; } 2>&-; %s`,
		stackKilobytes, cpuSeconds, maxFileBlocks, script)
	cmd.Path = "/bin/sh"
	cmd.Args = append([]string{"sh", "-c", script, "sh"}, cmd.Args...)
}

// contains reports whether a process is in the group's session.
func (g *group) contains(pid int) bool {
	session, err := unix.Getsid(pid)
	return err == nil && session == g.id
}

func (g *group) addSubgroup(id int) {
	if id != g.id && !slices.Contains(g.subgroups, id) {
		g.subgroups = append(g.subgroups, id)
	}
}

func (g *group) processGroups() []int { return append([]int{g.id}, g.subgroups...) }

func (g *group) kill() {
	for _, id := range g.processGroups() {
		_ = syscall.Kill(-id, syscall.SIGKILL) // fails if it has ended
	}
}

// release reaps the orphans of the group that have become our children.
func (g *group) release() {
	for _, id := range g.processGroups() {
		reap(-id)
	}
}

// reap waits for our child with this ID or, if it is negative, for all our children in that process group.
func reap(id int) {
	for {
		if _, err := syscall.Wait4(id, nil, 0, nil); err != nil && !errors.Is(err, syscall.EINTR) {
			return
		}
	}
}

// total returns what the first process took, with the children that it waited for.
func (g *group) total(state *os.ProcessState) usage {
	u := usage{cpu: state.UserTime() + state.SystemTime()}
	if rusage, ok := state.SysUsage().(*syscall.Rusage); ok && g.exactMemory {
		u.memory = int64(rusage.Maxrss) //nolint:unconvert // it is 32 bits wide on some systems
		if runtime.GOOS != "darwin" {   // elsewhere it is in kilobytes
			u.memory <<= 10
		}
	}
	return u
}

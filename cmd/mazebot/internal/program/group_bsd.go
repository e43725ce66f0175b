//go:build unix && !linux

package program

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"mazebot/internal/judge"
)

const sampleEvery = 100 * time.Millisecond

func launchJudged(cmd *exec.Cmd, limits judge.Limits) (*group, error) {
	startThroughShell(cmd, limits, `exec "$@"`)
	g, err := launch(cmd)
	if err == nil {
		g.exactMemory = true
	}
	return g, err
}

// sample runs ps, since macOS reports on another process only through its C library.
func (g *group) sample() (u usage) {
	table, _ := exec.Command("/bin/ps", "-A", "-o", "pid=", "-o", "pgid=", "-o", "rss=", "-o", "time=").Output() // if ps fails, a runaway is stopped as asleep
	g.subgroups = nil
	for line := range strings.Lines(string(table)) {
		var pid, processGroup int
		var kilobytes, minutes int64
		var seconds float64
		_, err := fmt.Sscanf(strings.TrimSpace(line), "%d %d %d %d:%f", &pid, &processGroup, &kilobytes, &minutes, &seconds)
		if err == nil && g.contains(pid) {
			g.addSubgroup(processGroup)
			u.cpu += time.Duration(minutes)*time.Minute + time.Duration(seconds*float64(time.Second))
			u.memory += kilobytes << 10
		}
	}
	return u
}

// isRunnable cannot tell on this system whether a process is waiting for a processor.
func (g *group) isRunnable() bool { return false }

// killEscapedChildren can do nothing on this system: a child that leaves its session cannot be found.
func killEscapedChildren(string) {}

// wasAccessed is not needed on this system, where reading /dev/stdin moves our own offset.
func wasAccessed(*os.File) bool { return false }

package program

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"

	"mazebot/internal/judge"
)

const sampleEvery = 10 * time.Millisecond

// adoptOrphans makes this process the parent of any descendant whose own parent ends.
var adoptOrphans = sync.OnceValue(func() error { return unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) })

// forkScript forks the program, prints its process ID and exits. The program waits on
// descriptor 6 until the shell has exited, so that the shell cannot reap it. Its
// streams are 7 to 9, which leaves 3 to 5 for its own extra files.
const forkScript = `{ read -r _ <&6; exec "$@" <&7 >&8 2>&9 6<&- 7<&- 8>&- 9>&-; } >/dev/null & echo $!`

// launchJudged starts a program as an orphan, which we adopt. Linux counts the
// memory of whoever forked a process in that process's peak, even after an exec:
// a child of ours would seem as large as mazebot, whereas a shell adds almost nothing.
func launchJudged(cmd *exec.Cmd, limits judge.Limits) (*group, error) {
	if adoptOrphans() != nil { // as in an emulator: only samples will tell its memory
		startThroughShell(cmd, limits, `exec "$@"`)
		return launch(cmd)
	}
	waitEnd, releaseEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer waitEnd.Close()
	defer releaseEnd.Close() // closing it lets the program start
	var printed bytes.Buffer
	startThroughShell(cmd, limits, forkScript)
	files := []*os.File{nil, nil, nil, waitEnd, cmd.Stdin.(*os.File), cmd.Stdout.(*os.File), cmd.Stderr.(*os.File)}
	copy(files[:3], cmd.ExtraFiles)
	cmd.ExtraFiles = files
	cmd.Stdin, cmd.Stdout, cmd.Stderr = nil, &printed, nil
	g, err := launch(cmd)
	if err != nil {
		return nil, err
	}
	var id int
	err = cmd.Wait()
	if err == nil {
		_, err = fmt.Fscan(&printed, &id)
	}
	if err != nil {
		g.kill()
		g.release()
		return nil, err
	}
	g.first, _ = os.FindProcess(id) // never fails on Unix
	g.exactMemory = true
	return g, nil
}

// sample adds up what the processes of the group have taken so far.
func (g *group) sample() (u usage) {
	const tick = 10 * time.Millisecond
	processes, _ := procfs.AllProcs() // with no /proc, a runaway is stopped as asleep
	g.subgroups = nil
	for _, p := range processes {
		if !g.contains(p.PID) {
			continue
		}
		if stat, err := p.Stat(); err == nil {
			g.addSubgroup(stat.PGRP)
			u.cpu += time.Duration(int(stat.UTime+stat.STime)+stat.CUTime+stat.CSTime) * tick
			u.memory += residentMemory(stat)
		}
	}
	return u
}

// isRunnable reports whether any thread of the group is running, or waiting for a processor.
func (g *group) isRunnable() bool {
	processes, _ := procfs.AllProcs()
	for _, p := range processes {
		if !g.contains(p.PID) {
			continue
		}
		threads, _ := procfs.AllThreads(p.PID) // fails if it has ended
		for _, thread := range threads {
			if stat, err := thread.Stat(); err == nil && stat.State == "R" {
				return true
			}
		}
	}
	return false
}

// killEscapedChildren kills every process that has inherited an environment variable,
// given as NAME=value. That finds the children that no sample saw in their session.
func killEscapedChildren(variable string) {
	var killed []int
	for { // a child may have started another in the meantime
		before := len(killed)
		processes, _ := procfs.AllProcs()
		for _, p := range processes {
			environment, _ := p.Environ() // fails for another user's process
			if slices.Contains(environment, variable) && !slices.Contains(killed, p.PID) {
				_ = syscall.Kill(p.PID, syscall.SIGKILL) // fails if it has ended
				killed = append(killed, p.PID)
			}
		}
		if len(killed) == before {
			break
		}
	}
	for _, pid := range killed {
		reap(pid)
	}
}

// residentMemory returns a process's resident bytes. Once its main thread has ended,
// Linux shows them only through one of the threads that go on.
func residentMemory(stat procfs.ProcStat) int64 {
	if stat.State != "Z" {
		return int64(stat.ResidentMemory())
	}
	threads, _ := procfs.AllThreads(stat.PID) // fails if the process has ended
	for _, thread := range threads {
		if threadStat, err := thread.Stat(); err == nil && threadStat.State != "Z" {
			return int64(threadStat.ResidentMemory())
		}
	}
	return 0
}

// wasAccessed reports whether a file was read since it was made. On Linux, opening
// /dev/stdin opens the file again, so reading that does not move our own offset.
func wasAccessed(file *os.File) bool {
	var stat unix.Stat_t
	return unix.Fstat(int(file.Fd()), &stat) != nil || !time.Unix(stat.Atim.Unix()).Equal(neverAccessed)
}

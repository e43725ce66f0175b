package program

import (
	"cmp"
	"context"
	"os"
	"time"

	"mazebot/internal/judge"
)

// stopFactor is how far past its limits a program may go before it is stopped,
// so that a near miss can be told from a hopeless one.
const stopFactor = 1.5

// usage is what a group of processes has taken.
type usage struct {
	cpu    time.Duration
	memory int64
}

func (u usage) max(v usage) usage {
	return usage{cpu: max(u.cpu, v.cpu), memory: max(u.memory, v.memory)}
}

// A watcher holds one run to its limits. It samples the memory instead of capping the
// address space, which the JVM, Node and Go reserve by the gigabyte.
type watcher struct {
	process *process
	streams *streams
	started time.Time
	used    usage

	lastBusy    time.Time     // when the program was last seen to compute
	lastBusyCPU time.Duration // how much CPU time it had used by then
}

// watch waits until a group's first process ends or passes a limit, and then kills the group.
func (proc *process) watch(ctx context.Context, g *group, s *streams) (*judge.Execution, error) {
	now := time.Now()
	w := &watcher{process: proc, streams: s, started: now, lastBusy: now}
	var state *os.ProcessState
	var waitErr error
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		state, waitErr = g.first.Wait()
	}()
	stoppedFor := w.await(ctx, g, exited)
	g.kill()
	<-exited
	defer g.release()
	if err := cmp.Or(ctx.Err(), waitErr); err != nil {
		return nil, err
	}

	w.used = w.used.max(g.total(state))
	run := &judge.Execution{
		Ending: cmp.Or(stoppedFor, w.exceeded(1)),
		Status: state.String(),
		Time:   w.time(),
		Memory: w.used.memory,
	}
	if state.Success() {
		return run, nil
	}
	if run.Ending == judge.Exited {
		run.Ending = judge.Crashed
	} else {
		run.Stopped = true // by us, or by reaching the end of its stack
	}
	return run, nil
}

// await returns the reason to stop the program, or Exited if it ends by itself or the context does.
func (w *watcher) await(ctx context.Context, g *group, exited <-chan struct{}) judge.Ending {
	ticker := time.NewTicker(sampleEvery)
	defer ticker.Stop()
	for {
		select {
		case <-exited:
			return judge.Exited
		case <-ctx.Done():
			return judge.Exited
		case <-ticker.C:
		}
		w.used = w.used.max(g.sample())
		if ending := w.exceeded(stopFactor); ending != judge.Exited {
			return ending
		}
		if w.asleep(g.isRunnable) {
			return judge.Asleep
		}
	}
}

func (w *watcher) time() time.Duration {
	if w.process.wallClock {
		return time.Since(w.started)
	}
	return w.used.cpu
}

// exceeded returns the limit that the program has passed by this factor, or Exited if there is none.
func (w *watcher) exceeded(factor float64) judge.Ending {
	limits := w.process.limits
	switch {
	case float64(w.used.memory) > factor*float64(limits.Memory):
		return judge.OverMemory
	case fileSize(w.streams.output) > w.process.maxOutput || fileSize(w.streams.log) > maxLog:
		return judge.OverOutput
	case float64(w.time()) > factor*float64(limits.Time):
		return judge.OverTime
	default:
		return judge.Exited
	}
}

// asleep reports whether the program has hardly computed for longer than its time limit,
// and is not just waiting for a processor. A limit on wall-clock time alone would fail
// a right program on a busy machine.
func (w *watcher) asleep(isRunnable func() bool) bool {
	const leastShare = 40 // a program that gets 1/40 of a processor counts as busy
	maxIdle := w.process.limits.Time + time.Second
	computed := w.used.cpu-w.lastBusyCPU > maxIdle/leastShare
	overdue := time.Since(w.lastBusy) > maxIdle
	starved := overdue && isRunnable()
	if computed || starved {
		w.lastBusy = time.Now()
		w.lastBusyCPU = w.used.cpu
		return false
	}
	return overdue && !w.process.wallClock
}

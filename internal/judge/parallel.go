package judge

import (
	"context"
	"iter"
	"time"

	"mazebot/solver"
)

const (
	// sharedMemory is the most that the limits of all the runs under way may add up to.
	sharedMemory = 2048 * MB

	// maxAhead bounds the results that wait for an earlier run to finish.
	maxAhead = 4 * maxWorkers
)

// An input makes the mazes for one run. A large one takes long enough to be worth making in parallel.
type input func() []*solver.Maze

func fixedInput(mazes ...*solver.Maze) input {
	return func() []*solver.Maze { return mazes }
}

// withMemoryShare lowers the memory limit to what lets every worker run at once. That is ample for a small input.
func (s *session) withMemoryShare(limits Limits) Limits {
	if s.submission.Workers > 1 {
		limits.Memory = min(limits.Memory, sharedMemory/int64(s.submission.Workers))
	}
	return limits
}

// maxSharedTime is for how long a run may have others beside it, which can slow it down.
func maxSharedTime(limits Limits) time.Duration { return limits.Time / 2 }

// tryAll runs a program on each input, and yields the attempts in the order of the inputs.
// It runs later inputs in parallel meanwhile, and cancels them if the loop ends early.
//
// Once a run has lasted [maxSharedTime] or exceeded a limit, the later ones are cancelled.
// That run finishes alone, and the remaining inputs run one at a time.
func (s *session) tryAll(ctx context.Context, program Program, inputs []input, limits Limits) iter.Seq2[*attempt, error] {
	return func(yield func(*attempt, error) bool) {
		workers := min(s.submission.Workers, max(int(sharedMemory/limits.Memory), 1))
		queue := &runQueue{program: program, limits: limits, workers: workers, finished: make(chan *queuedRun)}
		defer queue.cancelFrom(0)
		for i := range inputs {
			oldest := queue.awaitOldest(ctx, inputs[i:])
			if !yield(oldest.attempt, oldest.err) {
				return
			}
		}
	}
}

// A runQueue holds the runs that have been started and not yet yielded, oldest first.
type runQueue struct {
	program  Program
	limits   Limits
	workers  int
	runs     []*queuedRun
	running  int
	finished chan *queuedRun
}

type queuedRun struct {
	started time.Time
	cancel  context.CancelFunc
	done    bool // attempt and err may be read

	attempt *attempt
	err     error
}

// awaitOldest returns the run of the first input, and keeps the workers busy with the next ones while it waits.
func (q *runQueue) awaitOldest(ctx context.Context, inputs []input) *queuedRun {
	for len(q.runs) == 0 || !q.runs[0].done {
		for q.running < q.workers && len(q.runs) < min(len(inputs), maxAhead) {
			q.start(ctx, inputs[len(q.runs)])
		}
		var sharedTooLong <-chan time.Time
		if q.workers > 1 {
			sharedTooLong = time.After(maxSharedTime(q.limits) - time.Since(q.runs[0].started))
		}
		select {
		case run := <-q.finished:
			q.markDone(run)
		case <-sharedTooLong:
			q.continueAlone()
		}
	}
	oldest := q.runs[0]
	if oldest.err == nil && oldest.attempt.overLimit() {
		q.continueAlone()
	}
	q.runs = q.runs[1:]
	return oldest
}

func (q *runQueue) start(ctx context.Context, in input) {
	ctx, cancel := context.WithCancel(ctx)
	run := &queuedRun{started: time.Now(), cancel: cancel}
	q.runs = append(q.runs, run)
	q.running++
	go func() {
		defer cancel()
		run.attempt, run.err = try(ctx, q.program, in(), q.limits)
		q.finished <- run
	}()
}

func (q *runQueue) markDone(run *queuedRun) {
	run.done = true
	q.running--
}

// continueAlone leaves only the oldest run, and starts no more in parallel.
func (q *runQueue) continueAlone() {
	q.workers = 1
	q.cancelFrom(1)
}

// cancelFrom cancels the runs from this position on, waits for them to end, and forgets them.
func (q *runQueue) cancelFrom(position int) {
	cancelled := q.runs[position:]
	for _, run := range cancelled {
		run.cancel()
	}
	for _, run := range cancelled {
		for !run.done {
			q.markDone(<-q.finished)
		}
	}
	q.runs = q.runs[:position]
}

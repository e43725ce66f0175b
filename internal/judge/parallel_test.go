package judge

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"mazebot/solver"
)

// A timedRunner's programs take as long as they say, on synctest's clock. They are
// slower while another is running, as on processors that share a core.
type timedRunner struct {
	fakeRunner
	slowdown int // the factor

	mu            sync.Mutex
	running, most int
}

type timedProgram struct {
	Program
	runner *timedRunner
}

func (r *timedRunner) Build(ctx context.Context, source Source) (Program, error) {
	program, err := r.fakeRunner.Build(ctx, source)
	return timedProgram{Program: program, runner: r}, err
}

// addRunning changes the count of runs under way, and returns the new count.
func (r *timedRunner) addRunning(change int) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.running += change
	r.most = max(r.most, r.running)
	return r.running
}

func (p timedProgram) Run(ctx context.Context, input string, limits Limits) (*Execution, error) {
	const tick = 10 * time.Millisecond
	run, err := p.Program.Run(ctx, input, Limits{Time: time.Hour, Memory: limits.Memory})
	if err != nil {
		return nil, err
	}
	p.runner.addRunning(1)
	defer p.runner.addRunning(-1)
	remaining := run.Time
	for run.Time = 0; remaining > 0 && run.Time <= limits.Time*3/2; run.Time += tick {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(tick):
		}
		if p.runner.addRunning(0) > 1 {
			remaining -= tick / time.Duration(p.runner.slowdown)
		} else {
			remaining -= tick
		}
	}
	applyLimits(run, limits)
	return run, nil
}

// judgeTimed judges a right program that needs this long at full size, of a limit of one
// second. It returns the judgement, and how long the verdict took.
func judgeTimed(t *testing.T, runner *timedRunner, submission Submission, needs time.Duration) (j *Judgement, took time.Duration) {
	runner.reads = plain
	runner.behave = func(m *solver.Maze, run *Execution) {
		if cellsOf(m) == plain.MaxSide*plain.MaxSide {
			run.Time = needs
		}
	}
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		submission.ShrinkBudget = 0
		var err error
		j, err = Run(t.Context(), runner, submission)
		if err != nil {
			t.Fatal(err)
		}
		took = time.Since(began)
	})
	return j, took
}

func withWorkers(workers int) Submission {
	submission := submissionFor(plain)
	submission.Workers = workers
	return submission
}

func TestSharingTheMachineChangesNoVerdict(t *testing.T) {
	for needs, want := range map[time.Duration]Verdict{
		300 * time.Millisecond:  AC,
		990 * time.Millisecond:  AC,
		1010 * time.Millisecond: TLE,
		time.Minute:             TLE,
	} {
		for _, slowdown := range []int{1, 2, 100} {
			if j, _ := judgeTimed(t, &timedRunner{slowdown: slowdown}, withWorkers(4), needs); j.Verdict != want {
				t.Errorf("needing %v, and %d times slower when shared: %s", needs, slowdown, j.Verdict)
			}
		}
	}
}

func TestFullSizeTestsRunInParallel(t *testing.T) {
	_, alone := judgeTimed(t, &timedRunner{slowdown: 1}, withWorkers(1), 400*time.Millisecond)
	_, together := judgeTimed(t, &timedRunner{slowdown: 1}, withWorkers(4), 400*time.Millisecond)
	if together > alone/2 {
		t.Errorf("four workers took %v, and one took %v", together, alone)
	}
}

func TestAHopelessRunIsNotRepeated(t *testing.T) {
	if j, took := judgeTimed(t, &timedRunner{slowdown: 2}, withWorkers(4), time.Minute); j.Verdict != TLE || took > 2500*time.Millisecond {
		t.Errorf("%s after %v", j.Verdict, took)
	}
}

func TestOneWorkerRunsOneProgramAtATime(t *testing.T) {
	runner := &timedRunner{slowdown: 1}
	judgeTimed(t, runner, withWorkers(1), 100*time.Millisecond)
	if runner.most != 1 {
		t.Errorf("%d ran at once", runner.most)
	}
}

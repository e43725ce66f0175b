// Package stress runs a user's program on many inputs. It is the only place
// where mazebot runs anyone's code, and only the terminal uses it.
package stress

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// A Test is a program to test.
type Test struct {
	Command  []string
	Timeout  time.Duration   // for one input
	OnCase   func(hunt.Case) // called as each case ends, from any goroutine
	OnShrink func()
}

// A Result is how a test ended.
type Result struct {
	Failure *Failure       // shrunk; nil if every case passed
	Case    int            // the index of the case that failed
	Passed  []*solver.Maze // after a failure, the traps that the program passes
	Slowest time.Duration  // among the largest cases
}

// Run tries the cases and shrinks the first that fails. If the context ends
// while it shrinks, it returns what it has so far.
func (t *Test) Run(ctx context.Context, cases []hunt.Case) (Result, error) {
	var result Result
	small := slices.IndexFunc(cases, func(c hunt.Case) bool { return c.Stage == hunt.StageLargest })
	for ; result.Case < len(cases); result.Case++ {
		if result.Case < small {
			passed, failure, err := t.runTogether(ctx, cases[result.Case:small])
			if err != nil {
				return Result{}, err
			}
			if result.Case += passed; failure != nil && failure.Kind != hunt.Timeout {
				result.Failure = t.shrink(ctx, failure)
				break
			}
		}
		// The largest cases run alone, so that their times mean something. So does
		// a small one that timed out, since its neighbours may have slowed it.
		c := cases[result.Case]
		failure, took, err := t.try(ctx, c.Mazes())
		if err != nil {
			return Result{}, err
		}
		if t.OnCase(c); failure != nil {
			result.Failure = t.shrink(ctx, failure)
			break
		}
		if c.Stage == hunt.StageLargest {
			result.Slowest = max(result.Slowest, took)
		}
	}
	if result.Failure != nil && result.Failure.Kind != hunt.Timeout {
		result.Passed = t.passedTraps(ctx, cases, result.Case)
	}
	return result, nil
}

// passedTraps returns the traps that the program passes, up to its first time-out.
// Those before the case that failed have passed already.
func (t *Test) passedTraps(ctx context.Context, cases []hunt.Case, failed int) (passed []*solver.Maze) {
	for i := 0; cases[i].Stage == hunt.StageTraps; i++ {
		mazes := cases[i].Mazes()
		if i < failed {
			passed = append(passed, mazes...)
			continue
		}
		switch failure, _, err := t.try(ctx, mazes); {
		case err != nil, failure != nil && failure.Kind == hunt.Timeout:
			return passed
		case failure == nil:
			passed = append(passed, mazes...)
		}
	}
	return passed
}

// runTogether tries cases in parallel. It returns how many pass before the first
// that fails: first in their order, whichever ends first.
func (t *Test) runTogether(ctx context.Context, cases []hunt.Case) (passed int, first *Failure, err error) {
	var mu sync.Mutex
	passed = len(cases)
	wanted := func(i int) bool {
		mu.Lock()
		defer mu.Unlock()
		return i < passed
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(min(runtime.GOMAXPROCS(0), 8))
	for i := 0; wanted(i) && ctx.Err() == nil; i++ {
		group.Go(func() error {
			if !wanted(i) {
				return nil
			}
			failure, _, err := t.try(ctx, cases[i].Mazes())
			t.OnCase(cases[i])
			mu.Lock()
			defer mu.Unlock()
			if failure != nil && i < passed {
				passed, first = i, failure
			}
			return err
		})
	}
	stopped := context.Cause(ctx)
	if err = group.Wait(); err == nil {
		err = stopped
	}
	return passed, first, err
}

// shrink leaves a time-out as it is, since there the size is the cause.
func (t *Test) shrink(ctx context.Context, smallest *Failure) *Failure {
	if smallest.Kind == hunt.Timeout {
		return smallest
	}
	t.OnShrink()
	// A try that hangs costs a whole time-out, so only a few may.
	timeouts := 0
	hunt.Shrink(smallest.Mazes, func(mazes []*solver.Maze) bool {
		if timeouts == 3 {
			return false
		}
		failure, _, _ := t.try(ctx, mazes)
		switch {
		case failure == nil:
		case failure.Kind == smallest.Kind:
			smallest = failure
			return true
		case failure.Kind == hunt.Timeout:
			timeouts++
		}
		return false
	})
	return smallest
}

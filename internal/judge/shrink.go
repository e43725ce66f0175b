package judge

import (
	"context"
	"time"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// minimize returns the smallest failure of the same kind that it finds before the
// context ends, and records whether the failure is flaky. A run that cannot be made
// only leaves the input larger.
func (s *session) minimize(ctx context.Context, failure *attempt) *attempt {
	s.reportProgress(Shrinking, 0)
	failed := s.failedCase()
	smaller := failure
	if failed.Resized != nil { // resizing comes first, since it is cheap and gains the most
		smaller = s.growUntilFailure(ctx, failure, failed.Resized)
	}
	if failure.overLimit() && smaller != failure {
		return smaller // it may be only just over the limit, but it has now failed twice
	}
	s.judgement.Flaky = s.isFlaky(ctx, smaller)
	if s.judgement.Flaky {
		return smaller
	}
	if failure.overLimit() {
		if failed.Stage == hunt.StageRandom {
			return s.shrinkOverLimit(ctx, failure)
		}
		return smaller
	}
	smallest := s.shrink(ctx, smaller, s.shrinkLimits(smaller))
	s.judgement.Flaky = smallest != smaller && s.isFlaky(ctx, smallest)
	return smallest
}

// isFlaky reports whether the program passes the same input on another run.
func (s *session) isFlaky(ctx context.Context, failure *attempt) bool {
	if failure.run.Stopped { // it was no near miss, and would be slow to repeat
		return false
	}
	repeats := 5
	if failure.run.Time > 300*time.Millisecond {
		repeats = 1
	}
	for range repeats {
		again, err := try(ctx, s.program, failure.mazes, s.limits)
		if err != nil {
			return false
		}
		if again.verdict == AC {
			return true
		}
	}
	return false
}

// growUntilFailure runs the failing case's shape at growing sizes, and returns the first
// that fails in the same way. It records what each smaller size took, as the Growth.
func (s *session) growUntilFailure(ctx context.Context, failure *attempt, resized func(side int) []*solver.Maze) *attempt {
	full := failure.sample()
	previousCells := 0
	for _, eighths := range []int{1, 2, 3, 4, 6} {
		mazes := resized(max(full.Rows, full.Cols) * eighths / 8)
		cells := mazes[0].Rows() * mazes[0].Cols()
		if cells <= previousCells || cells >= full.cells() {
			continue
		}
		previousCells = cells
		a, err := try(ctx, s.program, mazes, s.limits)
		if err != nil {
			break
		}
		if a.failsLike(failure) {
			return a
		}
		s.judgement.Growth = append(s.judgement.Growth, a.sample())
		if a.overLimit() {
			break
		}
	}
	return failure
}

// shrinkLimits returns limits under which a smaller input that hangs wastes little time.
func (s *session) shrinkLimits(failure *attempt) Limits {
	limits := s.limits
	limits.Time = min(limits.Time, max(s.smallInputLimits().Time, 2*failure.run.Time))
	return limits
}

// shrink removes parts of a failing input for as long as it fails in the same way.
func (s *session) shrink(ctx context.Context, failure *attempt, limits Limits) *attempt {
	smallest := failure
	hunt.Shrink(failure.mazes, func(mazes []*solver.Maze) bool {
		if ctx.Err() != nil {
			return false
		}
		a, err := try(ctx, s.program, mazes, limits)
		if err != nil || !a.failsLike(failure) {
			return false
		}
		smallest = a
		return true
	})
	return smallest
}

// shrinkOverLimit shrinks a small input that exceeds a limit, as in an endless loop.
// Each try would take the whole time limit, so it shrinks under a far lower one, and
// stops early enough to confirm the result under the real one.
func (s *session) shrinkOverLimit(ctx context.Context, failure *attempt) *attempt {
	deadline, _ := ctx.Deadline()
	shrinkCtx, cancel := context.WithDeadline(ctx, deadline.Add(-2*s.limits.Time))
	defer cancel()
	lowered := s.limits
	if failure.verdict == TLE {
		slowestTrap := s.judgement.Groups[0].Peak.Time
		lowered.Time = min(lowered.Time, 50*time.Millisecond+2*slowestTrap)
	}
	smaller := s.shrink(shrinkCtx, failure, lowered)
	if smaller == failure {
		return failure
	}
	confirmed, err := try(ctx, s.program, smaller.mazes, s.limits)
	if err != nil || !confirmed.failsLike(failure) {
		return failure
	}
	return confirmed
}

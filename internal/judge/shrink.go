package judge

import (
	"context"
	"slices"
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
	switch { // resizing comes first, since it is cheap and gains the most
	case failed.Resized != nil:
		smaller = s.growUntilFailure(ctx, failure, fractionsOf(failure, failed.Resized))
	case failure.overLimit() && failed.Stage == hunt.StageRandom:
		smaller = s.findExplosion(ctx, failure)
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
	shrink := s.shrink
	if s.submission.Workers > 1 && len(smaller.mazes)*smaller.sample().cells() <= maxParallelShrinkCells {
		shrink = s.shrinkInParallel
	}
	smallest := shrink(ctx, smaller, s.shrinkLimits(smaller))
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
	inputs := slices.Repeat([]input{fixedInput(failure.mazes...)}, repeats)
	for again, err := range s.tryAll(ctx, s.program, inputs, s.limits) {
		if err != nil {
			return false
		}
		if again.verdict == AC {
			return true
		}
	}
	return false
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

// maxParallelShrinkCells bounds the inputs whose candidates cost far less to make than to run.
const maxParallelShrinkCells = 400

// shrinkInParallel gives the same result as shrink.
//
// [hunt.Shrink] asks about one candidate at a time, but always in the same order, and most
// candidates do not fail. So each round replays the answers that are known, and answers "no"
// from there on to collect the next candidates. They run in parallel, up to the first that fails.
func (s *session) shrinkInParallel(ctx context.Context, failure *attempt, limits Limits) *attempt {
	smallest := failure
	var answers []bool
	for {
		var candidates []input
		asked := 0
		hunt.Shrink(failure.mazes, func(mazes []*solver.Maze) bool {
			asked++
			if asked <= len(answers) {
				return answers[asked-1]
			}
			candidates = append(candidates, fixedInput(mazes...))
			return false
		})
		if len(candidates) == 0 {
			return smallest
		}
		for a, err := range s.tryAll(ctx, s.program, candidates, s.withMemoryShare(limits)) {
			if err != nil {
				return smallest
			}
			answers = append(answers, a.failsLike(failure))
			if a.failsLike(failure) {
				smallest = a
				break
			}
		}
	}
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

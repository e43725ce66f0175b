package judge

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"mazebot/solver/hunt"
)

// runCases runs the cases stage by stage, and returns the first failure, or nil.
func (s *session) runCases(ctx context.Context) (*attempt, error) {
	remaining := s.submission.Cases
	for len(remaining) > 0 {
		stage := remaining[0].Stage
		cases := leadingCases(remaining, stage)
		group := Group{Stage: stage, Tests: len(cases)}
		failure, err := s.runStage(ctx, cases, &group)
		s.judgement.Groups = append(s.judgement.Groups, group)
		s.judgement.Passed += group.Passed
		if failure != nil || err != nil {
			return failure, err
		}
		remaining = remaining[len(cases):]
	}
	return nil, nil
}

// leadingCases returns the cases at the start of the list that are of this stage.
func leadingCases(cases []hunt.Case, stage hunt.Stage) []hunt.Case {
	for i, c := range cases {
		if c.Stage != stage {
			return cases[:i]
		}
	}
	return cases
}

// runStage runs small cases in parallel, and large ones alone so that their times
// mean something. If a small case exceeds its share of the limits, it and the rest
// of its stage run alone, under the whole limits.
func (s *session) runStage(ctx context.Context, cases []hunt.Case, group *Group) (*attempt, error) {
	s.reportProgress(Step(group.Stage), 0)
	if group.Stage == hunt.StageTraps || group.Stage == hunt.StageRandom {
		failure, err := s.runInParallel(ctx, cases, group)
		if err != nil || failure == nil {
			return nil, err
		}
		if !failure.overLimit() {
			group.Peak = group.Peak.Max(failure.figures())
			return failure, nil
		}
	}
	for group.Passed < len(cases) {
		a, err := try(ctx, s.program, cases[group.Passed].Mazes(), s.limits)
		if err != nil {
			return nil, err
		}
		group.Peak = group.Peak.Max(a.figures())
		if a.verdict != AC {
			return a, nil
		}
		group.Passed++
		s.reportProgress(Step(group.Stage), 1)
	}
	return nil, nil
}

// runInParallel returns the first failure in the order of the cases, whichever ends first.
func (s *session) runInParallel(ctx context.Context, cases []hunt.Case, group *Group) (*attempt, error) {
	const sharedMemory = 2048 * MB
	limits := s.smallInputLimits()
	limits.Memory = min(limits.Memory, sharedMemory/int64(s.submission.Workers))

	var mu sync.Mutex // guards group and firstFailure
	var firstFailure *attempt
	group.Passed = len(cases)
	stillNeeded := func(i int) bool {
		mu.Lock()
		defer mu.Unlock()
		return i < group.Passed
	}
	workers, workersCtx := errgroup.WithContext(ctx)
	workers.SetLimit(s.submission.Workers)
	for i := 0; stillNeeded(i) && workersCtx.Err() == nil; i++ {
		workers.Go(func() error {
			if !stillNeeded(i) {
				return nil
			}
			a, err := try(workersCtx, s.program, cases[i].Mazes(), limits)
			mu.Lock()
			defer mu.Unlock()
			if err != nil || i >= group.Passed {
				return err
			}
			if a.verdict != AC {
				group.Passed = i
				firstFailure = a
				return nil
			}
			group.Peak = group.Peak.Max(a.figures())
			s.reportProgress(Step(group.Stage), 1)
			return nil
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	return firstFailure, ctx.Err()
}

// smallInputLimits returns limits that are ample for a small input, and that an endless loop soon reaches.
func (s *session) smallInputLimits() Limits {
	limits := s.limits
	limits.Time = min(limits.Time, max(limits.Time/4, time.Second))
	return limits
}

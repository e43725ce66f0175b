package judge

import (
	"context"
	"slices"
	"sync"
	"time"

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

// runStage runs the cases of one stage in parallel, and returns the first failure in their order, or nil.
func (s *session) runStage(ctx context.Context, cases []hunt.Case, group *Group) (*attempt, error) {
	s.reportProgress(Step(group.Stage), 0)
	limits := s.limits
	if group.Stage == hunt.StageTraps || group.Stage == hunt.StageRandom {
		limits = s.withMemoryShare(limits)
	}
	var inputs []input
	for _, c := range cases {
		inputs = append(inputs, c.Mazes)
	}
	for a, err := range s.tryAll(ctx, s.program, inputs, limits) {
		if err == nil && s.mayPassAlone(a, limits) {
			a, err = try(ctx, s.program, a.mazes, s.limits)
		}
		if err != nil {
			return nil, err
		}
		group.Peak = group.Peak.Max(a.figures())
		if a.verdict != AC {
			return a, nil
		}
		group.Passed++
		if group.Stage == hunt.StageTraps || group.Stage == hunt.StageOpen {
			s.passed[group.Stage] = append(s.passed[group.Stage], a)
		}
		s.reportProgress(Step(group.Stage), 1)
	}
	return nil, nil
}

// mayPassAlone reports whether an attempt may have exceeded a limit only because it shared the machine.
func (s *session) mayPassAlone(a *attempt, limits Limits) bool {
	switch {
	case s.submission.Workers == 1:
		return false
	case a.verdict == MLE:
		return limits.Memory < s.limits.Memory
	case a.verdict == TLE:
		// The verdict stands if it would even with none of the shared time counted.
		return a.run.Time-maxSharedTime(limits) <= limits.Time
	default:
		return false
	}
}

// prepareLargeCases makes the large inputs in the background, to use the processors that
// a compiler leaves idle. It goes on until stop is called, and wait waits for it.
func (s *session) prepareLargeCases(ctx context.Context) (stop, wait func()) {
	ctx, stop = context.WithCancel(ctx)
	var background sync.WaitGroup
	if s.submission.Workers == 1 {
		return stop, background.Wait
	}
	cases := slices.Clone(s.submission.Cases)
	s.submission.Cases = cases
	var large []input
	for i, c := range cases {
		if c.Stage == hunt.StageLargest {
			cases[i].Mazes = sync.OnceValue(c.Mazes)
			large = append(large, cases[i].Mazes)
		}
	}
	background.Go(func() {
		for _, makeInput := range large {
			if ctx.Err() != nil {
				return
			}
			makeInput()
		}
	})
	return stop, background.Wait
}

// smallInputLimits returns limits that are ample for a small input, and that an endless loop soon reaches.
func (s *session) smallInputLimits() Limits {
	limits := s.limits
	limits.Time = min(limits.Time, max(limits.Time/4, time.Second))
	return limits
}

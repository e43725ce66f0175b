package judge

import (
	"context"
	"slices"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// checkSetup looks for a fault that is not in the algorithm, such as reading the wrong
// format. Such a fault already shows on the traps. It returns the traps that the program passes.
func (s *session) checkSetup(ctx context.Context, failure *attempt) []*solver.Maze {
	if s.failedCase().Stage != hunt.StageTraps {
		var passed []*solver.Maze
		for _, c := range leadingCases(s.submission.Cases, hunt.StageTraps) {
			passed = append(passed, c.Mazes()...)
		}
		return passed
	}
	attempts, complete := s.runTraps(ctx, s.program, s.submission.Spelling)
	differs := func(a *attempt) bool { return !sameResult(a.run, failure.run) }
	same := complete && !slices.ContainsFunc(attempts, differs)
	passed := passedMazes(attempts)
	s.judgement.Setup = Setup{
		Same: same,
		// A program that was stopped for its memory may not have come to its input yet.
		Unread:  failure.run.Unread && (same || failure.verdict == TLE),
		Sibling: s.findSibling(ctx, len(passed)),
	}
	return passed
}

// sameResult reports whether two runs crashed in the same way, or printed the same.
func sameResult(a, b *Execution) bool {
	if a.Ending != b.Ending || a.Status != b.Status {
		return false
	}
	return a.Ending == Crashed || a.Output == b.Output
}

// runTraps runs a spelling's traps. It stops at one that exceeds a limit, and then reports false.
func (s *session) runTraps(ctx context.Context, program Program, spelling *solver.Spelling) (attempts []*attempt, complete bool) {
	for _, trap := range hunt.Traps(spelling) {
		a, err := try(ctx, program, []*solver.Maze{trap.Maze}, s.smallInputLimits())
		if err != nil || a.overLimit() {
			return attempts, false
		}
		attempts = append(attempts, a)
	}
	return attempts, true
}

func passedMazes(attempts []*attempt) []*solver.Maze {
	var mazes []*solver.Maze
	for _, a := range attempts {
		if a.verdict == AC {
			mazes = append(mazes, a.mazes...)
		}
	}
	return mazes
}

// findSibling returns another spelling of the problem on whose traps the program does far
// better than on its own, or nil. The program may have a bug too, so it need not pass them all.
func (s *session) findSibling(ctx context.Context, ownPassed int) *solver.Spelling {
	own := s.submission.Spelling
	var best *solver.Spelling
	bestPassed := ownPassed
	for _, sibling := range solver.Spellings() {
		if sibling.Problem != own.Problem || sibling == own {
			continue
		}
		traps := len(hunt.Traps(sibling))
		if overTwoThirds(ownPassed, traps) {
			continue
		}
		passed := s.countTrapsPassed(ctx, sibling)
		if passed > bestPassed && overTwoThirds(passed, traps) {
			best = sibling
			bestPassed = passed
		}
	}
	return best
}

func overTwoThirds(part, whole int) bool { return 3*part > 2*whole }

// countTrapsPassed returns how many of another spelling's traps the program passes.
// The code is built again if that spelling passes its input in another way.
func (s *session) countTrapsPassed(ctx context.Context, sibling *solver.Spelling) int {
	program := s.program
	if !s.isCommand() && sibling.Argument != s.submission.Spelling.Argument {
		rebuilt, err := s.build(ctx, sibling)
		if err != nil {
			return 0
		}
		defer rebuilt.Close()
		program = rebuilt
	}
	if program == nil {
		return 0
	}
	attempts, _ := s.runTraps(ctx, program, sibling)
	return len(passedMazes(attempts))
}

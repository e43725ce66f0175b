package judge

import (
	"context"
	"iter"
	"slices"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// checkSetup is for a program that has failed a trap. It runs the remaining traps, and looks
// for a fault that is not in the algorithm, such as reading the wrong format. It returns the
// attempts on the traps, in their order, up to the first that exceeds a limit.
func (s *session) checkSetup(ctx context.Context, failure *attempt) []*attempt {
	inputs := trapInputs(s.submission.Spelling)
	traps := slices.Clone(s.passed[hunt.StageTraps])
	if !failure.overLimit() {
		traps = append(traps, failure)
		traps = slices.AppendSeq(traps, s.tryTraps(ctx, s.program, inputs[len(traps):]))
	}
	differs := func(a *attempt) bool { return !sameResult(a.run, failure.run) }
	same := len(traps) == len(inputs) && !slices.ContainsFunc(traps, differs)
	s.judgement.Setup = Setup{
		Same: same,
		// A program that was stopped for its memory may not have come to its input yet.
		Unread:  failure.run.Unread && (same || failure.verdict == TLE),
		Sibling: s.findSibling(ctx, len(passedMazes(traps))),
	}
	return traps
}

// sameResult reports whether two runs crashed in the same way, or printed the same.
func sameResult(a, b *Execution) bool {
	if a.Ending != b.Ending || a.Status != b.Status {
		return false
	}
	return a.Ending == Crashed || a.Output == b.Output
}

func trapInputs(spelling *solver.Spelling) []input {
	var inputs []input
	for _, trap := range hunt.Traps(spelling) {
		inputs = append(inputs, fixedInput(trap.Maze))
	}
	return inputs
}

// tryTraps yields the attempts on some traps, and stops at one that exceeds a limit or cannot be run.
func (s *session) tryTraps(ctx context.Context, program Program, traps []input) iter.Seq[*attempt] {
	return func(yield func(*attempt) bool) {
		for a, err := range s.tryAll(ctx, program, traps, s.withMemoryShare(s.smallInputLimits())) {
			if err != nil || a.overLimit() || !yield(a) {
				return
			}
		}
	}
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

// countTrapsPassed returns how many of another spelling's traps the program passes, and gives up
// once that cannot be over two thirds. The code is built again if that spelling passes its input in another way.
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
	traps := trapInputs(sibling)
	passed, failed := 0, 0
	for a := range s.tryTraps(ctx, program, traps) {
		if a.verdict == AC {
			passed++
		} else {
			failed++
		}
		if !overTwoThirds(len(traps)-failed, len(traps)) {
			break
		}
	}
	return passed
}

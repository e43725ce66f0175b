package judge

import (
	"context"
	"slices"
	"time"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

// growUntilFailure runs inputs of growing size, and returns the first that fails in the same
// way, or else the original failure. It records what each earlier one took, as the Growth.
func (s *session) growUntilFailure(ctx context.Context, failure *attempt, inputs []input) *attempt {
	fullCells := failure.sample().cells()
	previousCells := 0
	for _, makeInput := range inputs {
		mazes := makeInput()
		cells := mazes[0].Rows() * mazes[0].Cols()
		if cells <= previousCells || cells >= fullCells {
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
		if a.overLimit() || s.hasMeasuredEnough() {
			break
		}
	}
	return failure
}

// hasMeasuredEnough reports whether the time is already seen to grow steeply, and a larger run
// would be slow. On a small grid it never has: steep growth there is the start of an explosion.
func (s *session) hasMeasuredEnough() bool {
	const leastCells, leastTime = 1000, time.Second / 2
	growth := s.judgement.Growth
	last := growth[len(growth)-1]
	if s.judgement.Verdict != TLE || last.cells() < leastCells || last.Time < leastTime {
		return false
	}
	return newCurve(s.judgement, exceededResource[TLE], growth).cause() == CauseTimeSteep
}

// fractionsOf returns the failing case's shape at fractions of its size.
func fractionsOf(failure *attempt, resized func(side int) []*solver.Maze) []input {
	full := failure.sample()
	var inputs []input
	for _, eighths := range []int{1, 2, 3, 4, 6} {
		inputs = append(inputs, func() []*solver.Maze { return resized(max(full.Rows, full.Cols) * eighths / 8) })
	}
	return inputs
}

// findExplosion is for a small random input that exceeds a limit. It tells a search that
// tries every route, whose cost climbs with each row or column of an open grid, from an endless
// loop, which takes nothing or everything. For the first, it returns the smallest open grid that
// fails, and records the growth. Otherwise it returns the failure that it was given.
func (s *session) findExplosion(ctx context.Context, failure *attempt) *attempt {
	smaller := s.growUntilFailure(ctx, failure, openGridsWithin(failure.mazes))
	if growth := s.judgement.Growth; smaller != failure && len(growth) > 0 {
		c := newCurve(s.judgement, exceededResource[failure.verdict], growth)
		if slices.ContainsFunc(growth, c.isMeasurable) {
			return smaller
		}
	}
	s.judgement.Growth = nil
	return failure
}

// openGridsWithin returns grids of 3×3, 3×4, 4×4 and so on, with as few walls as the problem
// allows. Each is what a failing input shrinks to, if nothing but its size is kept.
func openGridsWithin(mazes []*solver.Maze) []input {
	const smallestSide, largestSide = 3, 9
	var inputs []input
	for rows := smallestSide; rows <= largestSide; rows++ {
		for _, cols := range []int{rows, rows + 1} {
			largeEnough := func(m []*solver.Maze) bool { return m[0].Rows() >= rows && m[0].Cols() >= cols }
			inputs = append(inputs, func() []*solver.Maze { return hunt.Shrink(mazes, largeEnough) })
		}
	}
	return inputs
}

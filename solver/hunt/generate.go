package hunt

import (
	"math/rand/v2"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/internal/problems"
)

// CanGenerate reports whether the judge allows a maze of this size, with room
// for the symbols that it must hold.
func CanGenerate(s *solver.Spelling, rows, cols int) bool {
	needed := 0
	for _, symbol := range s.Legend() {
		needed += symbol.Least
	}
	return s.Allows(rows, cols) && rows*cols >= needed
}

// Generate returns a random maze, the same for a seed on every machine. A size
// of 0×0 lets the seed choose a small one; any other must pass [CanGenerate].
func Generate(s *solver.Spelling, rows, cols int, seed uint64) *solver.Maze {
	const maxRedraws = 10 // on a tiny grid, nearly every input may be degenerate
	rows, cols = sizeFor(rows, cols, seed)
	rng := rand.New(rand.NewPCG(seed, 0))
	mayBeDegenerate := problems.KitOf(s).Degenerate != nil
	m := random(s, rows, cols, rng)
	for range maxRedraws {
		if !mayBeDegenerate || !isDegenerate(m.Solve()) {
			break
		}
		m = random(s, rows, cols, rng)
	}
	return m
}

// sizeFor returns the size that was asked for, or for 0×0 a small one that the seed chooses.
func sizeFor(rows, cols int, seed uint64) (int, int) {
	if rows != 0 {
		return rows, cols
	}
	sizes := rand.New(rand.NewPCG(seed, 1))
	return 5 + sizes.IntN(6), 5 + sizes.IntN(10)
}

func random(s *solver.Spelling, rows, cols int, rng *rand.Rand) *solver.Maze {
	k := problems.KitOf(s)
	rows, cols = nearestSize(s, rows, cols)
	return k.Draw(s, rows, cols, rng, k.Random)
}

// nearestSize returns a size that passes [CanGenerate], as near as it can to the one given.
func nearestSize(s *solver.Spelling, rows, cols int) (int, int) {
	rows = min(max(rows, s.MinSide), s.MaxSide)
	cols = min(max(cols, s.MinSide), s.MaxSide)
	if grid.FormatOf(s).Has(grid.Side) {
		return rows, rows
	}
	for !CanGenerate(s, rows, cols) && cols < s.MaxSide {
		cols++
	}
	return rows, cols
}

// Quiz is [Generate] for a maze that is worth solving: the rule that sets its problem
// apart decides the answer, and about one in ten has no way out. On a grid too small
// for that, or too large to try often, it returns the best that it found.
func Quiz(s *solver.Spelling, rows, cols int, seed uint64) *solver.Maze {
	const maxCellsTried = 400_000
	rows, cols = sizeFor(rows, cols, seed)
	rng := rand.New(rand.NewPCG(seed, 2))
	escapes := rng.IntN(10) > 0 || s.Solvable
	tries := min(max(maxCellsTried/(rows*cols), 2), 3000)
	return mostInstructive(s, rows, cols, rng, escapes, tries)
}

// mostInstructive returns the best of at most so many random mazes. In order of
// importance, a maze should have the outcome that is wanted, be instructive by its
// problem's own test, and not be obvious.
func mostInstructive(s *solver.Spelling, rows, cols int, rng *rand.Rand, escapes bool, tries int) *solver.Maze {
	const (
		notObvious = 1 << iota
		instructive
		rightOutcome

		perfect = notObvious | instructive | rightOutcome
	)
	var best *solver.Maze
	bestScore := -1
	for ; tries > 0 && bestScore < perfect; tries-- {
		r := random(s, rows, cols, rng).Solve()
		score := 0
		if (r.Outcome == solver.Escaped) == escapes {
			score |= rightOutcome
		}
		if problems.KitOf(s).Instructive(r) {
			score |= instructive
		}
		if !isObvious(r) && !isDegenerate(r) {
			score |= notObvious
		}
		if score > bestScore {
			best = r.Maze
			bestScore = score
		}
	}
	return best
}

func isDegenerate(r *solver.Result) bool {
	test := problems.KitOf(r.Maze.Spelling()).Degenerate
	return test != nil && test(r)
}

// isObvious reports whether a search ends early, or finds a route with no detour.
// A problem with a format of its own may have no route, or moves that make any
// route short, so there the kit's Instructive alone judges the route.
func isObvious(r *solver.Result) bool {
	enough := min((grid.BoardOf(r.Maze).LayerRows()+r.Maze.Cols())/3, 10)
	if max(r.Steps(), r.Rounds()) < enough {
		return true
	}
	if grid.FormatOf(r.Maze.Spelling()) != nil {
		return false
	}
	return r.Outcome == solver.Escaped && len(r.Path())-1 <= grid.Manhattan(r.Maze.Start(), r.Exit)
}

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
	rows, cols = sizeFor(rows, cols, seed)
	return random(s, rows, cols, rand.New(rand.NewPCG(seed, 0)))
}

func sizeFor(rows, cols int, seed uint64) (int, int) {
	if rows != 0 {
		return rows, cols
	}
	sizes := rand.New(rand.NewPCG(seed, 1))
	return 5 + sizes.IntN(6), 5 + sizes.IntN(10)
}

func random(s *solver.Spelling, rows, cols int, rng *rand.Rand) *solver.Maze {
	k := problems.KitOf(s)
	return k.Draw(s, rows, cols, rng, k.Random)
}

// Quiz is [Generate] for a maze that is worth solving: what is new in its problem
// decides the answer, and about one in ten has no way out. On a grid too small
// for that, or too large to try often, it is the best that was found.
func Quiz(s *solver.Spelling, rows, cols int, seed uint64) *solver.Maze {
	const budget = 400_000 // cells
	rows, cols = sizeFor(rows, cols, seed)
	rng := rand.New(rand.NewPCG(seed, 2))
	escapes := rng.IntN(10) > 0 || s.Solvable
	return twisted(s, rows, cols, rng, escapes, min(max(budget/(rows*cols), 2), 3000))
}

// twisted returns the first of so many random mazes that its problem's twist
// decides, in the way wanted and not at a glance, or else the nearest to that.
func twisted(s *solver.Spelling, rows, cols int, rng *rand.Rand, escapes bool, tries int) (best *solver.Maze) {
	const (
		long = 1 << iota
		decided
		wanted
	)
	for top := -1; tries > 0 && top < long|decided|wanted; tries-- {
		r, score := random(s, rows, cols, rng).Solve(), 0
		if (r.Outcome == solver.Escaped) == escapes {
			score |= wanted
		}
		if problems.KitOf(s).Twist(r) {
			score |= decided
		}
		if takesThought(r) {
			score |= long
		}
		if score > top {
			best, top = r.Maze, score
		}
	}
	return best
}

// takesThought reports whether a search goes some way, and finds no straight route.
func takesThought(r *solver.Result) bool {
	far := max(r.Steps(), r.Rounds()) >= min((r.Maze.Rows()+r.Maze.Cols())/3, 10)
	return far && (r.Outcome != solver.Escaped || len(r.Path())-1 > grid.Manhattan(r.Maze.Start(), r.Exit))
}

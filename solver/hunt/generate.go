package hunt

import (
	"math/rand/v2"

	"mazebot/solver"
)

// CanGenerate reports whether the judge allows a maze of this size, with room
// for its start and its exit.
func CanGenerate(s *solver.Spelling, rows, cols int) bool {
	return s.Problem.Allows(rows, cols) && (s.Exit == 0 || rows*cols > 1)
}

// Generate returns a random maze, the same for a seed on every machine. A size
// of 0×0 lets the seed choose a small one; any other must pass [CanGenerate].
func Generate(s *solver.Spelling, rows, cols int, seed uint64) *solver.Maze {
	if rows == 0 {
		sizes := rand.New(rand.NewPCG(seed, 1))
		rows, cols = 5+sizes.IntN(6), 5+sizes.IntN(10)
	}
	return drawMaze(s, rows, cols, rand.New(rand.NewPCG(seed, 0)), kitOf(s).random)
}

// A Stage is a group of the cases of a stress test.
type Stage string

// The stages, in the order in which they run.
const (
	StageTraps   Stage = "traps"
	StageRandom  Stage = "random"
	StageLargest Stage = "largest"
)

// A Case is one input of a stress test. It holds several mazes only in a
// spelling with a count line.
type Case struct {
	Stage Stage
	Mazes func() []*solver.Maze // makes them anew, so that a list of cases stays small
}

// Cases returns the traps, then so many random inputs that grow from tiny to
// medium, then the judge's largest sizes.
func Cases(s *solver.Spelling, seed uint64, runs int) []Case {
	var cases []Case
	add := func(stage Stage, mazes func(*rand.Rand) []*solver.Maze) {
		stream := uint64(len(cases))
		cases = append(cases, Case{stage, func() []*solver.Maze { return mazes(rand.New(rand.NewPCG(seed, stream))) }})
	}
	addOne := func(stage Stage, rows, cols int, draw func(*sketch)) {
		add(stage, func(rng *rand.Rand) []*solver.Maze { return []*solver.Maze{drawMaze(s, rows, cols, rng, draw)} })
	}

	for _, trap := range Traps(s) {
		add(StageTraps, func(*rand.Rand) []*solver.Maze { return []*solver.Maze{trap.Maze} })
	}
	for run := range runs {
		add(StageRandom, func(rng *rand.Rand) []*solver.Maze { return randomInput(s, run, rng) })
	}
	k, least, most := kitOf(s), s.Problem.MinSide, s.Problem.MaxSide
	addOne(StageLargest, least, most, k.random)
	addOne(StageLargest, most, least, k.random)
	for _, draw := range k.largest {
		addOne(StageLargest, most, most, draw)
	}
	addOne(StageLargest, most, most, k.random)
	return cases
}

func randomInput(s *solver.Spelling, run int, rng *rand.Rand) []*solver.Maze {
	mazes := make([]*solver.Maze, 1)
	if s.Counted && run%4 == 3 { // exposes state left over from the maze before
		mazes = make([]*solver.Maze, 2+rng.IntN(3))
	}
	longest := 6 + min(run/20, 8)
	if run%25 == 24 {
		longest = 40
	}
	for i := range mazes {
		rows, cols := 3+rng.IntN(longest-2), 3+rng.IntN(longest-2)
		switch thin := s.Problem.MinSide + rng.IntN(2); rng.IntN(12) {
		case 0:
			rows = thin
		case 1:
			cols = thin
		case 2:
			if CanGenerate(s, thin, thin) {
				rows, cols = thin, thin
			}
		}
		mazes[i] = drawMaze(s, rows, cols, rng, kitOf(s).random)
	}
	return mazes
}

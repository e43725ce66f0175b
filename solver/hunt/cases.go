package hunt

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/problems"
)

// A Stage is a group of the cases of a test.
type Stage string

// The stages, in the order in which they run.
const (
	StageTraps   Stage = "traps"
	StageRandom  Stage = "random"
	StageOpen    Stage = "open" // middle-sized, and enough for a search that is exponential
	StageLargest Stage = "largest"
)

// A Case is one input of a test. It holds several mazes only in a spelling whose
// MaxCount is not 0.
type Case struct {
	Stage Stage
	Name  string                // unique in its list, and fit for a file's name
	Mazes func() []*solver.Maze // makes them anew, so that a list of cases stays small

	// Resized makes the same shape with another longest side, from 10 up to the
	// judge's. It is nil in the first two stages.
	Resized func(side int) []*solver.Maze
}

// Cases returns the traps, then so many random inputs that grow from tiny to
// medium, then the judge's largest sizes.
func Cases(s *solver.Spelling, seed uint64, runs int) []Case {
	l := caseList{spelling: s, seed: seed}
	l.addTraps()
	l.addRandom(runs, 1)
	l.addLargest()
	return l.cases
}

// Tests returns the fixed tests that stand in for the judge's: the traps, small
// random inputs, open grids of middle size, and the worst cases at full size.
func Tests(s *solver.Spelling) []Case {
	const (
		plainRuns       = 50
		instructiveRuns = 30
		tries           = 20 // for each instructive maze
	)
	l := caseList{spelling: s, seed: 1}
	l.addTraps()
	l.addRandom(plainRuns, 4)
	for run := range instructiveRuns {
		l.add(StageRandom, fmt.Sprintf("random-%03d", plainRuns+run+1), func(rng *rand.Rand) []*solver.Maze {
			rows, cols := 5+rng.IntN(8), 5+rng.IntN(8)
			escapes := run%3 > 0 || s.Solvable
			return []*solver.Maze{mostInstructive(s, rows, cols, rng, escapes, tries)}
		})
	}
	if s.MaxCount > 0 {
		l.addSeveral()
	}
	for _, side := range []int{min(s.MaxSide/2, 50), min(s.MaxSide*4/5, 100)} {
		l.addShape(StageOpen, fmt.Sprint("open-", side), side, square, problems.KitOf(s).OpenGrid)
	}
	l.addLargest()
	return l.cases
}

// A caseList collects cases. Each has its own stream of random numbers, numbered
// by its place in the list, so inserting a case changes all the later ones.
type caseList struct {
	spelling *solver.Spelling
	seed     uint64
	cases    []Case
}

// nextStream returns a function that restarts the next case's random numbers.
func (l *caseList) nextStream() func() *rand.Rand {
	stream := uint64(len(l.cases))
	return func() *rand.Rand { return rand.New(rand.NewPCG(l.seed, stream)) }
}

func (l *caseList) add(stage Stage, name string, mazes func(*rand.Rand) []*solver.Maze) {
	newRand := l.nextStream()
	l.cases = append(l.cases, Case{
		Stage: stage,
		Name:  name,
		Mazes: func() []*solver.Maze { return mazes(newRand()) },
	})
}

func (l *caseList) addTraps() {
	for i, trap := range Traps(l.spelling) {
		name := fmt.Sprintf("trap-%02d-%s", i+1, trap.Name)
		l.add(StageTraps, name, func(*rand.Rand) []*solver.Maze { return []*solver.Maze{trap.Maze} })
	}
}

// addRandom adds random inputs, whose longest side grows by pace in every 20 runs.
func (l *caseList) addRandom(runs, pace int) {
	for run := range runs {
		longest := 6 + min(run*pace/20, 8)
		if run%25 == 24 {
			longest = 40
		}
		l.add(StageRandom, fmt.Sprintf("random-%03d", run+1), func(rng *rand.Rand) []*solver.Maze {
			count := 1
			if l.spelling.MaxCount > 0 && run%4 == 3 { // exposes state left over from the maze before
				count = 2 + rng.IntN(3)
			}
			return randomInput(l.spelling, count, longest, rng)
		})
	}
}

// addSeveral adds the inputs that hold many mazes.
func (l *caseList) addSeveral() {
	l.add(StageRandom, "several-traps", func(*rand.Rand) (mazes []*solver.Maze) {
		for _, trap := range Traps(l.spelling) {
			mazes = append(mazes, trap.Maze)
		}
		return grid.Cases(slices.Concat(mazes, mazes)...)
	})
	l.add(StageRandom, "several-most", func(rng *rand.Rand) []*solver.Maze {
		return randomInput(l.spelling, l.spelling.MaxCount, 12, rng)
	})
}

// randomInput returns so many random mazes, with sides up to about longest. A few
// are as thin or as small as the judge allows.
func randomInput(s *solver.Spelling, count, longest int, rng *rand.Rand) []*solver.Maze {
	least := max(s.MinSide, 3)
	mazes := make([]*solver.Maze, count)
	for i := range mazes {
		rows, cols := least+rng.IntN(longest-2), least+rng.IntN(longest-2)
		thin := s.MinSide + rng.IntN(2)
		shape := rng.IntN(12)
		switch shape {
		case 0:
			rows = thin
		case 1:
			cols = thin
		case 2:
			if CanGenerate(s, thin, thin) {
				rows, cols = thin, thin
			}
		}
		mazes[i] = random(s, rows, cols, rng)
	}
	return grid.Cases(mazes...)
}

// addLargest adds the inputs of the judge's largest size.
func (l *caseList) addLargest() {
	k := problems.KitOf(l.spelling)
	least, most := l.spelling.MinSide, l.spelling.MaxSide
	add := func(name string, size sizeFunc, draw func(*kit.Builder)) {
		l.addShape(StageLargest, "largest-"+name, most, size, draw)
	}
	format := grid.FormatOf(l.spelling)
	if !format.Has(grid.Side) {
		add("wide", func(side int) (int, int) { return least, side }, k.Random)
		add("tall", func(side int) (int, int) { return side, least }, k.Random)
	}
	for _, shape := range k.WorstCases {
		add(shape.Name, square, shape.Draw)
	}
	add("room", square, k.OpenGrid)
	add("random", square, k.Random)
	if format != nil && l.spelling.MaxCount > 0 {
		l.add(StageLargest, "largest-several", func(rng *rand.Rand) (mazes []*solver.Maze) {
			const count = 5 // as far as is known, the real tests hold only a few cases of full size
			for range count {
				mazes = append(mazes, random(l.spelling, most, most, rng))
			}
			return grid.Cases(mazes...)
		})
	}
}

// A sizeFunc returns the size of a shape whose longest side is given.
type sizeFunc func(side int) (rows, cols int)

func square(side int) (rows, cols int) { return side, side }

// addShape adds a case that can be resized.
func (l *caseList) addShape(stage Stage, name string, side int, size sizeFunc, draw func(*kit.Builder)) {
	s := l.spelling
	newRand := l.nextStream()
	resized := func(side int) []*solver.Maze {
		rows, cols := size(min(max(side, kit.MinShapeSide), s.MaxSide))
		return []*solver.Maze{problems.KitOf(s).Draw(s, rows, cols, newRand(), draw)}
	}
	l.cases = append(l.cases, Case{
		Stage:   stage,
		Name:    name,
		Mazes:   func() []*solver.Maze { return resized(side) },
		Resized: resized,
	})
}

package hunt

import (
	"math/rand/v2"
	"strings"
	"testing"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/internal/problems"
)

func TestEverySmallSizeIsGenerated(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		for rows := range 9 {
			for cols := range 9 {
				for seed := uint64(0); seed < seedsPerSize && CanGenerate(s, rows, cols); seed++ {
					m := Generate(s, rows, cols, seed)
					checkValid(t, s, m)
					if grid.BoardOf(m).LayerRows() != rows || m.Cols() != cols {
						t.Fatalf("asked for %d×%d, got %d×%d", rows, cols, m.Rows(), m.Cols())
					}
				}
			}
		}
	})
}

func TestSmallTestsReadBack(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		for _, c := range Tests(s) {
			if c.Stage == StageLargest || s.Argument != solver.NoArgument { // a list is cleaned before it is scanned
				break
			}
			input := s.Input(c.Mazes()...)
			var mazes []*solver.Maze
			for f := range solver.ScanAs(input, s) {
				if f.Err != nil || len(f.Warnings) > 0 || f.Maze.Spelling() != s {
					t.Fatalf("%s reads back as %+v:\n%.300s", c.Name, f, input)
				}
				mazes = append(mazes, f.Maze)
			}
			if s.Input(mazes...) != input {
				t.Fatalf("%s reads back as other mazes", c.Name)
			}
		}
	})
}

func TestRandomMazesTestSomething(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		const runs = randomRuns
		var escapes, long, twists int
		for seed := range uint64(runs) {
			rows, cols := sizeFor(0, 0, seed)
			r := random(s, rows, cols, rand.New(rand.NewPCG(seed, 0))).Solve()
			if r.Outcome == solver.Escaped {
				escapes++
			}
			if r.Outcome == solver.Escaped && max(r.Steps(), r.Rounds()) >= 4 {
				long++
			}
			if problems.KitOf(s).Instructive(r) {
				twists++
			}
		}
		if escapes < runs*35/100 || escapes > runs*90/100 && !s.Solvable {
			t.Errorf("%d of %d mazes from Kit.Random have a way out, want 35%% to 90%%", escapes, runs)
		}
		if long < runs*15/100 {
			t.Errorf("%d of %d mazes from Kit.Random take four steps or more, want 15%%", long, runs)
		}
		if twists < runs*5/100 {
			t.Errorf("Kit.Instructive holds for %d of %d mazes from Kit.Random, want 5%%", twists, runs)
		}
	})
}

func TestGeneratedMazesAreWorthLookingAt(t *testing.T) {
	for seed := range uint64(100) {
		for _, id := range []string{"7576", "7569"} {
			m := Generate(solver.Lookup(id), 8, 10, seed)
			if cells := m.String(); 2*strings.Count(cells, "#") > m.Rows()*m.Cols() || !strings.Contains(cells, "1") {
				t.Errorf("%s, seed %d is mostly empty, or has no ripe tomato:\n%s", id, seed, m)
			}
		}
		if r := Generate(solver.Lookup("cave"), 20, 20, seed).Solve(); r.Time == 0 {
			t.Errorf("cave, seed %d costs nothing", seed)
		}
		if r := Generate(solver.Lookup("knight"), 4, 4, seed).Solve(); r.Time == 0 {
			t.Errorf("knight, seed %d starts on its goal", seed)
		}
	}
}

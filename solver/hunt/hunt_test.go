package hunt

import (
	"slices"
	"strings"
	"testing"

	"mazebot/solver"
)

var onlyOnLargeGrids = []Mistake{smallInfinity, shortGhostList, searchPerGhost}

func eachSpelling(t *testing.T, test func(*testing.T, *solver.Spelling)) {
	t.Helper()
	for _, s := range solver.Spellings() {
		t.Run(s.Number, func(t *testing.T) {
			t.Parallel()
			test(t, s)
		})
	}
}

func trapMazes(s *solver.Spelling) (mazes []*solver.Maze) {
	for _, trap := range Traps(s) {
		mazes = append(mazes, trap.Maze)
	}
	return mazes
}

func outputsOf(mazes []*solver.Maze, mistakes ...Mistake) (outputs []string) {
	for _, m := range mazes {
		output, _ := predict(m, mistakes...)
		outputs = append(outputs, output)
	}
	return outputs
}

// checkValid reads an input back as a user's program would get it.
func checkValid(t *testing.T, s *solver.Spelling, mazes ...*solver.Maze) {
	t.Helper()
	if slices.Contains(mazes, nil) {
		t.Fatal("an invalid maze was generated")
	}
	found := slices.Collect(solver.Scan(s.Input(mazes...)))
	if len(found) != len(mazes) {
		t.Fatalf("%d mazes read back as %d", len(mazes), len(found))
	}
	for i, f := range found {
		if f.Err != nil || len(f.Warnings) > 0 || f.Maze.Spelling() != s || f.Maze.String() != mazes[i].String() {
			t.Fatalf("read back as %+v:\n%.300s", f, s.Input(mazes...))
		}
	}
}

func TestReferenceAgreesWithSolver(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		for _, c := range Cases(s, 1, 1000) {
			if c.Stage == StageLargest {
				break
			}
			for _, m := range c.Mazes() {
				if got, mayCrash := predict(m); got != m.Judge() || mayCrash {
					t.Fatalf("the reference says %s, the solver %s:\n%s", got, m.Judge(), m)
				}
			}
		}
	})
}

func TestTrapsTellEveryMistakeApart(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		mazes := trapMazes(s)
		if len(mazes) > 10 {
			t.Errorf("%d traps", len(mazes))
		}
		for _, m := range mazes {
			checkValid(t, s, m)
		}
		for _, mistake := range Mistakes(s) {
			if slices.Contains(onlyOnLargeGrids, mistake) {
				continue
			}
			outputs := outputsOf(mazes, mistake)
			if slices.Equal(outputs, outputsOf(mazes)) {
				t.Errorf("%s passes every trap", mistake)
			} else if got, _ := Diagnose(mazes, outputs); len(got) != 1 || !slices.Equal(got[0], []Mistake{mistake}) {
				t.Errorf("%s gives %v, which is diagnosed as %v", mistake, outputs, got)
			}
		}
	})
}

func TestLargestCasesExposeTheOtherMistakes(t *testing.T) {
	cases := Cases(solver.Lookup("ghost"), 1, 0)
	for _, mistake := range onlyOnLargeGrids {
		exposes := func(c Case) bool { m := c.Mazes(); return outputsOf(m, mistake)[0] != m[0].Judge() }
		if !slices.ContainsFunc(cases, exposes) {
			t.Errorf("%s passes every case", mistake)
		}
	}
}

// Where a short list does not crash, it forgets the last ghosts.
func TestALargeCaseTurnsOnItsLastGhost(t *testing.T) {
	s := solver.Lookup("ghost")
	if !slices.ContainsFunc(Cases(s, 3, 0), func(c Case) bool {
		m := c.Mazes()[0]
		kept := strings.ReplaceAll(strings.Replace(m.String(), "G", "g", 1005), "G", ".")
		return solver.NewMaze(s, strings.Fields(strings.ToUpper(kept))).Judge() != m.Judge()
	}) {
		t.Error("no case needs more than 1005 ghosts")
	}
}

func TestTwoMistakesAreDiagnosed(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		mazes, known := trapMazes(s), Mistakes(s)
		for i, first := range known {
			for _, second := range known[i+1:] {
				outputs := outputsOf(mazes, first, second)
				matches, _ := Diagnose(mazes, outputs)
				named := func(match []Mistake) bool { return slices.Contains(match, first) || slices.Contains(match, second) }
				if !slices.ContainsFunc(matches, named) {
					t.Errorf("%s with %s is diagnosed as %v", first, second, matches)
				}
			}
		}
	})
}

func TestDiagnoseNeverGuesses(t *testing.T) {
	s := solver.Lookup("fire")
	if matches, tried := Diagnose(trapMazes(s)[:1], []string{"77"}); !tried || matches != nil {
		t.Errorf("an output that no mistake gives: %v, %v", matches, tried)
	}
	long := solver.NewMaze(s, []string{"J" + strings.Repeat(".", 1000)})
	if _, tried := Diagnose([]*solver.Maze{long}, []string{"0"}); tried {
		t.Error("tried a grid outside the judge's sizes")
	}
}

func TestEveryGeneratedInputIsValid(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		for rows := range 9 {
			for cols := range 9 {
				for seed := uint64(0); seed < 20 && CanGenerate(s, rows, cols); seed++ {
					m := Generate(s, rows, cols, seed)
					if checkValid(t, s, m); m.Rows() != rows || m.Cols() != cols {
						t.Fatalf("asked for %d×%d, got %d×%d", rows, cols, m.Rows(), m.Cols())
					}
				}
			}
		}
		for _, c := range Cases(s, 7, 300) {
			checkValid(t, s, c.Mazes()...)
		}
	})
}

func TestRandomMazesTestSomething(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		const runs = 1000
		var escapes, long, ties int
		for seed := range uint64(runs) {
			r := Generate(s, 0, 0, seed).Solve()
			if r.Outcome == solver.Escaped {
				escapes++
			}
			if r.Outcome == solver.Escaped && r.Steps() >= 5 {
				long++
			}
			if r.Outcome == solver.TooLate && r.RunnerTime(r.Exit) == r.HazardTime(r.Exit) || r.Verdict == "0" {
				ties++
			}
		}
		if escapes < runs*35/100 || escapes > runs*80/100 || long < runs*15/100 || ties < runs*5/100 {
			t.Errorf("of %d: %d escapes, %d long ones, %d ties or free runs", runs, escapes, long, ties)
		}
	})
}

func TestShrinkLeavesLittle(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		for _, mistake := range kitOf(s).mistakes {
			fails := func(mazes []*solver.Maze) bool {
				checkValid(t, s, mazes...)
				return !slices.Equal(outputsOf(mazes, mistake), outputsOf(mazes))
			}
			for seed := uint64(0); seed < 500 && !slices.Contains(onlyOnLargeGrids, mistake); seed++ {
				if mazes := []*solver.Maze{Generate(s, 12, 15, seed)}; fails(mazes) {
					small := Shrink(mazes, fails)
					if !fails(small) || small[0].Rows()*small[0].Cols() > 30 {
						t.Errorf("%s shrank to:\n%s", mistake, small[0])
					}
					break
				}
			}
		}
	})
}

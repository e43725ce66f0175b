//go:build slow

package hunt

import (
	"slices"
	"strings"
	"testing"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/problems"
)

func TestEveryTestIsValidAtEverySize(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		seen := map[string]bool{}
		for _, c := range Tests(s) {
			checkValid(t, s, c.Mazes()...)
			if seen[c.Name] {
				t.Errorf("two tests are called %s", c.Name)
			}
			seen[c.Name] = true
			for side := 9; side < 36 && c.Resized != nil; side++ {
				checkValid(t, s, c.Resized(side)...)
			}
		}
	})
}

func TestQuizzesAreWorthSolving(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		const runs = 60
		failures := 0
		for seed := range uint64(runs) {
			m := Quiz(s, 0, 0, seed)
			checkValid(t, s, m)
			r := m.Solve()
			if r.Outcome != solver.Escaped {
				failures++
			}
			if !problems.KitOf(s).Instructive(r) {
				t.Errorf("the twist does not decide quiz %d:\n%s", seed, m)
			}
		}
		if failures > runs/5 || failures == 0 && !s.Solvable {
			t.Errorf("%d of %d have no way out", failures, runs)
		}
	})
}

func TestLargerTestsExposeTheOtherMistakes(t *testing.T) {
	eachSpelling(t, func(t *testing.T, s *solver.Spelling) {
		for _, mistake := range mistakesOf(s, true) {
			i := slices.IndexFunc(Tests(s), func(c Case) bool { return strings.TrimPrefix(c.Name, "largest-") == mistake.ExposedBy })
			if i < 0 {
				t.Fatalf("%s is exposed by %q, which is not one of the tests", mistake.Name, mistake.ExposedBy)
			}
			if !exposes(Tests(s)[i], s, mistake) {
				t.Errorf("%s passes the test %q", mistake.Name, mistake.ExposedBy)
			}
		}
	})
}

func exposes(c Case, s *solver.Spelling, mistake kit.Mistake) bool {
	if mistake.Name == kit.StaleState { // it has no model
		return len(c.Mazes()) == s.MaxCount
	}
	if s != solver.Lookup(s.Problem.Name) && grid.FormatOf(s) == nil {
		return true // it has the same shapes as its problem's usual spelling
	}
	m := c.Mazes()[0]
	if mistake.Name == kit.LateMarking || mistake.Name == kit.DeepRecursion { // these need no full size
		m = c.Resized(150 / min(grid.BoardOf(m).Depth, 5))[0]
	}
	p := predict(m, kit.Steps, mistake)
	return solver.Check(p.Output, m) != nil || p.MayOverrun && grid.FormatOf(s) != nil || mistake.Name == kit.DeepRecursion && p.MayCrash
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
		mazes, known := trapMazes(s), mistakesOf(s, false)
		for i, first := range known {
			for _, second := range known[i+1:] {
				outputs, wrong := outputsOf(mazes, kit.Steps, first, second)
				if matches, _ := Diagnose(mazes, outputs); wrong > 1 && matches == nil {
					t.Errorf("%s with %s is not diagnosed", first.Name, second.Name)
				}
			}
		}
	})
}

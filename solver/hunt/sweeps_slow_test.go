//go:build slow

package hunt

import (
	"slices"
	"strings"
	"testing"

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
		// The test that is there for each, which saves running them all.
		aimed := map[string]string{
			kit.LateMarking: "room", kit.SlowQueue: "tree", kit.DeepRecursion: "room", "route_copied": "snake",
			"small_infinity": "snake", "short_ghost_list": "last_ghost", "search_per_ghost": "last_ghost", "search_per_wall": "snake",
		}
		for _, mistake := range mistakesOf(s, true) {
			if s != solver.Lookup(s.Problem.Name) && mistake.Name != kit.StaleState {
				continue // a problem's spellings share their shapes
			}
			if !slices.ContainsFunc(Tests(s), func(c Case) bool {
				if mistake.Name == kit.StaleState {
					return len(c.Mazes()) == s.MaxCount
				}
				if c.Name != "largest-"+aimed[mistake.Name] {
					return false
				}
				m := c.Mazes()[0]
				if mistake.Name == kit.LateMarking || mistake.Name == kit.DeepRecursion { // these need no full size
					m = c.Resized(150)[0]
				}
				p := predict(m, kit.Steps, mistake)
				return solver.Check(p.Output, m) != nil || mistake.Name == kit.DeepRecursion && p.MayCrash
			}) {
				t.Errorf("%s passes every test", mistake.Name)
			}
		}
	})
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

package solver_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mazebot/solver"
	"mazebot/solver/hunt"
	"mazebot/solver/internal/problems"
)

func TestEveryDeclarationIsComplete(t *testing.T) {
	for _, s := range solver.Spellings() {
		p, k, marks := s.Problem, problems.KitOf(s), s.Marks()
		require := func(parts map[string]bool) {
			for what, ok := range parts {
				if !ok {
					t.Fatalf("%s (%s) lacks %s", p.Name, s.ID, what)
				}
			}
		}
		require(map[string]bool{
			"a name that finds it":      solver.Lookup(p.Name).Problem == p && solver.Lookup(s.ID) == s,
			"an alias that finds it":    s.Alias == "" || solver.Lookup(s.Alias) == s,
			"a judge and a page":        s.Judge != "" && s.Number != "" && strings.HasPrefix(s.URL, "https://"),
			"a family":                  p.Family != "",
			"a lesson of its own":       p.Lesson > 0 && solver.Problems()[p.Lesson-1] == p,
			"a word for failure":        p.Failure != "",
			"a word before its route":   !p.Routed || p.Success != "",
			"sizes":                     0 < s.MinSide && s.MinSide < s.MaxSide,
			"limits":                    s.Limits.Time > 0 && s.Limits.MemoryMB > 0,
			"a bound on its count":      s.Counted == (s.MaxCount > 0),
			"walls and floor":           s.Wall != 0 && s.Floor != 0,
			"a start":                   (s.Start != 0) != (s.Corner != 0),
			"an exit if it is the goal": (s.Exit != 0) == (p.Goal == solver.ToExit),
			"marks that are no symbols": !strings.ContainsAny(s.Symbols, "^v<>"+string([]byte{marks.Crossing, marks.Cut, marks.Stand, marks.Broken, marks.Start, marks.Exit, marks.Frontier})),
			"a reference and mistakes":  k.Reference != nil && len(k.Mistakes) > 0,
			"generators":                k.Random != nil && k.Instructive != nil && k.OpenGrid != nil && len(k.WorstCases) > 0,
			"a file among the examples": exists("../examples/" + p.Name + ".txt"),
		})
		require(map[string]bool{ // these solve mazes, which takes all of the above
			"an example with a way out": k.Example != "" && hunt.Example(s) != nil && hunt.Example(s).Solve().Outcome == solver.Escaped,
			"from five to ten traps":    len(hunt.Traps(s)) >= 5 && len(k.Traps) <= 10,
			"a spelling for every trap": slices.ContainsFunc(k.Spellings, func(s *solver.Spelling) bool { return len(hunt.Traps(s)) == len(k.Traps) }),
		})
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestSpellingsGrowOnlyAtTheEnd(t *testing.T) {
	var ids string
	for _, s := range solver.Spellings() {
		ids += s.ID + " "
	}
	if !strings.HasPrefix(ids, "4179 11624 5427 7726 20926 2178 1844 1193 3055 cses1194 2206 14442 1261 159993 1194 169199 ") {
		t.Error(ids)
	}
}

func TestInputIsInTheJudgesFormat(t *testing.T) {
	for _, test := range []struct {
		kind, rows string
		k          int
		want       string
	}{
		{"fire2", "@.. ..*", 0, "1\n3 2\n@..\n..*\n"},
		{"14442", "010 110", 7, "2 3 7\n010\n110\n"},
		{"1844", "101 111", 0, "[[1,0,1],[1,1,1]]\n"},
		{"lever", "SOL XXE", 0, "[\"SOL\",\"XXE\"]\n"},
	} {
		s := solver.Lookup(test.kind)
		if got := s.Input(solver.NewMazeK(s, strings.Fields(test.rows), test.k)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.kind, got, test.want)
		}
	}
}

func TestOfficialSamples(t *testing.T) {
	inputs, _ := filepath.Glob("../../shared/family/*/*.in")
	if inputs == nil {
		t.Skip("../shared/family is absent: it holds other people's data")
	}
	for _, name := range inputs {
		s := solver.Lookup(strings.TrimLeft(filepath.Base(filepath.Dir(name)), "bojprg"))
		if s == nil {
			continue // not one of our problems
		}
		input, _ := os.ReadFile(name)
		want, _ := os.ReadFile(strings.TrimSuffix(name, "in") + "out")
		m := parseSample(s, string(input))
		if m == nil || solver.Check(string(want), m) != nil || m.Solve().Verdict != m.Judge() {
			t.Errorf("%s should give %s", name, want)
		}
	}
}

// parseSample reads the judge's exact format without the reader's help.
func parseSample(s *solver.Spelling, input string) *solver.Maze {
	if s.Argument != solver.NoArgument {
		return solver.NewMaze(s, strings.Fields(strings.NewReplacer("[", " ", "]", " ", `"`, " ", ",", "").Replace(input)))
	}
	header, rows, _ := strings.Cut(input, "\n")
	k, _ := strconv.Atoi(append(strings.Fields(header), "0")[2])
	return solver.NewMazeK(s, strings.Fields(rows), k)
}

func TestAllows(t *testing.T) {
	plain, gameMap := solver.Lookup("2178"), solver.Lookup("1844")
	for _, test := range []struct {
		rows, cols       int
		usual, inGameMap bool
	}{
		{1, 1, false, false},
		{1, 2, false, true},
		{2, 100, true, true},
		{101, 2, false, false},
	} {
		if plain.Problem.Allows(test.rows, test.cols) != test.usual || plain.Allows(test.rows, test.cols) != test.usual {
			t.Errorf("2178 and its problem should say %v of %d×%d", test.usual, test.rows, test.cols)
		}
		if gameMap.Allows(test.rows, test.cols) != test.inGameMap {
			t.Errorf("1844 should say %v of %d×%d", test.inGameMap, test.rows, test.cols)
		}
	}
}

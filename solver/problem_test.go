package solver_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/problems"
)

// A requirement is something that every declaration must have.
type requirement struct {
	what string
	met  func() bool
}

// requirementsOf returns a spelling's requirements, in an order in which each can be
// tested without a panic once those before it are met.
func requirementsOf(s *solver.Spelling) []requirement {
	p, k, format := s.Problem, problems.KitOf(s), grid.FormatOf(s)
	marks := s.Marks()
	hasRoute := grid.HasRoute(s)
	return []requirement{
		{"a Name that finds it", func() bool { return p.Name != "" && solver.Lookup(p.Name).Problem == p }},
		{"a Number of its own", func() bool { return s.Number != "" && solver.Lookup(s.ID) == s }},
		{"an Alias that finds it", func() bool { return s.Alias == "" || solver.Lookup(s.Alias) == s }},
		{"a Judge with a page", func() bool { return s.Judge != "" && strings.HasPrefix(s.URL, "https://") }},
		{"a Title", func() bool { return grid.DetailsOf(s).Title != "" }},
		{"a Format", func() bool { return format != nil || slices.Index(solver.Spellings(), s) < releasedSpellings }},
		{"a Header and Cells in its Format", func() bool { return format == nil || len(format.Header) > 0 && format.Cells != "" }},
		{"the sizes in its Header", func() bool {
			return format == nil || format.Has(grid.Side) || format.Has(grid.Rows) && format.Has(grid.Cols)
		}},
		{"a MaxK if and only if its Header has K", func() bool { return format == nil || format.Has(grid.K) == (s.MaxK > 0) }},
		{"MaxLayers", func() bool { return !format.Has(grid.Layers) || format.MaxLayers > 1 }},
		{"MaxCells, since its input has only coordinates", func() bool { return format == nil || format.DrawsRows() || s.MaxCells > 0 }},
		{"a MaxCount if and only if it has several cases", func() bool { return (s.Counted || format != nil && format.EndsInZero) == (s.MaxCount > 0) }},
		{"a Family", func() bool { return p.Family != "" }},
		{"a Solve in its Rules", func() bool { return grid.RulesOf(p).Solve != nil }},
		{"a Failure, or else Solvable", func() bool { return p.Failure != "" || s.Solvable }},
		{"a Success before its route", func() bool { return !p.Routed || p.Success != "" }},
		{"a MinSide below its MaxSide", func() bool { return 0 < s.MinSide && s.MinSide < s.MaxSide }},
		{"Limits", func() bool { return s.Limits.Time > 0 && s.Limits.MemoryMB > 0 }},
		{"a symbol for floor", func() bool { return s.Floor != 0 }},
		{"a start, or the Goal ToCorner or NoGoal", func() bool { return !hasRoute || (s.Start != 0) != (p.Goal == solver.ToCorner) }},
		{"an exit if and only if its Goal is ToExit", func() bool { return (s.Exit != 0) == (p.Goal == solver.ToExit) }},
		{"symbols that are no marks", func() bool {
			used := []byte{marks.Crossing, marks.Cut, marks.Stand, marks.Broken, marks.Start, marks.Exit, marks.Frontier}
			return !strings.ContainsAny(s.Symbols, "^v<>"+string(used))
		}},
		{"a Reference and Mistakes", func() bool { return k.Reference != nil && len(k.Mistakes) > 0 }},
		{"Random and Instructive", func() bool { return k.Random != nil && k.Instructive != nil }},
		{"OpenGrid and WorstCases", func() bool { return k.OpenGrid != nil && len(k.WorstCases) > 0 }},
		{"a file in examples/", func() bool { return exists("../examples/" + p.Name + ".txt") }},
		{"one of Examples that its judge could give", func() bool { return hunt.Example(s) != nil }},
		{"an example with an answer", func() bool { return hunt.Example(s).Solve().Outcome == solver.Escaped }},
		{"a Reason in its solution", func() bool { return format == nil || grid.TraceOf(hunt.Example(s).Solve()).Reason != nil }},
		{"from five to ten Traps", func() bool { return 5 <= len(hunt.Traps(s)) && len(hunt.Traps(s)) <= 10 }},
		{"a trap of several cases", func() bool {
			hasSeveral := func(trap hunt.Trap) bool { return len(grid.Cases(trap.Maze)) > 1 }
			return format == nil || s.MaxCount == 0 || slices.ContainsFunc(hunt.Traps(s), hasSeveral)
		}},
		{"only Traps that a judge could give", func() bool {
			return !slices.ContainsFunc(k.Traps, func(trap kit.Trap) bool {
				return !slices.ContainsFunc(k.Spellings, func(s *solver.Spelling) bool { return k.TrapMaze(s, trap) != nil })
			})
		}},
	}
}

// releasedSpellings is the number of spellings that are recognised by their symbols. No more may be.
const releasedSpellings = 16

func TestEveryDeclarationIsComplete(t *testing.T) {
	for _, s := range solver.Spellings() {
		for _, r := range requirementsOf(s) {
			if !r.met() {
				t.Fatalf("%s (%s) needs %s", s.Problem.Name, s.ID, r.what)
			}
		}
	}
}

func TestLessonsFollowTheCourse(t *testing.T) {
	for i, p := range solver.Problems() {
		if p.Lesson != i+1 {
			t.Errorf("%s is lesson %d, but number %d in the course", p.Name, p.Lesson, i+1)
		}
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
		if grid.FormatOf(s) != nil {
			checkSample(t, name, s, string(input), string(want))
			continue
		}
		m := parseSample(s, string(input))
		if m == nil || solver.Check(string(want), m) != nil || m.Solve().Verdict != m.Judge() {
			t.Errorf("%s should give %s", name, want)
		}
	}
}

// checkSample reads an input that may hold several cases, and compares the output byte for byte.
func checkSample(t *testing.T, name string, s *solver.Spelling, input, want string) {
	t.Helper()
	var outputs []string
	for f := range solver.ScanAs(input, s) {
		if f.Err != nil || len(f.Warnings) > 0 || f.Maze.Spelling() != s || f.Maze.Solve().Output() != f.Maze.Output() {
			t.Fatalf("%s is read as %+v", name, f)
		}
		outputs = append(outputs, f.Maze.Output())
	}
	if got := strings.Join(outputs, "\n"); got != strings.TrimSpace(want) {
		t.Errorf("%s gives %q, want %q", name, got, want)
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

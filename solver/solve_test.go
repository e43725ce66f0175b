package solver_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/solver"
	"mazebot/solver/hunt"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still override these
	_ = flag.Set("rapid.checks", propertyChecks)
	os.Exit(m.Run())
}

func maze(kind, rows string) *solver.Maze {
	return solver.NewMaze(solver.Lookup(kind), strings.Fields(rows))
}

// mazes draws a maze that hunt designed to test something, or one of any cells.
func mazes(kinds ...string) *rapid.Generator[*solver.Maze] {
	return rapid.Custom(func(t *rapid.T) *solver.Maze {
		s := solver.Lookup(rapid.SampledFrom(kinds).Draw(t, "kind"))
		rows, cols := rapid.IntRange(1, 9).Draw(t, "rows"), rapid.IntRange(2, 9).Draw(t, "cols")
		if rapid.Bool().Draw(t, "turned") {
			rows, cols = cols, rows
		}
		if hunt.CanGenerate(s, rows, cols) && rapid.IntRange(0, 3).Draw(t, "designed") > 0 {
			return hunt.Generate(s, rows, cols, rapid.Uint64().Draw(t, "seed"))
		}
		return anyCells(t, s, rows, cols)
	})
}

// anyCells draws a valid maze of any size, whatever its judge promises.
func anyCells(t *rapid.T, s *solver.Spelling, rows, cols int) *solver.Maze {
	filler, needed := []byte{s.Floor, s.Floor, s.Floor, s.Wall}, []byte(nil)
	for _, symbol := range s.Legend() {
		if symbol.Most == solver.Many {
			filler = append(filler, symbol.Char)
		}
		for range symbol.Least {
			needed = append(needed, symbol.Char)
		}
	}
	rows = max(rows, (len(needed)+cols-1)/cols)
	cells := rapid.SliceOfN(rapid.SampledFrom(filler), rows*cols, rows*cols).Draw(t, "cells")
	for i, at := range rapid.SliceOfNDistinct(rapid.IntRange(0, len(cells)-1), len(needed), len(needed), rapid.ID).Draw(t, "places") {
		cells[at] = needed[i]
	}
	if s.Corner != 0 {
		cells[0], cells[len(cells)-1] = s.Corner, s.Corner
	}
	var lines []string
	for row := range slices.Chunk(cells, cols) {
		lines = append(lines, string(row))
	}
	return solver.NewMazeK(s, lines, rapid.IntRange(min(s.MaxK, 1), s.MaxK).Draw(t, "k"))
}

func TestRacesMatchTheSimulation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := mazes("fire", "5427", "ghost").Draw(t, "maze")
		time, escaped := simulateRace(m)
		want, r := m.Spelling().Problem.Verdict(time, escaped), m.Solve()
		if m.Judge() != want || r.Verdict != want || r.Time != time {
			t.Fatalf("Judge says %s, Solve %s in %d, the simulation %s in %d", m.Judge(), r.Verdict, r.Time, want, time)
		}
		walkRace(t, r)
	})
}

// Fronts move across tiles of 8×8 cells, which takes larger grids than the
// simulation can afford. There, a plain search holds Solve, and Solve holds Judge.
func TestLargerGridsMatchAPlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spelling := solver.Lookup(rapid.SampledFrom([]string{"fire", "5427", "ghost", "ice", "monsters"}).Draw(t, "kind"))
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		m := hunt.Generate(spelling, 2+random.IntN(70), 2+random.IntN(70), random.Uint64())
		r := m.Solve()
		if got := m.Judge(); got != r.Verdict {
			t.Fatalf("Judge says %s, Solve %s:\n%s", got, r.Verdict, m)
		}
		if !r.Spreads() {
			return
		}
		for source, timeOf := range map[byte]func(cell) int{spelling.Start: r.RunnerTime, spelling.Hazard: r.HazardTime} {
			for at, want := range distances(m, source) {
				if c := (cell{Row: at/m.Cols() + 1, Col: at%m.Cols() + 1}); timeOf(c) != want {
					t.Fatalf("%c reaches %v in %d, not %d:\n%s", source, c, want, timeOf(c), m)
				}
			}
		}
	})
}

// walkRace follows the overlay's own marks against the spreading hazard.
func walkRace(t *rapid.T, r *solver.Result) {
	m, s, overlay := r.Maze, r.Maze.Spelling(), r.Overlay()
	if r.Outcome == solver.NoWay {
		for c := range cellsOf(m, '.') {
			if stands := r.RunnerTime(c) != solver.Never; stands != (markAt(overlay, c) == 'o') {
				t.Fatalf("%v is marked wrongly:\n%s", c, overlay)
			}
		}
		return
	}

	var d solver.Direction // the start keeps its letter, so only that step is not drawn
	for _, d = range r.Route() {
		break
	}
	hazard, at, path := cellsOf(m, s.Hazard), m.Start(), []cell{m.Start()}
	for time := 1; ; time++ {
		hazard, at = grow(m, hazard), at.Step(d)
		if inside(m, at) {
			path, d = append(path, at), solver.Direction(markAt(overlay, at))
		}
		switch {
		case !inside(m, at) && s.Exit == 0, inside(m, at) && byte(d) == s.Exit && !hazard[at]:
			if arrows := strings.Count(overlay, "^") + strings.Count(overlay, "v") + strings.Count(overlay, "<") + strings.Count(overlay, ">"); r.Outcome != solver.Escaped || time != r.Time || arrows != time-1 || !slices.Equal(path, r.Path()) {
				t.Fatalf("the overlay escapes in %d with %d arrows, against %+v:\n%s", time, arrows, r, overlay)
			}
			return
		case inside(m, at) && d == 'X' && hazard[at] && m.At(at) != '#' && r.Outcome == solver.TooLate:
			if r.RunnerTime(r.Exit) < r.HazardTime(r.Exit) || m.At(r.Threat) != s.Hazard || r.Path() != nil {
				t.Fatalf("no proof of being too late: %+v", r)
			}
			return
		case !inside(m, at) || m.At(at) == '#' || hazard[at] || !slices.Contains(moves, d):
			t.Fatalf("step %d, to %v, is not legal:\n%s", time, at, overlay)
		}
	}
}

func checkIce(t *rapid.T, m *solver.Maze) {
	costs, time, slides, escaped := simulateIce(m)
	want, r := m.Spelling().Problem.Verdict(time, escaped), m.Solve()
	if m.Judge() != want || r.Verdict != want || len(r.Slides) != slides {
		t.Fatalf("Judge says %s, Solve %s in %d slides, the simulation %s in %d", m.Judge(), r.Verdict, len(r.Slides), want, slides)
	}
	for c, cost := range costs {
		if r.RunnerTime(c) != cost {
			t.Fatalf("%v costs %d, not %d", c, cost, r.RunnerTime(c))
		}
	}
	overlay := r.Overlay()
	if !escaped {
		if stops := strings.Count(overlay, "o"); stops != len(costs)-1 {
			t.Fatalf("%d stops, want %d:\n%s", stops, len(costs)-1, overlay)
		}
		return
	}

	total, at, d := 0, m.Start(), r.Slides[0].Direction
	for range slides {
		stop, cost, ok := slide(m, at, d)
		for at = at.Step(d); ok && at != stop; at = at.Step(d) {
			ok = markAt(overlay, at) == byte(d) || markAt(overlay, at) == '+'
		}
		if !ok {
			t.Fatalf("the slide to %v is not legal, or not drawn:\n%s", stop, overlay)
		}
		total, d = total+cost, solver.Direction(markAt(overlay, at))
	}
	if path := r.Path(); m.At(at) != 'E' || total != time || path[len(path)-1] != at {
		t.Fatalf("the overlay ends at %v for %d:\n%s", at, total, overlay)
	}
}

func TestIceMatchesTheSimulation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkIce(t, mazes("ice").Draw(t, "maze")) })
}

// Slides longer than 64 cells take the path that remembers them.
func TestLongSlidesMatchTheSimulation(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		length := rapid.IntRange(60, 330).Draw(t, "length")
		rows, cols := 4, length
		if rapid.Bool().Draw(t, "turned") {
			rows, cols = cols, rows
		}
		cells := []byte(strings.Repeat("1203", length))
		places := rapid.SliceOfNDistinct(rapid.IntRange(0, length*4-1), 14, 14, rapid.ID).Draw(t, "places")
		for i := range cells {
			if row, col := i/cols, i%cols; row == 0 || col == 0 || row == rows-1 || col == cols-1 {
				cells[i] = 'R'
			}
		}
		for i, place := range places {
			cells[place*7919%len(cells)] = "TERRRRRRRR999H"[i]
		}
		var lines []string
		for row := range slices.Chunk(cells, cols) {
			lines = append(lines, string(row))
		}
		checkIce(t, solver.NewMaze(solver.Lookup("ice"), lines))
	})
}

func TestOverlays(t *testing.T) {
	for _, test := range []struct{ name, kind, rows, want string }{
		{"the narrowest miss, not the nearest", "fire", "####### F.J.... ####.## ####F##", "####### F.J>X.. ####.## ####F##"},
		{"then reading order", "fire", "##### F.J.F #####", "##### FXJ.F #####"},
		{"X replaces the exit", "ghost", "N.D.G", "N>X.G"},
		{"X replaces a ghost", "ghost", "NGD", "NXD"},
		{"walled in", "ghost", "N.#D .G#.", "No#D oG#."},
		{"slides that cross", "ice", "111R1 1R111 T111R 11E11", "111R1 1Rv<1 T>+^R 11E11"},
		{"corners, in # and dots", "plain", "101 111 001", "S#. >>v ##E"},
		{"a broken wall", "break", "010 110", "S*v ##E"},
		{"as far as one break goes", "break", "0101 1111 1110", "S#o# #### ###E"},
		{"a single cell", "dig", "0", "S"},
		{"water has rocks for X", "water", "S..D XX*X", "S>!D XX*X"},
		{"the last cell of a run to the border", "monsters", "#### #A.. ####", "#### #A>E ####"},
		{"a route that doubles back", "keys", "0..A1 ##.## ##a##", "0>+A1 ##+## ##a##"},
		{"lever has O for floor", "lever", "SOEXL", "S.EXL"},
		{"stops, and a goal that is only passed", "robot", "RG. ...", "RGo o.o"},
	} {
		r := maze(test.kind, test.rows).Solve()
		if got := strings.ReplaceAll(r.Overlay(), "\n", " "); got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestLegs(t *testing.T) {
	r := maze("keys", "0..A1 ##.## ##a##").Solve()
	want := []solver.Leg{
		{From: cell{Row: 1, Col: 1}, To: cell{Row: 3, Col: 3}, Steps: 4, Symbol: 'a'},
		{From: cell{Row: 3, Col: 3}, To: cell{Row: 1, Col: 5}, Steps: 4, Symbol: '1'},
	}
	if !slices.Equal(r.Legs, want) || r.LegOverlay(0) != "0>vA1\n##v##\n##a##" || r.LegOverlay(1) != "0.>A1\n##^##\n##a##" {
		t.Errorf("%+v\n%s\n%s", r.Legs, r.LegOverlay(0), r.LegOverlay(1))
	}
}

func TestFailuresHaveTheirProof(t *testing.T) {
	if r := maze("keys", "c0aA.B1 #D###b#").Solve(); r.Held != "ac" || r.Locked != "BD" {
		t.Errorf("keys: held %q, locked %q", r.Held, r.Locked)
	}
	if r := maze("lever", "SLXE").Solve(); r.Held != "L" {
		t.Errorf("lever: held %q", r.Held)
	}
	for rows, want := range map[string]bool{"RG. ...": true, "R.. .G. ...": false, "R. G. ..": true, "RDG.": false} {
		if r := maze("robot", rows).Solve(); r.Passed != want {
			t.Errorf("robot: %s is passed: %v", rows, r.Passed)
		}
	}
}

func TestNewMazeRefusesWhatIsNoMaze(t *testing.T) {
	for kind, grids := range map[string][]string{
		"fire":  {"", "..", "JJ", "J. .", "J.. . ..", "Jx", "j."},
		"plain": {"01", "10", "121"},
		"lever": {"SE", "SLLE", "SL0E"},
		"keys":  {"0.", "0g1", "01" + strings.Repeat(".", 250*250)},
	} {
		for _, rows := range grids {
			if maze(kind, rows) != nil {
				t.Errorf("%s accepted %.20q", kind, rows)
			}
		}
	}
	for kind, k := range map[string]int{"2206": 1, "14442": 11} {
		if solver.NewMazeK(solver.Lookup(kind), []string{"0"}, k) != nil {
			t.Errorf("%s accepted K = %d", kind, k)
		}
	}
}

func TestRounds(t *testing.T) {
	for _, test := range []struct {
		name, kind, rows string
		want             int
	}{
		{"the steps to the exit", "labyrinth", "A.B..", 2},
		{"with no way, the last cell reached", "labyrinth", "A...#B", 3},
		{"slides, however long", "robot", "R... ...G", 2},
		{"walls broken", "dig", "01010", 2},
		{"every leg of a route that doubles back", "keys", "a0A1", 4},
	} {
		if got := maze(test.kind, test.rows).Solve().Rounds(); got != test.want {
			t.Errorf("%s: got %d, want %d", test.name, got, test.want)
		}
	}
}

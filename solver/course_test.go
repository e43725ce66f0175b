package solver_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/grid"
	"mazebot/solver"
	"mazebot/solver/hunt"
)

// simulations plays out the rules of each problem that declares a format, as its
// statement gives them, and returns the answer's numbers. None shares code with a search.
var simulations = map[string]func(*solver.Maze) []int{
	"tomato":    simulateTomatoes,
	"houses":    simulateHouses,
	"cave":      simulateCave,
	"cabbage":   func(m *solver.Maze) []int { return []int{len(groupSizes(m, "#"))} },
	"paintings": simulatePaintings,
	"colors":    simulateColors,
	"lab":       simulateLab,
	"knight":    simulateKnight,
	"monkey":    simulateMonkey,
	"night":     simulateNight,
	"marbles":   simulateMarbles,
}

func TestEveryFormatMatchesItsSimulation(t *testing.T) {
	for _, s := range solver.Spellings() {
		if grid.FormatOf(s) == nil {
			continue
		}
		simulate := simulations[s.Problem.Name]
		if simulate == nil {
			t.Fatalf("%s has no entry in simulations", s.Problem.Name)
		}
		t.Run(s.ID, rapid.MakeCheck(func(t *rapid.T) {
			m := smallMaze(t, s)
			want := strings.Trim(fmt.Sprint(simulate(m)), "[]")
			r := m.Solve()
			if got := grid.Answer(m); got != want || r.Output() != m.Output() || r.Verdict != m.Judge() {
				t.Fatalf("Output says %q, Solve %q, the simulation %q:\n%s", m.Output(), r.Output(), want, s.Input(m))
			}
			if fault := solver.Check(m.Output(), m); fault != nil {
				t.Fatalf("its own output has a fault: %+v", fault)
			}
			if path := r.Path(); path != nil && (path[0] != m.Start() || path[len(path)-1] != r.Exit || endOf(r) != r.Exit) {
				t.Fatalf("the route does not join the start and the exit:\n%s", r.Overlay())
			}
		}))
	}
}

// smallMaze draws one of a problem's random mazes, small enough to simulate.
func smallMaze(t *rapid.T, s *solver.Spelling) *solver.Maze {
	longest := min(s.MaxSide, 9)
	if s.MaxSide < 10 { // the judge keeps these small because they take so much work
		longest = 4
	}
	rows := rapid.IntRange(s.MinSide, longest).Draw(t, "rows")
	cols := rapid.IntRange(s.MinSide, longest).Filter(func(cols int) bool {
		return hunt.CanGenerate(s, rows, cols) || grid.FormatOf(s).Has(grid.Side)
	}).Draw(t, "cols")
	if grid.FormatOf(s).Has(grid.Side) {
		cols = rows
	}
	return hunt.Generate(s, rows, cols, rapid.Uint64().Draw(t, "seed"))
}

func endOf(r *solver.Result) cell {
	at := r.Maze.Start()
	for _, d := range r.Route() {
		at = at.Step(d)
	}
	return at
}

func simulateTomatoes(m *solver.Maze) []int {
	rows := grid.BoardOf(m).LayerRows()
	touches := func(a, b cell) bool {
		apart := func(x, y int) int { return max(x-y, y-x) }
		return apart((a.Row-1)/rows, (b.Row-1)/rows)+apart((a.Row-1)%rows, (b.Row-1)%rows)+apart(a.Col, b.Col) == 1
	}
	ripe, unripe := slices.Collect(maps.Keys(cellsOf(m, '1'))), cellsOf(m, '0')
	for day := 0; ; day++ {
		if len(unripe) == 0 {
			return []int{day}
		}
		yesterday := slices.Clone(ripe)
		for c := range unripe {
			if slices.ContainsFunc(yesterday, func(other cell) bool { return touches(c, other) }) {
				ripe = append(ripe, c)
				delete(unripe, c)
			}
		}
		if len(ripe) == len(yesterday) {
			return []int{-1}
		}
	}
}

// groupSizes returns the sizes of the groups of cells that hold any of some symbols,
// from the smallest. Neighbours take each other's least label until none changes.
func groupSizes(m *solver.Maze, symbols string) []int {
	labels := map[cell]int{}
	for _, symbol := range []byte(symbols) {
		for c := range cellsOf(m, symbol) {
			labels[c] = len(labels)
		}
	}
	for changed := true; changed; {
		changed = false
		for c := range labels {
			for _, d := range moves {
				if other, ok := labels[c.Step(d)]; ok && other < labels[c] {
					labels[c] = other
					changed = true
				}
			}
		}
	}
	sizes := map[int]int{}
	for _, label := range labels {
		sizes[label]++
	}
	return slices.Sorted(maps.Values(sizes))
}

func simulateHouses(m *solver.Maze) []int {
	sizes := groupSizes(m, "1")
	return append([]int{len(sizes)}, sizes...)
}

func simulatePaintings(m *solver.Maze) []int {
	sizes := groupSizes(m, "1")
	return []int{len(sizes), slices.Max(append(sizes, 0))}
}

func simulateColors(m *solver.Maze) []int {
	count := func(symbols string) int { return len(groupSizes(m, symbols)) }
	return []int{count("R") + count("G") + count("B"), count("RG") + count("B")}
}

func simulateCave(m *solver.Maze) []int {
	digit := func(c cell) int { return int(m.At(c) - '0') }
	start := cell{Row: 1, Col: 1}
	costs := map[cell]int{start: digit(start)}
	for changed := true; changed; {
		changed = false
		for from, cost := range maps.Clone(costs) {
			for _, d := range moves {
				to := from.Step(d)
				if known, ok := costs[to]; inside(m, to) && (!ok || cost+digit(to) < known) {
					costs[to] = cost + digit(to)
					changed = true
				}
			}
		}
	}
	return []int{costs[cell{Row: m.Rows(), Col: m.Cols()}]}
}

func simulateLab(m *solver.Maze) []int {
	empty := slices.Collect(maps.Keys(cellsOf(m, '0')))
	viruses := slices.Collect(maps.Keys(cellsOf(m, '2')))
	best := 0
	for i := range empty {
		for j := range i {
			for k := range j {
				walls := []cell{empty[i], empty[j], empty[k]}
				safe := slices.DeleteFunc(slices.Clone(empty), func(c cell) bool { return slices.Contains(walls, c) })
				for infected := slices.Clone(viruses); len(infected) > 0; infected = infected[1:] {
					for _, d := range moves {
						if at := slices.Index(safe, infected[0].Step(d)); at >= 0 {
							infected = append(infected, safe[at])
							safe = slices.Delete(safe, at, at+1)
						}
					}
				}
				best = max(best, len(safe))
			}
		}
	}
	return []int{best}
}

// fewestMoves follows every position that a game can be in, move by move, and returns
// the number of moves after which one of them is first won, or -1.
func fewestMoves[P comparable](start P, next func(P) []P, won func(P) bool) int {
	seen := map[P]bool{start: true}
	for count, now := 0, []P{start}; len(now) > 0; count++ {
		if slices.ContainsFunc(now, won) {
			return count
		}
		var later []P
		for _, from := range now {
			for _, to := range next(from) {
				if !seen[to] {
					seen[to] = true
					later = append(later, to)
				}
			}
		}
		now = later
	}
	return -1
}

// knightJumps returns the cells of a maze that are a knight's jump from one.
func knightJumps(m *solver.Maze, from cell) (cells []cell) {
	for rows := -2; rows <= 2; rows++ {
		for cols := -2; cols <= 2; cols++ {
			if to := (cell{Row: from.Row + rows, Col: from.Col + cols}); rows*rows+cols*cols == 5 && inside(m, to) {
				cells = append(cells, to)
			}
		}
	}
	return cells
}

func simulateKnight(m *solver.Maze) []int {
	isGoal := func(c cell) bool { return m.At(c) == 'E' || !strings.Contains(m.String(), "E") }
	return []int{fewestMoves(m.Start(), func(c cell) []cell { return knightJumps(m, c) }, isGoal)}
}

// A walker is a runner who has used up some of K, and for whom it may be night.
type walker struct {
	at    cell
	used  int
	night bool
}

func atLastCell(m *solver.Maze) func(walker) bool {
	return func(w walker) bool { return w.at == cell{Row: m.Rows(), Col: m.Cols()} }
}

func simulateMonkey(m *solver.Maze) []int {
	next := func(w walker) (all []walker) {
		for _, d := range moves {
			all = append(all, walker{at: w.at.Step(d), used: w.used})
		}
		for _, c := range knightJumps(m, w.at) {
			all = append(all, walker{at: c, used: w.used + 1})
		}
		return slices.DeleteFunc(all, func(w walker) bool { return !inside(m, w.at) || m.At(w.at) == '1' || w.used > m.K() })
	}
	return []int{fewestMoves(walker{at: m.Start()}, next, atLastCell(m))}
}

func simulateNight(m *solver.Maze) []int {
	next := func(w walker) []walker {
		all := []walker{{at: w.at, used: w.used, night: !w.night}}
		for _, d := range moves {
			switch to := w.at.Step(d); {
			case !inside(m, to):
			case m.At(to) == '0':
				all = append(all, walker{at: to, used: w.used, night: !w.night})
			case !w.night && w.used < m.K():
				all = append(all, walker{at: to, used: w.used + 1, night: true})
			}
		}
		return all
	}
	count := fewestMoves(walker{at: m.Start()}, next, atLastCell(m))
	if count < 0 {
		return []int{-1}
	}
	return []int{count + 1}
}

// simulateMarbles moves the marbles one cell at a time. One that has dropped is on no cell.
func simulateMarbles(m *solver.Maze) []int {
	var dropped cell
	tilt := func(marbles [2]cell, d solver.Direction) [2]cell {
		for range m.Rows() + m.Cols() {
			for i, at := range marbles {
				switch to := at.Step(d); {
				case at == dropped, m.At(to) == '#', to == marbles[1-i]:
				case m.At(to) == 'O':
					marbles[i] = dropped
				default:
					marbles[i] = to
				}
			}
		}
		return marbles
	}
	next := func(marbles [2]cell) (all [][2]cell) {
		for _, d := range moves {
			if after := tilt(marbles, d); after[1] != dropped {
				all = append(all, after)
			}
		}
		return all
	}
	blue := slices.Collect(maps.Keys(cellsOf(m, 'B')))[0]
	count := fewestMoves([2]cell{m.Start(), blue}, next, func(marbles [2]cell) bool { return marbles[0] == dropped })
	if count > 10 {
		return []int{-1}
	}
	return []int{count}
}

// The knight's answer comes from a formula, so it is held to the search for every pair of cells.
func TestKnightFormulaOnSmallBoards(t *testing.T) {
	s := solver.Lookup("knight")
	for side := 2; side <= 9; side++ {
		for start := range side * side {
			board := func(goal int) *solver.Maze {
				cells := []byte(strings.Repeat(strings.Repeat(".", side)+" ", side))
				cells[goal+goal/side] = 'E'
				cells[start+start/side] = 'S'
				return solver.NewMaze(s, strings.Fields(string(cells)))
			}
			searched := board(start).Solve()
			for goal := range side * side {
				want := fmt.Sprint(searched.RunnerTime(cell{Row: goal/side + 1, Col: goal%side + 1}))
				if m := board(goal); m.Judge() != want {
					t.Fatalf("got %s, want %s:\n%s", m.Judge(), want, m)
				}
			}
		}
	}
}

func TestOverlaysOfTheCourse(t *testing.T) {
	for _, test := range []struct{ name, kind, input, want string }{
		{"days, an empty cell, and a tomato that never ripens", "7576", "4 2\n1 0 -1 0\n0 0 0 -1", "0 1 # x\n1 2 3 #"},
		{"layers", "7569", "2 2 2\n1 0\n-1 -1\n0 -1\n0 0", "0 1\n# #\n\n1 #\n2 3"},
		{"regions", "2667", "3\n110\n001\n101", "AA.\n..B\nC.B"},
		{"coordinates as a grid", "1012", "1\n3 2 2\n2 0\n0 1", "..A\nB.."},
		{"both colourings, in letters that are no colours", "10026", "2\nRG\nBB", "AC\nDD\n\nAA\nCC"},
		{"new walls and safe cells", "14502", "3 3\n2 0 0\n2 0 0\n2 0 0", "2*s\n2*s\n2*s"},
		{"a route of jumps", "7562", "1\n4\n0 0\n3 3", "S . . .\n. . 1 .\n. . . .\n. . . E"},
		{"steps and a jump", "1600", "1\n4 2\n0 0 1 1\n1 1 1 0", "S 1 # #\n# # # E"},
		{"waits", "16933", "1 5 2\n00110", "SwW*E"},
		{"a board for each tilt", "13460", "4 5\n#####\n#R..#\n#.OB#\n#####", "#####\n#v..#\n#ROB#\n#####\n\n#####\n#...#\n#>OB#\n#####"},
		{"costs", "4485", "3\n1 9 9\n1 1 9\n9 1 1\n0", "S99\n>v9\n9>E"},
	} {
		for f := range solver.ScanAs(test.input, solver.Lookup(test.kind)) {
			if f.Err != nil {
				t.Fatalf("%s: %v", test.name, f.Err)
			}
			if got := f.Maze.Solve().Overlay(); got != test.want {
				t.Errorf("%s: got\n%s\nwant\n%s", test.name, got, test.want)
			}
		}
	}
}

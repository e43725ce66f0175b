package solver_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"mazebot/internal/grid"
	"mazebot/solver"
)

// A position is all that there is to know of a runner.
type position struct {
	at     cell
	broken int
	held   string // sorted
}

// A game is a problem's rules as its statement gives them, with nothing taken
// from its declaration.
type game struct {
	step  func(m *solver.Maze, p position, d solver.Direction) (position, bool)
	won   func(m *solver.Maze, p position) bool
	grows byte // what spreads over the floor before each step, if anything
	extra int  // what the answer counts besides the moves
	beams bool // one move is any number of steps in one direction
}

func avoiding(walls string) func(*solver.Maze, position, solver.Direction) (position, bool) {
	return func(m *solver.Maze, p position, d solver.Direction) (position, bool) {
		p.at = p.at.Step(d)
		if !inside(m, p.at) || strings.IndexByte(walls, m.At(p.at)) >= 0 {
			return p, false
		}
		return p, true
	}
}

func fetching(walls, things, doors string) func(*solver.Maze, position, solver.Direction) (position, bool) {
	return func(m *solver.Maze, p position, d solver.Direction) (position, bool) {
		p, ok := avoiding(walls)(m, p, d)
		if !ok {
			return p, false
		}
		symbol := string(m.At(p.at))
		if strings.Contains(things, symbol) {
			p.held = string(slices.Compact(slices.Sorted(slices.Values([]byte(p.held + symbol)))))
		}
		return p, !strings.Contains(doors, symbol) || strings.Contains(p.held, strings.ToLower(symbol))
	}
}

func breaking(allowed func(*solver.Maze) int) func(*solver.Maze, position, solver.Direction) (position, bool) {
	return func(m *solver.Maze, p position, d solver.Direction) (position, bool) {
		p, ok := avoiding("")(m, p, d)
		if ok && m.At(p.at) == '1' {
			p.broken++
		}
		return p, ok && p.broken <= allowed(m)
	}
}

func ricochet(m *solver.Maze, p position, d solver.Direction) (position, bool) {
	for next, ok := avoiding("D")(m, p, d); ok; next, ok = avoiding("D")(m, p, d) {
		p = next
	}
	return p, true
}

func on(symbol byte) func(*solver.Maze, position) bool {
	return func(m *solver.Maze, p position) bool { return m.At(p.at) == symbol }
}

func inCorner(m *solver.Maze, p position) bool { return p.at == cell{Row: m.Rows(), Col: m.Cols()} }

var games = map[string]game{
	"plain":     {step: avoiding("0"), won: inCorner, extra: 1},
	"labyrinth": {step: avoiding("#"), won: on('B')},
	"water":     {step: avoiding("X"), won: on('D'), grows: '*'},
	"monsters": {step: avoiding("#"), grows: 'M', won: func(m *solver.Maze, p position) bool {
		return p.at.Row == 1 || p.at.Col == 1 || p.at.Row == m.Rows() || p.at.Col == m.Cols()
	}},
	"break": {step: breaking(func(m *solver.Maze) int { return max(m.K(), 1) }), won: inCorner, extra: 1},
	"dig":   {step: breaking(func(m *solver.Maze) int { return m.Rows() + m.Cols() }), won: inCorner},
	"lever": {step: fetching("X", "L", ""), won: func(m *solver.Maze, p position) bool { return m.At(p.at) == 'E' && p.held == "L" }},
	"keys":  {step: fetching("#", "abcdef", "ABCDEF"), won: on('1')},
	"robot": {step: ricochet, won: on('G')},
}

// spread returns where the hazard is one moment later. It enters no wall, rock or den.
func spread(m *solver.Maze, hazard map[cell]bool) map[cell]bool {
	next := maps.Clone(hazard)
	for c := range hazard {
		for _, d := range moves {
			if n, ok := avoiding("#XD")(m, position{at: c}, d); ok {
				next[n.at] = true
			}
		}
	}
	return next
}

// play follows every position that the runner can be in, move by move, and
// returns when each is first reached.
func (g game) play(m *solver.Maze) map[position]int {
	first, hazard := map[position]int{{at: m.Start()}: 0}, cellsOf(m, g.grows)
	for now, time := []position{{at: m.Start()}}, 1; len(now) > 0; time++ {
		var next []position
		hazard = spread(m, hazard)
		for _, from := range now {
			for _, d := range moves {
				for p, ok := g.step(m, from, d); ok; p, ok = g.step(m, p, d) {
					if _, seen := first[p]; !seen && !hazard[p.at] {
						first[p] = time
						next = append(next, p)
					}
					if !g.beams {
						break
					}
				}
			}
		}
		now = next
	}
	return first
}

// answer returns the best score of the winning positions, or Never.
func (g game) answer(m *solver.Maze, reached map[position]int) int {
	best := solver.Never
	for p, time := range reached {
		score := time + g.extra
		if m.Spelling().Problem.Name == "dig" {
			score = p.broken
		}
		if g.won(m, p) && (best == solver.Never || score < best) {
			best = score
		}
	}
	return best
}

// walk follows an escape under the rules, and returns its score.
func (g game) walk(t *rapid.T, r *solver.Result) int {
	m, p, hazard := r.Maze, position{at: r.Maze.Start()}, cellsOf(r.Maze, g.grows)
	var way []solver.Direction
	for _, d := range r.Route() {
		way = append(way, d)
	}
	if r.Slides != nil && !g.beams {
		way = slices.Compact(way)
	}
	for i, d := range way {
		var ok bool
		hazard = spread(m, hazard)
		p, ok = g.step(m, p, d)
		if !ok || hazard[p.at] {
			t.Fatalf("move %d is not legal:\n%s", i+1, r.Overlay())
		}
	}
	if path := r.Path(); p.at != r.Exit || path[len(path)-1] != p.at || len(path) != r.Steps()+1 || len(r.Broken) != p.broken {
		t.Fatalf("the route ends in %+v, against %+v", p, r)
	}
	if g.beams {
		way = slices.Compact(way)
	}
	return g.answer(m, map[position]int{p: len(way)})
}

func TestTheFamilyMatchesTheSimulation(t *testing.T) {
	for _, s := range solver.Spellings() {
		g, ok := games[s.Problem.Name]
		if s.Problem.Unasked || grid.FormatOf(s) != nil { // these have simulations of their own
			continue
		} else if !ok {
			t.Fatalf("%s has no game", s.Problem.Name)
		}
		t.Run(s.ID, rapid.MakeCheck(func(t *rapid.T) {
			m := mazes(s.ID).Draw(t, "maze")
			reached, r := g.play(m), m.Solve()
			time := g.answer(m, reached)
			if want := s.Problem.Verdict(time, time != solver.Never); m.Judge() != want || r.Verdict != want {
				t.Fatalf("Judge says %s, Solve %s, the simulation %s:\n%s", m.Judge(), r.Verdict, want, s.Input(m))
			}
			if r.Outcome == solver.Escaped && (g.walk(t, r) != time || r.Time != time) {
				t.Fatalf("the route does not score %d:\n%s", time, r.Overlay())
			}
			if f := solver.Check(m.Output(), m); f != nil {
				t.Fatalf("its own output has a fault: %+v", f)
			}
			checkProof(t, r, reached)
		}))
	}
}

// checkProof holds what a result tells beside its verdict to the positions reached.
func checkProof(t *rapid.T, r *solver.Result, reached map[position]int) {
	switch p := r.Maze.Spelling().Problem; {
	case p.Family == solver.Racing:
		for p, time := range reached {
			if r.Moves(p.at) != time && r.Gate == r.Exit { // beyond a den, nobody searches
				t.Fatalf("%v is reached in %d, not %d", p.at, time, r.Moves(p.at))
			}
		}
		if r.Outcome == solver.TooLate && (r.RunnerTime(r.Gate) < r.HazardTime(r.Gate) || r.Maze.At(r.Threat) != r.Maze.Spelling().Hazard) {
			t.Fatalf("no proof of being too late: %+v", r)
		}
	case p.Counts == solver.CountsTurns:
		for p, beams := range reached {
			if r.Moves(p.at) != beams || r.RunnerTime(p.at) != max(beams-1, 0) {
				t.Fatalf("%v takes %d beams, not %d with %d turns", p.at, beams, r.Moves(p.at), r.RunnerTime(p.at))
			}
		}
	case p.Family == solver.Sliding && r.Outcome == solver.Escaped, p.Counts == solver.CountsWalls: // these stop at the exit
	default:
		checkLayers(t, r, reached)
	}
	if r.Allowed > 0 && r.Outcome == solver.NoWay {
		m := solver.NewMaze(solver.Lookup("dig"), strings.Fields(r.Maze.String()))
		if want := games["dig"].answer(m, games["dig"].play(m)); r.Needed != want {
			t.Fatalf("%d walls are needed, not %d", want, r.Needed)
		}
	}
}

func checkLayers(t *rapid.T, r *solver.Result, reached map[position]int) {
	got := map[position]int{}
	layers, _ := r.Layers()
	for _, l := range layers {
		for at := range r.Maze.Rows() * r.Maze.Cols() {
			if c := (cell{Row: at/r.Maze.Cols() + 1, Col: at%r.Maze.Cols() + 1}); l.Time(c) != solver.Never {
				got[position{c, l.Broken, l.Held}] = l.Time(c)
			}
		}
	}
	if !maps.Equal(got, reached) {
		t.Fatalf("the layers hold %v, not %v", got, reached)
	}
	for p, time := range reached {
		if r.Visit(p.at, time) != solver.Frontier || r.Visit(p.at, r.RunnerTime(p.at)-1) != solver.Unseen {
			t.Fatalf("%+v is not shown as reached in %d", p, time)
		}
	}
}

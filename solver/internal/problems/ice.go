package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var ice = grid.Define(grid.Problem{
	Name: "ice", MinSide: 2, MaxSide: 500, Failure: "-1",
	Family: grid.Sliding, Counts: grid.CountsCost, Lesson: 12, Unasked: true,
}, grid.Rules{
	Solve: func(b *grid.Board) *grid.Proof { return search.Slide(b, &iceSurface, 0) },
	Judge: func(b *grid.Board) (int, bool) { return search.SlideCost(b, &iceSurface) },
})

var boj20926 = declare(grid.Spelling{Problem: ice, Judge: "BOJ", Number: "20926", ColsFirst: true, Limits: limits(1, 1024)}, grid.Details{Title: "얼음 미로", EnglishTitle: "Ice Maze"},
	grid.Any("0123456789", grid.Cost), grid.Any("R", grid.Wall), grid.Any("H", grid.Hazard), grid.One('T', grid.Start), grid.One('E', grid.Exit))

var iceSurface = search.Surface{
	'1': 1, 2, 3, 4, 5, 6, 7, 8, 9,
	'R': search.Brakes, 'E': search.Catches, 'H': search.Swallows, grid.Edge: search.Swallows,
}

const (
	startCharged   = "start_charged"
	stopFree       = "stop_free"
	edgeIsRock     = "edge_is_rock"
	firstVisitWins = "first_visit_wins"
	mustRestOnExit = "must_rest_on_exit"
	holeIsIce      = "hole_is_ice"
	holeIsRock     = "hole_is_rock"
)

var iceKit = kit.Kit{
	Spellings: []*grid.Spelling{boj20926},
	Nicknames: []string{"얼음", "빙판", "ice rink"},
	Reference: func(p *kit.Program) string { return p.Verdict(p.Cheapest(slideOnIce(p), p.Makes(firstVisitWins))) },
	Mistakes: []kit.Mistake{
		{Name: startCharged}, {Name: stopFree}, {Name: edgeIsRock}, {Name: firstVisitWins, AnyOrder: true},
		{Name: mustRestOnExit}, {Name: holeIsIce}, {Name: holeIsRock},
	},
	MaxCells: 100 * 100,
	Example:  "T213R H4521 E1231 111R1",
	Traps: []kit.Trap{
		{Name: "one_turn", Rows: "T25R 1131 11E1 11R1"},
		{Name: "exit_in_mid_slide", Rows: "T4E1 1111 1111 1111"},
		{Name: "open_edge", Rows: "T12 113 11E"},
		{Name: "cheap_detour", Rows: "T9ER 1111 111R R111"},
		{Name: "hole_ahead", Rows: "T1HE 1111 1111 1111"},
		{Name: "hole_as_brake", Rows: "T2H 131 1E1"},
		{Name: "free_ice", Rows: "T0R 000 0E0"},
		{Name: "wide", Rows: "T123ER 111111"},
		{Name: "tall", Rows: "T1 41 51 E1 R1"},
		{Name: "boxed_in", Rows: "TR RE"},
	},
	Random: randomIce,
	Twist:  manySlides,
	Room: func(s *kit.Sketch) {
		s.Fill(kit.At(0, 0), s.Last(), '1')
		lattice(s, 'E')
		s.Set(kit.At(s.Rows/2, s.Cols/2), 'T')
	},
	Shapes: []kit.Shape{
		{Name: "field", Draw: rink(10, 10, 1000)},
		{Name: "rubble", Draw: rink(10, 200, 20000)},
		{Name: "free_ice", Draw: rink(1, 100, 20000)},
		{Name: "snake", Draw: func(s *kit.Sketch) {
			s.Fill(kit.At(0, 0), s.Last(), '9')
			s.Set(s.Snake(), 'E')
			s.Set(kit.At(1, 1), 'T')
		}},
		{Name: "stairs", Draw: func(s *kit.Sketch) {
			s.Set(stairs(s, '1'), 'E')
			s.Set(kit.At(1, 1), 'T')
		}},
	},
}

func slideOnIce(p *kit.Program) kit.Move {
	slip := func(c kit.Point) int {
		if cell := p.At(c); '0' <= cell && cell <= '9' {
			return int(cell - '0')
		}
		return 0
	}
	return func(from kit.State, step kit.Point, _ int) (kit.State, bool) {
		stop, cost := from.Point, 0
		for p.At(stop) != 'E' || p.Makes(mustRestOnExit) {
			ahead := iceAhead(p, stop.Plus(step))
			if ahead == 'H' {
				return from, false
			}
			if ahead == 'R' {
				break
			}
			stop = stop.Plus(step)
			cost += slip(stop)
		}
		if p.Makes(startCharged) {
			cost += slip(from.Point)
		}
		if p.Makes(stopFree) {
			cost -= slip(stop)
		}
		return kit.State{Point: stop, Carried: cost}, stop != from.Point
	}
}

// iceAhead returns what a program takes a cell for.
func iceAhead(p *kit.Program, c kit.Point) byte {
	switch {
	case !p.Bounds.Has(c) && p.Makes(edgeIsRock):
		return 'R'
	case !p.Bounds.Has(c): // leaving the grid is as bad as a hole
		return 'H'
	case p.At(c) == 'H' && p.Makes(holeIsIce):
		return '0'
	case p.At(c) == 'H' && p.Makes(holeIsRock):
		return 'R'
	default:
		return p.At(c)
	}
}

func randomIce(s *kit.Sketch) {
	layIce(s, s.Pick(1, 2, 10, 10, 10, 10, 10, 10))
	if min(s.Rows, s.Cols) > 3 && s.Chance(500) {
		s.Enclose('R')
	}
	s.Sprinkle('R', s.Pick(100, 200, 300))
	s.Sprinkle('H', s.Pick(0, 30, 100))
	placeIceEnds(s, s.Pick(0, 1, 1, 1)*4*(s.Rows+s.Cols))
}

// rink draws walled ice with so many rocks in a thousand cells.
func rink(digits, rocks, slides int) func(*kit.Sketch) {
	return func(s *kit.Sketch) {
		layIce(s, digits)
		s.Enclose('R')
		s.Sprinkle('R', rocks)
		placeIceEnds(s, slides)
	}
}

// layIce fills the grid with digits below a limit.
func layIce(s *kit.Sketch, limit int) {
	for i := range s.Cells {
		s.Cells[i] = '0' + byte(s.Rand.IntN(limit))
	}
}

// placeIceEnds puts T anywhere, and E on the last new cell that so many random
// slides pass, since an E put anywhere can seldom be reached.
func placeIceEnds(s *kit.Sketch, slides int) {
	at := s.Anywhere()
	if slides > 0 && min(s.Rows, s.Cols) > 3 {
		at = s.Within()
	}
	s.Set(at, 'T')
	exit, slide, passed := s.Elsewhere(at), slideOnIce(s.Model()), s.Model().NewTable()
	passed.Set(at, 0)
	for range slides {
		step := kit.Steps[s.Rand.IntN(len(kit.Steps))]
		for stop, ok := slide(kit.State{Point: at}, step, 0); ok && at != stop.Point; {
			if at = at.Plus(step); passed.At(at) == kit.Never {
				passed.Set(at, 0)
				exit = at
			}
		}
	}
	s.Set(exit, 'E')
}

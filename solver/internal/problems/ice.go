package problems

import (
	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var ice = grid.Define(grid.Problem{
	Name:    "ice",
	MinSide: 2,
	MaxSide: 500,
	Failure: "-1",
	Family:  grid.Sliding,
	Counts:  grid.CountsCost,
	Unasked: true,
}, grid.Rules{
	Solve: func(b *grid.Board) *grid.Solution { return search.Slide(b, &iceSurface, 0) },
	Judge: func(b *grid.Board) (int, bool) { return search.SlideCost(b, &iceSurface) },
})

var boj20926 = declare(
	grid.Spelling{
		Problem:   ice,
		Judge:     "BOJ",
		Number:    "20926",
		ColsFirst: true,
		Limits:    limits(1, 1024),
	},
	grid.Details{
		Title:        "얼음 미로",
		EnglishTitle: "Ice Maze",
		Nicknames:    []string{"얼음", "빙판", "ice rink"},
	},
	grid.Any("0123456789", grid.Cost),
	grid.Any("R", grid.Wall),
	grid.Any("H", grid.Hazard),
	grid.One('T', grid.Start),
	grid.One('E', grid.Exit),
)

var iceSurface = search.Surface{
	'1': 1, 2, 3, 4, 5, 6, 7, 8, 9,
	'R':       search.StopBefore,
	'E':       search.StopOn,
	'H':       search.Lose,
	grid.Edge: search.Lose,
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
	Reference: referenceIce,
	Mistakes: []kit.Mistake{
		{Name: startCharged},
		{Name: stopFree},
		{Name: edgeIsRock},
		{Name: firstVisitWins, OrderDependent: true},
		{Name: mustRestOnExit},
		{Name: holeIsIce},
		{Name: holeIsRock},
	},
	MaxCells: 100 * 100,
	Examples: []string{"T213R H4521 E1231 111R1"},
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
	Random:      randomIce,
	Instructive: takesManySlides,
	OpenGrid: func(b *kit.Builder) {
		b.Fill(kit.At(0, 0), b.Last(), '1')
		lattice(b, 'E')
		b.Set(kit.At(b.Rows/2, b.Cols/2), 'T')
	},
	WorstCases: []kit.Shape{
		{Name: "field", Draw: walledIce(10, 10, 1000)},
		{Name: "rubble", Draw: walledIce(10, 200, 20000)},
		{Name: "free_ice", Draw: walledIce(1, 100, 20000)},
		{Name: "snake", Draw: func(b *kit.Builder) {
			b.Fill(kit.At(0, 0), b.Last(), '9')
			b.Set(b.Snake(), 'E')
			b.Set(kit.At(1, 1), 'T')
		}},
		{Name: "stairs", Draw: func(b *kit.Builder) {
			b.Set(stairs(b, '1'), 'E')
			b.Set(kit.At(1, 1), 'T')
		}},
	},
}

func referenceIce(p *kit.Program) string {
	return p.Verdict(p.Cheapest(slideOnIce(p), p.Makes(firstVisitWins)))
}

// slideOnIce returns the move of one slide, with its cost in the state's Value.
func slideOnIce(p *kit.Program) kit.Move {
	slip := func(c kit.Point) int {
		if cell := p.At(c); '0' <= cell && cell <= '9' {
			return int(cell - '0')
		}
		return 0
	}
	return func(from kit.State, step kit.Point, _ int) (kit.State, bool) {
		stop := from.Cell
		cost := 0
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
			cost += slip(from.Cell)
		}
		if p.Makes(stopFree) {
			cost -= slip(stop)
		}
		return kit.State{Cell: stop, Value: cost}, stop != from.Cell
	}
}

// iceAhead returns the symbol that a program takes a cell for.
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

func randomIce(b *kit.Builder) {
	fillWithDigits(b, b.Pick(1, 2, 10, 10, 10, 10, 10, 10))
	if min(b.Rows, b.Cols) > 3 && b.Chance(500) {
		b.Enclose('R')
	}
	b.Sprinkle('R', b.Pick(100, 200, 300))
	b.Sprinkle('H', b.Pick(0, 30, 100))
	placeIceEnds(b, b.Pick(0, 1, 1, 1)*4*(b.Rows+b.Cols))
}

// walledIce returns a shape of ice inside a wall of rocks. Its costs are below digits,
// it has so many rocks in a thousand cells, and its exit is so many random slides away.
func walledIce(digits, rocks, slides int) func(*kit.Builder) {
	return func(b *kit.Builder) {
		fillWithDigits(b, digits)
		b.Enclose('R')
		b.Sprinkle('R', rocks)
		placeIceEnds(b, slides)
	}
}

// fillWithDigits fills the grid with digits below a limit.
func fillWithDigits(b *kit.Builder, limit int) {
	for i := range b.Cells {
		b.Cells[i] = '0' + byte(b.Rand.IntN(limit))
	}
}

// placeIceEnds puts T anywhere, and E on the last new cell that so many random
// slides pass, since an E put anywhere can seldom be reached.
func placeIceEnds(b *kit.Builder, slides int) {
	at := b.AnyCell()
	if slides > 0 && min(b.Rows, b.Cols) > 3 {
		at = b.InnerCell()
	}
	b.Set(at, 'T')
	exit := b.OtherCell(at)
	slide := slideOnIce(b.Program())
	passed := b.Program().NewTable()
	passed.Set(at, 0)
	for range slides {
		step := kit.Steps[b.Rand.IntN(len(kit.Steps))]
		stop, ok := slide(kit.State{Cell: at}, step, 0)
		for ok && at != stop.Cell {
			at = at.Plus(step)
			if passed.At(at) == kit.Never {
				passed.Set(at, 0)
				exit = at
			}
		}
	}
	b.Set(exit, 'E')
}

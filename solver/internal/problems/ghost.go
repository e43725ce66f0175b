package problems

import (
	"math"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var ghost = grid.Define(grid.Problem{
	Name: "ghost", MinSide: 1, MaxSide: 1000, Success: "Yes", Failure: "No",
	Family: grid.Racing, Lesson: 7, Unasked: true,
}, grid.Rules{Solve: solveGhost, Judge: judgeGhost})

var softeer7726 = declare(grid.Spelling{Problem: ghost, Judge: "Softeer", Number: "7726", Limits: assumed}, grid.Details{Title: "나무 섭지", EnglishTitle: "Namu Seopji"},
	corridors, grid.One('N', grid.Start), grid.One('D', grid.Exit), grid.Any("G", grid.Hazard))

// solveGhost races the ghosts, which only the edge of the grid stops, to the exit.
func solveGhost(b *grid.Board) *grid.Proof { return search.Race(b, grid.Edge) }

// judgeGhost searches only for the runner: the ghosts' time to the exit is the
// least of their Manhattan distances.
func judgeGhost(b *grid.Board) (time int, escaped bool) {
	door, deadline := b.Cell(b.Exit()), math.MaxInt
	for at := range b.All(b.Spelling.Hazard) {
		deadline = min(deadline, grid.Manhattan(b.Cell(at), door))
	}
	if grid.Manhattan(b.Cell(b.Start()), door) >= deadline {
		return 0, false
	}
	return search.DistanceBelow(b, deadline)
}

const (
	noGhostHaunts    = "no_ghost_haunts"
	noGhostCrashes   = "no_ghost_crashes"
	smallInfinity    = "small_infinity"
	firstGhostPerRow = "first_ghost_per_row"
	lastGhostPerRow  = "last_ghost_per_row"
	ghostTieAllowed  = "ghost_tie_allowed"
	wallsStopGhosts  = "walls_stop_ghosts"
	unreachableExit  = "unreachable_exit"
	shortGhostList   = "short_ghost_list"
	searchPerGhost   = "search_per_ghost"
)

var ghostKit = kit.Kit{
	Spellings: []*grid.Spelling{softeer7726},
	Nicknames: []string{"유령", "섭지", "귀신", "ghosts"},
	Reference: referenceGhost,
	Mistakes: []kit.Mistake{
		{Name: noGhostHaunts}, {Name: noGhostCrashes}, {Name: smallInfinity, Large: true},
		{Name: firstGhostPerRow}, {Name: lastGhostPerRow}, {Name: ghostTieAllowed}, {Name: wallsStopGhosts},
		{Name: unreachableExit}, {Name: shortGhostList, Large: true}, {Name: searchPerGhost, Large: true, Wasteful: true},
	},
	Example: "N..#..G .#.#... .#D#...",
	Traps: []kit.Trap{
		{Name: "no_ghost", Rows: "N. .D"},
		{Name: "two_in_a_row", Rows: "...N. ..... G..DG ..... ....."},
		{Name: "tie", Rows: "N.D ... ..G"},
		{Name: "walled_ghost", Rows: "N..D ..## ..#G ..##"},
		{Name: "walled_exit", Rows: "N#D .## G.."},
		{Name: "one_ahead", Rows: "N.D. .... .... ..G."},
		{Name: "detour", Rows: "D#N. .... .... G..G"},
		{Name: "wide", Rows: "GN.D ...."},
		{Name: "tall", Rows: "N# .# .. #. #D"},
		{Name: "one_row", Rows: "D#N..G"},
	},
	Random: func(s *kit.Sketch) {
		s.LayWalls()
		exit, distance := s.PlaceEnds('N', 'D')
		s.PlaceHazards('G', distance, s.Distances(exit))
	},
	Twist: closeRace,
	Room:  cast{'N', 'G', 'D'}.room,
	Shapes: []kit.Shape{
		{Name: "field", Draw: func(s *kit.Sketch) {
			s.Set(kit.At(0, 0), 'G')
			s.Set(kit.At(0, 1), 'N')
			s.Set(s.Last(), 'D')
		}},
		{Name: "snake", Draw: func(s *kit.Sketch) {
			s.Set(s.Snake(), 'D')
			s.Set(kit.At(1, 1), 'N')
		}},
		{Name: "crowd", Draw: func(s *kit.Sketch) {
			exit, lead := kit.At(s.Rows/2, s.Cols/2), max(s.Rows/100, 1)
			s.Sprinkle('G', 1000)
			s.Square(exit, 2*lead, '.')
			s.Set(exit, 'D')
			s.Set(exit.Plus(kit.At(lead, lead)), 'N')
		}},
		{Name: "last_ghost", Draw: func(s *kit.Sketch) { // a crowd of harmless ghosts, and then the one that decides
			s.Fill(kit.At(0, 0), kit.At(1, s.Cols), 'G')
			s.Set(kit.At(s.Rows-1, 0), 'N')
			s.Set(kit.At(s.Rows-1, 2), 'D')
			s.Set(kit.At(s.Rows-1, 3), 'G')
		}},
		{Name: "sealed", Draw: func(s *kit.Sketch) {
			s.Set(s.Last(), 'N')
			s.Square(kit.At(0, 0), 1, '#')
			s.Set(kit.At(0, 0), 'D')
		}},
		{Name: "tree", Draw: func(s *kit.Sketch) {
			s.Set(s.Tree(), 'N')
			s.Set(s.Last(), 'D')
		}},
	},
}

// referenceGhost compares the runner's time to the exit with the ghosts'.
func referenceGhost(p *kit.Program) string {
	ghosts := readGhosts(p)
	if p.Makes(noGhostCrashes) && len(ghosts) == 0 || p.Makes(shortGhostList) && len(ghosts) > 1005 {
		return kit.Crash
	}
	if p.Makes(searchPerGhost) {
		p.Waste(float64(max(len(ghosts)-1, 0)) * float64(len(p.Input.Cells)))
	}
	runner, ghost := p.Times([]kit.Point{p.Start()}, p.Walk).At(p.Exit()), ghostTime(p, ghosts)
	inTime := runner < ghost || runner == ghost && p.Makes(ghostTieAllowed)
	return p.Spelling.Problem.Verdict(runner, inTime && (runner != kit.Never || p.Makes(unreachableExit)))
}

func readGhosts(p *kit.Program) []kit.Point {
	ghosts := p.Input.Find('G')
	if p.Makes(lastGhostPerRow) {
		slices.Reverse(ghosts)
	}
	if p.Makes(firstGhostPerRow) || p.Makes(lastGhostPerRow) {
		ghosts = slices.CompactFunc(ghosts, func(a, b kit.Point) bool { return a.Row == b.Row })
	}
	return ghosts
}

func ghostTime(p *kit.Program, ghosts []kit.Point) int {
	drift := kit.OnFoot(func(c kit.Point, _ int) bool { return !p.Makes(wallsStopGhosts) || p.Open(c) })
	switch time := p.Times(ghosts, drift).At(p.Exit()); {
	case time != kit.Never:
		return time
	case p.Makes(noGhostHaunts):
		return 0
	case p.Makes(smallInfinity):
		return 2005
	default:
		return math.MaxInt
	}
}

package problems

import (
	"math"
	"slices"

	"mazebot/internal/grid"
	"mazebot/solver/internal/kit"
	"mazebot/solver/internal/search"
)

var ghost = grid.Define(grid.Problem{
	Name:    "ghost",
	MinSide: 1,
	MaxSide: 1000,
	Success: "Yes",
	Failure: "No",
	Family:  grid.Racing,
	Unasked: true,
}, grid.Rules{
	Solve: solveGhost,
	Judge: judgeGhost,
})

var softeer7726 = declare(
	grid.Spelling{
		Problem: ghost,
		Judge:   "Softeer",
		Number:  "7726",
		Limits:  assumedLimits,
	},
	grid.Details{
		Title:        "나무 섭지",
		EnglishTitle: "Namu Seopji",
		Nicknames:    []string{"유령", "섭지", "귀신", "ghosts"},
	},
	hashesAndDots,
	grid.One('N', grid.Start),
	grid.One('D', grid.Exit),
	grid.Any("G", grid.Hazard),
)

// solveGhost races the ghosts, which only the edge of the grid stops, to the exit.
func solveGhost(b *grid.Board) *grid.Solution { return search.Race(b, grid.Edge) }

// judgeGhost searches only for the runner: the ghosts' time to the exit is the
// least of their Manhattan distances.
func judgeGhost(b *grid.Board) (time int, escaped bool) {
	door := b.Cell(b.Exit())
	deadline := math.MaxInt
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
	Reference: referenceGhost,
	Mistakes: []kit.Mistake{
		{Name: noGhostHaunts},
		{Name: noGhostCrashes},
		{Name: smallInfinity, ExposedBy: "snake"},
		{Name: firstGhostPerRow},
		{Name: lastGhostPerRow},
		{Name: ghostTieAllowed},
		{Name: wallsStopGhosts},
		{Name: unreachableExit},
		{Name: shortGhostList, ExposedBy: "last_ghost"},
		{Name: searchPerGhost, ExposedBy: "last_ghost", Slow: true},
	},
	Examples: []string{"N..#..G .#.#... .#D#..."},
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
	Random: func(b *kit.Builder) {
		b.SparseWalls()
		exit, distance := b.PlaceEnds('N', 'D')
		b.PlaceHazards('G', distance, b.Distances(exit))
	},
	Instructive: isCloseRace,
	OpenGrid:    raceSymbols{runner: 'N', hazard: 'G', exit: 'D'}.openGrid,
	WorstCases: []kit.Shape{
		{Name: "field", Draw: func(b *kit.Builder) {
			b.Set(kit.At(0, 0), 'G')
			b.Set(kit.At(0, 1), 'N')
			b.Set(b.Last(), 'D')
		}},
		{Name: "snake", Draw: func(b *kit.Builder) {
			b.Set(b.Snake(), 'D')
			b.Set(kit.At(1, 1), 'N')
		}},
		{Name: "crowd", Draw: func(b *kit.Builder) {
			exit := kit.At(b.Rows/2, b.Cols/2)
			lead := max(b.Rows/100, 1)
			b.Sprinkle('G', 1000)
			b.Square(exit, 2*lead, '.')
			b.Set(exit, 'D')
			b.Set(exit.Plus(kit.At(lead, lead)), 'N')
		}},
		{Name: "last_ghost", Draw: func(b *kit.Builder) { // a crowd of harmless ghosts, and then the one that decides
			b.Fill(kit.At(0, 0), kit.At(1, b.Cols), 'G')
			b.Set(kit.At(b.Rows-1, 0), 'N')
			b.Set(kit.At(b.Rows-1, 2), 'D')
			b.Set(kit.At(b.Rows-1, 3), 'G')
		}},
		{Name: "sealed", Draw: func(b *kit.Builder) {
			b.Set(b.Last(), 'N')
			b.Square(kit.At(0, 0), 1, '#')
			b.Set(kit.At(0, 0), 'D')
		}},
		{Name: "tree", Draw: func(b *kit.Builder) {
			b.Set(b.Tree(), 'N')
			b.Set(b.Last(), 'D')
		}},
	},
}

// referenceGhost compares the runner's time to the exit with the ghosts'.
func referenceGhost(p *kit.Program) string {
	ghosts := readGhosts(p)
	if p.Makes(noGhostCrashes) && len(ghosts) == 0 {
		return kit.Crash
	}
	if p.Makes(shortGhostList) && len(ghosts) > 1005 {
		return kit.Crash
	}
	if p.Makes(searchPerGhost) {
		p.AddWork(float64(max(len(ghosts)-1, 0)) * float64(len(p.Input.Cells)))
	}
	runner := p.Times([]kit.Point{p.Start()}, p.Walk).At(p.Exit())
	ghost := ghostTime(p, ghosts)
	inTime := runner < ghost || runner == ghost && p.Makes(ghostTieAllowed)
	reached := runner != kit.Never || p.Makes(unreachableExit)
	return p.Spelling.Problem.Verdict(runner, inTime && reached)
}

// readGhosts returns the ghosts that a program finds in its input.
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

// ghostTime returns when a program believes that the first ghost reaches the exit.
func ghostTime(p *kit.Program, ghosts []kit.Point) int {
	move := kit.StepIf(func(c kit.Point, _ int) bool { return !p.Makes(wallsStopGhosts) || p.Open(c) })
	time := p.Times(ghosts, move).At(p.Exit())
	switch {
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

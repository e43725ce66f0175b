package hunt

import (
	"math"
	"slices"
)

const (
	noGhostHaunts    Mistake = "no_ghost_haunts"
	noGhostCrashes   Mistake = "no_ghost_crashes"
	firstGhostPerRow Mistake = "first_ghost_per_row"
	ghostTieAllowed  Mistake = "ghost_tie_allowed"
	wallsStopGhosts  Mistake = "walls_stop_ghosts"
	unreachableExit  Mistake = "unreachable_exit"

	// Only large grids expose these.
	smallInfinity  Mistake = "small_infinity"
	shortGhostList Mistake = "short_ghost_list"
	searchPerGhost Mistake = "search_per_ghost"
)

var ghostKit = kit{
	reference: referenceGhost,
	mistakes: []Mistake{
		noGhostHaunts, noGhostCrashes, smallInfinity, firstGhostPerRow, ghostTieAllowed,
		wallsStopGhosts, unreachableExit, shortGhostList, searchPerGhost,
	},
	maxCells: 1000 * 1000,
	example:  "N..#..G .#.#... .#D#...",
	traps: []trapText{
		{"no_ghost", "N. .D"},
		{"two_in_a_row", "...N. ..... G..DG ..... ....."},
		{"tie", "N.D ... ..G"},
		{"walled_ghost", "N..D ..## ..#G ..##"},
		{"walled_exit", "N#D .## G.."},
		{"one_ahead", "N.D. .... .... ..G."},
		{"detour", "N#D. .#.. .... ...G"},
		{"wide", "GN.D ...."},
		{"tall", "N# .# .. #. #D"},
		{"one_row", "D#N..G"},
	},
	random: randomGhost,
	largest: []func(*sketch){
		func(s *sketch) { // an open field
			s.set(point{0, 0}, 'G')
			s.set(point{0, 1}, 'N')
			s.set(point{s.rows - 1, s.cols - 1}, 'D')
		},
		func(s *sketch) { // a snake
			s.set(s.snake(), 'D')
			s.set(point{1, 1}, 'N')
		},
		func(s *sketch) { // hazards nearly everywhere
			exit := point{s.rows / 2, s.cols / 2}
			s.sprinkle('G', 1000)
			s.clear(exit, 20)
			s.set(exit, 'D')
			s.set(exit.plus(point{10, 10}), 'N')
		},
		func(s *sketch) { // a crowd of harmless ghosts, and then the one that decides
			for col := range s.cols {
				s.set(point{0, col}, 'G')
				s.set(point{1, col}, 'G')
			}
			s.set(point{s.rows - 1, 0}, 'N')
			s.set(point{s.rows - 1, 2}, 'D')
			s.set(point{s.rows - 1, 3}, 'G')
		},
		func(s *sketch) { // a whole grid to search in vain
			s.set(point{s.rows - 1, s.cols - 1}, 'N')
			s.set(point{0, 0}, 'D')
			s.set(point{0, 1}, '#')
			s.set(point{1, 0}, '#')
		},
	},
	plain: '.',
}

// referenceGhost compares the runner's time to the exit with the ghosts'.
func referenceGhost(p *program) string {
	ghosts := p.input.find('G')
	if p.makes(firstGhostPerRow) {
		ghosts = slices.CompactFunc(ghosts, func(a, b point) bool { return a.row == b.row })
	}
	switch {
	case p.makes(noGhostCrashes) && len(ghosts) == 0, p.makes(shortGhostList) && len(ghosts) > 1005:
		return Crash
	case p.makes(searchPerGhost) && len(ghosts) > 1e9/len(p.input.cells):
		return Timeout
	}

	exit := p.input.find('D')[0]
	runner := p.search(p.input.find('N'), p.notWall).at(exit)
	ghost := p.search(ghosts, func(c point, time int) bool { return !p.makes(wallsStopGhosts) || p.notWall(c, time) }).at(exit)
	switch {
	case ghost != never:
	case p.makes(noGhostHaunts):
		ghost = 0
	case p.makes(smallInfinity):
		ghost = 2005
	default:
		ghost = math.MaxInt
	}
	inTime := runner < ghost || runner == ghost && p.makes(ghostTieAllowed)
	return p.spelling.Problem.Verdict(runner, inTime && (runner != never || p.makes(unreachableExit)))
}

func randomGhost(s *sketch) {
	s.layWalls()
	start := s.anywhere()
	s.set(start, 'N')
	distances, exit := s.distances(start, '#'), s.elsewhere(start)
	for range s.rng.IntN(6) { // of a few exits, the furthest that can be reached
		if c := s.elsewhere(start); distances.at(c) > distances.at(exit) {
			exit = c
		}
	}
	s.set(exit, 'D')
	s.placeHazards('G', s.distances(start, '#').at(exit), s.distances(exit, 0))
}

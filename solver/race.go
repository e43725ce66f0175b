package solver

import "iter"

const wall = '#'

// race solves the problems in which a runner on foot races a spreading hazard
// to one of the exits. The hazard is stopped by the symbol hazardWall.
//
// A hazard that can meet the runner on the way can also follow the rest of that
// route. So an exit is usable exactly when the runner's plain distance to it is
// less than the hazard's, and then every shortest route to it is safe.
func race(m *Maze, exits iter.Seq[int], hazardWall byte) *Result {
	r := &Result{
		runner: arrivals(m, m.spelling.Start, wall),
		hazard: arrivals(m, m.spelling.Hazard, hazardWall),
	}
	r.moves = r.runner

	// lateness is 0 at a usable exit, 1 for a tie, and so on.
	lateness := func(at int) int32 {
		if r.hazard[at] == 0 {
			return 0
		}
		return max(r.runner[at]-r.hazard[at]+1, 0)
	}
	best := -1
	for at := range exits {
		if r.runner[at] != 0 && (best < 0 || lateness(at) < lateness(best) ||
			lateness(at) == lateness(best) && r.runner[at] < r.runner[best]) {
			best = at
		}
	}
	if best < 0 {
		r.Outcome = NoWay
		return r
	}

	r.Exit = m.cell(best)
	r.route, _ = trace(m, r.runner, best)
	if lateness(best) == 0 {
		r.Time = len(r.route)
		return r
	}

	r.Outcome = TooLate
	_, threat := trace(m, r.hazard, best)
	r.Threat, r.Cut = m.cell(threat), m.Start()
	steps := 0
	for ; lateness(m.index(r.Cut)) == 0; steps++ {
		r.Cut = r.Cut.Step(r.route[steps])
	}
	r.route = r.route[:steps]
	return r
}

// arrivals returns each cell's distance, plus one, from the nearest source symbol.
func arrivals(m *Maze, source, blocker byte) []int32 {
	f, times := newFlood(m, blocker), make([]int32, len(m.grid))
	for fr, time := f.frontOf(source), int32(1); fr.alive(); time++ {
		for at := range f.cellsOf(fr) {
			times[at] = time
		}
		f.advance(fr)
	}
	return times
}

// trace returns a shortest route to a cell, and the source where it begins.
func trace(m *Maze, times []int32, at int) (route []Direction, source int) {
	offsets := m.offsets()
	route = make([]Direction, times[at]-1, times[at])
	for step := len(route) - 1; step >= 0; step-- {
		for i, offset := range &offsets {
			if from := at + offset; m.inside(from) && times[from] == times[at]-1 {
				route[step], at = directions[i^1], from
				break
			}
		}
	}
	return route, at
}

package hunt

const (
	startCharged   Mistake = "start_charged"
	stopFree       Mistake = "stop_free"
	edgeIsRock     Mistake = "edge_is_rock"
	firstVisitWins Mistake = "first_visit_wins"
	mustRestOnExit Mistake = "must_rest_on_exit"
	holeIsIce      Mistake = "hole_is_ice"
	holeIsRock     Mistake = "hole_is_rock"
)

var iceKit = kit{
	reference: referenceIce,
	mistakes:  []Mistake{startCharged, stopFree, edgeIsRock, firstVisitWins, mustRestOnExit, holeIsIce, holeIsRock},
	maxCells:  100 * 100,
	example:   "T213R H4521 E1231 111R1",
	traps: []trapText{
		{"one_turn", "T25R 1131 11E1 11R1"},
		{"exit_in_mid_slide", "T4E1 1111 1111 1111"},
		{"open_edge", "T12 113 11E"},
		{"cheap_detour", "T9ER 1111 111R R111"},
		{"hole_ahead", "T1HE 1111 1111 1111"},
		{"hole_as_brake", "T2H 131 1E1"},
		{"free_ice", "T0R 000 0E0"},
		{"wide", "T123ER 111111"},
		{"tall", "T1 41 51 E1 R1"},
		{"boxed_in", "TR RE"},
	},
	random: randomIce,
	largest: []func(*sketch){
		func(s *sketch) { // an open field
			s.layIce(10)
			s.enclose('R')
			s.sprinkle('R', 10)
			s.placeEnds(1000)
		},
		func(s *sketch) { // rubble
			s.layIce(10)
			s.enclose('R')
			s.sprinkle('R', 200)
			s.placeEnds(20000)
		},
		func(s *sketch) { // ice that costs nothing
			s.layIce(1)
			s.enclose('R')
			s.sprinkle('R', 100)
			s.placeEnds(20000)
		},
		func(s *sketch) { // a snake
			end := s.snake()
			for i, cell := range s.cells {
				if s.cells[i] = '9'; cell == '#' {
					s.cells[i] = 'R'
				}
			}
			s.set(point{1, 1}, 'T')
			s.set(end, 'E')
		},
	},
	plain: '0',
}

// referenceIce tries every slide from a stop again whenever it gets cheaper.
func referenceIce(p *program) string {
	costs, queue, exit := p.newTable(), p.input.find('T'), p.input.find('E')[0]
	costs.set(queue[0], 0)
	for ; len(queue) > 0; queue = queue[1:] {
		for _, step := range steps {
			stop, cost, ok := p.slide(queue[0], step)
			cost += costs.at(queue[0])
			if ok && (costs.at(stop) == never || cost < costs.at(stop) && !p.makes(firstVisitWins)) {
				costs.set(stop, cost)
				if stop != exit {
					queue = append(queue, stop)
				}
			}
		}
	}
	return p.spelling.Problem.Verdict(costs.at(exit), costs.at(exit) != never)
}

func (p *program) slide(from, step point) (stop point, cost int, ok bool) {
	slip := func(c point) int {
		if cell := p.at(c); '0' <= cell && cell <= '9' {
			return int(cell - '0')
		}
		return 0
	}
	for stop = from; p.at(stop) != 'E' || p.makes(mustRestOnExit); stop = stop.plus(step) {
		ahead := byte('H') // leaving the grid is as bad as a hole
		switch next := stop.plus(step); {
		case !p.bounds.has(next) && p.makes(edgeIsRock):
			ahead = 'R'
		case !p.bounds.has(next):
		case p.at(next) == 'H' && p.makes(holeIsIce):
			ahead = '0'
		case p.at(next) == 'H' && p.makes(holeIsRock):
			ahead = 'R'
		default:
			ahead = p.at(next)
		}
		if ahead == 'H' {
			return from, 0, false
		}
		if ahead == 'R' {
			break
		}
		cost += slip(stop.plus(step))
	}
	if p.makes(startCharged) {
		cost += slip(from)
	}
	if p.makes(stopFree) {
		cost -= slip(stop)
	}
	return stop, cost, stop != from
}

func randomIce(s *sketch) {
	s.layIce(pick(s, 1, 2, 10, 10, 10, 10, 10, 10))
	if min(s.rows, s.cols) > 3 && s.chance(500) {
		s.enclose('R')
	}
	s.sprinkle('R', pick(s, 100, 200, 300))
	s.sprinkle('H', pick(s, 0, 30, 100))
	s.placeEnds(pick(s, 0, 1, 1, 1) * 4 * (s.rows + s.cols))
}

// layIce fills the grid with digits below a limit.
func (s *sketch) layIce(limit int) {
	for i := range s.cells {
		s.cells[i] = '0' + byte(s.rng.IntN(limit))
	}
}

// placeEnds puts T anywhere, and E on the last new cell that so many random
// slides pass, since an E put anywhere can seldom be reached.
func (s *sketch) placeEnds(slides int) {
	at := s.anywhere()
	if slides > 0 && min(s.rows, s.cols) > 3 {
		at = point{1 + s.rng.IntN(s.rows-2), 1 + s.rng.IntN(s.cols-2)}
	}
	s.set(at, 'T')
	p, exit := program{input: s.grid, bounds: s.grid}, s.elsewhere(at)
	passed := p.newTable()
	passed.set(at, 0)
	for range slides {
		step := steps[s.rng.IntN(len(steps))]
		for stop, _, ok := p.slide(at, step); ok && at != stop; {
			if at = at.plus(step); passed.at(at) == never {
				passed.set(at, 0)
				exit = at
			}
		}
	}
	s.set(exit, 'E')
}

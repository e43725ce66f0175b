package hunt

import "slices"

const (
	unreachedBurns   Mistake = "unreached_burns"
	firstFireOnly    Mistake = "first_fire_only"
	lastFireOnly     Mistake = "last_fire_only"
	fireTieAllowed   Mistake = "fire_tie_allowed"
	borderStart      Mistake = "border_start"
	lastStepFree     Mistake = "last_step_free"
	oneItemPerMinute Mistake = "one_item_per_minute"
	lastExitWins     Mistake = "last_exit_wins"
	fireThroughWalls Mistake = "fire_through_walls"
)

var fireKit = kit{
	reference: referenceFire,
	mistakes: []Mistake{
		unreachedBurns, firstFireOnly, lastFireOnly, fireTieAllowed, borderStart,
		lastStepFree, oneItemPerMinute, lastExitWins, fireThroughWalls,
	},
	maxCells: 1000 * 1000,
	example:  "###### #F...# #.#J.# #.#... ######",
	traps: []trapText{
		{"no_fire", "### #J. ###"},
		{"start_on_border", "#J# #F# ###"},
		{"tie", "#### #J.. ###. ###F"},
		{"two_fires", "F###### ..J.... ######F"},
		{"walled_fire", "##### #J... ##### ###F# #####"},
		{"two_exits", "##### .J... #F### ##### #####"},
		{"open_room", "##### #F..# #.J.# #...# ###.#"},
		{"wide", "###### #FJ... ######"},
		{"tall", "### #F# #J# #.# #.# #.#"},
		{"walled_in", "#### #J.# #.## ###F"},
	},
	random: randomFire,
	largest: []func(*sketch){
		func(s *sketch) { // an open field
			s.set(point{0, 0}, 'F')
			s.set(point{s.rows / 2, s.cols / 2}, 'J')
		},
		func(s *sketch) { // a snake
			s.set(s.snake(), '.')
			s.set(point{1, 1}, 'F')
			s.set(point{1, 3}, 'J')
		},
		func(s *sketch) { // hazards nearly everywhere
			s.sprinkle('F', 500)
			s.clear(point{s.rows - 20, s.cols / 2}, 50)
			s.set(point{s.rows - 20, s.cols / 2}, 'J')
		},
		func(s *sketch) { // a whole grid to search in vain
			s.enclose('#')
			s.set(point{1, 1}, 'J')
		},
	},
	plain: '.',
}

// referenceFire finds when each cell burns, then where the runner gets first.
func referenceFire(p *program) string {
	fires := p.input.find(p.spelling.Hazard)
	switch {
	case len(fires) == 0:
	case p.makes(firstFireOnly):
		fires = fires[:1]
	case p.makes(lastFireOnly):
		fires = fires[len(fires)-1:]
	}
	burns := p.search(fires, func(c point, time int) bool { return p.makes(fireThroughWalls) || p.notWall(c, time) })

	out := never // the time at which the runner stands at an exit
	reach := func(c point, time int) {
		atExit := slices.ContainsFunc(steps[:], func(step point) bool { return !p.bounds.has(c.plus(step)) })
		if atExit && (out == never || p.makes(lastExitWins)) {
			out = time
		}
	}
	start := p.input.find(p.spelling.Start)
	if !p.makes(borderStart) {
		reach(start[0], 0)
	}
	p.search(start, func(c point, time int) bool {
		fire := burns.at(c)
		safe := time < fire || fire == never && !p.makes(unreachedBurns) || time == fire && p.makes(fireTieAllowed)
		if !safe || !p.notWall(c, time) || p.at(c) == p.spelling.Hazard {
			return false
		}
		reach(c, time)
		return true
	})

	time := out + 1
	if p.makes(lastStepFree) {
		time = out
	}
	return p.spelling.Problem.Verdict(time, out != never)
}

// randomFire leaves few ways out: with an open border, most runs end at once.
func randomFire(s *sketch) {
	s.layWalls()
	start := s.anywhere()
	if min(s.rows, s.cols) > 2 && s.chance(900) {
		start = point{1 + s.rng.IntN(s.rows-2), 1 + s.rng.IntN(s.cols-2)}
		if s.chance(750) {
			s.enclose('#')
			s.openDoors(1 + s.rng.IntN(3))
		}
	}
	s.set(start, 'J')
	distances, exit := s.distances(start, '#'), start
	for _, c := range s.find('.') {
		if s.onBorder(c) && distances.at(c) != never && (exit == start || distances.at(c) < distances.at(exit)) {
			exit = c
		}
	}
	s.placeHazards('F', distances.at(exit), s.distances(exit, '#'))
}

// openDoors makes gaps in the border, each with floor behind it.
func (s *sketch) openDoors(doors int) {
	for range doors {
		c, step := point{1 + s.rng.IntN(s.rows-2), 1 + s.rng.IntN(s.cols-2)}, steps[s.rng.IntN(len(steps))]
		for !s.onBorder(c.plus(step)) {
			c = c.plus(step)
		}
		s.set(c, '.')
		s.set(c.plus(step), '.')
	}
}

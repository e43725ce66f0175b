package hunt

import (
	"bytes"
	"math/rand/v2"

	"mazebot/solver"
)

// A sketch is a grid being generated, in its problem's usual spelling. It draws
// only integers from a PCG, so that a seed gives the same grid on every machine.
type sketch struct {
	grid
	rng *rand.Rand
}

func drawMaze(s *solver.Spelling, rows, cols int, rng *rand.Rand, draw func(*sketch)) *solver.Maze {
	sk := sketch{grid{rows, cols, bytes.Repeat([]byte{'.'}, rows*cols)}, rng}
	draw(&sk)
	return respell(s, sk.lines())
}

func pick(s *sketch, choices ...int) int { return choices[s.rng.IntN(len(choices))] }

func (s *sketch) chance(perMille int) bool { return s.rng.IntN(1000) < perMille }

func (s *sketch) anywhere() point { return s.point(s.rng.IntN(len(s.cells))) }

func (s *sketch) elsewhere(not point) point {
	return s.point((not.row*s.cols + not.col + 1 + s.rng.IntN(len(s.cells)-1)) % len(s.cells))
}

func (s *sketch) sprinkle(symbol byte, perMille int) {
	for i := range s.cells {
		if s.chance(perMille) {
			s.cells[i] = symbol
		}
	}
}

func (s *sketch) enclose(symbol byte) {
	for i := range s.cells {
		if s.onBorder(s.point(i)) {
			s.cells[i] = symbol
		}
	}
}

// clear makes floor of the square around a cell.
func (s *sketch) clear(centre point, radius int) {
	for row := -radius; row <= radius; row++ {
		for col := -radius; col <= radius; col++ {
			if c := centre.plus(point{row, col}); s.has(c) {
				s.set(c, '.')
			}
		}
	}
}

// snake draws one corridor that winds from (1, 1) through a walled grid, and
// returns the cell of the border at its end.
func (s *sketch) snake() (end point) {
	s.enclose('#')
	for row := 1; row < s.rows-1; row += 2 {
		turn, outward := s.cols-2, 1
		if row%4 == 3 {
			turn, outward = 1, -1
		}
		for col := range s.cols {
			s.set(point{row + 1, col}, '#')
		}
		if end = (point{row, turn + outward}); row+2 < s.rows-1 {
			s.set(point{row + 1, turn}, '.')
		}
	}
	return end
}

// corridors carves a labyrinth by a depth-first walk, and then a few loops.
func (s *sketch) corridors() {
	s.sprinkle('#', 1000)
	s.set(point{1, 1}, '.')
	for path := []point{{1, 1}}; len(path) > 0; {
		from, first := path[len(path)-1], s.rng.IntN(len(steps))
		path = path[:len(path)-1]
		for i := range steps {
			step := steps[(first+i)%len(steps)]
			if to := from.plus(step).plus(step); s.has(to) && s.at(to) == '#' {
				s.set(from.plus(step), '.')
				s.set(to, '.')
				path = append(path, from, to)
				break
			}
		}
	}
	s.sprinkle('.', 100)
}

// layWalls draws an open field, rubble, a labyrinth or a snake.
func (s *sketch) layWalls() {
	switch style := s.rng.IntN(6); {
	case style == 0 && min(s.rows, s.cols) >= 5:
		s.set(s.snake(), '.')
	case style == 1 && min(s.rows, s.cols) >= 5:
		s.corridors()
	default:
		s.sprinkle('#', pick(s, 0, 100, 200, 300))
	}
}

func (s *sketch) distances(from point, wall byte) table {
	p := program{input: s.grid, bounds: s.grid}
	return p.search([]point{from}, func(c point, _ int) bool { return s.at(c) != wall })
}

// placeHazards puts none, a few or many on the floor, or one that reaches the
// exit within a step or two of the runner, alone or among harmless ones.
func (s *sketch) placeHazards(symbol byte, runnerTime int, toExit table) {
	floor := s.find('.')
	place := func(count int, fits func(distance int) bool) {
		var candidates []point
		for _, c := range floor {
			if fits(toExit.at(c)) {
				candidates = append(candidates, c)
			}
		}
		for range min(count, len(candidates)) {
			s.set(candidates[s.rng.IntN(len(candidates))], symbol)
		}
	}
	switch s.rng.IntN(8) {
	case 0:
	case 1:
		place(1+s.rng.IntN(3), func(int) bool { return true })
	case 2:
		place(len(floor)/4, func(int) bool { return true })
	default:
		lead := pick(s, -1, 0, 0, 1, 1, 1, 2)
		place(1, func(distance int) bool { return distance == runnerTime+lead })
		place(pick(s, 0, 1, 2, len(floor)/4), func(distance int) bool { return distance > runnerTime || distance == never })
	}
}

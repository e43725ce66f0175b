package kit

import (
	"math/rand/v2"
	"slices"

	"mazebot/internal/grid"
)

// A Sketch is a grid being generated. It draws only integers from a PCG, so that
// a seed gives the same grid on every machine.
type Sketch struct {
	Grid
	Rand     *rand.Rand
	Solvable bool // the judge promises a way out
}

// Pick returns one of the choices.
func (s *Sketch) Pick(choices ...int) int { return choices[s.Rand.IntN(len(choices))] }

// Chance returns true so many times in a thousand.
func (s *Sketch) Chance(perMille int) bool { return s.Rand.IntN(1000) < perMille }

// Anywhere returns a random cell.
func (s *Sketch) Anywhere() Point { return s.point(s.Rand.IntN(len(s.Cells))) }

// Within returns a random cell that is not on the border.
func (s *Sketch) Within() Point { return Point{1 + s.Rand.IntN(s.Rows-2), 1 + s.Rand.IntN(s.Cols-2)} }

// Elsewhere returns any random cell but one.
func (s *Sketch) Elsewhere(not Point) Point {
	return s.point((not.Row*s.Cols + not.Col + 1 + s.Rand.IntN(len(s.Cells)-1)) % len(s.Cells))
}

// Put places a symbol on a random wall or floor, of which there must be one.
func (s *Sketch) Put(symbol byte) Point {
	for {
		if c := s.Anywhere(); s.At(c) == '.' || s.At(c) == '#' {
			s.Set(c, symbol)
			return c
		}
	}
}

// Sprinkle puts a symbol in so many cells of a thousand.
func (s *Sketch) Sprinkle(symbol byte, perMille int) {
	for i := range s.Cells {
		if s.Chance(perMille) {
			s.Cells[i] = symbol
		}
	}
}

// LayWalls draws an open field, rubble, a labyrinth or a snake.
func (s *Sketch) LayWalls() {
	switch style := s.Rand.IntN(6); {
	case style == 0 && min(s.Rows, s.Cols) >= 5:
		s.Set(s.Snake(), '.')
	case style == 1 && min(s.Rows, s.Cols) >= 5:
		s.Corridors()
	default:
		s.Sprinkle('#', s.Pick(0, 100, 200, 300))
	}
}

// LayMaze draws walls that are in the way more often than those of LayWalls.
func (s *Sketch) LayMaze() {
	if min(s.Rows, s.Cols) >= 4 && s.Chance(400) {
		s.Corridors()
	} else {
		s.Sprinkle('#', s.Pick(150, 250, 350, 450))
	}
}

// Corridors carves a labyrinth by a depth-first walk, and then a few loops.
func (s *Sketch) Corridors() {
	s.Sprinkle('#', 1000)
	s.Set(Point{1, 1}, '.')
	for path := []Point{{1, 1}}; len(path) > 0; {
		from, first := path[len(path)-1], s.Rand.IntN(len(Steps))
		path = path[:len(path)-1]
		for i := range Steps {
			step := Steps[(first+i)%len(Steps)]
			if to := from.Plus(step).Plus(step); s.Has(to) && s.At(to) == '#' {
				s.Set(from.Plus(step), '.')
				s.Set(to, '.')
				path = append(path, from, to)
				break
			}
		}
	}
	s.Sprinkle('.', 100)
}

// Model returns a faultless program that has read the sketch.
func (s *Sketch) Model() *Program {
	return &Program{Spelling: sketched, Input: s.Grid, Bounds: s.Grid, Steps: Steps[:]}
}

var sketched = &grid.Spelling{Problem: &grid.Problem{}, Wall: '#'}

// Distances returns how far each cell is from one, when these symbols are in the way.
func (s *Sketch) Distances(from Point, walls ...byte) Table {
	return s.Model().Times([]Point{from}, OnFoot(func(c Point, _ int) bool { return !slices.Contains(walls, s.At(c)) }))
}

// Connect clears walls, from one cell towards another, until a route joins them.
func (s *Sketch) Connect(from, to Point) {
	for joined := s.Distances(to, '#'); joined.At(from) == Never; {
		if s.At(from) == '#' {
			s.Set(from, '.')
		}
		if from.Row != to.Row && (from.Col == to.Col || s.Chance(500)) {
			from.Row += max(-1, min(to.Row-from.Row, 1))
		} else {
			from.Col += max(-1, min(to.Col-from.Col, 1))
		}
	}
}

// PlaceEnds puts a start anywhere, and an exit on the furthest of a few cells
// that it can reach. It returns the exit and its distance, which may be Never.
func (s *Sketch) PlaceEnds(startSymbol, exitSymbol byte) (exit Point, distance int) {
	start := s.Anywhere()
	s.Set(start, startSymbol)
	distances, exit := s.Distances(start, '#'), s.Elsewhere(start)
	for range s.Rand.IntN(6) {
		if c := s.Elsewhere(start); distances.At(c) > distances.At(exit) {
			exit = c
		}
	}
	s.Set(exit, exitSymbol)
	return exit, s.Distances(start, '#').At(exit)
}

// PlaceHazards puts none, a few or many on the floor, or one that reaches the
// exit within a step or two of the runner, alone or among harmless ones.
func (s *Sketch) PlaceHazards(symbol byte, runnerTime int, toExit Table) {
	floor := s.Find('.')
	place := func(count int, fits func(distance int) bool) {
		var candidates []Point
		for _, c := range floor {
			if fits(toExit.At(c)) {
				candidates = append(candidates, c)
			}
		}
		for range min(count, len(candidates)) {
			s.Set(candidates[s.Rand.IntN(len(candidates))], symbol)
		}
	}
	switch s.Rand.IntN(8) {
	case 0:
	case 1:
		place(1+s.Rand.IntN(3), func(int) bool { return true })
	case 2:
		place(len(floor)/4, func(int) bool { return true })
	default:
		lead := s.Pick(-1, 0, 0, 1, 1, 1, 2)
		place(1, func(distance int) bool { return distance == runnerTime+lead })
		place(s.Pick(0, 1, 2, len(floor)/4), func(distance int) bool { return distance > runnerTime || distance == Never })
	}
}

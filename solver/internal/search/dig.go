package search

import (
	"slices"

	"mazebot/internal/grid"
)

// Dig finds a route to the exit that enters the fewest walls, and of those a shortest.
func Dig(b *grid.Board) *grid.Solution {
	search := digSearch{
		board:    b,
		exit:     b.Exit(),
		walls:    make(grid.Times, len(b.Cells)),
		lastStep: make([]uint8, len(b.Cells)),
	}
	search.run()

	route := make([]grid.Direction, search.exitSteps)
	offsets := b.Offsets()
	at := search.exit
	for step := len(route) - 1; step >= 0; step-- {
		route[step] = grid.Directions[search.lastStep[at]]
		at -= offsets[search.lastStep[at]]
	}
	s := &grid.Solution{Trace: grid.Trace{Route: route, Runner: search.walls, Round: search.walls}}
	s.Result.Time = search.walls.At(search.exit)
	s.Result.Exit = b.Cell(search.exit)
	const maxListedSteps = 1 << 20 // no route on a grid that can be drawn is longer
	s.Result.Broken = wallsOn(b, route[:min(len(route), maxListedSteps)])
	if len(route) > maxListedSteps {
		s.Trace.UnlistedWalls = s.Result.Time - len(s.Result.Broken)
		s.Trace.AllBroken = func() []grid.Cell { return wallsOn(b, route) }
	}
	return s
}

// A digSearch visits cells in order of the walls broken, and then of the steps
// taken. A cell costs the same from every side, so its first visit is its best.
type digSearch struct {
	board     *grid.Board
	exit      int
	exitSteps int32      // the length of the route to the exit
	walls     grid.Times // the fewest walls that it takes to reach each cell
	lastStep  []uint8    // for each cell, the index in grid.Directions of the step into it

	nextFloor []int32     // the cells that are one more step away, behind as many walls
	nextWalls []wallEntry // the cells behind one more wall, in order of their steps
}

// A wallEntry is a wall that has been entered after so many steps.
type wallEntry struct{ at, steps int32 }

func (s *digSearch) run() {
	start := s.board.Start()
	s.walls[start] = 1
	s.nextWalls = []wallEntry{{at: int32(start)}}
	var entries []wallEntry
	var floor []int32

	// Each pass is a breadth-first search of the cells behind one number of walls.
	// The walls that lead to them join it as it reaches their number of steps.
	for len(s.nextWalls) > 0 {
		entries, s.nextWalls = s.nextWalls, entries[:0]
		waiting := entries
		var steps int32
		for len(waiting) > 0 || len(s.nextFloor) > 0 {
			floor, s.nextFloor = s.nextFloor, floor[:0]
			steps++
			if len(floor) == 0 {
				steps = waiting[0].steps
			}
			due := 0
			for due < len(waiting) && waiting[due].steps == steps {
				due++
			}
			// This order decides which of several best routes is shown, so it must not change.
			for _, at := range slices.Backward(floor) {
				s.expand(int(at), steps)
			}
			for _, entry := range slices.Backward(waiting[:due]) {
				s.expand(int(entry.at), steps)
			}
			waiting = waiting[due:]
		}
	}
}

// expand visits the new neighbours of a cell that was reached in so many steps.
func (s *digSearch) expand(from int, steps int32) {
	if from == s.exit {
		s.exitSteps = steps
		return
	}
	b := s.board
	for d, offset := range b.Offsets() {
		at := from + offset
		if !b.Inside(at) || s.walls[at] != 0 {
			continue
		}
		s.lastStep[at] = uint8(d)
		if b.Cells[at] == b.Spelling.Wall {
			s.walls[at] = s.walls[from] + 1
			s.nextWalls = appendDoubling(s.nextWalls, wallEntry{int32(at), steps + 1})
		} else {
			s.walls[at] = s.walls[from]
			s.nextFloor = append(s.nextFloor, int32(at))
		}
	}
}

// FewestWalls returns only the number of walls that [Dig] enters. It visits every
// cell that is behind no wall, then every cell that is behind one, and so on.
func FewestWalls(b *grid.Board) (walls int) {
	exit := b.Exit()
	offsets := b.Offsets()
	seen := make([]bool, len(b.Cells))
	seen[b.Start()] = true
	current := []int32{int32(b.Start())} // a stack of the cells behind this many walls
	var next []int32                     // the cells behind one more
	for !seen[exit] {
		if len(current) == 0 {
			current, next = next, current
			walls++
		}
		from := int(current[len(current)-1])
		current = current[:len(current)-1]
		for _, offset := range &offsets {
			at := from + offset
			if !b.Inside(at) || seen[at] {
				continue
			}
			seen[at] = true
			if b.Cells[at] == b.Spelling.Wall {
				next = appendDoubling(next, int32(at))
			} else {
				current = append(current, int32(at))
			}
		}
	}
	return walls
}

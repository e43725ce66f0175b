package search

import (
	"sync"

	"mazebot/internal/grid"
)

// A breach is the breadth-first search of a runner who may break a few walls. The
// runner's strength is the walls still allowed, plus one.
//
// Coming to a cell later is worth it only with more strength, so instead of a
// table for each number of walls it keeps one word a cell.
type breach struct {
	notes        []note // with a row of margin above and below
	stride       int
	front, spare []arrival

	time  int32
	times grid.Times
}

// A note holds, from its lowest bit: the strength that a runner must exceed to
// enter the cell, two flags, and the step into it for each strength.
type note uint32

const (
	barBits note = 1<<4 - 1
	isWall  note = 1 << 4
	entered note = 1 << 5

	stepsShift = 6
)

type arrival struct {
	at       int32 // in notes
	strength note
}

func newBreach(b *grid.Board, allowed int) *breach {
	s := &breach{stride: b.Stride(), notes: make([]note, len(b.Cells)+2*b.Stride()), time: 1, times: make(grid.Times, len(b.Cells))}
	s.times[b.Start()] = 1
	var first [256]note
	first[b.Spelling.Wall], first[grid.Edge] = isWall|1, barBits
	inside := s.notes[s.stride:]
	for at := range len(b.Cells) {
		inside[at] = first[b.Cells[at]]
	}
	for at := range s.stride {
		s.notes[at], inside[len(b.Cells)+at] = barBits, barBits
	}
	inside[b.Start()] = entered | note(allowed+1)
	s.front = []arrival{{int32(b.Start() + s.stride), note(allowed + 1)}}
	return s
}

func (s *breach) advance() {
	s.time++
	notes, stride, next := s.notes, s.stride, s.spare[:0]
	try := func(at int, strength, step note) {
		if old := notes[at]; strength > old&barBits {
			notes[at] = old&^barBits | entered | strength | step<<((stepsShift+2*strength)%32)
			next = append(next, arrival{int32(at), strength - old&isWall/isWall})
			if old&entered == 0 {
				s.times[at-stride] = s.time
			}
		}
	}
	for _, a := range s.front {
		at := int(a.at)
		try(at-stride, a.strength, 0)
		try(at+stride, a.strength, 1)
		try(at-1, a.strength, 2)
		try(at+1, a.strength, 3)
	}
	s.front, s.spare = next, s.front
}

// runTo advances until a cell is entered, and returns the greatest strength with
// which it was, or 0 if it never is.
func (s *breach) runTo(at int) note {
	n := &s.notes[at+s.stride]
	for *n&entered == 0 && len(s.front) > 0 {
		s.advance()
	}
	return *n & barBits
}

// Break finds a shortest route to the exit that enters at most so many walls, up
// to 11, and of those one that enters the fewest.
func Break(b *grid.Board, allowed int) *grid.Proof {
	s, exit := newBreach(b, allowed), b.Exit()
	strength := s.runTo(exit)
	for len(s.front) > 0 {
		s.advance()
	}

	p := &grid.Proof{Trail: grid.Trail{Runner: s.times, Round: s.times}}
	p.Allowed, p.States = allowed, sync.OnceValues(func() ([]grid.Layer, int) { return brokenLayers(b, allowed) })
	if strength == 0 {
		p.Outcome, p.Needed = grid.NoWay, FewestWalls(b)
		return p
	}
	p.Time, p.Exit, p.Way = s.times.At(exit), b.Cell(exit), make([]grid.Direction, s.times.At(exit))
	offsets := b.Offsets()
	for i, at := len(p.Way)-1, exit+s.stride; i >= 0; i-- {
		step := s.notes[at] >> (stepsShift + 2*strength) & 3
		p.Way[i], at = grid.Directions[step], at-offsets[step]
		strength += s.notes[at] & isWall / isWall
	}
	p.Broken = wallsOn(b, p.Way)
	return p
}

// brokenLayers returns the textbook's table for each number of walls broken,
// which is what people print from their own programs.
func brokenLayers(b *grid.Board, allowed int) (layers []grid.Layer, omitted int) {
	kept := min(allowed+1, max(grid.MaxLayerCells/len(b.Cells), 1))
	for broken, times := range layered(b, kept, func(symbol byte, broken int) (int, bool) {
		if symbol == b.Spelling.Wall {
			broken++
		}
		return broken, broken < kept
	}) {
		if times == nil {
			return layers, 0
		}
		layers = append(layers, grid.NewLayer(b, times, broken, ""))
	}
	return layers, allowed + 1 - kept
}

func wallsOn(b *grid.Board, way []grid.Direction) (walls []grid.Cell) {
	for c := range grid.Follow(b.Cell(b.Start()), way) {
		if b.Cells[b.Index(c)] == b.Spelling.Wall {
			walls = append(walls, c)
		}
	}
	return walls
}

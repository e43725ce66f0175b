package draw

import (
	"cmp"
	"image"
	"strings"

	"mazebot/solver"
)

// markerInks colours the symbols that stand out from the ground. The other roles have paper.
var markerInks = [256]ink{solver.Exit: exit, solver.Hazard: hazard, solver.Lever: item, solver.Key: item, solver.Door: door}

// markedRoles are those, with the ones that matter most last, and so on top.
var markedRoles = []solver.Role{solver.Hazard, solver.Door, solver.Key, solver.Lever, solver.Exit}

const (
	few         = 8  // things that can each have a full-size marker, however small the cells
	many        = 30 // and that can each have one at all
	smallMarker = 14 // just holds a letter
)

func (s *scene) drawMarkers(now moment) {
	r, marks, size := s.result, s.spelling.Marks(), s.markerSize(1)
	for _, role := range markedRoles {
		s.drawSymbols(role)
	}
	if r.Broken != nil {
		for step := range s.strides(0, now.to, 1) {
			if s.maze.At(step.to) == s.spelling.Wall {
				s.marker(s.centre(step.to), s.markerSize(len(r.Broken)), marks.Broken, item)
			}
		}
	}
	if c, ok := s.unwrittenExit(); ok {
		s.marker(s.centre(c), size, cmp.Or(s.spelling.Exit, marks.Exit), exit)
	}
	s.marker(s.centre(s.maze.Start()), size, cmp.Or(s.spelling.Start, marks.Start), route)
	switch {
	case now.to == r.Steps() && r.Outcome == solver.TooLate:
		s.marker(s.centre(r.Cut), size, marks.Cut, black)
	case 0 < now.to && now.to < r.Steps() && now.round != finished:
		for step := range s.strides(now.to-1, now.to, 1) {
			s.marker(s.centre(step.to), size*3/4, 0, route)
		}
	}
}

// markerSize returns the size of a marker that is one of so many.
func (s *scene) markerSize(count int) int {
	size := max(s.cell*9/16, minMarker)
	if count > few {
		return min(size, max(s.cell-2, smallMarker))
	}
	return size
}

// symbols returns the symbols of a role that the maze holds, and in how many cells.
func (s *scene) symbols(role solver.Role) (chars []byte, count int) {
	for _, symbol := range s.spelling.Legend() {
		if symbol.Role != role {
			continue
		}
		if n := strings.Count(s.maze.String(), string(rune(symbol.Char))); n > 0 {
			chars, count = append(chars, symbol.Char), count+n
		}
	}
	return chars, count
}

// drawSymbols marks the cells of a role, unless they are many and tiny: their ink then tells them.
func (s *scene) drawSymbols(role solver.Role) {
	chars, count := s.symbols(role)
	if count > many && s.cell < roomForLetters {
		return
	}
	cells, stride := s.maze.String(), s.maze.Cols()+1
	for _, char := range chars {
		for at := 0; ; at++ {
			skip := strings.IndexByte(cells[at:], char)
			if at += skip; skip < 0 {
				break
			}
			s.marker(s.centre(solver.Cell{Row: at/stride + 1, Col: at%stride + 1}), s.markerSize(count), char, markerInks[role])
		}
	}
}

// unwrittenExit returns an exit that has no symbol of its own and is worth marking: the far
// corner, the second of two ends, or the border cell where the route ends or that it narrowly misses.
func (s *scene) unwrittenExit() (solver.Cell, bool) {
	r := s.result
	switch goal := s.spelling.Problem.Goal; {
	case goal == solver.ToCorner:
		return solver.Cell{Row: s.maze.Rows(), Col: s.maze.Cols()}, true
	case goal == solver.ToExit && s.spelling.Exit == s.spelling.Start:
		at, stride := strings.LastIndexByte(s.maze.String(), s.spelling.Exit), s.maze.Cols()+1
		return solver.Cell{Row: at/stride + 1, Col: at%stride + 1}, true
	case goal == solver.ToExit || r.Outcome == solver.NoWay:
		return solver.Cell{}, false
	case r.Outcome == solver.TooLate:
		return r.Exit, r.Exit != r.Cut
	default:
		return r.Exit, goal == solver.ToBorder && r.Steps() > 0
	}
}

// marker draws a disc, or for a door a square, with a letter if it has one.
func (s *sheet) marker(at image.Point, size int, letter byte, colour ink) {
	if colour == door {
		s.fill(square(size+2).Add(at), white)
		s.fill(square(size).Add(at), colour)
	} else {
		s.stamp(s.disc(size+3), at, white)
		s.stamp(s.disc(size), at, colour)
	}
	if letter != 0 {
		s.stamp(s.letter(letter, size*2/3), at, white)
	}
}

func square(side int) image.Rectangle { return image.Rect(-side/2, -side/2, side/2, side/2) }

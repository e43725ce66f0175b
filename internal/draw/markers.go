package draw

import (
	"cmp"
	"strings"

	"mazebot/solver"
)

// markerColours has the colour of each role whose cells get a marker. The other roles have background.
var markerColours = [256]colourIndex{
	solver.Exit:   exitColour,
	solver.Hazard: hazardColour,
	solver.Lever:  itemColour,
	solver.Key:    itemColour,
	solver.Door:   doorColour,
}

// markedRoles are the roles in markerColours, in drawing order: the most important ends up on top.
var markedRoles = []solver.Role{solver.Hazard, solver.Door, solver.Key, solver.Lever, solver.Exit}

const (
	// maxFullSizeMarkers is how many markers of one kind keep their full size on small cells.
	maxFullSizeMarkers = 8
	// maxMarkers is how many markers of one kind are drawn on cells too small for a letter.
	maxMarkers = 30
	// smallMarkerSize is just enough for a letter.
	smallMarkerSize = 14
)

func (s *scene) drawMarkers(now snapshot) {
	f := s.figure
	marks := s.spelling.Marks()
	for _, role := range markedRoles {
		s.drawRoleMarkers(role)
	}
	if s.result.Broken != nil {
		brokenSize := s.markerSize(len(s.result.Broken))
		for step := range s.segments(0, now.lastStep, 1) {
			if s.result.Maze.At(step.end) == s.spelling.Wall {
				f.drawMarker(f.centre(step.end), brokenSize, marks.Broken, itemColour)
			}
		}
	}
	size := s.markerSize(1)
	if exit, ok := s.implicitExit(); ok {
		f.drawMarker(f.centre(exit), size, cmp.Or(s.spelling.Exit, marks.Exit), exitColour)
	}
	f.drawMarker(f.centre(s.result.Maze.Start()), size, cmp.Or(s.spelling.Start, marks.Start), routeColour)

	routeComplete := now.lastStep == s.result.Steps()
	switch {
	case routeComplete && s.result.Outcome == solver.TooLate:
		f.drawMarker(f.centre(s.result.Cut), size, marks.Cut, black)
	case !routeComplete && now.lastStep > 0 && now.round != finished: // mark how far the route is traced
		for step := range s.segments(now.lastStep-1, now.lastStep, 1) {
			f.drawMarker(f.centre(step.end), size*3/4, 0, routeColour)
		}
	}
}

// markerSize returns the size of each marker, when there are count of its kind.
func (s *scene) markerSize(count int) int {
	size := max(s.figure.cellSize*9/16, minMarkerSize)
	if count > maxFullSizeMarkers {
		return min(size, max(s.figure.cellSize-2, smallMarkerSize))
	}
	return size
}

// symbolsInMaze returns the symbols of a role that the maze holds, and the number of their cells.
func (s *scene) symbolsInMaze(role solver.Role) (symbols []byte, cells int) {
	for _, symbol := range s.spelling.Legend() {
		if symbol.Role != role {
			continue
		}
		if count := strings.Count(s.result.Maze.String(), string(rune(symbol.Char))); count > 0 {
			symbols = append(symbols, symbol.Char)
			cells += count
		}
	}
	return symbols, cells
}

// drawRoleMarkers marks the cells of a role. Many tiny cells get no markers, and show by their colour alone.
func (s *scene) drawRoleMarkers(role solver.Role) {
	f := s.figure
	symbols, count := s.symbolsInMaze(role)
	if count > maxMarkers && f.cellSize < roomForLetters {
		return
	}
	text := s.result.Maze.String()
	for _, symbol := range symbols {
		for offset := 0; ; offset++ {
			skipped := strings.IndexByte(text[offset:], symbol)
			if skipped < 0 {
				break
			}
			offset += skipped
			f.drawMarker(f.centre(s.cellAt(offset)), s.markerSize(count), symbol, markerColours[role])
		}
	}
}

// cellAt returns the cell at an offset in the maze's text, whose rows end in newlines.
func (s *scene) cellAt(offset int) solver.Cell {
	lineLength := s.result.Maze.Cols() + 1
	return solver.Cell{Row: offset/lineLength + 1, Col: offset%lineLength + 1}
}

// implicitExit returns an exit that has no symbol of its own and is worth marking: the far
// corner, the second of two ends, or the border cell where the route ends or that it narrowly misses.
func (s *scene) implicitExit() (solver.Cell, bool) {
	r := s.result
	goal := s.spelling.Problem.Goal
	switch {
	case goal == solver.ToCorner:
		return solver.Cell{Row: r.Maze.Rows(), Col: r.Maze.Cols()}, true
	case goal == solver.ToExit && s.spelling.Exit == s.spelling.Start:
		return s.cellAt(strings.LastIndexByte(r.Maze.String(), s.spelling.Exit)), true
	case goal == solver.ToExit || r.Outcome == solver.NoWay:
		return solver.Cell{}, false
	case r.Outcome == solver.TooLate:
		return r.Exit, r.Exit != r.Cut
	default:
		return r.Exit, goal == solver.ToBorder && r.Steps() > 0
	}
}
